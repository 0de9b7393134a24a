//! Machine IR: the module in its first YAML document, and the constants that its bodies quote.

use llup_syntax::SyntaxKind::LOCAL_NAME;
use llup_syntax::{Dialect, tokenize};
use rustc_hash::FxHashSet;

use super::check_lines::upgrade_quotations;
use super::modules::upgrade_module;
use super::region::{Changes, Region, indented_block, range_in};
use super::run_lines::Validity;
use crate::engine::{Outcome, RegionKind};
use crate::{Code, Options, Severity};

pub(super) static LOST_VALUE: Code = Code {
    name: "mir-lost-value",
    severity: Severity::Error,
    explanation: "Machine code refers to values and blocks of its IR as `%ir.name` and `%ir-block.name`. \
        The upgrade would remove or renumber one of them, so the reference would break or mean another.",
    remedy: "Give the value a name, or take the reference out of the memory operand.",
};

pub(super) fn upgrade(
    text: &str,
    kind: RegionKind,
    validity: Validity,
    options: &Options,
) -> Outcome {
    let mut changes = Changes::default();
    let mut machine_code = text;
    if let Some(module) = module(text) {
        // The machine code may refer to any instruction, useless or not.
        let mut options = options.clone();
        _ = options.passes.disable("simplify");
        let outcome = upgrade_module(module.text(), kind, validity, &options);
        let all = range_in(module.text(), module.text());
        machine_code = &text[module.host_range(all).end().into()..];
        check_references(text, machine_code, &lost_names(module.text(), &outcome), &mut changes);
        module.map_back(outcome, &mut changes);
    }
    let quotations = machine_code.lines().flat_map(quotations);
    upgrade_quotations(text, quotations, options, &mut changes);
    changes.finish()
}

/// The block scalar after `--- |`.
fn module(text: &str) -> Option<Region<'_>> {
    let mut lines = text.trim_start_matches('\u{feff}').split_inclusive('\n');
    let opening = lines.find(|line| line.starts_with("---"))?;
    let is_scalar = opening["---".len()..].trim_start().starts_with('|');
    is_scalar.then(|| indented_block(text, range_in(text, opening).end(), 1))
}

/// The IR in a line: between backquotes in a memory operand, or as the value of a pooled constant.
fn quotations(line: &str) -> Vec<&str> {
    match line.trim_start().strip_prefix("value:") {
        Some(value) => vec![value.trim().trim_matches(['\'', '"'])],
        None if line.trim_start().starts_with([';', '#']) => Vec::new(),
        None => line.split('`').skip(1).step_by(2).collect(),
    }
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

fn check_references(text: &str, machine_code: &str, lost: &FxHashSet<&str>, changes: &mut Changes) {
    let is_name_character = |next: char| next.is_ascii_alphanumeric() || "%-$._".contains(next);
    for word in machine_code.split(|next| !is_name_character(next)) {
        let name = word.strip_prefix("%ir.").or_else(|| word.strip_prefix("%ir-block."));
        if let Some(name) = name.filter(|name| lost.contains(name)) {
            let message = format!("`%{name}` would not outlive the upgrade");
            changes.diagnostics.push(LOST_VALUE.at(range_in(text, word), message));
        }
    }
}
