use super::{AstNode, Attachment, Attribute, Reference, TypedValue, views};
use crate::SyntaxKind::{self, *};
use crate::{Node, NodeOrToken, Ranged, TextRange, Token};

views! {
    /// Any instruction, from its `%x =` to its last attachment
    Instruction: kind if kind.is_instruction(),
    /// A `load`, or a `getelementptr` as an instruction or a constant
    Access: LOAD | GEP | CONST_GEP,
    /// A cast, as an instruction or a constant
    Cast: CAST | CONST_CAST,
    /// A binary operation or a comparison
    Binary: BINARY | COMPARE,
    /// A `call`, `invoke` or `callbr`
    Call: CALL | INVOKE | CALL_BR,
    /// An `alloca` or `malloc`
    Allocation: ALLOCA | MALLOC,
    /// A `phi`
    Phi: PHI,
    /// `[ 0, %entry ]`
    Incoming: INCOMING,
    /// `"deopt"(i32 1)` after a call
    Bundle: BUNDLE,
}

impl<'a> Instruction<'a> {
    /// The `%x` of `%x =`.
    #[inline]
    pub fn name(self) -> Option<Token<'a>> {
        self.first_token().filter(|first| matches!(first.kind(), LOCAL_NAME | STRING | HOLE))
    }

    /// The opcode.
    #[inline]
    pub fn opcode(self) -> Option<Token<'a>> {
        self.token_where(SyntaxKind::is_opcode)
    }

    /// Its flags, such as `nsw`, `fast` and `volatile`.
    pub fn flags(self) -> impl Iterator<Item = Token<'a>> + Clone {
        self.tokens().filter(|token| token.kind().is_flag())
    }

    /// The operation: all after `%x =` and before the first attachment.
    pub fn operation(self) -> TextRange {
        let start = self
            .tokens()
            .nth(if self.name().is_some() { 2 } else { 0 })
            .map_or(self.range(), |first| first.range());
        let end = self.elements().rev().find_map(|element| match element {
            NodeOrToken::Node(node) => (node.kind() != ATTACHMENT).then(|| node.range()),
            NodeOrToken::Token(token) => (!token.kind().is_trivia()).then(|| token.range()),
        });
        start.cover(end.unwrap_or(start))
    }

    /// The operands that are written with a type, but for those in a call's arguments, a switch's
    /// cases or a pad's clauses.
    pub fn operands(self) -> impl DoubleEndedIterator<Item = TypedValue<'a>> + Clone {
        self.views()
    }

    /// The literal indices of an `extractvalue`, `insertvalue` or `getresult`.
    pub fn indices(self) -> impl Iterator<Item = u64> {
        self.tokens().filter_map(Token::integer)
    }

    /// The blocks that a terminator may go to, in the order of the text, repeats included.
    pub fn successors(self) -> impl Iterator<Item = Reference<'a>> {
        let cases = self.children().filter(|child| child.kind() == CASE).flat_map(Node::views);
        self.operands().chain(cases).filter_map(TypedValue::block)
    }

    /// Its metadata attachments.
    pub fn attachments(self) -> impl Iterator<Item = Attachment<'a>> {
        self.views()
    }

    /// The attachment of this name, such as `dbg`.
    pub fn attachment(self, name: &str) -> Option<Attachment<'a>> {
        self.attachments().find(|attachment| attachment.name() == name)
    }
}

impl<'a> Access<'a> {
    /// The type before the address, which 3.7 added.
    #[inline]
    pub fn explicit_type(self) -> Option<Node<'a>> {
        self.children()
            .find(|child| child.kind() != IN_RANGE)
            .filter(|first| first.kind().is_type())
    }

    /// The pointer.
    #[inline]
    pub fn address(self) -> Option<TypedValue<'a>> {
        self.view()
    }

    /// The indices of a `getelementptr`.
    pub fn indices(self) -> impl Iterator<Item = TypedValue<'a>> + Clone {
        self.views().skip(1)
    }
}

impl<'a> Cast<'a> {
    /// The opcode.
    pub fn opcode(self) -> Option<Token<'a>> {
        self.token_where(SyntaxKind::is_cast_opcode)
    }

    /// What is cast.
    pub fn operand(self) -> Option<TypedValue<'a>> {
        self.view()
    }

    /// The type after `to`.
    pub fn destination(self) -> Option<Node<'a>> {
        self.type_child()
    }
}

impl<'a> Binary<'a> {
    /// The first operand, with the type of both.
    pub fn left(self) -> Option<TypedValue<'a>> {
        self.view()
    }

    /// The second operand.
    pub fn right(self) -> Option<Node<'a>> {
        self.value_child()
    }
}

impl<'a> Call<'a> {
    /// What it has in common with other instructions.
    pub fn instruction(self) -> Instruction<'a> {
        Instruction(self.0)
    }

    /// `tail`, `musttail` or `notail`
    pub fn tail_marker(self) -> Option<Token<'a>> {
        self.token_where(SyntaxKind::is_tail_marker)
    }

    /// The calling convention, if one is written.
    pub fn convention(self) -> Option<Node<'a>> {
        self.child(CONVENTION)
    }

    /// The type before the callee: the return type, the function type or, before 3.7, a pointer to that.
    #[inline]
    pub fn written_type(self) -> Option<Node<'a>> {
        self.type_child()
    }

    /// What is called.
    #[inline]
    pub fn callee(self) -> Option<Node<'a>> {
        self.value_child()
    }

    /// The arguments with their parentheses.
    pub fn arg_list(self) -> Option<Node<'a>> {
        self.child(ARG_LIST)
    }

    /// The arguments.
    pub fn args(self) -> impl DoubleEndedIterator<Item = TypedValue<'a>> + Clone {
        self.arg_list().into_iter().flat_map(Node::views)
    }

    /// The attributes before the type.
    pub fn result_attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        let [before, _] = self.attributes_around(ARG_LIST);
        before
    }

    /// The attributes after the arguments.
    pub fn attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        let [_, after] = self.attributes_around(ARG_LIST);
        after
    }

    /// Its operand bundles.
    pub fn bundles(self) -> impl Iterator<Item = Bundle<'a>> + Clone {
        self.child(BUNDLE_LIST).into_iter().flat_map(Node::views)
    }
}

impl<'a> Bundle<'a> {
    /// Its name, without the quotes.
    pub fn tag(self) -> Option<&'a str> {
        self.token(STRING).map(Token::unquoted)
    }

    /// Its operands.
    pub fn operands(self) -> impl Iterator<Item = TypedValue<'a>> + Clone {
        self.views()
    }
}

impl<'a> Allocation<'a> {
    /// The type of one element.
    pub fn ty(self) -> Option<Node<'a>> {
        self.type_child()
    }

    /// The number of elements, if it is written.
    pub fn count(self) -> Option<TypedValue<'a>> {
        self.view()
    }

    /// The number in `, align 4`.
    pub fn alignment(self) -> Option<u64> {
        self.written_alignment()
    }

    /// `addrspace(5)`
    pub fn address_space(self) -> Option<Node<'a>> {
        self.child(ADDRESS_SPACE)
    }
}

impl<'a> Phi<'a> {
    /// Its type.
    pub fn ty(self) -> Option<Node<'a>> {
        self.type_child()
    }

    /// Its pairs of a value and a block.
    pub fn incoming(self) -> impl Iterator<Item = Incoming<'a>> + Clone {
        self.views()
    }
}

impl<'a> Incoming<'a> {
    /// The value.
    pub fn value(self) -> Option<Node<'a>> {
        self.children().next()
    }

    /// The block that it comes from.
    pub fn block(self) -> Option<Reference<'a>> {
        self.children().nth(1).and_then(Reference::cast)
    }
}
