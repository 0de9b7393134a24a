//! The fix, which is the unit of change: all of its edits apply, or none, or the text is refused.

use llup_syntax::{Ranged, TextRange};
use llup_text::{Diagnostic, PassId, Severity};
use rustc_hash::FxHashSet;

use crate::plan::{Checkpoint, Plan};
use crate::{Context, Pass, RegionKind, Surroundings, codes};

/// A [fix](Context::fix) applied, but could not be finished. Its edits are gone, and the user is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

/// A fix that is made in several steps, such as a declaration and each of its calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SharedFix {
    pass: PassId,
    /// What the steps have in common. With `None`, it is the pass's module hook.
    subject: Option<TextRange>,
}

/// Which parts of shared fixes met a skipped line, and which did not.
#[derive(Debug, Default)]
pub(crate) struct SharedFixes {
    held_back: Vec<(SharedFix, TextRange)>,
    applied: FxHashSet<SharedFix>,
}

/// Why a pass runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Rewrite,
    /// It is not selected, and runs only to see whether it would have had work.
    Probe,
}

/// The pass behind a hook or a visitor, as the walk needs it.
#[derive(Clone, Copy)]
pub(crate) struct Author {
    pass: PassId,
    pub(crate) purpose: Purpose,
    is_muted: bool,
    is_strict: bool,
    /// Whether its edits stand or fall with those of the module hook.
    is_of_hook: bool,
}

impl Author {
    pub(crate) fn of_hook(pass: &Pass, purpose: Purpose, at: Surroundings<'_>) -> Author {
        let is_muted = !pass.reporting_regions.contains(at.region);
        Author { pass: pass.id(), purpose, is_muted, is_strict: pass.is_strict, is_of_hook: true }
    }

    pub(crate) fn alone(self) -> Author {
        Author { is_of_hook: false, ..self }
    }
}

/// Fixes.
impl<'a> Context<'a> {
    /// Makes one rewrite of what is `at` a place, once the pass knows that the rewrite applies.
    ///
    /// If `rewrite` returns `None` it has given up: its edits are taken back, and unless it has said why
    /// itself, that is reported. A fix stands alone, so a skipped line holds back no other.
    pub fn fix(
        &mut self,
        at: impl Ranged,
        rewrite: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Result<(), GaveUp> {
        self.attempt(None, at.range(), rewrite)
    }

    /// As [`fix`](Context::fix), for one part of the rewrite of a `subject`, such as one call of a
    /// declaration that changes. All parts that the pass gives the same subject apply, or none.
    pub fn fix_part(
        &mut self,
        subject: impl Ranged,
        at: impl Ranged,
        rewrite: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Result<(), GaveUp> {
        let shared = SharedFix { pass: self.pass, subject: Some(subject.range()) };
        self.attempt(Some(shared), at.range(), rewrite)
    }

    /// Whether `llup: skip` keeps a line of this range as it is. The engine holds a fix back by itself,
    /// so a pass asks only where its other fixes depend on the answer.
    pub fn is_skipped(&self, range: impl Ranged) -> bool {
        self.surroundings.skipped.covers(range.range())
    }

    /// It is true the first time that a pass asks within an item. That suits a rare node which has its
    /// whole item rewritten, as no other item then costs anything.
    pub fn is_first_in_item(&mut self) -> bool {
        let is_first = !self.begun.contains(&self.pass);
        self.begun.extend(is_first.then_some(self.pass));
        is_first
    }

    /// Asks for the edits of `rewrite`, unless it fails. That suits a rewrite which the text can do without,
    /// so that nothing is reported.
    pub fn edit_unless_err<E>(
        &mut self,
        rewrite: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let before = self.plan.checkpoint();
        rewrite(self).inspect_err(|_| self.plan.roll_back(before))
    }

    /// Runs a hook or a visitor. What it asks for outside any [`fix`](Context::fix) is one fix too.
    #[inline]
    pub(crate) fn step(&mut self, author: &Author, step: impl FnOnce(&mut Self) -> Option<()>) {
        (self.pass, self.is_muted) = (author.pass, author.is_muted);
        let before = self.plan.checkpoint();
        let result = step(self);
        if self.plan.requests.len() > before.requests {
            self.end_step(author, before, result);
        }
    }

    fn end_step(&mut self, author: &Author, before: Checkpoint, result: Option<()>) {
        if author.purpose == Purpose::Probe {
            let message = format!("this needs the pass `{}`", self.pass);
            self.report_always(
                &codes::PASS_NEEDED,
                self.plan.requests[before.requests].range,
                message,
            );
            return self.plan.roll_back(before);
        }
        let Some(range) = self.plan.open_since(before).next() else { return };
        if result.is_none() && author.is_strict {
            self.give_up(before, range);
        } else {
            let shared = author.is_of_hook.then_some(SharedFix { pass: self.pass, subject: None });
            self.close(before, shared);
        }
    }

    fn attempt(
        &mut self,
        shared: Option<SharedFix>,
        at: TextRange,
        rewrite: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Result<(), GaveUp> {
        let before = self.plan.checkpoint();
        let is_nested = std::mem::replace(&mut self.is_in_fix, true);
        let result = rewrite(self);
        self.is_in_fix = is_nested;
        if result.is_none() {
            self.give_up(before, at);
            return Err(GaveUp);
        }
        if !is_nested {
            self.close(before, shared);
        }
        Ok(())
    }

    #[cold]
    fn give_up(&mut self, before: Checkpoint, at: TextRange) {
        self.plan.roll_back(before);
        let said = &self.plan.diagnostics[before.diagnostics..];
        if said.iter().all(|found| found.code.severity == Severity::Note) {
            self.plan.diagnostics.truncate(before.diagnostics);
            let is_module = self.region() == RegionKind::Module;
            let code = if is_module { &codes::GAVE_UP } else { &codes::INCOMPLETE_EXCERPT };
            self.report_always(code, at, format!("the pass `{}` cannot rewrite this", self.pass));
        }
    }

    /// Keeps the fix that began at a checkpoint, unless the text does not allow it.
    fn close(&mut self, before: Checkpoint, shared: Option<SharedFix>) {
        if !self.surroundings.skipped.is_empty() {
            self.heed_skipped_lines(before, shared);
        }
        if self.region().keeps_lines() && self.plan.adds_lines_since(before) {
            let range = self.plan.requests[before.requests].range;
            let message = format!("the pass `{}` would add lines here", self.pass);
            self.report_always(&codes::NEEDS_MORE_LINES, range, message);
            self.plan.roll_back(before);
        }
        if self.region() == RegionKind::Pattern
            && let Some(range) = self.plan.lost_line_since(before, self.module().text())
        {
            let message = format!("the pass `{}` would join or remove lines here", self.pass);
            self.report_always(&codes::INCOMPLETE_EXCERPT, range, message);
            self.plan.roll_back(before);
        }
        self.plan.requests[before.requests..].iter_mut().for_each(|it| it.is_open = false);
    }

    #[cold]
    fn heed_skipped_lines(&mut self, before: Checkpoint, shared: Option<SharedFix>) {
        let skipped = self.surroundings.skipped;
        let Some(held) = self.plan.open_since(before).find(|&range| skipped.covers(range)) else {
            let has_edits = self.plan.open_since(before).next().is_some();
            return self.plan.shared_fixes.applied.extend(shared.filter(|_| has_edits));
        };
        if self.plan.requests[before.requests..].iter().all(|it| skipped.contains(it.range)) {
            self.plan.shared_fixes.held_back.extend(shared.map(|shared| (shared, held)));
        } else {
            self.plan.diagnostics.push(codes::split_fix(held, self.pass));
        }
        self.plan.roll_back(before);
    }
}

/// The errors for the shared fixes that are held back in one place and apply in another.
pub(crate) fn split_fixes<'p>(plans: impl Iterator<Item = &'p Plan> + Clone) -> Vec<Diagnostic> {
    let all = plans.map(|plan| &plan.shared_fixes);
    let applied: FxHashSet<_> = all.clone().flat_map(|fixes| &fixes.applied).collect();
    let split = all.flat_map(|fixes| &fixes.held_back).filter(|(fix, _)| applied.contains(fix));
    split.map(|&(fix, range)| codes::split_fix(range, fix.pass)).collect()
}
