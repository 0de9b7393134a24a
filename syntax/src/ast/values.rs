use super::{AstNode, views};
use crate::SyntaxKind::{self, *};
use crate::{Name, Node, Token};

views! {
    /// `i32 %x`; as an argument, `i32 signext %x`
    TypedValue: TYPED_VALUE,
    /// A use of a name: `%x`, `@g`, `!0`, or the type `%T`
    Reference: LOCAL_REF | GLOBAL_REF | METADATA_REF | NAMED_TYPE,
    /// A constant made of others: an aggregate, a splat or a constant expression
    CompoundConstant: AGGREGATE | SPLAT | CONST_CAST | CONST_GEP | CONST_EXPR | SIGNED_POINTER,
    /// `asm sideeffect "nop", "~{memory}"`
    InlineAsm: INLINE_ASM,
    /// `nounwind`, `align 8`, `byval(%T)`, `"key"="value"` or `#0`
    Attribute: ATTRIBUTE,
}

impl<'a> TypedValue<'a> {
    /// The type.
    #[inline]
    pub fn ty(self) -> Option<Node<'a>> {
        self.type_child()
    }

    /// The value. That of `metadata i32 %x` is the typed value `i32 %x`.
    #[inline]
    pub fn value(self) -> Option<Node<'a>> {
        self.children().rfind(|child| child.kind().is_value() || child.kind() == TYPED_VALUE)
    }

    /// The attributes of an argument, those after the value too.
    pub fn attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        self.views()
    }

    /// The `%a` of `label %a`.
    pub fn block(self) -> Option<Reference<'a>> {
        self.first_token().filter(|first| first.kind() == LABEL_KW)?;
        Reference::cast(self.value()?)
    }

    /// The value, if it is an integer literal, `true`, `false` or `zeroinitializer`.
    pub fn as_integer(self) -> Option<i128> {
        let literal = self.value().filter(|value| value.kind() == LITERAL)?;
        match literal.first_token()?.kind() {
            TRUE_KW => Some(1),
            FALSE_KW | ZEROINITIALIZER_KW => Some(0),
            _ => literal.integer(),
        }
    }
}

impl<'a> Reference<'a> {
    /// The name that it uses.
    #[inline]
    pub fn name(self) -> Name<'a> {
        Name::parse(self.text())
    }
}

impl<'a> CompoundConstant<'a> {
    /// The opcode of an expression, or the opening bracket of an aggregate.
    pub fn opcode(self) -> Option<Token<'a>> {
        self.first_token()
    }

    /// Its operands or elements.
    pub fn operands(self) -> impl DoubleEndedIterator<Item = TypedValue<'a>> + Clone {
        self.views()
    }
}

impl<'a> InlineAsm<'a> {
    /// The string of assembly.
    pub fn template(self) -> Option<Token<'a>> {
        self.token(STRING)
    }

    /// The string of constraints.
    pub fn constraints(self) -> Option<Token<'a>> {
        self.tokens().filter(|token| token.kind() == STRING).nth(1)
    }
}

impl<'a> Attribute<'a> {
    /// The kind of its first token: a keyword, `WORD` for one that llup does not know, `STRING` or `GROUP_ID`.
    #[inline]
    pub fn keyword(self) -> SyntaxKind {
        self.first_token().map_or(ERROR, Token::kind)
    }

    /// `key` of `"key"="value"`.
    pub fn key(self) -> Option<&'a str> {
        self.first_token().filter(|token| token.kind() == STRING).map(Token::unquoted)
    }

    /// `value` of `"key"="value"`.
    pub fn string_value(self) -> Option<&'a str> {
        self.tokens().filter(|token| token.kind() == STRING).nth(1).map(Token::unquoted)
    }
}
