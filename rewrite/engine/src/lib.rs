//! The layer of `llup-rewrite` that runs passes: fixes, the walk, rendering, renumbering and all editing
//! operations. It knows no pass by name.

#![forbid(unsafe_code)]

pub mod codes;
mod context;
mod fix;
mod follow;
mod naming;
pub mod operations;
mod output_check;
mod pass;
mod plan;
mod regions;
mod render;
mod renumber;
mod run;
mod seams;
mod selection;
mod settings;
mod stage;
mod text;
mod walk;

pub use context::Context;
pub use fix::GaveUp;
pub use llup_text::PassId;
pub use operations::{AttributeSite, Definition};
pub use pass::{Pass, Stage};
pub use regions::{RegionKind, Regions};
use run::Surroundings;
pub use run::{OwnHook, read, run, run_on, run_with};
pub use selection::{Selection, UnknownPass};
pub use settings::{Annotations, Settings};
pub use text::{Margin, Spell, Text};
