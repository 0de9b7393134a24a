//! The operands of phis, which are computed on the way to their block.

use std::collections::BTreeMap;

use llup_ir::Local;
use rustc_hash::FxHashMap;

use super::{Expansion, Lowering, is_removed, report};
use crate::constants::no_op_constants;
use crate::edges::{self, Detour};
use crate::prelude::*;

/// What has to run when a block is entered from one other.
struct Edge<'a> {
    from: Local<'a>,
    first_operand: Node<'a>,
    expansion: Expansion,
}

pub(super) fn rewrite<'a>(
    block: ast::Block<'a>,
    lowering: &mut Lowering<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    block.child(PHI)?;
    let scope = cx.scope(block);
    let mut edges = BTreeMap::new();
    for phi in block.views::<ast::Phi<'a>>() {
        let mut computed = FxHashMap::default();
        for entry in phi.incoming() {
            let is_old = |value: &Node<'a>| value.descendants().any(|part| is_removed(part, cx));
            let Some(value) = entry.value().filter(is_old) else { continue };
            let value = no_op_constants::what_stays(value, cx);
            let Some(from) = entry.block().and_then(|from| scope.definition(from.node())) else {
                lowering.fold(value, cx);
                continue;
            };
            // All entries for one block must be the very same value.
            if let Some(&first) = computed.get(&from.name) {
                cx.replace(value, first);
                continue;
            }
            computed.insert(&from.name, value);
            lowering.begin_statement();
            let Expansion { lines, may_trap } = lowering.expand(value, phi.ty(), cx);
            if !lines.is_empty() {
                let new_edge = || Edge {
                    from: from.clone(),
                    first_operand: value,
                    expansion: Expansion::default(),
                };
                let edge = edges.entry(from.node.range().start()).or_insert_with(new_edge);
                edge.expansion.lines.extend(lines);
                edge.expansion.may_trap |= may_trap;
            }
        }
    }
    let (to, mut detours) = (scope.defined_by(block.node()), Vec::new());
    for edge in edges.into_values() {
        let operand = edge.first_operand;
        if place(edge, to, &mut detours, cx).is_none() {
            report(
                operand,
                "this does not fold, and its edge can have no instructions of its own",
                cx,
            );
        }
    }
    if detours.is_empty() { None } else { edges::add_detours(to?, &detours, &scope, cx) }
}

fn place<'a>(
    edge: Edge<'a>,
    to: Option<&Local<'a>>,
    detours: &mut Vec<Detour<'a>>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let Edge { from, expansion: Expansion { lines, may_trap }, .. } = edge;
    let terminator =
        ast::Block::cast(from.node)?.terminator().filter(|last| last.kind() != CATCH_SWITCH)?;
    let leads_here = |label: &ast::Reference<'a>| to.is_some_and(|to| label.name() == to.name);
    let is_plain_branch = matches!(terminator.kind(), BR | SWITCH);
    if !may_trap || (is_plain_branch && terminator.successors().all(|label| leads_here(&label))) {
        lines.into_iter().for_each(|line| cx.insert_line_first(terminator, line));
        return Some(());
    }
    let labels: Vec<_> = terminator.successors().filter(leads_here).collect();
    // No block can stand on an edge that unwinds or goes through an address.
    let is_fallthrough = matches!(terminator.kind(), INVOKE | CALL_BR)
        && labels == [terminator.successors().next()?];
    let can_split = !labels.is_empty() && (is_plain_branch || is_fallthrough);
    can_split.then(|| {
        detours.push(Detour { name: cx.new_local(from.node, "ce.edge"), from, labels, lines })
    })
}
