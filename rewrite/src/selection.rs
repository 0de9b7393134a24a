use std::sync::{Arc, LazyLock};

use crate::{Pass, passes};

static BUILT_IN: LazyLock<Vec<Arc<Pass>>> =
    LazyLock::new(|| passes::built_in().map(Arc::new).collect());

/// The passes of one upgrade. The default is every built-in pass that is not opt-in.
///
/// ```
/// use llup_rewrite::{Options, Passes, upgrade};
///
/// let mut passes = Passes::none();
/// passes.enable("explicit-types")?;
/// let upgraded = upgrade("%v = load i32* %p", &Options { passes, ..Options::default() });
/// assert_eq!(upgraded.text, "%v = load i32, i32* %p");
/// # Ok::<(), llup_rewrite::UnknownPass>(())
/// ```
#[derive(Clone, Debug)]
pub struct Passes {
    list: Arc<Vec<Arc<Pass>>>,
}

/// No pass has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no pass is named `{0}`")]
pub struct UnknownPass(pub String);

impl Passes {
    /// Every built-in pass, the opt-in ones too.
    pub fn all() -> Passes {
        Passes { list: Arc::new(BUILT_IN.clone()) }
    }

    /// No pass at all.
    pub fn none() -> Passes {
        Passes { list: Arc::default() }
    }

    /// Adds a pass of your own. Within its stage it runs after the built-in ones.
    pub fn add(&mut self, pass: Pass) {
        Arc::make_mut(&mut self.list).push(Arc::new(pass));
    }

    /// Adds the built-in pass of this name.
    pub fn enable(&mut self, name: &str) -> Result<(), UnknownPass> {
        let index = registry_index(name).ok_or_else(|| UnknownPass(name.to_owned()))?;
        if self.get(name).is_none() {
            let list = Arc::make_mut(&mut self.list);
            let earlier = list.partition_point(|pass| {
                registry_index(pass.name()).is_some_and(|other| other < index)
            });
            list.insert(earlier, Arc::clone(&BUILT_IN[index]));
        }
        Ok(())
    }

    /// Takes the pass of this name out.
    pub fn disable(&mut self, name: &str) -> Result<(), UnknownPass> {
        if self.get(name).is_none() && registry_index(name).is_none() {
            return Err(UnknownPass(name.to_owned()));
        }
        Arc::make_mut(&mut self.list).retain(|pass| pass.name() != name);
        Ok(())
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
    pub(crate) fn built_in(&self) -> Passes {
        // Those that were added come last.
        let count = self.list.iter().rposition(|pass| registry_index(pass.name()).is_some());
        Passes { list: Arc::new(self.list[..count.map_or(0, |last| last + 1)].to_vec()) }
    }

    /// The passes that are left out although `opaque-pointers` erases what they need.
    pub(crate) fn missed(&self) -> impl Iterator<Item = &Pass> {
        let erases_pointees = self.get("opaque-pointers").is_some();
        let is_missed = move |pass: &&Pass| {
            erases_pointees && pass.reads_pointees && self.get(pass.name()).is_none()
        };
        BUILT_IN.iter().map(Arc::as_ref).filter(is_missed)
    }
}

impl Default for Passes {
    fn default() -> Passes {
        Passes { list: Arc::new(BUILT_IN.iter().filter(|pass| !pass.is_opt_in).cloned().collect()) }
    }
}

fn registry_index(name: &str) -> Option<usize> {
    BUILT_IN.iter().position(|pass| pass.name() == name)
}
