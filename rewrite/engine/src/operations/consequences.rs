//! What the edits of a module hook mean for text that the engine does not read, such as FileCheck directives.

use llup_ir::{Item, Local};
use llup_syntax::SyntaxKind::*;
use llup_syntax::{Name, Node, Ranged, TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Context;
use crate::plan::Action;
use crate::renumber::{Gaps, mark};
use crate::text::Piece;

/// What operations have asked for so far.
#[derive(Default)]
pub(crate) struct Done {
    pub(super) signatures: Vec<NewSignature>,
    pub(super) clones: Vec<(Name<'static>, Name<'static>)>,
    /// The unnamed parameters that trade numbers, by their marks.
    pub(super) new_numbers: FxHashMap<TextRange, u32>,
    /// By the start of a block: where its last split is, and the requests that make its successors follow.
    pub(super) splits: FxHashMap<TextSize, (TextSize, Vec<(usize, TextRange)>)>,
    /// The phis of each function, by the index of a block that they name.
    pub(super) phis: FxHashMap<TextSize, FxHashMap<usize, Vec<TextRange>>>,
    /// The starts of the functions whose blocks were split or merged.
    pub(super) reshaped: FxHashSet<TextSize>,
}

/// The changes to names and signatures that a module hook has asked for.
#[derive(Clone, Debug, Default)]
pub struct Consequences {
    pub items: Vec<ItemRenaming>,
    /// The old and the new name of each local that changes, by the start of its function.
    pub locals: FxHashMap<TextSize, FxHashMap<Name<'static>, Name<'static>>>,
    pub signatures: Vec<NewSignature>,
    /// The names of each function that was cloned, and of its clone.
    pub clones: Vec<(Name<'static>, Name<'static>)>,
    /// The starts of the functions whose blocks were split or merged.
    pub reshaped: FxHashSet<TextSize>,
}

/// An item's new name or number.
#[derive(Clone, Debug)]
pub struct ItemRenaming {
    pub sigil: char,
    pub old: Name<'static>,
    pub new: Name<'static>,
}

/// The new parameters of a function.
#[derive(Clone, Debug)]
pub struct NewSignature {
    pub function: Name<'static>,
    pub old_count: usize,
    pub slots: Vec<Slot>,
}

/// One parameter of a [`NewSignature`].
#[derive(Clone, Debug)]
pub enum Slot {
    Old(usize),
    /// As it is written in a function type, in the function and in a call.
    New {
        ty: String,
        parameter: String,
        argument: String,
    },
}

impl<'a> Context<'a> {
    /// Gives up the number of each unnamed local whose definition has been erased as mere text.
    #[doc(hidden)]
    pub fn release_erased_numbers(&mut self) {
        let requests = &self.plan.requests;
        let is_erasure = |it: &&crate::plan::Request| {
            it.action == Action::Erase || (it.action == Action::Replace && it.pieces.is_empty())
        };
        let mut erased: Vec<TextRange> =
            requests.iter().filter(is_erasure).map(|it| it.range).collect();
        erased.sort_by_key(|range| range.start());
        let moved = self.plan.texts.pieces.iter().filter_map(|piece| match piece {
            Piece::Source(range) => Some(range.start()),
            _ => None,
        });
        let moved: FxHashSet<TextSize> = moved.collect();
        // A line that is put before an erased one takes its place, and may take its number.
        let succeeded =
            requests.iter().filter(|it| matches!(it.action, Action::Before | Action::Prelude));
        let succeeded: FxHashSet<TextRange> = succeeded.map(|it| it.range).collect();
        for range in
            erased.into_iter().filter(|it| !moved.contains(&it.start()) && !succeeded.contains(it))
        {
            let function = self.module().item_at(range.start()).filter(|it| it.kind() == FUNCTION);
            let Some(function) = function.filter(|it| !range.contains_range(it.range())) else {
                continue;
            };
            let scope = self.scope(function);
            let first = scope.locals().partition_point(|it| it.range().start() < range.start());
            let within =
                scope.locals()[first..].iter().take_while(|it| it.range().start() < range.end());
            // A block with no label has the range of its instructions, and the entry outlives them.
            let is_gone = |local: &&Local<'a>| {
                range.contains_range(local.range())
                    && (local.node.kind() != BLOCK || local.token.is_some())
            };
            within.filter(is_gone).for_each(|local| self.release_number(local.node));
        }
    }

    /// What the module hook has asked for so far.
    #[doc(hidden)]
    pub fn consequences(&self) -> Consequences {
        let Done { signatures, clones, reshaped, .. } = &self.item_names.done;
        let (signatures, clones, reshaped) = (signatures.clone(), clones.clone(), reshaped.clone());
        Consequences {
            items: self.item_renamings(),
            locals: self.local_renamings(),
            signatures,
            clones,
            reshaped,
        }
    }

    fn item_renamings(&self) -> Vec<ItemRenaming> {
        let module = self.module();
        let renaming = |item: Item<'_>, new| {
            Some(ItemRenaming { sigil: item.sigil()?, old: item.name()?.into_owned(), new })
        };
        let renamed = self.item_names.renamed.iter();
        let mut all: Vec<_> =
            renamed.filter_map(|(&at, new)| renaming(module.item(at), new.clone())).collect();
        for sigil in ['@', '%'].into_iter().filter(|_| !self.plan.unnumbered_items.is_empty()) {
            let has_sigil = |item: &Item<'_>| item.sigil() == Some(sigil);
            let released = self.plan.unnumbered_items.iter().map(|&index| module.item(index));
            let gaps = Gaps::new(released.filter(has_sigil).filter_map(Item::number));
            let closed =
                |item: Item<'_>| renaming(item, Name::Number(gaps.closed(item.number()?)?));
            all.extend(module.items().filter(has_sigil).filter_map(closed));
        }
        all
    }

    fn local_renamings(&self) -> FxHashMap<TextSize, FxHashMap<Name<'static>, Name<'static>>> {
        let traded =
            self.item_names.done.new_numbers.iter().map(|(&at, &new)| (at, Name::Number(new)));
        let renamed = self.plan.renamed_locals.iter().map(|it| (it.definition, it.name.clone()));
        let released =
            self.plan.unnumbered.iter().copied().chain(renamed.clone().map(|(at, _)| at));
        let released: FxHashSet<TextRange> = released.collect();
        let names: FxHashMap<TextRange, Name<'static>> = traded.chain(renamed).collect();
        let functions =
            released.iter().chain(names.keys()).filter_map(|at| self.module().item_at(at.start()));
        let functions: FxHashSet<usize> = functions.map(Item::index).collect();

        let number =
            |local: &Local<'_>| if let Name::Number(it) = local.name { Some(it) } else { None };
        let of_function = |function: Node<'a>| {
            let scope = self.scope(function);
            let is_released =
                |it: &&Local<'_>| function.kind() == FUNCTION && released.contains(&mark(it.node));
            let gaps = Gaps::new(scope.locals().iter().filter(is_released).filter_map(number));
            let renaming = |local: &Local<'_>| {
                let closed = || Some(Name::Number(gaps.closed(number(local)?)?));
                Some((
                    local.name.clone().into_owned(),
                    names.get(&mark(local.node)).cloned().or_else(closed)?,
                ))
            };
            (function.range().start(), scope.locals().iter().filter_map(renaming).collect())
        };
        functions.into_iter().map(|index| of_function(self.module().item(index).node())).collect()
    }
}
