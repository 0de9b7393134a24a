//! Debug info from 3.7 on. Modules of it are huge and mostly need nothing, so only items with a clue are parsed.

mod clues;
mod expressions;
mod fields;
mod links;
mod variables;

pub(super) use expressions::Expression;

use super::dropped_debug_info::DROPPED_DEBUG_INFO;
use super::nodes::{self, class};
use crate::passes::prelude::*;

documented! {
    /// Carries debug info from 3.7 and later over to today's nodes and fields.
    ///
    /// The links between functions, subprograms and units changed direction, as did those of global variables.
    /// Types are no longer named by strings, and several fields, flags and operators were renamed or removed.
    /// LLVM refuses some of the old forms, and for others it drops all debug info and still succeeds.
    ///
    /// ```llvm
    /// define void @tick() {
    ///   ret void
    /// }
    /// !llvm.dbg.cu = !{!0}
    /// !llvm.module.flags = !{!3}
    /// !0 = !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: 1, subprograms: !{!2})
    /// !1 = !DIFile(filename: "tick.c", directory: "/src")
    /// !2 = !DISubprogram(name: "tick", function: void ()* @tick, variables: !{})
    /// !3 = !{i32 2, !"Debug Info Version", i32 3}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define void @tick() !dbg !2 {
    ///   ret void
    /// }
    /// !llvm.dbg.cu = !{!0}
    /// !llvm.module.flags = !{!3}
    /// !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
    /// !1 = !DIFile(filename: "tick.c", directory: "/src")
    /// !2 = distinct !DISubprogram(name: "tick", retainedNodes: !{}, unit: !0)
    /// !3 = !{i32 2, !"Debug Info Version", i32 3}
    /// ```
    pub(super) fn pass() -> Pass {
        Pass::new("debug-info").since(Release::major(11)).reports([&DROPPED_DEBUG_INFO]).on_module(upgrade)
    }
}

/// The location of what has none in the source.
pub(super) fn line_zero(scope: u32) -> String {
    format!("!DILocation(line: 0, scope: !{scope})")
}

fn upgrade(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    nodes::offsets_of(module, "!DI").chain(nodes::offsets_of(module, "!MDLocation")).next()?;
    let (mut latest, mut is_before_7) = (Release::LATEST, false);
    scan_nodes(module, clues::suspect_items(module), |_, node| {
        latest = latest.min(last_release(node).unwrap_or(latest));
        is_before_7 |= node.field("variables").is_some();
        fields::mend(node, cx);
    });
    // `--from` counts only while the text is still old, so that a second run changes nothing.
    if is_before_7 {
        latest = latest.min(cx.options().from.unwrap_or(latest));
    }
    if latest <= Release::new(3, 8) {
        links::relink(cx);
    }
    if latest <= Release::new(3, 9) || variables::are_unwrapped(module) {
        variables::wrap_globals(cx);
    }
    if latest <= Release::major(4) {
        expressions::upgrade(cx);
    }
    Some(())
}

/// The last release that can have written a node, if that was before 5.
fn last_release(node: ast::MetadataNode<'_>) -> Option<Release> {
    let has = |name| node.field(name).is_some();
    let names_type = || node.fields().any(|field| links::type_name(field).is_some());
    match class(node) {
        "DICompileUnit" if has("subprograms") || !node.is_distinct() => Some(Release::new(3, 8)),
        "DISubprogram" if has("function") || fields::lacks_distinct(node) => {
            Some(Release::new(3, 7))
        }
        "DILocalVariable" if has("tag") => Some(Release::new(3, 7)),
        _ if names_type() => Some(Release::new(3, 8)),
        "DIGlobalVariable" if has("variable") || has("expr") => Some(Release::new(3, 9)),
        "DINamespace" if has("file") || has("line") => Some(Release::major(4)),
        "DIExpression" if Expression::of(node)?.has_old_operator() => Some(Release::major(4)),
        _ => None,
    }
}

/// Shows each node like `!DIFile(…)` in some items, with its number if it has one. No tree is kept.
fn scan_nodes<'a>(
    module: &'a Module<'a>,
    items: impl IntoIterator<Item = crate::model::Item<'a>>,
    mut look: impl FnMut(Option<u32>, ast::MetadataNode<'_>),
) {
    module.scan(items, |item, root| {
        let defined = ast::MetadataDef::cast(root).and_then(ast::MetadataDef::value);
        for node in root.descendants().filter_map(ast::MetadataNode::cast) {
            look(item.number().filter(|_| defined == Some(*node)), node);
        }
    });
}

/// Shows each node of one class, such as `!DIFile`, as [`scan_nodes`] does.
fn scan_class<'a>(
    module: &'a Module<'a>,
    name: &'static str,
    mut look: impl FnMut(Option<u32>, ast::MetadataNode<'_>),
) {
    scan_nodes(module, nodes::items_at(module, nodes::offsets_of(module, name)), |number, node| {
        if class(node) == &name[1..] {
            look(number, node);
        }
    });
}

/// Adds a field at the end of a node, unless a pattern cuts that off.
fn add_field(
    node: ast::MetadataNode<'_>,
    field: impl crate::Spell,
    cx: &mut Context<'_>,
) -> Option<()> {
    let has_other = node.fields().any(|field| !fields::is_obsolete(node, field));
    cx.insert_before(node.token(R_PAREN)?, text!("{}{}", if has_other { ", " } else { "" }, field));
    Some(())
}
