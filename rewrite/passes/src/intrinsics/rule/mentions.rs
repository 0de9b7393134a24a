//! Names of intrinsics in patterns that show too little around them to be read as calls.
//!
//! FileCheck matches text, so a name may be cut off at either end, or lie inside a regular expression.

use llup_syntax::{TextSize, holes};

use super::{callee, has_holes, is_complete};
use crate::prelude::*;

/// What the names begin with that mean an intrinsic even with no `llvm.` before them.
const WELL_KNOWN: [&str; 6] =
    ["experimental.", "lifetime.", "masked.", "memcpy.", "memmove.", "memset."];

/// The name of an intrinsic, as far as a pattern spells it.
pub(in super::super) struct Mention<'a> {
    /// From after any `llvm.` up to the first hole.
    pub(in super::super) name: &'a str,
    pub(in super::super) range: TextRange,
    /// The parts of the name that follow each hole in it.
    pub(in super::super) rest: Vec<TextRange>,
    /// The call or declaration that it is the name of, if there is one.
    pub(super) owner: Option<Node<'a>>,
    /// Whether that has its whole signature, so that the rules read it as they read one in a module.
    pub(in super::super) is_readable: bool,
}

impl Mention<'_> {
    pub(super) fn end(&self) -> TextSize {
        self.rest.last().unwrap_or(&self.range).end()
    }
}

/// The intrinsics that a pattern names.
pub(in super::super) fn mentions<'a>(pattern: Node<'a>, cx: &Context<'a>) -> Vec<Mention<'a>> {
    let (text, start) = (pattern.text(), pattern.range().start());
    let words = text.split(|next| !is_in_name(next)).filter(|word| word.contains('.'));
    let mut found: Vec<Mention<'a>> = words
        .filter_map(|word| {
            let before = &text[..llup_text::range_in(text, word).start().into()];
            let is_bare = || {
                !before.ends_with(['%', '@']) && WELL_KNOWN.iter().any(|it| word.starts_with(it))
            };
            let name = word.strip_prefix("llvm.").or_else(|| is_bare().then_some(word))?;
            let range = llup_text::range_in(text, name) + start;
            Some(Mention { name, range, rest: Vec::new(), owner: None, is_readable: false })
        })
        .collect();
    if !found.is_empty() {
        follow_holes(pattern, &mut found);
        find_owners(pattern, &mut found, cx);
    }
    found
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '.' | '_')
}

fn follow_holes(pattern: Node<'_>, mentions: &mut [Mention<'_>]) {
    let (text, start) = (pattern.text(), pattern.range().start());
    for hole in holes(text) {
        let next = mentions.partition_point(|it| it.range.start() <= start + hole.start());
        let (before, later) = mentions.split_at_mut(next);
        let Some(mention) = before.last_mut().filter(|it| it.end() == start + hole.start()) else {
            continue;
        };
        let part = text[hole.end().into()..].split(|next| !is_in_name(next)).next().unwrap_or("");
        let part = TextRange::at(start + hole.end(), TextSize::of(part));
        // A wildcard may also lie between two names.
        if later.first().is_none_or(|next| next.range.start() >= part.end()) {
            mention.rest.push(part);
        }
    }
}

fn find_owners<'a>(pattern: Node<'a>, mentions: &mut [Mention<'a>], cx: &Context<'a>) {
    for node in pattern.descendants() {
        let (name, has_signature) = match (ast::Call::cast(node), ast::Function::cast(node)) {
            (Some(call), _) => {
                (callee(call).and_then(Node::first_token), cx.call_signature(call).is_some())
            }
            (_, Some(function)) => (function.name(), cx.module().signature(function).is_some()),
            _ => continue,
        };
        let Some(name) = name else { continue };
        let index = mentions.partition_point(|it| it.range.start() < name.range().start());
        if let Some(it) = mentions.get_mut(index).filter(|it| name.range().contains_range(it.range))
        {
            it.owner = Some(node);
            it.is_readable = has_signature
                && is_complete(node)
                && !has_holes(name.text())
                && !cx.is_claimed(node);
        }
    }
}
