//! Globals, and what belongs to the module as a whole.

mod byte_order_mark;

use super::Area;

pub(super) const PASSES: Area = &[byte_order_mark::pass];
