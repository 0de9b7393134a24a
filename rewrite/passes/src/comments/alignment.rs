//! Keeps an annotation in its column when the code before it changes length.

use llup_ir::comments::{COLUMN, USES, column, padding};
use llup_syntax::TextSize;
use llup_text::lines;
use memchr::memmem;

use crate::prelude::*;

/// Whether annotations are padded as LLVM pads them. A long line does not show it, as one blank
/// follows it either way.
pub(super) fn is_padded(text: &str) -> bool {
    memmem::find_iter(text.as_bytes(), USES).any(|at| {
        let start = lines::line_start(text, TextSize::new(at as u32));
        let semicolon = start.and_then(|start| {
            text[start.into()..at].rfind("  ;").map(|it| start + TextSize::new(it as u32 + 2))
        });
        semicolon.and_then(|semicolon| column(text, semicolon)) == Some(COLUMN)
    })
}

/// Moves the comment at `start` back to the column that it had in the input, if it was aligned there.
pub(super) fn realign(start: TextSize, is_padded: bool, cx: &mut Context<'_>) -> Option<()> {
    let (text, (input, old_start)) = (cx.module().text(), cx.in_input(start)?);
    let (blanks, old_blanks) =
        (lines::blanks_before(text, start), &input[lines::blanks_before(input, old_start)]);
    if old_blanks.contains('\t') {
        return None;
    }
    let wanted = match (old_blanks.len(), column(input, old_start)?) {
        (1, COLUMN..) if is_padded => COLUMN,
        (2, COLUMN) => COLUMN,
        (3.., old) => old,
        _ => return None,
    };
    let width = wanted.saturating_sub(column(text, blanks.start())?).max(1);
    if width != usize::from(blanks.len()) {
        cx.replace(blanks, &*padding(width));
    }
    Some(())
}
