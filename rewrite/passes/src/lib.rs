//! The built-in passes, a file to a pass and a folder to an area.

#![forbid(unsafe_code)]

mod age;
mod attributes;
mod comments;
mod constants;
mod dialects;
mod edges;
mod exceptions;
mod globals;
mod groups;
mod instructions;
mod intrinsics;
mod layouts;
mod metadata;
mod refactorings;
mod releases;
mod tokens;
mod types;

pub use groups::{FOR_OPAQUE_POINTERS, GROUPS, Group, INTRINSICS};
use llup_engine::Pass;

/// The passes of one folder.
type Area = &'static [fn() -> Pass];

/// In the order in which passes see a node. Those that may rewrite all of it come before those that mend a part.
const AREAS: &[Area] = &[
    dialects::PASSES,
    exceptions::PASSES,
    metadata::PASSES,
    intrinsics::targets::PASSES,
    intrinsics::PASSES,
    instructions::PASSES,
    constants::PASSES,
    globals::PASSES,
    attributes::PASSES,
    releases::PASSES,
    types::PASSES,
    layouts::PASSES,
    refactorings::PASSES,
    comments::PASSES,
];

/// The passes that others ask about.
pub mod ids {
    pub use crate::attributes::captures_attribute::ID as CAPTURES_ATTRIBUTE;
    pub use crate::attributes::memory_attribute::ID as MEMORY_ATTRIBUTE;
    pub use crate::comments::annotations::ID as ANNOTATIONS;
    pub use crate::instructions::volatile::ID as VOLATILE_ORDER;
    pub use crate::metadata::debug_intrinsics::ID as DEBUG_INTRINSICS;
    pub use crate::refactorings::simplify::ID as SIMPLIFY;
    pub use crate::refactorings::unused_types::ID as UNUSED_TYPES;
    pub use crate::types::opaque_pointers::ID as OPAQUE_POINTERS;
}

/// Every pass of this crate, in the order in which they run.
pub fn all() -> impl Iterator<Item = Pass> {
    AREAS.iter().copied().flatten().map(|make| make())
}

/// What nearly every pass needs.
mod prelude {
    pub(super) use llup_syntax::SyntaxKind::{self, *};
    pub(super) use llup_syntax::ast::{self, AstNode};
    pub(super) use llup_syntax::{Name, Node, Ranged, TextRange, Token};

    pub(super) use llup_engine::{Context, Pass, PassId, Regions, Text, documented, text};
    pub(super) use llup_ir::{Module, Release, Type};
    pub(super) use llup_text::{Code, Severity, search};

    pub(super) use crate::ids;

    /// A quick test: it is false only if each intrinsic that is called has its declaration in sight.
    pub(super) fn may_call_undeclared(cx: &Context<'_>) -> bool {
        let module = cx.module();
        if cx.is_in(Regions::WHOLE) {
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
