//! Runs the passes over patterns, one to a line, and keeps each pattern on its own line.

use llup_engine::codes::{INCOMPLETE_EXCERPT, NEEDS_MORE_LINES};
use llup_engine::{self as engine, RegionKind, Settings};
use llup_text::{
    Changes, Code, Diagnostic, Outcome, Region, Severity, TextRange, line_at, range_in,
};

use super::page::STALE_CHECK;
use super::{attributes, cut_off, debug_calls, printed, wildcards};

pub(super) fn upgrade(patterns: &str, settings: &Settings) -> Outcome {
    let mut changes = Changes::default();
    let mut region = Region::new(patterns);
    for line in patterns.split_inclusive('\n') {
        region.push_with(range_in(patterns, line), cut_off::understood(line, settings));
        if line.chars().any(|character| character == '\u{a0}') {
            let message = "this pattern has no-break spaces, so it cannot be read as IR";
            changes.diagnostics.push(STALE_CHECK.at(range_in(patterns, line.trim_end()), message));
        }
    }
    let upgraded = wildcards::prepare(region.text(), settings).then(region.text(), |old| {
        run_passes(old, settings)
            .then(old, |new| attributes::sort(old, new))
            .then(old, |new| wildcards::finish(new, settings))
            .then(old, |new| debug_calls::finish_records(new, settings))
            .then(old, |new| printed::upgrade(new, settings))
    });
    region.map_back(upgraded, &mut changes);
    changes.finish_first_come()
}

/// A pattern follows the IR wherever that is rewritten, safely or not. Where it is not, the pattern is stale.
fn run_passes(patterns: &str, settings: &Settings) -> Outcome {
    let settings = Settings { allows_unsafe: true, ..settings.clone() };
    let run = |patterns: &str| {
        stale_checks(engine::run(patterns, RegionKind::Pattern, &settings), &settings)
    };
    let refusal = match run(patterns) {
        Ok(outcome) => return outcome,
        Err(errors) => errors,
    };
    // A pattern that is past a limit, or that two passes contend for, must not hold back the others.
    let mut faulty: Vec<TextRange> =
        refusal.iter().map(|error| line_at(patterns, error.range.start())).collect();
    faulty.sort_by_key(|line| line.start());
    let mut others = Region::new(patterns);
    let lines = patterns.split_inclusive('\n').map(|line| range_in(patterns, line));
    let is_faulty =
        |line: &TextRange| faulty.binary_search_by_key(&line.start(), |it| it.start()).is_ok();
    lines.filter(|line| !is_faulty(line)).for_each(|line| others.push(line));
    let mut changes = Changes::default();
    changes.diagnostics = refusal;
    let outcome = run(others.text());
    others.map_back(
        outcome.unwrap_or_else(|diagnostics| Outcome { diagnostics, ..Outcome::default() }),
        &mut changes,
    );
    changes.finish_first_come()
}

/// Keeps what the passes say of a pattern, and drops what they say of a module. `Err` if they made no edits.
fn stale_checks(mut outcome: Outcome, settings: &Settings) -> Result<Outcome, Vec<Diagnostic>> {
    let as_stale = |found: Diagnostic| Diagnostic { code: &STALE_CHECK, ..found };
    if outcome.is_refused() {
        return Err(outcome
            .diagnostics
            .into_iter()
            .filter(Diagnostic::is_error)
            .map(as_stale)
            .collect());
    }
    let edits: Vec<_> = outcome.edits.iter().collect();
    let is_rewritten = |found: &Diagnostic| {
        let first = edits.partition_point(|edit| edit.range.end() < found.range.start());
        let inside = edits[first..].iter().take_while(|it| it.range.start() <= found.range.end());
        let mut passes = inside.filter_map(|edit| settings.passes.get(edit.pass));
        passes.any(|pass| pass.codes().contains(&found.code))
    };
    let built_in = |code: &Code| settings.passes.built_in_codes().find(|&known| known == code);
    let kept = |found: Diagnostic| match built_in(found.code) {
        Some(code) if [&NEEDS_MORE_LINES, &INCOMPLETE_EXCERPT].contains(&code) => {
            Some(as_stale(found))
        }
        Some(code) if code.severity == Severity::Error && !is_rewritten(&found) => {
            Some(as_stale(found))
        }
        Some(_) => None,
        None => Some(found),
    };
    outcome.diagnostics = outcome.diagnostics.into_iter().filter_map(kept).collect();
    Ok(outcome)
}
