//! What tokens say, however they are spelled.

use std::borrow::Cow;

use llup_ir::Item;
use llup_syntax::{Dialect, tokenize};
use llup_text::search;

use crate::prelude::*;

/// The value of a string.
pub(crate) fn decoded(string: Token<'_>) -> Cow<'_, str> {
    match Name::parse(string.text()) {
        Name::Text(value) => value,
        Name::Number(_) => string.text().into(),
    }
}

/// The string that has this value.
pub(crate) fn quoted(value: &str) -> String {
    match Name::from(value).to_string() {
        name if name.starts_with('"') => name,
        bare => format!("\"{bare}\""),
    }
}

/// The value of a part of a string.
pub(crate) fn unescaped(part: &str) -> Cow<'_, str> {
    if !part.contains('\\') {
        return part.into();
    }
    Name::parse(&format!("\"{part}\"")).as_str().unwrap_or(part).to_owned().into()
}

/// The kinds of an item's tokens. It needs no tree, and reads only as far as it is asked.
pub(crate) fn kinds(item: Item<'_>) -> impl Iterator<Item = SyntaxKind> {
    tokenize(item.text(), Dialect::Ir).map(|(kind, _)| kind).filter(|kind| !kind.is_trivia())
}

/// The tokens anywhere in a node, without blanks and comments.
pub(crate) fn within(node: Node<'_>) -> impl Iterator<Item = Token<'_>> {
    let tokens = node.descendant_elements().filter_map(|element| element.into_token());
    tokens.filter(|token| !token.kind().is_trivia())
}

/// As [`Module::may_mention`], for a keyword that also begins many names, as `union` does.
pub(crate) fn may_have_keyword(module: &Module<'_>, keyword: &str) -> bool {
    let text = module.text();
    let ends_at = |end: usize| !text.as_bytes().get(end).copied().is_some_and(search::is_name_byte);
    module.may_have_work(|| search::offsets(text, keyword).any(|at| ends_at(at + keyword.len())))
}
