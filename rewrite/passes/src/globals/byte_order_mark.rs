use llup_syntax::TextSize;

use crate::prelude::*;

documented! {
    /// Drops the byte order mark that an editor put at the start of a file.
    ///
    /// LLVM takes U+FEFF for a stray character. It is invisible, as in the first of these two lines.
    ///
    /// ```llvm
    #[doc = " \u{FEFF}@g = global i8 0"]
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// @g = global i8 0
    /// ```
    ID = "byte-order-mark"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).serves(Regions::ALL).on_module(drop_mark)
}

fn drop_mark(cx: &mut Context<'_>) -> Option<()> {
    const MARK: char = '\u{FEFF}';
    if cx.module().text().starts_with(MARK) {
        cx.replace(TextRange::up_to(TextSize::of(MARK)), "");
    }
    Some(())
}
