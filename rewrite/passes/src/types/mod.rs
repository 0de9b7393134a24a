//! Pointers and other types.

mod call_types;
mod explicit_types;
mod mmx_type;
pub(crate) mod opaque_pointers;
pub(crate) mod pointees;
pub(crate) mod recursive_types;
mod struct_identity;
pub(crate) mod type_names;
mod type_order;
mod unions;
mod unsized_geps;

use super::Area;

pub(super) const PASSES: Area = &[
    unsized_geps::pass,
    explicit_types::pass,
    call_types::pass,
    opaque_pointers::pass,
    mmx_type::pass,
    type_names::pass,
    recursive_types::pass,
    struct_identity::pass,
    type_order::pass,
    unions::pass,
];
