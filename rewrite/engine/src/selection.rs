use std::sync::Arc;

use llup_text::{Code, PassId};

use crate::{Pass, codes};

/// The passes of one upgrade: some of a registry of built-in ones, and then those that were added.
#[derive(Clone, Debug)]
pub struct Selection {
    registry: &'static [Arc<Pass>],
    list: Arc<Vec<Arc<Pass>>>,
}

/// No pass has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no pass is named `{0}`")]
pub struct UnknownPass(pub String);

impl Selection {
    /// The passes of a registry that pass a test.
    pub fn of(registry: &'static [Arc<Pass>], is_selected: impl Fn(&Pass) -> bool) -> Selection {
        let list = registry.iter().filter(|pass| is_selected(pass)).cloned().collect();
        Selection { registry, list: Arc::new(list) }
    }

    /// Adds a pass of your own. Within its stage it runs after the built-in ones.
    pub fn add(&mut self, pass: Pass) {
        Arc::make_mut(&mut self.list).push(Arc::new(pass));
    }

    /// Adds the built-in pass of this name.
    pub fn enable(&mut self, name: &str) -> Result<(), UnknownPass> {
        let index = self.registry_index(name).ok_or_else(|| UnknownPass(name.to_owned()))?;
        if self.get(name).is_none() {
            let earlier = self.list.partition_point(|pass| {
                self.registry_index(pass.name()).is_some_and(|other| other < index)
            });
            Arc::make_mut(&mut self.list).insert(earlier, Arc::clone(&self.registry[index]));
        }
        Ok(())
    }

    /// Takes the pass of this name out.
    pub fn disable(&mut self, name: &str) -> Result<(), UnknownPass> {
        if self.get(name).is_none() && self.registry_index(name).is_none() {
            return Err(UnknownPass(name.to_owned()));
        }
        Arc::make_mut(&mut self.list).retain(|pass| pass.name() != name);
        Ok(())
    }

    /// Takes a pass out, if it is selected.
    pub fn remove(&mut self, pass: PassId) {
        Arc::make_mut(&mut self.list).retain(|selected| selected.id() != pass);
    }

    /// The selected pass of this name.
    pub fn get(&self, name: &str) -> Option<&Pass> {
        self.iter().find(|pass| pass.name() == name)
    }

    /// The selected passes in the order in which they run.
    pub fn iter(&self) -> impl Iterator<Item = &Pass> {
        self.list.iter().map(Arc::as_ref)
    }

    /// The selected passes that are built in.
    pub fn built_in(&self) -> Selection {
        // Those that were added come last.
        let count = self.list.iter().rposition(|pass| self.registry_index(pass.name()).is_some());
        let list = self.list[..count.map_or(0, |last| last + 1)].to_vec();
        Selection { list: Arc::new(list), ..*self }
    }

    /// The codes of the engine and of all built-in passes, selected or not.
    pub fn built_in_codes(&self) -> impl Iterator<Item = &'static Code> + use<> {
        codes::CODES.iter().chain(self.registry.iter().flat_map(|pass| pass.codes())).copied()
    }

    /// The passes that are left out although a selected one erases what they need.
    pub(crate) fn missed(&self) -> impl Iterator<Item = &Pass> {
        let erases_pointees = self.iter().any(|pass| pass.erases_pointees);
        let is_missed = move |pass: &&Pass| {
            erases_pointees && pass.reads_pointees && self.get(pass.name()).is_none()
        };
        self.registry.iter().map(Arc::as_ref).filter(is_missed)
    }

    fn registry_index(&self, name: &str) -> Option<usize> {
        self.registry.iter().position(|pass| pass.name() == name)
    }
}

impl Pass {
    /// Whether it [reads what pointers point to](Pass::reads_pointees), and so must run whenever they are erased.
    pub fn needs_pointees(&self) -> bool {
        self.reads_pointees
    }
}
