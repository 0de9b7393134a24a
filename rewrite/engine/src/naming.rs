//! What a [`Context`] remembers between edits: the names that it has handed out, and the changes to attributes.

use std::rc::Rc;

use llup_ir::{Item, Uses};
use llup_syntax::{Name, Node, Ranged, TextRange};
use rustc_hash::FxHashMap;

use crate::operations::AttributeChanges;
use crate::plan::{Action, Renaming};
use crate::{Context, codes, renumber};

/// What earlier edits mean for later ones.
#[derive(Default)]
pub(crate) struct ItemNames {
    uses: Option<Rc<Uses>>,
    /// Each new name under its sigil, with the next suffix to try after it.
    taken: FxHashMap<(char, String), u32>,
    /// The new names by the index of the item.
    pub(crate) renamed: FxHashMap<usize, Name<'static>>,
    pub(crate) done: crate::operations::Done,
    attributes: AttributeSites,
}

/// By the range of the holder, and whether they are those of its result.
type AttributeSites = FxHashMap<(TextRange, bool), AttributeChanges>;

impl<'a> Context<'a> {
    /// A name for a new global: `hint`, or `hint` and a number. Only a module hook gets a name that no
    /// other item's visitor can get too.
    pub fn new_global(&mut self, hint: &str) -> Name<'static> {
        self.new_item_name(&['@'], hint)
    }

    /// A name that is free under all of these sigils.
    pub(crate) fn new_item_name(&mut self, sigils: &[char], hint: &str) -> Name<'static> {
        let (module, taken) = (self.module(), &mut self.item_names.taken);
        let mut name = hint.to_owned();
        while sigils.iter().any(|&sigil| {
            module.named(sigil, &name.as_str().into()).is_some()
                || taken.contains_key(&(sigil, name.clone()))
        }) {
            let suffix = taken.entry((sigils[0], hint.to_owned())).or_insert(1);
            name = format!("{hint}{suffix}");
            *suffix += 1;
        }
        taken.extend(sigils.iter().map(|&sigil| ((sigil, name.clone()), 1)));
        name.into()
    }

    /// The uses in the module, for an edit of those of `item`. Such an edit is an error in a visitor.
    pub(crate) fn uses_to_edit(&mut self, item: Item<'_>) -> Option<Rc<Uses>> {
        if self.item.is_some() {
            let message = "only a module hook may change the uses of an item";
            self.report(&codes::INVALID_EDIT, item.range(), message);
            return None;
        }
        let module = self.module();
        Some(Rc::clone(self.item_names.uses.get_or_insert_with(|| Rc::new(module.uses()))))
    }

    pub(crate) fn new_name_of(&self, item: Item<'_>) -> Option<Name<'static>> {
        self.item_names.renamed.get(&item.index()).cloned()
    }

    /// Notes that an item has been renamed, for the numbers and the new texts that must follow.
    pub(crate) fn record_item_name(&mut self, item: Item<'_>, name: Name<'static>) {
        if let (Some('@'), Some(old)) = (item.sigil(), item.name()) {
            self.plan.respelled_globals.insert(format!("@{old}"), format!("@{name}"));
        }
        self.release_item_number(item);
        self.item_names.renamed.insert(item.index(), name);
    }

    pub(crate) fn release_item_number(&mut self, item: Item<'_>) {
        if matches!(item.sigil(), Some('@' | '%')) && item.number().is_some() {
            self.plan.unnumbered_items.push(item.index());
        }
    }

    pub(crate) fn attribute_changes(&mut self) -> &mut AttributeSites {
        &mut self.item_names.attributes
    }

    /// Runs a step, and gives the index and the range of each request that it made.
    pub(crate) fn asking(&mut self, step: impl FnOnce(&mut Self)) -> Vec<(usize, TextRange)> {
        let first = self.plan.requests.len();
        step(self);
        (first..).zip(self.plan.requests[first..].iter().map(|request| request.range)).collect()
    }

    /// Makes requests insert nothing. They keep their places, as the indices of others must hold.
    pub(crate) fn withdraw(&mut self, asked: &[(usize, TextRange)]) {
        for &(index, range) in asked {
            // In a listing, the step that made it may have been taken back.
            if let Some(request) = self.plan.requests.get_mut(index).filter(|it| it.range == range)
            {
                request.range = TextRange::empty(range.start());
                (request.action, request.pieces) = (Action::Before, 0..0);
            }
        }
    }

    /// Has a local renamed once its function has been walked.
    pub(crate) fn plan_renaming(&mut self, definition: Node<'a>, name: Name<'static>) {
        let definition = renumber::mark(definition);
        self.plan.renamed_locals.push(Renaming { definition, name, pass: self.pass });
    }
}
