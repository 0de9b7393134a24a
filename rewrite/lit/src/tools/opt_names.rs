//! What each release of `opt` makes of a name.

use llup_ir::Release;
use llup_text::search;

/// Written by `scripts/opt-names.py`. The rows are sorted. Each has a name, two words with a letter for each target
/// release, which [`Known::kind`] and [`Known::flag`] decode, and `pass` or `option`.
const TABLE: &str = include_str!("opt-names.txt");

/// The unit of IR that a pass works on. An outer one may hold the inner ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Module,
    CallGraph,
    Function,
    Loop,
}

/// What a name is in `-passes=` and `-aa-pipeline=`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PassKind {
    Pass(Level),
    Analysis(Level),
    AliasAnalysis(Level),
}

/// What `-name` is on the command line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AsFlag {
    Option,
    /// A pass that makes `opt` turn to the legacy pass manager, as those of code generation do.
    PinnedPass,
    /// A pass that may be a flag only beside a pinned one.
    LegacyPass,
}

/// A name that some release from 14 on has, as one release sees it.
#[derive(Clone, Copy)]
pub(crate) struct Known {
    pub(crate) kind: Option<PassKind>,
    pub(crate) flag: Option<AsFlag>,
    pub(crate) was_pass: bool,
}

pub(crate) fn look_up(name: &str, release: Release) -> Option<Known> {
    // No `opt` of a later release was at hand to ask.
    let release = release.min(Release::LATEST);
    let column = release.major_number().saturating_sub(Release::TARGETS.start().major_number());
    let mut words = search::sorted_rows(TABLE, name).next()?.split_ascii_whitespace();
    let mut letter = || words.next()?.as_bytes().get(usize::from(column)).copied();
    let (kind, flag) = (letter()?, letter()?);
    let level = match kind.to_ascii_lowercase() {
        b'm' => Level::Module,
        b'c' => Level::CallGraph,
        b'l' => Level::Loop,
        _ => Level::Function,
    };
    let kind = match kind {
        b'-' => None,
        b'a' => Some(PassKind::AliasAnalysis(Level::Function)),
        b'A' => Some(PassKind::AliasAnalysis(Level::Module)),
        _ if kind.is_ascii_uppercase() => Some(PassKind::Analysis(level)),
        _ => Some(PassKind::Pass(level)),
    };
    let flag = match flag {
        b'o' => Some(AsFlag::Option),
        b'p' => Some(AsFlag::PinnedPass),
        b'l' => Some(AsFlag::LegacyPass),
        _ => None,
    };
    Some(Known { kind, flag, was_pass: words.next() == Some("pass") })
}
