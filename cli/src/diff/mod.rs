//! Unified diffs that `git apply` and `patch -p1` take.

mod changes;
mod header;
mod painted;
mod stat;

use std::io::{self, Write};

use llup_rewrite::{TextRange, TextSize, Upgrade};

use self::changes::{Change, count_lines, line_end, line_start, lines};
pub use self::header::patch_path;
pub use self::painted::Painted;
pub use self::stat::Stat;
use crate::encoding::Encoding;

const NO_NEWLINE: &str = "\\ No newline at end of file";

pub struct Diff<'a> {
    old: &'a str,
    new: &'a str,
    changes: Vec<Change>,
}

/// What a stretch of lines is to a diff.
#[derive(Clone, Copy)]
pub enum Side {
    Context,
    Removed,
    Added,
}

/// Where a diff goes.
pub trait Sink {
    /// A line that names a file.
    fn header(&mut self, line: &str) -> io::Result<()>;
    /// The `@@` line.
    fn hunk(&mut self, line: &str) -> io::Result<()>;
    /// Whole lines of one side. `counterpart` is what the other side has in their place.
    fn lines(&mut self, side: Side, text: &str, counterpart: &str) -> io::Result<()>;
}

/// A diff with the very bytes of the files.
pub struct Exact<W> {
    pub out: W,
    pub encoding: Encoding,
}

impl<'a> Diff<'a> {
    pub fn new(old: &'a str, upgrade: &'a Upgrade) -> Diff<'a> {
        Diff { old, new: &upgrade.text, changes: changes::changes(old, upgrade) }
    }

    /// For two texts whose edits are not known.
    pub fn between(old: &'a str, new: &'a str) -> Diff<'a> {
        let [before, after] = [old, new].map(|text| lines(text).collect::<Vec<_>>());
        Diff { old, new, changes: changes::differences(&before, &after).collect() }
    }

    /// Writes the diff with `context` unchanged lines around each change.
    pub fn write(&self, path: &[u8], context: u32, sink: &mut impl Sink) -> io::Result<()> {
        // With a `diff --git` line, git would take paths from the repository's root and skip the
        // files without a word when it is run in a subfolder.
        sink.header(&format!("--- {}", header::file_name("a/", path)))?;
        sink.header(&format!("+++ {}", header::file_name("b/", path)))?;

        let is_near = |first: &Change, second: &Change| {
            let between = &self.old[TextRange::new(first.old.end(), second.old.start())];
            lines(between).nth(2 * context as usize).is_none()
        };
        let (mut old_lines, mut new_lines) = (LineCounter::default(), LineCounter::default());
        for hunk in self.changes.chunk_by(is_near) {
            let (first, last) = (hunk[0], hunk[hunk.len() - 1]);
            let old = self.widen(first.old.cover(last.old), context);
            let new = TextRange::new(
                first.new.start() - (first.old.start() - old.start()),
                last.new.end() + (old.end() - last.old.end()),
            );
            let spans = (old_lines.span(self.old, old), new_lines.span(self.new, new));
            sink.hunk(&format!("@@ -{} +{} @@", spans.0, spans.1))?;
            self.write_hunk(hunk, old, sink)?;
        }
        Ok(())
    }

    fn write_hunk(&self, hunk: &[Change], old: TextRange, sink: &mut impl Sink) -> io::Result<()> {
        let mut shown = old.start();
        for run in hunk.chunk_by(|first, second| first.old.end() == second.old.start()) {
            sink.lines(Side::Context, &self.old[TextRange::new(shown, run[0].old.start())], "")?;
            for change in run {
                sink.lines(Side::Removed, &self.old[change.old], &self.new[change.new])?;
                shown = change.old.end();
            }
            for change in run {
                sink.lines(Side::Added, &self.new[change.new], &self.old[change.old])?;
            }
        }
        sink.lines(Side::Context, &self.old[TextRange::new(shown, old.end())], "")
    }

    /// `range` of the old text with up to `context` more lines at each end.
    fn widen(&self, range: TextRange, context: u32) -> TextRange {
        let earlier =
            |&start: &TextSize| Some(line_start(self.old, start.checked_sub(TextSize::new(1))?));
        let later =
            |&end: &TextSize| (end < TextSize::of(self.old)).then(|| line_end(self.old, end));
        let starts = std::iter::successors(Some(range.start()), earlier);
        let ends = std::iter::successors(Some(range.end()), later);
        let steps = context as usize + 1;
        starts.take(steps).chain(ends.take(steps)).fold(range, TextRange::cover_offset)
    }
}

impl Side {
    fn sign(self) -> &'static str {
        match self {
            Side::Context => " ",
            Side::Removed => "-",
            Side::Added => "+",
        }
    }
}

impl<W: Write> Sink for Exact<W> {
    fn header(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }

    fn hunk(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }

    fn lines(&mut self, side: Side, text: &str, _counterpart: &str) -> io::Result<()> {
        for line in lines(text) {
            self.out.write_all(side.sign().as_bytes())?;
            self.out.write_all(&self.encoding.encode(line))?;
            if !line.ends_with('\n') {
                writeln!(self.out, "\n{NO_NEWLINE}")?;
            }
        }
        Ok(())
    }
}

/// Numbers the lines of one text, hunk after hunk.
#[derive(Default)]
struct LineCounter {
    reached: TextSize,
    lines: usize,
}

impl LineCounter {
    /// The `start,count` of an `@@` line. An empty span is named by the line before it.
    fn span(&mut self, text: &str, range: TextRange) -> String {
        let before = self.lines + count_lines(&text[TextRange::new(self.reached, range.start())]);
        let count = count_lines(&text[range]);
        *self = LineCounter { reached: range.end(), lines: before + count };
        match count {
            0 => format!("{before},0"),
            1 => format!("{}", before + 1),
            _ => format!("{},{count}", before + 1),
        }
    }
}
