use super::rule::{self, Change, Intrinsic};
use crate::passes::prelude::*;

documented! {
    /// Gives an intrinsic's result a literal struct type.
    ///
    /// ```llvm
    /// %pair = type { i32, i1 }
    /// declare %pair @llvm.sadd.with.overflow.i32(i32, i32)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %pair = type { i32, i1 }
    /// declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
    /// ```
    pub(super) fn pass() -> Pass {
        rule::pass("intrinsic-names", rename).since(Release::major(15))
    }
}

fn rename(old: &Intrinsic<'_>) -> Option<Change> {
    old.adapt().done()
}
