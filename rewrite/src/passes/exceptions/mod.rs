//! Exception handling.

use super::Area;

pub(super) const PASSES: Area = &[];
