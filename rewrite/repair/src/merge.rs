//! One text from what each FileCheck needs of the directives.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::filecheck::{self, Check, Failure, Kind, Options, canonical, checks};
use crate::prefixes::Prefixes;
use crate::style::Style;
use crate::{Obstacle, Run};

/// A directive without its prefix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub(crate) kind: Kind,
    pub(crate) is_literal: bool,
    /// All that follows the colon.
    pub(crate) body: String,
}

/// For each directive of a FileCheck, those that take its place, if it does not just stay.
pub(crate) type Slots = Vec<Option<Vec<Written>>>;

pub(crate) struct Plan<'a> {
    pub(crate) run: &'a Run,
    pub(crate) options: Options,
    pub(crate) checks: Vec<Check>,
    /// As FileCheck sees it.
    pub(crate) input: String,
    pub(crate) slots: Slots,
}

/// A directive of the test, with what each FileCheck that reads it wants in its place.
struct Shared<'a> {
    check: &'a Check,
    wishes: Vec<(usize, Vec<Written>)>,
}

/// What FileChecks that disagree each get a copy of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Copies {
    /// All the directives of the function, as the update scripts have it.
    OfFunction,
    OfDirective,
}

impl Written {
    pub(crate) fn of(check: &Check, test: &str) -> Written {
        Written {
            kind: check.kind,
            is_literal: check.is_literal,
            body: test[check.body.clone()].to_owned(),
        }
    }

    fn text(&self, prefix: &str) -> String {
        let modifier = if self.is_literal { "{LITERAL}" } else { "" };
        format!("{prefix}{}{modifier}:{}", self.kind, self.body)
    }
}

impl<'a> Plan<'a> {
    pub(crate) fn new(test: &str, run: &'a Run) -> Result<Plan<'a>, Obstacle> {
        let options = Options::parse(&run.arguments);
        let checks = checks(test, &options).ok_or(Obstacle::Rejected(run.line))?;
        Ok(Plan {
            run,
            input: canonical(&run.input, &options),
            slots: vec![None; checks.len()],
            checks,
            options,
        })
    }

    pub(crate) fn failure(&self) -> Option<Failure> {
        filecheck::run(&self.checks, &self.input, &self.options).err()
    }

    pub(crate) fn obstacle(&self) -> Option<Obstacle> {
        self.failure().map(|failure| Obstacle::of(failure, &self.checks))
    }

    /// Whether this FileCheck passes on `text` with these prefixes added. `lines` leads back to the test.
    fn verify(&self, text: &str, added: &[String], lines: &[usize]) -> Result<(), Obstacle> {
        let check_prefixes =
            self.options.prefixes().map(str::to_owned).chain(added.iter().cloned()).collect();
        let options = Options { check_prefixes, ..self.options.clone() };
        let mut checks = checks(text, &options).ok_or(Obstacle::Rejected(self.run.line))?;
        let is_used =
            |prefix: &str| checks.iter().any(|check| text[check.prefix.clone()] == *prefix);
        let is_implied = self.checks.is_empty();
        if !options.allow_unused_prefixes && !is_implied && !options.prefixes().all(is_used) {
            return Err(Obstacle::Conflict(self.checks[0].line + 1));
        }
        let Err(failure) = filecheck::run(&checks, &self.input, &options) else { return Ok(()) };
        checks.iter_mut().for_each(|check| check.line = lines[check.line]);
        Err(Obstacle::of(failure, &checks))
    }
}

/// How many FileChecks read the directive on each line.
pub(crate) fn readers(plans: &[Plan]) -> FxHashMap<usize, usize> {
    let mut readers = FxHashMap::default();
    plans
        .iter()
        .flat_map(|plan| &plan.checks)
        .for_each(|check| *readers.entry(check.line).or_default() += 1);
    readers
}

pub(crate) fn merge(test: &str, plans: &[Plan]) -> Result<String, Obstacle> {
    let mut shared: BTreeMap<usize, Shared> = BTreeMap::new();
    for (reader, plan) in plans.iter().enumerate() {
        for (check, slot) in plan.checks.iter().zip(&plan.slots) {
            let wish = slot.clone().unwrap_or_else(|| vec![Written::of(check, test)]);
            shared
                .entry(check.line)
                .or_insert(Shared { check, wishes: Vec::new() })
                .wishes
                .push((reader, wish));
        }
    }
    let shared: Vec<_> = shared.into_values().collect();
    match Style::of(test).script.map(|_| write(test, plans, &shared, Copies::OfFunction)) {
        // A prefix that would be left without directives keeps at least its labels this way.
        None | Some(Err(Obstacle::Conflict(_))) => write(test, plans, &shared, Copies::OfDirective),
        Some(written) => written,
    }
}

fn write(
    test: &str,
    plans: &[Plan],
    shared: &[Shared],
    copies: Copies,
) -> Result<String, Obstacle> {
    let mut prefixes = Prefixes::new(test, plans);
    let mut edits = Vec::new();
    let is_same_function = |a: &Shared, b: &Shared| {
        a.check.line + 1 == b.check.line
            && b.check.kind != Kind::Label
            && test[a.check.prefix.clone()] == test[b.check.prefix.clone()]
            && a.wishes.len() == b.wishes.len()
    };
    for function in shared.chunk_by(is_same_function) {
        let is_agreed = |it: &Shared| it.wishes.iter().all(|wish| wish.1 == it.wishes[0].1);
        let size = if copies == Copies::OfFunction && !function.iter().all(is_agreed) {
            function.len()
        } else {
            1
        };
        for stretch in function.chunks(size) {
            edits.extend(edit(test, stretch, &mut prefixes)?);
        }
    }
    edits.extend(prefixes.edits());
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let (text, lines) = apply(test, &edits);
    for (reader, plan) in plans.iter().enumerate() {
        plan.verify(&text, prefixes.added(reader), &lines)?;
    }
    Ok(text)
}

/// What replaces some directives on consecutive lines.
fn edit(
    test: &str,
    stretch: &[Shared],
    prefixes: &mut Prefixes,
) -> Result<Option<(Range<usize>, String)>, Obstacle> {
    let (first, last) = (stretch[0].check, stretch[stretch.len() - 1].check);
    let mut camps: Vec<(Vec<&Written>, Vec<usize>)> = Vec::new();
    for (at, &(reader, _)) in stretch[0].wishes.iter().enumerate() {
        let wish: Vec<_> = stretch.iter().flat_map(|it| &it.wishes[at].1).collect();
        match camps.iter_mut().find(|camp| camp.0 == wish) {
            Some(camp) => camp.1.push(reader),
            None => camps.push((wish, vec![reader])),
        }
    }
    let own = &test[first.prefix.clone()];
    if matches!(&camps[..], [(wish, _)] if *wish == [&Written::of(first, test)]) {
        return Ok(None);
    }
    let line_start = test[..first.prefix.start].rfind('\n').map_or(0, |at| at + 1);
    let lead = test[line_start..first.prefix.start].trim_start_matches('\u{feff}');
    let (code, mark) = split_lead(lead);
    let indentation = &lead[..lead.len() - lead.trim_start().len()];
    let margin = if code.is_empty() {
        lead.to_owned()
    } else {
        format!("{indentation}{}", mark.trim_start())
    };
    let line_end = llup_text::lines::line_end_near(test, (first.prefix.start as u32).into());
    let separator =
        if stretch.len() > 1 { format!("{line_end}{}", margin.trim_end()) } else { String::new() };
    let mut copies = Vec::new();
    for (wish, readers) in camps.iter().filter(|camp| !camp.0.is_empty()) {
        let conflict = Obstacle::Conflict(first.line + 1);
        let names = if camps.len() == 1 {
            vec![own.to_owned()]
        } else {
            prefixes.for_readers(readers, own).ok_or(conflict)?
        };
        for name in names {
            let lines: Vec<_> = wish.iter().map(|written| written.text(&name)).collect();
            copies.push(lines.join(&format!("{line_end}{margin}")));
        }
    }
    let replaced = match (copies.is_empty(), code.is_empty()) {
        (false, _) => first.prefix.start..last.body.end,
        (true, false) => first.prefix.start - mark.len()..last.body.end,
        (true, true) => {
            let end =
                test[last.body.end..].find('\n').map_or(test.len(), |at| last.body.end + at + 1);
            first.prefix.start - lead.len()..end
        }
    };
    Ok(Some((replaced, copies.join(&format!("{separator}{line_end}{margin}")))))
}

/// Splits what comes before a prefix into code, and the blanks and the mark that start the comment.
fn split_lead(lead: &str) -> (&str, &str) {
    lead.split_at(lead.trim_end_matches([' ', '\t', ';', '#', '/', '!', '@']).len())
}

/// The new text, and for each of its lines the one of `test` that it comes from.
fn apply(test: &str, edits: &[(Range<usize>, String)]) -> (String, Vec<usize>) {
    let (mut text, mut lines) = (String::new(), vec![0]);
    let (mut copied, mut line) = (0, 0);
    let count = |text: &str| text.matches('\n').count();
    for (range, new) in edits.iter().chain([&(test.len()..test.len(), String::new())]) {
        let kept = &test[copied..range.start];
        lines.extend((1..=count(kept)).map(|step| line + step));
        line += count(kept);
        lines.extend(std::iter::repeat_n(line, count(new)));
        line += count(&test[range.clone()]);
        if new.is_empty() && test[range.clone()].ends_with('\n') {
            lines.pop();
            lines.push(line);
        }
        text.extend([kept, new]);
        copied = range.end;
    }
    (text, lines)
}
