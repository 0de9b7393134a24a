use crate::prelude::*;

documented! {
    /// Writes `singlethread` as a `syncscope`.
    ///
    /// LLVM 5 made it one of many named scopes.
    ///
    /// ```llvm
    /// fence singlethread acquire
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// fence syncscope("singlethread") acquire
    /// ```
    ID = "sync-scope"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(5))
        .on(&[SYNC_SCOPE], name_scope)
}

fn name_scope<'a>(scope: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    cx.replace(scope.token(SINGLETHREAD_KW)?, "syncscope(\"singlethread\")");
    Some(())
}
