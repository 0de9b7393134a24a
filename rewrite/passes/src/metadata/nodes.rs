//! Reading the trees of metadata, for all passes of this folder.

use std::borrow::Cow;

pub(super) use llup_ir::MetadataClass as Class;
use llup_ir::{Item, MetadataNode};

use crate::prelude::*;

/// The operands of the tuple that a node is or names.
pub(super) fn operands<'a>(module: &'a Module<'a>, node: Node<'a>) -> Option<Vec<Node<'a>>> {
    Some(ast::MetadataTuple::cast(module.resolve_metadata(node)?)?.operands().collect())
}

/// The node like `!DIFile(…)` that a node is or names.
pub(super) fn debug_node<'a>(
    module: &'a Module<'a>,
    node: Node<'a>,
) -> Option<ast::MetadataNode<'a>> {
    ast::MetadataNode::cast(module.resolve_metadata(node)?)
}

pub(super) fn class(node: ast::MetadataNode<'_>) -> Class {
    Class::of(node)
}

/// The tree of a node like `!DIFile(…)` in the graph.
pub(super) fn syntax(node: MetadataNode<'_>) -> Option<ast::MetadataNode<'_>> {
    ast::MetadataNode::cast(node.syntax()?)
}

/// The nodes of one class in the graph.
pub(super) fn of_class<'a>(
    module: &'a Module<'a>,
    class: Class,
) -> impl Iterator<Item = MetadataNode<'a>> {
    module.metadata_nodes().filter(move |node| node.class() == class)
}

/// The value of a field, unless that is `null`.
pub(super) fn field<'a>(node: ast::MetadataNode<'a>, name: &str) -> Option<Node<'a>> {
    node.field(name)?.value().filter(|&value| !is_null(value))
}

pub(super) fn is_null(value: Node<'_>) -> bool {
    value.kind() == LITERAL && value.token(NULL_KW).is_some()
}

/// The words of a value such as `true` or `DIFlagPublic | DIFlagVirtual`.
pub(super) fn words(value: Node<'_>) -> impl Iterator<Item = Token<'_>> + Clone {
    value.tokens().filter(|token| token.kind() != PIPE && !token.kind().is_trivia())
}

/// The value of a field, if that is one word or number.
pub(super) fn word<'a>(node: ast::MetadataNode<'a>, name: &str) -> Option<&'a str> {
    let mut words = words(field(node, name)?);
    words.next().filter(|_| words.next().is_none()).map(Token::text)
}

/// `text` of `!"text"`, with its escapes decoded.
pub(super) fn string(operand: Node<'_>) -> Option<Cow<'_, str>> {
    match Name::parse(ast::MetadataString::cast(operand)?.token(STRING)?.text()) {
        Name::Text(text) => Some(text),
        Name::Number(_) => None,
    }
}

/// `!"text"` of a decoded `text`.
pub(super) fn spelled(text: &str) -> String {
    let name = Name::from(text).to_string();
    if name.starts_with('"') { format!("!{name}") } else { format!("!\"{name}\"") }
}

pub(super) fn is_string(operand: Node<'_>) -> bool {
    operand.kind() == METADATA_STRING
}

/// Whether a pattern has a hole in a node, which may hide any field.
pub(super) fn has_hole(node: Node<'_>) -> bool {
    let is_hole = |token: Token<'_>| llup_syntax::holes(token.text()).next().is_some();
    node.descendants().flat_map(Node::tokens).any(is_hole)
}

/// 4 of `i32 4`.
pub(super) fn integer(operand: Node<'_>) -> Option<i128> {
    ast::TypedValue::cast(operand)?.as_integer()
}

/// 4 of `!4`.
pub(super) fn number(reference: Node<'_>) -> Option<u32> {
    match ast::Reference::cast(reference).filter(|_| reference.kind() == METADATA_REF)?.name() {
        Name::Number(number) => Some(number),
        Name::Text(_) => None,
    }
}

/// The global that `ptr @g`, or a cast of it, names.
pub(super) fn named_global(value: Node<'_>) -> Option<Name<'static>> {
    let mut casts = std::iter::successors(value.value_child(), |&cast| {
        ast::Cast::cast(cast)?.operand()?.value()
    });
    Some(ast::Reference::cast(casts.find(|value| value.kind() == GLOBAL_REF)?)?.name().into_owned())
}

/// Whether an operand is a node or names one, and so is no string, value or `null`.
pub(super) fn is_node(operand: Node<'_>) -> bool {
    matches!(operand.kind(), METADATA_REF | METADATA_TUPLE | METADATA_NODE)
}

/// The lists that `!name = !{…}` defines. LLVM joins them if there are several.
pub(super) fn named<'a>(module: &'a Module<'a>, name: &str) -> Vec<ast::MetadataTuple<'a>> {
    let items = module.items_of(NAMED_METADATA).filter(|item| item.name() == Some(name.into()));
    items.filter_map(|item| item.cast::<ast::MetadataDef<'_>>()?.tuple()).collect()
}

/// The first node in these items that passes a test. No tree is kept.
pub(super) fn find_node<'a>(
    module: &'a Module<'a>,
    mut items: impl Iterator<Item = Item<'a>>,
    mut test: impl FnMut(Node<'_>) -> bool,
) -> Option<TextRange> {
    items.find_map(|item| {
        let mut found = None;
        module.scan([item], |_, root| {
            found = root.descendants().find(|&node| test(node)).map(|node| node.range());
        });
        found
    })
}
