//! What each release of `opt` makes of a name.

use llup_ir::Release;
use llup_text::search;

/// Written by `scripts/opt-names.py`. The rows are sorted. Each has a name, two words with a letter for each target
/// release, which [`Known::role`] and [`Known::flag`] decode, and `pass` or `option`.
const TABLE: &str = include_str!("opt-names.txt");

/// The unit of IR that a pass works on. An outer one may hold the inner ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    Module,
    CallGraph,
    Function,
    Loop,
}

/// What a name is in `-passes=` and `-aa-pipeline=`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Pass(Level),
    Analysis(Level),
    AliasAnalysis(Level),
}

/// What `-name` is on the command line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AsFlag {
    Option,
    /// A pass that makes `opt` turn to the legacy pass manager, as those of code generation do.
    PinnedPass,
    /// A pass that may be a flag only beside a pinned one.
    LegacyPass,
}

/// A name that some release from 14 on has, as one release sees it.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub(super) role: Option<Role>,
    pub(super) flag: Option<AsFlag>,
    pub(super) was_pass: bool,
}

pub(super) fn look_up(name: &str, release: Release) -> Option<Known> {
    let column = release.major_number().saturating_sub(Release::TARGETS.start().major_number());
    let mut words = search::sorted_rows(TABLE, name).next()?.split_ascii_whitespace();
    let mut letter = || words.next()?.as_bytes().get(usize::from(column)).copied();
    let (role, flag) = (letter()?, letter()?);
    let level = match role.to_ascii_lowercase() {
        b'm' => Level::Module,
        b'c' => Level::CallGraph,
        b'l' => Level::Loop,
        _ => Level::Function,
    };
    let role = match role {
        b'-' => None,
        b'a' => Some(Role::AliasAnalysis(Level::Function)),
        b'A' => Some(Role::AliasAnalysis(Level::Module)),
        _ if role.is_ascii_uppercase() => Some(Role::Analysis(level)),
        _ => Some(Role::Pass(level)),
    };
    let flag = match flag {
        b'o' => Some(AsFlag::Option),
        b'p' => Some(AsFlag::PinnedPass),
        b'l' => Some(AsFlag::LegacyPass),
        _ => None,
    };
    Some(Known { role, flag, was_pass: words.next() == Some("pass") })
}
