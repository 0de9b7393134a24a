use super::bit_ranges;
use super::rule::{self, Change, Expansion, Intrinsic, Value};
use crate::prelude::*;

const HALF: Type = Type::Float(llup_ir::FloatKind::Half);

documented! {
    /// Replaces the target-independent intrinsics that are gone with what they did.
    ///
    /// `setjmp`, `longjmp` and their `sig` kin become calls to the C library. `part.select`, `part.set`
    /// and `isunordered` become instructions, as do the conversions to and from `fp16` for LLVM 23.
    /// `stackprotectorcheck` is now the code generator's business, and goes.
    ///
    /// ```llvm
    /// %byte = call i32 @llvm.part.select.i32(i32 %x, i32 8, i32 15)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %byte.shl = shl i32 %x, 16
    /// %byte = lshr i32 %byte.shl, 24
    /// ```
    ID = "removed-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, replace).since(Release::major(15))
}

fn replace(old: &Intrinsic<'_>) -> Option<Change> {
    match old.name {
        "setjmp" | "sigsetjmp" => {
            old.adapt().into_function(old.name).editing_calls(return_twice).done()
        }
        "longjmp" | "siglongjmp" => old.adapt().into_function(old.name).done(),
        "stackprotectorcheck" => Change::expand(|_| Some(Value::void())),
        _ if old.is("part.select") => Change::expand(bit_ranges::select),
        _ if old.is("part.set") => Change::expand(bit_ranges::set),
        _ if old.is("isunordered") && old.params().len() == 2 => Change::expand(is_unordered),
        _ if old.is("convert.to.fp16") && old.is_missing() => Change::expand(|site| {
            let [wide] = site.args()?;
            Some(site.convert("fptrunc", wide, HALF))
        }),
        _ if old.is("convert.from.fp16") && old.is_missing() => Change::expand(|site| {
            let [bits] = site.args()?;
            let (half, wide) = (site.cast(bits, HALF)?, site.result_type().clone());
            Some(site.convert("fpext", half, wide))
        }),
        _ => None,
    }
}

/// LLVM no longer knows `setjmp` by its name.
fn return_twice(call: ast::Call<'_>, cx: &mut Context<'_>) -> Option<()> {
    if call.attributes().all(|attribute| attribute.keyword() != RETURNS_TWICE_KW) {
        cx.insert_after(call.arg_list()?, " returns_twice");
    }
    Some(())
}

fn is_unordered(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [left, right] = site.args()?;
    Some(site.emit(Type::Int(1), text!("fcmp uno {}, {}", left, right.bare)))
}
