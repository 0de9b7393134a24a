use llup_syntax::TextSize;

use super::rule::{self, Change, Intrinsic, Renames, Value};
use super::{mangle, table};
use crate::prelude::*;

const RENAMED: Renames = &[
    ("experimental.stepvector", "stepvector"),
    ("experimental.vector.reduce.v2", "vector.reduce"),
    ("experimental.vector", "vector"),
    ("flt.rounds", "get.rounding"),
    ("instrprof_increment", "instrprof.increment"),
    ("instrprof_value_profile", "instrprof.value.profile"),
    ("invariant.group.barrier", "launder.invariant.group"),
    ("ppc.fnmsubs", "ppc.fnmsub"),
    ("wasm.atomic.notify", "wasm.memory.atomic.notify"),
    ("wasm.atomic.wait.i32", "wasm.memory.atomic.wait32"),
    ("wasm.atomic.wait.i64", "wasm.memory.atomic.wait64"),
    ("wasm.rethrow.in.catch", "wasm.rethrow"),
    ("wasm.sub.sat.signed", "ssub.sat"),
    ("wasm.sub.sat.unsigned", "usub.sat"),
    ("wasm.sub.saturate.signed", "wasm.sub.sat.signed"),
    ("wasm.sub.saturate.signed", "ssub.sat"),
    ("wasm.sub.saturate.unsigned", "wasm.sub.sat.unsigned"),
    ("wasm.sub.saturate.unsigned", "usub.sat"),
];

/// The flags that `fast` is short for.
const FAST: [&str; 7] = ["reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"];

documented! {
    /// Calls renamed intrinsics by their new names.
    ///
    /// Most have only left `llvm.experimental`; a few belong to profiling, PowerPC or WebAssembly. The first `fadd` and
    /// `fmul` reductions ignored their start value when they were `fast`, so there it becomes the neutral one.
    /// `vector.splice` was split by the sign of its offset in LLVM 22. `@clang.arc.use` has become an intrinsic.
    ///
    /// ```llvm
    /// %mode = call i32 @llvm.flt.rounds()
    /// %sum = call i32 @llvm.experimental.vector.reduce.add.i32.v4i32(<4 x i32> %v)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %mode = call i32 @llvm.get.rounding()
    /// %sum = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v)
    /// ```
    ID = "renamed-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, change).since(Release::major(15)).on_module(|cx| {
        rename_arc_use(cx);
        cx.on(&[PATTERN], rename_mentions);
        rule::apply(change, cx)
    })
}

fn change(old: &Intrinsic<'_>) -> Option<Change> {
    splice(old).or_else(|| rename(old))
}

/// Before LLVM 8 this marker of Objective-C was a function that only the optimizer knew.
fn rename_arc_use(cx: &mut Context<'_>) -> Option<()> {
    const OLD: &str = "@clang.arc.use";
    const NEW: &str = "@llvm.objc.clang.arc.use";
    let declared =
        cx.module().global(&Name::parse(OLD)).and_then(|it| it.cast::<ast::Function<'_>>());
    match declared {
        Some(function) if function.body().is_some() => return None,
        Some(function) if cx.take_global_name(&Name::parse(NEW)) => {
            cx.replace(function.name()?, NEW)
        }
        Some(function) => cx.erase_item(function),
        None if cx.is_whole() => return None,
        None => {}
    }
    cx.on(&[GLOBAL_REF], |reference, cx| {
        (reference.text() == OLD).then(|| cx.replace(reference, NEW))?;
        // The intrinsic says this itself.
        let mut attributes = ast::Call::cast(cx.parent()?)?.attributes();
        cx.erase(attributes.find(|attribute| attribute.keyword() == NOUNWIND_KW)?);
        Some(())
    });
    Some(())
}

/// Renames a stem that ends a pattern, as in `CHECK-NOT: @llvm.flt.rounds`.
fn rename_mentions<'a>(pattern: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (before, name) = pattern.text().rsplit_once('@')?;
    let old = name.strip_prefix("llvm.")?;
    let new =
        rule::new_name(old, RENAMED, cx.target()).filter(|new| table::has(new, cx.target()))?;
    let start = pattern.range().start() + TextSize::of(before);
    cx.replace(TextRange::new(start, pattern.range().end()), format!("@llvm.{new}"));
    Some(())
}

fn rename(old: &Intrinsic<'_>) -> Option<Change> {
    let new = old.renamed_by(RENAMED)?;
    match old.params().len() {
        2 if old.is("experimental.vector.reduce.fadd") => {
            new.editing_calls(|call, cx| start_with("0.000000e+00", call, cx))
        }
        2 if old.is("experimental.vector.reduce.fmul") => {
            new.editing_calls(|call, cx| start_with("1.000000e+00", call, cx))
        }
        _ => new,
    }
    .done()
}

fn start_with(neutral: &str, reduction: ast::Call<'_>, cx: &mut Context<'_>) -> Option<()> {
    let has = |flag| reduction.tokens().any(|token| token.text() == flag);
    (has("fast") || FAST.into_iter().all(has)).then_some(())?;
    let start = reduction.args().next()?;
    cx.replace(start, text!("{} {}", start.ty()?, neutral));
    Some(())
}

fn splice(old: &Intrinsic<'_>) -> Option<Change> {
    let is_splice = old.is("vector.splice") || old.is("experimental.vector.splice");
    if !is_splice
        || table::find(old.name, old.target).is_some()
        || !table::has("vector.splice.left", old.target)
    {
        return None;
    }
    Change::expand(|site| {
        let [first, second, offset] = site.args()?;
        let signed = offset.integer? as i32;
        let stem = if signed < 0 { "vector.splice.right" } else { "vector.splice.left" };
        let (name, ty) = (mangle::overloaded(stem, [&first.ty])?, first.ty.clone());
        let offset = Value::integer(offset.ty, signed.unsigned_abs().into());
        Some(site.call(&name, ty, &[first, second, offset]))
    })
}
