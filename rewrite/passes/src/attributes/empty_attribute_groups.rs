use llup_ir::Item;
use rustc_hash::FxHashMap;

use super::{lists, memory_attribute, renamed_attributes};
use crate::prelude::*;
use crate::releases::newer_attributes;
use crate::tokens;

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
    Pass::new(ID).documented(PAGE).serves(Regions::WHOLE_MODULE).on_module(remove_groups)
}

fn remove_groups(cx: &mut Context<'_>) -> Option<()> {
    let mut removed = FxHashMap::default();
    for group in cx.module().items_of(ATTRIBUTE_GROUP) {
        if is_left_empty(group, cx) {
            _ = cx.fix_part(group, group, |cx| {
                cx.erase(group);
                Some(())
            });
            removed.extend(group.number().map(|number| (number, group.range())));
        } else if let Some(defined_again) = group.number() {
            removed.remove(&defined_again);
        }
    }
    (!removed.is_empty()).then(|| {
        cx.on(&[ATTRIBUTE], move |reference, cx| {
            // No release took a group inside another, and without it that one might be empty in turn.
            cx.parent().filter(|holder| holder.kind() != ATTRIBUTE_GROUP)?;
            let group = *removed.get(&lists::group_number(ast::Attribute::cast(reference)?)?)?;
            let erase = |cx: &mut Context<'_>| {
                cx.erase(reference);
                Some(())
            };
            cx.fix_part(group, reference, erase).ok()
        });
    })
}

fn is_left_empty(group: Item<'_>, cx: &Context<'_>) -> bool {
    // Most groups begin with one of these keywords, which stay, and so need no tree.
    let first = || tokens::kinds(group).skip_while(|&kind| kind != L_BRACE).nth(1);
    let stays = |kind| {
        matches!(kind, ALWAYSINLINE_KW | COLD_KW | INLINEHINT_KW | MUSTPROGRESS_KW | NOCALLBACK_KW)
            || matches!(kind, NOFREE_KW | NOINLINE_KW | NORECURSE_KW | NORETURN_KW | NOUNWIND_KW)
    };
    if !cx.module().may_have_work(|| !first().is_some_and(stays)) {
        return false;
    }
    let (list, options) = (lists::written(group.node()), cx.options());
    list.clone().all(|attribute| {
        let renamed = renamed_attributes::respell(attribute, list.clone(), cx);
        let newer = newer_attributes::respell(attribute, cx.target());
        [(renamed_attributes::ID, renamed), (newer_attributes::ID, newer)]
            .into_iter()
            .any(|(pass, new)| new.is_some_and(|new| new.is_empty()) && options.runs(pass))
            || memory_attribute::erases(attribute, cx)
    })
}
