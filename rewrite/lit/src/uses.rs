//! What the commands of a test do with its file.

use crate::filecheck;
use crate::script::Script;

/// What the RUN lines do with the file.
#[derive(Default)]
pub struct Uses {
    pub splits_file: bool,
    /// Whether one of LLVM's tools reads the file as it is, so that it must be one module.
    pub reads_file_whole: bool,
    /// Whether only FileCheck reads it, and finds directives with no comment mark. Then it holds no IR.
    pub is_check_file: bool,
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

impl Uses {
    pub fn of(script: &Script<'_>) -> Uses {
        let mut uses = Uses::default();
        let mut is_input = false;
        for command in &script.commands {
            match command.program() {
                "split-file" => uses.splits_file = true,
                "FileCheck" => continue,
                _ => {}
            }
            let reads_file = command.words.iter().any(|word| word.value == "%s");
            is_input |= reads_file;
            uses.reads_file_whole |= reads_file && command.is_llvm_tool();
            let reads_ir = matches!(command.program(), "llvm-as" | "opt");
            let validity = match command.must_fail {
                _ if command.is_grep() => continue,
                true if reads_ir => Validity::Invalid,
                true => Validity::Doubtful,
                false if reads_ir && command.flag("disable-verify").is_none() => Validity::Valid,
                false => continue,
            };
            let files = command.words.iter().filter(|word| !word.value.starts_with('-'));
            uses.verdicts.extend(files.map(|word| (word.value.clone(), validity)));
            // What comes down a pipe may have been made from the test in any way.
            let is_rejected = command.is_piped && command.must_fail;
            uses.verdicts.extend(is_rejected.then(|| ("%s".to_owned(), Validity::Doubtful)));
        }
        uses.is_check_file = !is_input && has_bare_directive(script);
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

fn has_bare_directive(script: &Script<'_>) -> bool {
    let mut all = filecheck::Options::default();
    for options in script.commands.iter().filter_map(|command| command.filecheck_options()) {
        all.check_prefixes.extend(options.prefixes().map(str::to_owned));
    }
    let text = script.region.host();
    let is_bare = |directive: &filecheck::Directive<'_>| {
        let before = text[..directive.tag.start().into()].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    };
    !all.check_prefixes.is_empty() && filecheck::directives(text, &all).iter().any(is_bare)
}
