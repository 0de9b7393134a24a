//! `llup: skip` comments, by which a file or a line opts out.

use crate::{Comment, Edits, Region, TextRange, line_at, range_in};

/// What the comments of a text ask llup to leave alone.
#[derive(Clone, Debug, Default)]
pub struct Skipped {
    pub file: bool,
    /// In order. No two touch.
    lines: Vec<TextRange>,
}

impl Skipped {
    /// A bare `skip` means the file while only comments came before it, and the next line after that.
    pub(crate) fn find(text: &str, comments: &[Comment<'_>]) -> Skipped {
        let mut skipped = Skipped::default();
        for comment in comments.iter().filter(|comment| comment.tag == "llup") {
            let line = line_at(text, range_in(text, comment.tag).start());
            let is_in_header = || text[..line.end().into()].lines().all(is_comment_or_blank);
            match comment.body.split([' ', '\t', ',', ':']).next() {
                Some("skip-file") => skipped.file = true,
                Some("skip") if is_in_header() => skipped.file = true,
                Some("skip" | "skip-next-line") => skipped.lines.push(line_at(text, line.end())),
                _ => {}
            }
        }
        skipped
    }

    /// Skips all of a text but these lines.
    pub fn all_but(text: &str, open: &[TextRange]) -> Skipped {
        let mut open = open.to_vec();
        open.sort_by_key(|line| line.start());
        let all = range_in(text, text);
        let starts = [all.start()].into_iter().chain(open.iter().map(|line| line.end()));
        let gaps = starts.zip(open.iter().map(|line| line.start()).chain([all.end()]));
        let lines = gaps.filter(|(start, end)| start < end);
        Skipped {
            file: false,
            lines: lines.map(|(start, end)| TextRange::new(start, end)).collect(),
        }
    }

    /// Whether a range reaches into a skipped line.
    pub fn covers(&self, range: TextRange) -> bool {
        let next = self.lines.partition_point(|line| line.end() <= range.start());
        self.lines.get(next).is_some_and(|line| {
            line.start() < range.end() || (range.is_empty() && line.start() == range.start())
        })
    }

    /// Whether a range lies wholly in a skipped line.
    pub fn contains(&self, range: TextRange) -> bool {
        let next = self.lines.partition_point(|line| line.end() <= range.start());
        self.lines.get(next).is_some_and(|line| line.contains_range(range))
    }

    /// Whether no line is skipped.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The same lines in the text that these edits make, none of which may touch them.
    pub fn after(&self, edits: &Edits) -> Skipped {
        if self.is_empty() {
            return self.clone();
        }
        let map = edits.source_map();
        Skipped { lines: self.lines.iter().map(|&line| map.new_range(line)).collect(), ..*self }
    }

    /// The same lines in the text of a region, as far as it has them.
    pub fn within(&self, region: &Region<'_>) -> Skipped {
        let whole = region.host_range(range_in(region.text(), region.text()));
        let first = self.lines.partition_point(|line| line.end() <= whole.start());
        let lines = self.lines[first..].iter().take_while(|line| line.start() < whole.end());
        Skipped { lines: lines.filter_map(|&line| region.own_range(line)).collect(), ..*self }
    }

    /// What either skips.
    pub fn or(&self, other: &Skipped) -> Skipped {
        let mut lines = [&self.lines[..], &other.lines[..]].concat();
        lines.sort_by_key(|line| line.start());
        lines.dedup_by(|next, kept| {
            let touches = next.start() <= kept.end();
            *kept = if touches { kept.cover(*next) } else { *kept };
            touches
        });
        Skipped { file: self.file || other.file, lines }
    }
}

fn is_comment_or_blank(line: &str) -> bool {
    let line = line.trim_start_matches(['\u{feff}', ' ', '\t']);
    line.is_empty() || [";", "# ", "//", "/*"].iter().any(|marker| line.starts_with(marker))
}
