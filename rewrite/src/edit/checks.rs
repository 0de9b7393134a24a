//! Finds names that an edit left undefined, or defined twice.

use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, Ranged};
use rustc_hash::FxHashSet;

use crate::engine::{self, RegionKind};
use crate::{Code, Context, Diagnostic, Options, Pass, Passes, Severity, Stage};

/// It is no error, as the input may have had the fault already. Callers never see it.
pub(super) static BROKEN_NAME: Code =
    Code { name: "broken-name", severity: Severity::Note, explanation: "", remedy: "" };

const REFERENCES: &[SyntaxKind] = &[LOCAL_REF, GLOBAL_REF, NAMED_TYPE, METADATA_REF];

pub(super) fn pass() -> Pass {
    Pass::new("check-names").in_stage(Stage::Annotate).on_module(|cx| {
        if cx.is_whole() {
            check_globals(cx);
            cx.on(REFERENCES, check_reference);
        }
        cx.on(&[FUNCTION, FRAGMENT], check_locals);
        Some(())
    })
}

/// The first of the result's faults that the input did not have.
pub(super) fn first_new(faults: Vec<Diagnostic>, input: &str) -> Option<Diagnostic> {
    if faults.is_empty() {
        return None;
    }
    let mut options = Options { passes: Passes::none(), ..Options::default() };
    options.passes.add(pass());
    let old = engine::run(input, RegionKind::Module, &options).diagnostics;
    // A fault may have been moved or renamed.
    let messages: FxHashSet<&str> = old.iter().map(|fault| fault.message.as_str()).collect();
    let places: FxHashSet<_> = old.iter().map(|fault| fault.range).collect();
    faults
        .into_iter()
        .find(|it| !messages.contains(it.message.as_str()) && !places.contains(&it.range))
}

fn check_globals(cx: &mut Context<'_>) {
    let module = cx.module();
    for item in module.items().filter(|item| item.sigil() == Some('@')) {
        if let Some(name) = item.name().filter(|name| module.global(name) != Some(item)) {
            cx.report(&BROKEN_NAME, item, format!("`@{name}` would be defined twice"));
        }
    }
}

fn check_locals<'a>(root: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let scope = cx.scope(root);
    let twice = scope.locals().iter().find(|local| scope.get(&local.name) != Some(local))?;
    let hint = if twice.name.as_str().is_none() { ": a new value needs a name" } else { "" };
    cx.report(&BROKEN_NAME, twice.node, format!("`%{}` would be defined twice{hint}", twice.name));
    Some(())
}

fn check_reference<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let reference = ast::Reference::cast(node)?;
    let is_defined = match (node.kind(), reference.name()) {
        (LOCAL_REF, name) => cx.scope(node).get(&name).is_some(),
        // Since LLVM 18 an intrinsic needs no declaration.
        (GLOBAL_REF, Name::Text(name)) if name.starts_with("llvm.") => true,
        _ => cx.module().definition(reference).is_some(),
    };
    if !is_defined {
        let message = format!("`{}` would be used but not defined", node.text());
        cx.report(&BROKEN_NAME, node.range(), message);
    }
    Some(())
}
