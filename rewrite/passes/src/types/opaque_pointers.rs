use crate::prelude::*;

documented! {
    /// Writes every pointer type as `ptr`.
    ///
    /// Since LLVM 15 a pointer has only an address space. The outermost star decides which.
    ///
    /// ```llvm
    /// declare i8* @find(%list**, float addrspace(1)*)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare ptr @find(ptr, ptr addrspace(1))
    /// ```
    ID = "opaque-pointers"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(15))
        .removes(&[POINTER_TYPE])
        .erases_pointees()
        .keeping_syntax()
        .on(&[POINTER_TYPE], make_opaque)
}

fn make_opaque<'a>(pointer: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    // `call-types` takes the star of an old call, and `opencl-handles` that of a handle.
    let is_of_call = cx.parent().is_some_and(|parent| ast::Call::cast(parent).is_some());
    if cx.is_claimed(pointer) || (is_of_call && !cx.claim(pointer)) {
        return None;
    }
    match pointer.child(ADDRESS_SPACE).filter(|space| space.integer() != Some(0)) {
        Some(space) => cx.replace(pointer, text!("ptr {}", space)),
        None => cx.replace(pointer, "ptr"),
    }
    Some(())
}
