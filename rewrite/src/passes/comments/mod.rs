//! The comments that LLVM writes.

use super::Area;

pub(super) const PASSES: Area = &[];
