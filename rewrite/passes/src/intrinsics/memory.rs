use super::rule::{self, Change, Expansion, Intrinsic, Sample};
use crate::prelude::*;

documented! {
    /// Moves the alignment operand of a memory intrinsic to its pointers.
    ///
    /// `llvm.memcpy`, `llvm.memmove` and `llvm.memset` lost that operand in LLVM 7, and the masked loads
    /// and stores in LLVM 22: for an older target they get it back. The first three have had a last operand for "volatile" since 2.8.
    ///
    /// ```llvm
    /// call void @llvm.memcpy.i32(i8* %to, i8* %from, i32 24, i32 8)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// call void @llvm.memcpy.p0.p0.i32(ptr align 8 %to, ptr align 8 %from, i32 24, i1 false)
    /// ```
    ID = "memory-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, change).since(Release::major(15)).on_in(
        Regions::PATTERN,
        &[PATTERN],
        |pattern, cx| rule::upgrade_partial_call(change, samples, pattern, cx),
    )
}

fn change(old: &Intrinsic<'_>) -> Option<Change> {
    block(old)
        .or_else(|| if old.target < Release::major(22) { masked_back(old) } else { masked(old) })
}

fn samples() -> Vec<Sample> {
    use Type::Int;
    let lanes = || Type::vector(2, Int(8));
    let mut samples = vec![
        ("masked.load", vec![Type::PTR, Int(32), lanes(), lanes()]),
        ("masked.gather", vec![lanes(), Int(32), lanes(), lanes()]),
        ("masked.store", vec![lanes(), Type::PTR, Int(32), lanes()]),
        ("masked.scatter", vec![lanes(), lanes(), Int(32), lanes()]),
    ];
    for (stem, source) in [("memcpy", Type::PTR), ("memmove", Type::PTR), ("memset", Int(8))] {
        let params = |length| vec![Type::PTR, source.clone(), Int(length), Int(32), Int(1)];
        samples.extend([(stem, params(32)), (stem, params(64))]);
    }
    samples
}

fn block(old: &Intrinsic<'_>) -> Option<Change> {
    let stem = ["memcpy", "memmove", "memset"].into_iter().find(|stem| old.is(stem))?;
    let pointers: &[usize] = if stem == "memset" { &[0] } else { &[0, 1] };
    let aligned = || old.adapt().named(stem).aligning(pointers, 3);
    match old.params() {
        _ if old.name.contains(".element.") => None,
        [_, _, _, Type::Int(32)] => aligned().appending(Type::Int(1), "false").done(),
        [_, _, _, Type::Int(32), Type::Int(1)] => aligned().done(),
        _ => None,
    }
}

fn masked_back(old: &Intrinsic<'_>) -> Option<Change> {
    let pointer = match old.params().len() {
        3 if old.is("masked.load") || old.is("masked.gather") => 0,
        3 if old.is("masked.store") || old.is("masked.scatter") => 1,
        _ => return None,
    };
    old.adapt()
        .inserting_by(pointer + 1, Type::Int(32), move |site| take_alignment(pointer, site))
        .done()
}

/// Erases the `align` of an argument, and gives its value.
fn take_alignment(pointer: usize, site: &mut Expansion<'_, '_>) -> Option<Text> {
    let mut attributes = site.original().args().nth(pointer)?.attributes();
    let Some(attribute) = attributes.find(|it| it.keyword() == ALIGN_KW) else {
        let may_be_hidden = site.cx.is_in(Regions::PATTERN);
        return Some(text!("{}", if may_be_hidden { rule::ANY_INTEGER } else { "1" }));
    };
    let mut tokens = attribute.descendant_elements().filter_map(|it| it.into_token());
    let bytes = tokens.find(|token| matches!(token.kind(), INTEGER | HOLE))?;
    site.cx.erase(attribute);
    Some(text!("{}", bytes.text()))
}

fn masked(old: &Intrinsic<'_>) -> Option<Change> {
    let is_any = |stems: [&str; 2]| stems.iter().any(|stem| old.is(stem));
    let (pointer, data) = match old.params() {
        [_, Type::Int(32), _, data] if is_any(["masked.load", "masked.gather"]) => (0, data),
        [data, _, Type::Int(32), _] if is_any(["masked.store", "masked.scatter"]) => (1, data),
        _ => return None,
    };
    // Here 0 stood for the ABI alignment of what one pointer points to.
    let pointee = if old.params()[pointer].lanes().is_some() { data.scalar() } else { data };
    let natural = old.module.layout().alignment(pointee);
    old.adapt().aligning(&[pointer], pointer + 1).aligning_zero_to(natural).done()
}
