//! What a pattern needs beyond being valid IR, as it must match the very text that the target prints.

use llup_syntax::SyntaxKind::*;
use llup_syntax::{Dialect, Node, Ranged, parse_dialect};

use super::NAME;
use crate::Options;
use crate::engine::Outcome;
use crate::hosts::region::{Changes, range_in};

/// Finishes the patterns that the passes made `new` out of `old`.
pub(super) fn upgrade(old: &str, new: &str, options: &Options) -> Outcome {
    let mut changes = Changes::default();
    let has_opaque_pointers = options.passes.get("opaque-pointers").is_some();
    for (old_line, line) in old.lines().zip(new.lines()) {
        if has_opaque_pointers && (line.contains("llvm.") || line.contains("mem")) {
            strip_pointees(new, line, &mut changes);
        }
        if old_line != line
            && ["captures(", "memory(", "byval(", "sret(", "inalloca("]
                .iter()
                .any(|name| line.contains(name))
        {
            sort_attributes(new, line, &mut changes);
        }
    }
    changes.finish()
}

/// A pattern may have an intrinsic's name, or the start of it, with no signature to name it by.
fn strip_pointees(patterns: &str, line: &str, changes: &mut Changes) {
    let words = line.split(|next: char| !next.is_ascii_alphanumeric() && !"._".contains(next));
    for name in words.filter(|word| word.contains('.')) {
        let is_intrinsic = name.starts_with("llvm.")
            || ["memcpy.", "memmove.", "memset."].iter().any(|start| name.starts_with(start));
        let stripped = without_pointees(name);
        if is_intrinsic && stripped != name {
            changes.replace(range_in(patterns, name), stripped, NAME);
        }
    }
}

/// `llvm.masked.gather.v2i8.v2p0` of `llvm.masked.gather.v2i8.v2p0i8`.
fn without_pointees(name: &str) -> String {
    let mut parts = Vec::new();
    // The name of a struct may have dots of its own.
    let mut is_in_struct = false;
    for part in name.split('.') {
        if is_in_struct && !starts_type(part) {
            continue;
        }
        let pointer = after_number(part, "v").or_else(|| after_number(part, "nxv")).unwrap_or(part);
        let pointee =
            after_number(pointer, "p").filter(|pointee| starts_type(pointee)).unwrap_or_default();
        is_in_struct = pointee.contains("s_");
        parts.push(&part[..part.len() - pointee.len()]);
    }
    parts.join(".")
}

fn starts_type(mangled: &str) -> bool {
    ["i", "f", "bf", "ppcf", "p", "a", "v", "nxv"]
        .iter()
        .any(|letters| after_number(mangled, letters).is_some())
        || ["s_", "sl_", "f_", "x86"].iter().any(|start| mangled.starts_with(start))
}

fn after_number<'m>(mangled: &'m str, letters: &str) -> Option<&'m str> {
    let number = mangled.strip_prefix(letters)?;
    Some(number.trim_start_matches(|digit: char| digit.is_ascii_digit()))
        .filter(|rest| rest.len() < number.len())
}

/// An attribute that gains an argument moves, as LLVM prints those without one first.
fn sort_attributes(patterns: &str, line: &str, changes: &mut Changes) {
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
                changes.replace(range_in(patterns, old.text()), new.text(), NAME);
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

#[cfg(test)]
mod tests {
    #[test]
    fn pointees_go_from_mangled_names() {
        for (old, new) in [
            ("llvm.memcpy.p0i8.p1i8.i64", "llvm.memcpy.p0.p1.i64"),
            ("llvm.masked.gather.v2p0i8.v2p0p0i8", "llvm.masked.gather.v2p0.v2p0"),
            ("llvm.ssa.copy.p0s_struct.pair.0s.i32", "llvm.ssa.copy.p0.i32"),
            ("llvm.ppc.p8vector.p0", "llvm.ppc.p8vector.p0"),
        ] {
            assert_eq!(super::without_pointees(old), new);
        }
    }
}
