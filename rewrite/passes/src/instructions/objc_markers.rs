use crate::prelude::*;
use crate::tokens::{decoded, quoted};

const OLD_COMMENT: &str = "# marker";
const NEW_COMMENT: &str = "; marker";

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
    Pass::new(ID).documented(PAGE).serves(Regions::ALL).on(&[INLINE_ASM], respell_comment)
}

fn respell_comment<'a>(asm: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let string = asm.token(STRING)?;
    let code = decoded(string);
    let is_marker = code.starts_with("mov\tfp")
        && code.contains("objc_retainAutoreleaseReturnValue")
        && code.contains(OLD_COMMENT);
    is_marker.then(|| match string.text().contains(OLD_COMMENT) {
        // The other escapes stay as they are written.
        true => cx.replace(string, string.text().replacen(OLD_COMMENT, NEW_COMMENT, 1)),
        false => cx.replace(string, quoted(&code.replacen(OLD_COMMENT, NEW_COMMENT, 1))),
    })
}
