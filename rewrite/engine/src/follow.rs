//! What a change to one item means for the others: the addresses of its blocks, and the numbers of
//! the unnamed globals and types after it. Both are rare, and are known only after a walk.

use llup_ir::{Item, Module};
use llup_syntax::SyntaxKind::TYPE_DEF;
use llup_syntax::{Name, TextRange};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::plan::{Action, MovedBlock, Plan};
use crate::renumber::{self, Gaps};

/// Adds to the plan of the hooks what follows from it and from those of a walk. If that is anything,
/// which it returns, the walk has to be repeated.
pub(super) fn follow(module: &Module<'_>, hooks: &mut Plan, walked: &[&Plan]) -> bool {
    let moved: Vec<&MovedBlock> = walked.iter().flat_map(|plan| &plan.moved_blocks).collect();
    let plans = walked.iter().copied().chain([&*hooks]);
    let released: FxHashSet<usize> =
        plans.flat_map(|plan| &plan.unnumbered_items).copied().collect();
    let size = |plan: &Plan| plan.requests.len() + plan.respelled_globals.len();
    let before = size(hooks);
    if !moved.is_empty() {
        follow_blocks(module, &moved, hooks);
    }
    if !released.is_empty() {
        renumber_items(module, &released, hooks);
    }
    size(hooks) > before
}

fn follow_blocks(module: &Module<'_>, moved: &[&MovedBlock], hooks: &mut Plan) {
    let uses = module.uses_of_blocks();
    for blocks in moved.chunk_by(|one, next| one.function == next.function) {
        let by_name: FxHashMap<&Name<'_>, _> = blocks.iter().map(|it| (&it.old, it)).collect();
        let function = module.item_at(blocks[0].function);
        for range in function.into_iter().flat_map(|function| uses.of_blocks(function)) {
            if let Some(block) = by_name.get(&Name::parse(&module.text()[range])) {
                hooks.push(range, Action::Replace, format!("%{}", block.new), block.pass);
            }
        }
    }
}

fn renumber_items(module: &Module<'_>, released: &FxHashSet<usize>, hooks: &mut Plan) {
    let uses = module.uses();
    let replaced = hooks.requests.iter().filter(|request| request.action == Action::Replace);
    let replaced: FxHashSet<TextRange> = replaced.map(|request| request.range).collect();
    for sigil in ['@', '%'] {
        let numbered = || {
            let items = module.items().filter(|item| item.sigil() == Some(sigil));
            items.filter_map(|item| Some((item, item.number()?)))
        };
        let is_released = |item: Item<'_>| released.contains(&item.index());
        let gaps = Gaps::new(numbered().filter(|&(it, _)| is_released(it)).map(|(_, old)| old));
        for (item, old) in numbered() {
            let new = match gaps.closed(old) {
                Some(new) => Name::Number(new),
                None if is_released(item) => renumber::dangling(&Name::Number(old)),
                None => continue,
            };
            let spelling = format!("{sigil}{new}");
            let definition = item.name_range().filter(|_| !is_released(item));
            for range in uses.of(item).chain(definition).filter(|it| !replaced.contains(it)) {
                hooks.push(range, Action::Replace, &spelling, renumber::PASS);
            }
            if item.kind() != TYPE_DEF {
                hooks.respelled_globals.entry(format!("@{old}")).or_insert(spelling);
            }
        }
    }
}
