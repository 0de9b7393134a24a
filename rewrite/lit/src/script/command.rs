//! A simple command: its program, its arguments and its redirections.

use super::shell::{Redirection, Token, TokenKind};
use super::substitutions::Expanded;
use crate::filecheck;

pub(crate) struct Word {
    /// Its place among the tokens of the script. Several commands may share one.
    pub(crate) token: usize,
    /// What the program gets: the word without its quotes.
    pub(crate) value: String,
    pub(crate) kind: WordKind,
    /// Whether a part of its value comes from a `DEFINE`.
    pub(crate) is_substituted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WordKind {
    /// What stands before the program, such as `not` or `env X=1`.
    Wrapper,
    Program,
    Argument,
    Operator(Redirection),
    /// The file after an operator.
    File(Redirection),
}

#[derive(Default)]
pub(crate) struct Command {
    pub(crate) words: Vec<Word>,
    /// The token of the pipe after it.
    pub(crate) pipe: Option<usize>,
    /// Whether it reads the output of the command before it.
    pub(crate) is_piped: bool,
    /// Whether it runs under `not`.
    pub(crate) must_fail: bool,
    program: Option<usize>,
}

/// An argument of the form `-name`, `--name` or `-name=value`.
#[derive(Clone, Copy)]
pub(crate) struct Flag<'c> {
    /// Its place among the words of the command.
    pub(crate) index: usize,
    pub(crate) name: &'c str,
    pub(crate) value: Option<&'c str>,
}

const WRAPPERS: &[&str] =
    &["not", "--crash", "env", "ignore", "if", "then", "else", "do", "!", "{", "}"];

/// The commands of one line. Those of a subshell are taken as if they stood outside it.
pub(super) fn commands(line: Vec<Expanded>, tokens: &[Token]) -> Vec<Command> {
    let (mut commands, mut command) = (Vec::<Command>::new(), Command::default());
    for Expanded { token, substituted } in line {
        let kind = match (tokens[token].kind, command.words.last().map(|last| last.kind)) {
            (TokenKind::Pipe | TokenKind::Sequence, _) => {
                let is_piped = tokens[token].kind == TokenKind::Pipe;
                let ended =
                    std::mem::replace(&mut command, Command { is_piped, ..Command::default() });
                commands.extend(ended.program.is_some().then_some(ended));
                if let Some(last) = commands.last_mut().filter(|_| is_piped) {
                    last.pipe = Some(token);
                }
                continue;
            }
            (TokenKind::Redirection(redirection), _) => WordKind::Operator(redirection),
            (TokenKind::Word, Some(WordKind::Operator(it))) if it != Redirection::Merge => {
                WordKind::File(it)
            }
            (TokenKind::Word, _) if command.program.is_some() => WordKind::Argument,
            (TokenKind::Word, _) if is_wrapper(&tokens[token].value) => WordKind::Wrapper,
            (TokenKind::Word, _) => WordKind::Program,
            _ => continue,
        };
        let is_substituted = substituted.is_some();
        let value = substituted.unwrap_or_else(|| tokens[token].value.clone());
        command.must_fail |= kind == WordKind::Wrapper && matches!(&*value, "not" | "!");
        if kind == WordKind::Program {
            command.program = Some(command.words.len());
        }
        command.words.push(Word { token, value, kind, is_substituted });
    }
    commands.extend(command.program.is_some().then_some(command));
    commands
}

fn is_wrapper(word: &str) -> bool {
    let is_assignment = word.split_once('=').is_some_and(|(name, _)| !name.is_empty());
    WRAPPERS.contains(&word) || is_assignment
}

impl Command {
    /// The word that names the program, with its place.
    pub(crate) fn program_word(&self) -> (usize, &str) {
        self.program.map_or((0, ""), |index| (index, &self.words[index].value))
    }

    /// The name of the program: `opt` for `not /usr/bin/opt`, `%opt`, `%{opt}` and `opt-14` alike.
    pub(crate) fn program(&self) -> &str {
        let file = self.program_word().1.rsplit('/').next().unwrap_or_default();
        let name = file.trim_start_matches(['%', '{']).trim_end_matches('}');
        let name = name.strip_suffix(".exe").unwrap_or(name);
        let unversioned =
            name.trim_end_matches(|digit: char| digit.is_ascii_digit()).strip_suffix('-');
        match unversioned.unwrap_or(name) {
            "llc_dwarf" => "llc",
            "filecheck" => "FileCheck",
            name => name,
        }
    }

    pub(crate) fn is_llvm_tool(&self) -> bool {
        matches!(self.program().split('-').next(), Some("opt" | "llc" | "lli" | "llvm"))
    }

    pub(crate) fn is_grep(&self) -> bool {
        matches!(self.program(), "grep" | "egrep" | "fgrep")
    }

    /// The words after the program that it gets, each with its place.
    pub(crate) fn arguments(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        let words = self.words.iter().enumerate();
        words.filter(|(_, it)| it.kind == WordKind::Argument).map(|(at, it)| (at, &*it.value))
    }

    /// The files of one kind of redirection.
    pub(crate) fn files(&self, redirection: Redirection) -> impl Iterator<Item = &str> {
        let words = self.words.iter().filter(move |it| it.kind == WordKind::File(redirection));
        words.map(|word| &*word.value)
    }

    pub(crate) fn flags(&self) -> impl Iterator<Item = Flag<'_>> + Clone {
        self.arguments().filter_map(|(index, word)| {
            let flag = word.strip_prefix("--").or_else(|| word.strip_prefix('-'))?;
            let (name, value) =
                flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
            (!name.is_empty()).then_some(Flag { index, name, value })
        })
    }

    /// The last flag of a name, which overrides the others.
    pub(crate) fn flag(&self, name: &str) -> Option<Flag<'_>> {
        self.flags().filter(|flag| flag.name == name).last()
    }

    /// The value of a flag that needs one, and the place of the word that holds it.
    pub(crate) fn value_of<'c>(&'c self, flag: Flag<'c>) -> Option<(usize, &'c str)> {
        let next = || Some((flag.index + 1, &*self.words.get(flag.index + 1)?.value));
        flag.value.map(|value| (flag.index, value)).or_else(next)
    }

    /// The value of the flag of this name.
    pub(crate) fn value(&self, name: &str) -> Option<&str> {
        Some(self.value_of(self.flag(name)?)?.1)
    }

    /// Its options, if it is FileCheck.
    pub(crate) fn filecheck_options(&self) -> Option<filecheck::Options> {
        let arguments = self.arguments().map(|(_, argument)| argument);
        (self.program() == "FileCheck").then(|| filecheck::Options::parse(arguments))
    }
}

impl Flag<'_> {
    pub(crate) fn is_off(self) -> bool {
        matches!(self.value, Some("0" | "false" | "False" | "FALSE"))
    }
}
