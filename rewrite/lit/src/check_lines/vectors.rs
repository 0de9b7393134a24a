//! Vector constants that the target reads as they were, but prints in another way.

use llup_engine::Settings;
use llup_ir::Release;
use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::TextRange;
use llup_text::{Changes, Outcome, range_in};

use super::ID;
use super::patterns::{is_scalar_type, tokens};

/// From here on the lanes that a shuffle leaves open are printed as `poison`.
const POISON_MASKS: Release = Release::major(17);
/// From here on `<i8 1, i8 1>` is printed as `splat (i8 1)`, unless it is the mask of a shuffle.
const SPLATS: Release = Release::major(20);

type Token = (SyntaxKind, TextRange);

pub(super) fn upgrade(patterns: &str, options: &Settings) -> Outcome {
    let mut changes = Changes::default();
    for line in patterns.lines().filter(|line| line.contains('>')) {
        let (tokens, start) = (tokens(line), range_in(patterns, line).start());
        let (operands, mask) = tokens.split_at(mask_start(&tokens).unwrap_or(tokens.len()));
        if options.target >= SPLATS {
            for (vector, element) in splats(line, operands) {
                changes.replace(vector + start, format!("splat ({element})"), ID);
            }
        }
        if options.target >= POISON_MASKS {
            for (_, undef) in mask.iter().filter(|(kind, _)| *kind == UNDEF_KW) {
                changes.replace(*undef + start, "poison", ID);
            }
        }
    }
    changes.finish()
}

/// Where the last operand of a shuffle begins, unless the pattern is cut off before it.
fn mask_start(tokens: &[Token]) -> Option<usize> {
    let shuffle = tokens.iter().position(|(kind, _)| *kind == SHUFFLEVECTOR_KW)?;
    let mut depth = 0;
    let mut commas = (shuffle..tokens.len()).filter(|&index| {
        let kind = tokens[index].0;
        depth += i32::from(kind == L_ANGLE) - i32::from(kind == R_ANGLE);
        kind == COMMA && depth == 0
    });
    commas.nth(1)
}

/// Each vector whose elements are one literal, with that element.
fn splats<'l>(line: &'l str, tokens: &[Token]) -> Vec<(TextRange, &'l str)> {
    let mut splats = Vec::new();
    // Indices with no instruction in sight, or under a shuffle with a wildcard, may be a mask.
    let mut may_be_mask = true;
    for (index, &(kind, open)) in tokens.iter().enumerate() {
        if kind.is_opcode() || matches!(kind, GLOBAL_KW | CONSTANT_KW) {
            may_be_mask = kind == SHUFFLEVECTOR_KW;
        }
        let elements = if kind == L_ANGLE { &tokens[index + 1..] } else { &[] };
        let Some((element, length)) = repeated_literal(line, elements) else { continue };
        let is_index = element.strip_prefix("i32 ").is_some_and(|it| !it.starts_with('-'));
        let is_before_operand = matches!(elements[length..], [(COMMA, _), (L_ANGLE, _), ..]);
        if !(is_index && may_be_mask) || is_before_operand {
            splats.push((open.cover(elements[length - 1].1), element));
        }
    }
    splats
}

/// The element that the tokens repeat up to a `>`, and how many tokens that takes.
fn repeated_literal<'l>(line: &'l str, tokens: &[Token]) -> Option<(&'l str, usize)> {
    let mut first = None;
    for (count, element) in (1..).zip(tokens.chunks(3)) {
        let &[(kind, ty), (INTEGER | FLOAT | TRUE_KW | FALSE_KW, value), (end, _)] = element else {
            break;
        };
        let text = &line[ty.cover(value)];
        match end {
            _ if !is_scalar_type(kind) || *first.get_or_insert(text) != text => break,
            R_ANGLE => return Some((text, 3 * count)),
            COMMA => {}
            _ => break,
        }
    }
    None
}
