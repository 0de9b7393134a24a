//! The lowest layer of `llup-rewrite`: edits, diagnostics, lines and regions of any text. It knows no IR.

#![forbid(unsafe_code)]

mod diagnostic;
mod edits;
pub mod lines;
mod outcome;
mod region;
pub mod search;
mod skip;
mod tags;
pub mod threads;

pub use diagnostic::{Code, Diagnostic, Severity};
pub use edits::{Edit, Edits, PassId, SourceMap};
pub use outcome::{Changes, Outcome};
pub use region::{Region, backquoted, indentation, indented_block, line_at, range_in};
pub use skip::Skipped;
pub use tags::{Comment, CommentStyle, Comments, until_comment_ends};
pub use text_size::{TextRange, TextSize};
