//! IR inside other text.

use crate::engine::{self, Outcome, RegionKind};
use crate::{Code, Options};

/// The kind of file that a text is, which says where its IR lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A `.ll` file, with its RUN lines and FileCheck directives if it is a test.
    #[default]
    Ir,
}

impl Format {
    /// The format of files that end in `.extension`, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Format> {
        extension.eq_ignore_ascii_case("ll").then_some(Format::Ir)
    }
}

pub(crate) static CODES: &[&Code] = &[];

pub(crate) fn run(text: &str, options: &Options) -> Outcome {
    engine::run(text, RegionKind::Module, options)
}
