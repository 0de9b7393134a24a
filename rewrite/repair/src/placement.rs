//! The line of the new output that each directive should match.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::filecheck::{Check, Kind, Search, Variables};
use crate::origin::Origin;
use crate::output::{Alignment, Language, Line};
use crate::style::Style;

/// How many lines a directive is tried on, around where it is expected. This keeps the time linear.
const REACH: usize = 150;

/// How alike a line must be to stand in for one that is gone: in its place, and anywhere in its function.
const LIKE_IN_PLACE: f32 = 0.1;
const LIKE_ELSEWHERE: f32 = 0.55;
/// The types that most instructions of IR have make any two somewhat alike.
const LIKE_IN_IR: f32 = 0.35;
/// A script checks every line anyway, so only a close likeness is worth keeping a directive for.
const LIKE_IF_GENERATED: f32 = 0.6;

/// A line of the old output, with the directives that matched it.
struct Unit<'a> {
    old: usize,
    checks: Vec<&'a Check>,
    target: Option<usize>,
}

struct Placer<'a> {
    alignment: &'a Alignment<'a>,
    is_generated: bool,
    takes_any_instruction: bool,
}

pub(crate) fn targets(
    alignment: &Alignment,
    checks: &[Check],
    origins: &[Option<Origin>],
    style: &Style,
) -> Vec<Option<usize>> {
    let mut by_line: BTreeMap<usize, Vec<&Check>> = BTreeMap::new();
    for (check, origin) in checks.iter().zip(origins) {
        if let Some(origin) = origin {
            by_line.entry(origin.line).or_default().push(check);
        }
    }
    let unit = |(old, checks)| Unit { old, checks, target: alignment.new_of(old) };
    let mut units: Vec<_> = by_line.into_iter().map(unit).collect();
    let placer =
        Placer { alignment, is_generated: style.script.is_some(), takes_any_instruction: false };
    let mut taken: FxHashSet<usize> = units.iter().filter_map(|unit| unit.target).collect();
    if placer.is_generated {
        placer.follow_moves(&mut units, &mut taken);
    }
    placer.place_in_order(&mut units, &mut taken);
    placer.place_anywhere(&mut units, &mut taken);
    // A test that would lose most of its checks is better off with those of whatever took their place.
    let is_lost = |unit: &&Unit| unit.target.is_none() && !alignment.old.lines[unit.old].is_noise;
    if !placer.is_generated && 2 * units.iter().filter(is_lost).count() >= units.len() {
        Placer { takes_any_instruction: true, ..placer }.place_in_order(&mut units, &mut taken);
    }
    let targets: FxHashMap<_, _> = units.iter().map(|unit| (unit.old, unit.target)).collect();
    origins.iter().map(|origin| targets[&origin.as_ref()?.line]).collect()
}

/// Whether a directive matches a line, for some values of its variables.
pub(crate) fn fits(check: &Check, line: &Line) -> bool {
    let found =
        Search::lenient(&Variables::default()).find(&check.pattern, line.text, 0..line.text.len());
    check.kind != Kind::Empty && found.is_some()
}

impl Placer<'_> {
    /// A line that is only elsewhere in its function keeps its directive, with its variables.
    fn follow_moves(&self, units: &mut [Unit], taken: &mut FxHashSet<usize>) {
        let Alignment { old, new, .. } = *self.alignment;
        for unit in units.iter_mut().filter(|unit| unit.target.is_none()) {
            let was = &old.lines[unit.old];
            let is_it = |&line: &usize| {
                let is = &new.lines[line].spelling;
                is.key == was.spelling.key
                    && is.names == was.spelling.names
                    && self.is_free(line, taken)
            };
            unit.target = self.nearby(unit).find(is_it).filter(|_| !was.is_blank());
            taken.extend(unit.target);
        }
    }

    /// Gives the best lines to each stretch of directives between two whose lines are still there.
    fn place_in_order(&self, units: &mut [Unit], taken: &mut FxHashSet<usize>) {
        let is_anchor = |unit: &Unit| self.alignment.new_of(unit.old).is_some();
        let mut from = 0;
        for stretch in units.split_inclusive_mut(is_anchor) {
            let anchor = stretch.last().and_then(|unit| self.alignment.new_of(unit.old));
            let to = anchor.unwrap_or(self.alignment.new.lines.len());
            let mut open: Vec<_> =
                stretch.iter_mut().filter(|unit| unit.target.is_none()).collect();
            for (index, line) in self.best_chain(&open, from..to, taken) {
                open[index].target = Some(line);
                taken.insert(line);
            }
            from = to + 1;
        }
    }

    /// The pairs of units and lines, both in order, whose scores add up to the most.
    fn best_chain(
        &self,
        units: &[&mut Unit],
        lines: Range<usize>,
        taken: &FxHashSet<usize>,
    ) -> Vec<(usize, usize)> {
        struct Link {
            pair: (usize, usize),
            total: f32,
            previous: Option<usize>,
        }
        let mut links: Vec<Link> = Vec::new();
        // The best chain that ends on or before each line. Totals grow with the lines.
        let mut best: BTreeMap<usize, usize> = BTreeMap::new();
        for (index, unit) in units.iter().enumerate() {
            let (nearby, known) = (self.nearby(unit), links.len());
            for line in nearby.start.max(lines.start)..nearby.end.min(lines.end) {
                let Some(score) = self.score(unit, line).filter(|_| !taken.contains(&line)) else {
                    continue;
                };
                let previous = best.range(..line).next_back().map(|(_, &link)| link);
                let total = score + previous.map_or(0.0, |link| links[link].total);
                links.push(Link { pair: (index, line), total, previous });
            }
            for (link, &Link { pair: (_, line), total, .. }) in links.iter().enumerate().skip(known)
            {
                if best
                    .range(..=line)
                    .next_back()
                    .is_none_or(|(_, &rival)| links[rival].total < total)
                {
                    while let Some((&beaten, _)) =
                        best.range(line..).next().filter(|(_, it)| links[**it].total <= total)
                    {
                        best.remove(&beaten);
                    }
                    best.insert(line, link);
                }
            }
        }
        let last = best.values().next_back().map(|&link| &links[link]);
        std::iter::successors(last, |link| Some(&links[link.previous?]))
            .map(|link| link.pair)
            .collect()
    }

    /// What has no line in its place may have moved, and changed on the way.
    fn place_anywhere(&self, units: &mut [Unit], taken: &mut FxHashSet<usize>) {
        for unit in units {
            let worth = |line: usize| {
                let fits = self.fits(unit, line);
                let likeness =
                    self.likeness(unit, line).filter(|&it| fits || it >= LIKE_ELSEWHERE)?;
                Some((likeness + f32::from(fits), line))
            };
            let is_poor = |line: usize| worth(line).is_none_or(|(worth, _)| worth < 1.0);
            if self.alignment.new_of(unit.old).is_some() || !unit.target.is_none_or(is_poor) {
                continue;
            }
            let candidates =
                self.nearby(unit).filter(|&line| self.is_free(line, taken)).filter_map(worth);
            let to_beat =
                unit.target.map_or(0.0, |line| worth(line).map_or(LIKE_ELSEWHERE + 0.2, |_| 1.0));
            let best = candidates.rev().max_by(|a, b| a.0.total_cmp(&b.0));
            if let Some((_, line)) = best.filter(|best| best.0 > to_beat) {
                unit.target.replace(line).map(|given_up| taken.remove(&given_up));
                taken.insert(line);
            }
        }
    }

    fn score(&self, unit: &Unit, line: usize) -> Option<f32> {
        let is_in_place = self.alignment.hunk(unit.old).contains(&line);
        let likeness = self.likeness(unit, line)?;
        if self.fits(unit, line) {
            return Some(1.0 + likeness + f32::from(is_in_place) / 2.0);
        }
        let least = match is_in_place {
            _ if self.is_generated => LIKE_IF_GENERATED,
            true if self.alignment.new.lines[line].language == Language::Ir
                && !self.takes_any_instruction =>
            {
                LIKE_IN_IR
            }
            true => LIKE_IN_PLACE,
            false => LIKE_ELSEWHERE,
        };
        let is_new = self.alignment.old_of(line).is_none();
        (is_new && likeness >= least).then_some(likeness + f32::from(is_in_place) / 8.0)
    }

    /// There is none if the line cannot stand in for the unit's.
    fn likeness(&self, unit: &Unit, line: usize) -> Option<f32> {
        let (was, is) = (&self.alignment.old.lines[unit.old], &self.alignment.new.lines[line]);
        // A cast that did nothing leaves nothing to check.
        let is_comparable = was.language == is.language && !was.is_noise && !is.is_blank();
        is_comparable.then(|| was.spelling.likeness(&is.spelling))
    }

    fn fits(&self, unit: &Unit, line: usize) -> bool {
        unit.checks.iter().all(|check| fits(check, &self.alignment.new.lines[line]))
    }

    fn is_free(&self, line: usize, taken: &FxHashSet<usize>) -> bool {
        self.alignment.old_of(line).is_none() && !taken.contains(&line)
    }

    /// The lines of the unit's function around where its own would be.
    fn nearby(&self, unit: &Unit) -> Range<usize> {
        let (function, hunk) =
            (self.alignment.surroundings(unit.old), self.alignment.hunk(unit.old));
        let into_hunk = unit.old
            - self.alignment.old_of(hunk.start.saturating_sub(1)).map_or(0, |it| it.min(unit.old));
        let expected = hunk.end.min(hunk.start + into_hunk);
        function.start.max(expected.saturating_sub(REACH))..function.end.min(expected + REACH)
    }
}
