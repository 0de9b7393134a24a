//! Keeps every offset, size, stride and alignment where the target lays types out anew.

mod arguments;
mod forms;
mod history;
mod initializers;
mod memory;
mod values;

pub(crate) use history::layout_in_force;

use super::Area;
use crate::prelude::*;
use forms::Forms;
use history::History;

pub(super) const PASSES: Area = &[pass];

static UNKEPT_LAYOUT: Code = Code {
    name: "unkept-layout",
    severity: Severity::Error,
    explanation: "The target lays this type out otherwise than the file's own release did, and llup has no way to \
        write the old layout here. Offsets in the code, stored data and old object files would no longer fit.",
    remedy: "Rewrite this use by hand, or accept the new layout with `--skip i128-layout`.",
};

documented! {
    /// Keeps offsets, sizes and alignments where the target lays a type out anew, as it does with `i128`.
    ///
    /// `llc` takes the layout from the triple, whatever the module says. These have changed:
    ///
    /// | Release | Types | Targets |
    /// |---|---|---|
    /// | 14 | Vectors of lanes such as `i1`, which do not fill their bytes | All |
    /// | 14 | `x86_fp80` | 32-bit Windows with MSVC |
    /// | 14, 16 | Vectors of 128 bits | z/OS, then the rest of s390x |
    /// | 18 | Integers of more than 64 bits | x86 |
    /// | 20 | Integers of more than 64 bits | MIPS64, PowerPC64, SPARC, WebAssembly |
    /// | 20, 21 | Pointers into address spaces that had no meaning before | AArch64, NVPTX, z/OS |
    /// | 22 | Integers of more than 128 bits | NVPTX |
    /// | 22 | `double` | AIX |
    ///
    /// In memory, what would push a field on or grow becomes an array of words, and what would move up gets padding
    /// before it. A type that only changes its alignment stays, and what named no `align` gets the old one. Values
    /// keep their types, and with them their calling convention, so a struct is loaded and stored by its fields. A
    /// wide integer among variable arguments goes as the words that it was. The result means the same with either layout.
    ///
    /// The data layout shows whether a module is older than a change. Without one, its syntax or `--from` does, and typed
    /// pointers count as LLVM 14. With no triple the target is unknown, and only the first row applies.
    /// It works alike for a target that is older than a change which the data layout has.
    /// Skip the pass to accept the new layout.
    ///
    /// ```llvm
    /// target triple = "x86_64-unknown-linux-gnu"
    /// %record = type { i8, i128 }
    /// @first = global %record { i8 1, i128 2 }
    /// define i128 @get(i128* %field) {
    ///   %v = load i128, i128* %field
    ///   ret i128 %v
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// target triple = "x86_64-unknown-linux-gnu"
    /// %record = type { i8, [2 x i64] }
    /// @first = global %record { i8 1, [2 x i64] [i64 2, i64 0] }
    /// define i128 @get(ptr %field) {
    ///   %v = load i128, ptr %field, align 8
    ///   ret i128 %v
    /// }
    /// ```
    ID = "i128-layout"
}

/// The last release whose tools wrote typed pointers unless told otherwise, and the last that could.
const TYPED_POINTERS: [Release; 2] = [Release::major(14), Release::major(16)];

/// The rewrite is a repair, so that it sees each type and constant as the other passes left it.
fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE_MODULE)
        .reports([&UNKEPT_LAYOUT, &arguments::MOVED_ARGUMENT])
        .on_module(watch_for_changed_types)
        .repairs_with(keep_layouts)
}

fn watch_for_changed_types(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let history = History::of(module, cx.target());
    if history.is_known() || module.data_layout().is_some() {
        watch(&[VECTOR_TYPE], cx, |vector| vector.type_child().is_some_and(has_spare_bits));
    }
    for change in [history.open_changes(module), history.early_changes(module)].concat() {
        match change.subject() {
            Type::Int(bits) => watch(&[PRIMITIVE_TYPE], cx, move |ty| width(ty) > Some(bits / 2)),
            Type::Float(_) => watch(&[PRIMITIVE_TYPE], cx, |ty| {
                ty.first_token().is_some_and(|word| word.kind().is_float_type())
            }),
            Type::Vector { .. } => watch(&[VECTOR_TYPE], cx, |_| true),
            _ => watch(&[POINTER_TYPE, OPAQUE_POINTER_TYPE], cx, |ty| {
                ty.child(ADDRESS_SPACE).is_some()
            }),
        }
    }
    Some(())
}

fn watch(
    kinds: &'static [SyntaxKind],
    cx: &mut Context<'_>,
    may_change: impl Fn(Node<'_>) -> bool + Send + Sync + 'static,
) {
    cx.on(kinds, move |ty, cx| {
        cx.module()
            .may_have_work(|| may_change(ty) && may_be_laid_out(cx))
            .then(|| cx.request_repair())
    });
}

/// It is false where the visited type is only computed with, or accessed with a written alignment.
fn may_be_laid_out(cx: &Context<'_>) -> bool {
    let mut owners = cx.ancestors().skip_while(|node| node.kind() == TYPED_VALUE);
    owners.next().is_some_and(|owner| match owner.kind() {
        LOAD | STORE => owner.child(ALIGN).and_then(Node::integer::<u64>).is_none_or(|it| it == 0),
        BINARY | UNARY | COMPARE | CAST | PHI | SELECT | RET => false,
        EXTRACT_ELEMENT | INSERT_ELEMENT | SHUFFLE_VECTOR | METADATA_TUPLE => false,
        _ => true,
    })
}

/// That of an integer type.
fn width(ty: Node<'_>) -> Option<u32> {
    let word = ty.first_token().filter(|word| word.kind() == INTEGER_TYPE)?;
    word.text()[1..].parse().ok()
}

fn has_spare_bits(lane: Node<'_>) -> bool {
    match lane.kind() {
        PRIMITIVE_TYPE if lane.token(X86_FP80_KW).is_some() => true,
        PRIMITIVE_TYPE => width(lane).is_some_and(|bits| bits < 8 || !bits.is_power_of_two()),
        kind => kind == NAMED_TYPE,
    }
}

fn keep_layouts(cx: &mut Context<'_>) -> Option<()> {
    let (module, era) = (cx.module(), cx.input_era());
    let [usual, last] = TYPED_POINTERS;
    let latest = if era.latest == last { usual.max(era.earliest).min(last) } else { era.latest };
    let history = History::of(module, cx.target());
    let drift = history.drift_back(module, latest);
    let drift = drift.or_else(|| history.drift(module, era.earliest, latest))?;
    let forms = Forms::new(module, &drift);
    // Half of it would not even be valid.
    cx.fix(TextRange::default(), |cx| memory::rewrite(&forms, cx)).ok()
}

/// Gives up, and says why.
fn refuse<T>(at: impl Ranged, message: &str, cx: &mut Context<'_>) -> Option<T> {
    cx.report(&UNKEPT_LAYOUT, at, message);
    None
}
