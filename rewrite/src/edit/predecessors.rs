//! Makes `; preds =` comments follow where an edit changed the edges between blocks.

use llup_ir::{Local, Scope, comments};
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, Ranged, SyntaxKind, TextRange, TextSize};
use rustc_hash::FxHashMap;

use crate::{Context, Pass, Stage};

const LIST: &str = "preds =";
const NONE: &str = "No predecessors!";

/// Only functions that changed are looked at, and blocks that are still predecessors keep their order.
pub(super) fn pass() -> Pass {
    Pass::new("predecessors").in_stage(Stage::Annotate).on(&[SyntaxKind::FUNCTION], follow)
}

fn follow<'a>(function: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (input, start) = cx.in_input(function.range().start())?;
    if !cx.is_whole() || input[start.into()..].starts_with(function.text()) {
        return None;
    }
    let scope = cx.scope(function);
    for block in scope.locals() {
        refresh(block, &scope, cx);
    }
    Some(())
}

fn refresh<'a>(block: &Local<'a>, scope: &Scope<'a>, cx: &mut Context<'a>) -> Option<()> {
    let text = cx.module().text();
    let header = comments::block_header(text, ast::Block::cast(block.node)?)?;
    let (at, words) = [LIST, NONE].into_iter().find_map(|it| Some((text[header].find(it)?, it)))?;
    let mut old = TextRange::at(header.start() + TextSize::new(at as u32), TextSize::of(words));

    let mut unlisted: FxHashMap<&Name<'a>, usize> = FxHashMap::default();
    scope.predecessors(block).for_each(|from| *unlisted.entry(&from.name).or_default() += 1);
    let mut take = |name: &Name<'a>| {
        unlisted.get_mut(name).filter(|edges| **edges > 0).map(|edges| *edges -= 1).is_some()
    };
    let (mut names, mut is_stale) = (Vec::new(), false);
    for (range, name) in comments::listed_predecessors(text, header) {
        old = old.cover(range);
        match take(&name) {
            true => names.push(text[range].to_owned()),
            false => is_stale = true,
        }
    }
    for from in scope.predecessors(block).filter(|from| take(&from.name)) {
        names.push(format!("%{}", from.name));
        is_stale = true;
    }
    let new =
        if names.is_empty() { NONE.to_owned() } else { format!("{LIST} {}", names.join(", ")) };
    is_stale.then(|| cx.replace(old, new))
}
