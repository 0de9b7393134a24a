//! What `repair` tells a person.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use anstyle::Style;
use llup_rewrite::repair::Change;

use super::cause::{Cause, Red};
use super::repair::{Draft, Findings, Outcome};
use super::{Format, Repair, json};
use crate::Exit;
use crate::diff::{Diff, Exact, Painted, patch_path};
use crate::report::counted;
use crate::terminal::{Console, Printable, Stream, styles};

/// Without `--verbose`, how many functions of a test are shown, and how many lines of each.
const MAX_FUNCTIONS: usize = 3;
const MAX_LINES: usize = 30;

pub const CONTEXT: u32 = 3;

#[derive(Default, serde::Serialize)]
pub struct Summary {
    pub passed: usize,
    pub respelled: usize,
    pub accepted: usize,
    pub red: BTreeMap<Cause, usize>,
    /// The tests with a function that now comes out as it went in.
    pub no_longer_changed: usize,
}

pub fn write(
    arguments: &Repair,
    passed: usize,
    findings: &Findings,
    console: &mut Console,
) -> io::Result<Exit> {
    let Findings { outcomes, idle } = findings;
    let mut summary = Summary { passed, no_longer_changed: idle.len(), ..Summary::default() };
    for outcome in outcomes {
        match outcome.result {
            Ok(_) if outcome.changes.is_empty() => summary.respelled += 1,
            Ok(_) => summary.accepted += 1,
            Err(Red(cause, _)) => *summary.red.entry(cause).or_default() += 1,
        }
        summary.no_longer_changed +=
            usize::from(outcome.changes.iter().any(|it| it.is_no_longer_changed));
    }
    if arguments.suite.format == Format::Json {
        json::write_repaired(arguments, findings, &summary, &mut console.out)?;
    } else {
        for outcome in outcomes {
            if let Some(draft) = outcome.result.as_ref().ok().filter(|_| arguments.diff) {
                write_diff(draft, &mut console.out)?;
            }
        }
        console.out.flush()?;
        for (test, changes) in idle {
            write_idle(&test.label(), changes, &mut console.err)?;
            if arguments.verbose {
                write_changes(changes, arguments.verbose, &mut console.err)?;
            }
        }
        // What needs a person comes last, where it is seen.
        let (repaired, red): (Vec<_>, Vec<_>) =
            outcomes.iter().partition(|outcome| outcome.result.is_ok());
        repaired
            .into_iter()
            .chain(red)
            .try_for_each(|it| write_outcome(it, arguments, &mut console.err))?;
    }
    if !arguments.suite.quiet {
        write_summary(&summary, arguments, &mut console.err)?;
    }
    let has_work = !summary.red.is_empty() || arguments.diff && !outcomes.is_empty();
    let has_error = summary.red.contains_key(&Cause::Error);
    Ok(if has_error {
        Exit::Failure
    } else if has_work {
        Exit::Findings
    } else {
        Exit::Done
    })
}

/// Such as "the output changed in f, g and 3 more".
pub fn changed_functions(changes: &[Change]) -> String {
    let names = functions(changes);
    let (shown, more) = names.split_at(names.len().min(MAX_FUNCTIONS));
    match (shown, more.len()) {
        ([], _) => "the output changed".to_owned(),
        (_, 0) => format!("the output changed in {}", shown.join(", ")),
        (_, more) => format!("the output changed in {} and {more} more", shown.join(", ")),
    }
}

fn write_diff(Draft { input, source, text }: &Draft, out: &mut Stream) -> io::Result<()> {
    let (diff, here) =
        (Diff::between(&source.text, text), std::fs::canonicalize(".").unwrap_or_default());
    let path = patch_path(input, &here);
    if out.is_for_reading() {
        diff.write(&path, CONTEXT, &mut Painted(out))
    } else {
        diff.write(&path, CONTEXT, &mut Exact { out, encoding: source.encoding })
    }
}

fn write_outcome(outcome: &Outcome, arguments: &Repair, err: &mut Stream) -> io::Result<()> {
    let Outcome { test, result, changes } = outcome;
    let (style, title, message) = match result {
        Ok(_) if changes.is_empty() => {
            (styles::NOTE, "respelled", "only the spelling of the output changed".to_owned())
        }
        Ok(_) => (styles::NOTE, "accepted", changed_functions(changes)),
        Err(Red(Cause::Behaviour, message)) => {
            (styles::WARNING, Cause::Behaviour.title(), message.clone())
        }
        Err(Red(cause, message)) => (styles::ERROR, cause.title(), message.clone()),
    };
    let label = Printable(&test.label()).to_string();
    if result.is_err() || !arguments.suite.quiet {
        writeln!(
            err,
            "{}: {}: {}",
            err.paint(styles::STRONG, &label),
            err.paint(style, title),
            Printable(&message)
        )?;
    }
    write_idle(&test.label(), changes, err)?;
    if arguments.suite.format == Format::Full
        && (result.is_err() || arguments.verbose)
        && !changes.is_empty()
    {
        write_changes(changes, arguments.verbose, err)?;
    }
    Ok(())
}

fn write_idle(test: &str, changes: &[Change], err: &mut Stream) -> io::Result<()> {
    let idle = functions(changes.iter().filter(|change| change.is_no_longer_changed));
    if idle.is_empty() {
        return Ok(());
    }
    let (test, warning) =
        (err.paint(styles::STRONG, Printable(test)), err.paint(styles::WARNING, "warning"));
    writeln!(
        err,
        "{test}: {warning}: the passes no longer change {}, as they used to",
        Printable(&idle.join(", "))
    )
}

fn functions<'a>(changes: impl IntoIterator<Item = &'a Change>) -> Vec<&'a str> {
    let mut seen = HashSet::new();
    changes
        .into_iter()
        .filter_map(|change| change.function.as_deref())
        .filter(|name| seen.insert(*name))
        .collect()
}

fn write_changes(changes: &[Change], is_verbose: bool, err: &mut Stream) -> io::Result<()> {
    let limit = |most| if is_verbose { usize::MAX } else { most };
    for change in changes.iter().take(limit(MAX_FUNCTIONS)) {
        let lines: Vec<_> = change.run_lines.iter().map(usize::to_string).collect();
        let function = Printable(change.function.as_deref().unwrap_or("outside functions"));
        let plural = if lines.len() == 1 { "" } else { "s" };
        writeln!(
            err,
            "  {}",
            err.paint(
                styles::HUNK,
                format!("@@ {function} (RUN line{plural} {})", lines.join(", "))
            )
        )?;
        let mut lines = change.diff.lines();
        for line in lines.by_ref().take(limit(MAX_LINES)) {
            let style = match line.bytes().next() {
                Some(b'-') => styles::REMOVED,
                Some(b'+') => styles::ADDED,
                _ => Style::new(),
            };
            writeln!(err, "  {}", err.paint(style, Printable(line)))?;
        }
        write_left_out(lines.count(), "more line", err)?;
    }
    write_left_out(changes.len().saturating_sub(limit(MAX_FUNCTIONS)), "more change", err)?;
    writeln!(err)
}

fn write_left_out(count: usize, noun: &str, err: &mut Stream) -> io::Result<()> {
    match count {
        0 => Ok(()),
        _ => writeln!(
            err,
            "  {}",
            err.paint(styles::FAINT, format!("({}; --verbose shows all)", counted(count, noun)))
        ),
    }
}

fn write_summary(summary: &Summary, arguments: &Repair, err: &mut Stream) -> io::Result<()> {
    let Summary { passed, respelled, accepted, ref red, no_longer_changed } = *summary;
    let left: usize = red.values().sum();
    let all = counted(passed + respelled + accepted + left, "test");
    let would = if arguments.diff { "would be " } else { "" };
    write!(err, "{all}: {passed} passed, {respelled} {would}respelled")?;
    if arguments.accept {
        write!(err, ", {accepted} {would}accepted")?;
    }
    writeln!(err, ", {left} red.")?;
    for (cause, count) in red {
        writeln!(
            err,
            "{count:>6} {}: {}",
            err.paint(styles::STRONG, cause.title()),
            cause.advice()
        )?;
    }
    if no_longer_changed > 0 {
        writeln!(
            err,
            "In {}, the passes no longer change a function: give it an input that they do.",
            counted(no_longer_changed, "test")
        )?;
    }
    Ok(())
}
