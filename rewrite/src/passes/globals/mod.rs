//! Globals, and what belongs to the module as a whole.

use super::Area;

pub(super) const PASSES: Area = &[];
