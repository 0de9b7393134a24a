//! Instructions whose form changed or that are gone.

use super::Area;

pub(super) const PASSES: Area = &[];
