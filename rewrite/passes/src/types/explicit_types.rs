use super::pointees::give_up_on_pointee;
use crate::prelude::*;

static UNKNOWN_POINTEE: Code = Code {
    name: "unknown-pointee",
    severity: Severity::Error,
    explanation: "Modern IR spells out the type behind this pointer, and the text does not say what that is: \
        the pointer is opaque already, or its type has a name that is defined elsewhere.",
    remedy: "Write the type by hand, as in `load i32, ptr %p`.",
};

documented! {
    /// Spells out the type that a load reads, a GEP steps over or an alias names.
    ///
    /// Before LLVM 3.7 (3.8 for aliases) the pointer's type said it.
    ///
    /// ```llvm
    /// %field = getelementptr %pair* %p, i32 0, i32 1
    /// %v = load i32* %field
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %field = getelementptr %pair, ptr %p, i32 0, i32 1
    /// %v = load i32, ptr %field
    /// ```
    ID = "explicit-types"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .reports_only_in(Regions::MODULE)
        .since(Release::new(3, 8))
        .reads_pointees()
        .keeping_syntax()
        .reports([&UNKNOWN_POINTEE])
        .on(&[LOAD, GEP, CONST_GEP], access)
        .on(&[ALIAS], alias)
}

fn access<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let access = ast::Access::cast(node).filter(|access| access.explicit_type().is_none())?;
    // `unsized-geps` writes a type of its own.
    let address = access.address().filter(|&address| !cx.is_claimed(address))?;
    let pointee = pointee_text(cx.module(), address.ty()?);
    // A type with no value after it is the start of a modern line that is cut off.
    if pointee.is_none() && address.value().is_none() {
        return None;
    }
    add_type(address.node(), pointee, cx)
}

fn alias<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let aliasee =
        ast::Alias::cast(node).filter(|alias| alias.explicit_type().is_none())?.aliasee()?;
    let module = cx.module();
    let content = match aliasee.kind() {
        TYPED_VALUE | CONST_CAST => pointee_text(module, aliasee.type_child()?),
        _ => module
            .constant_type(aliasee)
            .and_then(|pointer| module.pointee(&pointer))
            .map(|ty| text!("{}", ty)),
    };
    add_type(aliasee, content, cx)
}

fn add_type(pointer: Node<'_>, pointee: Option<Text>, cx: &mut Context<'_>) -> Option<()> {
    match pointee {
        Some(pointee) => cx.insert_before(pointer, text!("{}, ", pointee)),
        None => {
            give_up_on_pointee(&UNKNOWN_POINTEE, pointer, "nothing says what this points to", cx)
        }
    }
    Some(())
}
