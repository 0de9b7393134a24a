//! What the name at a place stands for.

use llup_syntax::SyntaxKind::*;
use llup_syntax::{Name, Node, NodeOrToken, Ranged, TextRange, TextSize, Token};

use crate::{Item, Local, Module};

/// Something that has a name or a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symbol<'a> {
    /// A global, a type, a comdat, metadata or an attribute group.
    Item(Item<'a>),
    /// A parameter, a block or a result, with its function or fragment.
    Local(Item<'a>, Local<'a>),
}

impl Module<'_> {
    /// The name that holds or ends at `offset`, where it is defined or used, and what it stands for.
    ///
    /// ```
    /// use llup_rewrite::model::{Module, Symbol};
    ///
    /// let module = Module::new("@g = global ptr @g");
    /// let (written, symbol) = module.symbol_at(17.into()).unwrap();
    /// assert_eq!((&module.text()[written], symbol), ("@g", Symbol::Item(module.item(0))));
    /// ```
    pub fn symbol_at(&self, offset: TextSize) -> Option<(TextRange, Symbol<'_>)> {
        let before = || self.symbol_holding(offset.checked_sub(1.into())?);
        self.symbol_holding(offset).or_else(before)
    }

    /// The item that is spelled so: `@g`, `%T`, `$c`, `!name`, `!0` or `#0`. With no sigil it is a global.
    pub fn spelled(&self, spelling: &str) -> Option<Item<'_>> {
        match (spelling.chars().next()?, Name::parse(spelling)) {
            ('!', Name::Number(number)) => self.metadata(number),
            ('#', Name::Number(number)) => self.attribute_group(number),
            (sigil @ ('%' | '$' | '!'), name) => self.named(sigil, &name),
            (_, name) => self.global(&name),
        }
    }

    fn symbol_holding(&self, offset: TextSize) -> Option<(TextRange, Symbol<'_>)> {
        let item = self.item_at(offset)?;
        let holder = item.node().node_at(offset)?;
        let mut tokens = holder.elements().filter_map(NodeOrToken::into_token);
        let token = tokens.find(|token| token.range().contains(offset))?;
        Some((token.range(), self.symbol_of(token, holder, item)?))
    }

    fn symbol_of<'n>(
        &'n self,
        token: Token<'n>,
        holder: Node<'n>,
        item: Item<'n>,
    ) -> Option<Symbol<'n>> {
        let name = Name::parse(token.text());
        let number = if let Name::Number(number) = name { Some(number) } else { None };
        let local = |of: Item<'n>| Some(Symbol::Local(of, self.scope(of).get(&name)?.clone()));
        let found = match (token.kind(), holder.kind()) {
            (LOCAL_NAME, NAMED_TYPE | TYPE_DEF) => self.type_def(&name),
            (LOCAL_NAME, BLOCK_ADDRESS | USE_LIST_ORDER) => {
                return local(self.definition(holder.view()?)?);
            }
            (LOCAL_NAME, _) | (LABEL, BLOCK) => return local(item),
            (GLOBAL_NAME, _) => self.global(&name),
            (COMDAT_NAME, _) => self.comdat(&name),
            (METADATA_ID, _) => self.metadata(number?),
            (METADATA_NAME, NAMED_METADATA) => Some(item),
            (GROUP_ID, _) => self.attribute_group(number?),
            _ => None,
        };
        found.map(Symbol::Item)
    }
}
