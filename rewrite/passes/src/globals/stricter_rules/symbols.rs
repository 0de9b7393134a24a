//! The rules for globals.

use super::Fault;
use crate::globals::linkage::APPENDED;
use crate::prelude::*;

pub(super) fn of_name(global: Node<'_>, _: &Context<'_>) -> Option<Fault> {
    let has_nul = Name::parse(global.token(GLOBAL_NAME)?.text()).as_str()?.contains('\0');
    Fault::when(has_nul, 15, "a name cannot have a NUL in it")
}

pub(super) fn of_ifunc(ifunc: Node<'_>, cx: &Context<'_>) -> Option<Fault> {
    ifunc.token(IFUNC_KW)?;
    let is_elsewhere = |global: Node<'_>| {
        global.token(AVAILABLE_EXTERNALLY_KW).or(global.token(EXTERN_WEAK_KW)).is_some()
    };
    if is_elsewhere(ifunc) {
        return Fault::when(true, 15, "an `ifunc` is a definition, and cannot have this linkage");
    }
    let (module, resolver) = (cx.module(), ifunc.descendants().find(|it| it.kind() == GLOBAL_REF)?);
    let resolver =
        module.definition(ast::Reference::cast(resolver)?).filter(|it| it.kind() != ALIAS)?;
    let result = resolver.cast().and_then(|function| Some(module.signature(function)?.result));
    let is_undefined = resolver.node().token(DECLARE_KW).is_some() || is_elsewhere(resolver.node());
    Fault::when(is_undefined, 15, "the module must define the resolver of an `ifunc`").or(
        Fault::when(
            !matches!(result, Some(Type::Pointer(..))),
            16,
            "the resolver of an `ifunc` must be a function that returns a pointer",
        ),
    )
}

/// Whether a module has one of the arrays that only LLVM itself may read.
pub(super) fn has_reserved_list(module: &Module<'_>) -> bool {
    APPENDED.iter().any(|&name| module.global(&name.into()).is_some())
}

pub(super) fn of_use(reference: Node<'_>, cx: &Context<'_>) -> Option<Fault> {
    let is_reserved = APPENDED.contains(&Name::parse(reference.text()).as_str()?);
    // Metadata names a global without using it.
    let is_use = is_reserved && !cx.ancestors().any(|around| around.kind().is_metadata());
    Fault::when(is_use, 17, "only LLVM itself may use this list")
}
