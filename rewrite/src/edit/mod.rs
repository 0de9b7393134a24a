//! Editing for refactoring tools: one call, and the passes that tidy and check its result.

mod checks;
pub(crate) mod directives;
mod phis;
mod predecessors;

use llup_engine::operations::Refusal;
use llup_engine::{RegionKind, codes};
use llup_passes::ids;
use llup_text::{Outcome, Skipped};

use self::directives::Asked;
use crate::{Context, Diagnostic, Edits, Options, Passes};

/// What [`edit`] made of a text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Edited {
    /// The new text.
    pub text: String,
    /// What turns the input into [`text`](Edited::text).
    pub edits: Edits,
    /// Warnings and notes, with ranges in the input.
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
    /// define one twice, or have a phi that does not fit its block.
    #[error("{}", .0.message)]
    Invalid(Diagnostic),
    /// The closure reported an error of its own.
    #[error("{}", .0.message)]
    Reported(Diagnostic),
    /// An operation was refused, or something was not found.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The closure of [`edit`] returned `None`.
    #[error("the closure of `edit` returned `None`; that of `try_edit` can say why and where")]
    Abandoned,
}

/// Edits a module or a fragment, old or modern, without upgrading it.
///
/// `change` is a [module hook](crate::Pass::on_module) that runs once. All that it asks of the
/// [`Context`] takes effect together, or nothing does. Numbers, phis, `[#uses=N]` and
/// `; preds` comments and FileCheck directives follow. With [`try_edit`], a `?` says what went wrong.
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
    run(text, |cx| change(cx).ok_or(EditError::Abandoned))
}

/// As [`edit`], for a closure that fails with a [`Refusal`]: that of an operation, of a search such as
/// [`Context::function`], or of [`expected`](crate::Expected::expected) on an accessor.
///
/// ```
/// use llup_rewrite::{EditError, NewParameter, Reason, try_edit};
///
/// let old = "declare void @log(ptr)\ndefine void @f() {\n  call void @log(ptr null)\n  ret void\n}";
/// let level = NewParameter { ty: "i32", name: "level", argument: "2" };
/// let edited = try_edit(old, |cx| cx.add_parameter(cx.function("log")?, 0, level))?;
/// assert!(edited.text.contains("call void @log(i32 2, ptr null)"));
///
/// let error = try_edit(old, |cx| cx.remove_parameter(cx.function("@lag")?, 0)).unwrap_err();
/// assert_eq!(error.to_string(), "there is no `@lag`");
/// assert!(matches!(error, EditError::Refused(refusal) if refusal.reason == Reason::NotFound));
/// # Ok::<(), EditError>(())
/// ```
pub fn try_edit(
    text: &str,
    change: impl FnOnce(&mut Context<'_>) -> Result<(), Refusal>,
) -> Result<Edited, EditError> {
    run(text, |cx| Ok(change(cx)?))
}

fn run(
    text: &str,
    change: impl FnOnce(&mut Context<'_>) -> Result<(), EditError>,
) -> Result<Edited, EditError> {
    if let Some(too_large) = codes::too_large(text) {
        return Err(EditError::Syntax(too_large));
    }
    let mut passes = Passes::none();
    passes.enable(ids::ANNOTATIONS.name()).expect("the pass is built in");
    passes.add(predecessors::pass());
    passes.add(checks::pass());
    let options = Options { passes, ..Options::default() };
    let mut asked = Ok(Asked::default());
    let hook = Box::new(|cx: &mut Context<'_>| {
        asked = change(cx).map(|()| {
            cx.release_erased_numbers();
            Asked::of(cx)
        });
    });
    let Outcome { edits, diagnostics, .. } = llup_engine::run_with(
        text,
        RegionKind::Module,
        &options.settings(),
        &Skipped::default(),
        Some(hook),
    );

    let (faults, diagnostics): (Vec<_>, Vec<_>) =
        diagnostics.into_iter().partition(checks::is_fault);
    match (EditError::first_of(&diagnostics), asked) {
        (Some(error @ EditError::Reported(_)), _) | (_, Err(error)) | (Some(error), _) => {
            Err(error)
        }
        (None, Ok(asked)) => match checks::first_new(faults, text) {
            Some(fault) => Err(EditError::from(codes::INVALID_EDIT.at(fault.range, fault.message))),
            None => Ok(asked.follow(text, Outcome { edits, diagnostics, ..Outcome::default() })),
        },
    }
}

impl Edited {
    pub(crate) fn of(input: &str, Outcome { edits, mut diagnostics, .. }: Outcome) -> Edited {
        diagnostics.sort_by_key(|found| found.range.start());
        Edited { text: edits.apply(input), edits, diagnostics }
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
            EditError::Refused(refusal) => Some(&refusal.diagnostic),
            EditError::Abandoned => None,
        }
    }

    pub(crate) fn first_of(diagnostics: &[Diagnostic]) -> Option<EditError> {
        diagnostics.iter().find(|found| found.is_error()).cloned().map(EditError::from)
    }
}

/// The kind of error that a diagnostic is, by its code.
impl From<Diagnostic> for EditError {
    fn from(error: Diagnostic) -> EditError {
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
