//! Intrinsics that were renamed, changed or removed. Most of these passes are a [`rule`].

mod atomics;
mod bit_ranges;
mod element_types;
mod invalid_calls;
mod invokes;
pub(crate) mod lifetimes;
mod mangle;
pub(crate) mod memory;
pub(crate) mod names;
mod newer;
mod operands;
mod removed;
mod renamed;
mod rule;
mod statepoints;
mod table;
pub(super) mod targets;
mod undeclared;
mod unknown;

use super::Area;

/// The first pass to take an intrinsic has it. The last five see what all others have left.
pub(super) const PASSES: Area = &[
    element_types::pass,
    memory::pass,
    lifetimes::pass,
    operands::pass,
    renamed::pass,
    removed::pass,
    newer::pass,
    atomics::pass,
    statepoints::pass,
    unknown::pass,
    invalid_calls::pass,
    names::pass,
    invokes::pass,
    undeclared::pass,
];
