use super::prelude::*;

documented! {
    /// Renames RISC-V's intrinsics for cryptography.
    ///
    /// Since LLVM 17, those for SHA-256, SM3 and SM4 take only `i32`. LLVM upgrades the `.i64` forms, and takes the
    /// `.i32` ones for unknown functions. `xperm.n` and `xperm.b` live on as `xperm4` and `xperm8`.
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
    ID = "riscv-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade).since(Release::major(17))
}

const NO_LONGER_OVERLOADED: [&str; 8] =
    ["sha256sig0", "sha256sig1", "sha256sum0", "sha256sum1", "sm3p0", "sm3p1", "sm4ed", "sm4ks"];

const RENAMED: Renames = &[("riscv.xperm.b", "riscv.xperm8"), ("riscv.xperm.n", "riscv.xperm4")];

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    if let Some(new) = old.renamed_by(RENAMED) {
        return new.done();
    }
    let name = old.name.strip_suffix(".i32")?;
    NO_LONGER_OVERLOADED.contains(&name.strip_prefix("riscv.")?).then_some(())?;
    old.adapt().named(name).taking(2, I32).done()
}
