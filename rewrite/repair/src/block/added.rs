//! Directives for lines that had none.

use super::Block;
use crate::Obstacle;
use crate::filecheck::{Check, Kind, Pattern};
use crate::layout::Placed;
use crate::output::{Language, Line};
use crate::respell::Extent;

/// How many new lines a hand-written chain of `NEXT` takes in, before it is cut in two.
const MAX_ADDED_TO_CHAIN: usize = 30;

/// How many earlier lines that look the same a directive is helped over.
const MAX_LOOKALIKES: usize = 16;

impl Block<'_, '_> {
    /// Gives a directive to each earlier line that `check` would take for its own.
    pub(super) fn pass_lookalikes(&mut self, check: &Check, line: usize) -> Option<()> {
        for _ in 0..MAX_LOOKALIKES {
            let found = self.checker.next_match(check, self.checker.rest.end)?;
            let lookalike = self.new.line_at(found.range.start);
            if lookalike >= line {
                return Some(());
            }
            self.add(Kind::Plain, lookalike)?;
        }
        None
    }

    /// Adds directives for the new lines before `line` that need one. Tells whether the chain still holds.
    pub(super) fn fill(&mut self, line: usize, is_chained: bool) -> Result<bool, Obstacle> {
        let Some(from) = self.last_line().map(|last| last + 1).filter(|&from| from < line) else {
            return Ok(is_chained);
        };
        let style = &self.survey.style;
        let holds = is_chained && (style.checks_every_line || line - from <= MAX_ADDED_TO_CHAIN);
        self.findings.of_new_line_if(is_chained && !holds, from);
        let (after, before) = match holds {
            true => (line - from, 0),
            false if style.checks_every_line => {
                let after = self.added_lines(from..line, from - 1);
                (
                    after,
                    if line < self.new.lines.len() {
                        self.added_lines((from + after..line).rev(), line)
                    } else {
                        0
                    },
                )
            }
            false => (0, 0),
        };
        for added in (from..from + after).chain(line - before..line) {
            let is_adjacent = self.last_line() == Some(added - 1);
            let kind =
                if is_adjacent && (self.has_next || holds) { Kind::Next } else { Kind::Plain };
            let unmoved = Obstacle::Unmoved(
                self.survey.checks[self.previous.unwrap_or(self.indices.start)].line + 1,
            );
            self.add(kind, added).ok_or(unmoved)?;
        }
        Ok(holds)
    }

    /// How many of `lines` the script would check, as they go on from the checked `neighbour`.
    fn added_lines(&self, lines: impl Iterator<Item = usize>, neighbour: usize) -> usize {
        let beside = &self.new.lines[neighbour];
        let belongs = |&index: &usize| {
            let line: &Line = &self.new.lines[index];
            let was_left_out = |old| !line.is_blank() && !self.survey.was_checked.contains(&old);
            line.function == beside.function
                && line.language == beside.language
                && self.new.header(index).is_none()
                && !self.survey.alignment.old_of(index).is_some_and(was_left_out)
        };
        let is_in_body = beside.function.is_some() && beside.language != Language::Yaml;
        let is_preamble = self.new.header(neighbour).is_some() && beside.language != Language::Ir;
        let lines: Vec<_> =
            lines.take_while(belongs).filter(|_| is_in_body && !is_preamble).collect();
        lines.iter().rposition(|&line| !self.new.lines[line].is_blank()).map_or(0, |last| last + 1)
    }

    /// Adds a directive for a line that had none.
    fn add(&mut self, kind: Kind, line: usize) -> Option<()> {
        let (style, new) = (&self.survey.style, &self.new.lines[line]);
        self.findings.of_new_line_if(!self.survey.equivalence.is_harmless_addition(line), line);
        let (kind, text) = match style.blank_line {
            _ if !new.is_blank() => {
                (kind, self.speller(line, 0).spell(None, Extent::WholeLine, false)?)
            }
            Some(pattern) if !new.text.is_empty() && kind == Kind::Next => {
                (kind, pattern.to_owned())
            }
            _ if new.text.is_empty() && kind == Kind::Next && style.script.is_none() => {
                (Kind::Empty, String::new())
            }
            _ => return Some(()),
        };
        let check =
            Check { kind, is_literal: false, ..self.survey.checks[self.indices.start].clone() };
        let check = Check { pattern: Pattern::of(&text, false, self.checker.options)?, ..check };
        self.checker.close_group();
        let found = self.checker.next_match(&check, new.end())?;
        let line = self.accept(&check, &found);
        self.placed.push(Placed { source: None, kind, text: Some(text), line });
        Some(())
    }
}
