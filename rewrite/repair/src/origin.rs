//! What each of today's directives matched in the old output.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::Anchor;
use crate::filecheck::{Check, Match, Options, Pattern, Search, Variables, checks};
use crate::output::{Output, common};

pub(crate) struct Origin<'a> {
    /// In the upgraded old output.
    pub(crate) line: usize,
    /// There is none if the match took several lines.
    pub(crate) fit: Option<Fit<'a>>,
}

/// A pattern on the line that it matched: both as they were, or both upgraded.
pub(crate) struct Fit<'a> {
    pub(crate) pattern: Pattern,
    pub(crate) text: &'a str,
    pub(crate) found: Match,
}

pub(crate) struct Old<'a> {
    pub(crate) source: &'a str,
    pub(crate) anchors: &'a [Anchor],
    /// What FileCheck saw, line by line, each with its line in `upgraded`.
    pub(crate) lines: Vec<(&'a str, usize)>,
    pub(crate) upgraded: &'a Output<'a>,
}

/// For each of `current`, its origin, and whether it was or would have been true of the old output.
pub(crate) fn origins<'a>(
    old: &Old<'a>,
    test: &str,
    current: &[Check],
    options: &Options,
) -> Vec<(Option<Origin<'a>>, bool)> {
    let recorded = checks(old.source, options).unwrap_or_default();
    let anchors: FxHashMap<_, _> = old.anchors.iter().map(|it| (it.directive, it.input)).collect();
    let (mut variables, none) = (Variables::of(options), Variables::default());
    let mut last: Option<(&str, usize)> = None;
    let mut origins = Vec::new();
    for (check, was) in current.iter().zip(pair((old.source, &recorded), (test, current))) {
        let is_unchanged = was.is_some_and(|was| was.pattern == check.pattern);
        let lines = was.and_then(|was| old.lines.get(*anchors.get(&was.line)?));
        let (Some(was), Some(&(as_printed, line))) = (was, lines) else {
            origins.push((None, is_unchanged));
            continue;
        };
        let fit = |pattern: &Pattern, text: &'a str| {
            let after = last.filter(|last| std::ptr::eq(last.0, text)).map_or(0, |last| last.1);
            let find = |(variables, from)| {
                let search =
                    Search { ignores_case: options.ignore_case, ..Search::lenient(variables) };
                search.find(pattern, text, from..text.len())
            };
            let found =
                [(&variables, after), (&variables, 0), (&none, 0)].into_iter().find_map(find)?;
            Some(Fit { pattern: pattern.clone(), text, found })
        };
        let of_today = fit(&check.pattern, old.upgraded.lines[line].text)
            .or_else(|| fit(&check.pattern, as_printed));
        let was_true = is_unchanged || of_today.is_some();
        let fit = of_today.or_else(|| fit(&was.pattern, as_printed));
        if let Some(Fit { text, found, .. }) = &fit {
            found
                .captures
                .iter()
                .for_each(|(name, value)| variables.set(name, Some(value.clone())));
            last = Some((text, found.range.end));
        }
        origins.push((Some(Origin { line, fit }), was_true));
    }
    origins
}

impl Fit<'_> {
    /// The variables that the pattern defined, with their values.
    pub(crate) fn definitions(&self) -> impl Iterator<Item = (&str, &str)> {
        let value = |range: &Range<usize>| &self.text[range.clone()];
        let pieces = self.pattern.pieces.iter().zip(&self.found.pieces);
        pieces.filter_map(move |(piece, range)| Some((piece.defines()?, value(range))))
    }
}

/// The recorded directive that each current one comes from. An upgrade rewords many, and may add or drop a few.
fn pair<'c>(recorded: (&str, &'c [Check]), current: (&str, &[Check])) -> Vec<Option<&'c Check>> {
    fn spelled<'t>((text, checks): (&'t str, &[Check])) -> Vec<&'t str> {
        checks.iter().map(|check| &text[check.prefix.start..check.body.end]).collect()
    }
    let (old, new) = (recorded.1, current.1);
    if old.iter().map(|it| it.kind).eq(new.iter().map(|it| it.kind)) {
        return old.iter().map(Some).collect();
    }
    let mut paired = vec![None; new.len()];
    let mut from = (0, 0);
    for (a, b) in
        common(&spelled(recorded), &spelled(current)).into_iter().chain([(old.len(), new.len())])
    {
        let kinds =
            |checks: &[Check]| checks.iter().map(|it| it.kind.to_string()).collect::<Vec<_>>();
        for pair in common(&kinds(&old[from.0..a]), &kinds(&new[from.1..b])) {
            paired[from.1 + pair.1] = Some(&old[from.0 + pair.0]);
        }
        if let Some(slot) = paired.get_mut(b) {
            *slot = old.get(a);
        }
        from = (a + 1, b + 1);
    }
    paired
}
