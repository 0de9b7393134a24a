//! What a pattern needs beyond being valid IR, as it must match the very text that the target prints.

use llup_syntax::SyntaxKind::*;
use llup_syntax::{Dialect, Node, Ranged, TextRange, parse_dialect};
use llup_text::{Changes, Outcome, range_in};

use super::ID;
use super::patterns::tokens;

/// Drops the type `metadata` from a node whose name is a hole, or cut off. Only arguments keep it.
pub(super) fn untype_metadata(patterns: &str, line: &str, changes: &mut Changes) {
    let mut open = Vec::new();
    for window in tokens(line).windows(3) {
        let [(before, _), (kind, keyword), (_, next)] = *window else { continue };
        match before {
            L_BRACE | L_PAREN => open.push(before),
            R_BRACE | R_PAREN => _ = open.pop(),
            _ => {}
        }
        let is_in_node = before == EQUALS || open.last() == Some(&L_BRACE);
        if kind == METADATA_KW && is_in_node && line[next].starts_with('!') {
            let typing = TextRange::new(keyword.start(), next.start());
            changes.replace(range_in(patterns, &line[typing]), "", ID);
        }
    }
}

/// An attribute that gains an argument moves, as LLVM prints those without one first.
pub(super) fn sort_attributes(old: &str, new: &str) -> Outcome {
    const GAINED: [&str; 5] = ["captures(", "memory(", "byval(", "sret(", "inalloca("];
    let mut changes = Changes::default();
    for (old_line, line) in old.lines().zip(new.lines()) {
        if old_line != line && GAINED.iter().any(|name| line.contains(name)) {
            sort_line(new, line, &mut changes);
        }
    }
    changes.finish()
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
            for (old, new) in run.iter().zip(sorted).filter(|(old, new)| old.text() != new.text()) {
                changes.replace(range_in(patterns, old.text()), new.text(), ID);
            }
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
