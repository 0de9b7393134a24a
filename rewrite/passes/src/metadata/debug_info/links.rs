//! The links that changed by 3.9: from function to subprogram, from subprogram to unit, and to types.

use llup_ir::MetadataNode;
use rustc_hash::{FxHashMap, FxHashSet};

use super::super::dropped_debug_info::DROPPED_DEBUG_INFO;
use super::super::nodes::{self, Class, class, named_global, number};
use super::units::{Units, empty_null_lists, lacks_unit};
use super::{add_field, flags, line_zero, scan_class, scan_nodes};
use crate::prelude::*;

/// The fields that could name a type by its identifier.
const TYPE_FIELDS: &[&str] =
    &["scope", "type", "baseType", "containingType", "vtableHolder", "entity", "extraData"];

const TYPE_LISTS: &[&str] = &["types", "retainedTypes"];

/// The subprograms that name each function. Linking left one for each module that had a copy of it.
type Subprograms = FxHashMap<Name<'static>, Vec<u32>>;

/// `!"_ZTS1A"` of `baseType: !"_ZTS1A"`.
pub(super) fn type_name(field: ast::Field<'_>) -> Option<Node<'_>> {
    field
        .value()
        .filter(|value| value.kind() == METADATA_STRING && TYPE_FIELDS.contains(&field.name()))
}

/// `is_read` says whether LLVM reads the module's debug info.
pub(super) fn relink(is_read: bool, cx: &mut Context<'_>) {
    let subprograms = link_subprograms(is_read, cx);
    resolve_type_names(is_read, cx);
    cx.on(&[FUNCTION], move |function, cx| {
        attach_subprogram(ast::Function::cast(function)?, &subprograms, cx)
    });
}

fn link_subprograms(is_read: bool, cx: &mut Context<'_>) -> Subprograms {
    let (mut units, mut subprograms) = (Units::upgrade(is_read, cx), Subprograms::default());
    scan_class(cx.module(), Class::DISubprogram, |subprogram, node| {
        empty_null_lists(node, &["variables"], cx);
        if flags::is_written_as_definition(node)
            && let Some(function) = nodes::field(node, "function").and_then(named_global)
        {
            subprograms.entry(function).or_default().extend(subprogram);
        }
        if lacks_unit(node)
            && let Some(unit) = units.owner(subprogram, cx)
        {
            add_field(node, text!("unit: !{}", unit), cx);
        }
    });
    subprograms
}

fn attach_subprogram<'a>(
    function: ast::Function<'a>,
    subprograms: &Subprograms,
    cx: &mut Context<'a>,
) -> Option<()> {
    let (body, name) = (function.body()?, Name::parse(function.name()?.text()).into_owned());
    let subprogram =
        match function.global().attachments().find(|attachment| attachment.name() == "dbg") {
            Some(attached) => number(attached.value()?)?,
            None => {
                let subprogram = match subprograms.get(&name)?[..] {
                    [only] => only,
                    ref all => outermost_scope(function, cx.module())
                        .filter(|it| all.contains(it))
                        .or(all.first().copied())?,
                };
                cx.insert_before(body.first_token()?, text!("!dbg !{} ", subprogram));
                subprogram
            }
        };
    // Since 3.9, a call that could be inlined needs a location.
    for call in function.instructions().filter(|found| found.attachment("dbg").is_none()) {
        let callee = ast::Call::cast(*call).and_then(|call| named_global(*call));
        let callee = callee.and_then(|callee| cx.module().global(&callee));
        if callee.is_some_and(|callee| {
            callee.tokens().next().is_some_and(|(first, _)| first == DEFINE_KW)
        }) {
            cx.insert_after(call, text!(", !dbg {}", line_zero(subprogram)));
        }
    }
    Some(())
}

/// The subprogram that a function's first location lies in, after all inlining.
fn outermost_scope<'a>(function: ast::Function<'a>, module: &'a Module<'a>) -> Option<u32> {
    /// Scopes that are not valid may form a cycle.
    const MAX_DEPTH: usize = 1024;
    let location = function.instructions().find_map(|it| it.attachment("dbg"))?.value();
    let scopes = std::iter::successors(location, |&inner| {
        let inner =
            nodes::debug_node(module, inner).filter(|&it| class(it) != Class::DISubprogram)?;
        nodes::field(inner, "inlinedAt").or_else(|| nodes::field(inner, "scope"))
    });
    number(scopes.take(MAX_DEPTH).last()?)
}

fn resolve_type_names(is_read: bool, cx: &mut Context<'_>) {
    let module = cx.module();
    let mut types: FxHashMap<String, u32> = FxHashMap::default();
    for node in nodes::of_class(module, Class::DICompositeType) {
        let identifier = node.field("identifier").and_then(|it| it.string());
        let (Some(ty), Some(identifier)) = (node.number(), identifier) else { continue };
        let known = types.entry(identifier.into_owned()).or_insert(ty);
        // A definition counts for more than a declaration.
        if !node.field("flags").is_some_and(|flags| flags.has_word("DIFlagFwdDecl")) {
            *known = ty;
        }
    }
    let (mut lists, mut unknown) = (FxHashSet::default(), None);
    let mut resolve = |name: Node<'_>| match nodes::string(name).and_then(|name| types.get(&*name))
    {
        Some(ty) => cx.replace(name, text!("!{}", ty)),
        None => _ = unknown.get_or_insert(name.range()),
    };
    let may_name_types = |node: &MetadataNode<'_>| {
        node.string_fields().next().is_some()
            || TYPE_LISTS.iter().any(|it| node.field(it).is_some())
    };
    let mut items: Vec<_> =
        module.metadata_nodes().filter(may_name_types).map(MetadataNode::item).collect();
    items.dedup();
    scan_nodes(module, items, |_, node| {
        node.fields().filter_map(type_name).for_each(&mut resolve);
        for list in TYPE_LISTS.iter().filter_map(|name| nodes::field(node, name)) {
            let is_new = number(list).is_none_or(|list| lists.insert(list));
            let operands = is_new.then(|| nodes::operands(module, list)).flatten();
            operands
                .into_iter()
                .flatten()
                .filter(|ty| ty.kind() == METADATA_STRING)
                .for_each(&mut resolve);
        }
    });
    if let Some(name) = unknown.filter(|_| is_read) {
        cx.report(
            &DROPPED_DEBUG_INFO,
            name,
            "LLVM will drop all debug info, as no type has this identifier",
        );
    }
}
