//! The instructions that read, write or address memory.

use super::{Access, TypedValue, views};
use crate::SyntaxKind::*;
use crate::{Node, Token};

views! {
    /// `load i32, ptr %p`, or `load i32* %p` before 3.7
    Load: LOAD,
    /// `store i32 0, ptr %p`
    Store: STORE,
    /// The instruction `getelementptr i32, ptr %p, i64 1`. [`Access`] views the constant too
    GetElementPtr: GEP,
    /// `fence seq_cst`
    Fence: FENCE,
    /// `cmpxchg ptr %p, i32 0, i32 1 acq_rel monotonic`
    CmpXchg: CMPXCHG,
    /// `atomicrmw add ptr %p, i32 1 seq_cst`
    AtomicRmw: ATOMIC_RMW,
    /// `free i32* %p`, which was an instruction up to 2.9
    Free: FREE,
    /// `va_arg ptr %list, i32`
    VaArg: VA_ARG,
}

/// Gives views the accessors for what makes an instruction atomic.
macro_rules! may_be_atomic {
    ($($view:ident),*) => {$(
        impl<'a> $view<'a> {
            /// The ordering, if it is atomic. That of a `cmpxchg` holds when it succeeds.
            pub fn ordering(self) -> Option<Token<'a>> {
                self.token_where($crate::SyntaxKind::is_ordering)
            }

            /// The name in `syncscope("…")`, or `singlethread`. The default scope, the system, has none.
            pub fn sync_scope(self) -> Option<&'a str> {
                let scope = self.child(SYNC_SCOPE)?;
                scope.token(STRING).or(scope.token(SINGLETHREAD_KW)).map(Token::unquoted)
            }
        }
    )*};
}

/// Gives views the accessors for how an instruction touches memory.
macro_rules! accesses_memory {
    ($($view:ident),*) => {$(
        impl $view<'_> {
            /// Whether it is marked `volatile`, before or after its opcode.
            pub fn is_volatile(self) -> bool {
                self.token(VOLATILE_KW).is_some()
            }

            /// The number in `, align 4`.
            pub fn alignment(self) -> Option<u64> {
                self.written_alignment()
            }
        }
    )*};
}

may_be_atomic!(Load, Store, Fence, CmpXchg, AtomicRmw);
accesses_memory!(Load, Store, CmpXchg, AtomicRmw);

impl<'a> Load<'a> {
    /// The type that is loaded, which is written since 3.7.
    pub fn explicit_type(self) -> Option<Node<'a>> {
        Access(self.0).explicit_type()
    }

    /// The pointer.
    pub fn address(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }
}

impl<'a> Store<'a> {
    /// What is stored.
    pub fn value(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// The pointer.
    pub fn address(self) -> Option<TypedValue<'a>> {
        self.operand_at(1)
    }
}

impl<'a> GetElementPtr<'a> {
    /// The type that is indexed, which is written since 3.7.
    pub fn explicit_type(self) -> Option<Node<'a>> {
        Access(self.0).explicit_type()
    }

    /// The pointer.
    pub fn address(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// The indices.
    pub fn indices(self) -> impl Iterator<Item = TypedValue<'a>> + Clone {
        Access(self.0).indices()
    }

    /// Whether it is marked `inbounds`.
    pub fn is_inbounds(self) -> bool {
        self.token(INBOUNDS_KW).is_some()
    }
}

impl<'a> CmpXchg<'a> {
    /// The pointer.
    pub fn address(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// What the memory is compared with.
    pub fn expected(self) -> Option<TypedValue<'a>> {
        self.operand_at(1)
    }

    /// What is stored if the two are equal.
    pub fn new_value(self) -> Option<TypedValue<'a>> {
        self.operand_at(2)
    }

    /// The ordering when it fails, which is written since 3.5.
    pub fn failure_ordering(self) -> Option<Token<'a>> {
        self.tokens().filter(|token| token.kind().is_ordering()).nth(1)
    }

    /// Whether it is marked `weak`, and so may fail for no reason.
    pub fn is_weak(self) -> bool {
        self.token(WEAK_KW).is_some()
    }
}

impl<'a> AtomicRmw<'a> {
    /// The word for what it does, such as `add` or `xchg`.
    pub fn operation(self) -> Option<Token<'a>> {
        self.word_after_flags()
    }

    /// The pointer.
    pub fn address(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// What the memory is combined with.
    pub fn value(self) -> Option<TypedValue<'a>> {
        self.operand_at(1)
    }
}

impl<'a> Free<'a> {
    /// The pointer.
    pub fn address(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }
}

impl<'a> VaArg<'a> {
    /// The pointer to the `va_list`.
    pub fn list(self) -> Option<TypedValue<'a>> {
        self.operand_at(0)
    }

    /// The type of the argument that is taken.
    pub fn ty(self) -> Option<Node<'a>> {
        self.type_child()
    }
}
