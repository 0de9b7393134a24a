use super::rule::{self, Change, Intrinsic, Renames, Value};
use super::{mangle, table};
use crate::prelude::*;

const RENAMED: Renames = &[
    ("arm64", "aarch64"),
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
    /// Calls renamed intrinsics by the names that the target has for them.
    ///
    /// Most have only left `llvm.experimental`; a few belong to profiling, ARM64, PowerPC or WebAssembly. The first `fadd` and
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
    rule::pass(ID, PAGE, change)
        .since(Release::major(15))
        .on_module(|cx| {
            rename_arc_use(cx);
            rule::apply(change, cx)
        })
        .on_in(Regions::PATTERN, &[PATTERN], rename_mentions)
}

fn change(old: &Intrinsic<'_>) -> Option<Change> {
    splice(old).or_else(|| join_splices(old)).or_else(|| rename(old))
}

/// Before LLVM 8 this marker of Objective-C was a function that only the optimizer knew.
fn rename_arc_use(cx: &mut Context<'_>) -> Option<()> {
    const OLD: Name<'_> = Name::Text(std::borrow::Cow::Borrowed("clang.arc.use"));
    const NEW: &str = "@llvm.objc.clang.arc.use";
    match cx.module().global(&OLD) {
        Some(item) => {
            let function = item.cast::<ast::Function<'_>>().filter(|it| it.body().is_none())?;
            _ = cx.fix_part(item, item, |cx| {
                match cx.take_global_name(&Name::parse(NEW)) {
                    true => cx.replace(function.name()?, NEW),
                    false => cx.erase_item(function),
                }
                Some(())
            });
        }
        None if cx.is_in(Regions::WHOLE) => return None,
        None => {}
    }
    cx.on(&[GLOBAL_REF, FUNCTION], |node, cx| {
        let is_in_pattern = cx.is_in(Regions::PATTERN);
        let name =
            node.token(GLOBAL_NAME).filter(|_| node.kind() == GLOBAL_REF || is_in_pattern)?;
        (Name::parse(name.text()) == OLD).then_some(())?;
        let renamed = cx.fix_part(rule::subject(&OLD, node, cx), node, |cx| {
            cx.replace(name, NEW);
            Some(())
        });
        renamed.ok()
    });
    Some(())
}

/// Renames where a pattern has no signature, as in `CHECK-NOT: @llvm.flt.rounds`.
fn rename_mentions<'a>(pattern: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    for mention in rule::mentions(pattern, cx).into_iter().filter(|it| !it.is_readable) {
        let new = rule::new_name(mention.name, RENAMED, cx.target());
        if let Some(new) = new.filter(|_| cx.claim(mention.range)) {
            cx.replace(mention.range, with_last_suffix_if_reduction(&new, cx.target()));
        }
    }
    Some(())
}

/// The first reductions were overloaded on their result as well as on their vector.
fn with_last_suffix_if_reduction(name: &str, target: Release) -> String {
    let stem = table::find(name, target).map_or(name, |known| known.stem);
    match name[stem.len()..].rsplit_once('.') {
        Some((_, last)) if rule::has_stem(stem, "vector.reduce") => format!("{stem}.{last}"),
        _ => mangle::without_pointees(name),
    }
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

fn join_splices(old: &Intrinsic<'_>) -> Option<Change> {
    let is_right = old.is("vector.splice.right");
    ((is_right || old.is("vector.splice.left")) && old.is_missing()).then_some(())?;
    let stem = ["vector.splice", "experimental.vector.splice"]
        .into_iter()
        .find(|stem| table::has(stem, old.target))?;
    Change::expand(move |site| {
        let [first, second, offset] = site.args()?;
        let lanes = offset.integer?;
        let is_fixed = matches!(first.ty, Type::Vector { is_scalable: false, .. });
        // A signed offset cannot say either of these.
        if (is_right && lanes == 0)
            || (!is_right && is_fixed && first.ty.lanes() == lanes.try_into().ok())
        {
            return Some(second);
        }
        let (name, ty) = (mangle::overloaded(stem, [&first.ty])?, first.ty.clone());
        let offset = Value::integer(offset.ty, if is_right { -lanes } else { lanes });
        Some(site.call(&name, ty, &[first, second, offset]))
    })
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
