//! Constants and constant expressions.

mod fold;
mod in_range;
mod no_op_constants;
mod removed;

use super::Area;
use super::prelude::*;

pub(super) use fold::literal_bits;
pub(super) use no_op_constants::{is_zero, without_no_ops};
pub(super) use removed::is_removed;

pub(super) const PASSES: Area = &[no_op_constants::pass, removed::pass, in_range::pass];

/// Whether an expression has its closing parenthesis. A pattern may be cut off before it.
fn is_closed(expression: Node<'_>) -> bool {
    expression.tokens().next_back().is_some_and(|last| last.kind() == R_PAREN)
}

/// What keeps a word apart from the next one, where it takes the place of an expression that ended in `)`.
fn blank_after(module: &Module<'_>, expression: Node<'_>) -> &'static str {
    let rest = &module.text()[expression.range().end().into()..];
    if rest.starts_with(|next: char| next.is_ascii_alphanumeric()) { " " } else { "" }
}
