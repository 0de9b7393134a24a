//! Upgrades the modules of a `.ll` file: one, or the sections of `split-file`, or several in a row.

use llup_engine::{RegionKind, Settings};
use llup_hosts::Format;
use llup_hosts::modules::{printed_modules, sections};
use llup_lit::{Uses, Validity};
use llup_text::{Changes, Outcome, Region};

use crate::formats::{Input, upgrade_content};

pub(crate) fn upgrade(input: Input<'_>, uses: &Uses, settings: &Settings) -> Outcome {
    let parts = match uses.splits_file {
        true => sections(input.text),
        false => printed_modules(input.text).into_iter().map(|module| ("", module)).collect(),
    };
    if parts.len() < 2 {
        return upgrade_module(input, uses.validity("%s"), settings);
    }
    let mut changes = Changes::default();
    for (name, range) in parts {
        let region = Region::verbatim(input.text, range);
        let validity = uses.validity(if name.is_empty() { "%s" } else { name });
        let extension = name.rsplit_once('.').map(|(_, extension)| extension);
        let outcome = input.within(&region, |part| match extension.map(Format::from_extension) {
            // The sections without an extension and the text before the first may be anything.
            None if uses.splits_file => {
                upgrade_module(part, validity.max(Validity::Doubtful), settings)
            }
            None | Some(Some(Format::Ir)) => upgrade_module(part, validity, settings),
            Some(None | Some(Format::Listing)) => Outcome::default(),
            Some(Some(format)) => upgrade_content(part, format, &Uses::default(), settings),
        });
        region.map_back(outcome, &mut changes);
    }
    changes.finish()
}

/// Errors hold nothing back if they are there on purpose, or on lines that opted out.
pub(crate) fn upgrade_module(input: Input<'_>, validity: Validity, settings: &Settings) -> Outcome {
    let run = |kind| llup_engine::run_with(input.text, kind, settings, input.skipped, None);
    if input.kind != RegionKind::Module {
        return run(input.kind);
    }
    if validity == Validity::Invalid {
        return run(RegionKind::Invalid);
    }
    let outcome = run(RegionKind::Module);
    let mut errors = outcome.diagnostics.iter().filter(|found| found.is_error());
    let is_excused = |error: &llup_text::Diagnostic| {
        *error.code == llup_engine::codes::SYNTAX_ERROR && input.skipped.covers(error.range)
    };
    if outcome.is_refused() && (validity == Validity::Doubtful || errors.all(is_excused)) {
        return run(RegionKind::Invalid);
    }
    outcome
}
