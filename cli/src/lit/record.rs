//! `llup lit record`.

use std::collections::{HashMap, HashSet};
use std::io::Write;

use llup_rewrite::repair::Recording;
use rayon::prelude::*;

use super::baseline::{self, Entry, Status, Unusable, Writer};
use super::runner::{Code, Purpose, Runner, Tested};
use super::{Format, Suite, input, json, read};
use crate::Exit;
use crate::report::counted;
use crate::terminal::{Console, Printable, printable_path};

/// How many tests have their outputs in memory at once.
const BATCH: usize = 64;

pub fn run(suite: &Suite, console: &mut Console) -> anyhow::Result<Exit> {
    let runner = Runner::new(suite, console)?;
    let has_earlier = match baseline::read(&suite.baseline)
        .and_then(|mut all| all.try_for_each(|it| it.map(drop)))
    {
        Ok(()) => true,
        Err(Unusable::Missing(_) | Unusable::Damaged(..)) => false,
        Err(Unusable::Foreign(path)) => anyhow::bail!(
            "{path} is not a baseline; remove it, or name another file with --baseline"
        ),
        Err(unusable) => return Err(unusable.into()),
    };
    // Better to learn of a folder that cannot be written before the tests run than after.
    drop(Writer::new(&suite.baseline)?);
    let mut tests = runner.run(&Purpose::Record)?;
    tests.retain(|test| test.code != Code::Excluded);
    let mut writer = Writer::new(&suite.baseline)?;

    // What passed once cannot be recorded again after the upgrade, so only another pass replaces it.
    let statuses: HashMap<_, _> = tests.iter().map(|test| (&test.name, status(test))).collect();
    let mut kept = HashSet::new();
    for entry in
        has_earlier.then(|| baseline::read(&suite.baseline)).transpose()?.into_iter().flatten()
    {
        let entry = entry?;
        if statuses
            .get(&entry.name)
            .is_none_or(|&now| entry.status == Status::Passed && now != Status::Passed)
        {
            writer.add(&entry)?;
            kept.insert(entry.name);
        }
    }
    let new: Vec<_> = tests.iter().filter(|test| !kept.contains(&test.name)).collect();
    let (threads, progress) = (runner.threads()?, runner.progress("Matching", new.len()));
    for batch in new.chunks(BATCH) {
        runner.go_on()?;
        let entries: anyhow::Result<Vec<_>> =
            threads.install(|| batch.par_iter().map(|test| entry(test)).collect());
        entries?.iter().try_for_each(|entry| writer.add(entry))?;
        progress.inc(batch.len() as u64);
    }
    drop(progress);
    runner.go_on()?;
    writer.finish()?;
    report(suite, &tests, kept.len(), console)
}

pub fn status(test: &Tested) -> Status {
    match test {
        _ if test.is_green() => Status::Passed,
        _ if test.was_run() => Status::Failed,
        _ => Status::Unsupported,
    }
}

fn entry(test: &Tested) -> anyhow::Result<Entry> {
    let recording = |path| -> anyhow::Result<Recording> {
        let input = input(path)?;
        Ok(Recording::new(read(&input)?.text, test.runs(&input)?))
    };
    let has_matches = test.code == Code::Pass && !test.captures.is_empty();
    let recording = test.source.as_deref().filter(|_| has_matches).map(recording).transpose()?;
    Ok(Entry::new(test.name.clone(), status(test), recording))
}

fn report(
    suite: &Suite,
    tests: &[Tested],
    kept: usize,
    console: &mut Console,
) -> anyhow::Result<Exit> {
    let with = |wanted| tests.iter().filter(move |test| status(test) == wanted);
    let (passed, failed) = (with(Status::Passed).count(), with(Status::Failed).count());
    let err = &mut console.err;
    if suite.format == Format::Json {
        json::write_recorded(&suite.baseline, tests, &mut console.out)?;
    } else {
        for test in with(Status::Failed) {
            writeln!(err, "{}: fails already, so llup cannot repair it", Printable(&test.label()))?;
        }
    }
    if !suite.quiet {
        let (all, path) = (counted(tests.len(), "test"), printable_path(&suite.baseline));
        let unsupported = tests.len() - passed - failed;
        writeln!(
            err,
            "Recorded {all} in {path}: {passed} passed, {failed} failed, {unsupported} unsupported."
        )?;
        if kept > 0 {
            writeln!(
                err,
                "Kept the earlier recording of {} that did not pass or run now.",
                counted(kept, "test")
            )?;
        }
        match passed {
            0 => writeln!(err, "No test passed. Does --lit run them with the old compiler?")?,
            _ => writeln!(
                err,
                "Next: run `llup upgrade` on the tests, and `llup lit repair` with the new compiler."
            )?,
        }
    }
    Ok(if passed == 0 { Exit::Findings } else { Exit::Done })
}
