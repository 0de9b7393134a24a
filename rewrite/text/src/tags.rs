//! Comments of the form `TAG: text`, in which lit, FileCheck and llup itself take their orders.

use memchr::{memchr, memchr2};

use crate::{Skipped, TextRange, line_at, range_in, search};

/// How a host begins its comments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CommentStyle {
    /// `;`
    Ir,
    /// `#` in the YAML, and `;` in the IR and the machine code.
    Mir,
    /// `//` and `/*`
    C,
}

#[derive(Clone, Copy)]
pub struct Comment<'h> {
    /// What stands before the colon, such as `RUN` or `CHECK-NEXT`.
    pub tag: &'h str,
    /// What follows it on the line, without blanks at either end. Both are slices of the host.
    pub body: &'h str,
}

/// A text with its tagged comments.
pub struct Comments<'h> {
    pub text: &'h str,
    pub style: CommentStyle,
    pub list: Vec<Comment<'h>>,
    /// What its `llup:` comments ask to be left alone.
    pub skipped: Skipped,
}

impl<'h> Comments<'h> {
    /// Comments with no tag cost a look at their first word.
    pub fn scan(text: &'h str, style: CommentStyle) -> Comments<'h> {
        let list: Vec<_> = search::by_lines(text, |_, lines| scan_lines(lines, style)).collect();
        Comments { text, style, skipped: Skipped::find(text, &list), list }
    }
}

fn scan_lines(text: &str, style: CommentStyle) -> Vec<Comment<'_>> {
    let (first, second) = match style {
        CommentStyle::Ir => (b';', b';'),
        CommentStyle::Mir => (b';', b'#'),
        CommentStyle::C => (b'/', b'/'),
    };
    let mut comments = Vec::new();
    let mut rest = text;
    while let Some(found) = memchr2(first, second, rest.as_bytes()) {
        let marker = &rest[found..];
        rest = &marker[1..];
        if style == CommentStyle::C && !rest.starts_with(['/', '*']) {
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
    pub fn at(text: &'h str) -> Option<Comment<'h>> {
        let is_tag_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_{}".contains(byte);
        let (tag, rest) = text.split_at(text.bytes().take_while(is_tag_byte).count());
        let rest = rest.strip_prefix(':').filter(|_| !tag.is_empty())?;
        let line = &rest[..memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())];
        Some(Comment { tag, body: line.trim_ascii() })
    }
}
