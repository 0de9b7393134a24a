//! Moves the FileCheck directives of a lit test from what an old compiler printed to what a new
//! one prints, and tells a change of spelling from one of behaviour. It runs nothing.
//!
//! [`Recording::new`] notes where each directive matched while the test passed. Later, [`repair`]
//! takes each FileCheck that fails through these steps:
//!
//! 1. The old output is upgraded, and aligned with the new one line by line.
//! 2. Each directive gets a new line: that of its old one, a similar one nearby, or none.
//! 3. In each block between two labels that fails, the directives are matched in turn, and those
//!    that miss their line are respelled.
//! 4. What the FileChecks want of the directives that they share is merged into one text.

#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod block;
mod changes;
mod filecheck;
mod idle;
mod layout;
mod merge;
mod origin;
mod output;
mod placement;
mod prefixes;
mod reanchor;
mod respell;
mod scope;
mod style;
mod upgraded;

use llup_text::Edits;

pub use self::changes::Change;
use self::filecheck::{Check, canonical, checks};
pub use self::idle::no_longer_changed;
use self::merge::Plan;
use self::output::{Given, Output};
pub use llup_lit::filecheck::Options;

/// One run of FileCheck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// The RUN line that started it, from 1.
    pub line: usize,
    /// What followed the program's name.
    pub arguments: Vec<String>,
    /// What it read.
    pub input: String,
}

/// A test as it was when it passed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording {
    /// Its text.
    pub source: String,
    /// The FileChecks that took their directives from that text, with what each matched.
    pub runs: Vec<(Run, Vec<Anchor>)>,
}

/// Where a directive matched. Lines count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Anchor {
    /// The directive's line in the test.
    pub directive: usize,
    /// The line of the input on which the match starts.
    pub input: usize,
}

/// What [`repair`] made of a test.
#[derive(Clone, Debug)]
pub struct Repair {
    /// The test, with directives that match the new outputs.
    pub text: Result<String, Obstacle>,
    /// The changes of behaviour that the directives saw. With none, only the spelling changed.
    pub changes: Vec<Change>,
}

/// Why a test needs a person. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// The directive on this line is not the one that was recorded.
    #[error("the directive on line {0} has been edited since the baseline was recorded")]
    Edited(usize),
    /// The FileCheck on this RUN line was not recorded.
    #[error("the baseline has nothing on the FileCheck of line {0}")]
    NotRecorded(usize),
    /// A negative check matches: the directive on this line, or else an `--implicit-check-not`.
    #[error("the output now has what {} forbids", .0.map_or("--implicit-check-not".into(), |it| format!("line {it}")))]
    Forbidden(Option<usize>),
    /// The negative directive on this line uses a variable that has lost its definition.
    #[error("the negative check on line {0} is about a value that is gone")]
    Unbound(usize),
    /// The output no longer has the function or label that this line looks for.
    #[error("the function or label that line {0} looks for is gone")]
    LabelGone(usize),
    /// Nothing is left of what the directives from this line on looked for in their function.
    #[error("nothing is left of what the checks from line {0} on look for")]
    ChecksGone(usize),
    /// The FileChecks that share the directive on this line cannot be given prefixes of their own.
    #[error("the RUN lines that share the directive on line {0} no longer agree")]
    Conflict(usize),
    /// No directive was found that does the job of the one on this line.
    #[error("llup found no way to move the directive on line {0}")]
    Unmoved(usize),
    /// The FileCheck on this RUN line fails for a reason other than a match.
    #[error("the FileCheck of line {0} rejects its directives or its input")]
    Rejected(usize),
}

/// What kind of text is to be upgraded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// An output that may be a module.
    Ir,
    /// An output that may be MIR.
    Mir,
    /// The test as it was, in whatever format it has.
    Test,
}

/// What gives the edits that upgrade a text, and none if it cannot.
pub type Upgrader<'a> = &'a dyn Fn(&str, Dialect) -> Edits;

impl Recording {
    /// Finds out where the directives of a passing test match.
    pub fn new(source: String, runs: Vec<Run>) -> Recording {
        let anchors = |run: &Run| {
            let options = Options::parse(&run.arguments);
            let (checks, input) = (checks(&source, &options)?, canonical(&run.input, &options));
            let line_ends: Vec<_> = memchr::memchr_iter(b'\n', input.as_bytes()).collect();
            let anchor = |(index, start): (usize, usize)| Anchor {
                directive: checks[index].line,
                input: line_ends.partition_point(|&end| end < start),
            };
            Some(filecheck::run(&checks, &input, &options).ok()?.into_iter().map(anchor).collect())
        };
        let anchors: Vec<_> = runs.iter().map(|run| anchors(run).unwrap_or_default()).collect();
        Recording { runs: runs.into_iter().zip(anchors).collect(), source }
    }

    /// The recorded counterpart of one of `runs`. An upgrade may have dropped or reworded RUN lines.
    fn counterpart(&self, runs: &[Run], index: usize) -> Option<&(Run, Vec<Anchor>)> {
        let prefixes = |run: &Run| Options::parse(&run.arguments).check_prefixes;
        let wanted = prefixes(&runs[index]);
        let earlier = runs[..index].iter().filter(|run| prefixes(run) == wanted).count();
        self.runs.iter().filter(|(run, _)| prefixes(run) == wanted).take(earlier + 1).last()
    }
}

/// Makes the directives of `test` match what its FileChecks read now.
///
/// `runs` are all the FileChecks that take their directives from `test`, those that pass too.
pub fn repair(recording: &Recording, test: &str, runs: &[Run], upgrade: Upgrader) -> Repair {
    let mut changes = Vec::new();
    let text = repaired(recording, test, runs, upgrade, &mut changes);
    Repair { text, changes: changes::merged(changes) }
}

fn repaired(
    recording: &Recording,
    test: &str,
    runs: &[Run],
    upgrade: Upgrader,
    changes: &mut Vec<Change>,
) -> Result<String, Obstacle> {
    let mut plans = runs.iter().map(|run| Plan::new(test, run)).collect::<Result<Vec<_>, _>>()?;
    let readers = merge::readers(&plans);
    let input = Output::new(test, test);
    let given = Given::new(&input);
    let context = reanchor::Context::new(recording, &given, &readers, upgrade);
    let mut obstacle = None;
    for (index, plan) in plans.iter_mut().enumerate().filter(|(_, plan)| plan.failure().is_some()) {
        let recorded =
            recording.counterpart(runs, index).filter(|(_, anchors)| !anchors.is_empty());
        let done = match recorded {
            Some(recorded) => reanchor::run(&context, recorded, plan, changes),
            None => Err(plan
                .obstacle()
                .filter(Obstacle::is_forbidden)
                .unwrap_or(Obstacle::NotRecorded(runs[index].line))),
        };
        obstacle = obstacle.or(done.err());
    }
    obstacle.map_or(Ok(()), Err)?;
    merge::merge(test, &plans)
}

impl Obstacle {
    fn is_forbidden(&self) -> bool {
        matches!(self, Obstacle::Forbidden(_))
    }

    fn of(failure: filecheck::Failure, checks: &[Check]) -> Obstacle {
        let line = |index: usize| checks[index].line + 1;
        match failure {
            filecheck::Failure::NotFound(index) => Obstacle::Unmoved(line(index)),
            filecheck::Failure::Undefined(index) => Obstacle::Unbound(line(index)),
            filecheck::Failure::Excluded(index) => Obstacle::Forbidden(index.map(line)),
        }
    }
}
