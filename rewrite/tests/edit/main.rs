//! The editing interface, as a refactoring tool uses it.

mod attributes;
mod errors;
mod hosts;
mod names;
mod statements;
mod uses;

use llup_rewrite::model::{Item, Local};
use llup_rewrite::syntax::{Name, ast};
use llup_rewrite::{Context, edit};

/// Checks an edit, also with CRLF line ends. Lines are written as in a diff.
#[track_caller]
fn check(diff: &str, change: impl Fn(&mut Context<'_>) -> Option<()>) {
    for line_end in ["\n", "\r\n"] {
        let side = |other: char| -> String {
            let lines = diff.lines().skip(1).filter(|line| !line.starts_with(other));
            lines.flat_map(|line| [line.get(1..).unwrap_or(""), line_end]).collect()
        };
        let (old, new) = (side('+'), side('-'));
        let edited = edit(&old, &change).unwrap();
        assert!(edited.text == new, "expected\n{new}\nbut got\n{}", edited.text);
        assert_eq!(edited.edits.apply(&old), new);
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
