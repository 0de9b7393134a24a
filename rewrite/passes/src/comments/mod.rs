//! The comments that LLVM writes.

mod alignment;
pub(crate) mod annotations;

use super::Area;

pub(super) const PASSES: Area = &[annotations::pass];
