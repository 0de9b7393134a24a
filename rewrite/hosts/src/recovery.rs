//! Keeps a line that does not parse from hiding its neighbours.

use llup_syntax::SyntaxKind::{self, *};
use llup_text::{TextRange, range_in};

use crate::recognize::{
    continues_ir, count_errors, is_ir_line, is_name, is_type_word, kinds, tokens,
};
use crate::template::{Mark, Marks};

/// Hides the holes that stand for whole lines, which the statement above would take for attributes.
pub(crate) fn lines_of_holes(text: &str) -> Marks {
    let (mut marks, mut wants_operand) = (Marks::new(), false);
    for line in text.lines() {
        let tokens = tokens(line);
        let Some((&(_, first), &(last_kind, last))) = tokens.first().zip(tokens.last()) else {
            continue;
        };
        if !wants_operand && tokens.iter().all(|&(kind, _)| kind == HOLE) {
            marks.push((range_in(text, &line[first.cover(last)]), Mark::Hidden));
        }
        wants_operand = matches!(last_kind, COMMA | EQUALS | L_PAREN | L_ANGLE | L_BRACKET);
    }
    marks
}

/// Hides the lines that have nothing of IR in them, as `constant float* p` in OpenCL has not.
pub(crate) fn foreign_lines(text: &str) -> Marks {
    let is_foreign = |line: &str| {
        let kinds: Vec<_> = kinds(line).collect();
        let has = |test: fn(SyntaxKind) -> bool| kinds.iter().copied().any(test);
        let has_words = has(|kind| kind == WORD);
        let is_like_ir = match kinds.first() {
            None => true,
            Some(WORD | UNKNOWN | STRING) => false,
            _ if has(is_name) => true,
            Some(first) if first.is_opcode() && count_errors(line) == 0 => !has(|it| it == FREE_KW),
            _ => !has_words && (has(|it| matches!(it, INTEGER_TYPE | HOLE)) || !has(is_type_word)),
        };
        !is_like_ir && !is_ir_line(line) && !continues_ir(line)
    };
    let mut marks = Marks::new();
    let mut goes_on = false;
    for line in text.lines() {
        let (range, is_foreign) = (range_in(text, line.trim()), is_foreign(line));
        match marks.last_mut() {
            Some((last, _)) if is_foreign && goes_on => *last = last.cover(range),
            _ => marks.extend(is_foreign.then_some((range, Mark::Hidden))),
        }
        goes_on = is_foreign;
    }
    marks
}

/// Closes a function where an item follows that cannot be in it, and hides a quote or comment that
/// its line leaves open.
pub(crate) fn unclosed_parts(text: &str) -> Marks {
    let mut marks = Marks::new();
    let (mut is_in_header, mut is_in_body) = (false, false);
    for line in text.lines() {
        let tokens = tokens(line);
        let kinds: Vec<_> = tokens.iter().map(|&(kind, _)| kind).collect();
        if begins_item(&kinds) {
            let start = TextRange::empty(range_in(text, line).start());
            marks.extend(is_in_body.then_some((start, Mark::Understood("}\n"))));
            (is_in_header, is_in_body) = (kinds[0] == DEFINE_KW, false);
        }
        match (&kinds[..], tokens.last()) {
            ([.., L_BRACE], _) if is_in_header => (is_in_header, is_in_body) = (false, true),
            ([R_BRACE, ..], _) => is_in_body = false,
            (_, Some(&(UNKNOWN, rest))) if line[rest].starts_with(['"', '/']) => {
                marks.push((range_in(text, &line[rest]), Mark::Hidden));
            }
            _ => {}
        }
    }
    marks
}

fn begins_item(kinds: &[SyntaxKind]) -> bool {
    matches!(
        kinds,
        [DEFINE_KW | DECLARE_KW | ATTRIBUTES_KW | SOURCE_FILENAME_KW | MODULE_KW, ..]
            | [GLOBAL_NAME | METADATA_ID | METADATA_NAME | COMDAT_NAME, EQUALS, ..]
            | [_, EQUALS, TYPE_KW | GLOBAL_KW | CONSTANT_KW, ..]
            | [TARGET_KW, _, EQUALS, ..]
    )
}
