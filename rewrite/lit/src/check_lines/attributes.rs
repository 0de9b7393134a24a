//! Attributes in patterns: their order, and those that are looked for with no list in sight.

use llup_engine::Settings;
use llup_ir::Release;
use llup_passes::ids;
use llup_syntax::SyntaxKind::*;
use llup_syntax::{Dialect, Node, Ranged, parse_dialect};
use llup_text::{Changes, Outcome, range_in};

use super::page::ID;
use super::tokens::{Line, lines};
use crate::age::Age;
use crate::filecheck::{Pattern, PieceKind};

/// From here on only parameters are `readnone`, `readonly` or `writeonly`.
const MEMORY: Release = Release::major(16);
pub(super) const NONE: &str = r"memory\(none\)";
pub(super) const READS: &str = r"memory\(([a-z]+: )?read[,)]";
pub(super) const WRITES: &str = r"memory\(([a-z]+: )?write[,)]";

/// Respells each attribute that the passes left, as its list is out of sight.
pub(super) fn upgrade_lone(patterns: &str, settings: &Settings, age: &Age<'_>) -> Outcome {
    let mut changes = Changes::default();
    let has_memory = settings.runs(ids::MEMORY_ATTRIBUTE);
    let has_captures = settings.runs(ids::CAPTURES_ATTRIBUTE);
    let texts = lines(patterns).flat_map(|line| {
        let is_of_parameter = line.kinds.contains(&CAPTURES_KW);
        let pieces = Pattern::new(line.text).pieces().filter(|it| it.kind == PieceKind::Text);
        pieces.map(move |piece| (Line::new(patterns, piece.text), is_of_parameter))
    });
    for (text, is_of_parameter) in texts {
        for (index, kind) in text.kinds.iter().enumerate() {
            // A parameter may still have these, and a new test means only that.
            let or = |regex| {
                let may_be_of_function =
                    text.kinds.len() == 1 && !is_of_parameter && age.is_before(MEMORY);
                may_be_of_function.then(|| format!("{{{{({}|{regex})}}}}", text.token(index)))
            };
            let new = match kind {
                NOCAPTURE_KW if has_captures => Some("captures(none)".into()),
                _ if !has_memory => None,
                READNONE_KW => or(NONE),
                READONLY_KW => or(READS),
                WRITEONLY_KW => or(WRITES),
                ARGMEMONLY_KW => Some("memory(argmem: {{[a-z]+}})".into()),
                INACCESSIBLEMEMONLY_KW => Some("memory(inaccessiblemem: {{[a-z]+}})".into()),
                INACCESSIBLEMEM_OR_ARGMEMONLY_KW => {
                    Some("memory(argmem: {{[a-z]+}}, inaccessiblemem: {{[a-z]+}})".into())
                }
                _ => None,
            };
            new.into_iter().for_each(|new| changes.replace(text.ranges[index], new, ID));
        }
    }
    changes.finish_first_come()
}

/// An attribute that gains or loses an argument moves, as LLVM prints those without one first.
pub(super) fn sort(old: &str, new: &str) -> Outcome {
    let mut changes = Changes::default();
    let gains =
        |kind: &_| matches!(kind, CAPTURES_KW | MEMORY_KW | BYVAL_KW | SRET_KW | INALLOCA_KW);
    for (old_line, line) in old.lines().zip(lines(new)) {
        let has_moved = |kinds: &[_]| kinds.iter().any(gains);
        if old_line != line.text
            && (has_moved(&line.kinds) || has_moved(&Line::new(old, old_line).kinds))
        {
            sort_line(new, line.text, &mut changes);
        }
    }
    changes.finish_first_come()
}

fn sort_line(patterns: &str, line: &str, changes: &mut Changes) {
    let parsed = parse_dialect(line, Dialect::Pattern);
    for parent in parsed.root().descendants() {
        let children: Vec<_> = parent.children().collect();
        let are_neighbours = |first: &Node<'_>, next: &Node<'_>| {
            let between = &line[first.range().end().into()..next.range().start().into()];
            rank(*first).is_some() && rank(*next).is_some() && between.trim().is_empty()
        };
        for run in children.chunk_by(are_neighbours) {
            let mut sorted = run.to_vec();
            sorted.sort_by_key(|&attribute| rank(attribute));
            place_old_words(&mut sorted);
            for (old, new) in run.iter().zip(sorted).filter(|(old, new)| old.text() != new.text()) {
                changes.replace(range_in(patterns, old.text()), new.text(), ID);
            }
        }
    }
}

/// The words that `captures(…)` and `memory(…)` go back to stand among the others by the alphabet.
fn place_old_words(sorted: &mut [Node<'_>]) {
    let is_old_word = |attribute: Node<'_>| {
        let is_of_place = |kind| {
            matches!(
                kind,
                ARGMEMONLY_KW | INACCESSIBLEMEMONLY_KW | INACCESSIBLEMEM_OR_ARGMEMONLY_KW
            )
        };
        let is_of_access =
            |kind| matches!(kind, NOCAPTURE_KW | READNONE_KW | READONLY_KW | WRITEONLY_KW);
        attribute.token_where(|kind| is_of_place(kind) || is_of_access(kind)).is_some()
    };
    for index in 0..sorted.len() {
        let word = sorted[index];
        let later = sorted[..index].iter().position(|other| other.text() > word.text());
        if let Some(place) = later.filter(|_| is_old_word(word)) {
            sorted[place..=index].rotate_right(1);
        }
    }
}

/// Where LLVM prints an attribute among the others, if that is known.
fn rank(attribute: Node<'_>) -> Option<usize> {
    const WITH_NUMBERS: &[&str] = &[
        "align",
        "allockind",
        "allocsize",
        "captures",
        "denormal_fpenv",
        "dereferenceable",
        "dereferenceable_or_null",
        "memory",
        "nofpclass",
        "alignstack",
        "uwtable",
        "vscale_range",
        "range",
        "initializes",
    ];
    let name = attribute.first_token().filter(|_| attribute.kind() == ATTRIBUTE)?;
    match WITH_NUMBERS.iter().position(|known| *known == name.text()) {
        Some(position) => Some(2 + position),
        None if name.kind().is_type_attribute() => Some(1),
        None => name.kind().is_attribute().then_some(0),
    }
}
