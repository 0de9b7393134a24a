//! One enum of the views of all instructions.

use super::*;

/// Declares the enum. An instruction gets the first view that fits it.
macro_rules! any_instruction {
    ($(#[$meta:meta])* $($view:ident,)*) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum AnyInstruction<'a> {
            $(#[doc = concat!("See [`", stringify!($view), "`].")] $view($view<'a>),)*
        }

        impl<'a> AstNode<'a> for AnyInstruction<'a> {
            fn cast(node: Node<'a>) -> Option<Self> {
                Instruction::cast(node)?;
                None$(.or_else(|| $view::cast(node).map(AnyInstruction::$view)))*
            }

            fn node(self) -> Node<'a> {
                match self {
                    $(AnyInstruction::$view(view) => view.node(),)*
                }
            }
        }
    };
}

any_instruction! {
    /// An instruction as the narrowest view that it has, to match on.
    ///
    /// ```
    /// use llup_syntax::ast::{AnyInstruction, AstNode};
    ///
    /// let parsed = llup_syntax::parse("%v = load i8, ptr %from\nstore i8 %v, ptr %to");
    /// let address = |instruction| match instruction {
    ///     AnyInstruction::Load(load) => load.address(),
    ///     AnyInstruction::Store(store) => store.address(),
    ///     _ => None,
    /// };
    /// let instructions = parsed.root().descendants().filter_map(AnyInstruction::cast);
    /// let addresses: Vec<_> = instructions.filter_map(address).map(|found| found.text()).collect();
    /// assert_eq!(addresses, ["ptr %from", "ptr %to"]);
    /// ```
    Ret, Br, Switch, IndirectBr, CallBr, Unreachable,
    Invoke, LandingPad, Resume, Unwind, CatchSwitch, FuncletPad, CatchRet, CleanupRet,
    Allocation, Free, Load, Store, GetElementPtr, Fence, CmpXchg, AtomicRmw, VaArg,
    Unary, Compare, Binary, Cast, Select, Phi, Call,
    ExtractElement, InsertElement, ShuffleVector, ExtractValue, InsertValue,
}

/// Lets the views that are always of an instruction turn into an [`Instruction`].
macro_rules! into_instruction {
    ($($view:ident,)*) => {$(
        impl<'a> From<$view<'a>> for Instruction<'a> {
            fn from(view: $view<'a>) -> Instruction<'a> {
                Instruction(view.node())
            }
        }
    )*};
}

into_instruction! {
    AnyInstruction, Ret, Br, Switch, IndirectBr, CallBr, Unreachable,
    Invoke, LandingPad, Resume, Unwind, CatchSwitch, FuncletPad, CatchRet, CleanupRet,
    Allocation, Free, Load, Store, GetElementPtr, Fence, CmpXchg, AtomicRmw, VaArg,
    Unary, Compare, Binary, Select, Phi, Call,
    ExtractElement, InsertElement, ShuffleVector, ExtractValue, InsertValue,
}
