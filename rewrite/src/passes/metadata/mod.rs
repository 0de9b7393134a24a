//! Metadata and debug info.

mod metadata_syntax;

use super::Area;

pub(super) const PASSES: Area = &[metadata_syntax::pass];
