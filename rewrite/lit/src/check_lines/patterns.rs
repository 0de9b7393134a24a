//! Runs the passes over patterns, one to a line, and keeps each pattern on its own line.

use llup_engine::codes::{INCOMPLETE_EXCERPT, NEEDS_MORE_LINES};
use llup_engine::{self as engine, RegionKind, Settings};
use llup_passes::ids;
use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::{Dialect, TextRange, tokenize};
use llup_text::{Changes, Code, Edit, Outcome, Region, Severity, line_at, range_in};

use super::{cut_off, intrinsics, printed, wildcards};

pub(super) static STALE_CHECK: Code = Code {
    name: "stale-check",
    severity: Severity::Warning,
    explanation: "A FileCheck or `grep` pattern still has a form that the target never prints. Too little of \
        the IR is there to rewrite it, or the new form takes more than one line. A stale check fails, and a \
        stale `CHECK-NOT` passes whatever happens.",
    remedy: "Run the test's command, and write the pattern as it prints the line.",
};

/// The tokens of one pattern, without its blanks.
pub(super) fn tokens(line: &str) -> Vec<(SyntaxKind, TextRange)> {
    tokenize(line, Dialect::Pattern).filter(|(kind, _)| !kind.is_trivia()).collect()
}

pub(super) fn is_scalar_type(kind: SyntaxKind) -> bool {
    kind == INTEGER_TYPE || kind.is_float_type()
}

pub(super) fn upgrade(patterns: &str, options: &Settings) -> Outcome {
    let mut region = Region::new(patterns);
    for line in patterns.split_inclusive('\n') {
        let line = without_alias_query(line);
        let mut understood = cut_off::missing_commas(line, options);
        understood.extend(intrinsics::understood(line));
        understood.sort_unstable();
        region.push_with(range_in(patterns, line), understood);
    }
    let upgraded = wildcards::upgrade(region.text(), options).then(region.text(), |old| {
        let mut changes = Changes::default();
        run_passes(old, range_in(old, old), options, &mut changes);
        changes.finish().then(old, |new| {
            printed::sort_attributes(old, new).then(new, |new| finish(new, options))
        })
    });
    let mut changes = Changes::default();
    region.map_back(upgraded, &mut changes);
    changes.finish()
}

/// Mends or reports what the passes have left, as they saw too little of it.
fn finish(patterns: &str, options: &Settings) -> Outcome {
    let mut changes = Changes::default();
    let has_opaque_pointers = options.runs(ids::OPAQUE_POINTERS);
    let has_untyped_metadata = options.runs(ids::METADATA_SYNTAX);
    for line in patterns.lines() {
        if has_untyped_metadata && line.contains("metadata !") {
            printed::untype_metadata(patterns, line, &mut changes);
        }
        if let Some(pointer) = typed_pointer(line).filter(|_| has_opaque_pointers) {
            let message = "this pattern still has a typed pointer";
            changes.diagnostics.push(STALE_CHECK.at(range_in(patterns, pointer), message));
        } else if line.contains('\u{a0}') {
            let message = "this pattern has no-break spaces, so it cannot be read as IR";
            changes.diagnostics.push(STALE_CHECK.at(range_in(patterns, line), message));
        }
    }
    changes.finish()
}

/// `aa-eval` still writes the type of an access with a star, as in `NoAlias: i32* %a, i8* %b` and
/// `Just Ref: Ptr: i8* %a <-> call …`.
fn without_alias_query(line: &str) -> &str {
    let answers = ["NoAlias", "MayAlias", "MustAlias", "PartialAlias"];
    let is_answer = line.contains("Alias") && answers.iter().any(|answer| line.contains(answer));
    if !is_answer && !line.contains("Ptr:") {
        return line;
    }
    &line[line.find("<->").unwrap_or(line.trim_end_matches('\n').len())..]
}

/// A pass may join or add lines where it takes patterns for a module. Those are tried again in
/// halves, down to the one pattern that the pass cannot upgrade in place.
fn run_passes(text: &str, part: TextRange, options: &Settings, changes: &mut Changes) {
    let region = Region::verbatim(text, part);
    let patterns = region.text();
    let strict = Settings { allows_unsafe: false, ..options.clone() };
    let mut outcome = engine::run(patterns, RegionKind::Pattern, &strict);
    let error = outcome.diagnostics.iter().find(|diagnostic| diagnostic.is_error());
    let culprit =
        outcome.edits.iter().find(|&edit| changes_lines(patterns, edit)).map(|edit| edit.pass);
    if error.is_none() && culprit.is_none() {
        // What the built-in passes have to say, they say of the module.
        outcome.diagnostics.retain_mut(|found| {
            let is_too_long = [&NEEDS_MORE_LINES, &INCOMPLETE_EXCERPT].contains(&found.code);
            if is_too_long {
                found.code = &STALE_CHECK;
            }
            is_too_long || options.passes.built_in_codes().all(|code| code != found.code)
        });
        return region.map_back(outcome, changes);
    }
    let lines: Vec<_> = text[part].split_inclusive('\n').collect();
    if lines.len() > 1 {
        let middle = range_in(text, lines[lines.len() / 2]).start();
        run_passes(text, TextRange::new(part.start(), middle), options, changes);
        return run_passes(text, TextRange::new(middle, part.end()), options, changes);
    }
    let reporter = |code| options.passes.iter().find(|pass| pass.codes().contains(&code));
    let culprit = culprit.or_else(|| Some(reporter(error?.code)?.name()));
    let mut options = options.clone();
    if let Some(culprit) = culprit.filter(|culprit| options.passes.disable(culprit).is_ok()) {
        let message = format!("`{culprit}` cannot upgrade this pattern within its line");
        changes.diagnostics.push(STALE_CHECK.at(range_in(text, text[part].trim_end()), message));
        run_passes(text, part, &options, changes);
    }
}

fn changes_lines(patterns: &str, edit: Edit<'_>) -> bool {
    let is_whole_line =
        || patterns[line_at(patterns, edit.range.start())].trim() == patterns[edit.range].trim();
    edit.text.contains('\n')
        || patterns[edit.range].contains('\n')
        || (edit.text.is_empty() && is_whole_line())
}

fn typed_pointer(line: &str) -> Option<&str> {
    let tokens = if line.contains('*') { tokens(line) } else { Vec::new() };
    let is_pointer = |pair: &&[(SyntaxKind, TextRange)]| {
        let (pointee, (kind, star)) = (pair[0].0, pair[1]);
        let is_before_name = line[star.end().into()..].starts_with([' ', ',']);
        let is_closer = matches!(pointee, R_BRACKET | R_BRACE | R_ANGLE | R_PAREN);
        kind == STAR && (is_scalar_type(pointee) || (is_closer && is_before_name))
    };
    tokens.windows(2).find(is_pointer).map(|pair| &line[pair[0].1.cover(pair[1].1)])
}
