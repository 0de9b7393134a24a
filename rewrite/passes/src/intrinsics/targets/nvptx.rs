use super::prelude::*;

documented! {
    /// Renames the intrinsics that NVPTX had twice.
    ///
    /// Until LLVM 3.9 the special registers and the barriers also went by names under `llvm.ptx` and `llvm.cuda`,
    /// and `nvvm.reflect` had a suffix. LLVM takes all these for unknown functions.
    ///
    /// ```llvm
    /// %thread = call i32 @llvm.ptx.read.tid.x()
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
    /// ```
    ID = "nvptx-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade).since(Release::major(15))
}

const RENAMED: Renames = &[
    ("cuda.syncthreads", "nvvm.barrier0"),
    ("ptx.bar.sync", "nvvm.bar.sync"),
    ("ptx.bar.sync", BARRIER),
    ("ptx.read", "nvvm.read.ptx.sreg"),
];

/// What the barriers became in LLVM 21. It takes the number of one.
const BARRIER: &str = "nvvm.barrier.cta.sync.aligned.all";

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    match old.renamed_by(RENAMED) {
        Some(new) => new.done(),
        None if old.name == "cuda.syncthreads" => {
            old.adapt().named(BARRIER).appending(I32, "0").done()
        }
        None if old.is("nvvm.reflect") && table::find(old.name, old.target).is_none() => {
            old.adapt().named("nvvm.reflect").taking(0, Type::PTR).done()
        }
        None => None,
    }
}
