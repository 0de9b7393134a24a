//! The layer of `llup-rewrite` that reads and upgrades lit tests: their RUN lines and FileCheck directives.
//! It starts no process.
//!
//! `filecheck` and `script` read a test as FileCheck and lit do. `tools` and `spellings` are tables of what
//! LLVM's tools take and print. `check_lines`, `run_lines` and `mir_syntax` are the passes.

#![forbid(unsafe_code)]

mod age;
mod check_lines;
pub mod filecheck;
pub mod following;
mod mir_syntax;
mod run_lines;
mod script;
mod spellings;
mod tools;
mod uses;

pub use check_lines::ID as CHECK_LINES;
pub use check_lines::upgrade_quotations;
use llup_engine::Pass;
pub use script::Script;
pub use uses::{Uses, Validity};

/// The passes of this crate, which work on all but the IR of a test.
pub fn passes() -> impl Iterator<Item = Pass> {
    [check_lines::pass(), run_lines::pass(), mir_syntax::pass()].into_iter()
}
