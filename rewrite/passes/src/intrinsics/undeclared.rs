use super::rule;
use crate::prelude::*;

documented! {
    /// Declares the intrinsics that a module calls, for the targets that need it.
    ///
    /// Later releases take the declaration from the call.
    ///
    /// ```llvm
    /// define void @stop() {
    ///   call void @llvm.trap()
    ///   unreachable
    /// }
    /// ```
    ///
    /// with `--to 17` becomes
    ///
    /// ```llvm
    /// define void @stop() {
    ///   call void @llvm.trap()
    ///   unreachable
    /// }
    /// declare void @llvm.trap()
    /// ```
    ID = "undeclared-intrinsics"
}

pub(super) fn pass() -> Pass {
    // The repair sees the names and the operands that all other passes have given them.
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE)
        .before(Release::major(18))
        .on_module(|cx| may_call_undeclared(cx).then(|| cx.request_repair()))
        .repairs_with(|cx| {
            cx.on(&[CALL, INVOKE], declare);
            Some(())
        })
}

fn declare<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let call = ast::Call::cast(node)?;
    let name =
        rule::intrinsic_name(rule::callee(call)?).filter(|it| cx.module().global(it).is_none())?;
    rule::declare(&name, &cx.call_signature(call)?, cx);
    Some(())
}
