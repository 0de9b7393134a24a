//! Where in the test the directives of a repaired block stand, and with which blanks.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::changes::Findings;
use crate::filecheck::Kind;
use crate::merge::{Slots, Written};
use crate::output::common;
use crate::reanchor::Survey;
use crate::respell::with_blanks_of;

/// A directive that has matched.
pub(crate) struct Placed {
    /// The one that it is made from.
    pub(crate) source: Option<usize>,
    pub(crate) kind: Kind,
    /// There is none if the pattern stays.
    pub(crate) text: Option<String>,
    /// In the new output.
    pub(crate) line: usize,
}

/// Leaves as many directives as can be on their lines of the test, and puts the others beside them.
pub(crate) fn lay_out(
    survey: &Survey,
    block: Range<usize>,
    placed: Vec<Placed>,
    slots: &mut Slots,
    findings: &mut Findings,
) {
    let Survey { checks, context, .. } = survey;
    let positive: Vec<_> =
        block.clone().filter(|&it| checks[it].kind != Kind::Not).map(Some).collect();
    let staying = common(&positive, &placed.iter().map(|it| it.source).collect::<Vec<_>>());
    positive.iter().flatten().for_each(|&index| slots[index] = Some(Vec::new()));
    let mut margins = Margins::of(survey, block.clone());
    let readers = |index: usize| context.readers[&checks[index].line];
    let mut from = (0, 0);
    let mut previous = block.start.checked_sub(1);
    for (stays, at) in staying.into_iter().chain([(positive.len(), placed.len())]) {
        let next = positive.get(stays).copied().flatten();
        // A line that few FileChecks read is the least likely to need a prefix for each.
        let vacated = positive[from.0..stays].iter().flatten().copied();
        let adjacent = next.filter(|&next| previous.is_none_or(|previous| previous + 1 == next));
        let host = vacated
            .chain(previous)
            .chain(adjacent)
            .min_by_key(|&it| readers(it))
            .unwrap_or(block.start);
        for guest in &placed[from.1..at] {
            findings.of_new_line_if(guest.source.is_some(), guest.line);
            let written = margins.write(guest);
            slots[host]
                .get_or_insert_with(|| vec![Written::of(&checks[host], context.test.text)])
                .push(written);
        }
        if let Some(next) = next {
            slots[next].get_or_insert_default().push(margins.write(&placed[at]));
        }
        (from, previous) = ((stays + 1, at + 1), next);
    }
}

/// How many blanks the block has between a colon and a pattern.
struct Margins<'a> {
    survey: &'a Survey<'a>,
    /// For each kind, the blanks of a directive, and how many of them stand for its line's indentation.
    samples: FxHashMap<Kind, (&'a str, usize)>,
}

impl<'a> Margins<'a> {
    fn of(survey: &'a Survey<'a>, block: Range<usize>) -> Margins<'a> {
        let mut samples = FxHashMap::default();
        for index in block {
            let (check, origin) = (&survey.checks[index], survey.origins[index].as_ref());
            let Some(line) =
                origin.map(|it| &survey.alignment.old.lines[it.line]).filter(|it| !it.is_blank())
            else {
                continue;
            };
            let blanks = margin(&survey.context.test.text[check.body.clone()]);
            samples.entry(check.kind).or_insert((blanks, survey.style.indentation(line)));
        }
        Margins { survey, samples }
    }

    fn write(&mut self, placed: &Placed) -> Written {
        let Survey { checks, context, alignment, style, .. } = self.survey;
        let old = placed.source.map(|index| Written::of(&checks[index], context.test.text));
        let old_body = old.as_ref().map_or("", |old| &old.body);
        let pattern = match &placed.text {
            Some(text) => with_blanks_of(old_body.trim(), text),
            None => old_body.trim_start().to_owned(),
        };
        if let Some(index) = placed.source.filter(|_| style.script.is_none()) {
            // What is added by hand looks like the directive before it.
            self.samples.insert(
                checks[index].kind,
                (margin(&context.test.text[checks[index].body.clone()]), 0),
            );
        }
        let line = &alignment.new.lines[placed.line];
        let blanks = match self.samples.get(&placed.kind) {
            _ if pattern.is_empty() => String::new(),
            _ if old.as_ref().is_some_and(|old| old.kind == placed.kind) => {
                margin(old_body).to_owned()
            }
            Some(&(blanks, _)) if style.script.is_none() => blanks.to_owned(),
            Some(&(blanks, indentation)) if !line.is_blank() => " ".repeat(
                (blanks.len() + style.indentation(line)).saturating_sub(indentation).max(1),
            ),
            // The scripts for IR and assembly give a pattern the same column whatever the suffix.
            None if style.aligns_patterns() => " ".repeat(
                (7 + style.indentation(line)).saturating_sub(placed.kind.to_string().len()).max(1),
            ),
            _ => " ".to_owned(),
        };
        Written {
            kind: placed.kind,
            is_literal: old.is_some_and(|old| old.is_literal),
            body: blanks + &pattern,
        }
    }
}

fn margin(body: &str) -> &str {
    &body[..body.len() - body.trim_start().len()]
}
