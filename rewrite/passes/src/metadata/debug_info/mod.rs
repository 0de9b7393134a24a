//! Debug info from 3.7 on. Modules of it are huge and mostly need nothing, so the graph picks the items to parse.

mod expressions;
mod fields;
mod flags;
mod fragments;
mod links;
mod lists;
mod suspects;
mod units;
mod variables;

pub(super) use expressions::Expression;
pub(super) use flags::is_definition;
use llup_ir::Item;
pub(super) use suspects::outside_graph;
pub(super) use units::is_orphan;

use super::dropped_debug_info::{DROPPED_DEBUG_INFO, has_current_version};
use super::nodes::{self, Class, class};
use crate::prelude::*;

static DEBUG_FIELD: Code = Code {
    name: "debug-field",
    severity: Severity::Note,
    explanation: "This part of the debug info has no exact successor, so llup wrote the nearest that LLVM takes. The system \
        root of a module moves to its unit. A unit of 3.8 or before with an `emissionKind` of 0 had full debug info, where 0 \
        now means none. A global variable with no type gets an unspecified one.",
    remedy: "Nothing is needed; a debugger shows what it did.",
};

documented! {
    /// Carries debug info from 3.7 and later over to today's nodes and fields.
    ///
    /// The links between functions, subprograms and units changed direction, as did those of global variables.
    /// Types are no longer named by strings, and several fields, flags and operators were renamed or removed.
    /// Since 17, what a function imports is listed by that function, and since 23 so are its types and static variables;
    /// for an older target they go back to the unit. LLVM 23 also wants a type for each subprogram. LLVM refuses some of the old forms, and for
    /// others it drops all debug info, or crashes.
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
    ID = "debug-info"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(11))
        .serves(Regions::ALL)
        .reports([
            &DEBUG_FIELD,
            &fields::LOST_SYSTEM_ROOT,
            &expressions::DEBUG_DEREFERENCE,
            &DROPPED_DEBUG_INFO,
        ])
        .on_module(upgrade)
        .repairs_with(repair)
}

/// The location of what has none in the source.
pub(super) fn line_zero(scope: u32) -> String {
    format!("!DILocation(line: 0, scope: !{scope})")
}

fn upgrade(cx: &mut Context<'_>) -> Option<()> {
    let module = Some(cx.module()).filter(|module| module.may_have_debug_info())?;
    let (mut latest, mut is_before_7) = (Release::LATEST, false);
    let is_whole = cx.is_in(Regions::WHOLE);
    scan_nodes(module, suspects::items(module, is_whole), |_, node| {
        let by_absence = || (is_whole && lacks_later_fields(node)).then_some(Release::new(3, 8));
        latest = latest.min(last_release(node).or_else(by_absence).unwrap_or(latest));
        is_before_7 |= node.field("variables").is_some();
        // The links of the oldest nodes stand or fall with those that take their place.
        match last_release(node) {
            Some(_) => _ = fields::mend(node, cx),
            None => _ = cx.fix(node, |cx| fields::mend(node, cx)),
        }
    });
    // `--from` counts only while the text is still old, so that a second run changes nothing.
    if is_before_7 {
        latest = latest.min(cx.options().from.unwrap_or(latest));
    }
    // Translated debug info has its static variables in the unit. The parser wants types, also where it reads no more.
    if is_whole
        && (variables::untyped_subprograms(cx).next().is_some()
            || (cx.target() >= lists::LOCAL_TYPES && super::old_debug_info::takes_on(cx)))
    {
        cx.request_repair();
    }
    let is_read = cx.is_in(Regions::WHOLE_MODULE) && has_current_version(module);
    if latest <= Release::new(3, 8) {
        links::relink(is_read, cx);
    } else if is_read {
        units::report_unlinked(cx);
    }
    if is_whole && (latest <= Release::new(3, 9) || variables::are_unwrapped(module)) {
        variables::wrap_globals(cx);
    }
    if latest <= Release::major(4) {
        expressions::upgrade(cx);
    } else if is_before_7 && is_read && cx.options().from.is_none() {
        expressions::report_ambiguous(cx);
    }
    if is_read {
        units::erase_old_roots(cx);
        fragments::find_whole_variables(cx);
        // Older links must be in place first, and then it may show that they lead astray.
        if latest <= Release::major(4) || needs_repair(cx) {
            cx.request_repair();
        }
    }
    Some(())
}

fn needs_repair(cx: &Context<'_>) -> bool {
    !lists::changes(cx).is_empty() || variables::untyped(cx.module()).next().is_some()
}

/// Mends what only newer verifiers and code generators mind.
fn repair(cx: &mut Context<'_>) -> Option<()> {
    lists::mend(cx);
    variables::give_types(cx);
    variables::give_subprograms_types(cx);
    fragments::mend_whole_variables(cx);
    Some(())
}

/// Whether a node goes without what it has needed since 3.9. In a pattern or an excerpt, that says nothing.
fn lacks_later_fields(node: ast::MetadataNode<'_>) -> bool {
    match class(node) {
        Class::DICompileUnit => !node.is_distinct(),
        _ => {
            units::lacks_unit(node)
                && ["spFlags", "retainedNodes"].iter().all(|name| node.field(name).is_none())
        }
    }
}

/// The last release that can have written a node, if that was before 5.
fn last_release(node: ast::MetadataNode<'_>) -> Option<Release> {
    let has = |name| node.field(name).is_some();
    let names_type = || node.fields().any(|field| links::type_name(field).is_some());
    match class(node) {
        Class::DICompileUnit if has("subprograms") => Some(Release::new(3, 8)),
        Class::DISubprogram if has("function") => Some(Release::new(3, 7)),
        Class::DILocalVariable if has("tag") => Some(Release::new(3, 7)),
        _ if names_type() => Some(Release::new(3, 8)),
        Class::DIGlobalVariable if has("variable") || has("expr") => Some(Release::new(3, 9)),
        Class::DINamespace if has("file") || has("line") => Some(Release::major(4)),
        Class::DIExpression if Expression::of(node)?.has_old_operator() => Some(Release::major(4)),
        _ => None,
    }
}

/// Shows each node like `!DIFile(…)` in some items, with its number if it has one. No tree is kept.
fn scan_nodes<'a>(
    module: &'a Module<'a>,
    items: impl IntoIterator<Item = Item<'a>>,
    mut look: impl FnMut(Option<u32>, ast::MetadataNode<'_>),
) {
    module.scan(items, |item, root| {
        let defined = ast::MetadataDef::cast(root).and_then(ast::MetadataDef::value);
        for node in root.descendants().filter_map(ast::MetadataNode::cast) {
            look(item.number().filter(|_| defined == Some(*node)), node);
        }
    });
}

/// Shows each node of one class, as [`scan_nodes`] does. A function or a global may hold some too.
fn scan_class<'a>(
    module: &'a Module<'a>,
    wanted: Class,
    mut look: impl FnMut(Option<u32>, ast::MetadataNode<'_>),
) {
    let mut items: Vec<Item<'a>> = nodes::of_class(module, wanted).map(|it| it.item()).collect();
    items.extend(suspects::outside_graph(module));
    items.sort_by_key(|item| item.index());
    items.dedup();
    scan_nodes(module, items, |number, node| {
        if class(node) == wanted {
            look(number, node);
        }
    });
}

/// Adds a field at the end of a node, unless a pattern cuts that off.
fn add_field(node: ast::MetadataNode<'_>, field: impl llup_engine::Spell, cx: &mut Context<'_>) {
    if let Some(end) = node.token(R_PAREN) {
        let has_other = node.fields().any(|field| !fields::is_obsolete(node, field));
        cx.insert_before(end, text!("{}{}", if has_other { ", " } else { "" }, field));
    }
}
