//! Metadata and debug info.

mod associated;
mod debug_info;
pub(crate) mod debug_intrinsics;
mod debug_records;
mod dropped_debug_info;
mod invalid_hints;
mod loop_hints;
pub(crate) mod metadata_syntax;
pub(crate) mod module_flags;
pub(crate) mod newer_debug_info;
mod newer_hints;
mod nodes;
mod old_debug_info;
mod ranges;
mod tbaa;

use super::Area;

pub(super) const PASSES: Area = &[
    metadata_syntax::pass,
    tbaa::pass,
    loop_hints::pass,
    invalid_hints::pass,
    newer_hints::pass,
    associated::pass,
    module_flags::pass,
    old_debug_info::pass,
    debug_info::pass,
    newer_debug_info::pass,
    debug_intrinsics::pass,
    dropped_debug_info::pass,
];
