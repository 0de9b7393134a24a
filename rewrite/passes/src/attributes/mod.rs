//! Attributes and calling conventions.

mod attribute_positions;
mod attribute_values;
mod branch_protection;
mod calling_conventions;
pub(crate) mod captures_attribute;
mod clashing_attributes;
pub(crate) mod conventions;
mod empty_attribute_groups;
pub(crate) mod lists;
pub(crate) mod memory_attribute;
pub(crate) mod memory_effects;
mod presplit_coroutines;
mod renamed_attributes;
mod returns_twice;
mod strictfp_calls;
mod target_features;
mod type_attributes;
mod unfit_attributes;
mod unsafe_fp_atomics;
mod vector_variants;

use super::Area;

pub(super) const PASSES: Area = &[
    attribute_positions::pass,
    type_attributes::pass,
    unfit_attributes::pass,
    captures_attribute::pass,
    memory_attribute::pass,
    renamed_attributes::pass,
    returns_twice::pass,
    presplit_coroutines::pass,
    branch_protection::pass,
    attribute_values::pass,
    vector_variants::pass,
    target_features::pass,
    clashing_attributes::pass,
    empty_attribute_groups::pass,
    strictfp_calls::pass,
    unsafe_fp_atomics::pass,
    calling_conventions::pass,
];
