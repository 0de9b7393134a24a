//! The constraints of inline assembly, and the operands that they are for.

use llup_syntax::TextSize;

use crate::prelude::*;

/// One item of a string such as `"=r,*m,0,~{memory}"`.
#[derive(Clone, Copy)]
pub(super) struct Constraint<'a> {
    pub(super) text: &'a str,
    pub(super) range: TextRange,
    /// There is none for a clobber, a label or an output that the call returns.
    pub(super) argument: Option<ast::TypedValue<'a>>,
}

/// The constraints of a call, if it is one to inline assembly.
pub(super) fn of(call: ast::Call<'_>) -> Option<Vec<Constraint<'_>>> {
    let string = ast::InlineAsm::cast(call.callee()?)?.constraints()?;
    // A hole in a pattern may stand for any number of them.
    if ["{{", "[["].iter().any(|hole| string.text().contains(hole)) {
        return None;
    }
    let (mut arguments, mut end) = (call.args(), string.range().start());
    let constraints = string.unquoted().split_terminator(',').map(|text| {
        let range = TextRange::at(end + TextSize::new(1), TextSize::of(text));
        end = range.end();
        let bare = Constraint { text, range, argument: None };
        let takes_argument = !bare.is_returned() && !text.starts_with(['~', '!']);
        Constraint { argument: takes_argument.then(|| arguments.next()).flatten(), ..bare }
    });
    Some(constraints.collect())
}

impl Constraint<'_> {
    /// Whether its operand is the memory behind its argument.
    pub(super) fn is_indirect(self) -> bool {
        self.text.trim_start_matches('=').starts_with('*')
    }

    /// Whether it is an output that the call returns.
    pub(super) fn is_returned(self) -> bool {
        self.text.starts_with('=') && !self.is_indirect()
    }
}
