//! Attributes and calling conventions.

mod type_attributes;

use super::Area;

pub(super) const PASSES: Area = &[type_attributes::pass];
