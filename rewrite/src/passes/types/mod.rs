//! Pointers and other types.

mod call_types;
mod explicit_types;
mod mmx_type;
mod opaque_pointers;

use super::Area;

pub(super) const PASSES: Area =
    &[explicit_types::pass, call_types::pass, opaque_pointers::pass, mmx_type::pass];
