//! Takes one failing FileCheck through its blocks.

use std::cell::OnceCell;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::block::Block;
use crate::changes::{Change, Findings};
use crate::filecheck::{Check, Checker, Kind, blocks, canonical};
use crate::merge::{Plan, Slots};
use crate::origin::{Fit, Old, Origin, origins};
use crate::output::{Alignment, Equivalence, Given, Line, Output};
use crate::style::Style;
use crate::upgraded::Upgraded;
use crate::{Anchor, Dialect, Obstacle, Recording, Run, Upgrader, placement};

/// What all the FileChecks of a test share.
pub(crate) struct Context<'a> {
    recording: &'a Recording,
    /// The test as it is now.
    pub(crate) test: &'a Output<'a>,
    given: &'a Given<'a>,

    /// How many FileChecks read the directive on each line.
    pub(crate) readers: &'a FxHashMap<usize, usize>,
    upgrade: Upgrader<'a>,
    upgraded_lines: OnceCell<FxHashSet<String>>,
}

/// What is known of one FileCheck's directives before any is moved.
pub(crate) struct Survey<'a> {
    pub(crate) context: &'a Context<'a>,
    pub(crate) style: Style,
    pub(crate) checks: &'a [Check],
    pub(crate) origins: Vec<Option<Origin<'a>>>,
    pub(crate) targets: Vec<Option<usize>>,
    /// Which lines of the old output had a directive.
    pub(crate) was_checked: FxHashSet<usize>,
    pub(crate) alignment: &'a Alignment<'a>,
    pub(crate) equivalence: &'a Equivalence<'a>,
    /// Which directives were or would have been true of the old output.
    was_true: Vec<bool>,
}

impl<'a> Context<'a> {
    pub(crate) fn new(
        recording: &'a Recording,
        given: &'a Given<'a>,
        readers: &'a FxHashMap<usize, usize>,
        upgrade: Upgrader<'a>,
    ) -> Context<'a> {
        Context {
            recording,
            test: given.test,
            given,
            readers,
            upgrade,
            upgraded_lines: OnceCell::new(),
        }
    }

    /// Whether it is an upgrade, and no person, that made a line of the test what it is.
    fn is_from_upgrade(&self, line: usize) -> bool {
        let lines = self.upgraded_lines.get_or_init(|| {
            let source = &self.recording.source;
            let upgraded = (self.upgrade)(source, Dialect::Test).apply(source);
            upgraded.lines().map(|line| line.trim().to_owned()).collect()
        });
        lines.contains(self.test.lines[line].text.trim())
    }
}

/// Fills in what the `plan`'s FileCheck needs in place of its directives.
pub(crate) fn run(
    context: &Context,
    (recorded, anchors): &(Run, Vec<Anchor>),
    plan: &mut Plan,
    changes: &mut Vec<Change>,
) -> Result<(), Obstacle> {
    let Plan { run, options, checks, input, slots } = plan;
    let upgraded = Upgraded::new(&recorded.input, context.upgrade);
    let (as_printed, as_seen) =
        (canonical(&recorded.input, options), canonical(&upgraded.text, options));
    let (old, new) = (Output::new(&upgraded.text, &as_seen), Output::new(&run.input, input));
    let alignment = Alignment::new(&old, &new);
    let equivalence = Equivalence::new(&alignment, context.given);
    let lines = as_printed.split('\n').zip(upgraded.lines.iter().copied()).collect();
    let old = Old { source: &context.recording.source, anchors, lines, upgraded: &old };
    let (origins, was_true): (Vec<_>, _) =
        origins(&old, context.test.text, checks, options).into_iter().unzip();
    let style = Style::of(context.test.text).for_output(alignment.old);
    let survey = Survey {
        context,
        checks,
        targets: placement::targets(&alignment, checks, &origins, &style),
        was_checked: origins.iter().flatten().map(|origin| origin.line).collect(),
        origins,
        style,
        alignment: &alignment,
        equivalence: &equivalence,
        was_true,
    };
    let mut findings = Findings::default();
    let done = survey.reanchor(&mut Checker::new(input, options), slots, &mut findings);
    changes.extend(findings.changes(&alignment, &equivalence, run.line));
    done
}

impl<'a> Survey<'a> {
    /// The line of the old output that a directive matched.
    pub(crate) fn old_line(&self, index: usize) -> Option<&'a Line<'a>> {
        Some(&self.alignment.old.lines[self.origins[index].as_ref()?.line])
    }

    pub(crate) fn fit(&self, index: usize) -> Option<&Fit<'a>> {
        self.origins[index].as_ref()?.fit.as_ref()
    }

    fn reanchor(
        &self,
        checker: &mut Checker,
        slots: &mut Slots,
        findings: &mut Findings,
    ) -> Result<(), Obstacle> {
        let mut obstacle = None;
        for block in blocks(self.checks) {
            let label = block.clone().last().filter(|&last| self.checks[last].kind == Kind::Label);
            let end = label.map_or(Ok(checker.input.len()), |label| {
                self.end_of_label(label, checker, findings)
            })?;
            checker.enter_block(end);
            let (region, checkpoint) = (checker.rest.clone(), checker.variables.checkpoint());
            if checker.check_block(self.checks, block.clone()).is_ok() {
                continue;
            }
            self.check_unedited(block.clone())?;
            checker.variables.roll_back(checkpoint);
            checker.rewind(region);
            // The blocks after one that needs a person are still worth reporting on.
            obstacle =
                obstacle.or(Block::new(self, block, checker, findings).reanchor(slots).err());
        }
        obstacle.map_or(Ok(()), Err)
    }

    fn end_of_label(
        &self,
        label: usize,
        checker: &Checker,
        findings: &mut Findings,
    ) -> Result<usize, Obstacle> {
        let (new, from) = (self.alignment.new, checker.rest.end);
        let target =
            self.targets[label].map(|line| &new.lines[line]).filter(|line| line.start >= from);
        let found = checker.find(&self.checks[label], from..checker.input.len());
        let is_still_there =
            self.origins[label].as_ref().is_some_and(|it| self.alignment.new_of(it.line).is_some());
        match (found, target) {
            (Some(found), Some(line)) if is_still_there && found.range.start > line.end() => {
                Ok(line.end())
            }
            (Some(found), _) => Ok(found.range.end),
            (None, Some(line)) if self.keeps_its_function(label) => Ok(line.end()),
            (None, _) => {
                self.check_unedited(label..label + 1)?;
                findings.of_old_line(self.origins[label].as_ref().map(|origin| origin.line));
                Err(Obstacle::LabelGone(self.checks[label].line + 1))
            }
        }
    }

    /// A directive that names a function may not be moved to another.
    pub(crate) fn keeps_its_function(&self, index: usize) -> bool {
        let old = self.origins[index].as_ref().map(|origin| origin.line);
        old.is_none_or(|line| {
            self.alignment.old.header(line).is_none() || self.alignment.new_of(line).is_some()
        })
    }

    /// What a person has come to expect since the recording is not for llup to undo.
    fn check_unedited(&self, block: Range<usize>) -> Result<(), Obstacle> {
        let is_edited = |&index: &usize| {
            let check = &self.checks[index];
            let fits_now = || {
                self.targets[index]
                    .is_some_and(|line| placement::fits(check, &self.alignment.new.lines[line]))
            };
            check.kind != Kind::Not
                && !self.was_true[index]
                && !fits_now()
                && !self.context.is_from_upgrade(check.line)
        };
        block
            .into_iter()
            .find(is_edited)
            .map_or(Ok(()), |index| Err(Obstacle::Edited(self.checks[index].line + 1)))
    }
}
