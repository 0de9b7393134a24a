use std::fmt;
use std::panic::RefUnwindSafe;

use llup_text::CommentStyle;

use crate::Embedded;

/// A kind of file that keeps IR inside other text. For a programming language, fill in a
/// [`Language`](crate::Language) instead.
pub trait Host: Sync + RefUnwindSafe {
    /// The name by which users pick it. Hosts compare by their names.
    fn name(&self) -> &'static str;

    /// What is upgraded in such a file, in a few words.
    fn summary(&self) -> &'static str;

    /// How the names of such files end, without the first dot: `py`, `ll.in`.
    fn extensions(&self) -> &'static [&'static str];

    /// How such files begin their comments, if those may be RUN lines and FileCheck directives.
    fn comment_style(&self) -> Option<CommentStyle> {
        None
    }

    /// The parts of a text that are IR, or may be. Of two that overlap, the outer one comes first.
    fn embedded<'h>(&self, text: &'h str) -> Vec<Embedded<'h>>;
}

impl PartialEq for dyn Host {
    fn eq(&self, other: &dyn Host) -> bool {
        self.name() == other.name()
    }
}

impl Eq for dyn Host {}

impl fmt::Debug for dyn Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A built-in host that is no programming language.
pub(crate) struct Reader {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) extensions: &'static [&'static str],
    pub(crate) comment_style: Option<CommentStyle>,
    pub(crate) embedded: for<'h> fn(&'h str) -> Vec<Embedded<'h>>,
}

impl Host for Reader {
    fn name(&self) -> &'static str {
        self.name
    }

    fn summary(&self) -> &'static str {
        self.summary
    }

    fn extensions(&self) -> &'static [&'static str] {
        self.extensions
    }

    fn comment_style(&self) -> Option<CommentStyle> {
        self.comment_style
    }

    fn embedded<'h>(&self, text: &'h str) -> Vec<Embedded<'h>> {
        (self.embedded)(text)
    }
}
