//! Pointers and constants that lie partly under a wildcard, which may stand for much more than a type.

use llup_engine::Settings;
use llup_passes::ids;
use llup_syntax::SyntaxKind::{self, *};
use llup_text::{Changes, Outcome};

use super::page::{ID, STALE_CHECK};
use super::tokens::{FARTHEST, Line, is_scalar_type, lines, nesting};

/// What must be done before the passes, which take a hole for one type or one value.
pub(super) fn prepare(patterns: &str, settings: &Settings) -> Outcome {
    let constants = on_pointer_lines(patterns, settings, |line, changes| {
        let mut next = 0;
        for index in 0..line.kinds.len() {
            if index >= next {
                let last = drop_keywords(line, index, changes);
                next = last.or_else(|| uncover_global(line, index, changes)).map_or(0, |it| it + 1);
            }
        }
    });
    constants.then(patterns, |patterns| on_pointer_lines(patterns, settings, upgrade_wild_pointees))
}

/// Upgrades or reports the typed pointers that the passes left, as they saw too little around them.
pub(super) fn finish(patterns: &str, settings: &Settings) -> Outcome {
    on_pointer_lines(patterns, settings, |line, changes| {
        let mut next = line.kinds.len();
        for end in (0..line.kinds.len()).rev() {
            let suffix =
                pointer_suffix(line, end + 1).filter(|_| end < next && ends_type(line, end));
            let Some((pointer, last)) = suffix else { continue };
            if let Some(first) = type_start(line, end) {
                changes.replace(line.span(first, last), pointer, ID);
                next = first;
            } else if matches!(
                line.kinds.get(last + 1),
                Some(COMMA | LOCAL_NAME | GLOBAL_NAME | HOLE)
            ) {
                let message = "this pattern still has a typed pointer";
                return changes.diagnostics.push(STALE_CHECK.at(line.span(end, last), message));
            }
        }
    })
}

fn on_pointer_lines(
    patterns: &str,
    settings: &Settings,
    upgrade: impl Fn(&Line<'_>, &mut Changes),
) -> Outcome {
    let mut changes = Changes::default();
    if settings.runs(ids::OPAQUE_POINTERS) {
        let with_pointers = lines(patterns).filter(|line| line.kinds.contains(&STAR));
        with_pointers.for_each(|line| upgrade(&line, &mut changes));
    }
    changes.finish_first_come()
}

/// Whether a token may be the last of a pointee.
fn ends_type(line: &Line<'_>, index: usize) -> bool {
    match line.kinds[..=index] {
        [.., ADDRSPACE_KW, L_PAREN, _, R_PAREN] => false,
        [.., HOLE, WORD] => line.is_wildcard(index - 1),
        [.., kind] => is_scalar_type(kind) || kind == LOCAL_NAME || nesting(kind) < 0,
        [] => false,
    }
}

/// The first token of the type that ends at `end`, or of as much of it as follows a wildcard.
fn type_start(line: &Line<'_>, end: usize) -> Option<usize> {
    let after_wildcard =
        || Some((0..end).rev().take(FARTHEST).find(|&it| line.is_wildcard(it))? + 1);
    match line.kinds[end] {
        // The result of a function type may be anything, and so may what stands before a bracket in prose.
        R_PAREN => {
            let result = line.opener(end)?.checked_sub(1)?;
            let is_type = is_scalar_type(line.kinds[result])
                || matches!(line.kinds[result], VOID_KW | PTR_KW);
            is_type.then_some(result).or_else(|| line.is_wildcard(result).then_some(result + 1))
        }
        R_BRACKET | R_BRACE | R_ANGLE => match line.opener(end) {
            Some(open) => line.kinds[open..end].iter().any(|&it| is_in_type(it)).then_some(open),
            None => after_wildcard(),
        },
        _ => Some(end),
    }
}

fn is_in_type(kind: SyntaxKind) -> bool {
    is_scalar_type(kind) || matches!(kind, X_KW | PTR_KW | LOCAL_NAME)
}

/// Upgrades `{{.*}}*` wherever the wildcard has to stay, and leaves the others to the passes.
fn upgrade_wild_pointees(line: &Line<'_>, changes: &mut Changes) {
    for hole in (0..line.kinds.len()).filter(|&index| line.is_wildcard(index)) {
        let before = &line.kinds[..hole];
        let suffix = pointer_suffix(line, hole + 1).filter(|_| !is_whole_type(before));
        let Some((pointer, last)) = suffix else { continue };
        if pointer == "ptr" && ends_in_pointee(before) {
            // In `i8 {{.*}}*` the wildcard is there for an address space.
            changes.replace(line.span_before(hole - 1, hole), pointer, ID);
            changes.replace(line.span_after(hole, last), "", ID);
        } else {
            changes.replace(line.span_after(hole, last), pointer, ID);
        }
    }
}

/// Takes the keywords of a constant cast or GEP out where its operand is cut off or begins under a wildcard.
/// The cast is gone now, and the GEP is if its indices are zero, which the wildcard may hide.
/// Gives the last token that it has dealt with.
fn drop_keywords(line: &Line<'_>, first: usize, changes: &mut Changes) -> Option<usize> {
    let kinds = &line.kinds;
    let follows_pointer = first > 0 && kinds[first - 1] == STAR;
    let mut operand = match kinds[first..] {
        [GETELEMENTPTR_KW, INBOUNDS_KW, ..] => first + 2,
        [GETELEMENTPTR_KW | BITCAST_KW, ..] => first + 1,
        _ => return None,
    };
    let has_bracket = kinds.get(operand) == Some(&L_PAREN);
    operand += usize::from(has_bracket);
    if operand == kinds.len() {
        let is_cast = follows_pointer && kinds[first] == BITCAST_KW;
        is_cast.then(|| changes.replace(line.span_after(first - 1, operand - 1), "", ID))?;
        return Some(operand);
    }
    line.is_wildcard(operand).then_some(())?;
    // The passes read `{{.*}} @g` as a type and a value. `{{.*}}g` is the end of a name.
    let is_name =
        kinds.get(operand + 1).is_some_and(|&it| it.is_word() && it != TO_KW || it == UNKNOWN);
    let value = if is_name { line.name_end(operand + 1) } else { operand };
    let last = match no_op_ending(line, value).filter(|_| has_bracket) {
        Some(last) => {
            changes.replace(line.span_after(value, last), "", ID);
            last
        }
        // The wildcard must cover the closing bracket too.
        None if follows_pointer && !(has_bracket && closes_bracket(&kinds[operand..])) => {
            operand - 1
        }
        None => return None,
    };
    changes.replace(line.span_before(first, operand), "", ID);
    Some(last)
}

/// In `i8* {{.*}} @g` the wildcard may have covered a cast, which leaves nothing, not even a blank.
/// Gives the last token that it has dealt with.
fn uncover_global(line: &Line<'_>, hole: usize, changes: &mut Changes) -> Option<usize> {
    let kinds = &line.kinds;
    (hole > 0 && kinds[hole - 1] == STAR && line.is_wildcard(hole)).then_some(())?;
    let global = match kinds[hole + 1..] {
        [GLOBAL_NAME, ..] => hole + 1,
        [_, STAR, GLOBAL_NAME, ..] if no_op_ending(line, hole + 3).is_some() => hole + 3,
        _ => return None,
    };
    // Zeros may also be the next arguments of a call. Then no bracket is left over.
    let is_in_sight = kinds.iter().take(FARTHEST).map(|&it| nesting(it)).sum::<i32>() < 0;
    let ending = no_op_ending(line, global).filter(|_| kinds[global + 1] == TO_KW || is_in_sight);
    if global > hole + 1 && ending.is_none() {
        return None;
    }
    let gap = line.span_after(hole, global);
    if gap != line.ranges[global] {
        changes.replace(gap, line.token(global), ID);
    }
    // `.+` must match something.
    if line.token(hole) == "{{.+}}" {
        changes.replace(line.ranges[hole], "{{.*}}", ID);
    }
    ending.inspect(|&last| changes.replace(line.span_after(global, last), "", ID)).or(Some(global))
}

/// The bracket that ends ` to i8*)` or `, i32 0, i32 0)`, if either follows a value.
fn no_op_ending(line: &Line<'_>, value: usize) -> Option<usize> {
    let mut depth = 0;
    let last = (value + 1..line.kinds.len()).take(FARTHEST).find(|&index| {
        depth += nesting(line.kinds[index]);
        depth < 0
    })?;
    let is_zero = |at: usize| {
        line.kinds[at..].starts_with(&[COMMA, INTEGER_TYPE, INTEGER]) && line.token(at + 2) == "0"
    };
    let is_no_op = match line.kinds[value + 1..=last] {
        [TO_KW, .., STAR, R_PAREN] => true,
        [COMMA, .., R_PAREN] => (value + 1..last).step_by(3).all(is_zero),
        _ => false,
    };
    is_no_op.then_some(last)
}

/// Whether a constant's end is among these tokens. One that comes after a local value is a call's.
fn closes_bracket(kinds: &[SyntaxKind]) -> bool {
    let end =
        kinds.iter().take(FARTHEST).position(|kind| matches!(kind, L_PAREN | R_PAREN | TO_KW));
    let has_local = |end| kinds[..end].windows(2).any(|pair| pair == [INTEGER_TYPE, LOCAL_NAME]);
    end.is_some_and(|end| kinds[end] != L_PAREN && !has_local(end))
}

/// The opaque pointer for the stars that begin at a token, and the last of them.
fn pointer_suffix(line: &Line<'_>, first: usize) -> Option<(String, usize)> {
    let (mut space, mut next) = (None, first);
    for _ in 0..FARTHEST {
        (space, next) = match line.kinds[next..] {
            [STAR, ..] => (None, next + 1),
            [ADDRSPACE_KW, L_PAREN, _, R_PAREN, STAR, ..] => {
                (Some(line.text_of(next, next + 3)), next + 5)
            }
            _ => break,
        };
    }
    (next > first).then(|| (space.map_or("ptr".to_owned(), |it| format!("ptr {it}")), next - 1))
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
