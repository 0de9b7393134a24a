use super::{Attachment, Attribute, Instruction, Param, ParamList, TypedValue, views};
use crate::SyntaxKind::{self, *};
use crate::{Node, Token};

views! {
    /// `%T = type { i32 }`
    TypeDef: TYPE_DEF,
    /// A variable, an alias, an ifunc or a function
    Global: GLOBAL_VARIABLE | ALIAS | FUNCTION,
    /// `@g = global i32 0`
    GlobalVariable: GLOBAL_VARIABLE,
    /// `@a = alias i32, ptr @g`, or an `ifunc`
    Alias: ALIAS,
    /// A `declare` or a `define`
    Function: FUNCTION,
    /// `attributes #0 = { nounwind }`
    AttributeGroup: ATTRIBUTE_GROUP,
    /// `section "s"`, `comdat($c)`, `prefix i8 1`, `personality ptr @p` and the like
    Property: PROPERTY,
    /// A basic block
    Block: BLOCK,
}

impl<'a> TypeDef<'a> {
    /// `%T`, which could be left out up to 2.9.
    pub fn name(self) -> Option<Token<'a>> {
        self.first_token().filter(|first| first.kind() != TYPE_KW)
    }

    /// The type that it names.
    pub fn body(self) -> Option<Node<'a>> {
        self.type_child()
    }
}

impl<'a> Global<'a> {
    /// `@g`, which a variable could leave out up to 2.9.
    pub fn name(self) -> Option<Token<'a>> {
        self.token(GLOBAL_NAME)
    }

    /// The linkage, if one is written.
    pub fn linkage(self) -> Option<Token<'a>> {
        self.token_where(SyntaxKind::is_linkage)
    }

    /// The visibility, if one is written.
    pub fn visibility(self) -> Option<Token<'a>> {
        self.token_where(SyntaxKind::is_visibility)
    }

    /// The property with this keyword, such as `SECTION_KW`.
    pub fn property(self, keyword: SyntaxKind) -> Option<Property<'a>> {
        self.views().find(|property: &Property<'a>| property.keyword() == keyword)
    }

    /// Its metadata attachments.
    pub fn attachments(self) -> impl Iterator<Item = Attachment<'a>> {
        self.views()
    }

    /// Whether it has neither a body, an initializer nor an aliasee.
    pub fn is_declaration(self) -> bool {
        match self.kind() {
            FUNCTION => self.token(DECLARE_KW).is_some(),
            GLOBAL_VARIABLE => self.value_child().is_none(),
            _ => false,
        }
    }
}

impl<'a> GlobalVariable<'a> {
    /// What it has in common with other globals.
    pub fn global(self) -> Global<'a> {
        Global(self.0)
    }

    /// The type of its content.
    pub fn ty(self) -> Option<Node<'a>> {
        self.type_child()
    }

    /// Its initial value.
    pub fn initializer(self) -> Option<Node<'a>> {
        self.value_child()
    }
}

impl<'a> Alias<'a> {
    /// What it has in common with other globals.
    pub fn global(self) -> Global<'a> {
        Global(self.0)
    }

    /// The type before the comma, which 3.8 added.
    pub fn explicit_type(self) -> Option<Node<'a>> {
        self.type_child()
    }

    /// A typed value, or a constant expression with no type before it.
    pub fn aliasee(self) -> Option<Node<'a>> {
        self.child(TYPED_VALUE).or_else(|| self.value_child())
    }
}

impl<'a> Function<'a> {
    /// What it has in common with other globals.
    pub fn global(self) -> Global<'a> {
        Global(self.0)
    }

    /// `@f`
    pub fn name(self) -> Option<Token<'a>> {
        self.global().name()
    }

    /// The calling convention, if one is written.
    pub fn convention(self) -> Option<Node<'a>> {
        self.child(CONVENTION)
    }

    /// The return type.
    pub fn result(self) -> Option<Node<'a>> {
        self.type_child()
    }

    /// The parameters with their parentheses.
    pub fn param_list(self) -> Option<ParamList<'a>> {
        self.view()
    }

    /// The fixed parameters.
    pub fn params(self) -> impl DoubleEndedIterator<Item = Param<'a>> + Clone {
        self.param_list().into_iter().flat_map(ParamList::params)
    }

    /// The attributes before the return type.
    pub fn result_attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        let [before, _] = self.attributes_around(PARAM_LIST);
        before
    }

    /// The attributes after the parameters.
    pub fn attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        let [_, after] = self.attributes_around(PARAM_LIST);
        after
    }

    /// The body of a definition.
    pub fn body(self) -> Option<Node<'a>> {
        self.children().rfind(|child| child.kind() == BODY)
    }

    /// The blocks of a definition.
    pub fn blocks(self) -> impl DoubleEndedIterator<Item = Block<'a>> + Clone {
        self.body().into_iter().flat_map(Node::views)
    }

    /// The instructions of all blocks.
    pub fn instructions(self) -> impl DoubleEndedIterator<Item = Instruction<'a>> + Clone {
        self.blocks().flat_map(Block::instructions)
    }
}

impl<'a> AttributeGroup<'a> {
    /// `#0`
    pub fn name(self) -> Option<Token<'a>> {
        self.token(GROUP_ID)
    }

    /// The attributes in it.
    pub fn attributes(self) -> impl Iterator<Item = Attribute<'a>> {
        self.views()
    }
}

impl<'a> Property<'a> {
    /// The kind of the word that it begins with.
    pub fn keyword(self) -> SyntaxKind {
        self.token_where(SyntaxKind::is_word).map_or(ERROR, Token::kind)
    }

    /// The constant of a `prefix`, `prologue` or `personality`.
    pub fn value(self) -> Option<TypedValue<'a>> {
        self.view()
    }
}

impl<'a> Block<'a> {
    /// `entry:`
    pub fn label(self) -> Option<Token<'a>> {
        self.elements().next()?.into_token()
    }

    /// Its instructions.
    pub fn instructions(self) -> impl DoubleEndedIterator<Item = Instruction<'a>> + Clone {
        self.views()
    }

    /// Its last instruction, if that ends it.
    pub fn terminator(self) -> Option<Instruction<'a>> {
        self.instructions().next_back().filter(|last| last.kind().is_terminator())
    }
}
