use super::{AstNode, TypedValue, views};
use crate::SyntaxKind::*;
use crate::{Node, Token};

views! {
    /// `!0 = …` or `!llvm.ident = !{…}`
    MetadataDef: METADATA_DEF | NAMED_METADATA,
    /// `!{i32 1, !0}`
    MetadataTuple: METADATA_TUPLE,
    /// `!DILocation(line: 1, scope: !0)`
    MetadataNode: METADATA_NODE,
    /// `!"text"`
    MetadataString: METADATA_STRING,
    /// `line: 1`
    Field: FIELD,
    /// `, !dbg !1`
    Attachment: ATTACHMENT,
    /// `#dbg_value(i32 %x, !1, !DIExpression(), !2)`
    DebugRecord: DEBUG_RECORD,
}

/// The metadata after the type `metadata`, which every operand had before 3.6; any other node as it is.
pub fn without_metadata_type(node: Node<'_>) -> Node<'_> {
    let typed = TypedValue::cast(node)
        .filter(|_| node.first_token().is_some_and(|first| first.kind() == METADATA_KW));
    typed.and_then(TypedValue::value).map_or(node, without_metadata_type)
}

impl<'a> MetadataDef<'a> {
    /// `!0` or `!llvm.ident`
    pub fn name(self) -> Option<Token<'a>> {
        self.first_token()
    }

    /// What it is defined as.
    pub fn value(self) -> Option<Node<'a>> {
        self.children().next().map(without_metadata_type)
    }

    /// What it is defined as, if that is a tuple.
    pub fn tuple(self) -> Option<MetadataTuple<'a>> {
        self.value().and_then(MetadataTuple::cast)
    }
}

impl<'a> MetadataTuple<'a> {
    /// Its operands: metadata, typed values and `null`.
    pub fn operands(self) -> impl DoubleEndedIterator<Item = Node<'a>> + Clone {
        self.children().map(without_metadata_type)
    }
}

impl<'a> MetadataNode<'a> {
    /// `!DILocation`
    pub fn name(self) -> Option<Token<'a>> {
        self.token(METADATA_NAME)
    }

    /// Whether it is marked `distinct`.
    pub fn is_distinct(self) -> bool {
        self.first_token().is_some_and(|first| first.kind() == DISTINCT_KW)
    }

    /// Its named fields.
    pub fn fields(self) -> impl DoubleEndedIterator<Item = Field<'a>> + Clone {
        self.views()
    }

    /// The field of this name.
    pub fn field(self, name: &str) -> Option<Field<'a>> {
        self.fields().find(|field| field.name() == name)
    }
}

impl<'a> MetadataString<'a> {
    /// The text between the quotes, with its escapes as they are.
    pub fn value(self) -> &'a str {
        self.token(STRING).map_or("", Token::unquoted)
    }
}

impl<'a> Field<'a> {
    /// Its name, without the colon.
    pub fn name(self) -> &'a str {
        self.first_token().map_or("", |label| label.text().trim_end_matches(':').trim_matches('"'))
    }

    /// Its value.
    pub fn value(self) -> Option<Node<'a>> {
        self.children().next()
    }
}

impl<'a> Attachment<'a> {
    /// Its name, without the `!`.
    pub fn name(self) -> &'a str {
        self.token(METADATA_NAME).map_or("", |name| &name.text()[1..])
    }

    /// The attached metadata.
    pub fn value(self) -> Option<Node<'a>> {
        self.children().next()
    }
}

impl<'a> DebugRecord<'a> {
    /// `#dbg_value`
    pub fn name(self) -> Option<Token<'a>> {
        self.first_token()
    }

    /// Its operands.
    pub fn operands(self) -> impl Iterator<Item = Node<'a>> {
        self.children()
    }
}
