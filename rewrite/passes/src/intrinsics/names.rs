use super::rule::{self, Change, Intrinsic};
use super::{mangle, table};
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
    ///
    /// and with `--to 18` that becomes
    ///
    /// ```llvm
    /// declare ptr @llvm.ptrmask.p0.i64(ptr, i64)
    /// declare void @llvm.va_end(ptr)
    /// ```
    ID = "intrinsic-names"
}

pub(super) fn pass() -> Pass {
    let in_part = Regions::ALL.except(Regions::WHOLE).except(Regions::PATTERN);
    rule::pass(ID, PAGE, rename)
        .since(Release::major(15))
        .on_module(move |cx| {
            rule::apply(rename, cx)?;
            // It comes after the visitor of the rule, and takes what that has left.
            cx.is_in(in_part).then(|| cx.on(&[GLOBAL_REF, FUNCTION], drop_pointees))
        })
        .on_in(Regions::PATTERN, &[PATTERN], drop_mentioned_pointees)
}

/// Every adaptation mends the suffixes.
fn rename(old: &Intrinsic<'_>) -> Option<Change> {
    old.adapt()
        .named(table::without_later_suffixes(old.name, old.target).unwrap_or(old.name))
        .done()
}

/// Where no signature is in sight, as in a line that is cut off, the name alone must do.
fn drop_pointees<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let token = node.token(GLOBAL_NAME)?;
    let name = Name::parse(token.text());
    let old = rule::unprefixed(&name)?;
    let new = Some(mangle::without_pointees(old)).filter(|new| new != old && cx.claim(node))?;
    let renamed = cx.fix(token, |cx| {
        cx.replace(token, text!("@{}", Name::from(format!("llvm.{new}"))));
        Some(())
    });
    renamed.ok()
}

fn drop_mentioned_pointees<'a>(pattern: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    for mention in rule::mentions(pattern, cx).into_iter().filter(|it| !it.is_readable) {
        for part in std::iter::once(mention.range).chain(mention.rest) {
            let old = &cx.module().text()[part];
            let new = mangle::without_pointees(old);
            let new = table::without_later_suffixes(&new, cx.target()).unwrap_or(&new).to_owned();
            if new != old && cx.claim(part) {
                cx.replace(part, new);
            }
        }
    }
    Some(())
}
