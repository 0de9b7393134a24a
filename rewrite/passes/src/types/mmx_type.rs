use crate::prelude::*;

static MMX_ABI: Code = Code {
    name: "mmx-abi",
    severity: Severity::Note,
    explanation: "Arguments and results of type `x86_mmx` went in MMX registers on i386, and in XMM registers on x86-64. \
        `<1 x i64>` goes in integer registers or on the stack. LLVM makes the same change when it reads old bitcode.",
    remedy: "Rebuild all callers and callees of the function with the new LLVM.",
};

documented! {
    /// Writes `x86_mmx` as `<1 x i64>`.
    ///
    /// LLVM 20 removed the type. Casts to and from it stay, as plain bitcasts.
    ///
    /// ```llvm
    /// %v = load x86_mmx, ptr %p
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %v = load <1 x i64>, ptr %p
    /// ```
    ID = "mmx-type"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(20))
        .reports([&MMX_ABI])
        .makes_mmx_a_vector()
        .keeping_syntax()
        .removes(&[MMX_TYPE])
        .on(&[MMX_TYPE], replace_type)
}

fn replace_type<'a>(mmx: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    cx.replace(mmx, "<1 x i64>");
    let function = cx
        .ancestors()
        .find(|node| !matches!(node.kind(), PARAM | PARAM_LIST))
        .and_then(ast::Function::cast)?;
    let name = function.name()?;
    if !name.text().starts_with("@llvm.") && cx.claim(function.param_list()?) {
        cx.report(
            &MMX_ABI,
            mmx,
            format!("`{}` no longer passes this in an MMX register", name.text()),
        );
    }
    Some(())
}
