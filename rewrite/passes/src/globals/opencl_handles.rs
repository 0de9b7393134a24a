use crate::prelude::*;

static OPENCL_HANDLE: Code = Code {
    name: "opencl-handle",
    severity: Severity::Warning,
    explanation: "For SPIR and SPIR-V, only the name of the struct behind a pointer said that it is an image, a sampler, \
        a pipe or a queue. As `ptr` it is an ordinary pointer, and a translator may take it for one.",
    remedy: "Compile the OpenCL source again with Clang 17 or later, or write the handles as `target(\"spirv.…\")` types.",
};

documented! {
    /// Warns of OpenCL handle types in a module for SPIR or SPIR-V, which opaque pointers erase.
    ///
    /// On other targets a handle is a plain pointer, and nothing is lost. Nor is it for an event, which no kernel
    /// takes as an argument: only built-in functions do, and their mangled names still say so.
    ///
    /// ```llvm
    /// target triple = "spirv64-unknown-unknown"
    /// %opencl.image2d_ro_t = type opaque
    /// declare spir_func i32 @width(%opencl.image2d_ro_t addrspace(1)*)
    /// ```
    ID = "opencl-handles"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(15))
        .reports([&OPENCL_HANDLE])
        .on_module(report_handles)
}

fn report_handles(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    module.triple().filter(|triple| triple.unquoted().starts_with("spir"))?;
    cx.options().runs(ids::OPAQUE_POINTERS).then_some(())?;
    let is_handle = |name: Name<'_>| {
        let name = name.as_str().filter(|&name| name != "opencl.event_t");
        name.is_some_and(|name| name.starts_with("opencl.") || name.starts_with("spirv."))
    };
    module.items_of(TYPE_DEF).find(|def| def.name().is_some_and(is_handle))?;
    let mut first = None;
    module.scan(module.items(), |_, item| {
        let pointees = item
            .descendants()
            .filter(|node| node.kind() == POINTER_TYPE)
            .filter_map(Node::type_child);
        let mut handles = pointees.filter(|pointee| {
            pointee.kind() == NAMED_TYPE && is_handle(Name::parse(pointee.text()))
        });
        first = first.or_else(|| handles.next().map(|handle| handle.range()));
    });
    let handle = first?;
    cx.report(
        &OPENCL_HANDLE,
        handle,
        format!("`ptr` no longer says that this is a `{}`", &module.text()[handle]),
    );
    Some(())
}
