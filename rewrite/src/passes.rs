use std::ops::{Deref, DerefMut};
use std::sync::{Arc, LazyLock};

use llup_engine::{Pass, Selection, UnknownPass};

use crate::Group;

static REGISTRY: LazyLock<Vec<Arc<Pass>>> =
    LazyLock::new(|| llup_passes::all().chain(llup_lit::passes()).map(Arc::new).collect());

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
pub struct Passes(Selection);

impl Passes {
    /// Every built-in pass, the opt-in ones too.
    pub fn all() -> Passes {
        Passes(Selection::of(&REGISTRY, |_| true))
    }

    /// No pass at all.
    pub fn none() -> Passes {
        Passes(Selection::of(&REGISTRY, |_| false))
    }

    /// Adds the built-in pass of this name, or those of this [`Group`].
    pub fn enable(&mut self, name: &str) -> Result<(), UnknownPass> {
        self.for_each_named(name, Selection::enable)
    }

    /// Takes the pass of this name out, or those of this [`Group`].
    pub fn disable(&mut self, name: &str) -> Result<(), UnknownPass> {
        self.for_each_named(name, Selection::disable)
    }

    fn for_each_named(
        &mut self,
        name: &str,
        change: fn(&mut Selection, &str) -> Result<(), UnknownPass>,
    ) -> Result<(), UnknownPass> {
        change(&mut self.0, name).or_else(|unknown| {
            let group = Group::named(name).ok_or(unknown)?;
            group.passes.iter().try_for_each(|pass| change(&mut self.0, pass.name()))
        })
    }
}

impl Default for Passes {
    fn default() -> Passes {
        Passes(Selection::of(&REGISTRY, |pass| !pass.is_opt_in()))
    }
}

impl Deref for Passes {
    type Target = Selection;

    fn deref(&self) -> &Selection {
        &self.0
    }
}

impl DerefMut for Passes {
    fn deref_mut(&mut self) -> &mut Selection {
        &mut self.0
    }
}
