use llup_engine::Stage;

use super::lists;
use crate::prelude::*;

const CONSTRAINED: &str = "llvm.experimental.constrained.";

documented! {
    /// Writes `nobuiltin` for `strictfp` on a call in a function that is not `strictfp` itself.
    ///
    /// Front ends used it there only to keep library calls from being folded. LLVM makes this change in bitcode, but
    /// not in text.
    ///
    /// ```llvm
    /// define double @f(double %x) {
    ///   %y = call double @sin(double %x) strictfp
    ///   ret double %y
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define double @f(double %x) {
    ///   %y = call double @sin(double %x) nobuiltin
    ///   ret double %y
    /// }
    /// ```
    ID = "strictfp-calls"
}

pub(super) fn pass() -> Pass {
    // It may write out a group, which is upgraded by then.
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE)
        .in_stage(Stage::Refactor)
        .only_if_mentions(&["strictfp"])
        .on(&[FUNCTION], relax_calls)
}

fn relax_calls<'a>(function: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let module = cx.module();
    let is_strict = |attribute: ast::Attribute<'_>| attribute.keyword() == STRICTFP_KW;
    if lists::all(module, function).any(is_strict) {
        return None;
    }
    let calls = ast::Function::cast(function)?
        .instructions()
        .filter_map(|found| ast::Call::cast(found.node()));
    let is_constrained = |callee: Node<'_>| {
        let name = ast::Reference::cast(callee).filter(|_| callee.kind() == GLOBAL_REF);
        let name = name.map(ast::Reference::name);
        name.as_ref().and_then(Name::as_str).is_some_and(|it| it.starts_with(CONSTRAINED))
    };
    for call in calls.filter(|call| !call.callee().is_some_and(is_constrained)) {
        _ = cx.fix(call, |cx| {
            for attribute in lists::written(call.node()) {
                if is_strict(attribute) {
                    cx.replace(attribute, "nobuiltin");
                } else if lists::in_group(module, attribute).any(is_strict) {
                    lists::write_out(attribute, cx, |it, _| is_strict(it).then_some("nobuiltin"));
                }
            }
            Some(())
        });
    }
    Some(())
}
