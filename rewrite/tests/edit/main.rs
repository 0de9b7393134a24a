//! The editing interface, as a refactoring tool uses it.

mod attributes;
mod blocks;
mod cloning;
mod directives;
mod errors;
mod extraction;
mod hosts;
mod names;
mod parameters;
mod queries;
mod statements;
mod uses;

use llup_rewrite::model::{Item, Local};
use llup_rewrite::syntax::{Name, ast};
use llup_rewrite::{Context, EditError, Edited, Reason, Refusal, edit, try_edit};

/// Checks an edit, also with CRLF line ends. Lines are written as in a diff.
#[track_caller]
fn check(diff: &str, change: impl Fn(&mut Context<'_>) -> Option<()>) {
    check_text(diff, |old| edit(old, &change));
}

/// As [`check`], for operations that may refuse.
#[track_caller]
fn check_operation(diff: &str, change: impl Fn(&mut Context<'_>) -> Result<(), Refusal>) {
    check_text(diff, |old| try_edit(old, &change));
}

/// Checks the reason for a refusal, and the text that it points at.
#[track_caller]
fn assert_refused(text: &str, result: Result<Edited, EditError>, reason: Reason, place: &str) {
    let Err(EditError::Refused(refusal)) = result else { panic!("{result:?}") };
    assert_eq!((refusal.reason, &text[refusal.diagnostic.range]), (reason, place));
}

/// As [`check`], for a whole refactoring. It must draw a warning on just the lines that begin with `?`.
#[track_caller]
fn check_text(diff: &str, refactor: impl Fn(&str) -> Result<Edited, EditError>) {
    for line_end in ["\n", "\r\n"] {
        let side = |other: char| -> String {
            let lines = diff.lines().skip(1).filter(|line| !line.starts_with(other));
            lines.flat_map(|line| [line.get(1..).unwrap_or(""), line_end]).collect()
        };
        let (old, new) = (side('+'), side('-'));
        let edited = refactor(&old).unwrap();
        assert!(edited.text == new, "expected\n{new}\nbut got\n{}", edited.text);
        assert_eq!(edited.edits.apply(&old), new);
        let line_of = |at: usize| old.lines().nth(old[..at].matches('\n').count()).unwrap();
        let warned = edited.diagnostics.iter().map(|it| line_of(it.range.start().into()));
        let marked = diff.lines().filter_map(|line| line.strip_prefix('?'));
        assert_eq!(warned.collect::<Vec<_>>(), marked.collect::<Vec<_>>());
    }
}

/// The item that is spelled so, as in `@g`, `%T` or `$c`.
fn item<'a>(cx: &Context<'a>, spelling: &str) -> Item<'a> {
    let (module, name) = (cx.module(), Name::parse(spelling));
    let found = match &spelling[..1] {
        "@" => module.global(&name),
        "%" => module.type_def(&name),
        "$" => module.comdat(&name),
        _ => module.items().find(|item| item.text().starts_with(spelling)),
    };
    found.unwrap()
}

/// A local of `@f`.
fn local<'a>(cx: &Context<'a>, spelling: &str) -> Local<'a> {
    cx.scope(item(cx, "@f").node()).get(&Name::parse(spelling)).unwrap().clone()
}

/// An instruction of `@f`.
fn instruction<'a>(cx: &Context<'a>, index: usize) -> ast::Instruction<'a> {
    item(cx, "@f").cast::<ast::Function<'a>>().unwrap().instructions().nth(index).unwrap()
}
