//! Compile units. LLVM now wants one for each subprogram, and all of them in `!llvm.dbg.cu`.

use llup_ir::MetadataNode;
use rustc_hash::{FxHashMap, FxHashSet};

use super::super::dropped_debug_info::DROPPED_DEBUG_INFO;
use super::super::nodes::{self, Class, class, number};
use super::{DEBUG_FIELD, add_field, flags, scan_class};
use crate::prelude::*;

const ROOT: &str = "llvm.dbg.cu";

/// The units of a module from before 3.9.
#[derive(Default)]
pub(super) struct Units {
    /// The unit for subprograms that none lists.
    fallback: Option<u32>,
    /// The unit that lists each subprogram.
    owners: FxHashMap<u32, u32>,
    /// Whether a unit may be added, as there is none and LLVM would miss it.
    may_add: bool,
}

impl Units {
    /// `is_read` says whether LLVM reads the module's debug info.
    pub(super) fn upgrade(is_read: bool, cx: &mut Context<'_>) -> Units {
        let (module, listed) = (cx.module(), listed(cx.module()));
        let mut units = Units { may_add: is_read, ..Units::default() };
        scan_class(module, Class::DICompileUnit, |unit, node| {
            empty_null_lists(node, &["enums", "retainedTypes", "globals", "imports"], cx);
            let Some(unit) = unit else { return };
            units.fallback.get_or_insert(unit);
            let subprograms =
                nodes::field(node, "subprograms").and_then(|list| nodes::operands(module, list));
            let subprograms = subprograms.into_iter().flatten().filter_map(number);
            units.owners.extend(subprograms.map(|subprogram| (subprogram, unit)));
            if listed.contains(&unit) {
                keep_emitting(node, cx);
            } else {
                list(unit, cx);
            }
        });
        units
    }

    /// The unit of a subprogram. Where there was none, nothing was emitted, so a new one emits nothing.
    pub(super) fn owner(&mut self, subprogram: Option<u32>, cx: &mut Context<'_>) -> Option<u32> {
        if self.fallback.is_none() && self.may_add {
            let unit = *self.fallback.insert(cx.new_metadata());
            list(unit, cx);
            cx.append_item(format!(
                "!{unit} = distinct !DICompileUnit(language: DW_LANG_C, \
                 file: !DIFile(filename: \"<unknown>\", directory: \"\"), emissionKind: NoDebug)"
            ));
        }
        subprogram.and_then(|subprogram| self.owners.get(&subprogram).copied()).or(self.fallback)
    }
}

/// Whether a node defines a subprogram, and names no unit.
pub(in super::super) fn is_orphan(node: MetadataNode<'_>) -> bool {
    node.class() == Class::DISubprogram
        && node.field_names().all(|name| name != "unit")
        && flags::is_definition(node)
}

/// As [`is_orphan`], for a node that may be outside the graph.
pub(super) fn lacks_unit(node: ast::MetadataNode<'_>) -> bool {
    class(node) == Class::DISubprogram
        && node.field("unit").is_none()
        && flags::is_written_as_definition(node)
}

/// An empty list was once written `!{null}`. That node may also be the type of a function, so it stays.
pub(super) fn empty_null_lists(node: ast::MetadataNode<'_>, names: &[&str], cx: &mut Context<'_>) {
    for list in names.iter().filter_map(|name| nodes::field(node, name)) {
        let tuple = cx.module().resolve_metadata(list).and_then(ast::MetadataTuple::cast);
        if tuple.is_some_and(|tuple| tuple.operands().map(Node::kind).eq([LITERAL])) {
            cx.replace(list, "!{}");
        }
    }
}

/// Since 3.9, LLVM has dropped the debug info of a module with these faults. To mend them would switch it on.
pub(super) fn report_unlinked(cx: &mut Context<'_>) -> Option<()> {
    let (range, fault) = match cx.module().metadata_nodes().find(|&node| is_orphan(node)) {
        Some(orphan) => (orphan.range(), "this subprogram has no `unit:`"),
        None => (unlisted(cx.module())?, "this unit is not in `!llvm.dbg.cu`"),
    };
    cx.report(&DROPPED_DEBUG_INFO, range, format!("LLVM will drop all debug info, as {fault}"));
    Some(())
}

/// `!llvm.dbg.sp` and its like have meant nothing since 3.0, and are now invalid.
pub(super) fn erase_old_roots(cx: &mut Context<'_>) {
    for root in cx.module().items_of(NAMED_METADATA) {
        let is_old = |name: &str| name.starts_with("llvm.dbg.") && name != ROOT;
        if root.name().is_some_and(|name| name.as_str().is_some_and(is_old)) {
            _ = cx.fix(root, |cx| {
                cx.erase(root);
                Some(())
            });
        }
    }
}

fn listed(module: &Module<'_>) -> FxHashSet<u32> {
    nodes::named(module, ROOT).iter().flat_map(|list| list.operands()).filter_map(number).collect()
}

/// LLVM joins lists of one name.
fn list(unit: u32, cx: &mut Context<'_>) {
    cx.append_item(format!("!{ROOT} = !{{!{unit}}}"));
}

/// The first unit that a subprogram names, but `!llvm.dbg.cu` does not.
fn unlisted(module: &Module<'_>) -> Option<TextRange> {
    let listed = listed(module);
    let unit = nodes::of_class(module, Class::DISubprogram).find_map(|subprogram| {
        subprogram.link("unit").filter(|it| it.number().is_some_and(|it| !listed.contains(&it)))
    });
    unit.map(|unit| unit.range())
}

/// There was no `NoDebug` yet, which is now both 0 and the default.
fn keep_emitting(unit: ast::MetadataNode<'_>, cx: &mut Context<'_>) -> Option<()> {
    match nodes::field(unit, "emissionKind") {
        Some(kind) if kind.integer() == Some(0) => cx.replace(kind, "FullDebug"),
        Some(_) => return None,
        None => add_field(unit, "emissionKind: FullDebug", cx),
    }
    cx.report(&DEBUG_FIELD, unit.name()?, "this unit had full debug info, and now has to say so");
    Some(())
}
