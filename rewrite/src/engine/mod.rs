//! Runs the passes over one piece of IR.

use crate::{Code, Diagnostic, Edits, Options};

/// What a piece of IR is, which decides how much may be assumed of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RegionKind {
    /// A whole module, or instructions with no function around them. A syntax error refuses it.
    Module,
    /// A module that is invalid on purpose. What parses is upgraded, and its errors stay unreported.
    Invalid,
    /// Part of a module, as a document shows it. What parses is upgraded, and uses are out of sight.
    Excerpt,
    /// Lines picked from a module: an excerpt that also keeps its number of lines.
    Listing,
    /// FileCheck patterns, one to a line: IR with holes, cut off anywhere, among other text.
    Pattern,
}

/// What the passes made of a piece of IR. There are no edits when a diagnostic is an error.
#[derive(Debug, Default)]
pub(crate) struct Outcome {
    pub(crate) edits: Edits,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

pub(crate) static CODES: &[&Code] = &[];

pub(crate) fn run(_ir: &str, _kind: RegionKind, _options: &Options) -> Outcome {
    Outcome::default()
}
