//! One small file for each thing that can become of a file.

use llup_rewrite::{Code, Severity};

/// Needs an upgrade, and draws no diagnostic.
pub const OLD: &str = "define i32 @f(i32* %p) {\n  %v = load i32, i32* %p\n  ret i32 %v\n}\n";

/// What [`OLD`] becomes.
pub const NEW: &str = "define i32 @f(ptr %p) {\n  %v = load i32, ptr %p\n  ret i32 %v\n}\n";

/// Needs an upgrade, but has a syntax error on line 2.
pub const BROKEN: &str = "declare void @f(i32*)\n@g = global i32 )\n";

/// Needs an upgrade, and asks the program under test for a warning.
pub const WARNED: &str = "declare void @f(i32*) ; asks for a warning\n";

/// Needs an upgrade, and asks the program under test for a note.
pub const NOTED: &str = "declare void @f(i32*) ; asks for a note\n";

/// Makes the program under test panic.
pub const PANICKING: &str = "; This file asks for a panic.\n";

/// The code of the diagnostics that [`WARNED`] and [`NOTED`] ask for.
pub fn code_of(severity: Severity) -> &'static Code {
    llup_rewrite::codes().into_iter().find(|code| code.severity == severity).unwrap()
}
