//! Upgrades machine IR: the module in its first YAML document, and the constants that its bodies quote.

use llup_engine::Settings;
use llup_hosts::mir::{module, quotations};
use llup_lit::{Validity, upgrade_quotations};
use llup_passes::ids;
use llup_syntax::SyntaxKind::LOCAL_NAME;
use llup_syntax::{Dialect, tokenize};
use llup_text::{Changes, Code, Outcome, Severity, range_in};
use rustc_hash::FxHashSet;

use crate::formats::Input;
use crate::modules::upgrade_module;

pub(super) static LOST_VALUE: Code = Code {
    name: "mir-lost-value",
    severity: Severity::Error,
    explanation: "Machine code refers to values and blocks of its IR as `%ir.name` and `%ir-block.name`. \
        The upgrade would remove or renumber one of them, so the reference would break or mean another.",
    remedy: "Give the value a name, or take the reference out of the memory operand.",
};

pub(super) fn upgrade(input: Input<'_>, validity: Validity, settings: &Settings) -> Outcome {
    let text = input.text;
    let mut changes = Changes::default();
    let mut machine_code = text;
    if let Some(module) = module(text) {
        // The machine code may refer to any instruction, useless or not.
        let mut settings = settings.clone();
        settings.passes.remove(ids::SIMPLIFY);
        settings.passes.remove(ids::UNUSED_TYPES);
        let outcome = input.within(&module, |ir| upgrade_module(ir, validity, &settings));
        let all = range_in(module.text(), module.text());
        machine_code = &text[module.host_range(all).end().into()..];
        let lost = lost_names(module.text(), &outcome);
        for (reference, name) in references(machine_code).filter(|(_, it)| lost.contains(it)) {
            let message = format!("`%{name}` would not outlive the upgrade");
            changes
                .diagnostics
                .push(settings.graded(&LOST_VALUE).at(range_in(text, reference), message));
        }
        module.map_back(outcome, &mut changes);
    }
    let quotations = machine_code.lines().flat_map(quotations);
    let quotations = quotations.filter(|it| !input.skipped.covers(range_in(text, it)));
    upgrade_quotations(text, quotations, settings, &mut changes);
    changes.finish()
}

/// The names that an edit takes away and, if they are no mere numbers, that nothing else brings back.
fn lost_names<'a>(ir: &'a str, outcome: &Outcome) -> FxHashSet<&'a str> {
    fn locals(ir: &str) -> impl Iterator<Item = &str> {
        let names = tokenize(ir, Dialect::Ir).filter(|&(kind, _)| kind == LOCAL_NAME);
        names.map(|(_, range)| &ir[range][1..])
    }
    let upgraded = outcome.edits.apply(ir);
    let remaining: FxHashSet<&str> = locals(&upgraded).collect();
    let mut lost: FxHashSet<&str> = locals(ir).filter(|name| !remaining.contains(name)).collect();
    for edit in outcome.edits.iter() {
        let (old, after) = (&ir[edit.range], &ir[edit.range.end().into()..]);
        let is_renumbered = edit.text.starts_with('%') && after.starts_with(" =");
        lost.extend(
            old.strip_prefix('%').filter(|name| is_renumbered && name.parse::<u32>().is_ok()),
        );
    }
    lost
}

/// Each `%ir.name` and `%ir-block.name` outside comments, with that name.
fn references(machine_code: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_name_character = |next: char| next.is_ascii_alphanumeric() || "%-$._".contains(next);
    let lines = machine_code.lines().filter(|line| !line.trim_start().starts_with([';', '#']));
    lines.flat_map(move |line| line.split(move |next| !is_name_character(next))).filter_map(
        |word| Some((word, word.strip_prefix("%ir.").or_else(|| word.strip_prefix("%ir-block."))?)),
    )
}
