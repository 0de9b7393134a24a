//! Upgrades the typed pointers on the lines of an excerpt that do not parse, such as
//! `store i32 ???, i32* %p`, by reading each of those lines as a FileCheck pattern is read.

use llup_engine::{RegionKind, Settings};
use llup_passes::ids;
use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::{Dialect, tokenize};
use llup_text::{Changes, Outcome, Region, TextRange, range_in};

use crate::formats::Input;

pub(crate) fn upgrade(input: Input<'_>, settings: &Settings) -> Outcome {
    let mut changes = Changes::default();
    let lines =
        input.text.lines().filter(|line| line.contains('*') && settings.runs(ids::OPAQUE_POINTERS));
    for region in lines.filter_map(|line| as_pattern(input, line)) {
        let mut outcome = llup_engine::run(region.text(), RegionKind::Pattern, settings);
        let erases = outcome.edits.iter().any(|edit| edit.pass_id() == ids::OPAQUE_POINTERS);
        let keeps_line = outcome.edits.iter().all(|edit| !edit.text.contains('\n'));
        if erases && keeps_line && std::mem::take(&mut outcome.diagnostics).is_empty() {
            region.map_back(outcome, &mut changes);
        }
    }
    changes.finish()
}

/// The code of a line that has a typed pointer to lose, with its stars placed as LLVM prints them.
fn as_pattern<'h>(input: Input<'h>, line: &str) -> Option<Region<'h>> {
    let start = range_in(input.text, line).start();
    let tokens = tokenize(line, Dialect::Ir).filter(|(kind, _)| !kind.is_trivia());
    let (kinds, ranges): (Vec<_>, Vec<_>) = tokens.unzip();
    let first_star = kinds.iter().position(|&kind| kind == STAR)?;
    let code = ranges[0].cover(*ranges.last()?) + start;
    let has_operand = kinds.iter().any(|kind| matches!(kind, LOCAL_NAME | GLOBAL_NAME | HOLE));
    if !has_operand || may_need_pointee(&kinds[..first_star]) || input.skipped.covers(code) {
        return None;
    }
    let mut blanks = Vec::new();
    for index in (1..kinds.len()).filter(|&index| kinds[index] == STAR) {
        let before = TextRange::new(ranges[index - 1].end(), ranges[index].start());
        blanks.extend((!before.is_empty()).then(|| (before - ranges[0].start(), String::new())));
        if matches!(kinds.get(index + 1), Some(LOCAL_NAME | GLOBAL_NAME | HOLE)) {
            blanks
                .push((TextRange::empty(ranges[index].end() - ranges[0].start()), " ".to_owned()));
        }
    }
    Some(Region::verbatim(input.text, code).with_parts_read_as(&blanks))
}

/// Whether these tokens may begin a `load` or a GEP that takes its type from the pointer after them.
fn may_need_pointee(before: &[SyntaxKind]) -> bool {
    let since_comma = before.rsplit(|&kind| kind == COMMA).next().unwrap_or_default();
    since_comma.iter().any(|kind| matches!(kind, LOAD_KW | GETELEMENTPTR_KW | ALIAS_KW))
        || since_comma.windows(2).any(|pair| pair == [EQUALS, HOLE])
}
