//! Gathers the changes to the words of one command.

use std::collections::BTreeMap;

use llup_engine::Settings;
use llup_text::{Code, Diagnostic};

use crate::age::Age;
use crate::script::shell::{self, Redirection};
use crate::script::{Command, Script, WordKind};

/// What becomes of a token.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Change {
    Remove,
    /// A pass flag before the pipeline. Another command may put its own pipeline here, as the last one counts.
    RemoveOrOverride,
    Pipeline(String),
    Replace(String),
}

/// All that one command needs.
#[derive(Default)]
pub(super) struct CommandChanges {
    /// By the place of the token in the script.
    pub(super) changes: BTreeMap<usize, Change>,
    pub(super) diagnostics: Vec<Diagnostic>,
    /// Whether a word must change that is put together from several.
    pub(super) is_unwritable: bool,
}

/// What the commands of a script have in common.
pub(super) struct Surroundings<'a> {
    pub(super) script: &'a Script<'a>,
    pub(super) age: &'a Age<'a>,
    /// For each token, how many commands have it.
    pub(super) shares: Vec<usize>,
    /// Whether the test has metadata that only alias analyses beyond the basic one read.
    pub(super) has_alias_metadata: bool,
    pub(super) triple: Option<&'a str>,
    /// Whether the test has no data layout, and expects what the default one gives.
    pub(super) expects_default_layout: bool,
}

pub(super) struct Editor<'a> {
    pub(super) command: &'a Command,
    pub(super) settings: &'a Settings,
    pub(super) test: &'a Surroundings<'a>,
    merges_standard_error: bool,
    gathered: CommandChanges,
}

impl<'a> Editor<'a> {
    pub(super) fn new(
        test: &'a Surroundings<'a>,
        command: &'a Command,
        settings: &'a Settings,
    ) -> Editor<'a> {
        Editor {
            command,
            settings,
            test,
            merges_standard_error: false,
            gathered: CommandChanges::default(),
        }
    }

    pub(super) fn has_alias_metadata(&self) -> bool {
        self.test.has_alias_metadata
    }

    /// A word as it is written, quotes and all.
    pub(super) fn spelling(&self, index: usize) -> &'a str {
        let script = self.test.script;
        &script.region.text()[script.tokens[self.command.words[index].token].range]
    }

    /// The first of some words that the fewest other commands have too.
    pub(super) fn least_shared(&self, indices: impl Iterator<Item = usize>) -> Option<usize> {
        indices.min_by_key(|&index| self.test.shares[self.command.words[index].token])
    }

    pub(super) fn is_changed(&self, index: usize) -> bool {
        self.gathered.changes.contains_key(&self.command.words[index].token)
    }

    pub(super) fn replace(&mut self, index: usize, text: impl Into<String>) {
        self.set(index, Change::Replace(text.into()));
    }

    pub(super) fn replace_with_pipeline(&mut self, index: usize, text: String) {
        self.set(index, Change::Pipeline(text));
    }

    /// Gives a word another value in place of the `old` one, which is all of it or follows an option's name.
    pub(super) fn replace_value(&mut self, index: usize, old: &str, new: &str) {
        let word = &self.command.words[index].value;
        let quoted = shell::quote_like(new, self.spelling(index));
        self.replace(index, format!("{}{quoted}", &word[..word.len() - old.len()]));
    }

    pub(super) fn remove(&mut self, index: usize) {
        self.set(index, Change::Remove);
    }

    /// Removes a pass flag that stands before the pipeline.
    pub(super) fn override_later(&mut self, index: usize) {
        self.set(index, Change::RemoveOrOverride);
    }

    /// Puts more words before whatever becomes of a word.
    pub(super) fn prepend(&mut self, index: usize, words: &str) {
        self.surround(index, |text| {
            text.map_or(words.to_owned(), |text| format!("{words} {text}"))
        });
    }

    /// Puts more words after whatever becomes of a word.
    pub(super) fn append(&mut self, index: usize, words: &str) {
        self.surround(index, |text| {
            text.map_or(words.to_owned(), |text| format!("{text} {words}"))
        });
    }

    /// Ends the command with `2>&1`, unless it already says where its standard error goes.
    pub(super) fn merge_standard_error(&mut self) {
        self.merges_standard_error = true;
    }

    pub(super) fn report(&mut self, code: &'static Code, index: usize, message: impl Into<String>) {
        let range = self.test.script.place(self.command.words[index].token);
        self.gathered.diagnostics.push(code.at(range, message));
    }

    pub(super) fn finish(mut self) -> CommandChanges {
        let (words, tokens) = (&self.command.words, &self.test.script.tokens);
        let is_of_error =
            |kind| matches!(kind, WordKind::Operator(Redirection::Merge | Redirection::Error));
        let is_redirected = words.iter().any(|word| is_of_error(word.kind));
        // Tcl's `|&` is no operator of lit's shell.
        if let Some(pipe) = self.command.pipe.filter(|&pipe| tokens[pipe].value == "|&") {
            let is_merged = words.iter().any(|word| word.value == "2>&1");
            let text = if is_merged { "|" } else { "2>&1 |" };
            self.gathered.changes.insert(pipe, Change::Replace(text.to_owned()));
        } else if self.merges_standard_error && !is_redirected {
            let last = (0..words.len()).rfind(|&index| self.text(index).is_some()).unwrap_or(0);
            self.append(last, "2>&1");
        }
        self.gathered
    }

    /// What stands in the place of a word by now.
    fn text(&self, index: usize) -> Option<&str> {
        match self.gathered.changes.get(&self.command.words[index].token) {
            None => Some(self.spelling(index)),
            Some(Change::Pipeline(text) | Change::Replace(text)) => Some(text),
            Some(Change::Remove | Change::RemoveOrOverride) => None,
        }
    }

    fn surround(&mut self, index: usize, with: impl FnOnce(Option<&str>) -> String) {
        let change = Change::Replace(with(self.text(index)));
        self.gathered.changes.insert(self.command.words[index].token, change);
    }

    fn set(&mut self, index: usize, change: Change) {
        let word = &self.command.words[index];
        self.gathered.is_unwritable |= word.is_substituted;
        self.gathered.changes.insert(word.token, change);
    }
}
