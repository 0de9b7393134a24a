//! Makes a function's names follow: the new names of locals, and the gaps that unnamed ones leave.

use llup_ir::comments::{self, COLUMN};
use llup_ir::{Local, Scope};
use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, Ranged, TextRange, TextSize};
use llup_text::lines;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::plan::{Action, MovedBlock};
use crate::{Context, PassId, codes};
use crate::{Margin, text};

pub(super) const PASS: PassId = PassId::new("renumber");

/// What becomes of the name of a local.
enum Fate {
    Renumbered(u32),
    Renamed(Name<'static>, PassId),
    /// It has given up its number.
    Gone,
}

/// The numbers that are given up, in order.
pub(super) struct Gaps(Vec<u32>);

impl Gaps {
    pub(super) fn new(numbers: impl Iterator<Item = u32>) -> Gaps {
        let mut numbers: Vec<u32> = numbers.collect();
        numbers.sort_unstable();
        numbers.dedup();
        Gaps(numbers)
    }

    /// The new number of one that stays, if it changes.
    pub(super) fn closed(&self, old: u32) -> Option<u32> {
        let below = self.0.binary_search(&old).err().filter(|&below| below > 0)?;
        Some(old.saturating_sub(below as u32))
    }
}

/// What a use that is left of something gone is called. Its number would now mean something else,
/// while this name is undefined and cannot pass unseen.
pub(super) fn dangling(old: &Name<'_>) -> Name<'static> {
    format!("erased.{old}").into()
}

/// What stands for a definition in a plan. A block with no label may have the very range of its only
/// instruction, so a block is marked by its start.
pub(super) fn mark(definition: Node<'_>) -> TextRange {
    let range = definition.range();
    if definition.kind() == BLOCK { TextRange::empty(range.start()) } else { range }
}

pub(super) fn renumber<'a>(root: Node<'a>, cx: &mut Context<'a>) {
    cx.is_muted = false;
    let scope = cx.scope(root);
    let fates = fates(&scope, cx);
    let fate_of =
        |name: &Name<'_>| Some((scope.get(name)?, fates[scope.get(name)?.index].as_ref()?));
    cx.plan.texts.respell_names(|old| {
        let (local, fate) = fate_of(&Name::parse(old)).filter(|_| old.starts_with('%'))?;
        Some(format!("%{}", fate.name(local)))
    });
    let replaced = cx.plan.requests.iter().filter(|request| request.action == Action::Replace);
    let replaced: FxHashSet<TextRange> = replaced.map(|request| request.range).collect();

    for (local, fate) in scope.locals().iter().zip(&fates) {
        let is_block = local.node.kind() == BLOCK;
        if let Some(fate) = fate {
            cx.pass = fate.pass();
            let (name, spelling) = (fate.name(local), format!("%{}", fate.name(local)));
            for used in scope.uses(local).iter().filter(|used| !replaced.contains(&used.range())) {
                cx.replace(*used, &spelling);
            }
            if local.token.is_none_or(|token| !replaced.contains(&token.range())) {
                redefine(local, fate, &spelling, cx);
            }
            if is_block && cx.module().has_block_addresses() {
                let (function, old) = (root.range().start(), local.name.clone().into_owned());
                cx.plan.moved_blocks.push(MovedBlock { function, old, new: name, pass: cx.pass });
            }
        }
        let text = cx.module().text();
        let header = ast::Block::cast(local.node).and_then(|it| comments::block_header(text, it));
        for (range, name) in
            header.into_iter().flat_map(|it| comments::listed_predecessors(text, it))
        {
            match fate_of(&name).filter(|_| !replaced.contains(&range)) {
                None | Some((_, Fate::Gone)) => {}
                Some((block, fate)) => {
                    cx.pass = fate.pass();
                    cx.replace(range, format!("%{}", fate.name(block)));
                }
            }
        }
    }
}

impl Fate {
    fn name(&self, local: &Local<'_>) -> Name<'static> {
        match self {
            Fate::Renumbered(number) => Name::Number(*number),
            Fate::Renamed(name, _) => name.clone(),
            Fate::Gone => dangling(&local.name),
        }
    }

    fn pass(&self) -> PassId {
        if let Fate::Renamed(_, pass) = self { *pass } else { PASS }
    }
}

/// The fate of each local whose name changes.
fn fates(scope: &Scope<'_>, cx: &mut Context<'_>) -> Vec<Option<Fate>> {
    let mut planned: FxHashMap<TextRange, Fate> = FxHashMap::default();
    // In a fragment the other numbers are out of sight.
    let has_numbers = scope.root().kind() == FUNCTION;
    planned.extend(cx.plan.unnumbered.iter().filter(|_| has_numbers).map(|&it| (it, Fate::Gone)));
    for renaming in std::mem::take(&mut cx.plan.renamed_locals) {
        let fate = Fate::Renamed(renaming.name, renaming.pass);
        if let Some(Fate::Renamed(..)) = planned.insert(renaming.definition, fate) {
            cx.report(&codes::CONFLICT, renaming.definition, "this is renamed twice");
        }
    }
    let is_planned = |local: &&Local<'_>| has_numbers && planned.contains_key(&mark(local.node));
    let gaps = Gaps::new(scope.locals().iter().filter(is_planned).filter_map(number));
    let fate = |local: &Local<'_>| match planned.remove(&mark(local.node)) {
        Some(Fate::Gone) => number(local).map(|_| Fate::Gone),
        None => gaps.closed(number(local)?).map(Fate::Renumbered),
        renamed => renamed,
    };
    scope.locals().iter().map(fate).collect()
}

/// Writes the new name where a local is defined.
fn redefine(local: &Local<'_>, fate: &Fate, spelling: &str, cx: &mut Context<'_>) -> Option<()> {
    let (text, start) = (cx.module().text(), local.node.range().start());
    let label = || format!("{}:", &spelling[1..]);
    let header = || comments::block_header(text, ast::Block::cast(local.node)?);
    match (local.token, fate, local.node.kind()) {
        (_, Fate::Gone, _) => {}
        (Some(token), _, BLOCK) => replace_label(token.range(), &label(), cx),
        (Some(token), _, _) => cx.replace(token, spelling),
        (None, Fate::Renumbered(_), _) => {
            let digits = comments::label_number(text, header()?)?;
            let length = TextSize::from(u32::from(text[digits.end().into()..].starts_with(':')));
            let number = TextRange::new(digits.start(), digits.end() + length);
            replace_label(number, &label()[..spelling.len() - 1 + usize::from(length)], cx);
        }
        (None, _, PARAM) => cx.insert_after(local.node, format!(" {spelling}")),
        (None, _, BLOCK) => {
            let margin = lines::blanks_before(text, start).start();
            match header().and_then(|header| comments::label_comment(text, header)) {
                Some(comment) => replace_label(comment, &label(), cx),
                None if !lines::is_line_start(text, margin) => {
                    cx.insert_before(local.node, label() + " ");
                }
                None if margin == start => {
                    cx.insert_before(local.node, text!("{}{}", label(), Margin))
                }
                None => cx.insert_before(TextRange::empty(margin), text!("{}{}", label(), Margin)),
            }
        }
        (None, _, _) => cx.insert_before(local.node.first_token()?, format!("{spelling} = ")),
    }
    Some(())
}

/// Replaces what heads a block, and keeps the comment after it in LLVM's column.
fn replace_label(old: TextRange, new: &str, cx: &mut Context<'_>) {
    let text = cx.module().text();
    cx.replace(old, new);
    let blanks = lines::blanks_after(text, old.end());
    let is_aligned = lines::comment_after(text, old.end()).is_some()
        && comments::column(text, blanks.end()) == Some(COLUMN);
    if is_aligned && new.len() != usize::from(old.len()) {
        let width = usize::from(old.len() + blanks.len()).saturating_sub(new.len()).max(1);
        cx.replace(blanks, &*comments::padding(width));
    }
}

fn number(local: &Local<'_>) -> Option<u32> {
    match local.name {
        Name::Number(number) => Some(number),
        Name::Text(_) => None,
    }
}
