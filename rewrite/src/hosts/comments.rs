//! Comments of the form `TAG: text`, in which lit, FileCheck and llup itself take their orders.

use llup_syntax::TextRange;
use memchr::{memchr, memchr2};

use super::region::{line_at, range_in};
use crate::search;

/// How a host begins its comments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// `;`
    Ir,
    /// `#` in the YAML, and `;` in the IR and the machine code.
    Mir,
    /// `//` and `/*`
    C,
}

#[derive(Clone, Copy)]
pub(super) struct Comment<'h> {
    /// What stands before the colon, such as `RUN` or `CHECK-NEXT`.
    pub(super) tag: &'h str,
    /// What follows it on the line, without blanks at either end. Both are slices of the host.
    pub(super) body: &'h str,
}

/// The tagged comments of a text. Other comments cost a look at their first word.
pub(super) fn scan(text: &str, style: Style) -> Vec<Comment<'_>> {
    search::by_lines(text, |_, lines| scan_lines(lines, style)).collect()
}

fn scan_lines(text: &str, style: Style) -> Vec<Comment<'_>> {
    let (first, second) = match style {
        Style::Ir => (b';', b';'),
        Style::Mir => (b';', b'#'),
        Style::C => (b'/', b'/'),
    };
    let mut comments = Vec::new();
    let mut rest = text;
    while let Some(found) = memchr2(first, second, rest.as_bytes()) {
        let marker = &rest[found..];
        rest = &marker[1..];
        if style == Style::C && !rest.starts_with(['/', '*']) {
            continue;
        }
        rest = rest.trim_start_matches([' ', '\t', '\u{a0}', ';', '#', '/', '*']);
        let Some(mut comment) = Comment::at(rest) else { continue };
        let start = range_in(text, marker).start();
        let line = line_at(text, start);
        rest = &text[line.end().into()..];
        if marker.starts_with("/*") {
            comment.body = comment.body.split("*/").next().unwrap_or_default().trim_end();
        }
        let quotes_before = text[TextRange::new(line.start(), start)].matches('"').count();
        if quotes_before.is_multiple_of(2) {
            comments.push(comment);
        }
    }
    comments
}

impl<'h> Comment<'h> {
    /// The tag that `text` begins with, and the rest of that line.
    pub(super) fn at(text: &'h str) -> Option<Comment<'h>> {
        let is_tag_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_{}".contains(byte);
        let (tag, rest) = text.split_at(text.bytes().take_while(is_tag_byte).count());
        let rest = rest.strip_prefix(':').filter(|_| !tag.is_empty())?;
        let line = &rest[..memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())];
        Some(Comment { tag, body: line.trim_ascii() })
    }
}
