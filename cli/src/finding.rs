//! Diagnostics that no longer need their file's text.

use std::ops::Range;

use llup_rewrite::{Code, Diagnostic, Severity, TextRange, TextSize};
use serde::Serialize;

use crate::source::Source;
use crate::terminal::Printable;

/// How many characters of a long line are quoted on each side of a diagnostic's start.
const EXCERPT_REACH: usize = 100;

pub struct Finding {
    pub code: &'static Code,
    pub message: String,
    /// There is none when it is about the whole file.
    pub place: Option<Box<Place>>,
}

pub struct Place {
    pub start: Position,
    pub end: Position,
    /// The first line, made printable and cut to a readable length.
    pub excerpt: String,
    /// The part of the excerpt to point at.
    pub marked: Range<usize>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Position {
    /// In bytes of the file, from 0.
    pub offset: usize,
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
}

/// Finds positions in one reading of a text, given ranges in the order of their starts.
#[derive(Clone)]
pub struct Locator<'a> {
    source: &'a Source,
    reached: TextSize,
    position: Position,
}

impl Finding {
    pub fn of_file(code: &'static Code, message: impl Into<String>) -> Finding {
        Finding { code, message: message.into(), place: None }
    }

    pub fn locate_all(mut diagnostics: Vec<Diagnostic>, source: &Source) -> Vec<Finding> {
        diagnostics.sort_by_key(|diagnostic| diagnostic.range.start());
        let mut locator = Locator::new(source);
        let locate = |Diagnostic { code, range, message }| {
            let (start, end) = locator.locate(range);
            let (excerpt, marked) = excerpt(&source.text, range);
            Finding { code, message, place: Some(Box::new(Place { start, end, excerpt, marked })) }
        };
        diagnostics.into_iter().map(locate).collect()
    }

    pub fn severity(&self) -> Severity {
        self.code.severity
    }
}

pub fn severity_name(severity: Severity) -> &'static str {
    match severity {
        Severity::Note => "note",
        Severity::Warning => "warning",
        Severity::Error => "error",
    }
}

impl<'a> Locator<'a> {
    pub fn new(source: &'a Source) -> Locator<'a> {
        let position = Position { offset: 0, line: 1, column: 1 };
        Locator { source, reached: TextSize::new(0), position }
    }

    pub fn locate(&mut self, range: TextRange) -> (Position, Position) {
        (self.advance(range.start()), self.clone().advance(range.end()))
    }

    fn advance(&mut self, to: TextSize) -> Position {
        let mut passed = &self.source.text[TextRange::new(self.reached, to)];
        self.reached = to;
        self.position.offset += self.source.encoding.encode(passed).len();
        if let Some(last_break) = memchr::memrchr(b'\n', passed.as_bytes()) {
            self.position.line += memchr::memchr_iter(b'\n', passed.as_bytes()).count();
            self.position.column = 1;
            passed = &passed[last_break + 1..];
        }
        self.position.column += passed.chars().count();
        self.position
    }
}

fn excerpt(text: &str, range: TextRange) -> (String, Range<usize>) {
    let (before, after) = text.split_at(range.start().into());
    let (before_len, is_cut_before) = reach(before.chars().rev());
    let (after_len, is_cut_after) = reach(after.chars());
    let before = &before[before.len() - before_len..];
    let after = after[..after_len].trim_end_matches('\r');
    let (marked, after) = after.split_at(after.len().min(range.len().into()));
    let ellipsis = |is_cut| if is_cut { "..." } else { "" };

    let mut excerpt = format!("{}{}", ellipsis(is_cut_before), Printable(before));
    let start = excerpt.len();
    excerpt += &Printable(marked).to_string();
    let marked = start..excerpt.len();
    excerpt += &format!("{}{}", Printable(after), ellipsis(is_cut_after));
    (excerpt, marked)
}

/// How many bytes to quote, and whether the line goes on beyond them.
fn reach(chars: impl Iterator<Item = char>) -> (usize, bool) {
    let mut line = chars.take_while(|&c| c != '\n');
    let (count, bytes) = (line.by_ref().take(EXCERPT_REACH))
        .fold((0, 0), |(count, bytes), c| (count + 1, bytes + c.len_utf8()));
    (bytes, count == EXCERPT_REACH && line.next().is_some())
}
