//! The operands of phis, which are computed on the way to their block.

use std::collections::BTreeMap;

use llup_ir::Local;
use llup_syntax::TextSize;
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

/// The labels of terminators by the blocks that they name, so that a `switch` is read only once.
#[derive(Default)]
pub(super) struct Successors<'a>(FxHashMap<TextSize, Labels<'a>>);

struct Labels<'a> {
    first: Option<ast::Reference<'a>>,
    by_block: FxHashMap<Name<'a>, Vec<ast::Reference<'a>>>,
}

impl<'a> Successors<'a> {
    fn of(&mut self, terminator: ast::Instruction<'a>) -> &Labels<'a> {
        self.0.entry(terminator.range().start()).or_insert_with(|| {
            let mut by_block = FxHashMap::<_, Vec<_>>::default();
            terminator.successors().for_each(|it| by_block.entry(it.name()).or_default().push(it));
            Labels { first: terminator.successors().next(), by_block }
        })
    }
}

pub(super) fn rewrite<'a>(
    block: ast::Block<'a>,
    lowering: &mut Lowering<'a>,
    successors: &mut Successors<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let scope = cx.scope(block);
    let mut edges = BTreeMap::new();
    for phi in block.views::<ast::Phi<'a>>() {
        // Its instructions would go on other lines, which the engine would take for half a fix.
        if cx.is_skipped(phi) {
            continue;
        }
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
        if place(edge, to, successors, &mut detours, cx).is_none() {
            report(
                operand,
                "this does not fold, and its edge can have no instructions of its own",
                cx,
            );
        }
    }
    if detours.is_empty() { Some(()) } else { edges::add_detours(to?, &detours, &scope, cx) }
}

fn place<'a>(
    edge: Edge<'a>,
    to: Option<&Local<'a>>,
    successors: &mut Successors<'a>,
    detours: &mut Vec<Detour<'a>>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let Edge { from, expansion: Expansion { lines, may_trap }, .. } = edge;
    let terminator =
        ast::Block::cast(from.node)?.terminator().filter(|last| last.kind() != CATCH_SWITCH)?;
    let Labels { first, by_block } = successors.of(terminator);
    let labels = to.and_then(|to| by_block.get(&to.name)).cloned().unwrap_or_default();
    let is_plain_branch = matches!(terminator.kind(), BR | SWITCH);
    if !may_trap || (is_plain_branch && by_block.len() == 1 && !labels.is_empty()) {
        lines.into_iter().for_each(|line| cx.insert_line_first(terminator, line));
        return Some(());
    }
    // No block can stand on an edge that unwinds or goes through an address.
    let is_fallthrough = matches!(terminator.kind(), INVOKE | CALL_BR) && labels == [(*first)?];
    let can_split = !labels.is_empty() && (is_plain_branch || is_fallthrough);
    can_split.then(|| {
        detours.push(Detour { name: cx.new_local(from.node, "ce.edge"), from, labels, lines })
    })
}
