use super::prelude::*;

documented! {
    /// Gives `llvm.ppc.altivec.vpkswss` its result type.
    ///
    /// It packs words into halfwords, and through LLVM 3.7 was declared to give bytes.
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
    pub(super) fn pass() -> Pass {
        rule::pass("powerpc-intrinsics", upgrade).since(Release::new(3, 8))
    }
}

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    old.is("ppc.altivec.vpkswss").then(|| old.adapt().returning(Type::vector(8, I16)))?.done()
}
