use llup_ir::{Release, Shortcuts};
use llup_text::{Code, PassId, Severity};

use crate::{Pass, Selection, codes};

/// The options of an upgrade, as its passes see them.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The release that must accept the result.
    pub target: Release,
    /// The release that wrote the input, if the user has named it.
    pub from: Option<Release>,
    /// What becomes of `[#uses=N]` comments.
    pub annotations: Annotations,
    /// The selected passes.
    pub passes: Selection,
    /// Whether the errors that [may be overridden](codes::is_overridable) are warnings.
    pub allows_unsafe: bool,
    /// Whether quick tests may spare work.
    pub shortcuts: Shortcuts,
}

/// What becomes of `; [#uses=N]` comments.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Annotations {
    /// Give those that exist their true type and count, in the style that they have.
    #[default]
    Refresh,
    /// Refresh those that exist, and annotate every other value too.
    Add,
    /// Remove them.
    Strip,
    /// Leave them as they are, true or not.
    Keep,
}

impl Settings {
    /// Whether a pass is selected, and the target takes its result. Its [way back](Pass::and_back) does not count.
    pub fn runs(&self, pass: PassId) -> bool {
        self.passes.get(pass.name()).is_some_and(|pass| pass.suits(self.target))
    }

    /// Whether a pass is selected, and runs by its [way back](Pass::and_back).
    pub fn goes_back(&self, pass: PassId) -> bool {
        !self.runs(pass)
            && self.passes.get(pass.name()).and_then(|it| it.toward(self.target)).is_some()
    }

    /// The selected passes, each in the direction that leads to the target.
    pub(crate) fn for_target(&self) -> impl Iterator<Item = &Pass> {
        self.passes.iter().filter_map(|pass| pass.toward(self.target))
    }

    /// A code with the severity that it has in this upgrade.
    pub fn graded(&self, code: &'static Code) -> &'static Code {
        let is_overridden =
            self.allows_unsafe && code.severity == Severity::Error && codes::is_overridable(code);
        if is_overridden { code.as_warning() } else { code }
    }
}
