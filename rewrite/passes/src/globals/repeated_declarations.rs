use llup_ir::{Item, Signature};

use crate::prelude::*;

static REDEFINITION: Code = Code {
    name: "redefinition",
    severity: Severity::Error,
    explanation: "Two globals have one name. No release of LLVM allowed that, unless one of them declares the same \
        function as the other, so llup cannot tell which of them a use means.",
    remedy: "Rename or remove one. If the file holds several modules, begin each with its own `; ModuleID` line.",
};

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
    ID = "repeated-declarations"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE_MODULE)
        .reports([&REDEFINITION])
        .on_module(remove_repeats)
}

fn remove_repeats(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let signature =
        |function: Item<'_>| -> Option<Signature> { module.signature(function.cast()?) };
    for global in module.repeated_globals() {
        _ = cx.fix(global, |cx| {
            let name = global.name()?;
            let is_declaration = global.node().token(DECLARE_KW).is_some();
            if !is_declaration || signature(module.global(&name)?) != signature(global) {
                cx.report(
                    &REDEFINITION,
                    global.name_range()?,
                    format!("`@{name}` is defined twice"),
                );
            } else if !cx.is_claimed(global) {
                cx.erase_item(global);
            }
            Some(())
        });
    }
    Some(())
}
