//! A pattern as tokens of IR.

use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::{Dialect, TextRange, tokenize};
use llup_text::range_in;

use crate::filecheck::{Pattern, PieceKind};

/// How many tokens around a place are looked at, so that a long pattern takes linear time.
pub(super) const FARTHEST: usize = 256;

/// The tokens of one pattern, without its blanks.
pub(super) struct Line<'p> {
    /// The text that the ranges are in, which may hold other patterns too.
    patterns: &'p str,
    pub(super) text: &'p str,
    pub(super) kinds: Vec<SyntaxKind>,
    pub(super) ranges: Vec<TextRange>,
}

/// The patterns of a text that has one to a line.
pub(super) fn lines(patterns: &str) -> impl Iterator<Item = Line<'_>> {
    patterns.lines().map(|line| Line::new(patterns, line))
}

impl<'p> Line<'p> {
    /// `text` is a slice of `patterns`.
    pub(super) fn new(patterns: &'p str, text: &'p str) -> Line<'p> {
        let start = range_in(patterns, text).start();
        let tokens = tokenize(text, Dialect::Pattern).filter(|(kind, _)| !kind.is_trivia());
        let (kinds, ranges) = tokens.map(|(kind, range)| (kind, range + start)).unzip();
        Line { patterns, text, kinds, ranges }
    }

    pub(super) fn token(&self, index: usize) -> &'p str {
        &self.patterns[self.ranges[index]]
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = &'p str> {
        self.ranges.iter().map(|&range| &self.patterns[range])
    }

    /// The last token of a name that has lost its `@`, such as `dbg.value`, which is several words.
    pub(super) fn name_end(&self, first: usize) -> usize {
        let goes_on = |&next: &usize| {
            self.ranges[next - 1].end() == self.ranges[next].start()
                && self.token(next).starts_with('.')
        };
        (first + 1..self.kinds.len()).take(FARTHEST).take_while(goes_on).last().unwrap_or(first)
    }

    /// From the start of one token to the end of another.
    pub(super) fn span(&self, first: usize, last: usize) -> TextRange {
        self.ranges[first].cover(self.ranges[last])
    }

    pub(super) fn text_of(&self, first: usize, last: usize) -> &'p str {
        &self.patterns[self.span(first, last)]
    }

    /// Some tokens with the blanks before them.
    pub(super) fn span_after(&self, previous: usize, last: usize) -> TextRange {
        TextRange::new(self.ranges[previous].end(), self.ranges[last].end())
    }

    /// Some tokens with the blanks after them.
    pub(super) fn span_before(&self, first: usize, next: usize) -> TextRange {
        TextRange::new(self.ranges[first].start(), self.ranges[next].start())
    }

    /// Whether a token is a `{{…}}` that may match any text.
    pub(super) fn is_wildcard(&self, index: usize) -> bool {
        self.kinds.get(index) == Some(&HOLE)
            && self.token(index).starts_with('{')
            && self.has_wildcard(index)
    }

    /// Whether a token, such as `%{{.*}}` or `[[X:%.+]]`, may match more than one.
    pub(super) fn has_wildcard(&self, index: usize) -> bool {
        let is_open =
            |regex: &str| regex.as_bytes().windows(2).any(|it| matches!(it, b".*" | b".+"));
        Pattern::new(self.token(index)).pieces().any(|piece| match piece.kind {
            PieceKind::Regex { regex } | PieceKind::StringDefinition { regex, .. } => {
                is_open(regex)
            }
            _ => false,
        })
    }

    /// The bracket that closes the one at `open`.
    pub(super) fn closer(&self, open: usize) -> Option<usize> {
        self.balanced(open..self.kinds.len())
    }

    /// The bracket that opens the one at `close`.
    pub(super) fn opener(&self, close: usize) -> Option<usize> {
        self.balanced((0..=close).rev())
    }

    fn balanced(&self, indices: impl Iterator<Item = usize>) -> Option<usize> {
        let mut depth = 0;
        indices.take(FARTHEST).find(|&index| {
            depth += nesting(self.kinds[index]);
            depth == 0
        })
    }
}

/// 1 for a bracket that opens, and -1 for one that closes.
pub(super) fn nesting(kind: SyntaxKind) -> i32 {
    match kind {
        L_PAREN | L_BRACKET | L_BRACE | L_ANGLE => 1,
        R_PAREN | R_BRACKET | R_BRACE | R_ANGLE => -1,
        _ => 0,
    }
}

pub(super) fn is_scalar_type(kind: SyntaxKind) -> bool {
    kind == INTEGER_TYPE || kind.is_float_type()
}
