//! Metadata and debug info.

use super::Area;

pub(super) const PASSES: Area = &[];
