//! Upgrades and refactors textual LLVM IR, keeping its comments and formatting.

#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod comments;
mod diagnostic;
mod edits;
mod engine;
mod hosts;
mod lines;
pub mod model;
mod options;
mod pass;
mod passes;
mod release;
mod selection;
mod text;
mod threads;
mod upgrade;

pub use diagnostic::{Code, Diagnostic, Severity};
pub use edits::{Edit, Edits, SourceMap};
pub use engine::{Context, RegionKind};
pub use hosts::Format;
pub use llup_syntax::{self as syntax, TextRange, TextSize};
pub use options::{Annotations, Options};
pub use pass::{Pass, Stage};
pub use release::{Release, UnknownRelease};
pub use selection::{Passes, UnknownPass};
pub use text::{Margin, Spell, Text};
pub use upgrade::{Upgrade, codes, upgrade};
