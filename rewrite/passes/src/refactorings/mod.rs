//! Changes that no release needs, made on request.

pub(crate) mod simplify;
pub(crate) mod unused_types;

use super::Area;

pub(super) const PASSES: Area = &[simplify::pass, unused_types::pass];
