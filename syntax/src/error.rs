use std::fmt;

use rowan::TextRange;

use crate::{MAX_DEPTH, SyntaxKind};

/// A place where the text is not IR of any release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// The token at which the parser stumbled.
    pub range: TextRange,
    /// What is wrong there.
    pub problem: Problem,
}

/// The cause of a [`SyntaxError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// This token is missing.
    ExpectedToken(SyntaxKind),
    /// A construct is missing, such as "a type".
    Expected(&'static str),
    /// A string has no closing quote.
    UnclosedString,
    /// A `/*` has no `*/`.
    UnclosedComment,
    /// Types, constants or metadata nest deeper than [`MAX_DEPTH`].
    TooDeep,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.problem {
            Problem::ExpectedToken(kind) => match (kind.text(), kind) {
                (Some(text), _) => write!(f, "expected `{text}`"),
                (None, SyntaxKind::INTEGER) => f.write_str("expected an integer"),
                (None, _) => {
                    write!(f, "expected a {}", format!("{kind:?}").to_lowercase().replace('_', " "))
                }
            },
            Problem::Expected(construct) => write!(f, "expected {construct}"),
            Problem::UnclosedString => f.write_str("this string is never closed"),
            Problem::UnclosedComment => f.write_str("this comment is never closed"),
            Problem::TooDeep => write!(f, "nested more than {MAX_DEPTH} levels deep"),
        }
    }
}

impl std::error::Error for SyntaxError {}
