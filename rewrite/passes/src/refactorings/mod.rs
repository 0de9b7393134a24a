//! Changes that no release needs, made on request.

pub(crate) mod simplify;

use super::Area;

pub(super) const PASSES: Area = &[simplify::pass];
