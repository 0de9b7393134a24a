//! Finding what an operation is about, with an error that says what was not there.

use llup_ir::{Item, Local};
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, Ranged, TextRange};

use super::{Expected, Reason, Refusal};
use crate::Context;

/// Finding by name.
impl<'a> Context<'a> {
    /// The item that is spelled so: `@g`, `%T`, `$c`, `!name`, `!0` or `#0`. With no sigil it is a global.
    pub fn item(&self, spelling: &str) -> Result<Item<'a>, Refusal> {
        self.module().spelled(spelling).ok_or_else(|| Refusal::undefined(spelling))
    }

    /// The function of this name, with or without its `@`.
    pub fn function(&self, name: &str) -> Result<ast::Function<'a>, Refusal> {
        let item = self.item(name)?;
        item.cast().expected("a function", head(item))
    }

    /// The parameter, block or result of this name, with or without its `%`, in the function that holds a node.
    pub fn local(&self, within: impl Into<Node<'a>>, name: &str) -> Result<Local<'a>, Refusal> {
        let scope = self.scope(within);
        let function = ast::Function::cast(scope.root()).and_then(ast::Function::name);
        let place = function.map_or(scope.root().range(), |name| name.range());
        let name = Name::parse(name);
        let missing =
            || Reason::NotFound.at(place, format!("there is no `%{name}` in this function"));
        scope.get(&name).cloned().ok_or_else(missing)
    }

    /// The item that holds a node.
    pub(super) fn item_of(&self, node: impl Ranged) -> Result<Item<'a>, Refusal> {
        self.module()
            .item_at(node.range().start())
            .expected("a part of the module", TextRange::default())
    }
}

impl Refusal {
    /// The refusal for a name that the text does not define.
    pub fn undefined(spelling: &str) -> Refusal {
        Reason::NotFound.at(TextRange::default(), format!("there is no `{spelling}`"))
    }
}

/// Where to point at an item.
pub(super) fn head(item: Item<'_>) -> TextRange {
    item.name_range().unwrap_or(item.range())
}

/// The name of the function that an instruction calls.
pub(super) fn callee_name(instruction: ast::Instruction<'_>) -> Option<Name<'_>> {
    let callee = ast::Call::cast(instruction.node())?.callee()?;
    (callee.kind() == llup_syntax::SyntaxKind::GLOBAL_REF).then(|| Name::parse(callee.text()))
}

/// Whether a name is one of those that LLVM keeps for itself.
pub fn is_intrinsic(name: &Name<'_>) -> bool {
    name.as_str().is_some_and(|name| name.starts_with("llvm."))
}
