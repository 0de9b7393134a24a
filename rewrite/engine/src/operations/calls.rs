//! Inserting a call.

use llup_ir::{Local, Signature, Type};
use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Ranged};
use rustc_hash::FxHashSet;

use super::lookup::head;
use super::{Expected, Reason, Refusal};
use crate::{Context, Text, text};

/// Calls.
impl<'a> Context<'a> {
    /// Calls a function that returns nothing right before an instruction, and at its debug location.
    /// A function that the module lacks is declared.
    pub fn insert_call_before(
        &mut self,
        instruction: impl Into<ast::Instruction<'a>>,
        callee: &str,
        args: &[ast::TypedValue<'a>],
    ) -> Result<(), Refusal> {
        let (instruction, module) = (instruction.into(), self.module());
        self.check_room_before(instruction)?;
        let (function, name) = (self.item_of(instruction)?, Name::parse(callee));
        if name.as_str().is_none_or(|name| name.is_empty() || name.contains('\0')) {
            return Err(Reason::BadArgument
                .at(instruction, format!("`{callee}` is no name for a function")));
        }
        let mut params = Vec::new();
        for &arg in args {
            if !function.range().contains_range(arg.range()) {
                return Err(Reason::BadArgument.at(arg, "this value is in another function"));
            }
            params.push(module.operand_type(arg).expected("a value with a type", arg)?);
        }
        let signature = Signature { result: Type::Void, params, is_variadic: false };
        let mut convention = None;
        if let Some(known) = module.global(&name) {
            let declared =
                known.cast().filter(|&it| module.signature(it).as_ref() == Some(&signature));
            let mismatch =
                || Reason::NameTaken.at(head(known), format!("`@{name}` is no `{signature}`"));
            convention =
                declared.ok_or_else(mismatch)?.convention().map(|it| format!("{} ", it.text()));
        }
        let types: Vec<_> = args.iter().filter_map(|arg| Some(arg.ty()?.text())).collect();
        self.declare(name.clone(), format!("declare void @{name}({})", types.join(", ")));
        let args = Text::join(args.iter().map(|arg| text!("{} {}", arg.ty(), arg.value())), ", ");
        // In a funclet, a call with no such bundle is taken for unreachable.
        let funclet =
            self.funclet_of(instruction).map(|pad| text!(" [ \"funclet\"(token {}) ]", pad));
        let location = instruction.attachment("dbg");
        let call = text!("call {}void @{}({}){}{}", convention, name, args, funclet, location);
        self.insert_line_before(instruction, call);
        Ok(())
    }

    /// The `catchpad` or `cleanuppad` whose funclet holds an instruction.
    fn funclet_of(&self, instruction: ast::Instruction<'a>) -> Option<Local<'a>> {
        if !["catchpad", "cleanuppad"].iter().any(|pad| self.module().may_mention(pad)) {
            return None;
        }
        let (scope, wanted) = (self.scope(instruction), self.block_of(instruction)?);
        let entry = scope.locals().iter().find(|local| local.node.kind() == BLOCK)?;
        let (mut open, mut seen) = (vec![(entry, None)], FxHashSet::default());
        while let Some((block, mut pad)) = open.pop() {
            let view = ast::Block::cast(block.node)?;
            if let Some(own) = view.view::<ast::FuncletPad<'a>>() {
                pad = scope.defined_by(own.node());
            }
            if view == wanted {
                return pad.cloned();
            }
            if block.node.child(CATCH_RET).is_some() {
                let switch = scope.definition(ast::FuncletPad::cast(pad?.node)?.parent_pad()?)?;
                pad = scope.definition(ast::CatchSwitch::cast(switch.node)?.parent_pad()?);
            }
            open.extend(
                scope.successors(block).filter(|it| seen.insert(it.index)).map(|it| (it, pad)),
            );
        }
        None
    }
}
