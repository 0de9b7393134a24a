//! The changes of behaviour, for a person to read.

use std::collections::BTreeMap;
use std::fmt::Write;

use rustc_hash::FxHashMap;

use crate::output::{Alignment, Equivalence, Line};

/// How many unchanged lines are shown around a change.
const CONTEXT: usize = 2;

/// What a compiler now does differently in one function.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// There is none for what lies outside functions.
    pub function: Option<String>,
    /// The RUN lines that show it, from 1.
    pub run_lines: Vec<usize>,
    /// The old output, upgraded, and the new one: lines that start with `-`, `+` or a space, and
    /// `...` where some are left out. Lines that differ in spelling alone count as unchanged.
    pub diff: String,
    /// Whether the function now comes out as it went in, so the test may no longer test anything.
    pub is_no_longer_changed: bool,
}

/// The lines on which directives met a change of behaviour.
#[derive(Default)]
pub(crate) struct Findings {
    old: Vec<usize>,
    new: Vec<usize>,
}

/// A line of the diff of two outputs.
#[derive(Clone, Copy)]
enum Row {
    Same(usize, usize),
    Removed(usize),
    Added(usize),
}

impl Findings {
    pub(crate) fn of_old_line(&mut self, line: Option<usize>) {
        self.old.extend(line);
    }

    pub(crate) fn of_new_line(&mut self, line: usize) {
        self.new.push(line);
    }

    pub(crate) fn of_new_line_if(&mut self, is_change: bool, line: usize) {
        self.new.extend(is_change.then_some(line));
    }

    pub(crate) fn changes(
        mut self,
        alignment: &Alignment,
        equivalence: &Equivalence,
        run_line: usize,
    ) -> Vec<Change> {
        let Alignment { old, new, .. } = *alignment;
        self.old.sort_unstable();
        self.new.sort_unstable();
        let rows = rows(alignment, equivalence);
        let is_found = |row: &Row| match *row {
            Row::Same(a, b) => {
                self.old.binary_search(&a).is_ok() || self.new.binary_search(&b).is_ok()
            }
            Row::Removed(a) => self.old.binary_search(&a).is_ok(),
            Row::Added(b) => self.new.binary_search(&b).is_ok(),
        };
        let function = |row: Row| match row {
            Row::Same(line, _) | Row::Removed(line) => old.function(line).map(|it| it.name),
            Row::Added(line) => new.function(line).map(|it| it.name),
        };
        let is_same = |row: &Row| matches!(row, Row::Same(..));
        // For each function: where it first shows, its diff, the rows shown so far, and an old line.
        let mut diffs: BTreeMap<Option<&str>, (usize, String, usize, Option<usize>)> =
            BTreeMap::new();
        let mut start = 0;
        for hunk in rows.chunk_by(|a, b| !is_same(a) && !is_same(b)) {
            let end = start + hunk.len();
            if let Some(&found) = hunk.iter().find(|row| is_found(row)) {
                let (_, diff, shown, old_line) =
                    diffs.entry(function(found)).or_insert((start, String::new(), 0, None));
                let from = start.saturating_sub(CONTEXT).max(*shown);
                if from > *shown && !diff.is_empty() {
                    diff.push_str("...\n");
                }
                *shown = rows.len().min(end + CONTEXT).max(from);
                for &row in &rows[from..*shown] {
                    match row {
                        Row::Same(_, line) => write_line(' ', &new.lines[line], diff),
                        Row::Removed(line) => write_line('-', &old.lines[line], diff),
                        Row::Added(line) => write_line('+', &new.lines[line], diff),
                    }
                }
                *old_line = old_line.or(rows[..end].iter().rev().find_map(Row::old));
            }
            start = end;
        }
        let mut diffs: Vec<_> = diffs.into_iter().collect();
        diffs.sort_by_key(|(_, (first, ..))| *first);
        let change =
            |(function, (_, diff, _, old_line)): (Option<&str>, (_, _, _, Option<usize>))| Change {
                function: function.map(str::to_owned),
                run_lines: vec![run_line],
                diff,
                is_no_longer_changed: old_line
                    .is_some_and(|line| equivalence.is_no_longer_changed(line)),
            };
        diffs.into_iter().map(change).collect()
    }
}

impl Row {
    fn old(&self) -> Option<usize> {
        match *self {
            Row::Same(line, _) | Row::Removed(line) => Some(line),
            Row::Added(_) => None,
        }
    }
}

/// Makes one of the changes that several RUN lines show alike.
pub(crate) fn merged(changes: Vec<Change>) -> Vec<Change> {
    let mut merged: Vec<Change> = Vec::new();
    let mut places = FxHashMap::default();
    for change in changes {
        let place =
            *places.entry((change.function.clone(), change.diff.clone())).or_insert(merged.len());
        match merged.get_mut(place) {
            Some(first) => first.run_lines.extend(change.run_lines),
            None => merged.push(change),
        }
    }
    merged
}

fn rows(alignment: &Alignment, equivalence: &Equivalence) -> Vec<Row> {
    let ends = (alignment.old.lines.len(), alignment.new.lines.len());
    let same = alignment.pairs.iter().copied().filter(|pair| equivalence.is_same(pair.0));
    let mut rows = Vec::new();
    let mut from = (0, 0);
    for (old, new) in same.chain([ends]) {
        rows.extend((from.0..old).map(Row::Removed).chain((from.1..new).map(Row::Added)));
        rows.extend(((old, new) != ends).then_some(Row::Same(old, new)));
        from = (old + 1, new + 1);
    }
    rows
}

fn write_line(sign: char, line: &Line, diff: &mut String) {
    writeln!(diff, "{sign}{}", line.text.trim_end()).expect("a string takes any text");
}
