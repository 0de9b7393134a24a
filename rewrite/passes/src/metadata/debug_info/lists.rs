//! The lists of units, subprograms and types, in which newer releases want other members.

use llup_ir::{MetadataNode, MetadataOperand};
use rustc_hash::FxHashMap;

use super::super::nodes::{self, Class};
use super::add_field;
use crate::prelude::*;

/// From here on, a subprogram lists what its body imports. The code generator crashes on the old form.
const LOCAL_IMPORTS: Release = Release::major(17);
/// From here on, LLVM drops all debug info for a `null` among the elements of a type.
const NO_NULL_ELEMENTS: Release = Release::major(21);
/// From here on, it does so for a node that is retained by another subprogram than its own.
const OWN_RETAINED_NODES: Release = Release::major(22);

const RETAINED: &str = "retainedNodes";

/// The new members of the list in a field of a node.
type Changes<'a> = FxHashMap<(MetadataNode<'a>, &'static str), Vec<MetadataOperand<'a>>>;

pub(super) fn changes<'a>(cx: &Context<'a>) -> Changes<'a> {
    let (mut changes, mut strays) = (Changes::default(), Vec::new());
    for node in cx.module().metadata_nodes() {
        let (name, since) = match node.class() {
            Class::DICompileUnit => ("imports", LOCAL_IMPORTS),
            Class::DICompositeType => ("elements", NO_NULL_ELEMENTS),
            Class::DISubprogram => (RETAINED, OWN_RETAINED_NODES),
            _ => continue,
        };
        let Some(list) = list_of(node, name).filter(|_| cx.target() >= since) else { continue };
        let belongs = |member: &MetadataOperand<'a>| match (node.class(), member.node()) {
            (Class::DICompositeType, _) => !matches!(member, MetadataOperand::Null),
            (Class::DICompileUnit, Some(import)) => import.subprogram().is_none(),
            (_, Some(retained)) => retained.subprogram() == Some(node),
            (_, None) => true,
        };
        let may_change = node.class() != Class::DICompositeType || list.holds_null();
        if may_change && !list.operands().all(|member| belongs(&member)) {
            let (kept, moved): (Vec<_>, Vec<_>) = list.operands().partition(belongs);
            changes.insert((node, name), kept);
            strays.extend(moved.into_iter().filter_map(MetadataOperand::node));
        }
    }
    let mut listed = rustc_hash::FxHashSet::default();
    for stray in strays {
        let Some(owner) = stray.subprogram().filter(|&owner| owner != stray) else { continue };
        let members = changes.entry((owner, RETAINED)).or_insert_with(|| {
            list_of(owner, RETAINED).into_iter().flat_map(MetadataNode::operands).collect()
        });
        if listed.insert(owner) {
            listed.extend(members.iter().filter_map(|member| member.node()));
        }
        if listed.insert(stray) {
            members.push(MetadataOperand::Node(stray));
        }
    }
    changes
}

/// A list that others share stays for them.
pub(super) fn mend(cx: &mut Context<'_>) {
    let mut changes: Vec<_> = changes(cx).into_iter().collect();
    changes.sort_by_key(|((node, _), _)| node.range().start());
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
