//! The instructions that end a block, but for those of exception handling.

use super::{Call, Instruction, Reference, TypedValue, views};
use crate::SyntaxKind::*;

views! {
    /// `ret i32 0`
    Ret: RET,
    /// `br label %a` or `br i1 %c, label %a, label %b`
    Br: BR,
    /// `switch i32 %x, label %a [ i32 0, label %b ]`
    Switch: SWITCH,
    /// `i32 0, label %b` of a switch
    Case: CASE,
    /// `indirectbr ptr %p, [label %a]`
    IndirectBr: INDIRECT_BR,
    /// `callbr void asm "", "!i"() to label %a [label %b]`
    CallBr: CALL_BR,
    /// `unreachable`
    Unreachable: UNREACHABLE,
}

impl<'a> Ret<'a> {
    /// What is returned, unless it is `ret void`.
    pub fn value(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// All that is returned: up to 2.9 the fields of a struct could be listed.
    pub fn values(self) -> impl Iterator<Item = TypedValue<'a>> + Clone {
        self.views()
    }
}

impl<'a> Br<'a> {
    /// The `i1` of a conditional branch.
    pub fn condition(self) -> Option<TypedValue<'a>> {
        self.operand_at(0).filter(|_| self.is_conditional())
    }

    /// Whether it has a condition and two destinations.
    pub fn is_conditional(self) -> bool {
        self.operand_at(1).is_some()
    }

    /// Where an unconditional branch goes.
    pub fn destination(self) -> Option<Reference<'a>> {
        self.block_at(0).filter(|_| !self.is_conditional())
    }

    /// Where a conditional branch goes if its condition holds.
    pub fn true_destination(self) -> Option<Reference<'a>> {
        self.block_at(1)
    }

    /// Where a conditional branch goes otherwise.
    pub fn false_destination(self) -> Option<Reference<'a>> {
        self.block_at(2)
    }
}

impl<'a> Switch<'a> {
    /// What is compared with the cases.
    pub fn condition(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// Where it goes if no case matches.
    pub fn default_destination(self) -> Option<Reference<'a>> {
        self.block_at(1)
    }

    /// Its cases.
    pub fn cases(self) -> impl Iterator<Item = Case<'a>> + Clone {
        self.views()
    }
}

impl<'a> Case<'a> {
    /// The constant that selects it.
    pub fn value(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// Where it goes.
    pub fn destination(self) -> Option<Reference<'a>> {
        self.block_at(1)
    }
}

impl<'a> IndirectBr<'a> {
    /// The address of a block.
    pub fn address(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// The blocks that the address may be of.
    pub fn destinations(self) -> impl Iterator<Item = Reference<'a>> {
        Instruction::from(self).successors()
    }
}

impl<'a> CallBr<'a> {
    /// What it has in common with other calls.
    pub fn call(self) -> Call<'a> {
        Call(self.0)
    }

    /// The block after `to`.
    pub fn default_destination(self) -> Option<Reference<'a>> {
        self.block_at(0)
    }

    /// The blocks in brackets.
    pub fn indirect_destinations(self) -> impl Iterator<Item = Reference<'a>> {
        Instruction::from(self).successors().skip(1)
    }
}
