//! Runs the passes over patterns, one to a line, and keeps each pattern on its own line.

use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::{Dialect, TextRange, tokenize};

use super::{cut_off, printed, wildcards};
use crate::engine::codes::NEEDS_MORE_LINES;
use crate::engine::{self, Outcome, RegionKind};
use crate::hosts::region::{Changes, Region, line_at, range_in};
use crate::hosts::then;
use crate::{Code, Diagnostic, Edit, Options, Severity};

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

pub(super) fn upgrade(patterns: &str, options: &Options) -> Outcome {
    let mut region = Region::new(patterns);
    for line in patterns.split_inclusive('\n') {
        let line = without_alias_query(line);
        region.push_with(range_in(patterns, line), ",", cut_off::missing_commas(line, options));
    }
    let mut changes = Changes::default();
    let upgraded = then(region.text(), wildcards::upgrade(region.text(), options), |text| {
        let mut changes = Changes::default();
        run_passes(text, range_in(text, text), options, &mut changes);
        then(text, changes.finish(), |new| {
            then(new, printed::upgrade(text, new, options), |last| report_stale(last, options))
        })
    });
    region.map_back(upgraded, &mut changes);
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
fn run_passes(text: &str, part: TextRange, options: &Options, changes: &mut Changes) {
    let region = Region::verbatim(text, part);
    let patterns = region.text();
    let mut outcome = engine::run(patterns, RegionKind::Pattern, options);
    let error = outcome.diagnostics.iter().find(|diagnostic| diagnostic.is_error());
    let culprit =
        outcome.edits.iter().find(|&edit| changes_lines(patterns, edit)).map(|edit| edit.pass);
    if error.is_none() && culprit.is_none() {
        // What the built-in passes have to say, they say of the module.
        if !outcome.diagnostics.is_empty() {
            let is_too_long = |found: &&mut Diagnostic| *found.code == NEEDS_MORE_LINES;
            let built_in = crate::codes();
            let is_kept = |found: &Diagnostic| {
                *found.code == NEEDS_MORE_LINES || !built_in.contains(&found.code)
            };
            outcome.diagnostics.retain(is_kept);
            outcome
                .diagnostics
                .iter_mut()
                .filter(is_too_long)
                .for_each(|found| found.code = &STALE_CHECK);
        }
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

fn report_stale(patterns: &str, options: &Options) -> Outcome {
    let mut outcome = Outcome::default();
    if options.passes.get("opaque-pointers").is_none() {
        return outcome;
    }
    for line in patterns.lines().filter(|line| line.contains('*')) {
        let tokens = tokens(line);
        let is_pointer = |pair: &&[(SyntaxKind, TextRange)]| {
            let (pointee, is_before_name) =
                (pair[0].0, line[pair[1].1.end().into()..].starts_with([' ', ',']));
            let is_closer = matches!(pointee, R_BRACKET | R_BRACE | R_ANGLE | R_PAREN);
            pair[1].0 == STAR
                && (pointee == INTEGER_TYPE
                    || pointee.is_float_type()
                    || (is_closer && is_before_name))
        };
        if let Some(pair) = tokens.windows(2).find(is_pointer) {
            let range = pair[0].1.cover(pair[1].1) + range_in(patterns, line).start();
            outcome
                .diagnostics
                .push(STALE_CHECK.at(range, "this pattern still has a typed pointer"));
        }
    }
    outcome
}
