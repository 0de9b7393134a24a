//! The work on one file: upgrade, verify, write.

use std::path::PathBuf;

use llup_rewrite::hosts::{is_m4, mentions_old_ir};
use llup_rewrite::{Format, Options, Severity, Upgrade};
use serde::Serialize;

use crate::args::DiffLayout;
use crate::discover::{Choice, Input, Task};
use crate::finding::Finding;
use crate::source::Source;
use crate::verify::Objection;
use crate::{Upgrader, causes, codes, panics, write};

pub enum Action {
    Diff(DiffLayout),
    Upgrade { out_dir: Option<PathBuf> },
    Check,
}

/// What is done to every file.
pub struct Job<'a> {
    pub action: &'a Action,
    pub upgrader: Upgrader,
    /// Whether outcomes carry their texts. Without them, those that wait their turn stay small.
    pub keeps_texts: bool,
}

/// What became of one file.
pub struct Outcome {
    pub status: Status,
    pub findings: Vec<Finding>,
    /// The number of edits of each pass, in the order in which the passes first appear.
    pub edit_counts: Vec<(&'static str, usize)>,
    /// The text, if it could be read and the job keeps texts.
    pub source: Option<Source>,
    /// Its result, if the status is [`Status::Changed`] too.
    pub upgrade: Option<Upgrade>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Unchanged,
    /// It was upgraded, or it would be.
    Changed,
    /// Its content drew an error.
    Refused,
    /// It could not be read or written.
    Failed,
}

impl Action {
    pub fn writes(&self) -> bool {
        matches!(self, Action::Upgrade { .. })
    }
}

impl Job<'_> {
    pub fn run(&self, task: &Task, source: Result<Source, Finding>) -> Outcome {
        let source = match source {
            Ok(source) => source,
            Err(finding) => {
                let is_unreadable = finding.code == &codes::UNREADABLE;
                let status = if is_unreadable { Status::Failed } else { Status::Refused };
                let (findings, edit_counts) = (vec![finding], Vec::new());
                return Outcome { status, findings, edit_counts, source: None, upgrade: None };
            }
        };
        let (upgrade, mut findings) =
            panics::catch(|| self.upgrade(&source, task)).unwrap_or_else(|panic| {
                (None, vec![Finding::of_file(&codes::PANIC, format!("llup failed: {panic}"))])
            });
        // Among all the files of a tree, a binary one or a merge conflict with no IR is no finding.
        let is_beside_the_point = task.choice == Choice::AllFormats
            && findings.first().is_some_and(|it| codes::FOREIGN_CONTENT.contains(&it.code))
            && !mentions_old_ir(&source.text);
        findings.retain(|_| !is_beside_the_point);
        let new =
            upgrade.as_ref().map(|it| &it.text).or(is_beside_the_point.then_some(&source.text));
        let status = match new {
            None => Status::Refused,
            Some(new) => self.deliver(&task.input, &source, new).unwrap_or_else(|failure| {
                findings.push(failure);
                Status::Failed
            }),
        };
        let upgrade = upgrade.filter(|_| status == Status::Changed);
        let edit_counts = upgrade.as_ref().map(|it| it.edits.counts_by_pass()).unwrap_or_default();
        let (source, upgrade) =
            if self.keeps_texts { (Some(source), upgrade) } else { (None, None) };
        Outcome { status, findings, edit_counts, source, upgrade }
    }

    /// The result, unless it is refused, and what there is to say.
    fn upgrade(&self, source: &Source, task: &Task) -> (Option<Upgrade>, Vec<Finding>) {
        if let Some(finding) = causes::foreign_content(source) {
            return (None, vec![finding]);
        }
        if let Some(conflict) = causes::merge_conflict(source) {
            return (None, Finding::locate_all(vec![conflict], source));
        }
        let (profile, text) = (&task.profile, source.with_line_feeds());
        let upgrade_as =
            |format| (self.upgrader)(&text, &Options { format, ..profile.options.clone() });
        let mut format = task.format.unwrap_or_default();
        let mut upgrade = upgrade_as(format);
        let first_error = upgrade.diagnostics.iter().find(|it| causes::is_syntax_error(it));
        if let Some(error) =
            first_error.filter(|_| format == Format::Ir && task.choice != Choice::Rule)
        {
            let has_macros = is_m4(&text);
            if has_macros && profile.takes_all_formats {
                (format, upgrade) = (Format::M4, upgrade_as(Format::M4));
            } else if has_macros || task.format.is_none() {
                let first = &Finding::locate_all(vec![error.clone()], source)[0];
                return (None, vec![causes::unknown_format(first, has_macros, &task.input.path)]);
            }
        }
        // Other formats are not input for llvm-as.
        let verifier =
            profile.verifier.as_ref().filter(|_| format == Format::Ir && !upgrade.is_refused());
        let objection = verifier.and_then(|it| it.objection(&upgrade.text, source.encoding));
        upgrade.text = source.with_own_line_ends(upgrade.text).into_owned();

        let mut diagnostics = std::mem::take(&mut upgrade.diagnostics);
        diagnostics
            .retain(|it| it.is_error() || !profile.allowed.iter().any(|name| name == it.code.name));
        diagnostics.iter_mut().for_each(|it| causes::name_stray_character(it, &source.text));
        let mut unplaced = None;
        match objection {
            Some(Objection { message, range: Some(range) }) => {
                let range = upgrade.edits.source_map().old_range(range);
                diagnostics.push(codes::VERIFY_FAILED.at(range, message));
            }
            Some(Objection { message, range: None }) => {
                unplaced = Some(Finding::of_file(&codes::VERIFY_FAILED, message));
            }
            None => {}
        }
        let mut findings = Finding::locate_all(diagnostics, source);
        findings.extend(unplaced);
        let is_refused = findings.iter().any(|finding| finding.severity() == Severity::Error);
        ((!is_refused).then_some(upgrade), findings)
    }

    /// Writes the result, if this run writes files.
    fn deliver(&self, input: &Input, source: &Source, new: &str) -> Result<Status, Finding> {
        let is_changed = new != source.text;
        match (&input.mirror, input.real_path()) {
            (Some(mirror), _) => write::mirror(mirror, source, new)?,
            (None, Some(path)) if is_changed && self.action.writes() => {
                write::in_place(path, source, new)?;
            }
            _ => {}
        }
        Ok(if is_changed { Status::Changed } else { Status::Unchanged })
    }
}

impl Outcome {
    /// The old text and its upgrade, if the file changes.
    pub fn change(&self) -> Option<(&Source, &Upgrade)> {
        self.source.as_ref().zip(self.upgrade.as_ref())
    }
}
