//! The passes that users pick together.

use llup_engine::PassId;

use crate::*;

/// The passes of some folders, under one name.
pub struct Group {
    pub name: &'static str,
    pub summary: &'static str,
    areas: &'static [Area],
}

pub const INTRINSICS: Group = Group {
    name: "intrinsics",
    summary: "The names, operands and replacements of intrinsics.",
    areas: &[intrinsics::targets::PASSES, intrinsics::PASSES],
};

pub const GROUPS: &[Group] = &[
    Group {
        name: "attributes",
        summary: "Attributes and calling conventions.",
        areas: &[attributes::PASSES],
    },
    Group { name: "constants", summary: "Constant expressions.", areas: &[constants::PASSES] },
    Group {
        name: "exceptions",
        summary: "Landing pads and personalities.",
        areas: &[exceptions::PASSES],
    },
    Group {
        name: "globals",
        summary: "The module's header, linkage, aliases and comdats.",
        areas: &[globals::PASSES],
    },
    Group {
        name: "instructions",
        summary: "Instructions that have gone or changed their form.",
        areas: &[instructions::PASSES],
    },
    INTRINSICS,
    Group { name: "metadata", summary: "Metadata and debug info.", areas: &[metadata::PASSES] },
];

/// What a step to opaque pointers takes besides the passes that read pointees: all that spelled a
/// pointee, and all whose meaning hung on one.
pub const FOR_OPAQUE_POINTERS: &[PassId] = &[
    ids::OPAQUE_POINTERS,
    ids::ANNOTATIONS,
    constants::no_op_constants::ID,
    dialects::opencl_handles::ID,
    dialects::qir_version::ID,
    instructions::address_space_casts::ID,
    intrinsics::names::ID,
    types::recursive_types::ID,
    types::type_names::ID,
];

impl Group {
    pub fn passes(&self) -> impl Iterator<Item = PassId> {
        self.areas.iter().copied().flatten().map(|make| make().id())
    }
}
