use super::precede;
use crate::prelude::*;

documented! {
    /// Writes a `ret` of several values as one of a struct, and `getresult` as `extractvalue`.
    ///
    /// Both are older than aggregate values, and LLVM 3.0 removed them.
    ///
    /// ```llvm
    /// %first = getresult { i32, float } %pair, 0
    /// ret i32 %first, float 1.0
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %first = extractvalue { i32, float } %pair, 0
    /// %results = insertvalue { i32, float } undef, i32 %first, 0
    /// %results1 = insertvalue { i32, float } %results, float 1.0, 1
    /// ret { i32, float } %results1
    /// ```
    ID = "multiple-results"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .removes(&[GET_RESULT])
        .on(&[GET_RESULT], extract)
        .on(&[RET], gather_several)
        .on_in(Regions::ONCE_VALID, &[RET], gather_only_member)
}

fn extract<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    cx.replace(node.token(GETRESULT_KW)?, "extractvalue");
    Some(())
}

fn gather_several<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let ret = ast::Instruction::cast(node)?;
    // A pattern may go on after the comma of an attachment.
    ret.operands().nth(1)?.value()?;
    cx.fix(ret, |cx| gather(ret, cx)).ok()
}

fn gather_only_member<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let ret = ast::Instruction::cast(node).filter(|ret| ret.operands().nth(1).is_none())?;
    is_only_member(ret.operands().next()?, cx)?.then(|| _ = cx.fix(ret, |cx| gather(ret, cx)))
}

fn gather<'a>(ret: ast::Instruction<'a>, cx: &mut Context<'a>) -> Option<()> {
    let written = ret.operands().next()?.range().cover(ret.operands().next_back()?.range());
    let ty = match cx.enclosing().and_then(ast::Function::result) {
        Some(result) => text!("{}", result),
        None => text!("{ {} }", Text::join(ret.operands().map(ast::TypedValue::ty), ", ")),
    };
    let mut so_far = text!("undef");
    for (index, value) in ret.operands().enumerate() {
        let next = text!("%{}", cx.new_local(ret, "results"));
        // In parts, as a single value is also the range that is replaced below.
        let member = text!("{} {}", value.ty()?, value.value()?);
        precede(ret, text!("{} = insertvalue {} {}, {}, {}", next, ty, so_far, member, index), cx)?;
        so_far = next;
    }
    cx.replace(written, text!("{} {}", ty, so_far));
    Some(())
}

/// Whether a value is all that its function's result holds, as in `ret i32 0` for `{ i32 }`.
fn is_only_member<'a>(value: ast::TypedValue<'a>, cx: &Context<'a>) -> Option<bool> {
    let (module, result) = (cx.module(), cx.enclosing::<ast::Function<'a>>()?.result()?);
    let is_aggregate = matches!(result.kind(), STRUCT_TYPE | ARRAY_TYPE | NAMED_TYPE);
    if !is_aggregate {
        return None;
    }
    let ty = module.operand_type(value)?;
    Some(match module.body(&module.ty(result)?)? {
        Type::Struct { fields, .. } => *fields == [ty],
        Type::Array(1, element) => *element == ty,
        _ => false,
    })
}
