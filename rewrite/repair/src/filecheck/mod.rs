//! What FileCheck makes of a test and an input, without running it.

mod check;
mod numeric;

mod regex;
mod search;
mod variables;

use std::ops::Range;

pub(crate) use llup_lit::filecheck::{Kind, Options};

pub(crate) use self::check::{Check, Hole, Pattern, Piece, checks, is_linked};
pub(crate) use self::search::{Match, Search};
pub(crate) use self::variables::Variables;

/// Why FileCheck fails, with the index of the directive at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    NotFound(usize),
    /// A negative directive uses a variable that has no value.
    Undefined(usize),
    /// An `--implicit-check-not` has no index.
    Excluded(Option<usize>),
}

/// FileCheck on its way through an input.
pub(crate) struct Checker<'a> {
    pub(crate) options: &'a Options,
    pub(crate) input: &'a str,
    pub(crate) variables: Variables,
    /// What is left of the block: from the last match to the end of the next label.
    pub(crate) rest: Range<usize>,
    /// What the `DAG` directives since the last other one matched, in the order of the input.
    group: Vec<Range<usize>>,
    implicit_nots: Vec<Pattern>,
}

/// A text as FileCheck sees it: lines end in a line feed, and a run of blanks is one space.
pub(crate) fn canonical(text: &str, options: &Options) -> String {
    let mut canonical = String::with_capacity(text.len());
    for c in text.chars() {
        if c == '\n' && canonical.ends_with('\r') {
            canonical.pop();
        }
        if options.strict_whitespace || !matches!(c, ' ' | '\t') {
            canonical.push(c);
        } else if !canonical.ends_with(' ') {
            canonical.push(' ');
        }
    }
    canonical
}

/// The indices of the directives in each block. A label ends one, as it bounds the search for them.
pub(crate) fn blocks(checks: &[Check]) -> impl Iterator<Item = Range<usize>> {
    let labels = checks.iter().enumerate().filter(|(_, check)| check.kind == Kind::Label);
    let ends = labels.map(|(index, _)| index + 1).chain([checks.len()]);
    ends.scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}

/// Where in the canonical `input` each positive directive first matches.
pub(crate) fn run(
    checks: &[Check],
    input: &str,
    options: &Options,
) -> Result<Vec<(usize, usize)>, Failure> {
    let mut checker = Checker::new(input, options);
    let mut starts = Vec::new();
    for block in blocks(checks) {
        let end = match checks[block.clone()].last().filter(|last| last.kind == Kind::Label) {
            Some(label) => {
                let found = checker.find(label, checker.rest.end..input.len());
                found.ok_or(Failure::NotFound(block.end - 1))?.range.end
            }
            None => input.len(),
        };
        checker.enter_block(end);
        starts.extend(checker.check_block(checks, block)?);
    }
    Ok(starts)
}

impl<'a> Checker<'a> {
    pub(crate) fn new(input: &'a str, options: &'a Options) -> Checker<'a> {
        let patterns = options.implicit_check_not.iter().map(|it| it.value.trim_ascii());
        let implicit_nots = patterns.filter_map(|text| Pattern::of(text, false, options)).collect();
        let variables = Variables::of(options);
        Checker { options, input, variables, rest: 0..0, group: Vec::new(), implicit_nots }
    }

    pub(crate) fn enter_block(&mut self, end: usize) {
        if self.options.enable_var_scope && self.rest.end > 0 {
            self.variables.clear_locals();
        }
        self.rewind(self.rest.end..end);
    }

    pub(crate) fn rewind(&mut self, block: Range<usize>) {
        self.rest = block;
        self.group.clear();
    }

    pub(crate) fn check_block(
        &mut self,
        checks: &[Check],
        block: Range<usize>,
    ) -> Result<Vec<(usize, usize)>, Failure> {
        let mut starts = Vec::new();
        // The negative directives that wait for the next match, with `None` for the implicit ones.
        let mut nots = vec![None];
        for index in block.clone() {
            let check = &checks[index];
            if check.kind != Kind::Dag
                && let Some(first) = self.group.first()
            {
                self.exclude(checks, &std::mem::take(&mut nots), first.start)?;
                self.close_group();
            }
            if check.kind == Kind::Not {
                nots.push(Some(index));
                continue;
            }
            let found = self.next_match(check, self.rest.end).ok_or(Failure::NotFound(index))?;
            starts.push((index, found.range.start));
            if check.kind == Kind::Dag {
                self.accept(check, &found);
                continue;
            }
            let from = self.rest.start;
            self.accept(check, &found);
            for _ in 1..if let Kind::Count(count) = check.kind { count } else { 1 } {
                let again = self.find(check, self.rest.clone()).ok_or(Failure::NotFound(index))?;
                self.accept(check, &again);
            }
            let reached = std::mem::replace(&mut self.rest.start, from);
            self.exclude(checks, &std::mem::take(&mut nots), found.range.start)?;
            self.rest.start = reached;
            nots.push(None);
        }
        if let Some(first) = self.group.first() {
            self.exclude(checks, &std::mem::take(&mut nots), first.start)?;
            self.close_group();
        }
        self.exclude(checks, &nots, self.rest.end)?;
        Ok(starts)
    }

    /// Where a positive directive matches next, if that is before `limit` and on the right line.
    pub(crate) fn next_match(&self, check: &Check, limit: usize) -> Option<Match> {
        let limit = limit.min(self.rest.end);
        if check.kind == Kind::Dag {
            return self.next_free_match(check, limit);
        }
        let from = self.position();
        let found = self.find(check, from..limit)?;
        let line_ends = self.input[from..found.range.start].matches('\n').count();
        match check.kind {
            Kind::Next | Kind::Empty if line_ends != 1 => None,
            Kind::Same if line_ends != 0 => None,
            _ => Some(found),
        }
    }

    /// Where the search for a directive other than `DAG` starts.
    pub(crate) fn position(&self) -> usize {
        self.group.iter().map(|range| range.end).max().unwrap_or(self.rest.start)
    }

    pub(crate) fn accept(&mut self, check: &Check, found: &Match) {
        for (name, value) in &found.captures {
            self.variables.set(name, Some(value.clone()));
        }
        if check.kind == Kind::Dag {
            let at = self.group.partition_point(|range| range.start < found.range.start);
            self.group.insert(at, found.range.clone());
        } else {
            self.rewind(found.range.end..self.rest.end);
        }
    }

    pub(crate) fn close_group(&mut self) {
        self.rewind(self.position()..self.rest.end);
    }

    pub(crate) fn find(&self, check: &Check, within: Range<usize>) -> Option<Match> {
        if check.kind == Kind::Empty {
            let region = self.input.get(within.clone())?;
            let last = || region.ends_with('\n').then(|| region.len() - 1);
            let at = within.start + region.find("\n\n").or_else(last)? + 1;
            return Some(Match { range: at..at, pieces: Vec::new(), captures: Vec::new() });
        }
        let takes_full_lines = self.options.match_full_lines && check.kind != Kind::Not;
        Search { takes_full_lines, ..self.search(check.line) }.find(
            &check.pattern,
            self.input,
            within,
        )
    }

    /// How the pieces of a directive on this line of the test are matched now.
    pub(crate) fn search(&self, line: usize) -> Search<'_> {
        Search {
            variables: &self.variables,
            line: line + 1,
            ignores_case: self.options.ignore_case,
            takes_full_lines: false,
            is_lenient: false,
        }
    }

    fn next_free_match(&self, check: &Check, limit: usize) -> Option<Match> {
        let mut from = self.rest.start;
        loop {
            let found = self.find(check, from..limit)?;
            let next = self.group.partition_point(|taken| taken.end <= found.range.start);
            match self.group.get(next) {
                Some(taken)
                    if taken.start < found.range.end
                        && !self.options.allow_deprecated_dag_overlap =>
                {
                    from = taken.end;
                }
                _ => return Some(found),
            }
        }
    }

    fn exclude(&self, checks: &[Check], nots: &[Option<usize>], end: usize) -> Result<(), Failure> {
        let skipped = || self.rest.start..end;
        let is_undefined =
            |&&index: &&usize| !self.search(checks[index].line).can_match(&checks[index].pattern);
        if let Some(&index) = nots.iter().flatten().find(is_undefined) {
            return Err(Failure::Undefined(index));
        }
        let is_found = |not: &Option<usize>| match *not {
            Some(index) => self.find(&checks[index], skipped()).is_some(),
            None => {
                let is_found = |it| self.search(0).find(it, self.input, skipped()).is_some();
                self.implicit_nots.iter().any(is_found)
            }
        };
        nots.iter().copied().find(is_found).map_or(Ok(()), |not| Err(Failure::Excluded(not)))
    }
}
