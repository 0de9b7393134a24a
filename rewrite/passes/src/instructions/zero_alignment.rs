use crate::prelude::*;

documented! {
    /// Drops `align 0`.
    ///
    /// LLVM 2.5 took it for no alignment at all, and later releases reject it.
    ///
    /// ```llvm
    /// %slot = alloca i32, align 0
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %slot = alloca i32
    /// ```
    ID = "zero-alignment"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).serves(Regions::ONCE_VALID).on(&[ALIGN], drop_zero)
}

fn drop_zero<'a>(align: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    if align.integer() == Some(0u64) {
        cx.erase(align);
    }
    Some(())
}
