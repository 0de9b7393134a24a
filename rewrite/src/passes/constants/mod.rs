//! Constants and constant expressions.

use super::Area;

pub(super) const PASSES: Area = &[];
