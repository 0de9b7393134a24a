//! Diagnostics for people.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::ops::Range;

use codespan_reporting::diagnostic::{self, Diagnostic, Label};
use codespan_reporting::files::{Error, Files};
use codespan_reporting::term::termcolor::Buffer;
use codespan_reporting::term::{self, Config};
use llup_rewrite::{Code, Severity};

use super::{Entry, counted};
use crate::finding::{Place, severity_name};
use crate::terminal::{Printable, Stream, printable_path, styles};

/// How many diagnostics of one code are shown with their source lines.
const IN_FULL_PER_CODE: usize = 3;
/// How many more of one code get a line each, in any one file.
const LINES_PER_FILE: usize = 3;

/// For each code, a few diagnostics in full and then a short list that names every other file.
pub fn grouped(entries: Vec<Entry>, err: &mut Stream) -> io::Result<()> {
    for group in by_code(entries).chunk_by(has_same_code) {
        let mut shown = HashSet::new();
        let is_short = group.len() <= IN_FULL_PER_CODE;
        let (first, rest): (Vec<_>, Vec<_>) = group.iter().partition(|entry| {
            is_short || (shown.len() < IN_FULL_PER_CODE && shown.insert(&entry.finding.message))
        });
        first.into_iter().try_for_each(|entry| full(entry, err))?;
        if !rest.is_empty() {
            list_repeats(&rest, shown.len() > 1, err)?;
        }
    }
    Ok(())
}

pub fn full(&Entry { input, finding }: &Entry, err: &mut Stream) -> io::Result<()> {
    let severity = match finding.severity() {
        Severity::Note => diagnostic::Severity::Note,
        Severity::Warning => diagnostic::Severity::Warning,
        Severity::Error => diagnostic::Severity::Error,
    };
    let excerpt = Excerpt { path: printable_path(&input.path), place: finding.place.as_deref() };
    let message = Printable(&finding.message);
    let diagnostic = Diagnostic::new(severity)
        .with_code(finding.code.name)
        .with_note(format!("help: {}", finding.code.remedy));
    let diagnostic = match excerpt.place {
        Some(place) => {
            diagnostic.with_message(message).with_label(Label::primary((), place.marked.clone()))
        }
        None => diagnostic.with_message(format!("{}: {message}", excerpt.path)),
    };
    let mut buffer = if err.is_colored { Buffer::ansi() } else { Buffer::no_color() };
    term::emit_to_write_style(&mut buffer, &Config::default(), &excerpt, &diagnostic)
        .map_err(io::Error::other)?;
    err.write_all(buffer.as_slice())
}

pub fn concise(entry: &Entry, err: &mut Stream) -> io::Result<()> {
    let (place, label) = (err.paint(styles::STRONG, place(entry)), label(entry.finding.code, err));
    writeln!(err, "{place}: {label}: {}", Printable(&entry.finding.message))
}

/// Each kind of note once, with no places.
pub fn summed_notes(entries: Vec<Entry>, err: &mut Stream) -> io::Result<()> {
    for group in by_code(entries).chunk_by(has_same_code) {
        let first = group[0].finding;
        let files = counted(group.chunk_by(has_same_file).count(), "file");
        let is_alike = group.iter().all(|entry| entry.finding.message == first.message);
        let (label, example) = (label(first.code, err), if is_alike { "" } else { ", such as" });
        writeln!(err, "{label} in {files}{example}: {}", Printable(&first.message))?;
        writeln!(err, "  help: {} (--verbose shows where)\n", first.code.remedy)?;
    }
    Ok(())
}

fn list_repeats(entries: &[&Entry], messages_differ: bool, err: &mut Stream) -> io::Result<()> {
    let files: Vec<_> = entries.chunk_by(|first, second| has_same_file(first, second)).collect();
    let label = label(entries[0].finding.code, err);
    let (places, in_files) = (counted(entries.len(), "more place"), counted(files.len(), "file"));
    writeln!(err, "{label}: {places} in {in_files} (--verbose shows each in full)")?;
    for file in files {
        let mut messages = HashSet::new();
        let distinct = file.iter().filter(|entry| messages.insert(&entry.finding.message));
        let listed: Vec<_> = distinct.take(LINES_PER_FILE).collect();
        for (index, entry) in listed.iter().enumerate() {
            write!(err, "  {}", place(entry))?;
            if messages_differ {
                write!(err, ": {}", Printable(&entry.finding.message))?;
            }
            if index + 1 == listed.len() && file.len() > listed.len() {
                let more = format!("(and {} more)", file.len() - listed.len());
                write!(err, " {}", err.paint(styles::FAINT, more))?;
            }
            writeln!(err)?;
        }
    }
    writeln!(err)
}

/// Errors come last, where they stay in sight. Within a code the order of the files is kept.
fn by_code(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.sort_by_key(|entry| (entry.finding.severity(), entry.finding.code.name));
    entries
}

fn has_same_code(first: &Entry, second: &Entry) -> bool {
    first.finding.code.name == second.finding.code.name
}

fn has_same_file(first: &Entry, second: &Entry) -> bool {
    std::ptr::eq(first.input, second.input)
}

fn label(code: &Code, err: &Stream) -> impl Display + use<> {
    err.paint(styles::of(code.severity), format!("{}[{}]", severity_name(code.severity), code.name))
}

fn place(entry: &Entry) -> String {
    let path = printable_path(&entry.input.path);
    match &entry.finding.place {
        Some(place) => format!("{path}:{}:{}", place.start.line, place.start.column),
        None => path,
    }
}

/// Shows codespan one line as though it had the whole file.
struct Excerpt<'a> {
    path: String,
    place: Option<&'a Place>,
}

impl Excerpt<'_> {
    fn place(&self) -> Result<&Place, Error> {
        self.place.ok_or(Error::FileMissing)
    }
}

impl<'a> Files<'a> for Excerpt<'_> {
    type FileId = ();
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, (): ()) -> Result<&'a str, Error> {
        Ok(&self.path)
    }

    fn source(&'a self, (): ()) -> Result<&'a str, Error> {
        Ok(&self.place()?.excerpt)
    }

    fn line_index(&'a self, (): (), _byte_index: usize) -> Result<usize, Error> {
        Ok(0)
    }

    fn line_number(&'a self, (): (), _line_index: usize) -> Result<usize, Error> {
        Ok(self.place()?.start.line)
    }

    fn column_number(&'a self, (): (), _line: usize, _byte_index: usize) -> Result<usize, Error> {
        Ok(self.place()?.start.column)
    }

    fn line_range(&'a self, (): (), _line_index: usize) -> Result<Range<usize>, Error> {
        Ok(0..self.place()?.excerpt.len())
    }
}
