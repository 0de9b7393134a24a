//! A diff for people: in colour, with the changed words marked and no control characters.

use std::io::{self, Write};

use anstyle::Style;
use llup_rewrite::{TextRange, TextSize};

use super::changes::{differences, lines};
use super::{NO_NEWLINE, Side, Sink};
use crate::terminal::{Printable, Stream, styles};

/// Words are not marked in a longer change, where comparing them could take quadratic time.
const MAX_MARKED_BYTES: usize = 4096;

pub struct Painted<'a>(pub &'a mut Stream);

impl Sink for Painted<'_> {
    fn header(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.0, "{}", self.0.paint(styles::STRONG, line))
    }

    fn hunk(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.0, "{}", self.0.paint(styles::HUNK, line))
    }

    fn lines(&mut self, side: Side, text: &str, counterpart: &str) -> io::Result<()> {
        let style = match side {
            Side::Context => Style::new(),
            Side::Removed => styles::REMOVED,
            Side::Added => styles::ADDED,
        };
        let marks = if self.0.is_colored { marks(side, text, counterpart) } else { Vec::new() };
        let mut start = TextSize::new(0);
        for line in lines(text) {
            let content = line.strip_suffix("\r\n").or(line.strip_suffix('\n')).unwrap_or(line);
            let mut rest = TextRange::at(start, TextSize::of(content));
            self.piece(style, side.sign())?;
            for mark in &marks {
                let Some(mark) = mark.intersect(rest) else { continue };
                self.piece(style, &text[TextRange::new(rest.start(), mark.start())])?;
                self.piece(style.invert(), &text[mark])?;
                rest = TextRange::new(mark.end(), rest.end());
            }
            self.piece(style, &text[rest])?;
            writeln!(self.0)?;
            if !line.ends_with('\n') {
                writeln!(self.0, "{NO_NEWLINE}")?;
            }
            start += TextSize::of(line);
        }
        Ok(())
    }
}

impl Painted<'_> {
    fn piece(&mut self, style: Style, text: &str) -> io::Result<()> {
        if text.is_empty() {
            return Ok(());
        }
        write!(self.0, "{}", self.0.paint(style, Printable(text)))
    }
}

/// The parts of `text` that its counterpart lacks.
fn marks(side: Side, text: &str, counterpart: &str) -> Vec<TextRange> {
    if counterpart.is_empty() || text.len().max(counterpart.len()) > MAX_MARKED_BYTES {
        return Vec::new();
    }
    // Both sides compare old with new, so that their marks agree.
    let (text, counterpart) = (words(text), words(counterpart));
    match side {
        Side::Added => differences(&counterpart, &text).map(|change| change.new).collect(),
        _ => differences(&text, &counterpart).map(|change| change.old).collect(),
    }
}

/// Cuts a text into runs of letters and digits, runs of spaces, and single other characters.
fn words(mut text: &str) -> Vec<&str> {
    let is_letter = |c: char| c.is_alphanumeric() || c == '_';
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let rest = match first {
            ' ' => text.trim_start_matches(' '),
            _ if is_letter(first) => text.trim_start_matches(is_letter),
            _ => &text[first.len_utf8()..],
        };
        words.push(&text[..text.len() - rest.len()]);
        text = rest;
    }
    words
}
