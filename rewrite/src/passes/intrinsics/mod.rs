//! Intrinsics that were renamed, changed or removed. Most of these passes are a [`rule`].

#[allow(dead_code)]
mod mangle;
mod names;
#[allow(dead_code)]
mod rule;
pub(super) mod targets;

use super::Area;

/// The first pass to take an intrinsic has it, so the one that only mends names comes after the others.
pub(super) const PASSES: Area = &[names::pass];
