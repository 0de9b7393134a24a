//! Constants and constant expressions.

pub(crate) mod float_literals;
mod fold;
mod in_range;
pub(crate) mod no_op_constants;
mod removed;

use super::Area;
use super::prelude::*;

pub(super) use fold::constant_bits;
pub(super) use no_op_constants::{is_zero, without_no_ops};
pub(super) use removed::is_removed;

pub(super) const PASSES: Area =
    &[no_op_constants::pass, removed::pass, in_range::pass, float_literals::pass];

/// Whether an expression has its closing parenthesis. A pattern may be cut off before it.
fn is_closed(expression: Node<'_>) -> bool {
    expression.tokens().next_back().is_some_and(|last| last.kind() == R_PAREN)
}

/// The tokens of a constant. Two that have the same are the same, whatever their blanks.
fn spelling(constant: Node<'_>) -> Vec<&str> {
    let tokens = constant.descendant_elements().filter_map(|element| element.into_token());
    tokens.filter(|token| !token.kind().is_trivia()).map(Token::text).collect()
}
