//! Attributes and calling conventions.

use super::Area;

pub(super) const PASSES: Area = &[];
