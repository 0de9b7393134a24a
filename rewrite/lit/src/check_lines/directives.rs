//! Which comments are FileCheck directives.

use llup_syntax::SyntaxKind::WORD;
use llup_syntax::{Dialect, tokenize};
use llup_text::Comment;
use rustc_hash::FxHashMap;

use crate::run_lines::{Output, Uses};

const SUFFIXES: &[&str] = &["-NEXT", "-SAME", "-NOT", "-DAG", "-LABEL", "-EMPTY"];
/// Tags in capitals that lit reads, or people do.
const OTHER_TAGS: &[&str] = &[
    "BUG",
    "COM",
    "DEFINE",
    "FIXME",
    "NB",
    "NOTE",
    "REDEFINE",
    "REQUIRES",
    "RUN",
    "RUNX",
    "TODO",
    "UNSUPPORTED",
    "WARNING",
    "XFAIL",
    "XXX",
];

pub(crate) struct Directive<'h> {
    pub(super) comment: Comment<'h>,
    pub(super) prefix: &'h str,
}

/// The directives whose patterns may hold IR.
pub(crate) fn directives<'h>(comments: &[Comment<'h>], uses: &Uses) -> Vec<Directive<'h>> {
    let mut outputs: FxHashMap<&str, Output> = FxHashMap::default();
    for (prefix, output) in &uses.prefixes {
        let known = outputs.entry(prefix).or_insert(*output);
        *known = (*known).max(*output);
    }
    // Only FileCheck has such suffixes, so their RUN line must be elsewhere.
    let suffixed = comments.iter().map(|comment| prefix(comment.tag)).zip(comments);
    for prefix in suffixed
        .filter(|(prefix, comment)| *prefix != comment.tag)
        .map(|(prefix, _)| prefix)
        .chain(["CHECK"])
    {
        outputs.entry(prefix).or_insert(Output::MaybeIr);
    }
    let directive = |&comment: &Comment<'h>| {
        let is_aside = OTHER_TAGS.contains(&comment.tag) && !outputs.contains_key(comment.tag);
        // A directive may be set aside, as in `FIXME: CHECK: …`.
        let comment = if is_aside { Comment::at(comment.body)? } else { comment };
        let prefix = prefix(comment.tag);
        let holds_ir = match outputs.get(prefix) {
            Some(output) => *output == Output::MaybeIr,
            None => looks_like_directive(comment),
        };
        holds_ir.then_some(Directive { comment, prefix })
    };
    comments.iter().filter_map(directive).collect()
}

/// `CHECK` of `CHECK-NEXT`, `CHECK-COUNT-2` or `CHECK{LITERAL}`.
fn prefix(tag: &str) -> &str {
    let tag = tag.strip_suffix("{LITERAL}").unwrap_or(tag);
    let uncounted =
        tag.trim_end_matches(|digit: char| digit.is_ascii_digit()).strip_suffix("-COUNT-");
    uncounted.or_else(|| SUFFIXES.iter().find_map(|suffix| tag.strip_suffix(suffix))).unwrap_or(tag)
}

/// A tag in capitals before IR that has no word of prose in it.
fn looks_like_directive(comment: Comment<'_>) -> bool {
    comment.tag.starts_with(|first: char| first.is_ascii_uppercase())
        && !comment.tag.contains(|letter: char| letter.is_ascii_lowercase())
        && !OTHER_TAGS.contains(&comment.tag)
        && tokenize(comment.body, Dialect::Pattern).all(|(kind, _)| kind != WORD)
}
