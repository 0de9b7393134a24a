//! The patterns on RUN lines: those of `grep`, which older tests have for FileCheck, and FileCheck's own.

use super::editor::Editor;
use crate::check_lines::{self, Argument, Syntax, Upgrader};
use crate::filecheck;
use crate::script::{Command, Output};

/// `is_counted_to_zero` says that the test fails if this `grep` finds a line.
pub(super) fn upgrade_grep(
    editor: &mut Editor<'_>,
    upgrader: &Upgrader<'_>,
    input: Output,
    is_counted_to_zero: bool,
) {
    let command = editor.command;
    for (index, word) in command.arguments() {
        let spelling = editor.spelling(index);
        if spelling.starts_with('{') && spelling != word {
            editor.replace_value(index, word, word);
        }
    }
    let Grep { syntax, patterns } = Grep::of(command);
    for (index, text) in patterns {
        let is_negative = command.must_fail || is_counted_to_zero;
        upgrade(
            editor,
            upgrader,
            index,
            Argument { text, syntax: Some(syntax), is_negative },
            input,
        );
    }
}

pub(super) fn upgrade_filecheck(
    editor: &mut Editor<'_>,
    upgrader: &Upgrader<'_>,
    options: &filecheck::Options,
    input: Output,
) {
    let places: Vec<usize> = editor.command.arguments().map(|(index, _)| index).collect();
    for filecheck::Argument { value: text, index } in &options.implicit_check_not {
        upgrade(
            editor,
            upgrader,
            places[*index],
            Argument { text, syntax: None, is_negative: true },
            input,
        );
    }
    for filecheck::Argument { value, index } in &options.definitions {
        if let Some((_, text)) = value.split_once('=').filter(|_| !value.starts_with('#')) {
            let argument = Argument { text, syntax: Some(Syntax::Fixed), is_negative: false };
            upgrade(editor, upgrader, places[*index], argument, input);
        }
    }
}

fn upgrade(
    editor: &mut Editor<'_>,
    upgrader: &Upgrader<'_>,
    index: usize,
    argument: Argument<'_>,
    input: Output,
) {
    if !editor.settings.runs(check_lines::ID) {
        return;
    }
    let outcome = upgrader.argument(argument, input);
    if !outcome.edits.is_empty() {
        editor.replace_value(index, argument.text, &outcome.edits.apply(argument.text));
    }
    outcome
        .diagnostics
        .into_iter()
        .for_each(|found| editor.report(found.code, index, found.message));
}

/// What a `grep` looks for.
struct Grep<'c> {
    syntax: Syntax,
    /// Each with the place of the word that it is, or is the end of.
    patterns: Vec<(usize, &'c str)>,
}

/// The long options that matter here, with their letters.
const LONG_OPTIONS: [(&str, char); 10] = [
    ("after-context", 'A'),
    ("basic-regexp", 'G'),
    ("before-context", 'B'),
    ("context", 'C'),
    ("extended-regexp", 'E'),
    ("file", 'f'),
    ("fixed-strings", 'F'),
    ("max-count", 'm'),
    ("perl-regexp", 'P'),
    ("regexp", 'e'),
];
const LETTERS_WITH_VALUES: [char; 8] = ['A', 'B', 'C', 'D', 'd', 'e', 'f', 'm'];

impl Grep<'_> {
    fn of(command: &Command) -> Grep<'_> {
        let mut syntax = match command.program() {
            "fgrep" => Syntax::Fixed,
            "egrep" => Syntax::Extended,
            _ => Syntax::Basic,
        };
        let (mut patterns, mut first_operand, mut has_pattern_file) = (Vec::new(), None, false);
        let mut arguments = command.arguments();
        while let Some((index, word)) = arguments.next() {
            if word == "--" || !word.starts_with('-') {
                first_operand = first_operand.or(if word == "--" {
                    arguments.next()
                } else {
                    Some((index, word))
                });
                continue;
            }
            for (letter, attached) in options_in(word) {
                let mut value =
                    || attached.map(|value| (index, value)).or_else(|| arguments.next());
                match letter {
                    'F' => syntax = Syntax::Fixed,
                    'G' => syntax = Syntax::Basic,
                    'E' | 'P' => syntax = Syntax::Extended,
                    'e' => patterns.extend(value()),
                    _ if LETTERS_WITH_VALUES.contains(&letter) => {
                        has_pattern_file |= letter == 'f';
                        value();
                    }
                    _ => {}
                }
            }
        }
        patterns.extend(first_operand.filter(|_| patterns.is_empty() && !has_pattern_file));
        Grep { syntax, patterns }
    }
}

/// The letter of each option in a word such as `-cFe` or `--regexp=x`, and the value that is attached to it.
fn options_in(word: &str) -> Vec<(char, Option<&str>)> {
    if let Some(long) = word.strip_prefix("--") {
        let (name, value) =
            long.split_once('=').map_or((long, None), |(name, value)| (name, Some(value)));
        return LONG_OPTIONS.iter().filter(|it| it.0 == name).map(|it| (it.1, value)).collect();
    }
    let end = word.find(LETTERS_WITH_VALUES).map_or(word.len(), |at| at + 1);
    let value = Some(&word[end..]).filter(|value| !value.is_empty());
    word[1..end].chars().map(|letter| (letter, value)).collect()
}
