//! Attributes and calling conventions.

mod attribute_positions;
mod calling_conventions;
mod captures_attribute;
mod clashing_attributes;
pub(crate) mod conventions;
mod empty_attribute_groups;
pub(crate) mod lists;
mod memory_attribute;
mod renamed_attributes;
mod strictfp_calls;
mod target_features;
mod type_attributes;
mod unfit_attributes;
mod unsafe_fp_atomics;

use super::Area;

pub(super) const PASSES: Area = &[
    attribute_positions::pass,
    type_attributes::pass,
    unfit_attributes::pass,
    captures_attribute::pass,
    memory_attribute::pass,
    renamed_attributes::pass,
    target_features::pass,
    clashing_attributes::pass,
    empty_attribute_groups::pass,
    strictfp_calls::pass,
    unsafe_fp_atomics::pass,
    calling_conventions::pass,
];
