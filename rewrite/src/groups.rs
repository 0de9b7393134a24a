use std::sync::LazyLock;

use llup_engine::{Pass, PassId};

use crate::Passes;

/// Passes that [`Passes::enable`] and [`Passes::disable`] take together, under one name.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Group {
    /// A name that no pass has.
    pub name: &'static str,
    /// What its passes do, in one sentence.
    pub summary: &'static str,
    /// Its passes, in the order in which they run.
    pub passes: Vec<PassId>,
}

static GROUPS: LazyLock<Vec<Group>> = LazyLock::new(|| {
    let is_for_pointers = |pass: &&Pass| {
        pass.needs_pointees()
            || llup_passes::FOR_OPAQUE_POINTERS.contains(&pass.id())
            || pass.id() == llup_lit::CHECK_LINES
    };
    let pointers = Group {
        name: "pointers",
        summary: "The smallest step to opaque pointers that keeps the meaning, in directives too.",
        passes: Passes::all().iter().filter(is_for_pointers).map(Pass::id).collect(),
    };
    let of_areas = llup_passes::GROUPS.iter().map(|group| Group {
        name: group.name,
        summary: group.summary,
        passes: group.passes().collect(),
    });
    let lit = Group {
        name: "lit",
        summary: "RUN lines and FileCheck directives.",
        passes: llup_lit::passes().map(|pass| pass.id()).collect(),
    };
    [pointers].into_iter().chain(of_areas).chain([lit]).collect()
});

impl Group {
    /// Every group.
    pub fn all() -> &'static [Group] {
        &GROUPS
    }

    /// The group of this name.
    pub fn named(name: &str) -> Option<&'static Group> {
        GROUPS.iter().find(|group| group.name == name)
    }
}

pub(crate) fn of_intrinsics() -> &'static [PassId] {
    Group::named(llup_passes::INTRINSICS.name).map_or(&[], |group| &group.passes)
}
