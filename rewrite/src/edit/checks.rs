//! Finds names that an edit left undefined, defined twice, or gave another meaning.

use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, Ranged};
use llup_text::{Code, Diagnostic, Severity};
use rustc_hash::FxHashSet;

use crate::{Context, Options, Pass, Passes, RegionKind, Stage};

/// It is no error, as the input may have had the fault already. Callers never see it.
pub(super) static BROKEN_NAME: Code =
    Code { name: "broken-name", severity: Severity::Note, explanation: "", remedy: "" };

/// A value that takes a number without writing it, and so moves the later ones if it is new.
static UNWRITTEN_NUMBER: Code = Code { name: "unwritten-number", ..BROKEN_NAME };

const NEEDS_NAME: &str = "a new value needs a name";

const REFERENCES: &[SyntaxKind] = &[LOCAL_REF, GLOBAL_REF, NAMED_TYPE, METADATA_REF];

pub(super) fn pass() -> Pass {
    Pass::new("check-names").in_stage(Stage::Annotate).on_module(|cx| {
        if cx.is_whole() {
            check_items(cx);
            cx.on(REFERENCES, check_reference);
            cx.on(&[ATTRIBUTE], check_group);
            cx.on(&[PROPERTY], check_comdat);
            check_block_addresses(cx);
            cx.on(&[FUNCTION], super::phis::follow);
        }
        cx.on(&[FUNCTION, FRAGMENT], check_locals);
        Some(())
    })
}

pub(super) fn is_fault(found: &Diagnostic) -> bool {
    [&BROKEN_NAME, &UNWRITTEN_NUMBER].contains(&found.code)
}

/// The first of the result's faults that the input did not have. Their ranges are in the input.
pub(super) fn first_new(mut faults: Vec<Diagnostic>, input: &str) -> Option<Diagnostic> {
    // Only inserted text comes from an empty range.
    faults.retain(|fault| *fault.code == BROKEN_NAME || fault.range.is_empty());
    if faults.is_empty() {
        return None;
    }
    let mut options = Options { passes: Passes::none(), ..Options::default() };
    options.passes.add(pass());
    let old = llup_engine::run(input, RegionKind::Module, &options.settings()).diagnostics;
    // A fault may have been moved or renamed.
    let messages: FxHashSet<&str> = old.iter().map(|fault| fault.message.as_str()).collect();
    let places: FxHashSet<_> = old.iter().map(|fault| fault.range).collect();
    faults
        .into_iter()
        .find(|it| !messages.contains(it.message.as_str()) && !places.contains(&it.range))
}

/// LLVM merges attribute groups and named metadata that are defined twice.
fn check_items(cx: &mut Context<'_>) {
    let mut defined = FxHashSet::default();
    for item in cx.module().items() {
        if let (Some(sigil), Some(name)) = (item.sigil(), item.name())
            && !matches!(item.kind(), ATTRIBUTE_GROUP | NAMED_METADATA)
            && !defined.insert((sigil, name.clone()))
        {
            cx.report(&BROKEN_NAME, item, format!("`{sigil}{name}` would be defined twice"));
        }
    }
}

fn check_locals<'a>(root: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let scope = cx.scope(root);
    if let Some(twice) = scope.locals().iter().find(|local| scope.get(&local.name) != Some(local)) {
        let hint = twice.name.as_str().map_or(format!(": {NEEDS_NAME}"), |_| String::new());
        let message = format!("`%{}` would be defined twice{hint}", twice.name);
        cx.report(&BROKEN_NAME, twice.node, message);
    }
    let numbers = scope.locals().iter().filter_map(|it| {
        if let Name::Number(number) = it.name { Some((it, number)) } else { None }
    });
    if let Some(((late, number), due)) =
        numbers.zip(0..).find(|((_, number), due)| number > due).filter(|_| root.kind() == FUNCTION)
    {
        cx.report(&BROKEN_NAME, late.node, format!("`%{number}` would come where `%{due}` is due"));
    }
    // In the input itself nothing is new, and in a function that is new as a whole nothing moves.
    let origin = |offset| cx.in_input(offset).map(|(_, old)| old);
    (origin(root.range().start())? != origin(root.range().end())?).then_some(())?;
    let numbered = scope.locals().iter().filter(|local| local.name.as_str().is_none());
    for local in numbered.rev().skip(1).filter(|it| it.token.is_none()) {
        if local.node.kind().is_instruction() {
            let message = format!("this would take the number of `%{}`: {NEEDS_NAME}", local.name);
            cx.report(&UNWRITTEN_NUMBER, local.node, message);
        }
    }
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
    (!is_defined).then(|| report_undefined(node, cx))
}

fn check_group<'a>(attribute: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let number = attribute.token(GROUP_ID)?.text()[1..].parse().ok()?;
    cx.module().attribute_group(number).is_none().then(|| report_undefined(attribute, cx))
}

fn check_comdat<'a>(property: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    property.token(COMDAT_KW)?;
    let (module, written) = (cx.module(), property.token(COMDAT_NAME));
    let own_name = || module.item_at(property.range().start())?.name();
    let name = written.map(|name| Name::parse(name.text())).or_else(own_name)?;
    module.comdat(&name).is_none().then(|| report_undefined(property, cx))
}

fn check_block_addresses(cx: &mut Context<'_>) {
    let module = cx.module();
    if !module.has_block_addresses() {
        return;
    }
    let uses = module.uses_of_blocks();
    for function in module.items_of(FUNCTION) {
        for block in uses.of_blocks(function) {
            if cx.scope(function).get(&Name::parse(&module.text()[block])).is_none() {
                report_undefined(block, cx);
            }
        }
    }
}

fn report_undefined(used: impl Ranged, cx: &mut Context<'_>) {
    let written = &cx.module().text()[used.range()];
    cx.report(&BROKEN_NAME, used, format!("`{written}` would be used but not defined"));
}
