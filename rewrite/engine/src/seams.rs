//! Keeps words apart where an edit begins or ends, as in `ret%T*`, which must not become `retptr`.

use llup_syntax::{Dialect, TextSize, tokenize};
use llup_text::search::is_name_byte;

/// Follows the text that is written, and says where it needs a blank.
pub(crate) struct Seams<'a> {
    source: &'a str,
    /// The last byte that was written.
    last: Option<u8>,
    /// The edge of an edit in the source, if nothing has been written since.
    open: Option<TextSize>,
    /// Where the tokens of the source end, as far as anybody has asked. Few texts are read at all.
    token_ends: Vec<TextSize>,
    dialect: Dialect,
}

impl<'a> Seams<'a> {
    /// `start` is where a token begins.
    pub(crate) fn new(source: &'a str, start: TextSize, dialect: Dialect) -> Seams<'a> {
        Seams { source, last: None, open: None, token_ends: vec![start], dialect }
    }

    /// Goes on after source text that stays as it is, up to `offset`.
    pub(crate) fn resume(&mut self, offset: TextSize) {
        (self.last, self.open) = (self.byte_before(offset), None);
    }

    /// Notes that an edit begins or ends at this offset of the source.
    pub(crate) fn open(&mut self, offset: TextSize) {
        self.open.get_or_insert(offset);
    }

    /// Whether a blank must come before `text`, which is written next.
    #[inline]
    pub(crate) fn needs_blank(&mut self, text: &str) -> bool {
        let Some(&next) = text.as_bytes().first() else { return false };
        let last = std::mem::replace(&mut self.last, text.bytes().next_back());
        let Some(edge) = self.open.take().filter(|_| last.is_some_and(is_name_byte)) else {
            return false;
        };
        // `ptr%p` would parse, but only `i8*%p` looked right without a blank.
        let is_crowded = matches!(next, b'%' | b'@')
            && self.byte_before(edge).is_some_and(|old| !is_name_byte(old))
            && self.source.as_bytes().get(usize::from(edge)) == Some(&next);
        (is_name_byte(next) || is_crowded) && self.is_between_tokens(edge)
    }

    fn byte_before(&self, offset: TextSize) -> Option<u8> {
        self.source.as_bytes()[..offset.into()].last().copied()
    }

    /// An edit inside a name, a string or a comment means what it says.
    #[cold]
    fn is_between_tokens(&mut self, offset: TextSize) -> bool {
        let mut read = self.token_ends.last().copied().unwrap_or_default();
        let start = read;
        let mut tokens = tokenize(&self.source[start.into()..], self.dialect);
        while read < offset
            && let Some((_, range)) = tokens.next()
        {
            read = start + range.end();
            self.token_ends.push(read);
        }
        self.token_ends.binary_search(&offset).is_ok()
    }
}
