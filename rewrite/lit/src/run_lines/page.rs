//! The name of the pass, its page and its diagnostics.

use llup_engine::{Pass, documented};
use llup_text::{Code, Severity};

pub(super) static REMOVED_PASS: Code = Code {
    name: "removed-pass",
    severity: Severity::Warning,
    explanation: "A RUN line gives `opt` or `llc` a pass that the target release does not have, or cannot run in \
        one command with the others. The passes of that command stay as they were, so the test fails until it is mended.",
    remedy: "Name another pass, run this one in an `opt` of its own, or retire the test.",
};

pub(super) static REMOVED_OPTION: Code = Code {
    name: "removed-option",
    severity: Severity::Warning,
    explanation: "A RUN line gives one of LLVM's tools an option that the target release does not have. Leaving it out \
        may change what the test is about, so it stays.",
    remedy: "Look in the tool's `--help-hidden` for what took its place, or take it out.",
};

pub(super) static SUCCEEDED_PASS: Code = Code {
    name: "succeeded-pass",
    severity: Severity::Note,
    explanation: "A RUN line named a pass that LLVM removed when another took over its work, as `sroa` did \
        from `scalarrepl`. The line now runs that other pass, whose output may differ.",
    remedy: "Run the test, and see that it still checks what it was written for.",
};

pub(super) static PLUGIN_PASSES: Code = Code {
    name: "plugin-passes",
    severity: Severity::Note,
    explanation: "An `opt` command loads a plugin. Only the plugin knows which flags are its passes and what \
        they are called in `-passes=`, and a pipeline without them would test something else, so the command keeps its flags.",
    remedy: "Load the plugin with `-load-pass-plugin` and write `-passes=` by hand.",
};

pub(super) static SUBSTITUTED_COMMAND: Code = Code {
    name: "substituted-command",
    severity: Severity::Warning,
    explanation: "A command must change in a word that `DEFINE` or `%if` gives it. Other commands get the same \
        word and need another text there, or the word is put together from several. The command stays as it was.",
    remedy: "Give each command its own definition, or write the command out, and run llup again.",
};

documented! {
    /// Upgrades the commands on RUN lines: `opt`'s pass flags to `-passes=`, and options that have gone.
    ///
    /// Since LLVM 16 `opt` takes its passes only as a pipeline, in which their nesting is spelt out.
    /// Alias analyses go to `-aa-pipeline=`, and `-analyze` becomes a pass that prints.
    ///
    /// ```llvm
    /// ; RUN: opt -opaque-pointers -basic-aa -inline -licm -S %s | FileCheck %s
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// ; RUN: opt -aa-pipeline=basic-aa -passes='cgscc(inline),function(loop-mssa(licm))' -S %s | FileCheck %s
    /// ```
    ID = "run-lines"
}

pub(super) fn pass() -> Pass {
    let codes =
        [&REMOVED_PASS, &REMOVED_OPTION, &SUCCEEDED_PASS, &PLUGIN_PASSES, &SUBSTITUTED_COMMAND];
    Pass::new(ID).documented(PAGE).reports(codes).keeping_syntax()
}
