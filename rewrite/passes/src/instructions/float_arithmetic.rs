use crate::prelude::*;

documented! {
    /// Writes `add`, `sub` and `mul` on floating-point numbers as `fadd`, `fsub` and `fmul`.
    ///
    /// Up to LLVM 2.7 one opcode served integers and floats alike.
    ///
    /// ```llvm
    /// %sum = add <4 x float> %a, %b
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %sum = fadd <4 x float> %a, %b
    /// ```
    ID = "float-arithmetic"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL.except(Regions::INVALID))
        .since(Release::new(2, 6))
        .on(&[BINARY], rename)
}

fn rename<'a>(binary: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let opcode = binary.token_where(SyntaxKind::is_opcode)?;
    if !matches!(opcode.kind(), ADD_KW | SUB_KW | MUL_KW) {
        return None;
    }
    let ty = ast::Binary::cast(binary)?.left()?.ty()?;
    let scalar = if ty.kind() == VECTOR_TYPE { ty.type_child()? } else { ty };
    let is_float = match scalar.kind() {
        NAMED_TYPE => matches!(cx.module().ty(scalar)?.scalar(), Type::Float(_)),
        _ => scalar.first_token()?.kind().is_float_type(),
    };
    if is_float {
        cx.insert_before(opcode, "f");
    }
    Some(())
}
