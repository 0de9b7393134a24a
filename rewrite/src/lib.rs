//! Upgrades and refactors textual LLVM IR, keeping its comments and formatting.

mod diagnostic;
mod edits;
mod engine;
mod hosts;
mod options;
mod pass;
mod release;
mod upgrade;

pub use diagnostic::{Code, Diagnostic, Severity};
pub use edits::{Edit, Edits, SourceMap};
pub use engine::RegionKind;
pub use hosts::Format;
pub use llup_syntax::{self as syntax, TextRange, TextSize};
pub use options::{Annotations, Options};
pub use pass::{Pass, Passes, UnknownPass};
pub use release::{Release, UnknownRelease};
pub use upgrade::{Upgrade, codes, upgrade};
