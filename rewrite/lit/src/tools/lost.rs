//! The names that `llc` and the other tools have lost.

use llup_ir::Release;
use llup_text::search;

/// Written by `scripts/tool-names.py`. The rows are sorted.
const TABLE: &str = include_str!("lost-names.txt");

#[derive(Clone, Copy)]
pub(crate) enum List<'t> {
    /// The options of this tool. Those of `llc` include the options of LLVM's libraries.
    Options(&'t str),
    /// What `llc -run-pass` and `-stop-after` take.
    Passes,
    /// The RISC-V features that were experimental, and are now ratified.
    Features,
}

/// Whether an earlier release had a name, and the target has it no longer.
pub(crate) fn is_lost(list: List<'_>, name: &str, target: Release) -> bool {
    let list = match list {
        List::Options(tool) => tool,
        List::Passes => "pass",
        List::Features => "feature",
    };
    let last = search::sorted_rows(TABLE, &format!("{list} {name}")).next().map(str::parse);
    last.is_some_and(|last| last.is_ok_and(|last: Release| last < target))
}
