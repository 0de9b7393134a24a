//! Closes the gaps that unnamed locals leave when they go. Only their own function changes.

use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, Ranged, TextRange};
use rustc_hash::FxHashSet;

use super::Context;
use super::plan::Action;
use crate::comments;
use crate::text::Piece;

pub(super) const PASS: &str = "renumber";

pub(super) fn renumber<'a>(function: Node<'a>, cx: &mut Context<'a>) {
    let (scope, text) = (cx.scope(function), cx.module().text());
    let is_gone: FxHashSet<TextRange> = cx.plan.unnumbered.iter().copied().collect();
    let numbered = || scope.locals().iter().filter_map(|local| Some((number(&local.name)?, local)));
    // A block with no label may have the very range of its only instruction, so a block is marked by its start.
    let mark = |node: Node<'_>| {
        if node.kind() == BLOCK { TextRange::empty(node.range().start()) } else { node.range() }
    };
    let mut gone: Vec<u32> = numbered()
        .filter(|(_, local)| is_gone.contains(&mark(local.node)))
        .map(|(number, _)| number)
        .collect();
    gone.sort_unstable();
    let new_number = |old: u32| {
        gone.binary_search(&old)
            .err()
            .filter(|&below| below > 0)
            .map(|below| old.saturating_sub(below as u32))
    };

    for piece in &mut cx.plan.texts.pieces {
        if let Piece::Number(number) = piece {
            *number = new_number(*number).unwrap_or(*number);
        }
    }
    let replaced = cx.plan.requests.iter().filter(|request| request.action == Action::Replace);
    let replaced: FxHashSet<TextRange> = replaced.map(|request| request.range).collect();
    let mut respell = |range: TextRange, spelling: String| {
        if !replaced.contains(&range) {
            cx.replace(range, spelling);
        }
    };
    for (old, local) in numbered() {
        let Some(new) = new_number(old) else { continue };
        scope.uses(local).iter().for_each(|used| respell(used.range(), format!("%{new}")));
        if let Some(token) = local.token {
            respell(
                token.range(),
                if token.kind() == LABEL { format!("{new}:") } else { format!("%{new}") },
            );
        }
    }
    for block in scope.locals().iter().filter_map(|local| ast::Block::cast(local.node)) {
        let Some(header) = comments::block_header(text, block) else { continue };
        if let Some(digits) = comments::label_number(text, header)
            && let Some(new) = text[digits].parse().ok().and_then(new_number)
        {
            respell(digits, new.to_string());
        }
        for (range, name) in comments::listed_predecessors(text, header) {
            if let Some(new) = number(&name).and_then(new_number) {
                respell(range, format!("%{new}"));
            }
        }
    }
}

fn number(name: &Name<'_>) -> Option<u32> {
    match name {
        Name::Number(number) => Some(*number),
        Name::Text(_) => None,
    }
}
