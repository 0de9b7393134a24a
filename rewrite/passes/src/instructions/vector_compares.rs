use super::{follow, name_beside};
use crate::prelude::*;

documented! {
    /// Writes `vicmp` and `vfcmp` as a comparison and a `sext`.
    ///
    /// Up to LLVM 2.5 they gave integer lanes as wide as those that they compared, with the answer in the top bit.
    ///
    /// ```llvm
    /// %less = vfcmp olt <4 x float> %a, %b
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %less.bits = fcmp olt <4 x float> %a, %b
    /// %less = sext <4 x i1> %less.bits to <4 x i32>
    /// ```
    ID = "vector-compares"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::new(2, 6))
        .on(&[COMPARE], expand)
}

fn expand<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let compare = ast::Instruction::cast(node)?;
    let opcode = compare.opcode().filter(|opcode| matches!(opcode.kind(), VICMP_KW | VFCMP_KW))?;
    cx.fix(node, |cx| compare_and_extend(compare, opcode, cx)).ok()
}

fn compare_and_extend<'a>(
    compare: ast::Instruction<'a>,
    opcode: Token<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let lanes = cx.scope(compare).result_type(compare)?;
    cx.replace(opcode, if opcode.kind() == VICMP_KW { "icmp" } else { "fcmp" });
    let answers = lanes.with_scalar(Type::Int(1));
    if answers == lanes {
        return Some(());
    }
    let bits = name_beside(compare, "bits", cx);
    follow(compare, &bits, text!("sext {} {} to {}", answers, bits, lanes), cx)
}
