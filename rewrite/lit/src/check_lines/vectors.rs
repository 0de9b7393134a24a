//! Vector constants that the target reads as they were, but prints in another way.

use llup_ir::Release;
use llup_syntax::SyntaxKind::*;
use llup_text::Changes;

use super::page::ID;
use super::tokens::{Line, is_scalar_type, nesting};

/// From here on the lanes that a shuffle leaves open are printed as `poison`.
const POISON_MASKS: Release = Release::major(17);
/// From here on `<i8 1, i8 1>` is printed as `splat (i8 1)`, unless it is the mask of a shuffle.
const SPLATS: Release = Release::major(20);

pub(super) fn upgrade(line: &Line<'_>, target: Release, changes: &mut Changes) {
    let mask = mask_start(line).unwrap_or(line.kinds.len());
    // Indices with no instruction in sight, or under a shuffle with a wildcard, may be a mask.
    let mut may_be_mask = true;
    let mut index = 0;
    while let Some(&kind) = line.kinds.get(index) {
        let splat = match kind {
            _ if target < SPLATS => None,
            L_ANGLE if index < mask => fixed_splat(line, index, may_be_mask),
            SHUFFLEVECTOR_KW => scalable_splat(line, index),
            _ => None,
        };
        if let Some((element, last)) = splat {
            changes.replace(line.span(index, last), format!("splat ({element})"), ID);
            index = last;
        } else if kind == UNDEF_KW && index > mask && target >= POISON_MASKS {
            changes.replace(line.ranges[index], "poison", ID);
        } else if kind == POISON_KW && index > mask && target < POISON_MASKS {
            changes.replace(line.ranges[index], "undef", ID);
        } else if kind.is_opcode() || matches!(kind, GLOBAL_KW | CONSTANT_KW) {
            may_be_mask = kind == SHUFFLEVECTOR_KW;
        }
        index += 1;
    }
}

/// Where the last operand of a shuffle instruction begins, unless the pattern is cut off before it.
fn mask_start(line: &Line<'_>) -> Option<usize> {
    let is_instruction = |kinds: &[_]| kinds[0] == SHUFFLEVECTOR_KW && kinds[1] != L_PAREN;
    let shuffle = line.kinds.windows(2).position(is_instruction)?;
    let mut depth = 0;
    let mut commas = (shuffle..line.kinds.len()).filter(|&index| {
        depth += nesting(line.kinds[index]);
        line.kinds[index] == COMMA && depth == 0
    });
    commas.nth(1)
}

/// The one literal that a vector repeats, and the vector's last token.
fn fixed_splat<'p>(line: &Line<'p>, open: usize, may_be_mask: bool) -> Option<(&'p str, usize)> {
    let mut ty = open + 1;
    let first = literal(line, ty)?;
    while line.kinds.get(ty + 2) == Some(&COMMA) && literal(line, ty + 3) == Some(first) {
        ty += 3;
    }
    let is_index = line.token(ty) == "i32" && !line.token(ty + 1).starts_with('-');
    match line.kinds[ty + 2..] {
        [R_ANGLE, COMMA, L_ANGLE, ..] => Some((first, ty + 2)),
        [R_ANGLE, ..] if !(is_index && may_be_mask) => Some((first, ty + 2)),
        _ => None,
    }
}

/// The same for `shufflevector (<…> insertelement (<…> poison, i8 3, i32 0), <…> poison, <…> zeroinitializer)`.
fn scalable_splat<'p>(line: &Line<'p>, shuffle: usize) -> Option<(&'p str, usize)> {
    let after_type = |open| Some(line.closer(open).filter(|_| line.kinds[open] == L_ANGLE)? + 1);
    let last = line.closer(shuffle + 1).filter(|_| line.kinds[shuffle + 1] == L_PAREN)?;
    let insert = after_type(shuffle + 2).filter(|_| line.kinds[last - 1] == ZEROINITIALIZER_KW)?;
    let base = line.kinds[insert..].starts_with(&[INSERTELEMENT_KW, L_PAREN]).then_some(insert + 2);
    let base = after_type(base?)?;
    match line.kinds[base..] {
        [POISON_KW | UNDEF_KW, COMMA, _, _, COMMA, INTEGER_TYPE, INTEGER, R_PAREN, ..]
            if line.token(base + 6) == "0" =>
        {
            Some((literal(line, base + 2)?, last))
        }
        _ => None,
    }
}

/// The typed literal that begins at a token.
fn literal<'p>(line: &Line<'p>, index: usize) -> Option<&'p str> {
    match *line.kinds.get(index..)? {
        [ty, INTEGER | FLOAT | TRUE_KW | FALSE_KW, ..] if is_scalar_type(ty) => {
            Some(line.text_of(index, index + 1))
        }
        _ => None,
    }
}
