//! Typed views of nodes.
//!
//! A view is a free cast of a [`Node`], and dereferences to it. Any accessor may find nothing, as the
//! text may have errors. Types and values have many kinds, so accessors give them as plain nodes.
//!
//! Each instruction has a view that names its operands, and [`AnyInstruction`] is the enum of them.
//! [`Instruction`] has what they share. [`SourceFile`] has the header of a module.

mod any_instruction;
mod exceptions;
mod header;
mod instructions;
mod items;
mod memory;
mod metadata;
mod operations;
mod terminators;
mod types;
mod values;

pub use any_instruction::*;
pub use exceptions::*;
pub use header::*;
pub use instructions::*;
pub use items::*;
pub use memory::*;
pub use metadata::*;
pub use operations::*;
pub use terminators::*;
pub use types::*;
pub use values::*;

use crate::{Node, SyntaxKind, Token};

/// A typed view of a node.
pub trait AstNode<'a>: Copy {
    /// The view, if the node is of its kind.
    fn cast(node: Node<'a>) -> Option<Self>;

    /// The node that it views.
    fn node(self) -> Node<'a>;
}

/// Declares views, each with the kinds that it is for.
macro_rules! views {
    ($($(#[$meta:meta])* $view:ident: $kinds:pat $(if $guard:expr)?,)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $view<'a>(pub(super) $crate::Node<'a>);

        impl<'a> $crate::ast::AstNode<'a> for $view<'a> {
            #[inline]
            fn cast(node: $crate::Node<'a>) -> Option<Self> {
                matches!(node.kind(), $kinds $(if $guard)?).then_some($view(node))
            }

            #[inline]
            fn node(self) -> $crate::Node<'a> {
                self.0
            }
        }

        impl<'a> std::ops::Deref for $view<'a> {
            type Target = $crate::Node<'a>;

            #[inline]
            fn deref(&self) -> &$crate::Node<'a> {
                &self.0
            }
        }

        impl $crate::Ranged for $view<'_> {
            #[inline]
            fn range(&self) -> $crate::TextRange {
                $crate::Ranged::range(&self.0)
            }
        }

        impl<'a> From<$view<'a>> for $crate::Node<'a> {
            fn from(view: $view<'a>) -> $crate::Node<'a> {
                view.0
            }
        }
    )*};
}

use views;

impl<'a> Node<'a> {
    /// The children that are of a view's kind.
    #[inline]
    pub fn views<V: AstNode<'a>>(self) -> impl DoubleEndedIterator<Item = V> + Clone {
        self.children().filter_map(V::cast)
    }

    /// The first child that is of a view's kind.
    #[inline]
    pub fn view<V: AstNode<'a>>(self) -> Option<V> {
        self.views().next()
    }

    /// The first child that is a type.
    #[inline]
    pub fn type_child(self) -> Option<Node<'a>> {
        self.children().find(|child| child.kind().is_type())
    }

    /// The first child that is a value with no type of its own.
    #[inline]
    pub fn value_child(self) -> Option<Node<'a>> {
        self.children().find(|child| child.kind().is_value())
    }

    /// The first integer right under it, if it fits.
    pub fn integer<T: std::str::FromStr>(self) -> Option<T> {
        self.token(SyntaxKind::INTEGER)?.integer()
    }

    /// One of the operands that are written with a type.
    fn operand_at(self, index: usize) -> Option<TypedValue<'a>> {
        self.views().nth(index)
    }

    /// The block in one of the operands, such as `label %a`.
    fn block_at(self, index: usize) -> Option<Reference<'a>> {
        self.operand_at(index)?.block()
    }

    /// The number in `, align 4`.
    fn written_alignment(self) -> Option<u64> {
        self.child(SyntaxKind::ALIGN)?.integer()
    }

    /// The predicate of a comparison, or the operation of an `atomicrmw`.
    fn word_after_flags(self) -> Option<Token<'a>> {
        let after_opcode = self.tokens().skip_while(|token| !token.kind().is_opcode()).skip(1);
        let mut words = after_opcode.take_while(|token| token.kind().is_word());
        words.find(|word| !word.kind().is_flag())
    }

    /// The attributes before and after its child `middle`, such as an argument list.
    fn attributes_around(self, middle: SyntaxKind) -> [impl Iterator<Item = Attribute<'a>>; 2] {
        let boundary = self.child(middle).map(|middle| crate::Ranged::range(&middle).start());
        [false, true].map(|is_after| {
            let lies_after = move |attribute: &Attribute<'a>| {
                boundary.is_some_and(|at| crate::Ranged::range(attribute).start() > at)
            };
            self.views().filter(move |attribute| lies_after(attribute) == is_after)
        })
    }
}
