//! The lines that differ, found from the edits with no comparison of whole files.

use llup_rewrite::{TextRange, TextSize, Upgrade};
use similar::{Algorithm, DiffTag};

/// Whole lines of the old text, and those of the new text that take their place.
#[derive(Clone, Copy)]
pub struct Change {
    pub old: TextRange,
    pub new: TextRange,
}

pub fn changes(old: &str, upgrade: &Upgrade) -> Vec<Change> {
    let new = &upgrade.text;
    let mut changes = Vec::new();
    let mut edits = upgrade.edits.iter().peekable();
    // Where the last edit ended in each text. From there to the next edit they are the same.
    let (mut old_at, mut new_at) = (TextSize::new(0), TextSize::new(0));
    while let Some(first) = edits.peek() {
        let old_start = line_start(old, first.range.start());
        let new_start = new_at + (old_start - old_at);
        let mut old_end = line_end(old, first.range.start());
        let is_touched = |at: TextSize, end: TextSize| at < end || end == TextSize::of(old);
        while let Some(edit) = edits.next_if(|edit| is_touched(edit.range.start(), old_end)) {
            new_at += edit.range.start() - old_at + TextSize::of(edit.text);
            old_at = edit.range.end();
            if old_at >= old_end {
                old_end = line_end(old, old_at);
            }
        }
        let touched = Change {
            old: TextRange::new(old_start, old_end),
            new: TextRange::new(new_start, new_at + (old_end - old_at)),
        };
        refine(touched, old, new, &mut changes);
    }
    changes
}

/// The ranges of `old` and `new` that differ, when each is taken as a row of these pieces.
pub fn differences(old: &[&str], new: &[&str]) -> impl Iterator<Item = Change> + use<> {
    let length = |pieces: &[&str]| pieces.iter().copied().map(TextSize::of).sum::<TextSize>();
    let mut last = Change { old: TextRange::default(), new: TextRange::default() };
    let mut found = Vec::new();
    for operation in similar::capture_diff_slices(Algorithm::Myers, old, new) {
        last = Change {
            old: TextRange::at(last.old.end(), length(&old[operation.old_range()])),
            new: TextRange::at(last.new.end(), length(&new[operation.new_range()])),
        };
        if operation.tag() != DiffTag::Equal {
            found.push(last);
        }
    }
    found.into_iter()
}

pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('\n')
}

pub fn count_lines(text: &str) -> usize {
    let is_unended = !text.is_empty() && !text.ends_with('\n');
    memchr::memchr_iter(b'\n', text.as_bytes()).count() + usize::from(is_unended)
}

pub fn line_start(text: &str, at: TextSize) -> TextSize {
    let last_break = memchr::memrchr(b'\n', &text.as_bytes()[..at.into()]);
    TextSize::new(last_break.map_or(0, |found| found as u32 + 1))
}

/// The offset after the line break that ends the line.
pub fn line_end(text: &str, at: TextSize) -> TextSize {
    let next_break = memchr::memchr(b'\n', &text.as_bytes()[at.into()..]);
    next_break.map_or(TextSize::of(text), |found| at + TextSize::new(found as u32 + 1))
}

/// Leaves out the lines that edits touched but did not change, such as the one after an insertion.
fn refine(touched: Change, old: &str, new: &str, changes: &mut Vec<Change>) {
    let (old, new) = (&old[touched.old], &new[touched.new]);
    if count_lines(old) <= 1 && count_lines(new) <= 1 {
        changes.extend((old != new).then_some(touched));
        return;
    }
    let (old, new): (Vec<_>, Vec<_>) = (lines(old).collect(), lines(new).collect());
    changes.extend(differences(&old, &new).map(|change| Change {
        old: change.old + touched.old.start(),
        new: change.new + touched.new.start(),
    }));
}
