use super::{name_beside, precede};
use crate::constants::is_removed;
use crate::prelude::*;

documented! {
    /// Takes a `bitcast` between address spaces through an integer.
    ///
    /// LLVM 3.4 forbade it. The `addrspacecast` that came then may change the pointer's bits, which the
    /// bitcast never did, so llup keeps them as LLVM's own upgrade does.
    ///
    /// ```llvm
    /// %flat = bitcast i32 addrspace(1)* %p to i32*
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %flat.bits = ptrtoint ptr addrspace(1) %p to i64
    /// %flat = inttoptr i64 %flat.bits to ptr
    /// ```
    ID = "address-space-casts"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ONCE_VALID)
        .only_if_mentions(&["addrspace"])
        .on(CASTS, rewrite_or_wait)
        .repairs_with(|cx| {
            cx.on(CASTS, |node, cx| rewrite(crossing_cast(node, cx)?, cx));
            Some(())
        })
}

const CASTS: &[SyntaxKind] = &[CAST, CONST_CAST];

/// A constant around a removed expression may become an instruction, so it waits for that.
fn rewrite_or_wait<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let cast = crossing_cast(node, cx)?;
    if node.kind() == CONST_CAST && node.descendants().any(|part| is_removed(part, cx)) {
        cx.request_repair();
        return Some(());
    }
    rewrite(cast, cx)
}

fn rewrite<'a>(cast: ast::Cast<'a>, cx: &mut Context<'a>) -> Option<()> {
    cx.claim(cast).then(|| _ = cx.fix(cast, |cx| go_through_integer(cast, cx)))
}

fn crossing_cast<'a>(node: Node<'a>, cx: &Context<'a>) -> Option<ast::Cast<'a>> {
    let (cast, module) = (ast::Cast::cast(node)?, cx.module());
    cast.opcode().filter(|opcode| opcode.kind() == BITCAST_KW)?;
    let names_space = || node.descendants().any(|part| part.kind() == ADDRESS_SPACE);
    if !module.may_have_work(|| module.has_type_aliases() || names_space()) {
        return None;
    }
    let (from, to) = (module.operand_type(cast.operand()?)?, module.ty(cast.destination()?)?);
    (from.address_space()? != to.address_space()?).then_some(cast)
}

fn go_through_integer<'a>(cast: ast::Cast<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (node, operand) = (cast.node(), cast.operand()?);
    let integer = cx.module().operand_type(operand)?.with_scalar(Type::Int(64));
    cx.replace(cast.opcode()?, "inttoptr");
    let Some(instruction) = ast::Instruction::cast(node) else {
        cx.replace(operand, text!("{} ptrtoint ({} to {})", integer, operand, integer));
        return Some(());
    };
    let bits = name_beside(instruction, "bits", cx);
    cx.replace(operand, text!("{} {}", integer, bits));
    let (ty, value) = (operand.ty()?, operand.value()?);
    precede(instruction, text!("{} = ptrtoint {} {} to {}", bits, ty, value, integer), cx)
}
