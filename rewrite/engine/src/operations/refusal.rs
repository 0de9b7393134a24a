//! Why an operation was not made.

use llup_syntax::Ranged;
use llup_text::{Code, Diagnostic, Severity};

/// The code of every [`Refusal`].
pub static CANNOT_REFACTOR: Code = Code {
    name: "cannot-refactor",
    severity: Severity::Error,
    explanation: "A refactoring would give invalid IR or change what the program does, or what it is \
        about is not there. The text stays as it is.",
    remedy: "Change what the message points at, and try again.",
};

/// An operation that would give invalid IR or change the program. It has asked for no edit, so the
/// caller may go on with others.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", diagnostic.message)]
#[non_exhaustive]
pub struct Refusal {
    /// The kind of obstacle.
    pub reason: Reason,
    /// The obstacle in words, and its place.
    pub diagnostic: Diagnostic,
}

/// The kinds of [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// What was asked for is not there.
    NotFound,
    /// Something else has the new name.
    NameTaken,
    /// What would go is used.
    StillUsed,
    /// The address of the function or block is taken, so not all of its users are in sight.
    AddressTaken,
    /// A rule of LLVM forbids the result.
    Forbidden,
    /// A name, a type, a value or a position makes no sense.
    BadArgument,
}

impl Reason {
    /// A refusal for this reason.
    pub fn at(self, place: impl Ranged, message: impl Into<String>) -> Refusal {
        Refusal { reason: self, diagnostic: CANNOT_REFACTOR.at(place.range(), message) }
    }

    /// Its stable kebab-case name.
    pub fn name(self) -> &'static str {
        match self {
            Reason::NotFound => "not-found",
            Reason::NameTaken => "name-taken",
            Reason::StillUsed => "still-used",
            Reason::AddressTaken => "address-taken",
            Reason::Forbidden => "forbidden",
            Reason::BadArgument => "bad-argument",
        }
    }
}

/// Lets `?` on an accessor say what was missing, and where.
pub trait Expected<T> {
    /// The value, or the refusal "expected `what`" at a place.
    fn expected(self, what: &str, place: impl Ranged) -> Result<T, Refusal>;
}

impl<T> Expected<T> for Option<T> {
    fn expected(self, what: &str, place: impl Ranged) -> Result<T, Refusal> {
        self.ok_or_else(|| Reason::NotFound.at(place, format!("expected {what}")))
    }
}
