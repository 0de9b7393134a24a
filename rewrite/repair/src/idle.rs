//! Tests that pass although the passes have stopped doing what was checked.

use crate::changes::{self, Change, Findings};
use crate::filecheck::{Options, canonical};
use crate::output::{Alignment, Equivalence, Given, Output};
use crate::upgraded::Upgraded;
use crate::{Recording, Run, Upgrader};

/// The checked functions of a passing test that now come out as they went in, and did not before.
pub fn no_longer_changed(
    recording: &Recording,
    test: &str,
    runs: &[Run],
    upgrade: Upgrader,
) -> Vec<Change> {
    let has_functions =
        |run: &Run| run.input.contains("\ndefine ") || run.input.contains("\nbody:");
    let suspects = (0..runs.len()).filter(|&index| has_functions(&runs[index]));
    let suspects =
        suspects.filter_map(|index| Some((&runs[index], recording.counterpart(runs, index)?)));
    let mut suspects =
        suspects.filter(|(run, (recorded, _))| run.input != recorded.input).peekable();
    if suspects.peek().is_none() {
        return Vec::new();
    }
    let test = Output::new(test, test);
    let given = Given::new(&test);
    let mut changes = Vec::new();
    for (run, (recorded, anchors)) in suspects {
        let options = Options::parse(&run.arguments);
        let input = canonical(&run.input, &options);
        let new = Output::new(&run.input, &input);
        if !new.functions.iter().any(|function| given.is_untouched(&new, function)) {
            continue;
        }
        let upgraded = Upgraded::new(&recorded.input, upgrade);
        let as_seen = canonical(&upgraded.text, &options);
        let old = Output::new(&upgraded.text, &as_seen);
        let alignment = Alignment::new(&old, &new);
        let equivalence = Equivalence::new(&alignment, &given);
        let checked = anchors.iter().filter_map(|anchor| upgraded.lines.get(anchor.input).copied());
        let mut functions: Vec<_> = checked
            .filter(|&it| old.header(it).is_none())
            .filter_map(|it| old.lines[it].function)
            .collect();
        functions.sort_unstable();
        functions.dedup();
        let mut findings = Findings::default();
        for function in functions.into_iter().map(|function| &old.functions[function]) {
            // Nothing has failed, so only what is beyond doubt is worth a warning.
            if equivalence.is_no_longer_changed(function.lines.start)
                && given.is_transformed(&old, function)
            {
                function.lines.clone().for_each(|line| findings.of_old_line(Some(line)));
            }
        }
        changes.extend(findings.changes(&alignment, &equivalence, run.line));
    }
    changes::merged(changes)
}
