use llup_engine::{RegionKind, Settings, codes};
use llup_ir::Shortcuts;
use llup_text::{Outcome, Skipped};

use crate::formats::{self, Input};
use crate::{Code, Diagnostic, Edits, Format, Options, Passes, Severity, embedded, mir, modules};

/// What [`upgrade`] made of a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Upgrade {
    /// The new text: the input itself when nothing had to change, or when it was refused.
    pub text: String,
    /// What turns the input into [`text`](Upgrade::text).
    pub edits: Edits,
    /// Errors, warnings and notes, in the order of the input, with ranges in the input.
    pub diagnostics: Vec<Diagnostic>,
}

impl Upgrade {
    /// Whether an error kept the text from being upgraded.
    pub fn is_refused(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

/// Upgrades a text. Large modules are shared out over rayon's current thread pool.
///
/// ```
/// use llup_rewrite::{Options, upgrade};
///
/// let upgraded = upgrade("%v = load i32* %p", &Options::default());
/// assert_eq!(upgraded.text, "%v = load i32, ptr %p");
///
/// let refused = upgrade("%v = load i32*", &Options::default());
/// assert!(refused.is_refused() && refused.edits.is_empty());
/// assert_eq!(refused.diagnostics[0].message, "expected a value");
/// ```
pub fn upgrade(text: &str, options: &Options) -> Upgrade {
    upgrade_part(text, &Skipped::default(), options)
}

/// Upgrades all but some lines.
pub(crate) fn upgrade_part(text: &str, skipped: &Skipped, options: &Options) -> Upgrade {
    upgrade_with(text, skipped, options.format, &options.settings())
}

/// As [`upgrade`], with every quick test that spares work turned off. The result is the same, which
/// is what the tests use this for.
#[doc(hidden)]
pub fn upgrade_without_shortcuts(text: &str, options: &Options) -> Upgrade {
    upgrade_with(
        text,
        &Skipped::default(),
        options.format,
        &Settings { shortcuts: Shortcuts::Off, ..options.settings() },
    )
}

fn upgrade_with(text: &str, skipped: &Skipped, format: Format, settings: &Settings) -> Upgrade {
    let input = Input { text, kind: RegionKind::Module, skipped };
    let Outcome { edits, mut diagnostics, .. } = match codes::too_large(text) {
        None => formats::upgrade(input, format, settings),
        Some(error) => Outcome::reporting(error),
    };
    diagnostics.sort_by_key(|diagnostic| diagnostic.range.start());
    let edits = if diagnostics.iter().any(Diagnostic::is_error) { Edits::default() } else { edits };
    Upgrade { text: edits.apply(text), edits, diagnostics }
}

/// Every kind of diagnostic that the built-in passes and formats report, ordered by name.
pub fn codes() -> Vec<&'static Code> {
    let mut codes: Vec<_> = Passes::none()
        .built_in_codes()
        .chain([&mir::LOST_VALUE, &modules::SEVERAL_MODULES])
        .chain([&embedded::OLD_IR_LEFT, &embedded::TEMPLATE_ARGUMENTS])
        .collect();
    codes.sort_by_key(|code| code.name);
    codes.dedup_by_key(|code| code.name);
    codes
}

/// Whether a code is an error that [`Options::allows_unsafe`] makes a warning.
pub fn is_overridable(code: &Code) -> bool {
    code.severity == Severity::Error && codes::is_overridable(code)
}
