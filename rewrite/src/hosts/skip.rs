//! `llup: skip` comments, by which a file or a line opts out.

use llup_syntax::TextRange;

use super::comments::Comment;
use super::region::{line_at, range_in};
use crate::engine::Outcome;

/// What the comments of a text ask llup to leave alone.
#[derive(Default)]
pub(super) struct Skipped {
    pub(super) file: bool,
    lines: Vec<TextRange>,
}

impl Skipped {
    /// A bare `skip` means the file while only comments came before it, and the next line after that.
    pub(super) fn find(text: &str, comments: &[Comment<'_>]) -> Skipped {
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

    /// Whether a range reaches into a skipped line.
    pub(super) fn covers(&self, range: TextRange) -> bool {
        let next = self.lines.partition_point(|line| line.end() <= range.start());
        self.lines.get(next).is_some_and(|line| {
            line.start() < range.end() || (range.is_empty() && line.start() == range.start())
        })
    }

    /// Takes out what would change a skipped line, or is said of one.
    pub(super) fn filter(&self, mut outcome: Outcome) -> Outcome {
        if !self.lines.is_empty() {
            let all = std::mem::take(&mut outcome.edits);
            for edit in all.iter().filter(|edit| !self.covers(edit.range)) {
                outcome.edits.push(edit);
            }
            outcome.diagnostics.retain(|diagnostic| !self.covers(diagnostic.range));
        }
        outcome
    }
}

fn is_comment_or_blank(line: &str) -> bool {
    let line = line.trim_start_matches(['\u{feff}', ' ', '\t']);
    line.is_empty() || [";", "# ", "//", "/*"].iter().any(|marker| line.starts_with(marker))
}
