//! Upgrades each part of a host by itself, and reports the old IR that is left.

use llup_engine::{RegionKind, Settings, codes};
use llup_hosts::{Certainty, Content, Embedded, Format, Host, Obstacle};
use llup_passes::ids;
use llup_text::{
    Changes, Code, Diagnostic, Edits, Outcome, Severity, Skipped, TextRange, TextSize, threads,
};

use crate::formats::{self, Input};
use crate::{groups, stray_pointers};

pub(crate) static OLD_IR_LEFT: Code = Code {
    name: "old-ir-left",
    severity: Severity::Warning,
    explanation: "This looks like old IR, but llup cannot be sure of it, or of all that its upgrade \
        would touch: it is a scrap, it lies in prose, or a macro may use it in ways that llup cannot see. \
        It stays as it is.",
    remedy: "Upgrade it by hand, or silence this with `--allow old-ir-left` if it is meant to stay.",
};

pub(crate) static TEMPLATE_ARGUMENTS: Code = Code {
    name: "template-arguments",
    severity: Severity::Warning,
    explanation: "The upgrade would drop, repeat or reorder a hole that takes an argument, as when the \
        `%s*` of a format string becomes `ptr`. The arguments would be out of step, so the whole \
        literal stays as it is.",
    remedy: "Upgrade the literal and its arguments together, by hand.",
};

/// What became of one part, with ranges in the host.
struct Part {
    outcome: Outcome,
    /// Its typed pointers that are not meant to stay and have drawn no word yet, if no edit takes them.
    stars: Vec<(TextRange, Certainty)>,
}

pub(crate) fn upgrade(input: Input<'_>, host: &dyn Host, settings: &Settings) -> Outcome {
    let mut found = host.embedded(input.text);
    let has_ir = found.iter().any(|it| it.content() != Content::Other);
    // The one module of a golden file is held to the rules of a `.ll` file.
    let is_whole_file = found.len() == 1 && host.comment_style().is_none();
    found.retain(|it| it.content() != Content::Other || !it.old_pointers().is_empty());
    let upgrade_part = |embedded| upgrade_part(input, embedded, is_whole_file, settings);
    let parts = threads::map(found.iter().collect(), input.text.len(), upgrade_part);

    let mut outcome = joined(&parts);
    if settings.runs(ids::OPAQUE_POINTERS) {
        let stars = parts.iter().flat_map(|part| &part.stars);
        let stars = stars.filter(|&&(_, certainty)| has_ir || certainty == Certainty::Sure);
        report_stars(input, stars.map(|&(star, _)| star).collect(), &mut outcome);
    }
    outcome
}

fn upgrade_part(
    host: Input<'_>,
    embedded: &Embedded<'_>,
    is_whole_file: bool,
    settings: &Settings,
) -> Part {
    let region = embedded.region();
    let outer = host.skipped.within(region);
    let input = Input { text: region.text(), skipped: &outer, ..host };
    let skipped = match embedded.content() {
        Content::Document(_) | Content::Other => outer.clone(),
        _ => formats::skipped_in_ir(input),
    };
    let mut outcome = upgrade_content(Input { skipped: &skipped, ..input }, embedded, settings);
    // What a hole hides may well be modern.
    outcome.diagnostics.retain(|found| {
        *found.code != codes::INCOMPLETE_EXCERPT || !embedded.has_hole(found.range)
    });
    let obstacle = embedded.obstacle(&outcome.edits).map(|it| diagnostic(it, &outcome.edits));
    let is_left = obstacle.is_some() || outcome.is_refused();
    outcome.diagnostics.extend(obstacle);
    if is_left {
        outcome.edits = Edits::default();
    }
    if !is_whole_file {
        outcome.diagnostics.iter_mut().filter(|it| it.is_error()).for_each(confine);
    }
    outcome
        .diagnostics
        .iter_mut()
        .for_each(|found| found.message = embedded.with_holes_spelled(&found.message));
    part_blanks_from_holes(embedded, &mut outcome.edits);

    let is_reported = |star| !is_left && !is_skipped(&skipped, region.own_range(star));
    let stars = embedded.old_pointers().iter().filter(|found| is_reported(found.star));
    let mut changes = Changes::default();
    region.map_back(outcome, &mut changes);
    Part { outcome: changes.finish(), stars: stars.map(|it| (it.star, it.certainty)).collect() }
}

fn is_skipped(skipped: &Skipped, range: Option<TextRange>) -> bool {
    skipped.file || range.is_some_and(|range| skipped.covers(range))
}

fn upgrade_content(input: Input<'_>, embedded: &Embedded<'_>, settings: &Settings) -> Outcome {
    let as_ir = |kind, settings| {
        let input = Input { kind, ..input };
        let outcome = formats::upgrade(input, Format::Ir, settings);
        if kind == RegionKind::Module || outcome.is_refused() {
            return outcome;
        }
        input.after(outcome, |input| stray_pointers::upgrade(input, settings))
    };
    match embedded.content() {
        _ if input.skipped.file => Outcome::default(),
        Content::Module => as_ir(RegionKind::Module, settings),
        Content::Excerpt => as_ir(RegionKind::Excerpt, settings),
        Content::Listing => as_ir(RegionKind::Listing, settings),
        Content::Document(format) => formats::upgrade(input, format, settings),
        // A macro that is expanded twice would define each new name twice, so it keeps its lines.
        Content::Template => {
            let local = without_intrinsics(settings);
            let mut outcome = as_ir(RegionKind::Listing, &local);
            outcome.diagnostics.extend(old_intrinsics(input, &local, settings));
            outcome
        }
        _ => Outcome::default(),
    }
}

/// An intrinsic's declaration changes with all its calls, and a template may make more than it shows.
fn without_intrinsics(settings: &Settings) -> Settings {
    let mut local = settings.clone();
    for &id in groups::of_intrinsics() {
        if local.passes.get(id.name()).is_some_and(|pass| !pass.needs_pointees()) {
            local.passes.remove(id);
        }
    }
    local
}

/// A warning for each place that the passes beyond the `local` ones would change.
fn old_intrinsics(input: Input<'_>, local: &Settings, all: &Settings) -> Vec<Diagnostic> {
    let all = Settings { allows_unsafe: true, ..all.clone() };
    let outcome = llup_engine::run_with(input.text, RegionKind::Listing, &all, input.skipped, None);
    let mut withheld: Vec<_> =
        outcome.edits.iter().filter(|it| !local.runs(it.pass_id())).collect();
    let lines = Lines::of(input.text);
    withheld.dedup_by_key(|edit| lines.number(edit.range));
    let warning = |edit: llup_text::Edit<'_>| {
        let message = format!(
            "`{}` is not run on a template, whose other uses of this are unknown",
            edit.pass
        );
        OLD_IR_LEFT.at(edit.range, message)
    };
    withheld.into_iter().map(warning).collect()
}

fn diagnostic(obstacle: Obstacle, edits: &Edits) -> Diagnostic {
    let range = edits.get(0).range;
    match obstacle {
        Obstacle::Arguments => TEMPLATE_ARGUMENTS
            .at(range, "the upgrade would put the arguments of this text out of step"),
        _ => OLD_IR_LEFT.at(range, "the upgrade needs a character that cannot be written here"),
    }
}

/// Makes an error hold back only its own string or block, which then still says what it said.
fn confine(error: &mut Diagnostic) {
    let way_past = if codes::is_overridable(error.code) { " without --unsafe" } else { "" };
    error.message += &format!("; this string or block stays as it is{way_past}");
    error.code = error.code.as_warning();
}

/// The `ptr` for `i8*$1` must not run into what the hole brings.
fn part_blanks_from_holes(embedded: &Embedded<'_>, edits: &mut Edits) {
    let text = embedded.region().text();
    let mut parted = Edits::default();
    for edit in edits.iter() {
        let next = text[edit.range.end().into()..].chars().next().map_or(0.into(), TextSize::of);
        let runs_on = edit.text.ends_with(char::is_alphanumeric)
            && text[edit.range].ends_with('*')
            && embedded.has_hole(TextRange::at(edit.range.end(), next));
        let blank = if runs_on { " " } else { "" };
        parted.push(llup_text::Edit { text: &format!("{}{blank}", edit.text), ..edit });
    }
    *edits = parted;
}

/// All parts as one. Where an edit has taken a hole along, the part in that hole is left.
fn joined(parts: &[Part]) -> Outcome {
    let numbered = parts.iter().enumerate();
    let mut edits: Vec<_> = numbered
        .flat_map(|(index, it)| it.outcome.edits.iter().map(move |edit| (edit, index)))
        .collect();
    edits.sort_by_key(|(edit, _)| (edit.range.start(), edit.range.end()));
    let (mut is_left, mut reached) = (vec![false; parts.len()], TextSize::new(0));
    for (edit, index) in &edits {
        is_left[*index] |= edit.range.start() < reached;
        reached = reached.max(edit.range.end());
    }
    let mut outcome = Outcome::default();
    edits.into_iter().filter(|&(_, index)| !is_left[index]).for_each(|it| outcome.edits.push(it.0));
    outcome.diagnostics.extend(parts.iter().flat_map(|part| part.outcome.diagnostics.clone()));
    outcome
}

/// Warns once of each line that keeps one of these stars, and has drawn no other warning.
fn report_stars(input: Input<'_>, mut stars: Vec<TextRange>, outcome: &mut Outcome) {
    if stars.is_empty() {
        return;
    }
    let edited: Vec<_> = outcome.edits.iter().map(|edit| edit.range).collect();
    let is_edited = |star: TextRange| {
        let next = edited.partition_point(|range| range.end() <= star.start());
        edited.get(next).is_some_and(|range| range.start() <= star.start())
    };
    let lines = Lines::of(input.text);
    let line = |range| lines.number(range);
    let warnings = outcome.diagnostics.iter().filter(|it| it.code.severity > Severity::Note);
    let mut warned: rustc_hash::FxHashSet<_> = warnings.map(|found| line(found.range)).collect();
    stars.sort_by_key(|star| star.start());
    stars.retain(|&star| {
        !is_edited(star) && !input.skipped.covers(star) && warned.insert(line(star))
    });
    let warning =
        |star| OLD_IR_LEFT.at(star, "this looks like a typed pointer, and is not upgraded");
    outcome.diagnostics.extend(stars.into_iter().map(warning));
}

/// Where the lines of a text end.
struct Lines(Vec<usize>);

impl Lines {
    fn of(text: &str) -> Lines {
        Lines(text.match_indices('\n').map(|(end, _)| end).collect())
    }

    fn number(&self, range: TextRange) -> usize {
        self.0.partition_point(|&end| end < range.start().into())
    }
}
