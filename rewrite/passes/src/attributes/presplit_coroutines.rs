use super::lists;
use crate::age::is_taken_for_before;
use crate::constants::without_no_ops;
use crate::prelude::*;

const COROUTINE_ID: &str = "llvm.coro.id";

documented! {
    /// Marks the coroutines that are still to be split `presplitcoroutine`.
    ///
    /// LLVM once found them by their call to `llvm.coro.id`. Now it leaves an unmarked one whole, and the code
    /// generator crashes on that. A file with opaque pointers is taken for a newer one, unless `--from` says otherwise.
    ///
    /// ```llvm
    /// declare token @llvm.coro.id(i32, i8*, i8*, i8*)
    /// define void @task() {
    ///   %id = call token @llvm.coro.id(i32 0, i8* null, i8* null, i8* null)
    ///   ret void
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare token @llvm.coro.id(i32, ptr, ptr, ptr)
    /// define void @task() presplitcoroutine {
    ///   %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
    ///   ret void
    /// }
    /// ```
    ID = "presplit-coroutines"
}

const ATTRIBUTE_CAME: Release = Release::major(15);

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(ATTRIBUTE_CAME)
        .serves(Regions::WHOLE_MODULE)
        .on_module(watch_for_coroutines)
        .repairs_with(|cx| {
            cx.on(&[FUNCTION], mark);
            Some(())
        })
}

/// The marks wait for `renamed-attributes`, which writes those that had a string for them.
fn watch_for_coroutines(cx: &mut Context<'_>) -> Option<()> {
    cx.module().global(&COROUTINE_ID.into())?;
    is_taken_for_before(cx.module(), ATTRIBUTE_CAME).then(|| cx.request_repair())
}

fn mark<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (module, function) = (cx.module(), ast::Function::cast(node)?);
    let mut calls = function.instructions().filter_map(|it| ast::Call::cast(it.node()));
    calls.find(|&call| is_unsplit_id(call, module))?;
    let is_marked = lists::has(module, node, PRESPLITCOROUTINE_KW);
    (!is_marked).then(|| lists::add(function, "presplitcoroutine", cx))
}

/// Once a coroutine is split, the last argument of its id is the array of its parts.
fn is_unsplit_id(call: ast::Call<'_>, module: &Module<'_>) -> bool {
    let global = |value: Option<Node<'_>>| {
        let value = Some(without_no_ops(module, value?)).filter(|it| it.kind() == GLOBAL_REF);
        module.definition(ast::Reference::cast(value?)?)
    };
    let parts = || global(call.args().nth(3)?.value())?.cast::<ast::GlobalVariable<'_>>()?.ty();
    global(call.callee()).and_then(|callee| callee.name()) == Some(COROUTINE_ID.into())
        && !matches!(parts().and_then(|ty| module.ty(ty)), Some(Type::Array(..)))
}
