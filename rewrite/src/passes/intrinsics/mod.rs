//! Intrinsics that were renamed, changed or removed.

use super::Area;

pub(super) const PASSES: Area = &[];
