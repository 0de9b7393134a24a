//! The layer of `llup-rewrite` that finds IR inside other text. It only cuts out regions, and knows no pass.

#![forbid(unsafe_code)]

mod embedded;
mod format;
mod golden;
mod holes;
mod host;
mod language;
mod languages;
mod listing;
mod literals;
mod m4;
mod markdown;
pub mod mir;
pub mod modules;
mod notebook;
mod old_pointers;
mod recognize;
mod recovery;
mod rst;
mod template;

pub use embedded::{Content, Embedded, Obstacle};
pub use format::Format;
pub use holes::Holes;
pub use host::Host;
pub use language::{Delimiters, Escapes, Interpolation, Language, Quote};
pub use m4::is_m4;
pub use old_pointers::{Certainty, OldPointer, mentions_old_ir};
