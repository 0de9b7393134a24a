//! `grep` checks, which older tests have where newer ones have FileCheck.

use super::shell::{self, Role};
use super::{Editor, Output};
use crate::check_lines::{self, Syntax};

pub(super) fn upgrade(editor: &mut Editor<'_>, input: Output) {
    let command = editor.command;
    let has_flag =
        |letter| command.flags().any(|flag| flag.name.len() < 4 && flag.name.contains(letter));
    let syntax = match command.program() {
        program if program == "fgrep" || has_flag('F') => Syntax::Fixed,
        program if program == "egrep" || has_flag('E') => Syntax::Extended,
        _ => Syntax::Basic,
    };
    let arguments =
        command.words.iter().enumerate().filter(|(_, word)| word.role == Role::Argument);
    // A number is the value of a flag such as `-A`, or else a pattern with nothing to upgrade.
    let is_pattern =
        |word: &shell::Word| !word.value.starts_with('-') && word.value.parse::<u32>().is_err();
    let pattern = arguments.clone().find(|(_, word)| is_pattern(word)).map(|(index, _)| index);
    for (index, word) in arguments {
        let mut value = word.value.clone();
        if Some(index) == pattern
            && input == Output::MaybeIr
            && editor.options.runs(check_lines::ID)
        {
            let outcome = check_lines::upgrade_regex(&word.value, syntax, editor.options);
            value = outcome.edits.apply(&word.value);
            for diagnostic in outcome.diagnostics {
                editor.report(diagnostic.code, index, diagnostic.message);
            }
        }
        let spelling = editor.spelling(index);
        if value != word.value || (spelling.starts_with('{') && spelling != value) {
            editor.replace(index, shell::quote_like(&value, spelling));
        }
    }
}
