//! Upgrades the modules of a `.ll` file: one, or the sections of `split-file`, or several in a row.

use llup_engine::{RegionKind, Settings};
use llup_hosts::Format;
use llup_hosts::modules::{sections, several};
use llup_ir::Module;
use llup_lit::{Uses, Validity};
use llup_text::{Changes, Code, Outcome, Region, Severity, TextRange, line_at};

use crate::formats::{Input, upgrade_content};

pub(crate) static SEVERAL_MODULES: Code = Code {
    name: "several-modules",
    severity: Severity::Note,
    explanation: "This file repeats a header, a declaration or a definition after a `target` line, a `; ModuleID` or a line \
        of dashes. So it holds several modules, and llup upgraded each by itself. LLVM cannot read it as one.",
    remedy: "If it is meant to be one module, remove what is repeated.",
};

pub(crate) fn upgrade(input: Input<'_>, uses: &Uses, settings: &Settings) -> Outcome {
    let mut changes = Changes::default();
    let parts = if uses.splits_file {
        sections(input.text)
    } else {
        let whole = llup_engine::read(input.text, input.kind, settings);
        let modules = several(&whole, uses.reads_file_whole);
        let Some(second) = modules.get(1) else {
            return upgrade_read(whole, input, uses.validity("%s"), settings);
        };
        let line = line_at(input.text, second.start());
        let place = TextRange::at(line.start(), (input.text[line].trim_end().len() as u32).into());
        let message = format!("the second of {} modules begins here", modules.len());
        changes.diagnostics.push(SEVERAL_MODULES.at(place, message));
        modules.into_iter().map(|module| ("", module)).collect()
    };
    if parts.len() < 2 {
        return upgrade_module(input, uses.validity("%s"), settings);
    }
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

pub(crate) fn upgrade_module(input: Input<'_>, validity: Validity, settings: &Settings) -> Outcome {
    upgrade_read(llup_engine::read(input.text, input.kind, settings), input, validity, settings)
}

/// Errors hold nothing back if they are there on purpose, or on lines that opted out.
fn upgrade_read(
    module: Module<'_>,
    input: Input<'_>,
    validity: Validity,
    settings: &Settings,
) -> Outcome {
    let is_invalid = input.kind == RegionKind::Module && validity == Validity::Invalid;
    let kind = if is_invalid { RegionKind::Invalid } else { input.kind };
    let outcome = llup_engine::run_on(module, kind, settings, input.skipped, None);
    if kind != RegionKind::Module {
        return outcome;
    }
    let mut errors = outcome.diagnostics.iter().filter(|found| found.is_error());
    let is_excused = |error: &llup_text::Diagnostic| {
        *error.code == llup_engine::codes::SYNTAX_ERROR && input.skipped.covers(error.range)
    };
    if outcome.is_refused() && (validity == Validity::Doubtful || errors.all(is_excused)) {
        return llup_engine::run_with(
            input.text,
            RegionKind::Invalid,
            settings,
            input.skipped,
            None,
        );
    }
    outcome
}
