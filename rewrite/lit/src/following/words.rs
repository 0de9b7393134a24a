//! The names in a pattern. A pattern may be assembly or prose, so IR's lexer does not fit.

use llup_syntax::Name;
use llup_text::{TextRange, TextSize, range_in};

use crate::filecheck::{Pattern, Piece, PieceKind};

/// A name with its sigil, or a bare word.
#[derive(Clone, Copy)]
pub(super) struct Word<'t> {
    pub(super) sigil: Option<char>,
    /// Without the sigil, and with its quotes.
    pub(super) text: &'t str,
    /// Of `text`.
    pub(super) range: TextRange,
    /// What comes before its sigil in the pattern, and what comes after it.
    pub(super) before: &'t str,
    pub(super) after: &'t str,
    pub(super) is_in_regex: bool,
    /// Whether only blanks, marks and holes come before it.
    pub(super) is_first: bool,
}

impl<'t> Word<'t> {
    pub(super) fn name(self) -> Name<'t> {
        Name::parse(self.text)
    }

    /// Whether it is written as a label is.
    pub(super) fn is_label(self) -> bool {
        let after = self
            .after
            .strip_prefix("{{")
            .and_then(|it| it.split_once("}}"))
            .map_or(self.after, |it| it.1);
        self.sigil.is_none() && self.is_first && after.starts_with(':')
    }

    /// A name as it has to be written in its place.
    pub(super) fn spelling(self, name: impl ToString) -> String {
        let name = name.to_string();
        let escaped = |it: char| {
            [
                "\\"[..usize::from(self.is_in_regex && "$.()[]{}*+?|^\\".contains(it))].to_owned(),
                it.to_string(),
            ]
        };
        name.chars().flat_map(escaped).collect()
    }
}

/// The words in the text of a pattern, and the names with sigils in its regular expressions.
pub(super) fn words(pattern: Pattern<'_>) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut is_first = true;
    for piece in pattern.pieces() {
        let is_in_regex = piece.kind != PieceKind::Text;
        let mut rest = if is_in_regex { piece.regex().unwrap_or_default() } else { piece.text };
        while let Some((sigil, text, tail)) = next_word(rest) {
            let span = range_in(pattern.text, text);
            let start = span.start() - sigil.map_or(TextSize::new(0), TextSize::of);
            let (before, after) =
                (&pattern.text[..start.into()], &pattern.text[span.end().into()..]);
            if !is_in_regex || sigil.is_some() {
                let range = span + pattern.range.start();
                words.push(Word { sigil, text, range, before, after, is_in_regex, is_first });
                is_first &= is_in_regex;
            }
            rest = tail;
        }
    }
    words
}

/// The variables that a pattern defines.
pub(super) fn defined(pattern: Pattern<'_>) -> impl Iterator<Item = &str> {
    pattern.pieces().filter_map(Piece::defined)
}

fn next_word(text: &str) -> Option<(Option<char>, &str, &str)> {
    let is_symbol_part =
        |it: char| it.is_ascii_alphanumeric() || "_.$".contains(it) || !it.is_ascii();
    let start = text.find(|it| is_symbol_part(it) || "@%!".contains(it))?;
    let sigil = text[start..].chars().next().filter(|it| "@%!$".contains(*it));
    let rest = &text[start + usize::from(sigil.is_some())..];
    let quoted = rest
        .strip_prefix('"')
        .filter(|_| sigil.is_some_and(|it| it != '!'))
        .and_then(|it| it.find('"'));
    let plain = || {
        rest.find(|it| !is_symbol_part(it) && (it != '-' || sigil.is_none())).unwrap_or(rest.len())
    };
    let (word, tail) = rest.split_at(quoted.map_or_else(plain, |close| close + 2));
    Some((sigil, word, tail))
}
