use super::{Attribute, views};
use crate::SyntaxKind::*;
use crate::{Node, Token};

views! {
    /// `i8*`, `i8 addrspace(1)*`, `ptr` or `ptr addrspace(1)`
    PointerType: POINTER_TYPE | OPAQUE_POINTER_TYPE,
    /// `[4 x i8]` or `<4 x i8>`
    SequenceType: ARRAY_TYPE | VECTOR_TYPE,
    /// `{ i8, i32 }`, `<{ i8, i32 }>` or `union { i8, i32 }`
    StructType: STRUCT_TYPE | UNION_TYPE,
    /// `i32 (ptr, ...)`
    FunctionType: FUNCTION_TYPE,
    /// `(i32 %x, ...)`
    ParamList: PARAM_LIST,
    /// `i32 signext %x`
    Param: PARAM,
}

impl<'a> PointerType<'a> {
    /// What a typed pointer points to.
    pub fn pointee(self) -> Option<Node<'a>> {
        self.type_child()
    }

    /// `addrspace(1)`
    pub fn address_space(self) -> Option<Node<'a>> {
        self.child(ADDRESS_SPACE)
    }
}

impl<'a> SequenceType<'a> {
    /// The number of elements.
    pub fn length(self) -> Option<u64> {
        self.integer()
    }

    /// The type of the elements.
    pub fn element(self) -> Option<Node<'a>> {
        self.type_child()
    }

    /// Whether it has `vscale x`.
    pub fn is_scalable(self) -> bool {
        self.token(VSCALE_KW).is_some()
    }
}

impl<'a> StructType<'a> {
    /// The types of the fields.
    pub fn fields(self) -> impl Iterator<Item = Node<'a>> {
        self.children().filter(|child| child.kind().is_type())
    }

    /// Whether it is written `<{ … }>`.
    pub fn is_packed(self) -> bool {
        self.token(L_ANGLE).is_some()
    }
}

impl<'a> FunctionType<'a> {
    /// The return type.
    pub fn result(self) -> Option<Node<'a>> {
        self.type_child()
    }

    /// The parameters.
    pub fn param_list(self) -> Option<ParamList<'a>> {
        self.view()
    }
}

impl<'a> ParamList<'a> {
    /// The fixed parameters.
    pub fn params(self) -> impl DoubleEndedIterator<Item = Param<'a>> + Clone {
        self.views()
    }

    /// Whether it ends in `...`.
    pub fn is_variadic(self) -> bool {
        self.token(ELLIPSIS).is_some()
    }
}

impl<'a> Param<'a> {
    /// Its type.
    pub fn ty(self) -> Option<Node<'a>> {
        self.type_child()
    }

    /// Its attributes.
    pub fn attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        self.views()
    }

    /// `%x`
    pub fn name(self) -> Option<Token<'a>> {
        self.token(LOCAL_NAME)
    }
}
