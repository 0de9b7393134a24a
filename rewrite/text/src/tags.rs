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
    /// Any marks at the start of a line, or none, for a language that llup does not know.
    Any,
}

/// The marks that open and close a comment within a line, in C, ML, Haskell and XML.
const BRACKETS: [(&str, &str); 4] = [("/*", "*/"), ("(*", "*)"), ("{-", "-}"), ("<!--", "-->")];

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
    /// The comments that begin with a tag. lit and FileCheck also find theirs elsewhere on a line.
    pub list: Vec<Comment<'h>>,
    /// Whether `RUN:` stands anywhere in it.
    pub has_run_lines: bool,
    /// What its `llup:` comments ask to be left alone.
    pub skipped: Skipped,
}

impl<'h> Comments<'h> {
    /// Comments with no tag cost a look at their first word.
    pub fn scan(text: &'h str, style: CommentStyle) -> Comments<'h> {
        let list: Vec<_> = search::by_lines(text, |_, lines| scan_lines(lines, style)).collect();
        let has_run_lines = search::mentions(text, "RUN:");
        Comments { text, style, skipped: Skipped::find(text, &list), list, has_run_lines }
    }
}

/// The `rest` of a line after a tag, up to the end of its comment. `lead` is what stands before the tag.
/// `None` if the tag is in a string, and so is the program's data.
pub fn until_comment_ends<'h>(lead: &str, rest: &'h str) -> Option<&'h str> {
    let is_comment = lead.trim_ascii_start().starts_with([';', '/', '*']);
    if !is_comment && !lead.matches('"').count().is_multiple_of(2) {
        return None;
    }
    let is_open = |&&(opener, closer): &&(&str, &str)| {
        // The last line of a C comment has no opener. No IR has `*/`, while it may have `*)` and `-->`.
        closer == "*/" && lead.trim_ascii() == "*" || lead.rfind(opener) > lead.rfind(closer)
    };
    let closed = |(_, closer): &(&str, &str)| Some(rest.rsplit_once(closer)?.0);
    Some(BRACKETS.iter().filter(is_open).find_map(closed).unwrap_or(rest))
}

fn scan_lines(text: &str, style: CommentStyle) -> Vec<Comment<'_>> {
    let (first, second) = match style {
        CommentStyle::Ir => (b';', b';'),
        CommentStyle::Mir => (b';', b'#'),
        CommentStyle::C => (b'/', b'/'),
        CommentStyle::Any => {
            let is_mark = |next: char| !next.is_ascii_alphanumeric();
            let tagged = |line| Comment::at(str::trim_start_matches(line, is_mark));
            return text.lines().filter_map(|line| tagged(line)?.within(text)).collect();
        }
    };
    let mut comments = Vec::new();
    let mut rest = text;
    while let Some(found) = memchr2(first, second, rest.as_bytes()) {
        rest = &rest[found + 1..];
        if style == CommentStyle::C && !rest.starts_with(['/', '*']) {
            continue;
        }
        rest = rest.trim_start_matches([' ', '\t', '\u{a0}', ';', '#', '/', '*']);
        let Some(comment) = Comment::at(rest) else { continue };
        rest = &text[range_in(text, comment.body).end().into()..];
        comments.extend(comment.within(text));
    }
    comments
}

impl<'h> Comment<'h> {
    /// The tag that `text` begins with, and the rest of that line.
    fn at(text: &'h str) -> Option<Comment<'h>> {
        let is_tag_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_{}".contains(byte);
        let (tag, rest) = text.split_at(text.bytes().take_while(is_tag_byte).count());
        let rest = rest.strip_prefix(':').filter(|_| !tag.is_empty())?;
        let line = &rest[..memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())];
        Some(Comment { tag, body: line.trim_ascii() })
    }

    /// As far as its comment goes in `text`, unless it is in a string.
    fn within(self, text: &str) -> Option<Comment<'h>> {
        let start = range_in(text, self.tag).start();
        let lead = &text[TextRange::new(line_at(text, start).start(), start)];
        Some(Comment { body: until_comment_ends(lead, self.body)?.trim_ascii_end(), ..self })
    }
}
