use super::{rule, table};
use crate::prelude::*;

const MAY_THROW: [&str; 11] = [
    "coro.await.suspend",
    "coro.destroy",
    "coro.resume",
    "donothing",
    "experimental.deoptimize",
    "experimental.gc.statepoint",
    "experimental.patchpoint",
    "objc",
    "seh",
    "wasm.rethrow",
    "wasm.throw",
];

documented! {
    /// Turns an `invoke` of an intrinsic that cannot throw into a `call`.
    ///
    /// LLVM once let any intrinsic be invoked. Phis and landing pads count on both edges, so an `invoke` of
    /// `llvm.donothing` keeps them.
    ///
    /// ```llvm
    /// %root = invoke double @llvm.sqrt.f64(double %x) to label %next unwind label %pad
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %root = call double @llvm.sqrt.f64(double %x)
    /// invoke void @llvm.donothing() to label %next unwind label %pad
    /// ```
    ID = "invoked-intrinsics"
}

pub(super) fn pass() -> Pass {
    let pass = Pass::new(ID).documented(PAGE).since(Release::major(15));
    pass.serves(Regions::ONCE_VALID).on_module(|cx| {
        let is_wanted =
            may_call_undeclared(cx) || cx.module().declared_intrinsics().next().is_some();
        is_wanted.then(|| cx.on(&[INVOKE], call_instead))
    })
}

/// Whether an intrinsic may unwind, and so has to stay invoked.
pub(super) fn may_throw(name: &str) -> bool {
    MAY_THROW.iter().any(|stem| rule::has_stem(name, stem))
}

fn call_instead<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let invoke = ast::Call::cast(node)?;
    let name = rule::intrinsic_name(rule::callee(invoke)?)?;
    let name = rule::unprefixed(&name).filter(|name| !may_throw(name))?;
    // Of an unknown one, nobody can tell that it does not throw.
    let is_known =
        table::find(name, cx.target()).is_some() || table::is_upgraded(name, cx.target());
    (is_known && cx.claim(invoke)).then_some(())?;
    cx.fix(invoke, |cx| rule::call_instead(invoke, cx)).ok()
}
