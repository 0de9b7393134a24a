//! The JSON document of `docs/json.md`, written file by file with a line for each.

use std::borrow::Cow;
use std::io::{self, Write};

use llup_rewrite::Release;
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::summary::Summary;
use crate::discover::{Input, Task};
use crate::encoding::Encoding;
use crate::finding::{Finding, Locator, Position, severity_name};
use crate::job::{Outcome, Status};
use crate::terminal::is_control;

/// Rises when a member goes or changes its meaning.
const SCHEMA: u32 = 1;

pub fn open(target: Release, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"{{"schema":{SCHEMA},"target":{},"files":["#, target.major_number())
}

pub fn file(
    input: &Input,
    target: Option<Release>,
    outcome: &Outcome,
    diff: Option<String>,
    out: &mut impl Write,
) -> io::Result<()> {
    let file = File {
        path: input.path.to_string_lossy(),
        target: target.map(|it| it.major_number().into()),
        status: outcome.status,
        encoding: outcome.source.as_ref().map(|source| source.encoding),
        diagnostics: outcome.findings.iter().map(Diagnostic::of).collect(),
        edits: Edits(outcome),
        diff,
    };
    writeln!(out)?;
    Ok(file.serialize(&mut serde_json::Serializer::with_formatter(out, EscapingControls))?)
}

pub fn close(summary: &Summary, others: &[&Task], out: &mut impl Write) -> io::Result<()> {
    let others: Vec<_> = others.iter().map(|task| NotTaken::of(task)).collect();
    write!(out, "\n],\"not_taken\":")?;
    others.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, EscapingControls))?;
    writeln!(out, ",\"summary\":{}}}", serde_json::to_string(summary)?)
}

#[derive(Serialize)]
struct NotTaken<'a> {
    path: Cow<'a, str>,
    format: Option<&'static str>,
}

impl NotTaken<'_> {
    fn of(task: &Task) -> NotTaken<'_> {
        let format = task.format.map(|format| format.host().name());
        NotTaken { path: task.input.path.to_string_lossy(), format }
    }
}

#[derive(Serialize)]
struct File<'a> {
    path: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<u64>,
    status: Status,
    encoding: Option<Encoding>,
    diagnostics: Vec<Diagnostic<'a>>,
    edits: Edits<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diff: Option<String>,
}

#[derive(Serialize)]
struct Diagnostic<'a> {
    code: &'a str,
    severity: &'a str,
    message: &'a str,
    remedy: &'a str,
    start: Option<Position>,
    end: Option<Position>,
}

/// A large module has millions of edits, so they are written without being collected.
struct Edits<'a>(&'a Outcome);

#[derive(Serialize)]
struct Edit<'a> {
    pass: &'a str,
    start: Position,
    end: Position,
    text: Cow<'a, str>,
}

impl Diagnostic<'_> {
    fn of(finding: &Finding) -> Diagnostic<'_> {
        Diagnostic {
            code: finding.code.name,
            severity: severity_name(finding.severity()),
            message: &finding.message,
            remedy: finding.code.remedy,
            start: finding.place.as_ref().map(|place| place.start),
            end: finding.place.as_ref().map(|place| place.end),
        }
    }
}

impl Serialize for Edits<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.change().into_iter().flat_map(|(source, upgrade)| {
            let mut locator = Locator::new(source);
            upgrade.edits.iter().map(move |edit| {
                let (start, end) = locator.locate(edit.range);
                Edit { pass: edit.pass, start, end, text: source.with_own_line_ends(edit.text) }
            })
        }))
    }
}

/// JSON asks only for the controls below U+0020 to be escaped, but terminals act on others too.
struct EscapingControls;

impl Formatter for EscapingControls {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match is_control(c) {
            true => write!(out, "\\u{:04x}", u32::from(c)),
            false => write!(out, "{c}"),
        })
    }
}
