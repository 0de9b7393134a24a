use super::mangle;
use super::rule::{self, Change, Intrinsic};
use crate::prelude::*;

documented! {
    /// Gives each intrinsic the suffixes that the target gives it.
    ///
    /// The types that an intrinsic is overloaded on are part of its name. Pointers have lost their
    /// pointees there too, and more intrinsics are overloaded than were. Declarations that now have one
    /// name are merged. A result that was a named struct becomes a literal one.
    ///
    /// ```llvm
    /// declare i8* @llvm.ptrmask.p0i8.i64(i8*, i64)
    /// declare i32* @llvm.ptrmask.p0i32.i64(i32*, i64)
    /// declare void @llvm.va_end(i8*)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare ptr @llvm.ptrmask.p0.i64(ptr, i64)
    /// declare void @llvm.va_end.p0(ptr)
    /// ```
    ID = "intrinsic-names"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, rename).since(Release::major(15)).on_module(|cx| {
        rule::apply(rename, cx);
        (!cx.is_whole()).then(|| cx.on(&[GLOBAL_REF, FUNCTION], drop_pointees))
    })
}

/// Every adaptation mends the suffixes.
fn rename(old: &Intrinsic<'_>) -> Option<Change> {
    old.adapt().done()
}

/// Where no signature is in sight, as in a pattern that is cut off, the name alone must do.
fn drop_pointees<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let name = node.token(GLOBAL_NAME).filter(|name| name.text().starts_with("@llvm."))?;
    let opaque = mangle::without_pointees(name.text());
    if opaque != name.text() && cx.claim(node) {
        cx.replace(name, opaque);
    }
    Some(())
}
