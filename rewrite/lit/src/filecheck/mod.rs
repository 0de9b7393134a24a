//! FileCheck's input, read as FileCheck reads it: its command line, the directives of a check file, and
//! their patterns. Nothing here matches a pattern or knows IR.

mod directive;
mod options;
mod pattern;

pub(crate) use directive::Tag;
pub use directive::{Directive, Kind, directives};
pub use options::{Argument, Options};
pub use pattern::{Pattern, Piece, PieceKind};
