use super::prelude::*;
use crate::intrinsics::mangle::suffix;

documented! {
    /// Gives the NEON loads and stores their pointer suffix and their alignment.
    ///
    /// The alignment came in LLVM 2.8, and is 1 where none was promised. The suffix came in 3.8.
    ///
    /// ```llvm
    /// %v = call <8 x i8> @llvm.arm.neon.vld1.v8i8(i8* %from)
    /// call void @llvm.arm.neon.vst1.v8i8(i8* %to, <8 x i8> %v, i32 8)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %v = call <8 x i8> @llvm.arm.neon.vld1.v8i8.p0(ptr %from, i32 1)
    /// call void @llvm.arm.neon.vst1.p0.v8i8(ptr %to, <8 x i8> %v, i32 8)
    /// ```
    ID = "neon-memory"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade).since(Release::major(15))
}

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let (operation, vector) = old.name.strip_prefix("arm.neon.")?.split_once('.')?;
    // With two suffixes it has its alignment too.
    if vector.contains('.') {
        return None;
    }
    let (whole, has_lane) =
        operation.strip_suffix("lane").map_or((operation, false), |it| (it, true));
    let (direction, count) = whole.split_at_checked(3)?;
    let vectors = count.parse().ok().filter(|count: &usize| (1..=4).contains(count))?;
    let pointer = suffix(old.params().first()?)?;
    let named = |name: String| old.adapt().named(&name);
    let (new, vectors_passed) = match direction {
        "vld" => (named(format!("{}.{pointer}", old.name)), if has_lane { vectors } else { 0 }),
        "vst" => (named(format!("arm.neon.{operation}.{pointer}.{vector}")), vectors),
        _ => return None,
    };
    let lacks_alignment = old.params().len() == 1 + vectors_passed + usize::from(has_lane);
    if lacks_alignment { new.appending(I32, "1") } else { new }.done()
}
