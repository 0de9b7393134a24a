use crate::prelude::*;

const OLD_COMMENT: &str = "# marker";

documented! {
    /// Writes the comment in Objective-C's marker for AArch64 with `;`.
    ///
    /// Old Clang began it with `#`, which the assembler no longer takes for a comment there. LLVM makes this
    /// change in bitcode, but not in text.
    ///
    /// ```llvm
    /// call void asm sideeffect "mov\09fp, fp\09\09# marker for objc_retainAutoreleaseReturnValue", ""()
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// call void asm sideeffect "mov\09fp, fp\09\09; marker for objc_retainAutoreleaseReturnValue", ""()
    /// ```
    ID = "objc-markers"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).on(&[INLINE_ASM], respell_comment)
}

fn respell_comment<'a>(asm: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let code = asm.token(STRING)?;
    let is_marker = ["mov\\09fp", "mov\tfp"].iter().any(|start| code.unquoted().starts_with(start))
        && code.text().contains("objc_retainAutoreleaseReturnValue")
        && code.text().contains(OLD_COMMENT);
    is_marker.then(|| cx.replace(code, code.text().replacen(OLD_COMMENT, "; marker", 1)))
}
