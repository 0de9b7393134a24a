//! The flat form of a change: what callers get, and what stages hand to each other.

use std::ops::Range;

use llup_syntax::{TextRange, TextSize};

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
        self.apply_within(old, TextRange::up_to(TextSize::of(old)))
    }

    /// The way back from the new text to the old one.
    pub fn source_map(&self) -> SourceMap {
        SourceMap { spans: self.iter().map(|edit| edit.range).zip(self.new_ranges()).collect() }
    }

    /// The new text of the part of `old` that holds all the edits.
    pub(crate) fn apply_within(&self, old: &str, part: TextRange) -> String {
        let removed: usize = self.entries.iter().map(|entry| usize::from(entry.range.len())).sum();
        let mut new = String::with_capacity(usize::from(part.len()) - removed + self.texts.len());
        let mut copied = part.start();
        for edit in self.iter() {
            new.push_str(&old[TextRange::new(copied, edit.range.start())]);
            new.push_str(edit.text);
            copied = edit.range.end();
        }
        new.push_str(&old[TextRange::new(copied, part.end())]);
        new
    }

    /// Adds an edit that starts no earlier than the last one ends.
    pub(crate) fn push(&mut self, edit: Edit<'_>) {
        debug_assert!(
            self.entries.last().is_none_or(|last| last.range.end() <= edit.range.start())
        );
        let same_address = |name: &&str| std::ptr::eq(*name, edit.pass);
        let pass = self.passes.iter().position(same_address).unwrap_or_else(|| {
            self.passes.push(edit.pass);
            self.passes.len() - 1
        });
        self.texts.push_str(edit.text);
        self.entries.push(Entry {
            range: edit.range,
            text_end: self.texts.len() as u32,
            pass: pass as u32,
        });
    }

    /// Adds edits that lie after all of these.
    pub(crate) fn append(&mut self, later: Edits) {
        if self.is_empty() {
            *self = later;
        } else {
            later.iter().for_each(|edit| self.push(edit));
        }
    }

    /// The edits that do in one step what `self` and then `later` do. `middle` is the text between
    /// the two. Where edits of both meet, the joint edit goes by the name of the earlier pass.
    pub(crate) fn then(self, later: Edits, middle: &str) -> Edits {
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

    fn get(&self, index: usize) -> Edit<'_> {
        let entry = self.entries[index];
        Edit {
            range: entry.range,
            text: &self.texts[self.text_span(index)],
            pass: self.passes[entry.pass as usize],
        }
    }

    fn text_span(&self, index: usize) -> Range<usize> {
        let start = index.checked_sub(1).map_or(0, |previous| self.entries[previous].text_end);
        start as usize..self.entries[index].text_end as usize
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
