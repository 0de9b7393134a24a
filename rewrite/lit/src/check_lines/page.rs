//! The name of the pass, its page and its diagnostics.

use llup_engine::{Pass, documented};
use llup_text::{Code, Severity};

pub(super) static STALE_CHECK: Code = Code {
    name: "stale-check",
    severity: Severity::Warning,
    explanation: "A FileCheck or `grep` pattern still has a form that the target never prints. Too little of \
        the IR is there to rewrite it, or the new form takes more than one line. A stale check fails, and a \
        stale `CHECK-NOT` passes whatever happens.",
    remedy: "Run the test's command, and write the pattern as it prints the line.",
};

pub(super) static GENERATED_CHECKS: Code = Code {
    name: "generated-checks",
    severity: Severity::Note,
    explanation: "A script such as `update_test_checks.py` wrote the directives of this test. llup has upgraded \
        their syntax, but only the script can follow what the optimiser now does differently.",
    remedy: "Run the script that the first line names, and review what it changes.",
};

documented! {
    /// Upgrades the patterns of FileCheck directives and `grep` checks, with the passes that the IR gets.
    ///
    /// A stale `CHECK` fails, and a stale `CHECK-NOT` passes whatever happens. No directive is dropped.
    /// Only what is matched against IR is read as IR, and prose stays.
    ///
    /// ```llvm
    /// ; CHECK: [[V:%.*]] = load i32* [[P]]
    /// ; CHECK-NOT: store i32 1, i32*
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// ; CHECK: [[V:%.*]] = load i32, ptr [[P]]
    /// ; CHECK-NOT: store i32 1, ptr
    /// ```
    ID = "check-lines"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).reports([&STALE_CHECK, &GENERATED_CHECKS])
}
