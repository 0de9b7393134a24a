//! The modules of a `.ll` file: one, or the sections of `split-file`, or several printed in a row.

use llup_syntax::TextRange;
use rustc_hash::FxHashSet;

use super::comments::{self, Style};
use super::region::{Changes, Region, line_at, range_in};
use super::run_lines::{Uses, Validity};
use super::skip::Skipped;
use super::{Format, upgrade_content};
use crate::engine::{self, Outcome, RegionKind};
use crate::{Options, search};

pub(super) fn upgrade(text: &str, kind: RegionKind, uses: &Uses, options: &Options) -> Outcome {
    let parts = match uses.splits_file {
        true => sections(text),
        false => printed_modules(text).into_iter().map(|module| ("", module)).collect(),
    };
    if parts.len() < 2 {
        return upgrade_module(text, kind, uses.validity("%s"), options);
    }
    let mut changes = Changes::default();
    for (name, range) in parts {
        let region = Region::verbatim(text, range);
        let validity = uses.validity(if name.is_empty() { "%s" } else { name });
        let extension = name.rsplit_once('.').map(|(_, extension)| extension);
        let outcome = match extension.map(Format::from_extension) {
            // The sections without an extension and the text before the first may be anything.
            None if uses.splits_file => {
                upgrade_module(region.text(), kind, validity.max(Validity::Doubtful), options)
            }
            None | Some(Some(Format::Ir)) => upgrade_module(region.text(), kind, validity, options),
            Some(None | Some(Format::Listing)) => continue,
            Some(Some(format)) => {
                upgrade_content(region.text(), format, kind, &Uses::default(), options)
            }
        };
        region.map_back(outcome, &mut changes);
    }
    changes.finish()
}

/// Errors hold nothing back if they are there on purpose, or on lines that opted out.
pub(super) fn upgrade_module(
    ir: &str,
    kind: RegionKind,
    validity: Validity,
    options: &Options,
) -> Outcome {
    if kind == RegionKind::Module && validity == Validity::Invalid {
        return engine::run(ir, RegionKind::Invalid, options);
    }
    let outcome = engine::run(ir, kind, options);
    let mut errors = outcome.diagnostics.iter().filter(|found| found.is_error()).peekable();
    if kind == RegionKind::Module && errors.peek().is_some() {
        let skipped = Skipped::find(ir, &comments::scan(ir, Style::Ir));
        if validity == Validity::Doubtful || errors.all(|error| skipped.covers(error.range)) {
            return engine::run(ir, RegionKind::Invalid, options);
        }
    }
    outcome
}

/// Each part under a line such as `;--- a.ll` with its name, after the nameless part before the first.
fn sections(text: &str) -> Vec<(&str, TextRange)> {
    let mut sections = vec![("", TextRange::default())];
    for line in text.split_inclusive('\n') {
        let range = range_in(text, line);
        let unmarked = line.strip_prefix("//").or_else(|| line.get(1..));
        match (unmarked.and_then(|rest| rest.strip_prefix("--- ")), sections.last_mut()) {
            (None, Some((_, section))) => *section = section.cover(range),
            (name, _) => {
                sections.push((name.unwrap_or_default().trim(), TextRange::empty(range.end())))
            }
        }
    }
    sections
}

/// The parts that each begin with `; ModuleID`, if they cannot be one module. Otherwise nothing.
fn printed_modules(text: &str) -> Vec<TextRange> {
    let find_headings =
        |start, part| search::offsets(part, "; ModuleID = ").map(|at| start + at).collect();
    let headings = search::by_lines(text, find_headings).skip(1);
    let mut starts: Vec<_> =
        headings.map(|at| line_at(text, range_in(text, &text[at..]).start()).start()).collect();
    if starts.is_empty() {
        return Vec::new();
    }
    // People also paste the parts of one module together, headings and all.
    let mut defined = FxHashSet::default();
    if text.lines().filter_map(unique_name).all(|name| defined.insert(name)) {
        return Vec::new();
    }
    let all = range_in(text, text);
    starts.insert(0, all.start());
    starts.push(all.end());
    starts.windows(2).map(|pair| TextRange::new(pair[0], pair[1])).collect()
}

/// What a line defines that no module may define twice.
fn unique_name(line: &str) -> Option<&str> {
    match line.split_once(" = ") {
        _ if line.starts_with("define ") => line[line.find('@')?..].split('(').next(),
        Some(("source_filename", _)) => Some(line),
        Some((name, _)) if name == "!0" || name.starts_with('@') => Some(name),
        _ => None,
    }
}
