//! The flat form of a change: what callers get, and what stages hand to each other.

use std::fmt;
use std::io::Write;
use std::ops::Range;

use text_size::{TextRange, TextSize};

use crate::threads;

/// One replacement in a text. An empty range inserts, and an empty text deletes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit<'a> {
    /// The bytes of the old text that go.
    pub range: TextRange,
    /// What takes their place.
    pub text: &'a str,
    /// The name of the pass that asked for it.
    pub pass: &'static str,
}

/// Stands for one pass. A built-in pass has a constant of this type, by which all other code knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PassId(&'static str);

impl PassId {
    /// The id of the pass with this stable kebab-case name.
    pub const fn new(name: &'static str) -> PassId {
        PassId(name)
    }

    /// The name that users see.
    pub const fn name(self) -> &'static str {
        self.0
    }
}

impl From<&'static str> for PassId {
    fn from(name: &'static str) -> PassId {
        PassId(name)
    }
}

impl fmt::Display for PassId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Edit<'_> {
    /// The pass that asked for it.
    pub fn pass_id(&self) -> PassId {
        PassId(self.pass)
    }
}

/// Replacements in one text, in order and without overlaps.
///
/// ```
/// use llup_rewrite::{Options, upgrade};
///
/// let old = "store i8 0, i8* %p";
/// let upgraded = upgrade(old, &Options::default());
/// let edit = upgraded.edits.iter().next().unwrap();
/// assert_eq!((&old[edit.range], edit.text, edit.pass), ("i8*", "ptr", "opaque-pointers"));
/// assert_eq!(upgraded.edits.apply(old), upgraded.text);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Edits {
    // A large module has millions of edits, so they share one buffer and one table of names.
    entries: Vec<Entry>,
    texts: String,
    passes: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    range: TextRange,
    text_end: u32,
    pass: u32,
}

/// Translates offsets in an edited text back to the text before the [`Edits`].
#[derive(Clone, Debug)]
pub struct SourceMap {
    /// The old and the new range of each edit.
    spans: Vec<(TextRange, TextRange)>,
}

impl Edits {
    /// The number of edits.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether the text stays as it is.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The edits from the first byte to the last.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Edit<'_>> + DoubleEndedIterator + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    /// The new text, given the `old` one that the edits were made for.
    pub fn apply(&self, old: &str) -> String {
        self.apply_some(0..self.len(), old, TextRange::up_to(TextSize::of(old)))
    }

    /// The way back from the new text to the old one.
    pub fn source_map(&self) -> SourceMap {
        SourceMap { spans: self.iter().map(|edit| edit.range).zip(self.new_ranges()).collect() }
    }

    /// The new text of the part of `old` that holds the edits with these indices.
    pub fn apply_some(&self, some: Range<usize>, old: &str, part: TextRange) -> String {
        const EDITS_TO_A_THREAD: usize = 8192;
        let (mut runs, mut start) = (Vec::new(), part.start());
        for first in (some.start..some.end.max(some.start + 1)).step_by(EDITS_TO_A_THREAD) {
            let run = first..some.end.min(first + EDITS_TO_A_THREAD);
            let next = self.entries[..some.end].get(run.end);
            let end = next.map_or(part.end(), |next| next.range.start());
            let removed: TextSize =
                self.entries[run.clone()].iter().map(|entry| entry.range.len()).sum();
            let length = usize::from(end - start - removed) + self.text_start(run.end)
                - self.text_start(first);
            runs.push((run, TextRange::new(start, end), length));
            start = end;
        }
        let mut new = vec![0; runs.iter().map(|(.., length)| length).sum()];
        let mut unassigned = &mut new[..];
        let with_room =
            |(run, part, length)| Some((run, part, unassigned.split_off_mut(..length)?));
        let runs: Vec<_> = runs.into_iter().filter_map(with_room).collect();
        threads::map(
            runs,
            part.len().into(),
            |(run, part, mut room): (Range<usize>, TextRange, &mut [u8])| {
                let mut write =
                    |text: &str| room.write_all(text.as_bytes()).expect("the room is measured");
                let mut copied = part.start();
                for edit in run.map(|index| self.get(index)) {
                    write(&old[TextRange::new(copied, edit.range.start())]);
                    write(edit.text);
                    copied = edit.range.end();
                }
                write(&old[TextRange::new(copied, part.end())]);
            },
        );
        String::from_utf8(new).expect("it is made of strings")
    }

    /// How many edits each pass made, in the order in which the passes first appear.
    pub fn counts_by_pass(&self) -> Vec<(&'static str, usize)> {
        let mut counts: Vec<_> = self.passes.iter().map(|&pass| (pass, 0)).collect();
        self.entries.iter().for_each(|entry| counts[entry.pass as usize].1 += 1);
        counts
    }

    /// Adds an edit that starts no earlier than the last one ends.
    pub fn push(&mut self, edit: Edit<'_>) {
        debug_assert!(
            self.entries.last().is_none_or(|last| last.range.end() <= edit.range.start())
        );
        let pass = self.pass_index(edit.pass);
        self.texts.push_str(edit.text);
        self.entries.push(Entry { range: edit.range, text_end: self.texts.len() as u32, pass });
    }

    /// Joins the edits of parts of a text that follow each other.
    pub fn concat(mut parts: Vec<Edits>) -> Edits {
        if parts.len() == 1 {
            return parts.remove(0);
        }
        let entries = Vec::with_capacity(parts.iter().map(Edits::len).sum());
        let texts = String::with_capacity(parts.iter().map(|part| part.texts.len()).sum());
        let mut all = Edits { entries, texts, passes: Vec::new() };
        for part in parts {
            let passes: Vec<u32> = part.passes.iter().map(|pass| all.pass_index(pass)).collect();
            let shift = all.texts.len() as u32;
            let moved = |entry: &Entry| Entry {
                text_end: entry.text_end + shift,
                pass: passes[entry.pass as usize],
                ..*entry
            };
            all.entries.extend(part.entries.iter().map(moved));
            all.texts.push_str(&part.texts);
        }
        all
    }

    /// The edits that do in one step what `self` and then `later` do. `middle` is the text between
    /// the two. Where edits of both meet, the joint edit goes by the name of the earlier pass.
    pub fn then(self, later: Edits, middle: &str) -> Edits {
        if self.is_empty() || later.is_empty() {
            return if self.is_empty() { later } else { self };
        }
        let mut earlier = self.iter().zip(self.new_ranges()).peekable();
        let mut later = later.iter().peekable();
        let mut joint = Edits::default();
        let mut text = String::new();
        // How far the middle text lies ahead of the old one.
        let mut lead = 0i64;
        let back = |offset: TextSize, lead: i64| {
            TextSize::new((i64::from(u32::from(offset)) - lead) as u32)
        };
        loop {
            let starts = [
                earlier.peek().map(|(_, new)| new.start()),
                later.peek().map(|edit| edit.range.start()),
            ];
            let Some(start) = starts.into_iter().flatten().min() else { return joint };
            let old_start = back(start, lead);
            let (mut end, mut copied) = (start, start);
            let (mut earlier_pass, mut later_pass) = (None, None);
            text.clear();
            loop {
                let is_first = earlier_pass.is_none() && later_pass.is_none();
                let joins = |next: TextSize| next < end || (is_first && next == start);
                if let Some((edit, new)) = earlier.next_if(|(_, new)| joins(new.start())) {
                    lead +=
                        i64::from(u32::from(new.len())) - i64::from(u32::from(edit.range.len()));
                    end = end.max(new.end());
                    earlier_pass.get_or_insert(edit.pass);
                } else if let Some(edit) = later.next_if(|edit| joins(edit.range.start())) {
                    text.push_str(&middle[TextRange::new(copied, edit.range.start())]);
                    text.push_str(edit.text);
                    copied = edit.range.end();
                    end = end.max(copied);
                    later_pass.get_or_insert(edit.pass);
                } else {
                    break;
                }
            }
            text.push_str(&middle[TextRange::new(copied, end)]);
            let pass = earlier_pass.or(later_pass).unwrap_or_default();
            joint.push(Edit {
                range: TextRange::new(old_start, back(end, lead)),
                text: &text,
                pass,
            });
        }
    }

    /// The edit at an index below [`len`](Edits::len).
    #[inline]
    pub fn get(&self, index: usize) -> Edit<'_> {
        let entry = self.entries[index];
        Edit {
            range: entry.range,
            text: &self.texts[self.text_start(index)..entry.text_end as usize],
            pass: self.passes[entry.pass as usize],
        }
    }

    fn text_start(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |previous| self.entries[previous].text_end as usize)
    }

    fn pass_index(&mut self, pass: &'static str) -> u32 {
        let is_same = |name: &&str| std::ptr::eq(*name, pass) || *name == pass;
        let known = self.passes.iter().position(is_same);
        self.passes.extend(known.is_none().then_some(pass));
        known.unwrap_or(self.passes.len() - 1) as u32
    }

    fn new_ranges(&self) -> impl Iterator<Item = TextRange> {
        self.iter().scan((TextSize::new(0), TextSize::new(0)), |(old_end, new_end), edit| {
            let new =
                TextRange::at(*new_end + (edit.range.start() - *old_end), TextSize::of(edit.text));
            (*old_end, *new_end) = (edit.range.end(), new.end());
            Some(new)
        })
    }
}

impl SourceMap {
    /// Where a range of the old text that no edit touches lies in the new one.
    pub fn new_range(&self, old: TextRange) -> TextRange {
        let before = self.spans.partition_point(|(edited, _)| edited.end() <= old.start());
        self.spans[..before].last().map_or(old, |&(edited, new)| old - edited.end() + new.end())
    }

    /// Where a range of the new text came from. New text stands for all that it replaced.
    pub fn old_range(&self, new: TextRange) -> TextRange {
        let start =
            self.old_offset(new.start(), |span| span.start() <= new.start(), TextRange::start);
        let end = self.old_offset(new.end(), |span| span.start() < new.end(), TextRange::end);
        TextRange::new(start, end.max(start))
    }

    fn old_offset(
        &self,
        offset: TextSize,
        is_reached: impl Fn(TextRange) -> bool,
        edge: fn(TextRange) -> TextSize,
    ) -> TextSize {
        let reached = self.spans.partition_point(|&(_, new)| is_reached(new));
        match self.spans[..reached].last() {
            None => offset,
            Some(&(old, new)) if offset < new.end() => edge(old),
            Some(&(old, new)) => old.end() + (offset - new.end()),
        }
    }
}
