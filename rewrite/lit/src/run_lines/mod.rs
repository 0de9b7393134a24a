//! RUN lines, and the upgrade of their commands.

mod editor;
mod fates;
mod grep;
mod names;
mod opt;
mod options;
mod pipeline;
mod shell;
mod uses;

use llup_engine::{Pass, Settings, documented};
use llup_text::{Code, Severity};
use memchr::memmem;

use self::editor::Editor;
use self::shell::Command;
use llup_text::{Changes, Region, range_in};
use llup_text::{Comments, Skipped};

pub(crate) use self::uses::Output;
pub use self::uses::{Uses, Validity};

static REMOVED_PASS: Code = Code {
    name: "removed-pass",
    severity: Severity::Warning,
    explanation: "A RUN line gives `opt` a pass that the target release does not have, or cannot run in \
        one command with the others. The passes of that command stay as they were, so the test fails until it is mended.",
    remedy: "Name another pass, run this one in an `opt` of its own, or retire the test.",
};

static REMOVED_OPTION: Code = Code {
    name: "removed-option",
    severity: Severity::Warning,
    explanation: "A RUN line gives `opt` an option that the target release does not have. Leaving it out \
        may change what the test is about, so it stays.",
    remedy: "Look in `opt --help-hidden` for what took its place, or take it out.",
};

static SUCCEEDED_PASS: Code = Code {
    name: "succeeded-pass",
    severity: Severity::Note,
    explanation: "A RUN line named a pass that LLVM removed when another took over its work, as `sroa` did \
        from `scalarrepl`. The line now runs that other pass, whose output may differ.",
    remedy: "Run the test, and see that it still checks what it was written for.",
};

static PLUGIN_PASSES: Code = Code {
    name: "plugin-passes",
    severity: Severity::Note,
    explanation: "An `opt` command loads a plugin. Only the plugin knows which flags are its passes and what \
        they are called in `-passes=`, and a pipeline without them would test something else, so the command keeps its flags.",
    remedy: "Load the plugin with `-load-pass-plugin` and write `-passes=` by hand.",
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
    Pass::new(ID)
        .documented(PAGE)
        .reports([&REMOVED_PASS, &REMOVED_OPTION, &SUCCEEDED_PASS, &PLUGIN_PASSES])
        .keeping_syntax()
        .on_comments(|comments, options, changes| {
            Script::read(comments).upgrade(&comments.skipped, options, changes)
        })
}

/// The RUN lines of a test, with each continued line joined to the next.
pub struct Script<'h> {
    region: Region<'h>,
    commands: Vec<Command>,
}

impl<'h> Script<'h> {
    pub fn read(comments: &Comments<'h>) -> Script<'h> {
        let text = comments.text;
        let mut region = Region::new(text);
        for comment in comments.list.iter().filter(|comment| comment.tag == "RUN") {
            let continued = comment.body.strip_suffix('\\');
            let (line, end) = comment.body.split_at(continued.unwrap_or(comment.body).len());
            region.push(range_in(text, line));
            region.push_as(range_in(text, end), if continued.is_some() { " " } else { "\n" });
        }
        let commands = shell::parse(region.text());
        Script { region, commands }
    }

    fn upgrade(&self, skipped: &Skipped, options: &Settings, changes: &mut Changes) {
        if self.commands.is_empty() {
            return;
        }
        let old = crate::check_lines::options_if_old(self.region.host(), options);
        let options = old.as_ref().unwrap_or(options);
        let host = self.region.host().as_bytes();
        let has_alias_metadata = ["!tbaa", "!alias.scope"]
            .iter()
            .any(|name| memmem::find(host, name.as_bytes()).is_some());
        let mut own = Changes::default();
        let skipped = skipped.within(&self.region);
        let is_skipped =
            |command: &Command| command.words.iter().any(|it| skipped.covers(it.range));
        for (command, input) in uses::with_input(&self.commands).filter(|it| !is_skipped(it.0)) {
            let mut editor = Editor::new(&self.region, command, options, &mut own);
            editor.has_alias_metadata = has_alias_metadata;
            match command.program() {
                _ if command.is_grep() => grep::upgrade(&mut editor, input),
                "echo" | "sed" | "FileCheck" => {}
                program => {
                    options::remove_pointer_modes(&mut editor);
                    if program == "opt" {
                        opt::upgrade(&mut editor);
                    }
                    if matches!(program, "opt" | "llc" | "lli") || program.starts_with("llvm-") {
                        options::upgrade(&mut editor);
                    }
                }
            }
            editor.finish();
        }
        self.region.map_back(own.finish(), changes);
    }
}
