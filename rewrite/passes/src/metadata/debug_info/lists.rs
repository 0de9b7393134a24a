//! The lists of units, subprograms and types, in which newer releases want other members.

use llup_ir::{MetadataNode, MetadataOperand};
use rustc_hash::{FxHashMap, FxHashSet};

use super::super::nodes::{self, Class};
use super::add_field;
use crate::prelude::*;

/// From here on, a subprogram lists what its body imports. The code generator crashes on the old form.
const LOCAL_IMPORTS: Release = Release::major(17);
/// From here on, LLVM drops all debug info for a `null` among the elements of a type.
const NO_NULL_ELEMENTS: Release = Release::major(20);
/// From here on, it does so for a node that is retained by another subprogram than its own.
const OWN_RETAINED_NODES: Release = Release::major(22);
/// From here on, a subprogram lists its types and its static variables.
pub(super) const LOCAL_TYPES: Release = Release::major(23);

const RETAINED: &str = "retainedNodes";

/// The new members of the list in a field of a node.
type Changes<'a> = FxHashMap<(MetadataNode<'a>, &'static str), Vec<MetadataOperand<'a>>>;

/// The lists of a unit, each with the release from which a subprogram retains its local members.
const UNIT_LISTS: [(&str, Release); 3] =
    [("imports", LOCAL_IMPORTS), ("enums", LOCAL_TYPES), ("globals", LOCAL_TYPES)];

/// Where a member of a list belongs.
enum Place<'a> {
    Here,
    Nowhere,
    In(MetadataNode<'a>, &'static str),
}

pub(super) fn changes<'a>(cx: &Context<'a>) -> Changes<'a> {
    let target = cx.target();
    let (mut changes, mut strays) = (Changes::default(), Vec::new());
    let mut sort = |holder: MetadataNode<'a>, name| {
        let list = list_of(holder, name)?;
        let place = |member| place(member, holder, target);
        let stays = |member: &MetadataOperand<'a>| matches!(place(*member), Place::Here);
        let may_change = holder.class() != Class::DICompositeType || list.holds_null();
        (may_change && !list.operands().all(|member| stays(&member))).then_some(())?;
        strays.extend(list.operands().filter_map(|member| match place(member) {
            Place::In(holder, name) => Some(((holder, name), member.node()?)),
            Place::Here | Place::Nowhere => None,
        }));
        changes.insert((holder, name), list.operands().filter(stays).collect())
    };
    for node in cx.module().metadata_nodes() {
        match node.class() {
            Class::DICompileUnit => {
                let lists = UNIT_LISTS.iter().filter(|(_, since)| target >= *since);
                lists.for_each(|(name, _)| _ = sort(node, *name));
            }
            Class::DICompositeType if target >= NO_NULL_ELEMENTS => _ = sort(node, "elements"),
            Class::DISubprogram => _ = sort(node, RETAINED),
            _ => {}
        }
    }
    let (mut begun, mut listed) = (FxHashSet::default(), FxHashSet::default());
    for (list, stray) in strays {
        let members = changes.entry(list).or_insert_with(|| {
            list_of(list.0, list.1).into_iter().flat_map(MetadataNode::operands).collect()
        });
        if begun.insert(list) {
            listed.extend(members.iter().filter_map(|member| Some((list, member.node()?))));
        }
        if listed.insert((list, stray)) {
            members.push(MetadataOperand::Node(stray));
        }
    }
    changes
}

fn place<'a>(member: MetadataOperand<'a>, holder: MetadataNode<'a>, target: Release) -> Place<'a> {
    let Some(node) = member.node().filter(|_| holder.class() != Class::DICompositeType) else {
        let is_void =
            holder.class() == Class::DICompositeType && matches!(member, MetadataOperand::Null);
        return if is_void { Place::Nowhere } else { Place::Here };
    };
    if holder.class() == Class::DISubprogram {
        if let Some(name) = unit_list(node, target) {
            return holder.link("unit").map_or(Place::Nowhere, |unit| Place::In(unit, name));
        }
        if target < OWN_RETAINED_NODES {
            return Place::Here;
        }
    }
    match scoped(node).subprogram() {
        Some(owner) if owner == holder => Place::Here,
        Some(owner) if owner != node => Place::In(owner, RETAINED),
        None if holder.class() == Class::DICompileUnit => Place::Here,
        _ => Place::Nowhere,
    }
}

/// The list of a unit in which a target wants a node that later releases let a subprogram retain.
fn unit_list(node: MetadataNode<'_>, target: Release) -> Option<&'static str> {
    let is_enum = || node.field("tag").is_some_and(|tag| tag.has_word("DW_TAG_enumeration_type"));
    let (name, since) = match node.class() {
        Class::DIImportedEntity => ("imports", LOCAL_IMPORTS),
        Class::DIGlobalVariableExpression => ("globals", LOCAL_TYPES),
        Class::DICompositeType if is_enum() => ("enums", LOCAL_TYPES),
        Class::DICompositeType | Class::DIDerivedType | Class::DIBasicType => {
            ("retainedTypes", LOCAL_TYPES)
        }
        _ => return None,
    };
    (target < since).then_some(name)
}

/// The node that has the scope of a member.
fn scoped(member: MetadataNode<'_>) -> MetadataNode<'_> {
    let is_wrapper = member.class() == Class::DIGlobalVariableExpression;
    is_wrapper.then(|| member.link("var")).flatten().unwrap_or(member)
}

/// A code generator from before [`LOCAL_TYPES`] crashes on a type or a static variable whose scope is a block.
fn widen_scopes(cx: &mut Context<'_>) {
    let lists =
        nodes::of_class(cx.module(), Class::DISubprogram).filter_map(|it| list_of(it, RETAINED));
    let target = cx.target();
    let moved = lists.flat_map(MetadataNode::links).filter(|&member| {
        member.class() != Class::DIImportedEntity && unit_list(member, target).is_some()
    });
    let mut seen = FxHashSet::default();
    for node in moved.map(scoped).filter(|&node| seen.insert(node)) {
        if let Some(function) = node.subprogram().filter(|&it| Some(it) != node.link("scope")) {
            _ = cx.fix(node, |cx| {
                let scope = nodes::field(nodes::syntax(node)?, "scope")?;
                cx.replace(scope, text!("!{}", function.number()?));
                Some(())
            });
        }
    }
}

/// A list that others share stays for them.
pub(super) fn mend(cx: &mut Context<'_>) {
    let mut changes: Vec<_> = changes(cx).into_iter().collect();
    changes.sort_by_key(|((node, name), _)| (node.range().start(), *name));
    widen_scopes(cx);
    let users = list_users(cx.module());
    for ((holder, name), members) in changes {
        _ = cx.fix(holder, |cx| {
            let members: Option<Vec<String>> = members.iter().map(|it| spelling(*it, cx)).collect();
            let new = format!("!{{{}}}", members?.join(", "));
            let node = nodes::syntax(holder)?;
            match (list_of(holder, name), node.field(name).and_then(ast::Field::value)) {
                (Some(list), _) if users.get(&list) == Some(&1) => cx.replace(list, new),
                (_, Some(old)) => cx.replace(old, new),
                (_, None) => add_field(node, format!("{name}: {new}"), cx),
            }
            Some(())
        });
    }
}

fn list_of<'a>(node: MetadataNode<'a>, name: &str) -> Option<MetadataNode<'a>> {
    let list = node.link(name).or_else(|| node.link("variables").filter(|_| name == RETAINED));
    list.filter(|list| list.class() == Class::Tuple)
}

/// How many nodes name each tuple that has members. A function may name an empty one too.
fn list_users<'a>(module: &'a Module<'a>) -> FxHashMap<MetadataNode<'a>, usize> {
    let mut users = FxHashMap::default();
    let lists = module.metadata_nodes().flat_map(MetadataNode::links);
    for list in lists.filter(|it| it.class() == Class::Tuple && it.operands().next().is_some()) {
        *users.entry(list).or_default() += 1;
    }
    users
}

fn spelling(member: MetadataOperand<'_>, cx: &Context<'_>) -> Option<String> {
    Some(match member {
        MetadataOperand::Null => "null".to_owned(),
        MetadataOperand::Undefined(number) => format!("!{number}"),
        MetadataOperand::Node(node) => match node.number() {
            Some(number) => format!("!{number}"),
            None => cx.module().text()[node.range()].to_owned(),
        },
        MetadataOperand::String(_) => nodes::spelled(&member.string()?),
        MetadataOperand::Tokens(_) => {
            member.tokens().map(|(_, it)| it).collect::<Vec<_>>().join(" ")
        }
    })
}
