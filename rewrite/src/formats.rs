//! Upgrades a text of any format in two steps: the comments that lit and FileCheck read, and then the content.

use llup_engine::{RegionKind, Settings, codes};
use llup_hosts::Format;
use llup_lit::{Script, Uses, Validity};
use llup_text::{Changes, Comments, Edits, Outcome, Region, Skipped};

use crate::settle::settle;
use crate::{embedded, mir, modules};

/// A text to upgrade.
#[derive(Clone, Copy)]
pub(crate) struct Input<'a> {
    pub(crate) text: &'a str,
    pub(crate) kind: RegionKind,
    pub(crate) skipped: &'a Skipped,
}

impl Input<'_> {
    /// Runs a step on one of its regions. The outcome is in the region's terms.
    pub(crate) fn within(
        self,
        region: &Region<'_>,
        step: impl FnOnce(Input<'_>) -> Outcome,
    ) -> Outcome {
        step(Input { text: region.text(), skipped: &self.skipped.within(region), ..self })
    }

    /// Runs a further step on what an `earlier` one made of it, and tells both as one.
    pub(crate) fn after(
        self,
        earlier: Outcome,
        step: impl FnOnce(Input<'_>) -> Outcome,
    ) -> Outcome {
        let skipped = &self.skipped.after(&earlier.edits);
        earlier.then(self.text, |text| step(Input { text, skipped, ..self }))
    }
}

pub(crate) fn upgrade(input: Input<'_>, format: Format, settings: &Settings) -> Outcome {
    let Some(comments) = comments_of(input, format) else {
        return upgrade_content(input, format, &Uses::default(), settings);
    };
    if comments.skipped.file {
        return Outcome::default();
    }
    let input = Input { skipped: &comments.skipped, ..input };
    let uses = Uses::of(&Script::read(&comments));
    let again = |input: Input<'_>, settings: &Settings| {
        comments_of(input, format).map(|it| upgrade_comments(&it, settings)).unwrap_or_default()
    };
    let of_comments = settle(upgrade_comments(&comments, settings), input, settings, again);
    if uses.is_check_file {
        return of_comments;
    }
    let mut outcome =
        input.after(of_comments, |input| upgrade_content(input, format, &uses, settings));
    refuse_split_fix(input, &mut outcome);
    outcome
}

fn comments_of<'a>(input: Input<'a>, format: Format) -> Option<Comments<'a>> {
    let comments = Comments::scan(input.text, format.comment_style()?);
    Some(Comments { skipped: comments.skipped.or(input.skipped), ..comments })
}

/// What is skipped in a text of IR, by its own comments or by its host's.
pub(crate) fn skipped_in_ir(input: Input<'_>) -> Skipped {
    comments_of(input, Format::Ir).map(|comments| comments.skipped).unwrap_or_default()
}

fn upgrade_comments(comments: &Comments<'_>, settings: &Settings) -> Outcome {
    let mut changes = Changes::default();
    settings.passes.iter().for_each(|it| it.upgrade_comments(comments, settings, &mut changes));
    changes.finish_first_come()
}

/// Each step leaves skipped lines alone. An edit that grew on its way out of a region may still reach one.
fn refuse_split_fix(input: Input<'_>, outcome: &mut Outcome) {
    if !input.skipped.is_empty()
        && let Some(edit) = outcome.edits.iter().find(|edit| input.skipped.covers(edit.range))
    {
        outcome.diagnostics.push(codes::split_fix(edit.range, edit.pass_id()));
    }
    if outcome.is_refused() {
        outcome.edits = Edits::default();
    }
}

pub(crate) fn upgrade_content(
    input: Input<'_>,
    format: Format,
    uses: &Uses,
    settings: &Settings,
) -> Outcome {
    let step = |input: Input<'_>, settings: &Settings| upgrade_once(input, format, uses, settings);
    let first = step(input, settings);
    // A whole and valid module has one reading, and each code block of a document settles by itself.
    let is_settled = input.kind == RegionKind::Module
        && !first.is_scrap
        && uses.validity("%s") == Validity::Valid;
    if is_settled { first } else { settle(first, input, settings, step) }
}

fn upgrade_once(input: Input<'_>, format: Format, uses: &Uses, settings: &Settings) -> Outcome {
    match format {
        Format::Ir => modules::upgrade(input, uses, settings),
        Format::Mir => mir::upgrade(input, uses.validity("%s"), settings),
        _ => embedded::upgrade(input, format.host(), settings),
    }
}
