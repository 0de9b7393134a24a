//! Finds typed pointers in text that need not parse, so that none is left without a word.

use llup_syntax::SyntaxKind::{self, *};
use llup_text::{TextRange, TextSize, line_at, range_in};
use memchr::{memchr, memchr2_iter};

use crate::recognize::{begins_statement, is_name, is_type_word, kinds, tokens};

/// How sure it is that a star is a typed pointer's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// It is in a file that has IR, as the string `"i8*"` or a comment is.
    AmongIr,
    /// Its line shows it.
    Sure,
}

/// The star of a typed pointer.
#[derive(Clone, Copy, Debug)]
pub struct OldPointer {
    pub star: TextRange,
    pub certainty: Certainty,
}

/// Whether a text of any kind has a line of IR with a typed pointer. It is quick, and parses nothing.
pub fn mentions_old_ir(text: &str) -> bool {
    in_any_text(text).next().is_some()
}

/// Those of a text that is read as IR, outside its comments and strings.
pub(crate) fn in_ir(text: &str) -> impl Iterator<Item = OldPointer> {
    lines_with_stars(text).flat_map(|line| in_line(line, range_in(text, line).start()))
}

/// The sure ones of a text whose quotes and semicolons may be another language's.
pub(crate) fn in_any_text(text: &str) -> impl Iterator<Item = OldPointer> {
    sure_in(text, lines_with_stars(text))
}

/// The same without the lines that have a tag such as `CHECK:`, of which `check-lines` speaks.
pub(crate) fn outside_directives(text: &str) -> impl Iterator<Item = OldPointer> {
    let has_tag = |line| kinds(line).take_while(|&kind| kind != STAR).any(|kind| kind == LABEL);
    sure_in(text, lines_with_stars(text).filter(move |line| may_be_sure(line) && !has_tag(line)))
}

fn sure_in<'t>(
    text: &'t str,
    lines: impl Iterator<Item = &'t str>,
) -> impl Iterator<Item = OldPointer> {
    // On a long line of code, what is said between other quotes proves nothing.
    let of_line = |line| {
        let (start, unquoted) = (range_in(text, line).start(), unquoted(line));
        let scraps = unquoted.split(';').take(1).flat_map(|code| code.split('|'));
        let of_scrap = |scrap| in_line(scrap, start + range_in(&unquoted, scrap).start());
        scraps.filter(|scrap| scrap.contains('*')).flat_map(of_scrap).collect::<Vec<_>>()
    };
    let found = lines.filter(|line| may_be_sure(line)).flat_map(of_line);
    found.filter(|found| found.certainty == Certainty::Sure)
}

/// No line is sure without a local name or an integer type, which spares C's pointers the lexer.
fn may_be_sure(line: &str) -> bool {
    let bytes = line.as_bytes();
    let is_digit_after = |at: usize| bytes.get(at + 1).is_some_and(u8::is_ascii_digit);
    memchr2_iter(b'%', b'i', bytes).any(|at| bytes[at] == b'%' || is_digit_after(at))
}

/// Leaves out the stars of comments and most of those of arithmetic, by the bytes around them.
fn lines_with_stars(text: &str) -> impl Iterator<Item = &str> {
    let (bytes, mut from) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        loop {
            let star = from + memchr(b'*', &bytes[from..])?;
            from = star + 1;
            let before = text[..star].trim_end_matches([' ', '\t']).bytes().next_back();
            let ends_type = |byte: u8| byte.is_ascii_alphanumeric() || b"_)]}>\"".contains(&byte);
            if before.is_some_and(|byte| ends_type(byte) || !byte.is_ascii())
                && !bytes
                    .get(from)
                    .is_some_and(|byte| byte.is_ascii_alphanumeric() || *byte == b'/')
            {
                let line = line_at(text, TextSize::new(star as u32));
                from = line.end().into();
                return Some(&text[line]);
            }
        }
    })
}

/// The same bytes, with a bar for each quote or semicolon that is not IR's own.
fn unquoted(line: &str) -> String {
    let mut previous = ' ';
    let mut is_in_name = false;
    let respell = |next: char| {
        let follows_sigil = matches!(previous, '%' | '@');
        let new = match next {
            '"' | '\\' if follows_sigil || is_in_name => {
                is_in_name = follows_sigil || next == '\\' || previous == '\\';
                '_'
            }
            ';' if previous.is_whitespace() => ';',
            '"' | '\\' | ';' | '/' => '|',
            _ => next,
        };
        previous = next;
        new
    };
    line.chars().map(respell).collect()
}

fn in_line(line: &str, start: TextSize) -> Vec<OldPointer> {
    let tokens = tokens(line);
    let kind_at = |index: usize| tokens.get(index).map_or(EOF, |&(kind, _)| kind);
    let has = |test: fn(SyntaxKind) -> bool| tokens.iter().any(|&(kind, _)| test(kind));
    let is_head = |index: usize| match kind_at(index) {
        _ if kind_at(index + 1) == WORD || kind_at(index.wrapping_sub(1)) == WORD => false,
        TYPE_KW | GLOBAL_KW | CONSTANT_KW => index > 1,
        kind => begins_statement(kind) && !matches!(kind, AND_KW | OR_KW),
    };
    let has_head = (0..tokens.len()).any(is_head);
    let has_result = (2..tokens.len()).any(|at| kind_at(at - 1) == EQUALS && is_head(at));
    let (has_type, has_name) = (has(is_type_word), has(is_name));
    let (has_integer, has_words) = (has(|it| it == INTEGER_TYPE), has(|it| it == WORD));
    let has_local = has(|it| it == LOCAL_NAME);

    let pointer = |index: usize| {
        let ((pointee, range), (_, star)) = (tokens[index - 1], tokens[index]);
        let next = (index..).map(kind_at).find(|&kind| kind != STAR).unwrap_or(EOF);
        let is_attached = range.end() == star.start();
        // `%s` is more often a conversion than a type.
        let is_named = pointee == LOCAL_NAME && is_attached && range.len() > TextSize::new(2);
        let is_closer = matches!(pointee, R_PAREN | R_BRACKET | R_BRACE | R_ANGLE);
        let may_end_type =
            is_closer || matches!(pointee, LOCAL_NAME | HOLE) || is_type_word(pointee);
        if !may_end_type || matches!(next, WORD | INTEGER | FLOAT | INTEGER_TYPE | L_ANGLE) {
            return None;
        }
        let is_sure = match pointee {
            VOID_KW | PTR_KW | LABEL_KW | TOKEN_KW => return None,
            INTEGER_TYPE => is_name(next) || (has_head && is_attached),
            _ if is_named => has_head,
            _ => {
                has_head && has_local && (has_type || has_result)
                    || has_head && has_integer && has_name
            }
        };
        let is_bare = pointee == INTEGER_TYPE
            || is_named
            || is_name(next)
            || has_head
            || (is_closer && has_integer);
        let certainty = if is_sure { Certainty::Sure } else { Certainty::AmongIr };
        (is_sure || (is_bare && !has_words)).then_some(OldPointer { star: star + start, certainty })
    };
    (1..tokens.len())
        .filter(|&at| kind_at(at) == STAR && kind_at(at - 1) != STAR)
        .filter_map(pointer)
        .collect()
}
