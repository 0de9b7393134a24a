use crate::passes::prelude::*;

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
    pub(super) fn pass() -> Pass {
        Pass::new("opaque-pointers").since(Release::major(15)).removes(&[POINTER_TYPE]).keeping_syntax().on(&[POINTER_TYPE], make_opaque)
    }
}

fn make_opaque<'a>(pointer: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    // `call-types` takes the star of an old call.
    if cx.parent().is_some_and(|parent| ast::Call::cast(parent).is_some()) && !cx.claim(pointer) {
        return None;
    }
    let text = cx.module().text();
    // `i8*align 4` needed no blank, and other passes put attributes before the `%p` of `i8 *%p`.
    let is_glued = text[pointer.range().end().into()..]
        .starts_with(|next: char| next.is_ascii_alphanumeric() || matches!(next, '-' | '%' | '@'));
    match pointer.child(ADDRESS_SPACE).filter(|space| space.integer() != Some(0)) {
        Some(space) => cx.replace(pointer, text!("ptr {}", space)),
        None => cx.replace(pointer, if is_glued { "ptr " } else { "ptr" }),
    }
    Some(())
}
