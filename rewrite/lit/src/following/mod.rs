//! Makes FileCheck directives follow a refactoring.
//!
//! Directives describe what a tool prints, which is not known here. So a directive changes only where
//! its meaning is plain, and draws a warning where it may have gone stale.

mod checks;
mod lines;
mod lists;
mod locals;
mod names;
mod owners;
mod selection;
mod words;

use llup_engine::operations::{ItemRenaming, NewSignature};
use llup_syntax::Name;
use llup_text::{Code, CommentStyle, Edits, Outcome, PassId, Severity, TextRange};
use rustc_hash::FxHashMap;

use self::checks::Checks;
pub use self::selection::{follow_clone, without_items};

/// What the edits to directives go by.
const PASS: PassId = PassId::new("directives");

/// The warning for a directive that could not follow.
pub static STALE_DIRECTIVE: Code = Code {
    name: "stale-directive",
    severity: Severity::Warning,
    explanation: "A refactoring changed something that a FileCheck directive or a RUN line may be about, \
        and only the output of the test's command can tell what it should say now.",
    remedy: "Run the test, and mend the line if it fails.",
};

/// An item of the IR that directives may be about, with what becomes of it.
#[derive(Clone, Debug)]
pub struct Subject {
    /// In the whole file, before the refactoring.
    pub range: TextRange,
    pub sigil: char,
    pub name: Name<'static>,
    pub has_body: bool,
    /// The new names of its locals, by the old.
    pub locals: FxHashMap<Name<'static>, Name<'static>>,
    /// The numbers below this are those of parameters.
    pub unnamed_parameters: u32,
    /// The label that its entry block gets, which had none.
    pub entry_label: Option<Name<'static>>,
    /// Whether blocks of it were split or merged.
    pub is_reshaped: bool,
}

/// What a refactoring did to the IR of a file.
#[derive(Clone, Copy)]
pub struct Refactoring<'r> {
    /// In the order of the text.
    pub subjects: &'r [Subject],
    pub renamings: &'r [ItemRenaming],
    pub signatures: &'r [NewSignature],
    /// The edits of the IR and their result, if they may add, remove or change whole instructions.
    pub result: Option<(&'r Edits, &'r str)>,
}

/// The edits by which the directives, RUN lines and machine code of a text follow a refactoring of its IR.
pub fn follow(text: &str, style: CommentStyle, refactoring: Refactoring<'_>) -> Outcome {
    let mut checks = Checks::read(text, style, refactoring.subjects);
    let quoting = lines::Quoting::of(&checks, refactoring.result.map(|(edits, _)| edits));
    names::follow(&mut checks, refactoring.renamings);
    locals::follow(&mut checks, &quoting, refactoring.result.is_some());
    refactoring.signatures.iter().for_each(|signature| lists::follow(&mut checks, signature));
    if let Some((edits, new)) = refactoring.result {
        lines::follow(&mut checks, &quoting, edits, new);
    }
    checks.finish()
}

/// Whether a module has any directive.
pub fn has_directives(text: &str) -> bool {
    Checks::read(text, CommentStyle::Ir, &[]).list.iter().any(|check| check.is_directive())
}
