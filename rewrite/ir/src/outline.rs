//! Finds the items of a large text on several threads.
//!
//! Each part begins at a line that looks like the start of an item. It may really lie in a string or
//! a body, so a part counts only if the one before it ends exactly there.

use llup_syntax::{Dialect, OutlineItem, TextSize};
use llup_text::threads;
use memchr::memchr_iter;

/// Fixed, so that the number of threads cannot change what is made of a faulty text.
const PARTS: usize = 8;

pub(super) fn outline(text: &str, dialect: Dialect) -> Vec<OutlineItem> {
    let parts = if text.len() < threads::LARGE_TEXT { 1 } else { PARTS };
    let mut bounds = vec![TextSize::new(0)];
    bounds.extend(
        (1..parts)
            .filter_map(|part| likely_item(text, part * (text.len() / parts), text.len() / parts)),
    );
    bounds.push(TextSize::of(text));
    let read = |start: TextSize, end: TextSize| {
        let mut items = llup_syntax::outline(text, start, dialect).peekable();
        let within: Vec<_> =
            std::iter::from_fn(|| items.next_if(|item| item.range.start() < end)).collect();
        (within, items.next().map_or(TextSize::of(text), |next| next.range.start()))
    };
    let guesses =
        threads::map(bounds.windows(2).collect(), text.len(), |part| read(part[0], part[1]));
    let (mut items, mut next) =
        (Vec::with_capacity(guesses.iter().map(|(items, _)| items.len()).sum()), bounds[0]);
    for (part, guess) in bounds.windows(2).zip(guesses) {
        let (within, after) = if part[0] == next { guess } else { read(next, part[1]) };
        items.extend(within);
        next = after;
    }
    items
}

fn likely_item(text: &str, from: usize, reach: usize) -> Option<TextSize> {
    let bytes = text.as_bytes();
    let mut lines = memchr_iter(b'\n', &bytes[from..from + reach - 1]).map(|end| from + end + 1);
    let begins_item = |&start: &usize| {
        matches!(bytes[start], b'@' | b'!') || bytes[start..].starts_with(b"define ")
    };
    lines.find(begins_item).map(|start| TextSize::new(start as u32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_that_begins_inside_a_string_is_read_again() {
        let decoys = "\n@decoy = global i8 0".repeat(threads::LARGE_TEXT / 20);
        let text = format!("module asm \"{decoys}\"{decoys}");
        let in_one_go: Vec<_> =
            llup_syntax::outline(&text, TextSize::new(0), Dialect::Ir).collect();
        assert_eq!(in_one_go.len(), 1 + threads::LARGE_TEXT / 20);
        assert_eq!(outline(&text, Dialect::Ir), in_one_go);
    }
}
