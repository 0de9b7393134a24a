//! The instructions that compute a value from their operands alone.

use super::{Binary, Instruction, TypedValue, views};
use crate::SyntaxKind::*;
use crate::{Node, Token};

views! {
    /// `fneg float %x` or `freeze i32 %x`
    Unary: UNARY,
    /// `icmp eq i32 %a, %b`, `fcmp`, and the `vicmp` and `vfcmp` of 2.5
    Compare: COMPARE,
    /// `select i1 %c, i32 %a, i32 %b`
    Select: SELECT,
    /// `extractelement <4 x i8> %v, i32 0`
    ExtractElement: EXTRACT_ELEMENT,
    /// `insertelement <4 x i8> %v, i8 1, i32 0`
    InsertElement: INSERT_ELEMENT,
    /// `shufflevector <2 x i8> %a, <2 x i8> %b, <2 x i32> <i32 0, i32 2>`
    ShuffleVector: SHUFFLE_VECTOR,
    /// `extractvalue { i8 } %s, 0`, or the `getresult` of LLVM 2
    ExtractValue: EXTRACT_VALUE | GET_RESULT,
    /// `insertvalue { i8 } %s, i8 1, 0`
    InsertValue: INSERT_VALUE,
}

impl<'a> Unary<'a> {
    /// Its one operand.
    pub fn operand(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }
}

impl<'a> Compare<'a> {
    /// The word for the relation, such as `eq` or `olt`.
    pub fn predicate(self) -> Option<Token<'a>> {
        self.word_after_flags()
    }

    /// The first operand, with the type of both.
    pub fn left(self) -> Option<TypedValue<'a>> {
        Binary(self.0).left()
    }

    /// The second operand.
    pub fn right(self) -> Option<Node<'a>> {
        Binary(self.0).right()
    }
}

impl<'a> Select<'a> {
    /// What chooses.
    pub fn condition(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// The result where the condition holds.
    pub fn true_value(self) -> Option<TypedValue<'a>> {
        self.operand_at(1)
    }

    /// The result elsewhere.
    pub fn false_value(self) -> Option<TypedValue<'a>> {
        self.operand_at(2)
    }
}

impl<'a> ExtractElement<'a> {
    /// The vector.
    pub fn vector(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// Which element is taken.
    pub fn index(self) -> Option<TypedValue<'a>> {
        self.operand_at(1)
    }
}

impl<'a> InsertElement<'a> {
    /// The vector.
    pub fn vector(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// The new element.
    pub fn element(self) -> Option<TypedValue<'a>> {
        self.operand_at(1)
    }

    /// Which element is replaced.
    pub fn index(self) -> Option<TypedValue<'a>> {
        self.operand_at(2)
    }
}

impl<'a> ShuffleVector<'a> {
    /// The vector whose elements the mask numbers first.
    pub fn left(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// The other vector.
    pub fn right(self) -> Option<TypedValue<'a>> {
        self.operand_at(1)
    }

    /// The number of each element of the result.
    pub fn mask(self) -> Option<TypedValue<'a>> {
        self.operand_at(2)
    }
}

impl<'a> ExtractValue<'a> {
    /// The struct or array.
    pub fn aggregate(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// The path to the member that is taken.
    pub fn indices(self) -> impl Iterator<Item = u64> {
        Instruction::from(self).indices()
    }
}

impl<'a> InsertValue<'a> {
    /// The struct or array.
    pub fn aggregate(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// The new member.
    pub fn value(self) -> Option<TypedValue<'a>> {
        self.operand_at(1)
    }

    /// The path to the member that is replaced.
    pub fn indices(self) -> impl Iterator<Item = u64> {
        Instruction::from(self).indices()
    }
}
