//! The tokens of a script: words, the shell's operators, and the marks of lit's `%if`.

use llup_text::{TextRange, range_in};

pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    /// In the script's text.
    pub(crate) range: TextRange,
    /// A word without its quotes, an operator as it is, or the condition of an `%if`.
    pub(crate) value: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TokenKind {
    Word,
    Redirection(Redirection),
    /// `|`, or Tcl's `|&`.
    Pipe,
    /// `;`, `&&`, `||` or `&`.
    Sequence,
    OpenSubshell,
    CloseSubshell,
    /// `%if condition %{`
    If,
    /// `%else %{`
    Else,
    /// `%}`
    CloseBranch,
    /// The end of a RUN line or a definition.
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Redirection {
    /// `<`
    Input,
    /// `>` and `>>`
    Output,
    /// `2>` and `&>`
    Error,
    /// `2>&1` and `>&2`, which name no file.
    Merge,
}

/// Longer ones come first.
const OPERATORS: &[(&str, TokenKind)] = &[
    ("2>&1", TokenKind::Redirection(Redirection::Merge)),
    ("1>&2", TokenKind::Redirection(Redirection::Merge)),
    (">&2", TokenKind::Redirection(Redirection::Merge)),
    ("2>>", TokenKind::Redirection(Redirection::Error)),
    ("2>", TokenKind::Redirection(Redirection::Error)),
    ("&>", TokenKind::Redirection(Redirection::Error)),
    (">&", TokenKind::Redirection(Redirection::Error)),
    ("1>", TokenKind::Redirection(Redirection::Output)),
    (">>", TokenKind::Redirection(Redirection::Output)),
    (">", TokenKind::Redirection(Redirection::Output)),
    ("<", TokenKind::Redirection(Redirection::Input)),
    ("||", TokenKind::Sequence),
    ("|&", TokenKind::Pipe),
    ("|", TokenKind::Pipe),
    ("&&", TokenKind::Sequence),
    ("&", TokenKind::Sequence),
    (";", TokenKind::Sequence),
    ("%}", TokenKind::CloseBranch),
];

/// Adds the tokens of one line of a script, the last of which is its end.
pub(super) fn tokenize(script: &str, line: TextRange, tokens: &mut Vec<Token>) {
    let mut lexer = Lexer { has_branches: true, ..Lexer::default() };
    let mut rest = script[line].trim_ascii_start();
    while !rest.is_empty() {
        let (kind, value, length) = lexer.token(rest);
        tokens.push(Token { kind, range: range_in(script, &rest[..length]), value });
        rest = rest[length..].trim_ascii_start();
    }
    let range = TextRange::empty(line.end());
    tokens.push(Token { kind: TokenKind::End, range, value: String::new() });
}

#[derive(Default)]
struct Lexer {
    is_in_command: bool,
    /// Whether the command is a `grep`, whose pattern Tcl's braces may quote.
    is_in_grep: bool,
    subshells: usize,
    /// False once no `%{` is left, so that the line is searched for one only once.
    has_branches: bool,
}

impl Lexer {
    /// The kind, the value and the length of the token that `text` begins with.
    fn token(&mut self, text: &str) -> (TokenKind, String, usize) {
        if let Some(branch) = self.branch(text) {
            return branch;
        }
        let (mark, kind) = match OPERATORS.iter().find(|(mark, _)| text.starts_with(mark)) {
            Some(&operator) => operator,
            None if text.starts_with('(') && !self.is_in_command => ("(", TokenKind::OpenSubshell),
            None if text.starts_with(')') && self.subshells > 0 => (")", TokenKind::CloseSubshell),
            None => {
                let braced = self.is_in_grep.then(|| tcl_word(text)).flatten();
                let (value, length) = braced.unwrap_or_else(|| self.word(text));
                self.is_in_grep |= matches!(&*value, "grep" | "egrep" | "fgrep");
                self.is_in_command |= !matches!(&*value, "not" | "!");
                return (TokenKind::Word, value, length);
            }
        };
        match kind {
            TokenKind::OpenSubshell => self.subshells += 1,
            TokenKind::CloseSubshell => self.subshells -= 1,
            TokenKind::Pipe | TokenKind::Sequence => {
                (self.is_in_command, self.is_in_grep) = (false, false);
            }
            _ => {}
        }
        (kind, mark.to_owned(), mark.len())
    }

    fn branch(&mut self, text: &str) -> Option<(TokenKind, String, usize)> {
        let (kind, rest) = (text.strip_prefix("%if ").map(|rest| (TokenKind::If, rest)))
            .or_else(|| Some((TokenKind::Else, text.strip_prefix("%else")?)))
            .filter(|_| self.has_branches)?;
        let opened = rest.split_once("%{");
        self.has_branches = opened.is_some();
        let (condition, inside) = opened?;
        Some((kind, condition.trim_ascii().to_owned(), text.len() - inside.len()))
    }

    fn word(&self, text: &str) -> (String, usize) {
        let (mut value, mut quote, mut depth) = (String::new(), None, 0_usize);
        let mut characters = text.char_indices().peekable();
        while let Some((index, character)) = characters.next() {
            let ends_word = match character {
                ' ' | '\t' | '|' | ';' | '<' | '>' | '&' => true,
                ')' => depth == 0 && self.subshells > 0,
                '%' => ["%}", "%if "].iter().any(|mark| text[index..].starts_with(mark)),
                _ => false,
            };
            match (character, quote) {
                (_, None) if ends_word && index > 0 => return (value, index),
                ('\'' | '"', None) => quote = Some(character),
                _ if quote == Some(character) => quote = None,
                ('\\', None | Some('"')) => {
                    let is_escaped = |next| quote.is_none() || "\"\\$`".contains(next);
                    let escaped = characters.next_if(|&(_, next)| is_escaped(next));
                    value.push(escaped.map_or('\\', |(_, next)| next));
                }
                _ => {
                    depth += usize::from(character == '(');
                    depth = depth.saturating_sub(usize::from(character == ')'));
                    value.push(character);
                }
            }
        }
        (value, text.len())
    }
}

/// Up to LLVM 3.1, tests ran under Tcl: braces quoted, after one round of backslashes was taken off.
fn tcl_word(text: &str) -> Option<(String, usize)> {
    /// Looking further for a closing brace would take quadratic time on a line of open ones.
    const LONGEST: usize = 4096;
    let mut value = String::new();
    let mut depth = 1;
    let mut characters = text.strip_prefix('{')?.chars();
    loop {
        match characters.next().filter(|_| value.len() < LONGEST)? {
            '\\' => value.push(characters.next()?),
            '}' if depth == 1 => break,
            character => {
                depth += i32::from(character == '{') - i32::from(character == '}');
                value.push(character);
            }
        }
    }
    let rest = characters.as_str();
    (rest.is_empty() || rest.starts_with([' ', '\t', '|']))
        .then(|| (value, text.len() - rest.len()))
}

/// A word that the shell hands on as `value`.
pub(crate) fn quote(value: &str) -> String {
    let is_plain = |next: char| next.is_alphanumeric() || "%+,-./:=@_".contains(next);
    match value.chars().all(is_plain) {
        true => value.to_owned(),
        false => format!("'{}'", value.replace('\'', r"'\''")),
    }
}

/// As [`quote`], but in double quotes if the `old` word ended in one and the value needs no escapes there.
pub(crate) fn quote_like(value: &str, old: &str) -> String {
    match old.ends_with('"') && !value.contains(['"', '\\', '$', '`']) {
        true => format!("\"{value}\""),
        false => quote(value),
    }
}
