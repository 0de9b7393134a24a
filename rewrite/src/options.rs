use llup_engine::{Selection, Settings};
use llup_ir::Shortcuts;

use crate::{Annotations, Format, Passes, Release};

/// What [`upgrade`](crate::upgrade) does.
///
/// ```
/// use llup_rewrite::{Options, Release, upgrade};
///
/// let options = Options { target: Release::major(15), ..Options::default() };
/// let upgraded = upgrade("declare void @f(i8* nocapture)", &options);
/// assert_eq!(upgraded.text, "declare void @f(ptr nocapture)");
/// ```
#[derive(Clone, Debug)]
pub struct Options {
    /// The release that must accept the result: one of [`Release::TARGETS`].
    pub target: Release,
    /// The release that wrote the input. It only settles what the text itself cannot.
    pub from: Option<Release>,
    /// The kind of file that the text is.
    pub format: Format,
    /// What becomes of `[#uses=N]` comments.
    pub annotations: Annotations,
    /// The passes to run.
    pub passes: Passes,
    /// Whether to write a result that the target would reject, that would behave otherwise, or that rests
    /// on a guess. [Such errors](crate::is_overridable) are then warnings.
    pub allows_unsafe: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            target: Release::LATEST,
            from: None,
            format: Format::default(),
            annotations: Annotations::default(),
            passes: Passes::default(),
            allows_unsafe: false,
        }
    }
}

impl Options {
    pub(crate) fn settings(&self) -> Settings {
        let Options { target, from, annotations, allows_unsafe, .. } = *self;
        let passes = Selection::clone(&self.passes);
        Settings { target, from, annotations, passes, allows_unsafe, shortcuts: Shortcuts::Taken }
    }
}
