//! The constraints of inline assembly, and the operands that they are for.

use std::borrow::Cow;

use llup_syntax::{TextSize, holes};

use crate::prelude::*;
use crate::tokens;

/// One item of a string such as `"=r,*m,0,~{memory}"`.
pub(super) struct Constraint<'a> {
    /// With its escapes decoded.
    pub(super) text: Cow<'a, str>,
    pub(super) range: TextRange,
    /// There is none for a clobber, a label or an output that the call returns.
    pub(super) argument: Option<ast::TypedValue<'a>>,
}

/// The constraints of a call, if it is one to inline assembly.
pub(super) fn of(call: ast::Call<'_>) -> Option<Vec<Constraint<'_>>> {
    let string = ast::InlineAsm::cast(call.callee()?)?.constraints()?;
    // A hole in a pattern may stand for any number of them.
    if holes(string.text()).next().is_some() {
        return None;
    }
    let (mut arguments, mut rest) = (call.args(), string.unquoted());
    let mut constraints = Vec::new();
    while !rest.is_empty() {
        let (written, after) = split_first(rest);
        let start = string.range().end() - TextSize::of(rest) - TextSize::of('"');
        let range = TextRange::at(start, TextSize::of(written));
        let bare = Constraint { text: tokens::unescaped(written), range, argument: None };
        let takes_argument = !bare.is_returned() && !bare.text.starts_with(['~', '!']);
        let argument = takes_argument.then(|| arguments.next()).flatten();
        constraints.push(Constraint { argument, ..bare });
        rest = after;
    }
    Some(constraints)
}

/// The text before the first comma, which may be written as an escape, and that after it.
fn split_first(written: &str) -> (&str, &str) {
    let (first, _) = written.split_once(',').unwrap_or((written, ""));
    let escaped = ["\\2C", "\\2c"].iter().filter_map(|comma| first.find(comma)).min();
    match escaped {
        Some(at) => (&written[..at], &written[at + "\\2C".len()..]),
        None => (first, written.get(first.len() + 1..).unwrap_or_default()),
    }
}

impl Constraint<'_> {
    /// Whether its operand is the memory behind its argument.
    pub(super) fn is_indirect(&self) -> bool {
        self.text.trim_start_matches('=').starts_with('*')
    }

    /// Whether it is an output that the call returns.
    pub(super) fn is_returned(&self) -> bool {
        self.text.starts_with('=') && !self.is_indirect()
    }
}
