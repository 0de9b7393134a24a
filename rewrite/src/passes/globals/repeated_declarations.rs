use crate::RegionKind;
use crate::model::{Item, Signature};
use crate::passes::prelude::*;

documented! {
    /// Removes the declaration of a function that the module defines, or has declared already.
    ///
    /// Up to LLVM 2.9 a function could be declared ahead of its body, and any number of times.
    ///
    /// ```llvm
    /// declare void @start()
    /// define void @start() {
    ///   ret void
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define void @start() {
    ///   ret void
    /// }
    /// ```
    pub(super) fn pass() -> Pass {
        Pass::new("repeated-declarations").on_module(remove_repeats)
    }
}

fn remove_repeats(cx: &mut Context<'_>) -> Option<()> {
    if !cx.is_whole() || cx.region() != RegionKind::Module {
        return None;
    }
    let module = cx.module();
    let signature =
        |function: Item<'_>| -> Option<Signature> { module.signature(function.cast()?) };
    for declaration in module.items_of(FUNCTION).filter(|item| item.text().starts_with("declare")) {
        // The declarations of intrinsics are merged as they are renamed.
        let name = declaration
            .name()
            .filter(|name| !name.as_str().is_some_and(|name| name.starts_with("llvm.")));
        let kept = name.and_then(|name| module.global(&name)).filter(|&kept| kept != declaration);
        // Two types for one name were an error in every release.
        if kept.is_some_and(|kept| signature(kept) == signature(declaration)) {
            cx.erase_item(declaration);
        }
    }
    Some(())
}
