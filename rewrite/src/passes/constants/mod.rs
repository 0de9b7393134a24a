//! Constants and constant expressions.

mod no_op_constants;

use super::Area;
use super::prelude::*;

pub(super) use no_op_constants::without_no_ops;

pub(super) const PASSES: Area = &[no_op_constants::pass];

/// What keeps a word apart from the next one, where it takes the place of an expression that ended in `)`.
fn blank_after(module: &Module<'_>, expression: Node<'_>) -> &'static str {
    let rest = &module.text()[expression.range().end().into()..];
    if rest.starts_with(|next: char| next.is_ascii_alphanumeric()) { " " } else { "" }
}
