use llup_ir::CallForm;

use crate::prelude::*;

static AMBIGUOUS_CALL: Code = Code {
    name: "ambiguous-call",
    severity: Severity::Error,
    explanation: "A function pointer type before a callee was the callee's type before LLVM 3.7, and is the return type since. \
        The callee's declaration is out of sight and nothing else shows the release, so either reading would be a guess. `--unsafe` takes it for the return type.",
    remedy: "Say which release wrote the text, with `--from`.",
};

documented! {
    /// Writes the function's type in a call, where old IR wrote a pointer to it.
    ///
    /// Since LLVM 3.7 a function pointer type there is the return type, and LLVM takes the old form for
    /// that without a word. llup settles which is meant from the callee's own type.
    ///
    /// ```llvm
    /// %n = call i32 (i8*, ...)* @printf(i8* %format, double 2.5)
    /// %f = call void ()* @pick()
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %n = call i32 (ptr, ...) @printf(ptr %format, double 2.5)
    /// %f = call ptr @pick()
    /// ```
    ID = "call-types"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .reports_only_in(Regions::ONCE_VALID)
        .since(Release::new(3, 7))
        .reads_pointees()
        .keeping_syntax()
        .reports([&AMBIGUOUS_CALL])
        .on(&[CALL, INVOKE], drop_pointer)
}

fn drop_pointer<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let call = ast::Call::cast(node)?;
    let form = cx.call_form(call);
    if form == CallForm::Ambiguous {
        cx.report(
            &AMBIGUOUS_CALL,
            call.written_type()?,
            "this may be the return type or the callee's type",
        );
    }
    let written = (form == CallForm::Pointer)
        .then(|| call.written_type())
        .flatten()
        .filter(|&written| cx.claim(written))?;
    _ = cx.fix(written, |cx| write_function_type(written, cx));
    Some(())
}

fn write_function_type<'a>(written: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    // LLVM prints only the return type unless the function is variadic.
    let function = written.type_child().and_then(ast::FunctionType::cast);
    let modern = match function {
        Some(function) if function.param_list()?.is_variadic() || !makes_pointers_opaque(cx) => {
            text!("{}", function.node())
        }
        Some(function) => text!("{}", function.result()?),
        None => pointee_text(cx.module(), written)?,
    };
    // The callee's address space was part of its type, and is now an operand of the call.
    let space = cx
        .module()
        .ty(written)
        .and_then(|pointer| pointer.address_space())
        .filter(|&space| space != 0);
    cx.replace(written, text!("{}{}", space.map(|space| format!("addrspace({space}) ")), modern));
    Some(())
}

/// While pointers keep their types, a returned function pointer alone would read as the old form again.
fn makes_pointers_opaque(cx: &Context<'_>) -> bool {
    cx.options().runs(ids::OPAQUE_POINTERS)
}
