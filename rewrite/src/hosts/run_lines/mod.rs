//! RUN lines: what they say of a test, and their own upgrade.

mod editor;
mod grep;
mod names;
mod opt;
mod options;
mod pipeline;
mod shell;

use memchr::memmem;

use self::editor::Editor;
use self::shell::Command;
use super::comments::Comment;
use super::region::{Changes, Region, range_in};
use crate::pass::documented;
use crate::{Code, Options, Pass, Severity};

const NAME: &str = "run-lines";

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
    pub(super) fn pass() -> Pass {
        Pass::new(NAME).reports([&REMOVED_PASS, &REMOVED_OPTION, &SUCCEEDED_PASS, &PLUGIN_PASSES])
    }
}

/// The RUN lines of a test, with each continued line joined to the next.
pub(super) struct Script<'h> {
    region: Region<'h>,
    commands: Vec<Command>,
}

/// What the RUN lines do with the file.
#[derive(Default)]
pub(super) struct Uses {
    /// The prefixes that FileCheck is given, each with what it is matched against.
    pub(super) prefixes: Vec<(String, Output)>,
    pub(super) splits_file: bool,
    /// The words that may name a file, each with what its command expects of it.
    verdicts: Vec<(String, Validity)>,
}

/// Whether a module is meant to be valid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Validity {
    Valid,
    /// A command must fail on it, but perhaps for a reason other than its IR.
    Doubtful,
    Invalid,
}

/// What a command prints.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Output {
    /// Assembly, C source or the like, in which `*` means something else.
    NoIr,
    /// IR, or anything that may quote some.
    MaybeIr,
}

impl<'h> Script<'h> {
    pub(super) fn read(text: &'h str, comments: &[Comment<'h>]) -> Script<'h> {
        let mut region = Region::new(text);
        for comment in comments.iter().filter(|comment| comment.tag == "RUN") {
            let continued = comment.body.strip_suffix('\\');
            let (line, end) = comment.body.split_at(continued.unwrap_or(comment.body).len());
            region.push(range_in(text, line));
            region.push_as(range_in(text, end), if continued.is_some() { " " } else { "\n" });
        }
        let commands = shell::parse(region.text());
        Script { region, commands }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.commands.is_empty()
    }

    pub(super) fn uses(&self) -> Uses {
        let mut uses = Uses::default();
        for (command, input) in self.commands_with_input() {
            match command.program() {
                "split-file" => uses.splits_file = true,
                "FileCheck" | "filecheck" => {
                    let flags = command
                        .flags()
                        .filter(|flag| matches!(flag.name, "check-prefix" | "check-prefixes"));
                    let lists = flags.filter_map(|flag| command.value_of(flag));
                    let mut prefixes: Vec<_> =
                        lists.flat_map(|(_, list)| list.split(',')).collect();
                    prefixes.extend(prefixes.is_empty().then_some("CHECK"));
                    uses.prefixes
                        .extend(prefixes.into_iter().map(|prefix| (prefix.to_owned(), input)));
                }
                program if !command.is_grep() => {
                    let reads_ir = matches!(program, "llvm-as" | "opt");
                    let validity = match command.must_fail() {
                        true if reads_ir => Validity::Invalid,
                        true => Validity::Doubtful,
                        false if reads_ir && command.flag("disable-verify").is_none() => {
                            Validity::Valid
                        }
                        false => continue,
                    };
                    let words = command.words.iter().filter(|word| word.value.contains(['%', '.']));
                    uses.verdicts.extend(words.map(|word| (word.value.clone(), validity)));
                    // What comes down a pipe may have been made from the test in any way.
                    let is_rejected = command.is_piped && command.must_fail();
                    uses.verdicts
                        .extend(is_rejected.then(|| ("%s".to_owned(), Validity::Doubtful)));
                }
                _ => {}
            }
        }
        uses
    }

    pub(super) fn upgrade(&self, options: &Options, changes: &mut Changes) {
        if self.is_empty() || options.passes.get(NAME).is_none() {
            return;
        }
        let host = self.region.host().as_bytes();
        let has_alias_metadata = ["!tbaa", "!alias.scope"]
            .iter()
            .any(|name| memmem::find(host, name.as_bytes()).is_some());
        let mut own = Changes::default();
        for (command, input) in self.commands_with_input() {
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

    /// Each command with what it reads, which is the output of the last one that is no mere filter.
    fn commands_with_input(&self) -> impl Iterator<Item = (&Command, Output)> {
        self.commands.iter().scan(Output::MaybeIr, |last, command| {
            let input = *last;
            let shows_ir = |name: &str| {
                ["stop-", "print-", "debug", "run-pass"].iter().any(|start| name.starts_with(start))
            };
            *last = match command.program() {
                "llc" if command.must_fail() || command.flags().any(|flag| shows_ir(flag.name)) => {
                    Output::MaybeIr
                }
                "llc" | "llvm-objdump" | "llvm-mc" | "llvm-dwarfdump" | "llvm-readobj" => {
                    Output::NoIr
                }
                program if program.starts_with("clang") && !prints_ir(command) => Output::NoIr,
                "FileCheck" | "count" | "cat" | "sed" | "sort" | "tee" | "wc" => input,
                _ if command.is_grep() => input,
                _ => Output::MaybeIr,
            };
            Some((command, input))
        })
    }
}

/// A substitution such as `%clang_emit` may hide the flag, so only flags for other output say no.
fn prints_ir(clang: &Command) -> bool {
    let is_other =
        |name: &str| matches!(name, "S" | "E" | "fsyntax-only" | "###") || name.starts_with("ast-");
    clang.flag("emit-llvm").is_some() || !clang.flags().any(|flag| is_other(flag.name))
}

impl Uses {
    /// What the commands expect of the file or section of this name.
    pub(super) fn validity(&self, file: &str) -> Validity {
        let is_file = |word: &str| {
            word.strip_suffix(file).is_some_and(|folder| folder.is_empty() || folder.ends_with('/'))
        };
        let verdicts =
            self.verdicts.iter().filter(|(word, _)| is_file(word)).map(|&(_, verdict)| verdict);
        match verdicts.clone().max().unwrap_or(Validity::Valid) {
            Validity::Invalid if verdicts.min() == Some(Validity::Valid) => Validity::Doubtful,
            worst => worst,
        }
    }
}
