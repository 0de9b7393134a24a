//! A lossless parser for textual LLVM IR.

pub use rowan::{TextRange, TextSize};
