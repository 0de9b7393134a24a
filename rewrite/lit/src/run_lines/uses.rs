//! What the commands of a test do with its file, and what they print.

use super::Script;
use super::shell::Command;

/// What the RUN lines do with the file.
#[derive(Default)]
pub struct Uses {
    /// The prefixes that FileCheck is given, each with what it is matched against.
    pub(crate) prefixes: Vec<(String, Output)>,
    pub splits_file: bool,
    /// Whether one of LLVM's tools reads the file as it is, so that it must be one module.
    pub reads_file_whole: bool,
    /// The words that may name a file, each with what its command expects of it.
    verdicts: Vec<(String, Validity)>,
}

/// Whether a module is meant to be valid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Validity {
    Valid,
    /// A command must fail on it, but perhaps for a reason other than its IR.
    Doubtful,
    Invalid,
}

/// What a command prints.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Output {
    /// Assembly, C source or the like, in which `*` means something else.
    NoIr,
    /// IR, or anything that may quote some.
    MaybeIr,
}

impl Uses {
    pub fn of(script: &Script<'_>) -> Uses {
        let mut uses = Uses::default();
        for (command, input) in with_input(&script.commands) {
            let tool = command.program();
            uses.reads_file_whole |= (matches!(tool, "opt" | "llc" | "lli")
                || tool.starts_with("llvm-"))
                && command.words.iter().any(|word| word.value.trim_start_matches('<') == "%s");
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

    /// What the commands expect of the file or section of this name.
    pub fn validity(&self, file: &str) -> Validity {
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

/// Each command with what it reads, which is the output of the last one that is no mere filter.
pub(super) fn with_input(commands: &[Command]) -> impl Iterator<Item = (&Command, Output)> {
    commands.iter().scan(Output::MaybeIr, |last, command| {
        let input = *last;
        let shows_ir = |name: &str| {
            ["stop-", "print-", "debug", "run-pass"].iter().any(|start| name.starts_with(start))
        };
        *last = match command.program() {
            "llc" if command.must_fail() || command.flags().any(|flag| shows_ir(flag.name)) => {
                Output::MaybeIr
            }
            "llc" | "llvm-objdump" | "llvm-mc" | "llvm-dwarfdump" | "llvm-readobj" => Output::NoIr,
            program if program.starts_with("clang") && !prints_ir(command) => Output::NoIr,
            "FileCheck" | "count" | "cat" | "sed" | "sort" | "tee" | "wc" => input,
            _ if command.is_grep() => input,
            _ => Output::MaybeIr,
        };
        Some((command, input))
    })
}

/// A substitution such as `%clang_emit` may hide the flag, so only flags for other output say no.
fn prints_ir(clang: &Command) -> bool {
    let is_other =
        |name: &str| matches!(name, "S" | "E" | "fsyntax-only" | "###") || name.starts_with("ast-");
    clang.flag("emit-llvm").is_some() || !clang.flags().any(|flag| is_other(flag.name))
}
