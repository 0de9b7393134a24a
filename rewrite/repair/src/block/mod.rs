//! Moves the directives of one failing block onto their new lines.
//!
//! They are matched one by one as FileCheck would, so each is kept exactly when it still does its job.

mod added;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Obstacle;
use crate::changes::Findings;
use crate::filecheck::{Check, Checker, Kind, Match, Pattern, Piece, is_linked};
use crate::layout::{Placed, lay_out};
use crate::merge::Slots;
use crate::output::{Language, Output};
use crate::reanchor::Survey;
use crate::respell::{Extent, Speller};
use crate::scope::Scope;

pub(crate) struct Block<'b, 'a> {
    survey: &'b Survey<'b>,
    new: &'b Output<'b>,
    indices: Range<usize>,
    checker: &'b mut Checker<'a>,
    findings: &'b mut Findings,
    scope: Scope,
    placed: Vec<Placed>,
    /// The directive that matched last, or the label before the block.
    previous: Option<usize>,
    /// For each directive, the first of the chain that `NEXT` and its kin tie it to.
    chains: FxHashMap<usize, usize>,
    has_next: bool,
}

impl<'b, 'a> Block<'b, 'a> {
    pub(crate) fn new(
        survey: &'b Survey<'b>,
        indices: Range<usize>,
        checker: &'b mut Checker<'a>,
        findings: &'b mut Findings,
    ) -> Block<'b, 'a> {
        let previous = indices.start.checked_sub(1);
        let mut chains = FxHashMap::default();
        let mut head = 0;
        for index in previous.into_iter().chain(indices.clone()) {
            let kind = survey.checks[index].kind;
            if !is_linked(kind) && kind != Kind::Not {
                head = index;
            }
            chains.insert(index, head);
        }
        let has_next = survey.checks[indices.clone()].iter().any(|check| check.kind == Kind::Next);
        let (new, scope, placed) = (survey.alignment.new, Scope::default(), Vec::new());
        Block { survey, new, indices, checker, findings, scope, placed, previous, chains, has_next }
    }

    pub(crate) fn reanchor(mut self, slots: &mut Slots) -> Result<(), Obstacle> {
        let order = self.order();
        let is_kept: FxHashSet<_> = order.iter().map(|&(index, _)| index).collect();
        let emptied = self.drop_the_rest(&is_kept);
        self.prepare_variables(&is_kept);
        for (at, &(index, line)) in order.iter().enumerate() {
            let is_ordered = |&&(it, _): &&(usize, usize)| self.survey.checks[it].kind != Kind::Dag;
            let bound = order[at + 1..].iter().find(is_ordered).map(|&(_, line)| line);
            self.place(index, line, bound)?;
        }
        if self
            .indices
            .clone()
            .last()
            .is_some_and(|last| self.survey.checks[last].kind != Kind::Label)
        {
            self.fill(self.new.lines.len(), false)?;
        }
        let placed = std::mem::take(&mut self.placed);
        let has_checks = |function| placed.iter().any(|it| self.is_check_of(function, it.line));
        if let Some((_, index)) = emptied.into_iter().find(|&(function, _)| !has_checks(function)) {
            return Err(Obstacle::ChecksGone(self.survey.checks[index].line + 1));
        }
        self.note_idle_functions(&placed);
        lay_out(self.survey, self.indices, placed, slots, self.findings);
        Ok(())
    }

    /// The directives that have a line in this block, each with it, in the order that they must have.
    fn order(&self) -> Vec<(usize, usize)> {
        let Survey { checks, targets, .. } = self.survey;
        let lines =
            self.new.line_at(self.checker.rest.start)..=self.new.line_at(self.checker.rest.end);
        let target = |index: usize| match checks[index].kind {
            Kind::Not => None,
            Kind::Label => Some((index, *lines.end())),
            // What has no recorded line can only stay where it matches.
            _ => {
                let unrecorded = || {
                    let found = self.checker.find(&checks[index], self.checker.rest.clone());
                    found
                        .filter(|_| self.survey.origins[index].is_none())
                        .map(|it| self.new.line_at(it.range.start))
                };
                Some((
                    index,
                    targets[index].or_else(unrecorded).filter(|line| lines.contains(line))?,
                ))
            }
        };
        let mut order: Vec<_> = self.indices.clone().filter_map(target).collect();
        order.sort_by_key(|&(index, line)| (line, index));
        for group in
            order.chunk_by_mut(|a, b| [a, b].iter().all(|it| checks[it.0].kind == Kind::Dag))
        {
            group.sort_unstable();
        }
        order
    }

    /// Notes the directives that have no line. Gives the old functions that are left with none, with their first.
    fn drop_the_rest(&mut self, is_kept: &FxHashSet<usize>) -> Vec<(Option<usize>, usize)> {
        let old = self.survey.alignment.old;
        let mut functions: FxHashMap<Option<usize>, (usize, bool)> = FxHashMap::default();
        for index in
            self.indices.clone().filter(|&index| self.survey.checks[index].kind != Kind::Not)
        {
            let line = self.survey.origins[index].as_ref().map(|origin| origin.line);
            if !is_kept.contains(&index) && line.is_none_or(|line| !old.lines[line].is_noise) {
                self.findings.of_old_line(line);
                self.findings
                    .of_new_line_if(line.is_none(), self.new.line_at(self.checker.rest.start));
            }
            let Some(line) = line else { continue };
            if old.header(line).is_none() || !is_kept.contains(&index) {
                functions.entry(old.lines[line].function).or_insert((index, false)).1 |=
                    is_kept.contains(&index);
            }
        }
        // A test of functions is still one without the warnings that came before them.
        let has_labels = self.indices.start == 0 && self.indices.end < self.survey.checks.len();
        let emptied = functions.into_iter().filter(|(function, (_, has_checks))| {
            !has_checks && (function.is_some() || !has_labels)
        });
        let mut emptied: Vec<_> = emptied.map(|(function, (first, _))| (function, first)).collect();
        emptied.sort_unstable();
        emptied
    }

    /// Whether a new line is in the body of what an old function has become.
    fn is_check_of(&self, function: Option<usize>, line: usize) -> bool {
        let old = self.survey.alignment.old;
        let name = function.map(|it| old.functions[it].name);
        self.new.header(line).is_none() && self.new.function(line).map(|it| it.name) == name
    }

    /// A value from an earlier function must not pass for one whose definition has gone or moved.
    fn prepare_variables(&mut self, is_kept: &FxHashSet<usize>) {
        let mut seen = FxHashSet::default();
        for index in self.indices.clone() {
            for piece in &self.survey.checks[index].pattern.pieces {
                if let Some(variable) = piece.uses().filter(|it| seen.insert(*it)) {
                    self.scope.reserve(variable, "");
                } else if let Some(variable) = piece.defines().filter(|it| seen.insert(*it)) {
                    self.checker.variables.set(variable, None);
                }
            }
            let check = &self.survey.checks[index];
            let is_named = |operand: &str| {
                check
                    .pattern
                    .pieces
                    .iter()
                    .any(|it| matches!(it, Piece::Text(text) if text.contains(operand)))
            };
            let operand = self.survey.old_line(index).and_then(|line| line.cast_operand);
            if !is_kept.contains(&index)
                && self.survey.style.script.is_none()
                && operand.is_some_and(|it| !is_named(it))
            {
                self.scope.bequeath(check);
            }
            let fit = self.survey.fit(index);
            for (variable, value) in
                fit.filter(|_| is_kept.contains(&index)).iter().flat_map(|it| it.definitions())
            {
                self.scope.reserve(variable, value);
            }
        }
    }

    /// Even a new spelling is news if it is that of the input.
    fn note_idle_functions(&mut self, placed: &[Placed]) {
        let changed = placed.iter().filter(|it| it.text.is_some());
        let mut headers: Vec<_> = changed
            .filter_map(|it| Some((self.new.function(it.line)?.lines.start, it.line)))
            .collect();
        headers.dedup_by_key(|(header, _)| *header);
        for (header, line) in headers {
            if self
                .survey
                .alignment
                .old_of(header)
                .is_some_and(|old| self.survey.equivalence.is_no_longer_changed(old))
            {
                self.findings.of_new_line(line);
            }
        }
    }

    /// Makes a directive match `line`. A `DAG` may instead match any line before `bound`.
    fn place(&mut self, index: usize, line: usize, bound: Option<usize>) -> Result<(), Obstacle> {
        let check = &self.survey.checks[index];
        if check.kind != Kind::Dag {
            self.checker.close_group();
        }
        let is_chained = self.previous.is_some_and(|it| self.chains[&it] == self.chains[&index]);
        let is_chained = self.fill(line, is_chained)?;
        if self.new.header(line).is_some() && self.last_line() != Some(line) {
            self.scope.leave_function();
        }
        let check = &Check { kind: self.kind(index, line, is_chained), ..check.clone() };
        let limit = match (check.kind, bound) {
            (Kind::Dag | Kind::Count(_), Some(bound)) if bound > line => {
                self.new.lines[bound].start - 1
            }
            (Kind::Dag | Kind::Count(_), None) => self.checker.rest.end,
            _ => self.new.lines[line].end(),
        };
        let unmoved = || Obstacle::Unmoved(check.line + 1);
        if !self.survey.keeps_its_function(index) {
            return Err(Obstacle::LabelGone(check.line + 1));
        }
        let (mut check, text) = match self.as_it_is(index, check, line, limit) {
            true => (check.clone(), None),
            false => match self.respelled(index, check, line) {
                Some((check, text)) => (check, Some(text)),
                // Its part of the line is gone, while another directive has the rest.
                None if check.kind == Kind::Same || self.last_line() == Some(line) => {
                    self.findings.of_new_line(line);
                    return Ok(());
                }
                None => return Err(unmoved()),
            },
        };
        let old_line = self.survey.origins[index].as_ref().map(|origin| origin.line);
        let is_same = |old| {
            self.survey.alignment.new_of(old) == Some(line) && self.survey.equivalence.is_same(old)
        };
        self.findings.of_new_line_if(text.is_some() && !old_line.is_some_and(is_same), line);
        if self.must_be_on_its_line(index, &check) {
            self.pass_lookalikes(&check, line).ok_or_else(unmoved)?;
        }
        let found = self.checker.next_match(&check, limit).ok_or_else(unmoved)?;
        let line = self.accept(&check, &found);
        if let Kind::Count(count) = check.kind {
            check.kind = Kind::Count(
                1 + (1..count).take_while(|_| self.repeat(&check, limit)).count() as u32,
            );
            self.findings.of_new_line_if(check.kind != Kind::Count(count), line);
        }
        self.placed.push(Placed { source: Some(index), kind: check.kind, text, line });
        self.previous = Some(index);
        Ok(())
    }

    fn repeat(&mut self, check: &Check, limit: usize) -> bool {
        self.checker.next_match(check, limit).map(|found| self.accept(check, &found)).is_some()
    }

    /// The kind that a directive needs on its new line.
    fn kind(&self, index: usize, line: usize, is_chained: bool) -> Kind {
        let own = self.survey.checks[index].kind;
        let distance = self.last_line().and_then(|last| line.checked_sub(last));
        let follows_other =
            self.placed.last().is_some_and(|it| it.source.is_none_or(|it| it + 1 != index));
        let is_instruction = self.new.lines[line].printed.starts_with([' ', '\t']);
        let is_dense = self.survey.style.checks_every_line && self.has_next;
        match (own, distance) {
            (Kind::Dag | Kind::Label | Kind::Count(_), _)
            | (Kind::Same, Some(0))
            | (Kind::Empty, Some(1)) => own,
            (Kind::Plain, Some(1)) if is_dense && follows_other && is_instruction => Kind::Next,
            (Kind::Plain, Some(1)) if is_chained && !is_dense => Kind::Next,
            (Kind::Next | Kind::Same, Some(1)) if is_chained || is_dense => Kind::Next,
            _ => Kind::Plain,
        }
    }

    /// Whether a directive needs no new pattern.
    fn as_it_is(&mut self, index: usize, check: &Check, line: usize, limit: usize) -> bool {
        let own_line = &self.new.lines[line];
        let found = match check.kind {
            // A match may run on over the following lines.
            _ if self.survey.origins[index].as_ref().is_some_and(|it| it.fit.is_none()) => {
                self.checker.next_match(check, self.checker.rest.end)
            }
            Kind::Plain if self.must_be_on_its_line(index, check) => self.checker.find(
                check,
                own_line.start.max(self.checker.position())..limit.min(self.checker.rest.end),
            ),
            _ => self.checker.next_match(check, limit),
        };
        let Some(found) =
            found.filter(|_| check.kind == Kind::Empty || !check.pattern.pieces.is_empty())
        else {
            return false;
        };
        let line = self.new.line_at(found.range.start);
        let start = self.new.lines[line].start;
        let fit = self.survey.fit(index);
        let Some(fit) = fit.filter(|_| found.range.end <= self.new.lines[line].end()) else {
            return true;
        };
        let speller = self.speller(line, check.line);
        !check.pattern.pieces.iter().zip(&found.pieces).any(|(piece, range)| {
            let was = fit.definitions().find(|(variable, _)| piece.defines() == Some(variable));
            was.is_some_and(|(variable, was)| {
                speller.is_misleading(variable, was, range.start - start..range.end - start)
            })
        })
    }

    /// Whether anything depends on which of several lines that it matches a directive takes.
    fn must_be_on_its_line(&self, index: usize, check: &Check) -> bool {
        let next = self.survey.checks.get(index + 1).map(|it| it.kind);
        check.kind == Kind::Plain
            && (self.survey.style.checks_every_line
                || next.is_some_and(|kind| is_linked(kind) || kind == Kind::Not)
                || check.pattern.pieces.iter().any(|piece| piece.defines().is_some()))
    }

    /// The directive with a pattern for `line` that keeps as much of the old one as can be.
    fn respelled(&mut self, index: usize, check: &Check, line: usize) -> Option<(Check, String)> {
        let fit = self.survey.fit(index);
        let shares_line = |other: Option<usize>| {
            other.is_some_and(|it| self.survey.targets.get(it) == Some(&Some(line)))
        };
        let is_alone = !shares_line(index.checked_sub(1)) && !shares_line(Some(index + 1));
        let was_whole =
            fit.is_some_and(|fit| fit.text[fit.found.range.clone()].trim() == fit.text.trim());
        // Part of one instruction of IR says little of another.
        let old = self.survey.old_line(index);
        let is_other = old.is_some_and(|old| {
            old.language == Language::Ir
                && old.spelling.opcode() != self.new.lines[line].spelling.opcode()
        });
        let is_whole = self.checker.options.match_full_lines
            || is_other && is_alone
            || was_whole && is_alone && self.survey.style.script.is_some();
        let first = if is_whole { Extent::WholeLine } else { Extent::AsBefore };
        let attempts = [(fit, first), (fit, Extent::WholeLine), (None, Extent::WholeLine)];
        let attempts =
            &attempts[..if is_alone || check.kind != Kind::Same && !shares_line(Some(index + 1)) {
                3
            } else {
                1
            }];
        attempts.iter().find_map(|&(fit, extent)| {
            let text = self.speller(line, check.line).spell(fit, extent, check.is_literal)?;
            Some((self.verified(check, &text, line)?, text))
        })
    }

    fn speller(&mut self, line: usize, test_line: usize) -> Speller<'_> {
        let (style, search) = (&self.survey.style, self.checker.search(test_line));
        Speller {
            output: self.new,
            line: &self.new.lines[line],
            style,
            scope: &mut self.scope,
            search,
        }
    }

    /// `check` with this pattern, if it matches what is left of `line`.
    fn verified(&self, check: &Check, text: &str, line: usize) -> Option<Check> {
        let check = Check {
            pattern: Pattern::of(text, check.is_literal, self.checker.options)?,
            ..check.clone()
        };
        let (line, rest) = (&self.new.lines[line], &self.checker.rest);
        self.checker
            .find(&check, line.start.max(rest.start)..line.end().min(rest.end))
            .map(|_| check)
    }

    fn accept(&mut self, check: &Check, found: &Match) -> usize {
        let line = self.new.line_at(found.range.start);
        self.scope.record(check, found, &self.new.lines[line]);
        self.checker.accept(check, found);
        line
    }

    /// The line on which the last match ended.
    fn last_line(&self) -> Option<usize> {
        (self.previous.is_some() || !self.placed.is_empty())
            .then(|| self.new.line_at(self.checker.position()))
    }
}
