use super::precede;
use crate::passes::prelude::*;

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
    pub(super) fn pass() -> Pass {
        Pass::new("multiple-results").removes(&[GET_RESULT]).on(&[GET_RESULT], extract).on(&[RET], gather)
    }
}

fn extract<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    cx.replace(node.token(GETRESULT_KW)?, "extractvalue");
    Some(())
}

fn gather<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let ret = ast::Instruction::cast(node).filter(|_| node.token(COMMA).is_some())?;
    let mut values = ret.operands();
    let written = values.next()?.range().cover(values.next_back()?.range());
    let ty = match cx.enclosing().and_then(ast::Function::result) {
        Some(result) => text!("{}", result),
        None => text!("{ {} }", Text::join(ret.operands().map(ast::TypedValue::ty), ", ")),
    };
    let mut so_far = text!("undef");
    for (index, value) in ret.operands().enumerate() {
        let next = text!("%{}", cx.new_local(node, "results"));
        precede(ret, text!("{} = insertvalue {} {}, {}, {}", next, ty, so_far, value, index), cx);
        so_far = next;
    }
    cx.replace(written, text!("{} {}", ty, so_far));
    Some(())
}
