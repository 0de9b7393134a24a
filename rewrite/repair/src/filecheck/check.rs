//! The directives that one FileCheck reads, in the form that they are matched in.

use std::ops::Range;

use llup_lit::filecheck::{self as syntax, Kind, Options, PieceKind};

use super::canonical;
use super::numeric::Numeric;

#[derive(Clone, Debug)]
pub(crate) struct Check {
    pub(crate) kind: Kind,
    /// Whether it has the `{LITERAL}` modifier.
    pub(crate) is_literal: bool,
    pub(crate) pattern: Pattern,
    /// In the test, from 0.
    pub(crate) line: usize,
    /// Where in the test the prefix is.
    pub(crate) prefix: Range<usize>,
    /// Where all that follows the colon is.
    pub(crate) body: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pattern {
    pub(crate) pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    Text(String),
    /// As it is written, and what it means.
    Hole(String, Hole),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hole {
    Regex(String),
    /// The name and the regular expression.
    Definition(String, String),
    Use(String),
    Number(Numeric),
}

/// Whether a directive says on which line it matches, counted from the match before it.
pub(crate) fn is_linked(kind: Kind) -> bool {
    matches!(kind, Kind::Next | Kind::Same | Kind::Empty)
}

impl Piece {
    pub(crate) fn defines(&self) -> Option<&str> {
        match self {
            Piece::Hole(_, Hole::Definition(name, _)) => Some(name),
            Piece::Hole(_, Hole::Number(numeric)) => numeric.defines.as_deref(),
            _ => None,
        }
    }

    /// Whether it defines a variable that holds text, and no number.
    pub(crate) fn is_textual(&self) -> bool {
        matches!(self, Piece::Hole(_, Hole::Definition(..)))
    }

    pub(crate) fn uses(&self) -> Option<&str> {
        if let Piece::Hole(_, Hole::Use(name)) = self { Some(name) } else { None }
    }
}

impl Pattern {
    /// There is none if FileCheck would reject it.
    pub(crate) fn of(text: &str, is_literal: bool, options: &Options) -> Option<Pattern> {
        let text = canonical(text, options);
        let piece = |piece: syntax::Piece| {
            let hole = match piece.kind {
                PieceKind::Text => return Some(Piece::Text(piece.text.to_owned())),
                PieceKind::Unclosed => return None,
                PieceKind::Regex { regex } => Hole::Regex(regex.to_owned()),
                PieceKind::StringDefinition { name, regex } => {
                    Hole::Definition(name.to_owned(), regex.to_owned())
                }
                PieceKind::StringUse { name } => Hole::Use(name.to_owned()),
                PieceKind::NumericDefinition { format, name, expression } => {
                    Hole::Number(Numeric::new(format, Some(name), expression)?)
                }
                PieceKind::NumericUse { format, expression } => {
                    Hole::Number(Numeric::new(format, None, expression)?)
                }
            };
            Some(Piece::Hole(piece.text.to_owned(), hole))
        };
        let pattern = syntax::Pattern { is_literal, ..syntax::Pattern::new(&text) };
        Some(Pattern { pieces: pattern.pieces().map(piece).collect::<Option<_>>()? })
    }
}

/// There are none if FileCheck would reject one of them.
pub(crate) fn checks(test: &str, options: &Options) -> Option<Vec<Check>> {
    let (mut line, mut counted) = (0, 0);
    let check = |syntax::Directive { prefix, kind, tag, pattern }: syntax::Directive| {
        let Range { start, end } = Range::<usize>::from(tag);
        line += test[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        Some(Check {
            kind,
            is_literal: pattern.is_literal,
            pattern: Pattern::of(pattern.text, pattern.is_literal, options)?,
            line,
            prefix: start..start + prefix.len(),
            body: end..test[end..].find(['\n', '\r']).map_or(test.len(), |length| end + length),
        })
    };
    syntax::directives(test, options).into_iter().map(check).collect()
}
