//! The built-in passes, a file to a pass and a folder to an area.

mod attributes;
mod comments;
mod constants;
mod edges;
mod exceptions;
mod globals;
mod instructions;
mod intrinsics;
mod metadata;
mod refactorings;
mod types;

use crate::Pass;

/// The passes of one folder.
type Area = &'static [fn() -> Pass];

/// In the order in which passes see a node. Those that may rewrite all of it come before those that mend a part.
const AREAS: &[Area] = &[
    exceptions::PASSES,
    metadata::PASSES,
    intrinsics::targets::PASSES,
    intrinsics::PASSES,
    instructions::PASSES,
    constants::PASSES,
    globals::PASSES,
    attributes::PASSES,
    types::PASSES,
    refactorings::PASSES,
    comments::PASSES,
    crate::hosts::PASSES,
];

pub(crate) fn built_in() -> impl Iterator<Item = Pass> {
    AREAS.iter().copied().flatten().map(|make| make())
}

/// What nearly every pass needs.
mod prelude {
    pub(super) use llup_syntax::SyntaxKind::{self, *};
    pub(super) use llup_syntax::ast::{self, AstNode};
    pub(super) use llup_syntax::{Name, Node, Ranged, TextRange, Token};

    pub(super) use crate::model::{Module, Type};
    pub(super) use crate::pass::documented;
    pub(super) use crate::{Code, Context, Pass, Release, Severity, Text, search, text};

    /// Whether a form that LLVM rejects is surely old. In a pattern it may be a modern line that is cut
    /// off, and in a module that is invalid on purpose it may be the very error under test.
    pub(super) fn takes_faults_for_age(cx: &Context<'_>) -> bool {
        !matches!(cx.region(), crate::RegionKind::Pattern | crate::RegionKind::Invalid)
    }

    /// Whether there may be calls to intrinsics whose declarations are not in sight.
    pub(super) fn may_call_undeclared(cx: &Context<'_>) -> bool {
        let module = cx.module();
        if cx.is_whole() {
            module.has_undeclared_intrinsics()
        } else {
            module.mentions_intrinsics()
        }
    }

    /// The type that a node names itself, or else that of its first operand: what a `load` reads, what a
    /// `store` writes, what `add` adds.
    pub(super) fn leading_type(node: Node<'_>) -> Option<Node<'_>> {
        node.type_child().or_else(|| node.child(TYPED_VALUE)?.type_child())
    }

    /// What a pointer type, or a vector of pointers, points to: as it is written if it is, so that its layout stays.
    pub(super) fn pointee_text(module: &Module<'_>, pointer: Node<'_>) -> Option<Text> {
        let scalar = if pointer.kind() == VECTOR_TYPE { pointer.type_child()? } else { pointer };
        match scalar.kind() {
            // `opaque` may no longer stand alone, and nothing could ask for its size.
            POINTER_TYPE if scalar.child(OPAQUE_TYPE).is_some() => Some(text!("i8")),
            POINTER_TYPE => Some(text!("{}", scalar.type_child()?)),
            _ => Some(text!("{}", module.pointee(&module.ty(scalar)?)?)),
        }
    }
}
