use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::ast::AstNode;
use llup_syntax::{Name, Node, Ranged, TextRange};

use super::Module;

/// A top-level item of a [`Module`].
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub(super) module: &'a Module<'a>,
    pub(super) index: usize,
}

impl<'a> Item<'a> {
    /// The kind of its node.
    pub fn kind(self) -> SyntaxKind {
        self.module.outline[self.index].kind
    }

    /// Its text.
    pub fn text(self) -> &'a str {
        &self.module.text()[self.range()]
    }

    /// The name that it defines, or the number that it takes without one.
    pub fn name(self) -> Option<Name<'a>> {
        let written = &self.module.text()[self.module.outline[self.index].name];
        match self.module.implicit_numbers.get(&self.index) {
            Some(&number) => Some(Name::Number(number)),
            None => (!written.is_empty()).then(|| Name::parse(written)),
        }
    }

    /// Its name, if that is a number.
    pub fn number(self) -> Option<u32> {
        match self.name()? {
            Name::Number(number) => Some(number),
            Name::Text(_) => None,
        }
    }

    /// Its tree, which is kept from then on.
    pub fn node(self) -> Node<'a> {
        let tree = self.module.trees[self.index].get_or_init(|| {
            let mut parser = self.module.parser();
            parser.seek(self.range());
            parser.next_item().map(|item| item.tree())
        });
        tree.as_ref()
            .expect("an item has a token, and a token begins an item")
            .root(self.module.text())
    }

    /// A typed view of its [`node`](Item::node).
    pub fn cast<V: AstNode<'a>>(self) -> Option<V> {
        V::cast(self.node())
    }

    /// Whether it names a type other than a struct, which makes the name only a spelling of that type.
    pub fn is_type_alias(self) -> bool {
        self.module.aliases.has(self.index)
    }

    /// The first tokens of the body and the last one tell, and spare parsing every struct of a module.
    pub(crate) fn defines_struct(self) -> bool {
        let mut kinds = self.tokens().map(|(kind, _)| kind).skip_while(|&kind| kind != TYPE_KW);
        matches!(
            (kinds.nth(1), kinds.next(), kinds.last()),
            (Some(OPAQUE_KW), None, _)
                | (Some(L_BRACE), Some(R_BRACE), None)
                | (Some(L_BRACE | UNION_KW), _, Some(R_BRACE))
                | (Some(L_ANGLE), Some(L_BRACE), Some(R_ANGLE))
        )
    }

    /// Its tokens, without blanks and comments. It takes no tree.
    pub fn tokens(self) -> impl Iterator<Item = (SyntaxKind, TextRange)> {
        self.module.tokens(self.range())
    }

    /// What its name begins with where it is used.
    pub fn sigil(self) -> Option<char> {
        match self.kind() {
            GLOBAL_VARIABLE | ALIAS | FUNCTION => Some('@'),
            TYPE_DEF => Some('%'),
            COMDAT_DEF => Some('$'),
            METADATA_DEF | NAMED_METADATA => Some('!'),
            ATTRIBUTE_GROUP => Some('#'),
            _ => None,
        }
    }

    /// The token that names it, if one is written.
    pub fn name_range(self) -> Option<TextRange> {
        Some(self.module.outline[self.index].name).filter(|name| !name.is_empty())
    }

    /// Its place among the [`items`](Module::items) of its module.
    pub fn index(self) -> usize {
        self.index
    }
}

impl Ranged for Item<'_> {
    fn range(&self) -> TextRange {
        self.module.outline[self.index].range
    }
}

impl PartialEq for Item<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Item<'_> {}

impl std::fmt::Debug for Item<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.module.outline[self.index].fmt(f)
    }
}
