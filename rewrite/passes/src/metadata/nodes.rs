//! Reading metadata, for all passes of this folder.

use llup_ir::Item;
use llup_syntax::TextSize;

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

/// `DIFile` of `!DIFile(…)`.
pub(super) fn class(node: ast::MetadataNode<'_>) -> &str {
    node.name().map_or("", |name| &name.text()[1..])
}

/// The value of a field, unless that is `null`.
pub(super) fn field<'a>(node: ast::MetadataNode<'a>, name: &str) -> Option<Node<'a>> {
    node.field(name)?.value().filter(|value| value.text() != "null")
}

/// `text` of `!"text"`.
pub(super) fn string(operand: Node<'_>) -> Option<&str> {
    ast::MetadataString::cast(operand).map(ast::MetadataString::value)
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

/// Where some words stand in the text, be it in a comment or a string.
pub(super) fn offsets_of<'a>(
    module: &Module<'a>,
    words: &'static str,
) -> impl Iterator<Item = usize> + use<'a> {
    search::offsets(module.text(), words)
}

/// The items that hold some of these rising offsets, each once.
pub(super) fn items_at<'a>(
    module: &'a Module<'a>,
    offsets: impl Iterator<Item = usize>,
) -> impl Iterator<Item = Item<'a>> {
    let mut done = TextSize::new(0);
    offsets.filter_map(move |offset| {
        let offset = TextSize::try_from(offset).ok().filter(|&offset| offset >= done)?;
        module.item_at(offset).inspect(|item| done = item.range().end())
    })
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

/// 4 of a text that begins with `!4`.
pub(super) fn leading_reference(text: &str) -> Option<u32> {
    let digits = text.trim_ascii_start().strip_prefix('!')?;
    digits[..digits.bytes().take_while(u8::is_ascii_digit).count()].parse().ok()
}
