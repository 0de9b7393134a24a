use super::{name_beside, precede, takes_faults_for_age};
use crate::passes::prelude::*;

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
    pub(super) fn pass() -> Pass {
        Pass::new("address-space-casts")
            .only_if(|text, _| search::mentions(text, "addrspace"))
            .on(&[CAST, CONST_CAST], go_through_integer)
    }
}

fn go_through_integer<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (cast, module) = (ast::Cast::cast(node)?, cx.module());
    let opcode = cast.opcode().filter(|opcode| opcode.kind() == BITCAST_KW)?;
    if !search::mentions(node.text(), "addrspace") && !module.has_type_aliases() {
        return None;
    }
    let operand = cast.operand()?;
    let (from, to) = (module.operand_type(operand)?, module.ty(cast.destination()?)?);
    if from.address_space()? == to.address_space()? || !takes_faults_for_age(cx) || !cx.claim(node)
    {
        return None;
    }
    let integer = from.with_scalar(Type::Int(64));
    cx.replace(opcode, "inttoptr");
    let Some(instruction) = ast::Instruction::cast(node) else {
        cx.replace(operand, text!("{} ptrtoint ({} to {})", integer, operand, integer));
        return Some(());
    };
    let bits = name_beside(instruction, "bits", cx);
    cx.replace(operand, text!("{} {}", integer, bits));
    let (ty, value) = (operand.ty()?, operand.value()?);
    precede(instruction, text!("{} = ptrtoint {} {} to {}", bits, ty, value, integer), cx)
}
