//! The layer of `llup-rewrite` that reads and upgrades lit tests: their RUN lines and FileCheck directives.
//! It starts no process.

#![forbid(unsafe_code)]

mod check_lines;
pub mod filecheck;
pub mod following;
mod run_lines;

pub use check_lines::ID as CHECK_LINES;
pub use check_lines::upgrade_quotations;
use llup_engine::Pass;
pub use run_lines::{Script, Uses, Validity};

/// The passes of this crate, which work on comments.
pub fn passes() -> impl Iterator<Item = Pass> {
    [check_lines::pass(), run_lines::pass()].into_iter()
}
