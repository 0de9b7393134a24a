//! The closing counts, and the exit code that follows from them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use indicatif::HumanCount;
use llup_rewrite::Severity;
use serde::Serialize;

use crate::discover::Discovery;
use crate::finding::severity_name;
use crate::job::{Action, Outcome, Status};
use crate::terminal::{Stream, printable_path, styles};
use crate::{Exit, codes};

#[derive(Default, Serialize)]
pub struct Summary {
    pub files: usize,
    changed: usize,
    unchanged: usize,
    refused: usize,
    failed: usize,
    /// Those of the changed and unchanged files that drew a warning.
    warned: usize,
    /// By the name of the pass.
    edits: BTreeMap<&'static str, usize>,
    /// By the name of the code.
    diagnostics: BTreeMap<&'static str, Tally>,
    /// Those of the refused files that `--unsafe` would write.
    #[serde(skip)]
    overridable: usize,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Tally {
    count: usize,
    #[serde(skip)]
    worst: Severity,
}

impl Summary {
    pub fn add(&mut self, outcome: &Outcome) {
        self.files += 1;
        *match outcome.status {
            Status::Unchanged => &mut self.unchanged,
            Status::Changed => &mut self.changed,
            Status::Refused => &mut self.refused,
            Status::Failed => &mut self.failed,
        } += 1;
        let worst = outcome.findings.iter().map(|finding| finding.severity()).max();
        self.warned += usize::from(worst == Some(Severity::Warning));
        for finding in &outcome.findings {
            let new = Tally { count: 0, worst: Severity::Note };
            let tally = self.diagnostics.entry(finding.code.name).or_insert(new);
            *tally = Tally { count: tally.count + 1, worst: tally.worst.max(finding.severity()) };
        }
        let mut errors = outcome.findings.iter().filter(|it| it.severity() == Severity::Error);
        self.overridable += usize::from(
            outcome.status == Status::Refused && errors.all(|it| codes::is_overridable(it.code)),
        );
        for &(pass, count) in &outcome.edit_counts {
            *self.edits.entry(pass).or_default() += count;
        }
    }

    pub fn exit(&self, action: &Action) -> Exit {
        let pending = if action.writes() { 0 } else { self.changed };
        match (self.failed, pending + self.warned + self.refused) {
            (1.., _) => Exit::Failure,
            (0, 1..) => Exit::Findings,
            (0, 0) => Exit::Done,
        }
    }

    /// The passes with the most edits and the gravest codes, each in up to `most_rows` rows.
    pub fn write_tables(&self, most_rows: usize, err: &mut Stream) -> io::Result<()> {
        let mut edits: Vec<_> = self.edits.iter().map(|(&pass, &n)| (pass.to_owned(), n)).collect();
        edits.sort_by_key(|&(_, count)| Reverse(count));
        write_table("Edits by pass", "passes", edits, most_rows, err)?;

        let mut codes: Vec<_> = self.diagnostics.iter().collect();
        codes.sort_by_key(|(_, tally)| Reverse((tally.worst, tally.count)));
        let row = |(code, tally): (_, &Tally)| {
            let severity = err.paint(styles::of(tally.worst), severity_name(tally.worst));
            (format!("{code} ({severity})"), tally.count)
        };
        let codes = codes.into_iter().map(row).collect();
        write_table("Diagnostics by code", "codes", codes, most_rows, err)
    }

    fn write_next_steps(&self, action: &Action, err: &mut Stream) -> io::Result<()> {
        let most_frequent = |severity| {
            let codes = self.diagnostics.iter().filter(|(_, tally)| tally.worst == severity);
            codes.max_by_key(|(_, tally)| tally.count).map(|(code, _)| code)
        };
        if let Some(code) = most_frequent(Severity::Error) {
            writeln!(err, "Next: mend the errors and run llup again; see `llup explain {code}`.")?;
        }
        if self.overridable > 0 {
            let files = counted(self.overridable, "refused file");
            writeln!(err, "Or: --unsafe writes {files} anyway, with warnings to review.")?;
        }
        if let Some(code) = most_frequent(Severity::Warning) {
            writeln!(
                err,
                "Next: mend each warning or --allow its code; see `llup explain {code}`."
            )?;
        }
        if self.changed > 0 && matches!(action, Action::Diff(layout) if layout.is_of_refactoring) {
            writeln!(err, "Next: the same command without --diff or --stat writes the changes.")?;
        } else if self.changed > 0 && !action.writes() {
            writeln!(
                err,
                "Next: `llup upgrade` with the same paths and options writes the changes."
            )?;
        }
        Ok(())
    }

    pub fn write(&self, action: &Action, found: &Discovery, err: &mut Stream) -> io::Result<()> {
        if found.ignored_files > 0 {
            write_ignored(found, err)?;
        }

        self.write_next_steps(action, err)?;

        let verb = match action {
            Action::Upgrade { out_dir: None } => "changed".to_owned(),
            Action::Upgrade { out_dir: Some(folder) } => {
                format!("changed under {}", printable_path(folder))
            }
            Action::Diff(_) | Action::Check => "would change".to_owned(),
        };
        let changed = format!("{} {verb}", counted(self.changed, "file"));
        write!(err, "{}", err.paint(styles::STRONG, changed))?;
        for (count, what, style) in [
            (self.unchanged, "unchanged", anstyle::Style::new()),
            (self.refused, "refused", styles::ERROR),
            (self.failed, "could not be read or written", styles::ERROR),
        ] {
            if count > 0 {
                write!(err, ", {}", err.paint(style, format!("{} {what}", number(count))))?;
            }
        }
        if self.warned > 0 {
            let warned = format!("{} with warnings", number(self.warned));
            write!(err, "; {}", err.paint(styles::WARNING, warned))?;
        }
        writeln!(err, ".")?;
        match found.tasks.len() - self.files {
            0 => Ok(()),
            left => writeln!(
                err,
                "Interrupted with {} left; run again to finish.",
                counted(left, "file")
            ),
        }
    }
}

/// The last of `most_rows` rows sums up the rest.
fn write_table(
    heading: &str,
    plural: &str,
    mut rows: Vec<(String, usize)>,
    most_rows: usize,
    err: &mut Stream,
) -> io::Result<()> {
    if rows.len() > most_rows {
        let rest = rows.split_off(most_rows - 1);
        let more = format!("{} more {plural} (--verbose lists them)", rest.len());
        rows.push((more, rest.iter().map(|(_, count)| count).sum()));
    }
    let Some(width) = rows.iter().map(|&(_, count)| number(count).len()).max() else {
        return Ok(());
    };
    writeln!(err, "{heading}:")?;
    rows.iter().try_for_each(|(name, count)| writeln!(err, "  {:>width$}  {name}", number(*count)))
}

pub fn write_nothing_found(found: &Discovery, err: &mut Stream) -> io::Result<()> {
    let label = err.paint(styles::WARNING, "warning");
    writeln!(err, "{label}: no files found; folders are searched for .ll files and for --include")?;
    write_ignored(found, err)
}

/// Such as `1 file` or `1,200 files`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

fn number(count: usize) -> String {
    HumanCount(count as u64).to_string()
}

fn write_ignored(found: &Discovery, err: &mut Stream) -> io::Result<()> {
    let parts: Vec<_> = [(found.ignored_files, "file"), (found.ignored_folders, "folder")]
        .into_iter()
        .filter(|&(count, _)| count > 0)
        .map(|(count, noun)| counted(count, noun))
        .collect();
    if parts.is_empty() {
        return Ok(());
    }
    writeln!(err, "Left out by .gitignore (see --no-ignore): {}.", parts.join(" and "))
}
