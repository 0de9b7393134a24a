use crate::prelude::*;

documented! {
    /// Gives an atomic `load` or `store` the alignment that it must have.
    ///
    /// It is the ABI alignment of the type, which is what no alignment means on any other access.
    ///
    /// ```llvm
    /// %v = load atomic i32, ptr %p acquire
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %v = load atomic i32, ptr %p acquire, align 4
    /// ```
    ID = "atomic-alignment"
}

pub(super) fn pass() -> Pass {
    // Elsewhere the data layout is out of sight, or the fault is meant.
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::MODULE)
        .only_if_mentions(&["atomic"])
        .on(&[LOAD, STORE], align)
}

fn align<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let ordering = node.token_where(SyntaxKind::is_ordering)?;
    if node.child(ALIGN).is_some_and(|align| align.integer() != Some(0u64)) {
        return None;
    }
    let module = cx.module();
    let ty = match ast::Access::cast(node) {
        Some(load) => module.accessed_type(load),
        None => module.operand_type(node.view()?),
    };
    _ = cx.fix(node, |cx| {
        cx.insert_after(ordering, text!(", align {}", module.layout().alignment(&ty?)?));
        Some(())
    });
    Some(())
}
