use super::rule::{self, Change, Intrinsic, Value};
use crate::prelude::*;

const BOOL: Type = Type::Int(1);

/// The constrained operations that took a rounding mode before LLVM 10, though it had no effect.
const UNROUNDED: [&str; 6] = ["ceil", "floor", "maxnum", "minnum", "round", "trunc"];

documented! {
    /// Gives intrinsics the operands and results that they have gained or lost.
    ///
    /// Each new operand gets the value that keeps the old meaning. This is for `ctlz`, `cttz`, `ctpop`,
    /// `objectsize`, `prefetch`, `var.annotation`, `ptr.annotation`, `init.trampoline` and `coro.end`.
    /// For an older target `coro.end` gets its older signature back.
    /// Constrained operations such as `ceil` lose the rounding mode that they ignored.
    /// An `assume` with both a condition and operand bundles becomes two, for LLVM 22.
    ///
    /// ```llvm
    /// %zeros = call i32 @llvm.ctlz.i32(i32 %x)
    /// call void @llvm.prefetch(i8* %p, i32 0, i32 3)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
    /// call void @llvm.prefetch.p0(ptr %p, i32 0, i32 3, i32 1)
    /// ```
    ID = "intrinsic-operands"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, change).since(Release::major(15)).on_module(|cx| {
        if cx.target() >= Release::major(22) && rule::may_call(&["assume"], cx) {
            cx.on(&[BUNDLE_LIST], split_assumption);
        }
        rule::apply(change, cx)
    })
}

fn change(old: &Intrinsic<'_>) -> Option<Change> {
    match old.params() {
        // Counts were once `i32`, whatever was counted in.
        [counted] if old.is("ctpop") && counted != old.result() => {
            old.adapt().returning(counted.clone())
        }
        [counted] if old.is("ctlz") || old.is("cttz") => {
            old.adapt().returning(counted.clone()).appending(BOOL, "false")
        }
        params @ ([_, _] | [_, _, _]) if old.is("objectsize") => {
            (params.len()..4).fold(old.adapt(), |new, _| new.appending(BOOL, "false"))
        }
        // 1 is the data cache.
        [_, _, _] if old.is("prefetch") => old.adapt().appending(Type::Int(32), "1"),
        [_, string, _, _] if old.is("var.annotation") || old.is("ptr.annotation") => {
            old.adapt().appending(string.clone(), "null")
        }
        _ if old.is("init.trampoline") && *old.result() != Type::Void => old
            .adapt()
            .returning_by(|site| Some(site.call("adjust.trampoline", Type::PTR, &[site.arg(0)?]))),
        [operands @ .., Type::Metadata, Type::Metadata] if is_unrounded(old) => {
            old.adapt().without(operands.len())
        }
        _ if old.is("coro.end") => return coroutine_end(old),
        _ => return None,
    }
    .done()
}

fn is_unrounded(old: &Intrinsic<'_>) -> bool {
    let operation = old.name.strip_prefix("experimental.constrained.");
    operation.is_some_and(|name| UNROUNDED.iter().any(|stem| rule::has_stem(name, stem)))
}

fn coroutine_end(old: &Intrinsic<'_>) -> Option<Change> {
    let mut new = old.adapt();
    if old.name == "coro.end" && old.params().len() == 2 && old.target >= Release::major(18) {
        new = new.appending(Type::Token, "none");
    }
    // Its token carries results only from `coro.end.results`, which these targets lack too.
    if old.name == "coro.end" && old.params().len() == 3 && old.target < Release::major(18) {
        new = new.without(2);
    }
    if *old.result() == Type::Void && old.target < Release::major(22) {
        new = new.returning(BOOL);
    }
    if *old.result() == BOOL && old.target >= Release::major(22) {
        // It was true in the parts that resume the coroutine.
        new = new.returning_by(|site| {
            if !site.is_result_used() {
                return Some(Value::void());
            }
            let is_in_ramp = site.call("coro.is_in_ramp", BOOL, &[]);
            Some(site.binary("xor", &is_in_ramp, &Value::integer(BOOL, 1)))
        });
    }
    new.done()
}

fn split_assumption<'a>(_: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let call = ast::Call::cast(cx.parent()?).filter(|&call| rule::calls(call, "assume"))?;
    let condition = call.args().next().filter(|it| it.as_integer().is_none_or(|it| it == 0))?;
    let value = condition.value().filter(|value| value.kind() != HOLE_VALUE)?;
    let location = call.instruction().attachment("dbg");
    let split = cx.fix(call, |cx| {
        cx.replace(condition, "i1 true");
        cx.insert_line_after(call, text!("call void @llvm.assume(i1 {}){}", value, location));
        Some(())
    });
    split.ok()
}
