use crate::{Code, Diagnostic, Edits, Options, Passes, engine, hosts};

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
    let engine::Outcome { edits, mut diagnostics, .. } = match engine::codes::too_large(text) {
        None => hosts::run(text, options),
        Some(error) => engine::Outcome { diagnostics: vec![error], ..Default::default() },
    };
    diagnostics.sort_by_key(|diagnostic| diagnostic.range.start());
    let edits = if diagnostics.iter().any(Diagnostic::is_error) { Edits::default() } else { edits };
    Upgrade { text: edits.apply(text), edits, diagnostics }
}

/// Every kind of diagnostic that the built-in passes and formats report, ordered by name.
pub fn codes() -> Vec<&'static Code> {
    let passes = Passes::all();
    let of_passes = passes.iter().flat_map(|pass| pass.codes());
    let mut codes: Vec<_> =
        engine::CODES.iter().chain(hosts::CODES).chain(of_passes).copied().collect();
    codes.sort_by_key(|code| code.name);
    codes.dedup_by_key(|code| code.name);
    codes
}
