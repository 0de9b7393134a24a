//! The type of every value. Operands are written with their types, so an instruction alone tells its own.

use std::sync::Arc;

use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, Token};
use rustc_hash::FxHashSet;

use super::{Item, Local, Module, Scope, Type};

impl Module<'_> {
    /// The type that an operand is written with.
    pub fn operand_type(&self, operand: ast::TypedValue<'_>) -> Option<Type> {
        self.ty(operand.ty()?)
    }

    /// The type of a variable, alias or function as a value: a pointer to its content.
    pub fn global_type(&self, global: Item<'_>) -> Option<Type> {
        self.type_of_global(global.node())
    }

    /// The type of a reference to a global or of a constant expression. Other constants do not tell theirs.
    pub fn constant_type(&self, constant: Node<'_>) -> Option<Type> {
        match constant.kind() {
            GLOBAL_REF => self.global_type(self.definition(ast::Reference::cast(constant)?)?),
            TYPED_VALUE => self.ty(constant.type_child()?),
            SYMBOL_WRAPPER => self.constant_type(constant.value_child()?),
            BLOCK_ADDRESS => Some(Type::pointer(0, Some(Type::Int(8)))),
            SIGNED_POINTER => self.operand_type(constant.view()?),
            CONST_CAST | CONST_GEP | CONST_EXPR => self.operation_type(constant),
            _ => None,
        }
    }

    /// The type that a load reads or a GEP steps over, written or not.
    pub fn accessed_type(&self, access: ast::Access<'_>) -> Option<Type> {
        match access.explicit_type() {
            Some(explicit) => self.ty(explicit),
            None => self.pointee(&self.operand_type(access.address()?)?),
        }
    }

    pub fn type_of_global(&self, global: Node<'_>) -> Option<Type> {
        if let Some(alias) = ast::Alias::cast(global) {
            // Not the type of what it names, so that a cycle of aliases ends.
            let pointer = self
                .constant_type(alias.aliasee().filter(|aliasee| aliasee.kind() != GLOBAL_REF)?)?;
            let content =
                alias.explicit_type().map_or_else(|| self.pointee(&pointer), |ty| self.ty(ty));
            return Some(Type::pointer(pointer.address_space()?, content));
        }
        let (content, default_space) = match ast::Function::cast(global) {
            Some(function) => (
                self.signature(function).map(|it| Type::Function(Arc::new(it))),
                self.default_address_space("P"),
            ),
            None => (self.ty(global.type_child()?), 0),
        };
        let space = if global.child(ADDRESS_SPACE).is_some() {
            self.address_space(global)?
        } else {
            default_space
        };
        Some(Type::pointer(space, content))
    }

    /// The result of an opcode that is the same as an instruction and as a constant.
    fn operation_type(&self, node: Node<'_>) -> Option<Type> {
        let opcode = node.token_where(|kind| kind.is_opcode()).map(Token::kind)?;
        let operand = |index: usize| self.operand_type(node.views().nth(index)?);
        match opcode {
            GETELEMENTPTR_KW => self.gep_type(ast::Access::cast(node)?),
            ICMP_KW | FCMP_KW => Some(operand(0)?.with_scalar(Type::Int(1))),
            VICMP_KW | VFCMP_KW => operand(0)
                .and_then(|ty| Some(ty.with_scalar(Type::Int(ty.scalar().bits()? as u32)))),
            SELECT_KW => operand(1),
            EXTRACTELEMENT_KW => Some(operand(0)?.scalar().clone()),
            SHUFFLEVECTOR_KW => Some(operand(2)?.with_scalar(operand(0)?.scalar().clone())),
            EXTRACTVALUE_KW | GETRESULT_KW => {
                let mut indices = node.tokens().filter(|token| token.kind() == INTEGER);
                indices
                    .try_fold(operand(0)?, |ty, index| self.member(&ty, index.text().parse().ok()?))
            }
            _ if opcode.is_cast_opcode() => self.ty(node.type_child()?),
            _ => operand(0),
        }
    }

    fn gep_type(&self, gep: ast::Access<'_>) -> Option<Type> {
        let base = self.operand_type(gep.address()?)?;
        let step = |ty: Type, index: ast::TypedValue<'_>| {
            self.member(&ty, index.as_integer().unwrap_or(0) as u64)
        };
        let pointee =
            self.pointee(&base).and_then(|pointee| gep.indices().skip(1).try_fold(pointee, step));
        let pointer = Type::pointer(base.address_space()?, pointee);
        let mut operand_types = gep.views().filter_map(|operand| self.operand_type(operand));
        Some(
            operand_types
                .find(|ty| ty.lanes().is_some())
                .map_or(pointer.clone(), |vector| vector.with_scalar(pointer)),
        )
    }
}

impl<'a> Scope<'a> {
    /// The type of a reference, a typed value or a constant expression.
    pub fn value_type(&self, value: Node<'a>) -> Option<Type> {
        match value.kind() {
            LOCAL_REF => self.local_type(self.definition(value)?),
            _ => self.module.constant_type(value),
        }
    }

    /// The type of a parameter, a block or a result.
    pub fn local_type(&self, local: &Local<'a>) -> Option<Type> {
        match local.node.kind() {
            PARAM => self.module.ty(local.node.type_child()?),
            BLOCK => Some(Type::Label),
            _ => self.result_type(ast::Instruction::cast(local.node)?),
        }
    }

    /// The type of an instruction's result, which is `void` if it has none.
    pub fn result_type(&self, instruction: ast::Instruction<'a>) -> Option<Type> {
        let module = self.module;
        let written = || module.ty(instruction.type_child()?);
        let operand = |index: usize| module.operand_type(instruction.operands().nth(index)?);
        match instruction.kind() {
            CALL | INVOKE | CALL_BR => {
                let call = ast::Call::cast(instruction.node())?;
                module.call_result(call, self.call_form(call))
            }
            LOAD => module.accessed_type(ast::Access::cast(instruction.node())?),
            ALLOCA | MALLOC => {
                Some(Type::pointer(module.address_space(instruction.node())?, written()))
            }
            PHI | VA_ARG | LANDING_PAD => written(),
            ATOMIC_RMW => operand(1),
            CMPXCHG if !self.cmpxchg_gives_pair(instruction) => operand(1),
            CMPXCHG => Some(Type::structure([operand(1)?, Type::Int(1)])),
            CATCH_SWITCH | CATCH_PAD | CLEANUP_PAD => Some(Type::Token),
            STORE | FENCE | FREE => Some(Type::Void),
            kind if kind.is_terminator() => Some(Type::Void),
            _ => module.operation_type(instruction.node()),
        }
    }

    /// Whether a `cmpxchg` gives `{ T, i1 }`, as since 3.5, rather than `T`. The second ordering came
    /// three months before the pair did, so a use has the last word.
    pub fn cmpxchg_gives_pair(&self, cmpxchg: ast::Instruction<'a>) -> bool {
        if cmpxchg.tokens().filter(|token| token.kind().is_ordering()).count() < 2 {
            return false;
        }
        let is_newer = cmpxchg.token(WEAK_KW).is_some() || cmpxchg.child(ALIGN).is_some();
        let used_as_scalars = || self.used_as_scalars.get_or_init(|| self.scalar_operands());
        is_newer
            || self
                .defined_by(cmpxchg.node())
                .is_none_or(|result| !used_as_scalars().contains(&result.name))
    }

    /// The locals that some use takes for an integer or a pointer.
    fn scalar_operands(&self) -> FxHashSet<Name<'a>> {
        let is_scalar = |ty: Node<'a>| match ty.kind() {
            NAMED_TYPE => !matches!(self.module.ty(ty), Some(Type::Named(_)) | None),
            kind => kind != STRUCT_TYPE && kind != HOLE_TYPE,
        };
        let mut names = FxHashSet::default();
        let mut add = |value: Option<Node<'a>>| {
            names
                .extend(value.filter(|it| it.kind() == LOCAL_REF).map(|it| Name::parse(it.text())));
        };
        for node in self.root().descendants() {
            match node.kind() {
                BINARY | COMPARE => add(node.value_child()),
                TYPED_VALUE if node.type_child().is_some_and(is_scalar) => add(node.value_child()),
                PHI if node.type_child().is_some_and(is_scalar) => {
                    node.views().map(ast::Incoming::value).for_each(&mut add);
                }
                _ => {}
            }
        }
        names
    }
}
