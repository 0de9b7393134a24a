//! Pointers and constants that lie partly under a wildcard, which may stand for much more than a type.

use llup_engine::Settings;
use llup_passes::ids;
use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::TextRange;
use llup_text::{Changes, Outcome, range_in};

use super::ID;
use super::patterns::{is_scalar_type, tokens};

/// How many tokens around a wildcard are looked at, so that a long pattern takes linear time.
const FARTHEST: usize = 256;

pub(super) fn upgrade(patterns: &str, options: &Settings) -> Outcome {
    let mut changes = Changes::default();
    if !options.runs(ids::OPAQUE_POINTERS) {
        return changes.finish();
    }
    for line in patterns.lines().filter(|line| line.contains('*')) {
        if line.contains("}}*") || line.contains("}} addrspace(") {
            upgrade_pointers(patterns, line, &mut changes);
        }
        if line.contains("* bitcast") || line.contains("* getelementptr") {
            drop_hidden_constants(patterns, line, &mut changes);
        }
    }
    changes.finish()
}

/// Upgrades `{{.*}}*` wherever the wildcard has to stay, and leaves the others to the passes.
fn upgrade_pointers(patterns: &str, line: &str, changes: &mut Changes) {
    let (tokens, start) = (tokens(line), range_in(patterns, line).start());
    let kinds: Vec<_> = tokens.iter().map(|&(kind, _)| kind).collect();
    for (index, &(kind, hole)) in tokens.iter().enumerate() {
        let (before, after) = (&kinds[..index], &kinds[index + 1..]);
        if kind != HOLE || !is_wildcard(&line[hole]) {
            continue;
        }
        let Some((space, length)) = pointer_suffix(after).filter(|_| !is_whole_type(before)) else {
            continue;
        };
        let suffix = TextRange::new(hole.end(), tokens[index + length].1.end());
        let space = space
            .map(|first| &line[tokens[index + 1 + first].1.cover(tokens[index + 4 + first].1)]);
        if space.is_none() && ends_in_pointee(before) {
            // In `i8 {{.*}}*` the wildcard is there for an address space.
            let pointee = TextRange::new(tokens[index - 1].1.start(), hole.start());
            changes.replace(pointee + start, "ptr", ID);
            changes.replace(suffix + start, "", ID);
        } else {
            let pointer = space.map_or("ptr".to_owned(), |space| format!("ptr {space}"));
            changes.replace(suffix + start, pointer, ID);
        }
    }
}

/// Takes the keywords of a constant cast or GEP out where its operands are cut off or under a wildcard.
/// The cast is gone now, and the GEP is if its indices are zero, which the wildcard hides.
fn drop_hidden_constants(patterns: &str, line: &str, changes: &mut Changes) {
    let (tokens, start) = (tokens(line), range_in(patterns, line).start());
    let kinds: Vec<_> = tokens.iter().map(|&(kind, _)| kind).collect();
    for first in (1..kinds.len()).filter(|&index| kinds[index - 1] == STAR) {
        let keywords = match kinds[first..] {
            [BITCAST_KW] | [BITCAST_KW, HOLE, ..] | [GETELEMENTPTR_KW, HOLE, ..] => 1,
            [BITCAST_KW, L_PAREN] | [GETELEMENTPTR_KW, INBOUNDS_KW, HOLE, ..] => 2,
            // The wildcard must cover the closing bracket too.
            [BITCAST_KW, L_PAREN, HOLE, ref rest @ ..] if !closes_bracket(rest) => 2,
            [GETELEMENTPTR_KW, INBOUNDS_KW, L_PAREN, HOLE, ref rest @ ..]
                if !closes_bracket(rest) =>
            {
                3
            }
            _ => continue,
        };
        let range = match tokens.get(first + keywords) {
            Some(&(_, hole)) if is_wildcard(&line[hole]) => {
                TextRange::new(tokens[first].1.start(), hole.start())
            }
            Some(_) => continue,
            None => TextRange::new(tokens[first - 1].1.end(), tokens[first + keywords - 1].1.end()),
        };
        changes.replace(range + start, "", ID);
    }
}

/// Whether a constant's end is among these tokens. One that comes after a local value is a call's.
fn closes_bracket(kinds: &[SyntaxKind]) -> bool {
    let end =
        kinds.iter().take(FARTHEST).position(|kind| matches!(kind, L_PAREN | R_PAREN | TO_KW));
    let has_local = |end| kinds[..end].windows(2).any(|pair| pair == [INTEGER_TYPE, LOCAL_NAME]);
    end.is_some_and(|end| kinds[end] != L_PAREN && !has_local(end))
}

fn is_wildcard(hole: &str) -> bool {
    hole.starts_with('{') && (hole.contains(".*") || hole.contains(".+"))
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
    let opcode =
        before.iter().rev().take(FARTHEST).find(|kind| kind.is_opcode() || **kind == L_PAREN);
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
    is_scalar_type(last) && !is_explicit_type && earlier.last() != Some(&X_KW)
}
