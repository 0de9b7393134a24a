//! Between offsets and the positions of LSP, which count lines and UTF-16 units.

use llup_rewrite::{TextRange, TextSize};
use lsp_types::{Position, Range};

/// Where each line of a text starts. LF, CRLF and CR all end a line.
pub struct Lines(Vec<u32>);

impl Lines {
    pub fn new(text: &str) -> Lines {
        Lines([0].into_iter().chain(starts(text, 0..text.len())).collect())
    }

    /// Follows an edit that has put `length` bytes in the place of a range, and gave `text`.
    pub fn follow(&mut self, text: &str, replaced: TextRange, length: usize) {
        let (start, end) = (u32::from(replaced.start()), u32::from(replaced.end()));
        // The byte before the edit may be half of a CRLF.
        let first = self.0.partition_point(|&line| line < start.max(1));
        let after = self.0.partition_point(|&line| line <= end);
        self.0[after..].iter_mut().for_each(|line| *line = *line - (end - start) + length as u32);
        let start = start as usize;
        self.0.splice(first..after, starts(text, start.saturating_sub(1)..start + length));
    }

    /// A position past the end of its line means that end, and one inside a character its start.
    pub fn offset(&self, text: &str, position: Position) -> TextSize {
        let start = |line: usize| self.0.get(line).map_or(text.len(), |&start| start as usize);
        let line = position.line as usize;
        let content = text[start(line)..start(line + 1)].trim_end_matches(['\r', '\n']);
        let mut units = 0;
        let is_past = |next: char| {
            units += next.len_utf16() as u32;
            units > position.character
        };
        TextSize::new((start(line) + content.find(is_past).unwrap_or(content.len())) as u32)
    }

    pub fn position(&self, text: &str, offset: TextSize) -> Position {
        let line = self.line(offset);
        let before = &text[TextRange::new(self.0[line as usize].into(), offset)];
        let units = if before.is_ascii() { before.len() } else { before.encode_utf16().count() };
        Position { line, character: units as u32 }
    }

    pub fn line(&self, offset: TextSize) -> u32 {
        self.0.partition_point(|&start| start <= offset.into()) as u32 - 1
    }

    pub fn range(&self, text: &str, range: TextRange) -> Range {
        Range::new(self.position(text, range.start()), self.position(text, range.end()))
    }

    pub fn offsets(&self, text: &str, range: Range) -> TextRange {
        TextRange::empty(self.offset(text, range.start)).cover_offset(self.offset(text, range.end))
    }
}

/// The starts of the lines that follow a line end in a part of the text.
fn starts(text: &str, part: std::ops::Range<usize>) -> impl Iterator<Item = u32> {
    let bytes = text.as_bytes();
    let ends =
        memchr::memchr2_iter(b'\n', b'\r', &bytes[part.clone()]).map(move |at| part.start + at);
    ends.filter(|&end| !bytes[end..].starts_with(b"\r\n")).map(|end| end as u32 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_edit_gives_the_lines_of_its_result() {
        let old = "a\r\nb\n\rc\r";
        for (start, end) in (0..=old.len()).flat_map(|end| (0..=end).map(move |start| (start, end)))
        {
            for new in ["", "x", "\n", "\r", "\nx\r"] {
                let (text, mut lines) =
                    ([&old[..start], new, &old[end..]].concat(), Lines::new(old));
                let replaced = TextRange::new((start as u32).into(), (end as u32).into());
                lines.follow(&text, replaced, new.len());
                assert_eq!(lines.0, Lines::new(&text).0, "{text:?}");
            }
        }
    }
}
