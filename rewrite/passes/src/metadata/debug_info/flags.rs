//! `flags:`, which lost some of its bits, and `spFlags:`, which took in other fields.

use llup_ir::{MetadataNode, MetadataOperand};

use super::super::nodes::{self, Class, class};
use super::add_field;
use crate::prelude::*;

const MAIN_SUBPROGRAM: &str = "DIFlagMainSubprogram";

/// Flags with their successors.
const FLAGS: &[(&str, Option<&str>)] = &[
    ("DIFlagFixedEnum", Some("DIFlagEnumClass")),
    (MAIN_SUBPROGRAM, None),
    ("DIFlagTrivial", None),
    ("DIFlagBlockByrefStruct", None),
    ("DIFlagArgumentNotModified", None),
    ("DIFlagExternalTypeRef", None),
];

/// The bit of `DIFlagBlockByrefStruct`, for which LLVM now drops all debug info.
const BLOCK_BYREF_STRUCT: u32 = 1 << 4;

/// The bit of `DISPFlagDefinition`.
const DEFINITION: u32 = 1 << 3;

/// The fields that `spFlags` took in, each with the value that sets a flag.
const SUBPROGRAM_FLAGS: &[(&str, &str, &str)] = &[
    ("virtuality", "DW_VIRTUALITY_virtual", "DISPFlagVirtual"),
    ("virtuality", "DW_VIRTUALITY_pure_virtual", "DISPFlagPureVirtual"),
    ("virtuality", "1", "DISPFlagVirtual"),
    ("virtuality", "2", "DISPFlagPureVirtual"),
    ("isLocal", "true", "DISPFlagLocalToUnit"),
    ("isOptimized", "true", "DISPFlagOptimized"),
];

/// What a flag, or a number of them, has become.
fn successor(flag: &str) -> Option<String> {
    match (flag.parse::<u32>(), FLAGS.iter().find(|(old, _)| *old == flag)) {
        (Ok(BLOCK_BYREF_STRUCT), _) => None,
        (Ok(bits), _) if bits & BLOCK_BYREF_STRUCT != 0 => {
            Some((bits ^ BLOCK_BYREF_STRUCT).to_string())
        }
        (_, Some((_, new))) => new.map(str::to_owned),
        _ => Some(flag.to_owned()),
    }
}

pub(super) fn is_old(flag: &str) -> bool {
    flag.parse::<u32>().is_ok_and(|bits| bits & BLOCK_BYREF_STRUCT != 0)
        || FLAGS.iter().any(|(old, _)| *old == flag)
}

/// Whether it has flags, and none of them is left.
pub(super) fn are_all_gone(value: Node<'_>) -> bool {
    let mut flags = nodes::words(value).peekable();
    flags.peek().is_some() && flags.all(|flag| successor(flag.text()).is_none())
}

pub(super) fn mend(value: Node<'_>, cx: &mut Context<'_>) {
    if nodes::words(value).any(|flag| is_old(flag.text())) {
        let current = nodes::words(value).filter_map(|flag| successor(flag.text()));
        cx.replace(value, Text::join(current, " | "));
    }
}

/// Whether a subprogram is a definition, by the words of its `spFlags:` and its `isDefinition:`.
fn defines<'w>(flags: Option<impl Iterator<Item = &'w str>>, is_definition: Option<&str>) -> bool {
    let sets = |flag: &str| {
        flag == "DISPFlagDefinition" || flag.parse::<u32>().is_ok_and(|bits| bits & DEFINITION != 0)
    };
    flags.map_or(is_definition.is_none_or(|word| word == "true"), |mut flags| flags.any(sets))
}

pub(in super::super) fn is_definition(subprogram: MetadataNode<'_>) -> bool {
    fn words(value: MetadataOperand<'_>) -> impl Iterator<Item = &str> {
        value.tokens().map(|(_, word)| word)
    }
    let is_definition = subprogram.field("isDefinition").and_then(|value| words(value).next());
    defines(subprogram.field("spFlags").map(words), is_definition)
}

/// As [`is_definition`], for a node that may be outside the graph.
pub(super) fn is_written_as_definition(subprogram: ast::MetadataNode<'_>) -> bool {
    let flags = nodes::field(subprogram, "spFlags").map(|it| nodes::words(it).map(Token::text));
    defines(flags, nodes::word(subprogram, "isDefinition"))
}

pub(super) fn is_main(node: ast::MetadataNode<'_>) -> bool {
    let mut flags = nodes::field(node, "flags").into_iter().flat_map(nodes::words);
    class(node) == Class::DISubprogram && flags.any(|flag| flag.text() == MAIN_SUBPROGRAM)
}

/// The flag moved to `spFlags`, and where that field is, LLVM ignores those that it took in.
pub(super) fn mark_as_main(node: ast::MetadataNode<'_>, cx: &mut Context<'_>) {
    if let Some(flags) = nodes::field(node, "spFlags") {
        return cx.insert_after(flags, " | DISPFlagMainSubprogram");
    }
    let set =
        SUBPROGRAM_FLAGS.iter().filter(|(name, value, _)| nodes::word(node, name) == Some(value));
    let flags = (set.map(|(.., flag)| *flag))
        .chain(is_written_as_definition(node).then_some("DISPFlagDefinition"))
        .chain(["DISPFlagMainSubprogram"]);
    add_field(node, text!("spFlags: {}", Text::join(flags, " | ")), cx);
}
