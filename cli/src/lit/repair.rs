//! `llup lit repair`: run, repair, run the repairs, write.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::ensure;
use llup_rewrite::repair::{Change, Dialect, Obstacle, Recording, Run, no_longer_changed, repair};
use llup_rewrite::{Edits, Format, Options};
use rayon::prelude::*;

use super::baseline::{self, Entry, Status};
use super::cause::{self, Cause, Red};
use super::runner::{Code, Purpose, Runner, Tested};
use super::{Repair, input, read, report};
use crate::discover::Input;
use crate::source::Source;
use crate::terminal::Console;
use crate::{Exit, Upgrader, panics, write};

/// What became of a test that did not pass.
pub struct Outcome<'a> {
    pub test: &'a Tested,
    pub result: Result<Draft, Red>,
    pub changes: Vec<Change>,
}

pub struct Findings<'a> {
    pub outcomes: Vec<Outcome<'a>>,
    /// The tests that pass, with their functions that are no longer changed.
    pub idle: Vec<(&'a Tested, Vec<Change>)>,
}

/// A repaired test.
pub struct Draft {
    pub input: Input,
    pub source: Source,
    pub text: String,
}

pub fn run(arguments: &Repair, upgrader: Upgrader, console: &mut Console) -> anyhow::Result<Exit> {
    let suite = &arguments.suite;
    let runner = Runner::new(suite, console)?;
    // A baseline that cannot be used is better found before the tests run than after.
    let statuses =
        baseline::read(&suite.baseline)?.map(|entry| entry.map(|it| (it.name, it.status)));
    let statuses: HashMap<_, _> = statuses.collect::<Result<_, _>>()?;
    let tests = runner.run(&Purpose::Survey)?;
    ensure!(
        tests.iter().any(|test| statuses.contains_key(&test.name)),
        "the baseline {} is of other tests; run `llup lit record` on these as they were, with the old compiler",
        suite.baseline.display()
    );
    let Findings { mut outcomes, idle } = examine(&runner, &tests, &statuses, arguments, upgrader)?;
    verify(&runner, &mut outcomes)?;
    runner.go_on()?;
    // From here on Ctrl-C waits, as the rest is quick and what is written must be reported.
    for outcome in outcomes.iter_mut().filter(|_| !arguments.diff) {
        if let Ok(Draft { input, source, text }) = &outcome.result
            && let Some(Err(finding)) =
                input.real_path().map(|path| write::in_place(path, source, text))
        {
            outcome.result = Err(Red(Cause::Error, finding.message));
        }
    }
    let green = tests.iter().filter(|test| test.is_green()).count();
    Ok(report::write(arguments, green, &Findings { outcomes, idle }, console)?)
}

/// Takes each test with its entry, as the baseline is read.
fn examine<'a>(
    runner: &Runner,
    tests: &'a [Tested],
    statuses: &HashMap<String, Status>,
    arguments: &Repair,
    upgrader: Upgrader,
) -> anyhow::Result<Findings<'a>> {
    let progress = runner.progress("Comparing", tests.len());
    let findings = Mutex::new(Findings { outcomes: Vec::new(), idle: Vec::new() });
    let found = || findings.lock().unwrap_or_else(PoisonError::into_inner);
    let examine = |test: &'a Tested, entry: Option<Entry>| {
        let has_passed = entry.as_ref().is_some_and(|entry| entry.status == Status::Passed);
        if test.is_green() {
            // The test passes whatever goes wrong here, which at worst costs a warning.
            let changes = entry.and_then(|entry| {
                panics::catch(|| idle(test, entry, arguments, upgrader)).ok()?.ok()
            });
            found().idle.extend(
                changes.filter(|changes| !changes.is_empty()).map(|changes| (test, changes)),
            );
        } else if test.was_run() || test.code == Code::Unsupported && has_passed {
            let outcome = attempt(test, entry, arguments, upgrader);
            found().outcomes.push(outcome);
        }
        progress.inc(1);
    };
    let entries = baseline::read(&arguments.suite.baseline)?;
    runner.threads()?.install(|| {
        entries.par_bridge().try_for_each(|entry| {
            let entry = entry?;
            if let Ok(index) = tests.binary_search_by(|test| test.name.cmp(&entry.name)) {
                examine(&tests[index], Some(entry));
            }
            runner.go_on()
        })
    })?;
    tests
        .iter()
        .filter(|test| !statuses.contains_key(&test.name))
        .for_each(|test| examine(test, None));
    let mut findings = findings.into_inner().unwrap_or_else(PoisonError::into_inner);
    findings.outcomes.sort_by_key(|outcome| &outcome.test.name);
    findings.idle.sort_by_key(|(test, _)| &test.name);
    Ok(findings)
}

fn idle(
    test: &Tested,
    entry: Entry,
    arguments: &Repair,
    upgrader: Upgrader,
) -> anyhow::Result<Vec<Change>> {
    let Some(path) = &test.source else { return Ok(Vec::new()) };
    let input = input(path)?;
    let upgrade = upgrade(&input, arguments, upgrader);
    Ok(no_longer_changed(
        &entry.into_recording(),
        &read(&input)?.text,
        &test.runs(&input)?,
        &upgrade,
    ))
}

fn upgrade(
    test: &Input,
    arguments: &Repair,
    upgrader: Upgrader,
) -> impl Fn(&str, Dialect) -> Edits + use<> {
    let name = test.path.file_name().unwrap_or_default().to_string_lossy();
    let (target, own) = (arguments.to, Format::from_file_name(&name).unwrap_or_default());
    move |text, dialect| {
        let format = match dialect {
            Dialect::Ir => Format::Ir,
            Dialect::Mir => Format::Mir,
            Dialect::Test => own,
        };
        // An old output is only compared, so a result that is in doubt is better than none.
        upgrader(text, &Options { target, format, allows_unsafe: true, ..Options::default() }).edits
    }
}

fn attempt<'a>(
    test: &'a Tested,
    entry: Option<Entry>,
    arguments: &Repair,
    upgrader: Upgrader,
) -> Outcome<'a> {
    let mut changes = Vec::new();
    let result = match entry {
        None => Err(Red(Cause::Stale, "it is not in the baseline".to_owned())),
        Some(Entry { status: Status::Failed, .. }) => {
            Err(Red(Cause::RedBefore, "it failed when the baseline was recorded".to_owned()))
        }
        Some(Entry { status: Status::Unsupported, .. }) => Err(Red(
            Cause::RedBefore,
            "it was unsupported when the baseline was recorded".to_owned(),
        )),
        Some(entry) => panics::catch(|| {
            draft(test, &entry.into_recording(), arguments, upgrader, &mut changes)
        })
        .unwrap_or_else(|panic| Err(Red(Cause::Error, format!("llup failed: {panic}")))),
    };
    Outcome { test, result, changes }
}

fn draft(
    test: &Tested,
    recording: &Recording,
    arguments: &Repair,
    upgrader: Upgrader,
    changes: &mut Vec<Change>,
) -> Result<Draft, Red> {
    let error = |error: anyhow::Error| Red(Cause::Error, format!("{error:#}"));
    let runs = test.captures.iter().map(|capture| capture.to_run());
    let runs: Vec<Run> = runs.collect::<anyhow::Result<_>>().map_err(error)?;
    let was_said = |sign: &str| recording.runs.iter().any(|(run, _)| run.input.contains(sign));
    let failing = || test.captures.iter().zip(&runs).filter(|(capture, _)| capture.error.is_some());
    let of_script = cause::of_script(test, runs.last().map_or("", |run| &run.input));
    if let Some(red) =
        of_script.or_else(|| failing().find_map(|(_, run)| cause::of_output(&run.input, was_said)))
    {
        return Err(red);
    }
    let input =
        input(test.source.as_deref().expect("a test with captures ran a script")).map_err(error)?;
    if let Some((capture, _)) = failing().find(|(capture, _)| !capture.checks(input.real_path())) {
        let line = capture.line;
        return Err(Red(
            Cause::BehaviourByHand,
            format!("the FileCheck of line {line} fails, and has its directives in another file"),
        ));
    }
    let first_failure = failing().next().map_or(0, |(capture, _)| capture.line);
    let own =
        test.captures.iter().zip(runs).filter(|(capture, _)| capture.checks(input.real_path()));
    let own: Vec<_> = own.map(|(_, run)| run).collect();
    let upgrade = upgrade(&input, arguments, upgrader);
    let source = read(&input).map_err(error)?;
    let repaired = repair(recording, &source.text, &own, &upgrade);
    *changes = repaired.changes;
    let text = repaired.text?;
    if text == source.text {
        return Err(Obstacle::Rejected(first_failure).into());
    }
    if !changes.is_empty() && !arguments.accept {
        return Err(Red(Cause::Behaviour, report::changed_functions(changes)));
    }
    Ok(Draft { input, source, text })
}

/// Runs the drafts, and gives up those that fail.
fn verify(runner: &Runner, outcomes: &mut [Outcome]) -> anyhow::Result<()> {
    fn content<'a>(outcome: &Outcome<'a>) -> Option<(&'a Path, Vec<u8>)> {
        let Draft { source, text, .. } = outcome.result.as_ref().ok()?;
        Some((outcome.test.source.as_deref()?, source.encoding.encode(text).into_owned()))
    }
    // One file may be a test of several suites, each with outputs of its own.
    let mut texts: HashMap<_, Vec<u8>> = HashMap::new();
    for outcome in outcomes.iter_mut() {
        if content(outcome)
            .is_some_and(|(path, text)| texts.entry(path).or_insert(text.clone()) != &text)
        {
            outcome.result = Err(Red(
                Cause::BehaviourByHand,
                "another suite needs other checks in this file".to_owned(),
            ));
        }
    }
    if texts.is_empty() {
        return Ok(());
    }
    let again = runner.run(&Purpose::Verify(&texts.into_iter().collect::<Vec<_>>()))?;
    let failures: HashMap<_, _> = again
        .iter()
        .filter(|it| it.was_run() && !it.is_green())
        .map(|it| (&it.source, it))
        .collect();
    for outcome in outcomes.iter_mut().filter(|outcome| outcome.result.is_ok()) {
        let has_passed = again
            .binary_search_by(|it| it.name.cmp(&outcome.test.name))
            .is_ok_and(|at| again[at].is_green());
        let failure = failures.get(&outcome.test.source);
        if !has_passed || failure.is_some() {
            let errors = failure
                .into_iter()
                .flat_map(|test| &test.captures)
                .filter_map(|it| it.error.as_deref());
            let said = errors
                .filter_map(|error| error.split_once("error: "))
                .map(|it| format!(": {}", cause::quoted(it.1)))
                .next();
            outcome.result = Err(Red(
                Cause::BehaviourByHand,
                format!("it fails with its checks moved, too{}", said.unwrap_or_default()),
            ));
        }
    }
    Ok(())
}
