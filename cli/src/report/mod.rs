//! Everything that a run prints.
//!
//! Diffs, IR and JSON are written as the files come in. Diagnostics wait for the end, where they
//! can be grouped and do not scroll away.

mod github;
mod json;
mod others;
mod summary;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use llup_rewrite::{Release, Severity};

use self::summary::Summary;
pub use self::summary::counted;
use crate::Exit;
use crate::args::{DiffLayout, ReportFormat, Reporting};
use crate::diff::{self, Diff, Exact, Painted, Stat};
use crate::discover::{Discovery, Input, Task};
use crate::encoding::Encoding;
use crate::finding::Finding;
use crate::job::{Action, Outcome, Status};
use crate::terminal::{self, Console, Printable, Stream, printable_path};

/// A whole suite sets some sixty passes to work, whose rows would push the errors off the screen.
const ROWS_IN_SUMMARY: usize = 10;

pub struct Report<'a> {
    action: &'a Action,
    target: Release,
    args: &'a Reporting,
    discovery: &'a Discovery,
    console: &'a mut Console,
    progress: Option<ProgressBar>,
    real_cwd: PathBuf,
    summary: Summary,
    stat: Stat,
    /// What `check` lists.
    outdated: Vec<String>,
    findings: Vec<(&'a Input, Finding)>,
}

impl<'a> Report<'a> {
    pub fn new(
        discovery: &'a Discovery,
        action: &'a Action,
        args: &'a Reporting,
        console: &'a mut Console,
    ) -> Report<'a> {
        let is_diff = matches!(action, Action::Diff(DiffLayout { stat: false, .. }));
        let is_streaming = is_diff || args.format == ReportFormat::Json;
        let shows_progress = console.err.is_terminal
            && discovery.tasks.len() > 1
            && !args.quiet
            && (!is_streaming || terminal::stdout_is_file());
        Report {
            action,
            target: discovery.target.unwrap_or(Release::LATEST),
            args,
            discovery,
            console,
            progress: shows_progress.then(|| progress_bar(discovery.tasks.len())),
            real_cwd: std::fs::canonicalize(".").unwrap_or_default(),
            summary: Summary::default(),
            stat: Stat::default(),
            outdated: Vec::new(),
            findings: Vec::new(),
        }
    }

    /// Whether the reader has gone, and printing was all that this run had to do.
    pub fn is_unheard(&self) -> bool {
        self.console.out.is_closed && (!self.action.writes() || self.is_filter())
    }

    pub fn add(&mut self, task: &'a Task, outcome: Outcome) -> io::Result<()> {
        let (input, target) = (&task.input, task.profile.options.target);
        if self.is_filter() {
            self.write_result(&outcome)?;
        }
        if self.args.format == ReportFormat::Json {
            self.write_json(input, target, &outcome)?;
        } else if outcome.status == Status::Changed {
            match self.action {
                Action::Diff(layout) => self.write_diff(input, &outcome, *layout)?,
                Action::Check if self.args.format == ReportFormat::Github => {
                    self.outdated.push(github::outdated(input, &outcome, target));
                }
                Action::Check => self.outdated.push(printable_path(&input.path)),
                Action::Upgrade { .. } => {}
            }
        }
        self.summary.add(&outcome);
        if self.args.format != ReportFormat::Json {
            self.findings.extend(outcome.findings.into_iter().map(|finding| (input, finding)));
        }
        self.progress.iter().for_each(|bar| bar.inc(1));
        Ok(())
    }

    /// `others` are the files with old IR that were not taken.
    pub fn finish(mut self, others: &[&Task]) -> io::Result<Exit> {
        self.progress = None;
        if self.args.format == ReportFormat::Json {
            let (out, summary) = (machine_stream(self.is_filter(), self.console), &self.summary);
            if summary.files == 0 {
                json::open(self.target, out)?;
            }
            json::close(summary, others, out)?;
        }
        self.stat.write(&mut self.console.out)?;
        self.outdated.iter().try_for_each(|line| writeln!(self.console.out, "{line}"))?;
        self.console.out.flush()?;
        if !self.is_unheard() {
            self.write_findings()?;
            let is_wanted = !self.is_filter() || self.args.verbose;
            let is_json_alone = self.is_filter() && self.args.format == ReportFormat::Json;
            if self.discovery.tasks.is_empty() {
                summary::write_nothing_found(self.discovery, &mut self.console.err)?;
            } else if is_wanted && !is_json_alone && !self.args.quiet {
                let rows = if self.args.verbose { usize::MAX } else { ROWS_IN_SUMMARY };
                self.summary.write_tables(rows, &mut self.console.err)?;
                self.summary.write(self.action, self.discovery, &mut self.console.err)?;
            }
            others::write(others, self.args.verbose, &mut self.console.err)?;
        }
        Ok(self.summary.exit(self.action))
    }

    /// Whether this is `upgrade -`, whose standard output is the IR.
    fn is_filter(&self) -> bool {
        self.action.writes() && self.discovery.tasks.first().is_some_and(|it| it.input.is_stdin())
    }

    /// Refused input comes out as it went in, so that an editor's filter loses nothing.
    fn write_result(&mut self, outcome: &Outcome) -> io::Result<()> {
        let Some(source) = &outcome.source else { return Ok(()) };
        let text = outcome.upgrade.as_ref().map_or(&source.text, |upgrade| &upgrade.text);
        let out = &mut self.console.out;
        if out.is_terminal {
            text.lines().try_for_each(|line| writeln!(out, "{}", Printable(line)))
        } else {
            source.encoding.write(text, out)
        }
    }

    fn write_diff(
        &mut self,
        input: &Input,
        outcome: &Outcome,
        layout: DiffLayout,
    ) -> io::Result<()> {
        let Some((source, upgrade)) = outcome.change() else { return Ok(()) };
        let diff = Diff::new(&source.text, upgrade);
        let (path, out) = (diff::patch_path(input, &self.real_cwd), &mut self.console.out);
        if layout.stat {
            self.stat.add(printable_path(&input.path), &diff);
            Ok(())
        } else if out.is_for_reading() {
            diff.write(&path, layout.context, &mut Painted(out))
        } else {
            diff.write(&path, layout.context, &mut Exact { out, encoding: source.encoding })
        }
    }

    fn write_json(&mut self, input: &Input, target: Release, outcome: &Outcome) -> io::Result<()> {
        let mut patch = None;
        if let (Action::Diff(layout), Some((source, upgrade))) = (self.action, outcome.change()) {
            let mut sink = Exact { out: Vec::new(), encoding: Encoding::Utf8 };
            let path = diff::patch_path(input, &self.real_cwd);
            Diff::new(&source.text, upgrade).write(&path, layout.context, &mut sink)?;
            patch = String::from_utf8(sink.out).ok();
        }
        let out = machine_stream(self.is_filter(), self.console);
        if self.summary.files == 0 {
            json::open(self.target, out)?
        } else {
            out.write_all(b",")?
        }
        json::file(input, Some(target).filter(|&it| it != self.target), outcome, patch, out)
    }

    fn write_findings(&mut self) -> io::Result<()> {
        // Among many files, the places of notes would bury the warnings.
        let places_notes =
            self.args.verbose || (self.discovery.tasks.len() == 1 && !self.args.quiet);
        let (placed, notes): (Vec<_>, Vec<_>) = (self.findings.iter())
            .map(|(input, finding)| Entry { input, finding })
            .partition(|entry| places_notes || entry.finding.severity() > Severity::Note);
        let err = &mut self.console.err;
        if !self.args.quiet {
            text::summed_notes(notes, err)?;
        }
        match self.args.format {
            ReportFormat::Full if self.args.verbose => {
                placed.iter().try_for_each(|entry| text::full(entry, err))?;
            }
            ReportFormat::Full => text::grouped(placed, err)?,
            ReportFormat::Concise => {
                placed.iter().try_for_each(|entry| text::concise(entry, err))?
            }
            ReportFormat::Github => {
                let is_taken = self.is_filter() || matches!(self.action, Action::Diff(_));
                let out = machine_stream(is_taken, self.console);
                placed.iter().try_for_each(|entry| github::finding(entry, out))?;
                out.flush()?;
            }
            ReportFormat::Json => {}
        }
        Ok(())
    }
}

/// Whether the report quotes the texts, beyond the lines that diagnostics are about.
pub fn needs_texts(action: &Action, format: ReportFormat) -> bool {
    matches!(action, Action::Diff(_)) || matches!(format, ReportFormat::Json | ReportFormat::Github)
}

/// Prints one finding, for a command that runs no batch.
pub fn write_finding(
    input: &crate::discover::Input,
    finding: &Finding,
    err: &mut Stream,
) -> io::Result<()> {
    text::full(&Entry { input, finding }, err)
}

/// A finding with its file.
struct Entry<'a> {
    input: &'a Input,
    finding: &'a Finding,
}

/// Reports for programs go to standard output unless IR or a patch does.
fn machine_stream(is_stdout_taken: bool, console: &mut Console) -> &mut Stream {
    if is_stdout_taken { &mut console.err } else { &mut console.out }
}

fn progress_bar(files: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:40}] {human_pos}/{human_len} files")
        .expect("the template is valid")
        .progress_chars("=> ");
    ProgressBar::new(files as u64).with_style(style).with_finish(ProgressFinish::AndClear)
}
