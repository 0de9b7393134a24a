//! The items that may hold old debug info. To take one wrongly only costs time.

use llup_ir::{Item, MetadataNode, MetadataOperand};

use super::super::nodes::Class;
use super::{fields, flags, is_orphan};
use crate::prelude::*;

/// The words of the expressions that LLVM no longer reads as it did.
const OLD_WORDS: &[&str] = &["DW_OP_bit_piece", "DW_OP_plus", "DW_OP_minus"];

pub(super) fn items<'a>(module: &'a Module<'a>, is_whole: bool) -> Vec<Item<'a>> {
    // In other text a node may be cut off, or have a hole for its number.
    if module.may_have_work(|| !is_whole) {
        return module.items().collect();
    }
    let old = module.metadata_nodes().filter(|&node| may_be_old(node));
    let mut items: Vec<Item<'a>> =
        old.map(MetadataNode::item).chain(outside_graph(module)).collect();
    items.sort_by_key(|item| item.index());
    items.dedup();
    items
}

/// The functions and globals that may hold nodes other than plain locations and modern expressions.
pub(in super::super) fn outside_graph<'a>(
    module: &'a Module<'a>,
) -> impl Iterator<Item = Item<'a>> {
    let others =
        module.items().filter(|item| !matches!(item.kind(), METADATA_DEF | NAMED_METADATA));
    others.filter(|&item| {
        item.may_mention_but_in("!DI", &["!DIExpression", "!DILocation", "!DIArgList"])
            || item.may_mention("!MDLocation")
            || OLD_WORDS.iter().any(|word| item.may_mention_but_in(word, &["DW_OP_plus_uconst"]))
    })
}

fn may_be_old(node: MetadataNode<'_>) -> bool {
    let is_old_word = |operand: MetadataOperand<'_>| {
        operand.tokens().any(|(kind, word)| kind == INTEGER || OLD_WORDS.contains(&word))
    };
    let by_class = match node.class() {
        Class::Tuple | Class::DILocation => return false,
        Class::MDLocation | Class::DICompileUnit | Class::DIModule => true,
        Class::DIExpression => node.operands().any(is_old_word),
        Class::DIGlobalVariableExpression => node.link("expr").is_none(),
        Class::DISubprogram => {
            is_orphan(node) || (!node.is_distinct() && flags::is_definition(node))
        }
        _ => false,
    };
    let is_old_field = |name| match name {
        "flags" => {
            node.field(name).is_some_and(|it| it.tokens().any(|(_, word)| flags::is_old(word)))
        }
        "align" | "checksumkind" | "cc" => node
            .field(name)
            .is_some_and(|it| it.tokens().any(|(_, word)| fields::is_old_value(word))),
        _ => fields::is_old_name(node.class(), name),
    };
    by_class || node.field_names().any(is_old_field) || node.string_fields().next().is_some()
}
