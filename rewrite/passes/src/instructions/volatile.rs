use crate::prelude::*;

documented! {
    /// Moves `volatile` after `load` and `store`.
    ///
    /// Up to LLVM 3.0 it could come first.
    ///
    /// ```llvm
    /// %v = volatile load i32* %port
    /// volatile store i32 %v, i32* %port
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %v = load volatile i32, ptr %port
    /// store volatile i32 %v, ptr %port
    /// ```
    ID = "volatile-order"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::new(3, 0))
        .only_if_mentions(&["volatile"])
        .on(&[LOAD, STORE, CMPXCHG, ATOMIC_RMW], move_keyword)
}

fn move_keyword<'a>(access: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let volatile = access
        .token_where(|kind| kind == VOLATILE_KW || kind.is_opcode())
        .filter(|first| first.kind() == VOLATILE_KW)?;
    let opcode = access.token_where(SyntaxKind::is_opcode)?;
    let words = opcode.range().cover(access.token(ATOMIC_KW).unwrap_or(opcode).range());
    cx.replace(volatile.range().cover(words), text!("{} volatile", words));
    Some(())
}
