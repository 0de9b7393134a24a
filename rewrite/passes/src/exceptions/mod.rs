//! Exception handling.

mod old;
mod pad_types;
mod personalities;

use super::Area;

pub(super) use pad_types::exception_holders;

pub(super) const PASSES: Area = &[old::pass, personalities::pass, pad_types::pass];
