use super::prelude::*;

documented! {
    /// Casts around the intrinsics that kept their meaning, but take or give other integer types.
    ///
    /// Several of x86 and one of PowerPC had lanes of the wrong width. SystemZ's 128-bit operations took
    /// vectors of bytes. NVPTX's `match` gave a wider mask and its conversions gave `bfloat` as integers.
    /// XRay's events took narrower numbers. For an older target the casts go the other way.
    ///
    /// ```llvm
    /// %v = call <16 x i8> @llvm.ppc.altivec.vpkswss(<4 x i32> %a, <4 x i32> %b)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %v.call = call <8 x i16> @llvm.ppc.altivec.vpkswss(<4 x i32> %a, <4 x i32> %b)
    /// %v = bitcast <8 x i16> %v.call to <16 x i8>
    /// ```
    ID = "retyped-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade).since(Release::major(15))
}

/// Their new types are in the table of the target.
const STEMS: &[&str] = &[
    "nvvm.f2bf16",
    "nvvm.ff2bf16x2",
    "nvvm.match",
    "ppc.altivec.vpkswss",
    "s390.vacccq",
    "s390.vaccq",
    "s390.vacq",
    "s390.vaq",
    "s390.vgfmag",
    "s390.vgfmg",
    "s390.vmslg",
    "s390.vsbcbiq",
    "s390.vsbiq",
    "s390.vscbiq",
    "s390.vsq",
    "s390.vsumqf",
    "s390.vsumqg",
    "x86.aesni.aeskeygenassist",
    "x86.avx.maskload",
    "x86.avx.maskstore",
    "x86.avx2.mpsadbw",
    "x86.avx2.permps",
    "x86.sse2.packssdw.128",
    "x86.sse2.packsswb.128",
    "x86.sse2.packuswb.128",
    "x86.sse2.psll.w",
    "x86.sse2.psra.w",
    "x86.sse2.psrl.w",
    "x86.sse41.mpsadbw",
    "x86.ssse3.phadd.sw.128",
    "x86.ssse3.pmadd.ub.sw.128",
    "xray.customevent",
    "xray.typedevent",
];

/// How the names of whole families begin. The parser retypes them too, but only on the way up, and only
/// the first call of one that is not declared.
const FAMILIES: &[&str] =
    &["x86.avx10.vpdp", "x86.avx2.vpdp", "x86.avx512.vpdp", "x86.avx512bf16."];

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let is_in_family = FAMILIES.iter().any(|start| old.name.starts_with(start));
    (is_in_family || STEMS.iter().any(|stem| old.is(stem))).then_some(())?;
    let known = table::find(old.name, old.target)?;
    let new = known.retype(old.signature)?;
    let is_kept = |index| {
        new.params[index] == old.params()[index] || known.immediates().any(|it| it == index)
    };
    // The parser narrows some immediates by itself.
    let is_left = table::takes(old.name, old.signature, old.target)
        && new.result == *old.result()
        && (0..new.params.len()).all(is_kept);
    (!is_left).then(|| old.adapt().retyped(new))?.done()
}
