//! Makes phis follow where an edit has put new blocks on the way to them, and finds those that cannot.

use std::collections::VecDeque;

use llup_ir::{Local, Scope};
use llup_syntax::Node;
use llup_syntax::ast::{self, AstNode};
use rustc_hash::{FxHashMap, FxHashSet};

use super::checks::BROKEN_NAME;
use crate::Context;

pub(super) fn follow<'a>(function: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let scope = cx.scope(function);
    for block in scope.locals() {
        for phi in
            ast::Block::cast(block.node).into_iter().flat_map(|it| it.views::<ast::Phi<'a>>())
        {
            if mend(phi, block, &scope, cx).is_none() {
                cx.report(
                    &BROKEN_NAME,
                    phi,
                    "this phi would not have one value for each way into its block",
                );
            }
        }
    }
    Some(())
}

/// `None` if the phi does not fit the predecessors of its block, and cannot be made to.
fn mend<'a>(
    phi: ast::Phi<'a>,
    block: &Local<'a>,
    scope: &Scope<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let mut edges = FxHashMap::<usize, usize>::default();
    scope.predecessors(block).for_each(|from| *edges.entry(from.index).or_default() += 1);
    let mut take = |from: &Local<'a>| {
        edges.get_mut(&from.index).filter(|left| **left > 0).map(|left| *left -= 1).is_some()
    };
    let mut stale = FxHashMap::<usize, Vec<_>>::default();
    for named in phi.incoming().filter_map(ast::Incoming::block) {
        // An undefined block has an error of its own.
        let Some(from) = scope.definition(named.node()) else { return Some(()) };
        if !take(from) {
            stale.entry(from.index).or_default().push(named);
        }
    }
    for from in scope.predecessors(block).filter(|from| take(from)) {
        let old = nearest(from, scope, |it| stale.get(&it.index).is_some_and(|it| !it.is_empty()))?;
        cx.replace(stale.get_mut(&old.index)?.pop()?, format!("%{}", from.name));
    }
    stale.values().all(Vec::is_empty).then_some(())
}

/// The block that passes a test and that every way to `block` comes through last.
fn nearest<'s, 'a>(
    block: &'s Local<'a>,
    scope: &'s Scope<'a>,
    test: impl Fn(&Local<'a>) -> bool,
) -> Option<&'s Local<'a>> {
    let (mut open, mut seen, mut found) =
        (VecDeque::from([block]), FxHashSet::from_iter([block.index]), None);
    while let Some(next) = open.pop_front() {
        if test(next) {
            found.replace(next).is_none().then_some(())?;
        } else {
            scope.predecessors(next).next()?;
            open.extend(scope.predecessors(next).filter(|from| seen.insert(from.index)));
        }
    }
    found
}
