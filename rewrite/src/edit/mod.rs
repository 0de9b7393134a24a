//! Editing for refactoring tools: one call, and the passes that tidy and check its result.

mod checks;
mod predecessors;

use llup_engine::{RegionKind, codes};
use llup_passes::ids;
use llup_text::{Outcome, Skipped};

use crate::{Context, Diagnostic, Edits, Options, Passes};

/// What [`edit`] made of a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Edited {
    /// The new text.
    pub text: String,
    /// What turns the input into [`text`](Edited::text).
    pub edits: Edits,
    /// The warnings and notes that the closure reported, with ranges in the input.
    pub diagnostics: Vec<Diagnostic>,
}

/// Why [`edit`] changed nothing. Ranges are in the input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The input does not parse, or is past a limit.
    #[error("{}", .0.message)]
    Syntax(Diagnostic),
    /// Two edits cannot both be made.
    #[error("two edits change the same text in different ways")]
    Conflict(Diagnostic),
    /// An edit makes no sense, or the result would not parse, use a name that it does not define,
    /// or define one twice.
    #[error("{}", .0.message)]
    Invalid(Diagnostic),
    /// The closure reported an error of its own.
    #[error("{}", .0.message)]
    Reported(Diagnostic),
    /// The closure returned `None`.
    #[error("the edit was abandoned")]
    Abandoned,
}

/// Edits a module or a fragment, old or modern, without upgrading it.
///
/// `change` is a [module hook](crate::Pass::on_module) that runs once. All that it asks of the
/// [`Context`] takes effect together, or nothing does. Numbers, `[#uses=N]` and `; preds` comments follow.
///
/// ```
/// let old = "define i32 @twice(i32) {\n  %2 = add i32 %0, %0 ; no shift\n  ret i32 %2\n}\n";
/// let edited = llup_rewrite::edit(old, |cx| {
///     let function = cx.module().global(&"twice".into())?;
///     let scope = cx.scope(function);
///     cx.rename(&scope.locals()[0], "x");
///     cx.rename(function, "double it");
///     Some(())
/// })?;
/// let new = "define i32 @\"double it\"(i32 %x) {\n  %1 = add i32 %x, %x ; no shift\n  ret i32 %1\n}\n";
/// assert_eq!(edited.text, new);
/// # Ok::<(), llup_rewrite::EditError>(())
/// ```
pub fn edit(
    text: &str,
    change: impl FnOnce(&mut Context<'_>) -> Option<()>,
) -> Result<Edited, EditError> {
    if let Some(too_large) = codes::too_large(text) {
        return Err(EditError::Syntax(too_large));
    }
    let mut passes = Passes::none();
    passes.enable(ids::ANNOTATIONS.name()).expect("the pass is built in");
    passes.add(predecessors::pass());
    passes.add(checks::pass());
    let options = Options { passes, ..Options::default() };
    let mut is_abandoned = false;
    let hook = Box::new(|cx: &mut Context<'_>| is_abandoned = change(cx).is_none());
    let Outcome { edits, diagnostics, .. } = llup_engine::run_with(
        text,
        RegionKind::Module,
        &options.settings(),
        &Skipped::default(),
        Some(hook),
    );

    let (faults, diagnostics): (Vec<_>, Vec<_>) =
        diagnostics.into_iter().partition(checks::is_fault);
    match diagnostics.iter().find(|found| found.is_error()).cloned().map(EditError::of) {
        Some(reported @ EditError::Reported(_)) => Err(reported),
        _ if is_abandoned => Err(EditError::Abandoned),
        Some(error) => Err(error),
        None => match checks::first_new(faults, text) {
            Some(fault) => Err(EditError::of(codes::INVALID_EDIT.at(fault.range, fault.message))),
            None => Ok(Edited { text: edits.apply(text), edits, diagnostics }),
        },
    }
}

impl EditError {
    /// The cause with its place in the input. An abandoned edit has none.
    pub fn diagnostic(&self) -> Option<&Diagnostic> {
        match self {
            EditError::Syntax(cause)
            | EditError::Conflict(cause)
            | EditError::Invalid(cause)
            | EditError::Reported(cause) => Some(cause),
            EditError::Abandoned => None,
        }
    }

    fn of(error: Diagnostic) -> EditError {
        match error.code {
            code if [&codes::SYNTAX_ERROR, &codes::LIMIT].contains(&code) => {
                EditError::Syntax(error)
            }
            code if *code == codes::CONFLICT => EditError::Conflict(error),
            code if [&codes::BAD_OUTPUT, &codes::INVALID_EDIT, &codes::GAVE_UP].contains(&code) => {
                EditError::Invalid(error)
            }
            _ => EditError::Reported(error),
        }
    }
}
