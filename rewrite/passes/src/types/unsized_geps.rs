use super::pointees::is_unsized;
use crate::constants::is_zero;
use crate::prelude::*;

static UNSIZED_GEP: Code = Code {
    name: "unsized-gep",
    severity: Severity::Error,
    explanation: "LLVM 2 let a `getelementptr` step over a type that had no body yet, as linking could still give it one. \
        LLVM now rejects that.",
    remedy: "Give the opaque type a body, or write the offset in bytes, as in `getelementptr i8, ptr %p, i32 4`.",
};

documented! {
    /// Writes a `getelementptr` that stays at the start of a type with no size as one over bytes.
    ///
    /// LLVM 2 allowed it on opaque types and on functions. One that goes anywhere else is an error.
    ///
    /// ```llvm
    /// %rest = type opaque
    /// define i32* @tag({ i32, %rest }* %object) {
    ///   %tag = getelementptr { i32, %rest }* %object, i32 0, i32 0
    ///   ret i32* %tag
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %rest = type opaque
    /// define ptr @tag(ptr %object) {
    ///   %tag = getelementptr i8, ptr %object, i32 0
    ///   ret ptr %tag
    /// }
    /// ```
    ID = "unsized-geps"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE_MODULE)
        .since(Release::major(15))
        .reads_pointees()
        .reports([&UNSIZED_GEP])
        .on(&[GEP, CONST_GEP], step_over_bytes)
}

fn step_over_bytes<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let gep = ast::Access::cast(node).filter(|gep| gep.explicit_type().is_none())?;
    let address = gep.address()?;
    if !points_to_unsized(address, cx.module())? || cx.is_claimed(node) {
        return None;
    }
    if !gep.indices().all(is_zero) {
        cx.report(&UNSIZED_GEP, address, "what this points to has no size");
        return None;
    }
    let indices: Vec<_> = gep.indices().collect();
    cx.claim(address).then(|| {
        cx.erase_from_list(&indices, |index| index > 0);
        cx.insert_before(address, "i8, ");
    })
}

fn points_to_unsized(address: ast::TypedValue<'_>, module: &Module<'_>) -> Option<bool> {
    match address.ty()?.type_child().map(Node::kind) {
        Some(OPAQUE_TYPE | FUNCTION_TYPE) => return Some(true),
        Some(PRIMITIVE_TYPE | POINTER_TYPE) => return Some(false),
        _ => {}
    }
    Some(is_unsized(module, &module.pointee(&module.operand_type(address)?)?))
}
