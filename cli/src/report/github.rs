//! The workflow commands by which GitHub Actions annotates files.

use std::io::{self, Write};

use llup_rewrite::{Release, Severity};

use super::Entry;
use crate::discover::Input;
use crate::finding::Locator;
use crate::job::Outcome;
use crate::terminal::{Printable, printable_path};

pub fn finding(&Entry { input, finding }: &Entry, out: &mut impl Write) -> io::Result<()> {
    let command = match finding.severity() {
        Severity::Note => "notice",
        Severity::Warning => "warning",
        Severity::Error => "error",
    };
    write!(out, "::{command} title=llup ({}),file={}", finding.code.name, file(input))?;
    if let Some(place) = &finding.place {
        let (start, end) = (place.start, place.end);
        write!(out, ",line={},endLine={}", start.line, end.line)?;
        // GitHub takes columns only within one line.
        if start.line == end.line {
            write!(out, ",col={},endColumn={}", start.column, end.column)?;
        }
    }
    // The log shows only the message, so it names the file too.
    let message = format!("{}: {}", input.path.display(), finding.message);
    writeln!(out, "::{}%0A{}", data(&message), data(finding.code.remedy))
}

/// Marks the first edit of a file that would change.
pub fn outdated(input: &Input, outcome: &Outcome, target: Release) -> String {
    let first_edit = outcome.change().and_then(|(source, upgrade)| {
        Some(Locator::new(source).locate(upgrade.edits.iter().next()?.range).0)
    });
    let line = first_edit.map_or(1, |position| position.line);
    let passes: Vec<_> = outcome.edit_counts.iter().map(|&(pass, _)| pass).collect();
    let (path, passes) = (input.path.display(), passes.join(", "));
    let message = data(&format!("{path}: needs `llup upgrade` for LLVM {target} ({passes})"));
    format!("::error title=llup,file={},line={line}::{message}", file(input))
}

fn data(text: &str) -> String {
    Printable(text).to_string().replace('%', "%25")
}

fn file(input: &Input) -> String {
    data(&printable_path(&input.path)).replace(':', "%3A").replace(',', "%2C")
}
