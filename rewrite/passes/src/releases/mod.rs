//! What came after LLVM 15, written for the targets that lack it.

mod atomic_operations;
pub(crate) mod block_comments;
mod byte_types;
mod denormal_attributes;
mod module_asm;
pub(crate) mod newer_attributes;
pub(crate) mod newer_flags;
mod newer_layouts;
mod newer_spellings;
pub(crate) mod number_gaps;
mod splats;

use super::Area;
use crate::globals::TOO_NEW;
use crate::prelude::*;

pub(super) const PASSES: Area = &[
    newer_attributes::pass,
    denormal_attributes::pass,
    newer_flags::pass,
    newer_spellings::pass,
    newer_layouts::pass,
    splats::pass,
    byte_types::pass,
    atomic_operations::pass,
    module_asm::pass,
    block_comments::pass,
    number_gaps::pass,
];

/// The passes that between them leave nothing of LLVM 23 unmentioned.
pub(crate) const FOR_FORMS_OF_23: &[PassId] = &[
    newer_attributes::ID,
    denormal_attributes::ID,
    newer_flags::ID,
    newer_spellings::ID,
    byte_types::ID,
    atomic_operations::ID,
    module_asm::ID,
    crate::constants::float_literals::ID,
    crate::metadata::newer_debug_info::ID,
];

pub(crate) static HINT_DROPPED: Code = Code {
    name: "hint-dropped",
    severity: Severity::Note,
    explanation: "The target lacks this flag, attribute or field, which only informs the optimiser or another tool. \
        The program does the same without it, though it may run slower. A pass notes this once in each function or other item.",
    remedy: "None is needed. To keep the hint, raise `--to` to the release that the message names.",
};

/// Says that a hint goes, unless the pass has said so in this item.
pub(crate) fn note_dropped(cx: &mut Context<'_>, at: impl Ranged, what: &str, release: u8) {
    if cx.is_first_in_item() {
        cx.report(&HINT_DROPPED, at, format!("{what} came with LLVM {release}, and is dropped"));
    }
}

/// Says that the target has nothing to put in the place of a form.
pub(crate) fn refuse(cx: &mut Context<'_>, at: impl Ranged, what: &str, release: u8) {
    let message = format!("{what} came with LLVM {release}, and the target is {}", cx.target());
    cx.report(&TOO_NEW, at, message);
}

/// Whether the target is older than a release.
fn lacks(release: u8, cx: &Context<'_>) -> bool {
    cx.target() < Release::major(release)
}

/// The type that is written for a constant whose parent is the first of `ancestors`.
pub(crate) fn written_type<'a>(mut ancestors: impl Iterator<Item = Node<'a>>) -> Option<Node<'a>> {
    leading_type(ancestors.find(|owner| owner.kind() != INCOMING)?)
}

/// The entries of an attribute such as `memory(read, argmem: none)`, each with its label if it has one.
/// There are none for a pattern that is cut off, or has a hole among them.
pub(crate) fn entries(attribute: Node<'_>) -> Option<Vec<(Option<&str>, Node<'_>)>> {
    let group = attribute.child(FIELD_GROUP).filter(|group| group.token(R_PAREN).is_some())?;
    if crate::tokens::within(group).any(|token| token.kind() == HOLE) {
        return None;
    }
    let entries = group.children().map(|entry| match ast::Field::cast(entry) {
        Some(field) => Some((Some(field.name()), field.value()?)),
        None => Some((None, entry)),
    });
    entries.collect()
}
