//! Finds the items that may hold old debug info, in one quick search of the bare text.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};
use llup_ir::{Item, Module};
use llup_text::search;

use super::super::nodes;

/// Whether the text after a clue bears it out. To say so wrongly only costs time.
type Test = fn(&str) -> bool;

const ALWAYS: Test = |_| true;

const CLUES: &[(&str, Test)] = &[
    ("!MDLocation", ALWAYS),
    ("!DICompileUnit", ALWAYS),
    ("!DIModule", ALWAYS),
    ("function:", ALWAYS),
    ("variable:", ALWAYS),
    ("variables:", ALWAYS),
    ("_variable", |rest| rest.starts_with([',', ')', ' '])),
    (": !\"", ALWAYS),
    ("align: ", |rest| rest.bytes().take_while(u8::is_ascii_digit).nth(9).is_some()),
    ("CSK_None", ALWAYS),
    ("DIFlagFixedEnum", ALWAYS),
    ("DIFlagMainSubprogram", ALWAYS),
    ("DIFlagTrivial", ALWAYS),
    ("DIFlagBlockByrefStruct", ALWAYS),
    ("DIFlagArgumentNotModified", ALWAYS),
    ("DIFlagExternalTypeRef", ALWAYS),
    ("DW_OP_bit_piece", ALWAYS),
    ("DW_OP_plus,", starts_with_number),
    ("DW_OP_minus,", starts_with_number),
    ("!DINamespace(", |rest| {
        ["file:", "line:"].iter().any(|name| up_to(b')', rest).contains(name))
    }),
    ("!DIGlobalVariable(", |rest| up_to(b'\n', rest).contains("expr:")),
    ("!DIGlobalVariableExpression(", |rest| !up_to(b'\n', rest).contains("expr: !")),
    ("distinct !DISubprogram(", |rest| !up_to(b'\n', rest).contains("unit:")),
    ("= !DISubprogram(", |rest| {
        !["spFlags:", "isDefinition: false"].iter().any(|mark| up_to(b'\n', rest).contains(mark))
    }),
];

static SEARCHER: LazyLock<AhoCorasick> = LazyLock::new(|| {
    // This kind is the quickest to build, which matters for a small file.
    let mut builder = AhoCorasick::builder();
    builder.kind(Some(AhoCorasickKind::NoncontiguousNFA)).match_kind(MatchKind::LeftmostFirst);
    builder.build(CLUES.iter().map(|(words, _)| words)).expect("the clues are few and short")
});

pub(super) fn suspect_items<'a>(module: &'a Module<'a>) -> Vec<Item<'a>> {
    let text = module.text();
    let offsets = search::by_lines(text, |start, lines| {
        let clues = SEARCHER
            .find_iter(lines)
            .filter(|clue| CLUES[clue.pattern().as_usize()].1(&text[start + clue.end()..]));
        clues.map(|clue| start + clue.start()).collect()
    });
    nodes::items_at(module, offsets).collect()
}

fn starts_with_number(rest: &str) -> bool {
    rest.trim_ascii_start().starts_with(|first: char| first.is_ascii_digit())
}

/// The text before a byte, if that is near.
fn up_to(end: u8, text: &str) -> &str {
    let near = &text.as_bytes()[..text.len().min(4096)];
    &text[..memchr::memchr(end, near).unwrap_or(0)]
}
