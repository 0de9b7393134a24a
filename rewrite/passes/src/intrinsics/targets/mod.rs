//! The intrinsics of single targets. Those that the target release's own parser upgrades keep their form.

mod aarch64;
mod amdgpu;
mod amdgpu_buffers;
mod arm;
mod avx512;
mod hexagon;
pub(super) mod lanes;
mod mmx;
mod neon_memory;
mod nvptx;
mod palignr;
mod retyped;
mod riscv;
mod riscv_vectors;
mod x86;

use crate::Area;

/// `palignr` has 64-bit vectors too, so it comes before `mmx`.
pub(crate) const PASSES: Area = &[
    palignr::pass,
    mmx::pass,
    retyped::pass,
    x86::pass,
    avx512::pass,
    neon_memory::pass,
    arm::pass,
    aarch64::pass,
    hexagon::pass,
    nvptx::pass,
    riscv::pass,
    riscv_vectors::pass,
    amdgpu::pass,
    amdgpu_buffers::pass,
];

/// What nearly every rule here needs.
mod prelude {
    pub(super) use super::lanes::{self, I8, I32, I64};
    pub(super) use crate::intrinsics::mangle::overloaded;
    pub(super) use crate::intrinsics::rule::{self, Change, Expansion, Intrinsic, Renames, Value};
    pub(super) use crate::intrinsics::table;
    pub(super) use crate::prelude::*;

    /// A name's first part, without the suffixes after it.
    pub(super) fn stem(name: &str) -> &str {
        name.split('.').next().unwrap_or(name)
    }

    /// Makes each call one operation, such as `mul`, on its two arguments.
    pub(super) fn operation(opcode: &'static str) -> Option<Change> {
        Change::expand(move |site| {
            let [a, b] = site.args()?;
            Some(site.binary(opcode, &a, &b))
        })
    }

    /// Gives it a name whose one suffix is the type of its result.
    pub(super) fn renamed(old: &Intrinsic<'_>, stem: &str) -> Option<Change> {
        old.adapt().named(&overloaded(stem, [old.result()])?).done()
    }
}
