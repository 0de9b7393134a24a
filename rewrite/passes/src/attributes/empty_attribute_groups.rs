use llup_ir::Item;
use rustc_hash::FxHashSet;

use super::{lists, renamed_attributes};
use crate::prelude::*;

documented! {
    /// Removes attribute groups that are empty, or that the upgrade leaves so, with their uses.
    ///
    /// LLVM rejects a group with nothing in it.
    ///
    /// ```llvm
    /// declare void @f() nounwind #0
    /// attributes #0 = { "null-pointer-is-valid"="false" }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare void @f() nounwind
    /// ```
    ID = "empty-attribute-groups"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).on_module(remove_groups)
}

fn remove_groups(cx: &mut Context<'_>) -> Option<()> {
    if !cx.is_whole() || cx.region() == RegionKind::Invalid {
        return None;
    }
    let mut removed = FxHashSet::default();
    for group in cx.module().items_of(ATTRIBUTE_GROUP) {
        if is_left_empty(group, cx) {
            cx.erase(group);
            removed.extend(group.number());
        } else if let Some(defined_again) = group.number() {
            removed.remove(&defined_again);
        }
    }
    (!removed.is_empty()).then(|| {
        cx.on(&[ATTRIBUTE], move |reference, cx| {
            let number = lists::group_number(ast::Attribute::cast(reference)?)?;
            removed.contains(&number).then(|| cx.erase(reference))
        });
    })
}

fn is_left_empty(group: Item<'_>, cx: &Context<'_>) -> bool {
    // Most groups begin with a keyword, which stays, and so need no tree.
    let inside = group.text().split_once('{').map_or("", |(_, inside)| inside.trim_start());
    if inside.starts_with(char::is_alphabetic) {
        return false;
    }
    let (list, renames) =
        (lists::written(group.node()), cx.options().runs(super::renamed_attributes::ID));
    list.clone().all(|attribute| {
        renames && renamed_attributes::respell(attribute, list.clone(), cx) == Some("")
    })
}
