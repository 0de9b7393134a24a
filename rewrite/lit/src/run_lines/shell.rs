//! As much of the shell as RUN lines need: commands, their words and their redirections.

use llup_syntax::TextRange;
use llup_text::range_in;

pub(super) struct Word {
    pub(super) range: TextRange,
    /// What the program gets: the word without its quotes.
    pub(super) value: String,
    pub(super) role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// What stands before the program, such as `not` or `env X=1`.
    Wrapper,
    Program,
    Argument,
    /// An operator such as `<` or `2>&1`, or the file after it.
    Redirection,
}

#[derive(Default)]
pub(super) struct Command {
    pub(super) words: Vec<Word>,
    /// The operator or line end after the command.
    pub(super) terminator: TextRange,
    /// Whether it reads the output of the command before it.
    pub(super) is_piped: bool,
}

/// An argument of the form `-name`, `--name` or `-name=value`.
#[derive(Clone, Copy)]
pub(super) struct Flag<'c> {
    /// Its place among the words of the command.
    pub(super) index: usize,
    pub(super) name: &'c str,
    pub(super) value: Option<&'c str>,
}

const WRAPPERS: &[&str] = &["not", "--crash", "env", "ignore", "if", "then", "else", "do", "!"];
/// Longer ones come first. `%{` and `%}` enclose the branches of lit's `%if`.
const TERMINATORS: &[&str] = &["\n", "||", "|&", "|", "&&", ";", "%{ ", "%}"];
const REDIRECTIONS: &[&str] =
    &["2>&1", "1>&2", ">&2", "2>>", "2>", "1>", "&>", ">&", ">>", ">", "<"];

/// The commands of a script in which each line is complete.
pub(super) fn parse(script: &str) -> Vec<Command> {
    let mut commands = Vec::new();
    let mut command = Command::default();
    let mut awaits_file = false;
    let mut rest = script.trim_start_matches([' ', '\t']);
    while !rest.is_empty() {
        let starting =
            |marks: &[&'static str]| marks.iter().copied().find(|&mark| rest.starts_with(mark));
        let (value, length) = match (starting(TERMINATORS), starting(REDIRECTIONS)) {
            (Some(mark), _) => {
                command.terminator = range_in(script, &rest[..mark.len()]);
                let next = Command { is_piped: matches!(mark, "|" | "|&"), ..Command::default() };
                commands.push(std::mem::replace(&mut command, next));
                rest = rest[mark.len()..].trim_start_matches([' ', '\t']);
                awaits_file = false;
                continue;
            }
            (_, Some(mark)) => (mark.to_owned(), mark.len()),
            _ => command.is_grep().then(|| tcl_word(rest)).flatten().unwrap_or_else(|| word(rest)),
        };
        let operator = starting(REDIRECTIONS);
        let role = match command.program() {
            _ if awaits_file || operator.is_some() => Role::Redirection,
            "" if WRAPPERS.contains(&&*value) || value.contains('=') => Role::Wrapper,
            "" => Role::Program,
            _ => Role::Argument,
        };
        awaits_file = operator.is_some_and(|operator| !operator.ends_with(['1', '2']));
        command.words.push(Word { range: range_in(script, &rest[..length]), value, role });
        rest = rest[length..].trim_start_matches([' ', '\t']);
    }
    commands
}

/// A word that the shell hands on as `value`.
pub(super) fn quote(value: &str) -> String {
    let is_plain = |next: char| next.is_alphanumeric() || "%+,-./:=@_".contains(next);
    match value.chars().all(is_plain) {
        true => value.to_owned(),
        false => format!("'{}'", value.replace('\'', r"'\''")),
    }
}

/// As [`quote`], but in double quotes if the `old` word ended in one and the value needs no escapes there.
pub(super) fn quote_like(value: &str, old: &str) -> String {
    match old.ends_with('"') && !value.contains(['"', '\\', '$', '`']) {
        true => format!("\"{value}\""),
        false => quote(value),
    }
}

impl Command {
    /// The name of the program: `opt` for `not /usr/bin/opt`, `%opt` and `opt-14` alike.
    pub(super) fn program(&self) -> &str {
        let Some(word) = self.words.iter().find(|word| word.role != Role::Wrapper) else {
            return "";
        };
        let name = word.value.rsplit('/').next().unwrap_or_default().trim_start_matches('%');
        let unversioned =
            name.trim_end_matches(|digit: char| digit.is_ascii_digit()).strip_suffix('-');
        unversioned.unwrap_or(name)
    }

    pub(super) fn is_grep(&self) -> bool {
        matches!(self.program(), "grep" | "egrep" | "fgrep")
    }

    pub(super) fn must_fail(&self) -> bool {
        self.words.iter().any(|word| word.role == Role::Wrapper && word.value == "not")
    }

    pub(super) fn flags(&self) -> impl Iterator<Item = Flag<'_>> + Clone {
        let arguments =
            self.words.iter().enumerate().filter(|(_, word)| word.role == Role::Argument);
        arguments.filter_map(|(index, word)| {
            let flag = word.value.strip_prefix("--").or_else(|| word.value.strip_prefix('-'))?;
            let (name, value) =
                flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
            (!name.is_empty()).then_some(Flag { index, name, value })
        })
    }

    pub(super) fn flag(&self, name: &str) -> Option<Flag<'_>> {
        self.flags().find(|flag| flag.name == name)
    }

    /// The value of a flag that needs one, and the place of the word that holds it.
    pub(super) fn value_of<'c>(&'c self, flag: Flag<'c>) -> Option<(usize, &'c str)> {
        let next = || Some((flag.index + 1, &*self.words.get(flag.index + 1)?.value));
        flag.value.map(|value| (flag.index, value)).or_else(next)
    }
}

impl Flag<'_> {
    pub(super) fn is_off(self) -> bool {
        matches!(self.value, Some("0" | "false" | "False" | "FALSE"))
    }
}

/// The value and the length of the word that `text` begins with.
fn word(text: &str) -> (String, usize) {
    let mut value = String::new();
    let mut quote = None;
    let mut characters = text.char_indices().peekable();
    while let Some((index, character)) = characters.next() {
        match (character, quote) {
            ('\n', _) => return (value, index),
            (' ' | '\t' | '|' | ';' | '<' | '>' | '&', None) if index > 0 => return (value, index),
            ('\'' | '"', None) => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            ('\\', None | Some('"')) => {
                let is_escaped = |next: char| {
                    if quote.is_none() { next != '\n' } else { "\"\\$`".contains(next) }
                };
                value.push(
                    characters
                        .next_if(|&(_, next)| is_escaped(next))
                        .map_or('\\', |(_, next)| next),
                );
            }
            _ => value.push(character),
        }
    }
    (value, text.len())
}

/// Up to LLVM 3.1, tests ran under Tcl: braces quoted, after one round of backslashes was taken off.
fn tcl_word(text: &str) -> Option<(String, usize)> {
    let mut value = String::new();
    let mut depth = 1;
    let mut characters = text.strip_prefix('{')?.chars();
    loop {
        match characters.next().filter(|&next| next != '\n')? {
            '\\' => value.push(characters.next()?),
            '}' if depth == 1 => break,
            character => {
                depth += i32::from(character == '{') - i32::from(character == '}');
                value.push(character);
            }
        }
    }
    let rest = characters.as_str();
    rest.starts_with([' ', '\t', '\n', '|']).then(|| (value, text.len() - rest.len()))
}
