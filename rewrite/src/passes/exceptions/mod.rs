//! Exception handling.

mod personalities;

use super::Area;

pub(super) const PASSES: Area = &[personalities::pass];
