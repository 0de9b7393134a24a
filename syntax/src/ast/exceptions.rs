//! The instructions of exception handling.

use super::{AstNode, Call, Property, Reference, TypedValue, views};
use crate::SyntaxKind::*;
use crate::{Node, Ranged};

views! {
    /// `invoke void @f() to label %a unwind label %b`
    Invoke: INVOKE,
    /// `landingpad { ptr, i32 } cleanup catch ptr null`
    LandingPad: LANDING_PAD,
    /// `catch ptr null` or `filter [0 x ptr] zeroinitializer`
    Clause: CLAUSE,
    /// `resume { ptr, i32 } %e`
    Resume: RESUME,
    /// `unwind`, which was an instruction up to 3.0
    Unwind: UNWIND,
    /// `catchswitch within none [label %a] unwind to caller`
    CatchSwitch: CATCH_SWITCH,
    /// `catchpad within %switch [ptr null]` or `cleanuppad within none []`
    FuncletPad: CATCH_PAD | CLEANUP_PAD,
    /// `catchret from %pad to label %a`
    CatchRet: CATCH_RET,
    /// `cleanupret from %pad unwind label %a`
    CleanupRet: CLEANUP_RET,
}

impl<'a> Invoke<'a> {
    /// What it has in common with other calls.
    pub fn call(self) -> Call<'a> {
        Call(self.0)
    }

    /// Where it goes when the callee returns.
    pub fn normal_destination(self) -> Option<Reference<'a>> {
        self.block_at(0)
    }

    /// Where it goes when the callee throws.
    pub fn unwind_destination(self) -> Option<Reference<'a>> {
        self.block_at(1)
    }
}

impl<'a> LandingPad<'a> {
    /// The type of its result.
    pub fn ty(self) -> Option<Node<'a>> {
        self.type_child()
    }

    /// The personality function, which stood here before 3.7.
    pub fn personality(self) -> Option<TypedValue<'a>> {
        self.view().and_then(Property::value)
    }

    /// Whether it is marked `cleanup`.
    pub fn is_cleanup(self) -> bool {
        self.token(CLEANUP_KW).is_some()
    }

    /// Its clauses.
    pub fn clauses(self) -> impl Iterator<Item = Clause<'a>> + Clone {
        self.views()
    }
}

impl<'a> Clause<'a> {
    /// Whether it is a `filter` rather than a `catch`.
    pub fn is_filter(self) -> bool {
        self.token(FILTER_KW).is_some()
    }

    /// The type info that is caught, or the array of those that pass.
    pub fn value(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }
}

impl<'a> Resume<'a> {
    /// The exception that goes on.
    pub fn value(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }
}

impl<'a> CatchSwitch<'a> {
    /// The pad after `within`, or `none`.
    pub fn parent_pad(self) -> Option<Node<'a>> {
        self.value_child()
    }

    /// The blocks in brackets.
    pub fn handlers(self) -> impl Iterator<Item = Reference<'a>> {
        let unwind = self.unwind_destination();
        self.views().filter_map(TypedValue::block).filter(move |&block| Some(block) != unwind)
    }

    /// The block after `unwind`. There is none in `unwind to caller`.
    pub fn unwind_destination(self) -> Option<Reference<'a>> {
        let unwind = self.token(UNWIND_KW)?.range();
        let last = self.children().rev().find_map(TypedValue::cast)?;
        last.block().filter(|_| last.range().start() >= unwind.end())
    }
}

impl<'a> FuncletPad<'a> {
    /// The `catchswitch` or pad after `within`, or `none`.
    pub fn parent_pad(self) -> Option<Node<'a>> {
        self.value_child()
    }

    /// The arguments in brackets.
    pub fn args(self) -> impl Iterator<Item = TypedValue<'a>> + Clone {
        self.child(ARG_LIST).into_iter().flat_map(Node::views)
    }
}

impl<'a> CatchRet<'a> {
    /// The `catchpad` that it leaves.
    pub fn pad(self) -> Option<Node<'a>> {
        self.value_child()
    }

    /// Where it goes.
    pub fn destination(self) -> Option<Reference<'a>> {
        self.block_at(0)
    }
}

impl<'a> CleanupRet<'a> {
    /// The `cleanuppad` that it leaves.
    pub fn pad(self) -> Option<Node<'a>> {
        self.value_child()
    }

    /// The block after `unwind`. There is none in `unwind to caller`.
    pub fn unwind_destination(self) -> Option<Reference<'a>> {
        self.block_at(0)
    }
}
