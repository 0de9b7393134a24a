//! Exception handling.

mod old;
mod personalities;

use super::Area;

pub(super) const PASSES: Area = &[old::pass, personalities::pass];
