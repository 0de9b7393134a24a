use crate::prelude::*;

static REMOVED_CONVENTION: Code = Code {
    name: "removed-convention",
    severity: Severity::Warning,
    explanation: "LLVM no longer has this calling convention. llup writes its number, which LLVM still reads, \
        but no code generator passes the arguments as it did.",
    remedy: "Pick another convention for the function and all calls to it.",
};

static VARIADIC_CONVENTION: Code = Code {
    name: "variadic-convention",
    severity: Severity::Error,
    explanation: "LLVM rejects a variadic function with this calling convention, and another one would change how it is called.",
    remedy: "Drop the convention from the function and all calls to it, or drop the `...`.",
};

const FIXED_ARGUMENTS_ONLY: &[&str] = &[
    "fastcc",
    "coldcc",
    "intel_ocl_bicc",
    "ptx_kernel",
    "ptx_device",
    "spir_kernel",
    "amdgpu_kernel",
];

documented! {
    /// Gives calling conventions their current names.
    ///
    /// `webkit_jscc`, which LLVM 18 removed, becomes its number and draws a warning.
    ///
    /// ```llvm
    /// declare x86_64_win64cc void @callback()
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare win64cc void @callback()
    /// ```
    ID = "calling-conventions"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(5))
        .reports([&REMOVED_CONVENTION, &VARIADIC_CONVENTION])
        .on(&[CONVENTION], rename)
}

fn rename<'a>(convention: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    match convention.text() {
        "x86_64_win64cc" => cx.replace(convention, "win64cc"),
        "webkit_jscc" if cx.target() >= Release::major(18) => {
            cx.replace(convention, "cc12");
            cx.report(&REMOVED_CONVENTION, convention, "LLVM 18 removed `webkit_jscc`");
        }
        name if FIXED_ARGUMENTS_ONLY.contains(&name) && cx.region() == RegionKind::Module => {
            let ellipsis = ast::Function::cast(cx.parent()?)?.param_list()?.token(ELLIPSIS)?;
            cx.report(
                &VARIADIC_CONVENTION,
                ellipsis,
                format!("a `{name}` function cannot be variadic"),
            );
        }
        _ => {}
    }
    Some(())
}
