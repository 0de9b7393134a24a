use super::rule;
use crate::prelude::*;

/// The intrinsics that need to know what their first pointer points to.
const STEMS: [&str; 11] = [
    "aarch64.ldaxr",
    "aarch64.ldxr",
    "aarch64.stlxr",
    "aarch64.stxr",
    "arm.ldaex",
    "arm.ldrex",
    "arm.stlex",
    "arm.strex",
    "experimental.gc.statepoint",
    "preserve.array.access.index",
    "preserve.struct.access.index",
];

documented! {
    /// Adds `elementtype` where an intrinsic went by the pointee of an operand.
    ///
    /// These are the exclusive loads and stores of ARM and AArch64, the callee of a statepoint, and the
    /// base of a `preserve.array.access.index` or `preserve.struct.access.index`.
    ///
    /// ```llvm
    /// %v = call i32 @llvm.arm.ldrex.p0i16(i16* %p)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %v = call i32 @llvm.arm.ldrex.p0(ptr elementtype(i16) %p)
    /// ```
    ID = "intrinsic-element-types"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(15))
        .serves(Regions::ALL)
        .reads_pointees()
        .on_module(|cx| rule::may_call(&STEMS, cx).then(|| cx.on(&[CALL, INVOKE], add_type)))
}

fn add_type<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let call = ast::Call::cast(node)?;
    STEMS.iter().find(|stem| rule::calls(call, stem))?;
    let module = cx.module();
    let is_pointer = |&arg: &_| matches!(module.operand_type(arg), Some(Type::Pointer(..)));
    let pointer = call.args().find(is_pointer)?;
    if pointer.attributes().any(|attribute| matches!(attribute.keyword(), ELEMENTTYPE_KW | HOLE)) {
        return None;
    }
    // An opaque pointer has no pointee to tell, and no release took it without the attribute.
    let pointee = pointee_text(module, pointer.ty()?)?;
    let added = cx.fix(pointer, |cx| {
        cx.insert_before(pointer.value()?, text!("elementtype({}) ", pointee));
        Some(())
    });
    added.ok()
}
