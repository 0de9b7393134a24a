use super::prelude::*;

documented! {
    /// Drops the `.i32` of RISC-V's SHA-256 and SM3 intrinsics.
    ///
    /// Since LLVM 17 they take only `i32`. LLVM upgrades the `.i64` forms, and takes these for unknown functions.
    ///
    /// ```llvm
    /// %s = call i32 @llvm.riscv.sha256sig0.i32(i32 %w)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %s = call i32 @llvm.riscv.sha256sig0(i32 %w)
    /// ```
    pub(super) fn pass() -> Pass {
        rule::pass("riscv-intrinsics", upgrade).since(Release::major(17))
    }
}

const NO_LONGER_OVERLOADED: [&str; 8] =
    ["sha256sig0", "sha256sig1", "sha256sum0", "sha256sum1", "sm3p0", "sm3p1", "sm4ed", "sm4ks"];

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let name = old.name.strip_suffix(".i32")?;
    NO_LONGER_OVERLOADED.contains(&name.strip_prefix("riscv.")?).then_some(())?;
    old.adapt().named(name).taking(2, I32).done()
}
