//! A piece of text cut out of a host, and the way back for its edits and diagnostics.

use std::collections::BTreeMap;

use memchr::{memchr, memrchr};

use crate::{Changes, Diagnostic, Edit, Outcome, TextRange, TextSize};

/// Text as it reads once the host's quotes, escapes and indentation are taken off.
#[derive(Clone)]
pub struct Region<'h> {
    host: &'h str,
    text: String,
    pieces: Vec<Piece>,
    /// Parts of the host between pieces that must outlive an edit across them.
    kept_gaps: Vec<TextRange>,
    /// What the host wants before each new line.
    pub line_prefix: String,
    /// How the host spells new text.
    pub escape: fn(&str) -> String,
    /// The characters that it then spells in another way: quotes, line ends, and those that stand for holes.
    pub spellings: BTreeMap<char, String>,
}

/// A stretch of the region and where it came from. If their lengths differ, it has no inside.
#[derive(Clone, Copy)]
struct Piece {
    own: TextRange,
    host: TextRange,
}

impl<'h> Region<'h> {
    /// An empty region of a host.
    pub fn new(host: &'h str) -> Region<'h> {
        Region {
            host,
            text: String::new(),
            pieces: Vec::new(),
            kept_gaps: Vec::new(),
            line_prefix: String::new(),
            escape: str::to_owned,
            spellings: BTreeMap::new(),
        }
    }

    /// A region that is a part of the host as it stands.
    pub fn verbatim(host: &'h str, range: TextRange) -> Region<'h> {
        let mut region = Region::new(host);
        region.push(range);
        region
    }

    /// A region of whole lines, each of which has `prefix` before it, or less if it is blank.
    pub fn indented(host: &'h str, start: TextSize, prefix: &str) -> Region<'h> {
        let mut region = Region::verbatim(host, TextRange::empty(start));
        region.line_prefix = prefix.to_owned();
        region
    }

    /// The text that it is cut out of.
    pub fn host(&self) -> &'h str {
        self.host
    }

    /// What it reads as.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Appends a part of the host.
    pub fn push(&mut self, range: TextRange) {
        self.push_as(range, &self.host[range]);
    }

    /// Appends a part of the host, with text that is understood at some places in that part.
    pub fn push_with(&mut self, range: TextRange, understood: Vec<(TextSize, &str)>) {
        let mut start = range.start();
        for (place, text) in understood {
            let place = range.start() + place;
            self.push(TextRange::new(start, place));
            self.push_understood(place, text);
            start = place;
        }
        self.push(TextRange::new(start, range.end()));
    }

    /// Appends text that the host lacks at `place`, and goes on lacking after the upgrade.
    pub fn push_understood(&mut self, place: TextSize, text: &str) {
        self.push_as(TextRange::empty(place), text);
    }

    /// Appends the `text` that a part of the host stands for.
    pub fn push_as(&mut self, range: TextRange, text: &str) {
        let own = TextRange::at(TextSize::of(&self.text), TextSize::of(text));
        self.pieces.push(Piece { own, host: range });
        self.text.push_str(text);
    }

    /// Marks a part of the host between two pieces, such as a comment, that no edit may take along.
    pub fn keep(&mut self, gap: TextRange) {
        self.kept_gaps.push(gap);
    }

    /// The same region with other text for some parts of its own, which are in order and do not overlap.
    pub fn with_parts_read_as(&self, parts: &[(TextRange, String)]) -> Region<'h> {
        let mut new = Region { text: String::new(), pieces: Vec::new(), ..self.clone() };
        new.pieces.extend(self.pieces.first().filter(|first| first.own.is_empty()));
        let mut copied = TextSize::new(0);
        for (range, text) in parts {
            self.copy_into(&mut new, TextRange::new(copied, range.start()));
            match (range.is_empty(), text.is_empty()) {
                (_, true) => {}
                (true, false) => new.push_understood(self.before_gap(range.start()), text),
                (false, false) => new.push_as(self.host_range(*range), text),
            }
            copied = range.end();
        }
        self.copy_into(&mut new, TextRange::new(copied, TextSize::of(&self.text)));
        new
    }

    fn copy_into(&self, new: &mut Region<'h>, range: TextRange) {
        let first = self.pieces.partition_point(|piece| piece.own.end() <= range.start());
        for piece in self.pieces[first..].iter().take_while(|it| it.own.start() < range.end()) {
            if let Some(own) = piece.own.intersect(range).filter(|own| !own.is_empty()) {
                let inside = piece.inside(own.start()).map(|start| TextRange::at(start, own.len()));
                new.push_as(inside.unwrap_or(piece.host), &self.text[own]);
            }
        }
    }

    /// Where a range of the region lies in the host.
    pub fn host_range(&self, range: TextRange) -> TextRange {
        let start = self.after_gap(range.start());
        TextRange::new(start, self.before_gap(range.end()).max(start))
    }

    /// The part of the region that comes from a range of the host, if any does.
    pub fn own_range(&self, host: TextRange) -> Option<TextRange> {
        let first = self.pieces.partition_point(|piece| piece.host.end() <= host.start());
        let pieces = self.pieces[first..].iter().take_while(|it| it.host.start() < host.end());
        let part = |piece: &Piece| match piece.host.intersect(host) {
            Some(common) if piece.own.len() == piece.host.len() => {
                common - piece.host.start() + piece.own.start()
            }
            _ => piece.own,
        };
        pieces.map(part).reduce(TextRange::cover)
    }

    /// Adds what was made of the region's text to the changes of the host.
    pub fn map_back(&self, outcome: Outcome, changes: &mut Changes) {
        let mut edits = outcome.edits.iter().filter_map(|edit| self.written_part(edit)).peekable();
        while let Some(edit) = edits.next() {
            let (mut range, mut text) = (edit.range, edit.text.to_owned());
            // Edits that touch could both lay claim to the gap between them.
            while let Some(next) = edits.next_if(|next| {
                next.range.start() == range.end()
                    && self.before_gap(range.end()) != self.after_gap(range.end())
            }) {
                range = range.cover(next.range);
                text.push_str(next.text);
            }
            let (range, text) = self.respell(range, &text);
            changes.replace(range, text, edit.pass_id());
        }
        for Diagnostic { code, range, message } in outcome.diagnostics {
            changes.diagnostics.push(code.at(self.host_range(range), message));
        }
    }

    /// An edit without the understood text that it begins with. `None` if it changes nothing else.
    fn written_part<'e>(&self, edit: Edit<'e>) -> Option<Edit<'e>> {
        let index = self.pieces.partition_point(|piece| piece.own.end() <= edit.range.start());
        let is_understood = |piece: &&Piece| piece.host.is_empty() && !edit.range.is_empty();
        let Some(piece) = self.pieces.get(index).filter(is_understood) else { return Some(edit) };
        if edit.range.end() <= piece.own.end() {
            return None;
        }
        let understood = &self.text[TextRange::new(edit.range.start(), piece.own.end())];
        let range = TextRange::new(piece.own.end(), edit.range.end());
        Some(Edit { range, text: edit.text.strip_prefix(understood).unwrap_or(edit.text), ..edit })
    }

    /// The host's form of one edit. A line owns the prefix before it, and they come and go together.
    fn respell(&self, range: TextRange, text: &str) -> (TextRange, String) {
        let (start, end) = (range.start(), range.end());
        let fills_blank_line = self.starts_line(start) && self.ends_line(start);
        if !text.contains('\n') && !self.text[range].contains('\n') && !fills_blank_line {
            let is_appended = range.is_empty() && !self.starts_line(start);
            let place = match is_appended {
                true => TextRange::empty(self.before_gap(start)),
                false => self.host_range(range),
            };
            return (place, self.kept_within(place) + &self.spelled(text));
        }
        let mut needs_prefix = self.starts_line(start);
        let from = if needs_prefix { self.before_gap(start) } else { self.after_gap(start) };
        let mut lines = String::new();
        for line in text.split_inclusive('\n') {
            if needs_prefix {
                let is_blank = line.trim_start_matches(['\r', '\n']).is_empty();
                lines += if is_blank { self.line_prefix.trim_end() } else { &self.line_prefix };
            }
            lines += &self.spelled(line);
            needs_prefix = line.ends_with('\n');
        }
        if needs_prefix && !self.starts_line(end) {
            lines += &self.line_prefix;
        }
        // A gap that outlives its line serves the next one as its prefix.
        let own_gap = TextRange::new(from, self.after_gap(start).max(from));
        let leaves_prefix = text.is_empty() && !self.kept_within(own_gap).is_empty();
        let keeps_prefix = needs_prefix && !leaves_prefix;
        let to = if keeps_prefix { self.before_gap(end) } else { self.after_gap(end) };
        let place = TextRange::new(from, to.max(from));
        (place, self.kept_within(place) + &lines)
    }

    fn spelled(&self, text: &str) -> String {
        let mut spelled = String::new();
        for character in (self.escape)(text).chars() {
            match self.spellings.get(&character) {
                Some(spelling) => spelled.push_str(spelling),
                None => spelled.push(character),
            }
        }
        spelled
    }

    fn starts_line(&self, offset: TextSize) -> bool {
        let has_first_prefix = self.pieces.first().is_some_and(|piece| piece.own.is_empty());
        let before = &self.text[..offset.into()];
        before.ends_with('\n') || (before.is_empty() && has_first_prefix)
    }

    fn ends_line(&self, offset: TextSize) -> bool {
        matches!(self.text.as_bytes().get(usize::from(offset)), None | Some(b'\r' | b'\n'))
    }

    fn kept_within(&self, place: TextRange) -> String {
        let first = self.kept_gaps.partition_point(|gap| gap.start() < place.start());
        let gaps = self.kept_gaps[first..].iter().take_while(|gap| gap.end() <= place.end());
        gaps.map(|&gap| &self.host[gap]).collect()
    }

    /// The host's offset just before the byte at `offset`.
    fn after_gap(&self, offset: TextSize) -> TextSize {
        let index = self.pieces.partition_point(|piece| piece.own.end() <= offset);
        match self.pieces.get(index) {
            Some(piece) => piece.inside(offset).unwrap_or(piece.host.start()),
            None => self.pieces.last().map_or(offset, |last| last.host.end()),
        }
    }

    /// The host's offset just after the byte before `offset`.
    fn before_gap(&self, offset: TextSize) -> TextSize {
        let index = self.pieces.partition_point(|piece| piece.own.end() < offset);
        match self.pieces.get(index) {
            Some(piece) if offset == piece.own.start() => piece.host.start(),
            Some(piece) => piece.inside(offset).unwrap_or(piece.host.end()),
            None => self.after_gap(offset),
        }
    }
}

impl Piece {
    fn inside(self, offset: TextSize) -> Option<TextSize> {
        (self.own.len() == self.host.len()).then(|| self.host.start() + (offset - self.own.start()))
    }
}

/// Where `part`, which is a slice of `whole`, lies in it.
pub fn range_in(whole: &str, part: &str) -> TextRange {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    TextRange::at(TextSize::new(start as u32), TextSize::of(part))
}

/// The line that holds `offset`, with its line end.
pub fn line_at(text: &str, offset: TextSize) -> TextRange {
    let (before, after) = text.split_at(offset.into());
    let start = memrchr(b'\n', before.as_bytes()).map_or(0, |end| end + 1);
    let end = memchr(b'\n', after.as_bytes()).map_or(text.len(), |end| before.len() + end + 1);
    range_in(text, &text[start..end])
}

/// Each quotation with its backquotes. The last may be cut off.
pub fn backquoted(text: &str) -> impl Iterator<Item = &str> {
    let mut marks = text.match_indices('`').map(|(at, _)| at);
    std::iter::from_fn(move || {
        Some(&text[marks.next()?..marks.next().map_or(text.len(), |it| it + 1)])
    })
}

/// The blanks that a line begins with.
pub fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// The block that begins at `start` and goes on while lines are blank or indented by `least` bytes.
pub fn indented_block(host: &str, start: TextSize, least: usize) -> Region<'_> {
    let is_blank = |line: &str| line.trim().is_empty();
    let lines = host[start.into()..].split_inclusive('\n');
    let lines = lines.take_while(|line| is_blank(line) || indentation(line).len() >= least);
    let filled = lines.clone().filter(|line| !is_blank(line));
    let prefix = filled.map(indentation).min_by_key(|blanks| blanks.len()).unwrap_or_default();
    let mut region = Region::indented(host, start, prefix);
    for line in lines {
        region.push(range_in(host, &line[indentation(line).len().min(prefix.len())..]));
    }
    region
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(region: &Region<'_>, old: &str, new: &str) -> String {
        let start = region.text().find(old).unwrap();
        let mut inner = Changes::default();
        inner.replace(
            range_in(region.text(), &region.text()[start..][..old.len()]),
            new,
            "test".into(),
        );
        let mut changes = Changes::default();
        region.map_back(inner.finish(), &mut changes);
        changes.finish().edits.apply(region.host)
    }

    #[test]
    fn lines_come_and_go_with_their_indentation() {
        let block = indented_block("--\n  a\n\n  b\n--\n", TextSize::new(3), 1);
        assert_eq!(block.text(), "a\n\nb\n");
        assert_eq!(edited(&block, "a", "x"), "--\n  x\n\n  b\n--\n");
        assert_eq!(edited(&block, "a\n", ""), "--\n\n  b\n--\n");
        assert_eq!(edited(&block, "b\n", ""), "--\n  a\n\n--\n");
        assert_eq!(edited(&block, "a", "x\ny"), "--\n  x\n  y\n\n  b\n--\n");
        assert_eq!(edited(&block, "b\n", "b\n\nc\n"), "--\n  a\n\n  b\n\n  c\n--\n");
        assert_eq!(edited(&block, "\n\n", " "), "--\n  a b\n--\n");
        assert_eq!(edited(&block, "", "x\n"), "--\n  x\n  a\n\n  b\n--\n");
    }
}
