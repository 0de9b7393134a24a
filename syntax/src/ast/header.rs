//! A whole text, and the items that describe its module rather than define a part of it.

use super::{AstNode, Field, TypedValue, views};
use crate::SyntaxKind::*;
use crate::{Node, Token};

views! {
    /// A whole text. Strings are given without their quotes, and with their escapes as they are.
    ///
    /// ```
    /// let parsed = llup_syntax::parse("target triple = \"wasm32\"\ndeclare void @f()");
    /// assert_eq!(parsed.source_file().triple(), Some("wasm32"));
    /// assert_eq!(parsed.source_file().data_layout(), None);
    /// ```
    SourceFile: SOURCE_FILE,
    /// `target triple = "…"` or `target datalayout = "…"`
    TargetDef: TARGET_DEF,
    /// `source_filename = "a.c"`
    SourceFilename: SOURCE_FILENAME,
    /// `module asm "…"`
    ModuleAsm: MODULE_ASM,
    /// `deplibs = ["m"]`, which was read up to 12
    DepLibs: DEPLIBS,
    /// `$c = comdat any`
    ComdatDef: COMDAT_DEF,
    /// `uselistorder ptr @g, { 1, 0 }` or `uselistorder_bb @f, %block, { 1, 0 }`
    UseListOrder: USE_LIST_ORDER,
    /// `^0 = module: (…)`
    SummaryEntry: SUMMARY_ENTRY,
}

impl<'a> SourceFile<'a> {
    pub(crate) fn of_root(root: Node<'a>) -> SourceFile<'a> {
        SourceFile(root)
    }

    /// The target triple. Of several, the last counts, as in LLVM.
    pub fn triple(self) -> Option<&'a str> {
        self.views().rfind(|target: &TargetDef<'a>| target.is_triple())?.value()
    }

    /// The data layout. Of several, the last counts.
    pub fn data_layout(self) -> Option<&'a str> {
        self.views().rfind(|target: &TargetDef<'a>| target.is_data_layout())?.value()
    }

    /// The name of the file that the module was compiled from. Of several, the last counts.
    pub fn source_filename(self) -> Option<&'a str> {
        self.views::<SourceFilename<'a>>().next_back()?.value()
    }

    /// The lines of all `module asm` items.
    pub fn module_asm(self) -> impl Iterator<Item = &'a str> {
        self.views().flat_map(ModuleAsm::lines).map(Token::unquoted)
    }
}

impl<'a> TargetDef<'a> {
    /// Whether it is `target triple`.
    pub fn is_triple(self) -> bool {
        self.token(TRIPLE_KW).is_some()
    }

    /// Whether it is `target datalayout`.
    pub fn is_data_layout(self) -> bool {
        self.token(DATALAYOUT_KW).is_some()
    }

    /// The text between the quotes.
    pub fn value(self) -> Option<&'a str> {
        self.token(STRING).map(Token::unquoted)
    }
}

impl<'a> SourceFilename<'a> {
    /// The text between the quotes.
    pub fn value(self) -> Option<&'a str> {
        self.token(STRING).map(Token::unquoted)
    }
}

impl<'a> ModuleAsm<'a> {
    /// Its strings. Before 23 it had one.
    pub fn lines(self) -> impl Iterator<Item = Token<'a>> + Clone {
        self.tokens().filter(|token| token.kind() == STRING)
    }

    /// The `target_features: "…"` and `target_cpu: "…"` in parentheses, which 23 added.
    pub fn properties(self) -> impl Iterator<Item = Field<'a>> + Clone {
        self.child(FIELD_GROUP).into_iter().flat_map(Node::views)
    }
}

impl<'a> DepLibs<'a> {
    /// The names of the libraries, without their quotes.
    pub fn libraries(self) -> impl Iterator<Item = &'a str> {
        self.tokens().filter(|token| token.kind() == STRING).map(Token::unquoted)
    }
}

impl<'a> ComdatDef<'a> {
    /// `$c`
    pub fn name(self) -> Option<Token<'a>> {
        self.token(COMDAT_NAME)
    }

    /// The word for how the linker chooses, such as `any`.
    pub fn selection_kind(self) -> Option<Token<'a>> {
        self.token(WORD)
    }
}

impl<'a> UseListOrder<'a> {
    /// The value whose uses a `uselistorder` sorts.
    pub fn value(self) -> Option<TypedValue<'a>> {
        self.view()
    }

    /// The function of a `uselistorder_bb`.
    pub fn function(self) -> Option<Node<'a>> {
        self.value_child()
    }

    /// The block of a `uselistorder_bb`.
    pub fn block(self) -> Option<Token<'a>> {
        self.token(LOCAL_NAME)
    }

    /// The new place of each use.
    pub fn indices(self) -> impl Iterator<Item = u32> {
        self.tokens().filter_map(Token::integer)
    }
}

impl<'a> SummaryEntry<'a> {
    /// `^0`
    pub fn name(self) -> Option<Token<'a>> {
        self.token(SUMMARY_ID)
    }

    /// What it is defined as: a field with a name such as `gv` or `module`.
    pub fn field(self) -> Option<Field<'a>> {
        self.children().find_map(Field::cast)
    }
}
