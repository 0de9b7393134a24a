//! The layer of `llup-rewrite` that finds IR inside other text. It only cuts out regions, and knows no pass.

#![forbid(unsafe_code)]

pub mod cpp;
mod format;
pub mod listing;
pub mod markdown;
pub mod mir;
pub mod modules;
pub mod rst;

pub use format::Format;
