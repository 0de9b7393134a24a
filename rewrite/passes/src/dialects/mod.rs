//! What GPU and quantum toolchains said with the names of types, with metadata or with address spaces.

mod amdgpu_allocas;
mod amdgpu_spaces;
mod nvvm_annotations;
pub(crate) mod opencl_handles;
pub(crate) mod qir_version;
mod spirv_types;

use super::Area;
use crate::prelude::*;

pub(super) use amdgpu_spaces::with_new_spaces;

pub(super) const PASSES: Area = &[
    opencl_handles::pass,
    qir_version::pass,
    nvvm_annotations::pass,
    amdgpu_spaces::pass,
    amdgpu_allocas::pass,
];

/// The first part of the triple.
pub(crate) fn architecture<'a>(module: &'a Module<'a>) -> Option<&'a str> {
    module.triple()?.unquoted().split('-').next()
}

fn is_amdgpu(module: &Module<'_>) -> bool {
    matches!(architecture(module), Some("amdgcn" | "r600"))
}

/// The text of `!"text"`, with its escapes undone.
fn string(operand: Node<'_>) -> Option<Name<'_>> {
    Some(Name::parse(ast::MetadataString::cast(operand)?.token(STRING)?.text()))
}

/// `memcpy.p0.p0.i64` of `@llvm.memcpy.p0.p0.i64`.
fn intrinsic_name(name: Token<'_>) -> Option<String> {
    let name = Name::parse(Some(name).filter(|it| it.kind() == GLOBAL_NAME)?.text());
    Some(name.as_str()?.strip_prefix("llvm.")?.to_owned())
}
