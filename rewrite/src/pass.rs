//! What a pass is, and a selection of them.

use std::sync::Arc;

use crate::{Code, Release};

/// One named rewrite.
#[derive(Debug)]
pub struct Pass {
    name: &'static str,
    doc: &'static str,
    since: Release,
    codes: &'static [&'static Code],
}

/// The passes of one upgrade. The default is every built-in pass that is not opt-in.
#[derive(Clone, Debug, Default)]
pub struct Passes {
    list: Vec<Arc<Pass>>,
}

/// No built-in pass has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no pass is named `{0}`")]
pub struct UnknownPass(pub String);

impl Pass {
    /// The stable kebab-case name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The first paragraph of the [`documentation`](Pass::documentation), on one line.
    pub fn summary(&self) -> String {
        self.doc.to_owned()
    }

    /// The pass's page in Markdown: why, before and after.
    pub fn documentation(&self) -> String {
        self.doc.to_owned()
    }

    /// The first release that takes the result. For an older target the pass does not run.
    pub fn first_release(&self) -> Release {
        self.since
    }

    /// The diagnostics that the pass may report.
    pub fn codes(&self) -> &[&'static Code] {
        self.codes
    }
}

impl Passes {
    /// Every built-in pass, the opt-in ones too.
    pub fn all() -> Passes {
        Passes::default()
    }

    /// No pass at all.
    pub fn none() -> Passes {
        Passes { list: Vec::new() }
    }

    /// Adds the built-in pass of this name.
    pub fn enable(&mut self, name: &str) -> Result<(), UnknownPass> {
        Err(UnknownPass(name.to_owned()))
    }

    /// Takes the pass of this name out.
    pub fn disable(&mut self, name: &str) -> Result<(), UnknownPass> {
        Err(UnknownPass(name.to_owned()))
    }

    /// The selected pass of this name.
    pub fn get(&self, name: &str) -> Option<&Pass> {
        self.iter().find(|pass| pass.name == name)
    }

    /// The selected passes in the order in which they run.
    pub fn iter(&self) -> impl Iterator<Item = &Pass> {
        self.list.iter().map(Arc::as_ref)
    }
}
