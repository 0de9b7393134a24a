//! Finds the items of a text by parsing them, from where an edit began until they are those of before.

use llup_engine::codes::{LIMIT, SYNTAX_ERROR};
use llup_syntax::{Dialect, ItemParser, OutlineItem, Problem, outline, tokenize};

use crate::{Diagnostic, TextRange, TextSize};

/// What was read of a text.
#[derive(Default)]
pub(super) struct Read {
    pub(super) span: TextRange,
    pub(super) items: Vec<OutlineItem>,
    pub(super) broken: Vec<TextRange>,
    pub(super) errors: Vec<Diagnostic>,
}

/// Parses from `start` on, up to the first item whose start `is_known`.
pub(super) fn read(
    text: &str,
    start: TextSize,
    mut is_known: impl FnMut(TextSize) -> bool,
) -> Read {
    let mut read = Read { span: TextRange::new(start, TextSize::of(text)), ..Read::default() };
    let mut parser = ItemParser::new(text, Dialect::Ir);
    parser.seek(read.span);
    while let Some(item) = parser.next_item() {
        let range = item.range();
        let skimmed = outline(&text[..range.end().into()], range.start(), Dialect::Ir).next();
        let name = skimmed.map_or(TextRange::empty(range.start()), |it| it.name);
        read.items.push(OutlineItem { kind: item.kind(), range, name });
        read.broken.extend((!item.errors().is_empty()).then_some(range));
        read.errors.extend(item.errors().iter().map(|error| {
            let code = if error.problem == Problem::TooDeep { &LIMIT } else { &SYNTAX_ERROR };
            // An error stays in its item, so that it goes when the item is read again.
            let last = TextSize::new(text.floor_char_boundary(usize::from(range.end()) - 1) as u32);
            let is_after = error.range.start() >= range.end();
            code.at(
                if is_after { TextRange::new(last, range.end()) } else { error.range },
                error.to_string(),
            )
        }));
        let mut rest = tokenize(&text[range.end().into()..], Dialect::Ir);
        let next = rest.find(|(kind, _)| !kind.is_trivia()).map(|(_, it)| it.start() + range.end());
        if let Some(next) = next.filter(|&next| is_known(next)) {
            read.span = TextRange::new(start, next);
            break;
        }
    }
    read
}

/// Brings the items of a text up to date, in which `length` bytes have taken the place of a range.
pub(super) fn read_again(
    text: &str,
    items: &mut Vec<OutlineItem>,
    replaced: TextRange,
    length: TextSize,
) -> Read {
    // The parser looks a few tokens ahead to see where an item ends, so an edit in the first line of one
    // may change the one before.
    let line = llup_text::line_at(text, replaced.start()).start();
    let first = items.partition_point(|item| item.range.start() < line).saturating_sub(1);
    let start = items.get(first).filter(|_| first > 0).map(|item| item.range.start());
    let after = items.partition_point(|item| item.range.start() <= replaced.end());
    for item in &mut items[after..] {
        let moved = |range: TextRange| range - replaced.len() + length;
        let name = if item.name.is_empty() { TextRange::default() } else { moved(item.name) };
        (item.range, item.name) = (moved(item.range), name);
    }
    let known = |at| items[after..].binary_search_by_key(&at, |item| item.range.start()).is_ok();
    let mut read = read(text, start.unwrap_or_default(), known);
    let end = after + items[after..].partition_point(|item| item.range.start() < read.span.end());
    items.splice(first.min(end)..end, std::mem::take(&mut read.items));
    read
}
