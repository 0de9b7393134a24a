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
        .serves(Regions::ALL)
        .since(Release::major(20))
        .reports([&MMX_ABI])
        .makes_mmx_a_vector()
        .keeping_syntax()
        .removes(&[MMX_TYPE])
        .on(&[MMX_TYPE], replace_type)
}

fn replace_type<'a>(mmx: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    cx.replace(mmx, "<1 x i64>");
    note_new_registers(mmx, cx);
    Some(())
}

/// The first `x86_mmx` in the header of a function speaks for all.
fn note_new_registers<'a>(mmx: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let holder = cx.ancestors().find(|node| !matches!(node.kind(), PARAM | PARAM_LIST));
    let function = ast::Function::cast(holder?)?;
    let mut types =
        function.result().into_iter().chain(function.params().filter_map(ast::Param::ty));
    let name = Name::parse(function.name()?.text());
    let is_intrinsic = name.as_str().is_some_and(|name| name.starts_with("llvm."));
    if !is_intrinsic && types.find(|ty| ty.kind() == MMX_TYPE) == Some(mmx) {
        cx.report(&MMX_ABI, mmx, format!("`@{name}` no longer passes this in an MMX register"));
    }
    Some(())
}
