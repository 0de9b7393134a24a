//! New blocks on the edges between old ones, with phis and `; preds =` comments following.

use llup_engine::Margin;
use llup_ir::{Local, Scope, comments};
use llup_syntax::TextSize;
use llup_text::lines;
use rustc_hash::FxHashMap;

use super::prelude::*;

/// A new block that takes over some edges from one block to another.
pub(super) struct Detour<'a> {
    pub(super) from: Local<'a>,
    /// The operands of the terminator that go to the new block from now on.
    pub(super) labels: Vec<ast::Reference<'a>>,
    pub(super) name: Name<'static>,
    /// Its instructions, but for the closing branch.
    pub(super) lines: Vec<Text>,
}

/// Says that a block's edges from `old` now come from `new`.
pub(super) struct NewPredecessor<'a> {
    pub(super) old: Name<'a>,
    pub(super) new: Name<'static>,
    /// So many of them become a single edge, and the others stay. `None` moves each as it is.
    pub(super) edges: Option<usize>,
}

/// Puts new blocks right before `to`. Each must come from another block.
pub(super) fn add_detours<'a>(
    to: &Local<'a>,
    detours: &[Detour<'a>],
    scope: &Scope<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let source = cx.module().text();
    let block = ast::Block::cast(to.node)?;
    let previous = block_before(scope, block)?.instructions().next_back()?;
    let end = previous.range().end();
    let end = lines::comment_after(source, end).map_or(end, TextRange::end);
    let gap = source.get(end.into()..block.range().start().into())?;
    let has_blank_line =
        gap.lines().skip(1).any(|line| line.trim().is_empty()) && gap.matches('\n').count() > 1;
    let header =
        comments::block_header(source, block).filter(|&header| source[header].contains("preds ="));
    let indentation = lines::indentation(source, previous.range().start());
    for Detour { from, labels, name, lines } in detours {
        labels.iter().for_each(|&label| cx.replace(label, text!("%{}", name)));
        let label = format!("{name}:");
        let mut text = text!("{}{}{}", has_blank_line.then_some(Margin), Margin, label);
        if let Some(header) = header {
            let predecessors = Text::join(labels.iter().map(|_| from), ", ");
            text.push(text!(
                "{}; preds = {}",
                padding(source, header.start(), &label),
                predecessors
            ));
        }
        for line in lines.iter().chain([&text!("br label {}", to)]) {
            text.push(text!("{}{}{}", Margin, indentation, line));
        }
        cx.insert_after(TextRange::empty(end), text);
    }
    let renamed = detours.iter().map(|detour| NewPredecessor {
        old: detour.from.name.clone(),
        new: detour.name.clone(),
        edges: Some(detour.labels.len()),
    });
    rename_predecessors(block, &renamed.collect::<Vec<_>>(), cx);
    Some(())
}

/// Brings the phis and the header comment of a block up to date.
pub(super) fn rename_predecessors<'a>(
    block: ast::Block<'a>,
    renamed: &[NewPredecessor<'a>],
    cx: &mut Context<'a>,
) {
    for phi in block.views::<ast::Phi<'a>>() {
        let entries = phi.incoming().filter_map(|entry| {
            let from = entry.block()?;
            Some(Entry { whole: entry.range(), block: from.range(), name: from.name() })
        });
        rename_entries(entries, renamed, cx);
    }
    let source = cx.module().text();
    if let Some(header) = comments::block_header(source, block) {
        let listed = comments::listed_predecessors(source, header);
        rename_entries(
            listed.map(|(block, name)| Entry { whole: block, block, name }),
            renamed,
            cx,
        );
    }
}

/// What stands for one edge in a phi or in a list of predecessors.
struct Entry<'a> {
    whole: TextRange,
    block: TextRange,
    name: Name<'a>,
}

fn rename_entries<'a>(
    entries: impl Iterator<Item = Entry<'a>>,
    renamed: &[NewPredecessor<'a>],
    cx: &mut Context<'_>,
) {
    let mut seen: FxHashMap<_, _> = renamed.iter().map(|it| (it.old.clone(), (it, 0))).collect();
    let mut previous_end = TextSize::default();
    for entry in entries {
        if let Some((predecessor, count)) = seen.get_mut(&entry.name) {
            if *count == 0 || predecessor.edges.is_none() {
                cx.replace(entry.block, text!("%{}", predecessor.new));
            } else if Some(*count) < predecessor.edges {
                cx.replace(entry.whole.cover_offset(previous_end), "");
            }
            *count += 1;
        }
        previous_end = entry.whole.end();
    }
}

fn block_before<'a>(scope: &Scope<'a>, block: ast::Block<'a>) -> Option<ast::Block<'a>> {
    let locals = scope.locals();
    let before = locals.partition_point(|local| local.node.range().start() < block.range().start());
    locals[..before].iter().rev().find_map(|local| ast::Block::cast(local.node))
}

/// The blanks between a new label and its comment, in the style of the comment that starts at `model`.
fn padding(source: &str, model: TextSize, label: &str) -> String {
    match &source[lines::blanks_before(source, model)] {
        tabs if tabs.contains('\t') => tabs.to_owned(),
        _ => " ".repeat(comments::COLUMN.saturating_sub(label.len()).max(1)),
    }
}
