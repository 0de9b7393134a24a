use super::prelude::*;

documented! {
    /// Gives RISC-V's vector intrinsics the names and operands that they gained from LLVM 14 to 17.
    ///
    /// The value for the lanes past the end is `poison`, the policy leaves inactive lanes undisturbed, and
    /// floating-point operations round by the current mode. Fixed-point operations can no longer ask for the
    /// current mode, and segments have become a type of their own: those are left for a person.
    ///
    /// ```llvm
    /// %sum = call <vscale x 1 x double> @llvm.riscv.vfadd.nxv1f64.f64(<vscale x 1 x double> %a, double %b, i64 %n)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %sum = call <vscale x 1 x double> @llvm.riscv.vfadd.nxv1f64.f64.i64(<vscale x 1 x double> poison, <vscale x 1 x double> %a, double %b, i64 7, i64 %n)
    /// ```
    ID = "riscv-vectors"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade).since(Release::major(15))
}

const RENAMED: Renames = &[
    ("riscv.vfredsum", "riscv.vfredusum"),
    ("riscv.vfwredsum", "riscv.vfwredusum"),
    ("riscv.vle1", "riscv.vlm"),
    ("riscv.vmandnot", "riscv.vmandn"),
    ("riscv.vmornot", "riscv.vmorn"),
    ("riscv.vpopc", "riscv.vcpop"),
    ("riscv.vse1", "riscv.vsm"),
];

/// The release that has all new operands but the rounding mode.
const BEFORE_ROUNDING: Release = Release::major(16);
const CURRENT_ROUNDING: &str = "7";
const UNDISTURBED: &str = "0";

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    old.name.strip_prefix("riscv.v")?;
    let name = rule::new_name(old.name, RENAMED, old.target).or_else(|| vector_merge(old));
    let name = name.as_deref().unwrap_or(old.name);
    let (unrounded, current) =
        (table::find(name, BEFORE_ROUNDING)?, table::find(name, old.target)?);
    let (count, mut new) = (unrounded.param_count(), old.adapt().named(name));
    let has_policy = unrounded.immediates().any(|index| index + 1 == count);
    // The number of lanes comes last but for the policy, and new numbers have its type.
    let (mut length, number) = (old.params().len().checked_sub(1)?, old.params().last()?);
    match count.checked_sub(old.params().len())? {
        0 => length = length.checked_sub(has_policy.into())?,
        1 if has_policy => new = new.appending(number.clone(), UNDISTURBED),
        1 => new = new.inserting(0, data(old.result())?.clone(), "poison"),
        _ => return None,
    }
    if current.param_count() > count && name.starts_with("riscv.vf") {
        new = new.inserting(length, number.clone(), CURRENT_ROUNDING);
    }
    new.done()
}

/// Since LLVM 20, `vfmerge` compiles only with a scalar, and `vmerge` takes two vectors of any type.
fn vector_merge(old: &Intrinsic<'_>) -> Option<String> {
    let suffixes =
        old.name.strip_prefix("riscv.vfmerge.").filter(|_| old.target >= Release::major(20))?;
    matches!(old.params(), [.., Type::Vector { .. }, _, _])
        .then(|| format!("riscv.vmerge.{suffixes}"))
}

/// The vector in a result. A load that may stop at a fault gives a count too.
fn data(result: &Type) -> Option<&Type> {
    match result {
        Type::Struct { fields, .. } => fields.first(),
        vector => Some(vector),
    }
}
