use llup_engine::Stage;
use llup_ir::Scope;
use rustc_hash::FxHashMap;

use crate::constants::is_zero;
use crate::prelude::*;

documented! {
    /// Removes the `bitcast` and `getelementptr` instructions that do nothing.
    ///
    /// Once pointers are opaque, a cast between two of them and a `getelementptr` whose indices are all
    /// zero give their own operand. By default they stay, as FileCheck directives and MIR may name
    /// them; `--simplify` does not look at those. Uses, numbers and annotations follow. A function
    /// that a `uselistorder` may describe is left alone, and so is an excerpt.
    ///
    /// ```llvm
    /// define i32 @first({ i32, i32 }* %pair) {
    ///   %1 = getelementptr { i32, i32 }* %pair, i32 0, i32 0
    ///   %2 = bitcast i32* %1 to i32*
    ///   %3 = load i32* %2
    ///   ret i32 %3
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define i32 @first(ptr %pair) {
    ///   %1 = load i32, ptr %pair
    ///   ret i32 %1
    /// }
    /// ```
    ID = "simplify"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .opt_in()
        .in_stage(Stage::Refactor)
        .serves(Regions::MODULE)
        .on(&[FUNCTION], simplify)
}

/// An instruction that gives its own operand.
struct NoOp<'a> {
    instruction: ast::Instruction<'a>,
    /// Its operand, and in the end what takes its place.
    value: Node<'a>,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unseen,
    /// On the chain that is being followed.
    Open,
    Removed,
    /// Part of a cycle, which unreachable code may have. No value could take its place.
    Kept,
}

fn simplify<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let function = ast::Function::cast(node)?;
    let no_op = |instruction| {
        Some(NoOp { instruction, value: passed_on(instruction, cx)?, state: State::Unseen })
    };
    let mut no_ops: Vec<NoOp<'a>> = function.instructions().filter_map(no_op).collect();
    if no_ops.is_empty() {
        return None;
    }
    let scope = cx.scope(node);
    // What a skipped line defines or uses stays, and the chains end there.
    no_ops.retain(|NoOp { instruction, .. }| {
        let uses = scope.defined_by(instruction.node()).map_or(&[][..], |it| scope.uses(it));
        !cx.is_skipped(*instruction) && !uses.iter().any(|&used| cx.is_skipped(used))
    });
    follow_chains(&mut no_ops, &scope);
    for no_op in no_ops.iter().filter(|no_op| no_op.state == State::Removed) {
        _ = cx.fix(no_op.instruction, |cx| {
            let result = scope.defined_by(no_op.instruction.node())?;
            match scope.definition(no_op.value) {
                Some(local) => cx.replace_uses(result, local),
                None => cx.replace_uses(result, no_op.value),
            }
            cx.erase_instruction(no_op.instruction);
            Some(())
        });
    }
    Some(())
}

/// The operand that an instruction gives unchanged.
fn passed_on<'a>(instruction: ast::Instruction<'a>, cx: &Context<'a>) -> Option<Node<'a>> {
    let module = cx.module();
    let mut operands = instruction.operands();
    let operand = match instruction.kind() {
        CAST if instruction.opcode()?.kind() == BITCAST_KW => operands.next()?,
        GEP => operands.next().filter(|_| operands.clone().all(is_zero))?,
        _ => return None,
    };
    // Types compare as if pointers were opaque.
    let may_be_typed =
        |ty: Node<'_>| ty.descendants().any(|it| matches!(it.kind(), POINTER_TYPE | NAMED_TYPE));
    let ty = module.operand_type(operand).filter(|_| !operand.ty().is_some_and(may_be_typed))?;
    let is_same = match instruction.kind() {
        CAST => module.ty(instruction.type_child()?)? == ty,
        // A vector of indices makes a vector of one pointer.
        _ => ty.lanes().is_some() || operands.all(|it| it.child(VECTOR_TYPE).is_none()),
    };
    operand.value().filter(|_| is_same)
}

/// Gives each no-op the first value up its chain that stays.
fn follow_chains<'a>(no_ops: &mut [NoOp<'a>], scope: &Scope<'a>) {
    let by_range: FxHashMap<TextRange, usize> =
        no_ops.iter().enumerate().map(|(index, it)| (it.instruction.range(), index)).collect();
    let source = |value: Node<'a>| by_range.get(&scope.definition(value)?.node.range()).copied();
    let mut chain = Vec::new();
    for first in 0..no_ops.len() {
        let mut next = Some(first);
        while let Some(index) = next.filter(|&index| no_ops[index].state == State::Unseen) {
            no_ops[index].state = State::Open;
            chain.push(index);
            next = source(no_ops[index].value);
        }
        if let Some(entry) = chain.iter().position(|&index| Some(index) == next) {
            chain.drain(entry..).for_each(|index| no_ops[index].state = State::Kept);
        }
        while let Some(index) = chain.pop() {
            if let Some(from) =
                source(no_ops[index].value).filter(|&it| no_ops[it].state == State::Removed)
            {
                no_ops[index].value = no_ops[from].value;
            }
            no_ops[index].state = State::Removed;
        }
    }
}
