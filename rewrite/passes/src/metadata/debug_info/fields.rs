//! The changes that a node needs by itself, whatever the rest of the module says.

use super::super::nodes::{self, class};
use super::{DEBUG_FIELD, add_field};
use crate::prelude::*;

/// Flags with their successors.
const FLAGS: &[(&str, Option<&str>)] = &[
    ("DIFlagFixedEnum", Some("DIFlagEnumClass")),
    ("DIFlagMainSubprogram", None),
    ("DIFlagTrivial", None),
    ("DIFlagBlockByrefStruct", None),
    ("DIFlagArgumentNotModified", None),
    ("DIFlagExternalTypeRef", None),
];

/// The fields that `spFlags` took in, each with the value that sets a flag.
const SUBPROGRAM_FLAGS: &[(&str, &str, &str)] = &[
    ("virtuality", "DW_VIRTUALITY_virtual", "DISPFlagVirtual"),
    ("virtuality", "DW_VIRTUALITY_pure_virtual", "DISPFlagPureVirtual"),
    ("virtuality", "1", "DISPFlagVirtual"),
    ("virtuality", "2", "DISPFlagPureVirtual"),
    ("isLocal", "true", "DISPFlagLocalToUnit"),
    ("isOptimized", "true", "DISPFlagOptimized"),
];

const EMISSION_KINDS: &[(&str, &str)] = &[("1", "FullDebug"), ("2", "LineTablesOnly")];

pub(super) fn mend(node: ast::MetadataNode<'_>, cx: &mut Context<'_>) -> Option<()> {
    if class(node) == "MDLocation" {
        return mend_location(node, cx);
    }
    // A pattern may leave the word out, or the fields that would tell.
    if cx.region() != RegionKind::Pattern && lacks_distinct(node) {
        cx.insert_before(node.name()?, "distinct ");
    }
    let children: Vec<Node<'_>> = node.children().collect();
    cx.erase_from_list(&children, |index| {
        ast::Field::cast(children[index]).is_some_and(|field| is_obsolete(node, field))
    });
    for field in node.fields().filter(|&field| !is_obsolete(node, field)) {
        mend_field(node, field, cx);
    }
    let root = ["isysroot", "sysroot"].into_iter().find_map(|name| node.field(name));
    if let Some(root) = root.filter(|_| class(node) == "DIModule" && cx.is_whole()) {
        cx.report(&DEBUG_FIELD, root, "a module has no system root now, so this is dropped");
    }
    if is_main(node) {
        mark_as_main(node, cx);
    }
    if class(node) == "DIGlobalVariableExpression"
        && node.field("expr").is_none()
        && !node.text().contains("{{")
    {
        add_field(node, "expr: !DIExpression()", cx);
    }
    Some(())
}

/// 3.6 had this one node with fields. Unlike its successor, it could go without a scope.
fn mend_location(node: ast::MetadataNode<'_>, cx: &mut Context<'_>) -> Option<()> {
    cx.replace(node.name()?, "!DILocation");
    if let Some(scope) = node.field("scope")?.value().filter(|scope| scope.text() == "null") {
        cx.replace(scope, "!{}");
    }
    Some(())
}

pub(in super::super) fn is_definition(subprogram: ast::MetadataNode<'_>) -> bool {
    match nodes::field(subprogram, "spFlags") {
        Some(flags) => {
            flags.text().contains("DISPFlagDefinition")
                || flags.integer::<u32>().is_some_and(|bits| bits & 8 != 0)
        }
        None => nodes::field(subprogram, "isDefinition").is_none_or(|value| value.text() == "true"),
    }
}

pub(super) fn lacks_distinct(node: ast::MetadataNode<'_>) -> bool {
    !node.is_distinct()
        && node.token(R_PAREN).is_some()
        && !node.text().contains("{{")
        && (class(node) == "DICompileUnit" || class(node) == "DISubprogram" && is_definition(node))
}

/// Whether a field goes. What it said is said elsewhere now, or is no longer kept.
pub(super) fn is_obsolete(node: ast::MetadataNode<'_>, field: ast::Field<'_>) -> bool {
    let value = || field.value().map_or("", Node::text);
    match (class(node), field.name()) {
        ("DICompileUnit", "subprograms")
        | ("DISubprogram", "function")
        | ("DIGlobalVariable", "variable" | "expr")
        | ("DILocalVariable", "tag")
        | ("DINamespace", "file" | "line")
        | ("DIModule", "isysroot" | "sysroot") => true,
        ("DICompileUnit", "gnuPubnames") => value() == "false",
        ("DIFile", "checksumkind" | "checksum") => {
            nodes::field(node, "checksumkind").is_some_and(|kind| kind.text() == "CSK_None")
        }
        ("DISubprogram", "virtuality" | "isLocal" | "isOptimized" | "isDefinition") => {
            is_main(node)
        }
        (_, "align") => value().parse::<u64>().is_ok_and(|bits| bits > u32::MAX.into()),
        (_, "flags") => !value().is_empty() && current_flags(value()).next().is_none(),
        _ => false,
    }
}

fn mend_field(
    node: ast::MetadataNode<'_>,
    field: ast::Field<'_>,
    cx: &mut Context<'_>,
) -> Option<()> {
    match (class(node), field.name()) {
        ("DISubprogram", "variables") => cx.replace(field.first_token()?, "retainedNodes:"),
        ("DICompileUnit", "debugBaseAddress") => {
            cx.replace(field.first_token()?, "rangesBaseAddress:")
        }
        _ => {}
    }
    let value = field.value()?;
    match (class(node), field.name()) {
        ("DICompileUnit", "gnuPubnames") if value.text() == "true" => {
            cx.replace(field, "nameTableKind: GNU")
        }
        ("DICompileUnit", "emissionKind") => {
            cx.replace(value, EMISSION_KINDS.iter().find(|(number, _)| *number == value.text())?.1);
        }
        ("DIGlobalVariableExpression", "expr") if value.text() == "null" => {
            cx.replace(value, "!DIExpression()")
        }
        (_, "flags") if !current_flags(value.text()).eq(flags(value.text())) => {
            cx.replace(value, Text::join(current_flags(value.text()), " | "));
        }
        _ => {}
    }
    Some(())
}

fn flags(value: &str) -> impl Iterator<Item = &str> {
    value.split('|').map(str::trim)
}

fn current_flags(value: &str) -> impl Iterator<Item = &str> {
    flags(value).filter_map(|flag| {
        FLAGS.iter().find(|(old, _)| *old == flag).map_or(Some(flag), |(_, new)| *new)
    })
}

fn is_main(node: ast::MetadataNode<'_>) -> bool {
    class(node) == "DISubprogram"
        && nodes::field(node, "flags")
            .is_some_and(|value| flags(value.text()).any(|flag| flag == "DIFlagMainSubprogram"))
}

/// The flag moved to `spFlags`, and where that field is, LLVM ignores those that it took in.
fn mark_as_main(node: ast::MetadataNode<'_>, cx: &mut Context<'_>) -> Option<()> {
    if let Some(flags) = nodes::field(node, "spFlags") {
        cx.insert_after(flags, " | DISPFlagMainSubprogram");
        return Some(());
    }
    let is_set = |name, value| nodes::field(node, name).is_some_and(|found| found.text() == value);
    let flags = SUBPROGRAM_FLAGS
        .iter()
        .filter(|(name, value, _)| is_set(name, *value))
        .map(|(.., flag)| *flag);
    let flags = flags
        .chain(is_definition(node).then_some("DISPFlagDefinition"))
        .chain(["DISPFlagMainSubprogram"]);
    add_field(node, text!("spFlags: {}", Text::join(flags, " | ")), cx)
}
