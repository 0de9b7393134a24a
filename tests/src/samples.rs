//! One small file for each thing that can become of a file.

/// Needs an upgrade, and draws no diagnostic.
pub const OLD: &str = "define i32 @f(i32* %p) {\n  %v = load i32, i32* %p\n  ret i32 %v\n}\n";

/// What [`OLD`] becomes.
pub const NEW: &str = "define i32 @f(ptr %p) {\n  %v = load i32, ptr %p\n  ret i32 %v\n}\n";

/// Needs an upgrade, but has a syntax error on line 2.
pub const BROKEN: &str = "declare void @f(i32*)\n@g = global i32 )\n";

/// Needs an upgrade, and draws the warning [`WARNING`] on line 3.
pub const WARNED: &str = "\
declare void @llvm.never.existed(i32*)
define void @f(i32* %p) {
  call void @llvm.never.existed(i32* %p)
  ret void
}
";

/// The code that [`WARNED`] draws.
pub const WARNING: &str = "lost-intrinsic";

/// Needs an upgrade, and draws the note [`NOTE`].
pub const NOTED: &str = "define void @f(x86_mmx %v) {\n  ret void\n}\n";

/// The code that [`NOTED`] draws.
pub const NOTE: &str = "mmx-abi";

/// Makes the program under test panic.
pub const PANICKING: &str = "; This file asks for a panic.\n";
