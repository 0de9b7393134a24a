use crate::prelude::*;
use crate::tokens::decoded;

/// The functions that the numbers of LLVM 13 stood for.
const FUNCTIONS: [&str; 2] =
    ["llvm.objc.retainAutoreleasedReturnValue", "llvm.objc.unsafeClaimAutoreleasedReturnValue"];

documented! {
    /// Names the function in a `"clang.arc.attachedcall"` bundle, where LLVM 13 had a number for it.
    ///
    /// ```llvm
    /// %object = call i8* @make() [ "clang.arc.attachedcall"(i64 0) ]
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %object = call ptr @make() [ "clang.arc.attachedcall"(ptr @llvm.objc.retainAutoreleasedReturnValue) ]
    /// ```
    ID = "attached-calls"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(15))
        .on(&[BUNDLE], name_function)
}

fn name_function<'a>(bundle: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    bundle.token(STRING).filter(|&tag| decoded(tag) == "clang.arc.attachedcall")?;
    let operand = bundle.descendants().find_map(ast::TypedValue::cast)?;
    let name = *FUNCTIONS.get(usize::try_from(operand.as_integer()?).ok()?)?;
    cx.replace(operand, text!("ptr @{}", name));
    cx.declare(name.into(), format!("declare ptr @{name}(ptr)"));
    Some(())
}
