//! Changes to the words of one command, which leave its layout as it is.

use llup_engine::Settings;
use llup_syntax::TextRange;
use llup_text::{Changes, Code, Region};

use super::ID;
use super::shell::{Command, Role};

pub(super) struct Editor<'a> {
    pub(super) command: &'a Command,
    pub(super) options: &'a Settings,
    /// Whether the test has metadata that only alias analyses beyond the basic one read.
    pub(super) has_alias_metadata: bool,
    script: &'a Region<'a>,
    /// For each word, the text that takes its place. An empty one removes it.
    replacements: Vec<Option<String>>,
    merges_standard_error: bool,
    changes: &'a mut Changes,
}

impl<'a> Editor<'a> {
    pub(super) fn new(
        script: &'a Region<'a>,
        command: &'a Command,
        options: &'a Settings,
        changes: &'a mut Changes,
    ) -> Editor<'a> {
        Editor {
            command,
            options,
            has_alias_metadata: false,
            script,
            replacements: vec![None; command.words.len()],
            merges_standard_error: false,
            changes,
        }
    }

    /// A word as it is written, quotes and all.
    pub(super) fn spelling(&self, index: usize) -> &'a str {
        &self.script.text()[self.command.words[index].range]
    }

    pub(super) fn is_changed(&self, index: usize) -> bool {
        self.replacements[index].is_some()
    }

    pub(super) fn replace(&mut self, index: usize, text: impl Into<String>) {
        self.replacements[index] = Some(text.into());
    }

    pub(super) fn remove(&mut self, index: usize) {
        self.replace(index, "");
    }

    /// Ends the command with `2>&1`, unless it already says where its standard error goes.
    pub(super) fn merge_standard_error(&mut self) {
        let mut redirections =
            self.command.words.iter().filter(|word| word.role == Role::Redirection);
        self.merges_standard_error =
            !redirections.any(|word| word.value.starts_with("2>") || word.value.contains('&'));
    }

    pub(super) fn report(&mut self, code: &'static Code, index: usize, message: impl Into<String>) {
        self.changes.diagnostics.push(code.at(self.command.words[index].range, message));
    }

    pub(super) fn finish(self) {
        let words = &self.command.words;
        let indices: Vec<_> = (0..words.len()).collect();
        let is_removed = |&index: &usize| self.replacements[index].as_deref() == Some("");
        for run in indices.chunk_by(|first, next| is_removed(first) && is_removed(next)) {
            let (first, last) = (run[0], run[run.len() - 1]);
            let Some(text) = &self.replacements[first] else { continue };
            let mut range = words[first].range.cover(words[last].range);
            if text.is_empty() {
                // The blanks go too: those before, or else those that lead to the next word.
                let previous = words[first - 1].range.end();
                let before = TextRange::new(previous, range.end());
                let next = words.get(last + 1).map(|next| next.range);
                let next = next
                    .or(Some(self.command.terminator)
                        .filter(|&end| &self.script.text()[end] != "\n"));
                range = match next {
                    Some(next)
                        if self.spans_lines(TextRange::new(previous, words[first].range.end())) =>
                    {
                        TextRange::new(range.start(), next.start())
                    }
                    _ => before,
                };
            }
            self.changes.replace(range, text.clone(), ID);
        }
        // Tcl's `|&` is no operator of lit's shell.
        let terminator = self.command.terminator;
        if &self.script.text()[terminator] == "|&" {
            let is_merged = words.iter().any(|word| word.value == "2>&1");
            self.changes.replace(terminator, if is_merged { "|" } else { "2>&1 |" }, ID);
        } else if self.merges_standard_error {
            let kept = (0..words.len()).rfind(|index| !is_removed(index)).unwrap_or(0);
            self.changes.replace(TextRange::empty(words[kept].range.end()), " 2>&1", ID);
        }
    }

    fn spans_lines(&self, range: TextRange) -> bool {
        self.script.host()[self.script.host_range(range)].contains('\n')
    }
}
