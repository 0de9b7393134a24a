//! The layout around a range: blanks, line ends and trailing comments.
//!
//! Nothing here looks far, so that a module on one huge line still takes linear time.

use memchr::{memchr, memchr2, memrchr};
use text_size::{TextRange, TextSize};

/// How far back the start of a line is sought.
const LONGEST_LINE: usize = 4096;

/// The blanks and tabs that end at `offset`.
pub fn blanks_before(text: &str, offset: TextSize) -> TextRange {
    TextRange::new(TextSize::of(text[..offset.into()].trim_end_matches([' ', '\t'])), offset)
}

/// The blanks and tabs that start at `offset`.
pub fn blanks_after(text: &str, offset: TextSize) -> TextRange {
    let rest = text[offset.into()..].trim_start_matches([' ', '\t']);
    TextRange::new(offset, TextSize::of(text) - TextSize::of(rest))
}

pub fn is_line_start(text: &str, offset: TextSize) -> bool {
    let before = &text[..offset.into()];
    before.is_empty() || before.ends_with('\n') || before == "\u{FEFF}"
}

/// The line end that starts at `offset`, which is empty at the end of the text.
pub fn line_end_at(text: &str, offset: TextSize) -> Option<TextRange> {
    let length = match text.as_bytes()[offset.into()..] {
        [] => 0,
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        _ => return None,
    };
    Some(TextRange::at(offset, TextSize::new(length)))
}

/// Where the line that holds `offset` starts, unless that is very far back.
pub fn line_start(text: &str, offset: TextSize) -> Option<TextSize> {
    let nearest = usize::from(offset).saturating_sub(LONGEST_LINE);
    let found =
        memrchr(b'\n', &text.as_bytes()[nearest..offset.into()]).map(|index| nearest + index + 1);
    found.or((nearest == 0).then_some(0)).map(|start| TextSize::new(start as u32))
}

/// The indentation of the line that holds `offset`.
pub fn indentation(text: &str, offset: TextSize) -> &str {
    line_start(text, offset).map_or("  ", |start| &text[blanks_after(text, start)])
}

/// The line end in use around `offset`.
pub fn line_end_near(text: &str, offset: TextSize) -> &'static str {
    let (bytes, offset) = (text.as_bytes(), usize::from(offset));
    let ahead = &bytes[offset..bytes.len().min(offset + LONGEST_LINE)];
    let behind = || {
        line_start(text, TextSize::new(offset as u32))
            .and_then(|start| usize::from(start).checked_sub(1))
    };
    let newline = memchr(b'\n', ahead).map(|index| offset + index).or_else(behind);
    if newline.is_some_and(|newline| bytes[..newline].ends_with(b"\r")) { "\r\n" } else { "\n" }
}

/// The `;` comment that follows `offset` on its line with only blanks between.
pub fn comment_after(text: &str, offset: TextSize) -> Option<TextRange> {
    let start = blanks_after(text, offset).end();
    let rest = Some(&text.as_bytes()[start.into()..]).filter(|rest| rest.starts_with(b";"))?;
    Some(TextRange::at(
        start,
        TextSize::new(memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()) as u32),
    ))
}
