//! The calls and declarations of the old `llvm.eh.*` intrinsics.

use llup_engine::Margin;

use super::flow::Flow;
use super::pads::Pads;
use super::{NO_MODERN_HANDLING, PAD_TYPE};
use crate::constants::without_no_ops;
use crate::edges::{self, NewPredecessor};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intrinsic {
    Exception,
    Selector,
    Resume,
    /// `llvm.eh.typeid.for` with the width of its result as a suffix.
    TypeId,
}

pub(super) struct OldCall<'a> {
    pub(super) intrinsic: Intrinsic,
    pub(super) call: ast::Call<'a>,
    /// The position of its block in the function.
    pub(super) block: usize,
}

impl Intrinsic {
    fn named(name: &Name<'_>) -> Option<Intrinsic> {
        Some(match name.as_str()?.strip_prefix("llvm.eh.")? {
            "exception" => Intrinsic::Exception,
            "selector" | "selector.i32" | "selector.i64" => Intrinsic::Selector,
            "resume" => Intrinsic::Resume,
            "typeid.for.i32" | "typeid.for.i64" => Intrinsic::TypeId,
            _ => return None,
        })
    }

    fn referred_to(value: Node<'_>) -> Option<Intrinsic> {
        Intrinsic::named(
            &ast::Reference::cast(value).filter(|_| value.kind() == GLOBAL_REF)?.name(),
        )
    }
}

/// Removes or renames the declarations, as parts of one fix. It gives the first, which is its subject.
pub(super) fn change_declarations(cx: &mut Context<'_>) -> Option<TextRange> {
    // A pattern stands for a line, whether the module still has that or not.
    if cx.is_in(Regions::PATTERN) {
        return None;
    }
    let mut first = None;
    for item in cx.module().declared_intrinsics() {
        let Some(intrinsic) = item.name().as_ref().and_then(Intrinsic::named) else { continue };
        cx.claim(item);
        _ = cx.fix_part(*first.get_or_insert(item.range()), item, |cx| {
            if intrinsic != Intrinsic::TypeId || rename_type_id(item.node(), cx).is_none() {
                cx.erase_item(item);
            }
            Some(())
        });
    }
    if first.is_some() && cx.is_in(Regions::MODULE) {
        cx.on(&[GLOBAL_REF], refuse_other_use);
    }
    first
}

/// The calls in a function, which other passes will leave alone.
pub(super) fn calls<'a>(function: ast::Function<'a>, cx: &mut Context<'a>) -> Vec<OldCall<'a>> {
    let mut calls = Vec::new();
    for (position, block) in function.blocks().enumerate() {
        for call in block.views::<ast::Call<'a>>().filter(|call| call.kind() == CALL) {
            let Some(callee) = call.callee().map(|callee| without_no_ops(cx.module(), callee))
            else {
                continue;
            };
            if let Some(intrinsic) = Intrinsic::referred_to(callee) {
                cx.claim(callee);
                cx.claim(call);
                calls.push(OldCall { intrinsic, call, block: position });
            }
        }
    }
    calls
}

fn refuse_other_use<'a>(reference: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    if Intrinsic::referred_to(reference).is_some() && cx.claim(reference) {
        let message =
            format!("`{}` can only be upgraded where a function calls it", reference.text());
        cx.report(&NO_MODERN_HANDLING, reference, message);
    }
    Some(())
}

fn type_id_name(cx: &Context<'_>) -> Name<'static> {
    if cx.target() >= Release::major(19) { "llvm.eh.typeid.for.p0" } else { "llvm.eh.typeid.for" }
        .into()
}

fn rename_type_id(declaration: Node<'_>, cx: &mut Context<'_>) -> Option<()> {
    let function = ast::Function::cast(declaration)?;
    let (result, old) = (function.result()?, function.name()?);
    let name = Some(type_id_name(cx)).filter(|name| cx.take_global_name(name))?;
    cx.replace(result, "i32");
    cx.replace(old, text!("@{}", name));
    Some(())
}

impl<'a> OldCall<'a> {
    pub(super) fn rewrite(
        &self,
        flow: &Flow<'_, 'a>,
        pads: &Pads<'a>,
        cx: &mut Context<'a>,
    ) -> Option<()> {
        let instruction = self.call.instruction();
        let (operation, hint) = match self.intrinsic {
            Intrinsic::Resume => return self.resume(flow, cx),
            Intrinsic::TypeId => {
                let type_info = self.call.args().next()?;
                (text!("call i32 @{}({})", type_id_name(cx), type_info), "typeid")
            }
            Intrinsic::Exception | Intrinsic::Selector => {
                let field = usize::from(self.intrinsic == Intrinsic::Selector);
                let exception = pads.exception(flow.source(self.block), instruction, cx);
                (text!("extractvalue {} {}, {}", PAD_TYPE, exception, field), "selector")
            }
        };
        if cx.call_signature(self.call).is_some_and(|signature| signature.result == Type::Int(64)) {
            let narrow = cx.new_local(instruction, hint);
            cx.insert_line_before(instruction, text!("%{} = {}", narrow, operation));
            cx.replace(instruction.operation(), text!("sext i32 %{} to i64", narrow));
        } else {
            cx.replace(instruction.operation(), operation);
        }
        Some(())
    }

    /// `resume` ends its block. What followed the call was never run, and stays as a block that nothing leads to.
    fn resume(&self, flow: &Flow<'_, 'a>, cx: &mut Context<'a>) -> Option<()> {
        let (call, block) = (self.call.instruction(), flow.blocks[self.block].local);
        let (exception, selector) = self.call.args().next().zip(self.call.args().nth(1))?;
        let [half, whole] = ["resumed"; 2].map(|hint| cx.new_local(call, hint));
        cx.insert_line_before(
            call,
            text!("%{} = insertvalue {} poison, {}, 0", half, PAD_TYPE, exception),
        );
        cx.replace(
            call.operation(),
            text!("%{} = insertvalue {} %{}, {}, 1", whole, PAD_TYPE, half, selector),
        );
        let resume = text!("resume {} %{}", PAD_TYPE, whole);
        let mut from_last = ast::Block::cast(block.node)?.instructions().rev();
        let last = from_last.next()?;
        if last.kind() == UNREACHABLE && from_last.next() == Some(call) {
            cx.replace(last.operation(), resume);
            return Some(());
        }
        let rest = cx.new_local(call, "after.resume");
        cx.insert_line_after(call, text!("{}{}{}:", resume, Margin, rest));
        let scope = cx.scope(call);
        let renamed = [NewPredecessor { old: block.name.clone(), new: rest, edges: None }];
        for next in scope.successors(block).filter_map(|next| ast::Block::cast(next.node)) {
            edges::rename_predecessors(next, &renamed, cx);
        }
        Some(())
    }
}
