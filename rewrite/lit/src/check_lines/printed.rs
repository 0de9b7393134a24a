//! What a pattern needs beyond being valid IR, as it must match the very text that the target prints.

use llup_engine::Settings;
use llup_syntax::SyntaxKind::*;
use llup_text::{Changes, Outcome, TextRange, TextSize};
use rustc_hash::FxHashSet;

use super::page::ID;
use super::tokens::{Line, lines, nesting};
use super::vectors;
use crate::filecheck::{Pattern, Piece};

pub(super) fn upgrade(patterns: &str, settings: &Settings) -> Outcome {
    let mut changes = Changes::default();
    let mut with_alignment = FxHashSet::default();
    for line in lines(patterns) {
        vectors::upgrade(&line, settings.target, &mut changes);
        number_parameters(&line, &mut changes);
        add_alignment(&line, &mut with_alignment, &mut changes);
        shorten_label(&line, &mut changes);
        unquote_globals(&line, &mut changes);
    }
    changes.finish_first_come()
}

/// Since LLVM 10 a definition shows the numbers of its unnamed parameters.
fn number_parameters(line: &Line<'_>, changes: &mut Changes) -> Option<()> {
    let kinds = &line.kinds;
    let define = kinds.iter().position(|&kind| kind == DEFINE_KW)?;
    let open =
        define + 1 + kinds[define..].windows(2).position(|it| it == [GLOBAL_NAME, L_PAREN])?;
    // It is unknown from where a wildcard may have covered whole parameters.
    let (mut next_number, mut depth, mut first) = (Some(0), 0, open + 1);
    for end in open + 1..kinds.len() {
        depth += nesting(kinds[end]);
        if depth > 0 || (depth == 0 && kinds[end] != COMMA) {
            continue;
        }
        let last = end - 1;
        if (first..end).any(|index| line.has_wildcard(index)) {
            next_number = None;
        }
        let is_unnamed = match kinds[first..end] {
            [] | [.., HOLE | ELLIPSIS] => false,
            [LOCAL_NAME] => !line.has_wildcard(last),
            [.., LOCAL_NAME] | [HOLE, .., WORD] => false,
            _ => true,
        };
        if is_unnamed {
            let number = next_number.map_or("{{[0-9]+}}".to_owned(), |it: u32| it.to_string());
            changes.replace(TextRange::empty(line.ranges[last].end()), format!(" %{number}"), ID);
        }
        next_number = match kinds[last] {
            _ if is_unnamed => next_number.map(|number| number + 1),
            LOCAL_NAME => line.token(last)[1..].parse().map_or(next_number, |it: u32| Some(it + 1)),
            _ => None,
        };
        first = end + 1;
        if depth < 0 {
            break;
        }
    }
    Some(())
}

/// Since LLVM 11, or 13 for atomics, an alignment is printed even where it is the default, which depends on
/// the data layout. That matters where a pattern goes on after its place. `with_alignment` has the variables
/// that were captured at the end of an access, and so may hold one.
fn add_alignment<'p>(
    line: &Line<'p>,
    with_alignment: &mut FxHashSet<&'p str>,
    changes: &mut Changes,
) -> Option<()> {
    let kinds = &line.kinds;
    let opcode = kinds.iter().position(|kind| kind.is_opcode())?;
    let is_aligned =
        matches!(kinds[opcode], LOAD_KW | STORE_KW | ALLOCA_KW | CMPXCHG_KW | ATOMICRMW_KW);
    if !is_aligned || kinds[opcode..].contains(&ALIGN_KW) {
        return None;
    }
    let mut depth = 0;
    let place = (opcode + 2..kinds.len()).find(|&index| {
        depth += nesting(kinds[index - 1]);
        match kinds[index..] {
            [COMMA, METADATA_NAME | ADDRSPACE_KW, ..] => depth == 0,
            [HOLE] => line.token(index) == "{{$}}",
            _ => false,
        }
    });
    let last = place.unwrap_or(kinds.len()) - 1;
    let holes = Pattern::new(line.token(last)).pieces();
    with_alignment
        .extend(holes.clone().filter_map(Piece::defined).filter(|_| line.has_wildcard(last)));
    let place =
        place.filter(|_| !holes.flat_map(Piece::used).any(|it| with_alignment.contains(it)))?;
    // A wildcard in the last operand or in place of it may cover the alignment.
    let operand = (opcode..place).rev().take_while(|&index| kinds[index] != COMMA);
    let is_covered = operand.clone().any(|it| line.has_wildcard(it))
        || line.token(place - 1).ends_with("}}") && kinds[place - 1] == HOLE;
    let has_operands = operand.count() > 1;
    let end = TextRange::empty(line.ranges[place - 1].end());
    (has_operands && !is_covered).then(|| changes.replace(end, ", align {{[0-9]+}}", ID))
}

/// Since LLVM 9 an unnamed block begins with `3:`, and not with the comment `; <label>:3:`.
fn shorten_label(line: &Line<'_>, changes: &mut Changes) -> Option<()> {
    let rest = line.text.trim_start_matches([';', ' ']).strip_prefix("<label>:")?;
    let comment = TextSize::of(line.text.trim_ascii_start()) - TextSize::of(rest);
    (!rest.is_empty())
        .then(|| changes.replace(TextRange::at(line.ranges[0].start(), comment), "", ID))
}

/// A memory operand of machine code names a global as `@g`, and quotes only other constants.
fn unquote_globals(line: &Line<'_>, changes: &mut Changes) {
    for open in (0..line.kinds.len()).filter(|&index| line.token(index) == "`") {
        let global = match line.kinds[open + 1..] {
            [PTR_KW, GLOBAL_NAME, _, ..] => open + 2,
            [PTR_KW, ADDRSPACE_KW, L_PAREN, _, R_PAREN, GLOBAL_NAME, _, ..] => open + 6,
            _ => continue,
        };
        if line.token(global + 1) == "`" {
            changes.replace(line.span(open, global + 1), line.token(global), ID);
        }
    }
}
