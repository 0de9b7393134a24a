//! Pointers whose pointee is partly a wildcard, which may stand for much more than a type.

use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::TextRange;

use super::NAME;
use super::patterns::tokens;
use crate::Options;
use crate::engine::Outcome;
use crate::hosts::region::{Changes, range_in};

/// Upgrades `{{.*}}*` wherever the wildcard has to stay, and leaves the others to the passes.
pub(super) fn upgrade(patterns: &str, options: &Options) -> Outcome {
    let mut changes = Changes::default();
    let has_candidate = |line: &&str| line.contains("}}*") || line.contains("}} addrspace(");
    for line in patterns
        .lines()
        .filter(has_candidate)
        .filter(|_| options.passes.get("opaque-pointers").is_some())
    {
        let (tokens, start) = (tokens(line), range_in(patterns, line).start());
        let kinds: Vec<_> = tokens.iter().map(|&(kind, _)| kind).collect();
        for (index, &(kind, hole)) in tokens.iter().enumerate() {
            let is_wildcard = [".*", ".+"].iter().any(|wild| line[hole].contains(wild));
            if kind != HOLE || !line[hole].starts_with('{') || !is_wildcard {
                continue;
            }
            let (before, after) = (&kinds[..index], &kinds[index + 1..]);
            let Some((space, length)) = pointer_suffix(after) else { continue };
            let suffix = TextRange::new(hole.end(), tokens[index + length].1.end());
            if is_whole_type(before) {
                continue;
            }
            let space = space
                .map(|first| &line[tokens[index + 1 + first].1.cover(tokens[index + 4 + first].1)]);
            if space.is_none() && ends_in_pointee(before) {
                // In `i8 {{.*}}*` the wildcard is there for an address space.
                let pointee = TextRange::new(tokens[index - 1].1.start(), hole.start());
                changes.replace(pointee + start, "ptr", NAME);
                changes.replace(suffix + start, "", NAME);
            } else {
                let pointer = space.map_or("ptr".to_owned(), |space| format!("ptr {space}"));
                changes.replace(suffix + start, pointer, NAME);
            }
        }
    }
    changes.finish()
}

/// The number of tokens in the stars that `kinds` begin with, and where the last one's address space is.
fn pointer_suffix(kinds: &[SyntaxKind]) -> Option<(Option<usize>, usize)> {
    let (mut space, mut length) = (None, 0);
    loop {
        (space, length) = match kinds[length..] {
            [STAR, ..] => (None, length + 1),
            [ADDRSPACE_KW, L_PAREN, _, R_PAREN, STAR, ..] => (Some(length), length + 5),
            _ => return (length > 0).then_some((space, length)),
        };
    }
}

/// Whether only one type can stand after these tokens, so that the wildcard may go with the pointee.
fn is_whole_type(before: &[SyntaxKind]) -> bool {
    let opcode = before.iter().rfind(|kind| kind.is_opcode() || **kind == L_PAREN);
    match before.last() {
        Some(COMMA) => matches!(opcode, Some(LOAD_KW | STORE_KW | GETELEMENTPTR_KW)),
        Some(&last) => {
            matches!(last, TO_KW | LOAD_KW | GETELEMENTPTR_KW | INBOUNDS_KW | BITCAST_KW)
        }
        None => false,
    }
}

/// Whether the tokens end in a one-word type that begins an operand, and is no type of a load or a GEP.
fn ends_in_pointee(before: &[SyntaxKind]) -> bool {
    let Some((&last, earlier)) = before.split_last() else { return false };
    let is_explicit_type =
        matches!(earlier.last(), Some(LOAD_KW | GETELEMENTPTR_KW | INBOUNDS_KW | VOLATILE_KW));
    (last == INTEGER_TYPE || last.is_float_type())
        && !is_explicit_type
        && earlier.last() != Some(&X_KW)
}
