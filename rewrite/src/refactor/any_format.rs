//! Runs a change of names over the IR of any format, as a pass, and then over the directives around it.

use std::sync::{Arc, Mutex, PoisonError};

use llup_engine::operations::ItemRenaming;
use llup_lit::following::{self, Refactoring, Subject};
use llup_passes::ids;
use llup_text::{CommentStyle, Comments, Outcome};

use crate::edit::directives::{Asked, joined};
use crate::{
    Code, Context, Diagnostic, EditError, Edited, Format, Options, Pass, Passes, Refusal, Severity,
    Stage,
};

/// A piece of IR does not know where it lies in its file, but its diagnostics get there. So each
/// [`Finding`] goes with a note whose message is its index. Callers never see one.
static PLACE: Code = Code { name: "place", severity: Severity::Note, explanation: "", remedy: "" };

enum Finding {
    Subject(Subject),
    Renaming(ItemRenaming),
    Refusal(Refusal),
}

/// `known` is what directives have to follow even if no IR has it. `name` is the pass that edits go by.
pub(super) fn change_names(
    text: &str,
    format: Format,
    name: &'static str,
    known: Option<ItemRenaming>,
    change: impl Fn(&mut Context<'_>) -> Result<(), Refusal> + Send + Sync + 'static,
) -> Result<Edited, EditError> {
    let findings = Arc::new(Mutex::new(Vec::new()));
    let shared = Arc::clone(&findings);
    let mut passes = Passes::none();
    // Annotations have the numbers of locals and the names of types.
    if known.as_ref().is_none_or(|it| it.sigil == '%') {
        passes.enable(ids::ANNOTATIONS.name()).expect("the pass is built in");
    }
    passes.add(Pass::new(name).in_stage(Stage::Refactor).on_module(move |cx| {
        for (range, finding) in look(cx, &change) {
            let mut findings = shared.lock().unwrap_or_else(PoisonError::into_inner);
            cx.report(&PLACE, range, findings.len().to_string());
            findings.push(Some(finding));
        }
        Some(())
    }));
    let upgraded = crate::upgrade(text, &Options { format, passes, ..Options::default() });

    let (places, diagnostics): (Vec<_>, Vec<_>) =
        upgraded.diagnostics.into_iter().partition(|it| *it.code == PLACE);
    let mut findings = findings.lock().unwrap_or_else(PoisonError::into_inner);
    let (mut subjects, mut renamings) = (Vec::new(), Vec::from_iter(known));
    for Diagnostic { range, message, .. } in places {
        match message.parse().ok().and_then(|index: usize| findings.get_mut(index)?.take()) {
            Some(Finding::Subject(subject)) => subjects.push(Subject { range, ..subject }),
            Some(Finding::Renaming(renaming)) => renamings.push(renaming),
            Some(Finding::Refusal(it)) => {
                return Err(it.reason.at(range, it.diagnostic.message).into());
            }
            None => {}
        }
    }
    if let Some(error) = EditError::first_of(&diagnostics) {
        return Err(error);
    }
    let has_work = upgraded.edits.iter().any(|edit| edit.pass == name);
    let edits = if has_work { upgraded.edits } else { Default::default() };
    let style = format.comment_style().unwrap_or(CommentStyle::Ir);
    let skipped = Comments::scan(text, style).skipped;
    let refactoring =
        Refactoring { subjects: &subjects, renamings: &renamings, signatures: &[], result: None };
    let of_directives =
        if skipped.file { Outcome::default() } else { following::follow(text, style, refactoring) };
    if let Some(held) = of_directives.edits.iter().find(|edit| skipped.covers(edit.range)) {
        return Err(EditError::Reported(llup_engine::codes::split_fix(held.range, name.into())));
    }
    Ok(Edited::of(
        text,
        joined(Outcome { edits, diagnostics, ..Outcome::default() }, of_directives),
    ))
}

fn look(
    cx: &mut Context<'_>,
    change: &impl Fn(&mut Context<'_>) -> Result<(), Refusal>,
) -> Vec<(crate::TextRange, Finding)> {
    if let Err(refusal) = change(cx) {
        return vec![(refusal.diagnostic.range, Finding::Refusal(refusal))];
    }
    let Asked { subjects, consequences } = Asked::of(cx);
    let anywhere = subjects.first().map(|subject| subject.range).unwrap_or_default();
    let renamings = consequences.items.into_iter().map(|it| (anywhere, Finding::Renaming(it)));
    subjects.into_iter().map(|it| (it.range, Finding::Subject(it))).chain(renamings).collect()
}
