use super::{follow, name_beside};
use crate::prelude::*;

documented! {
    /// Gives `cmpxchg` its second ordering, and takes the old value out of its result.
    ///
    /// Since LLVM 3.5 it has an ordering for failure, and gives the value together with a flag for success.
    ///
    /// ```llvm
    /// %old = cmpxchg i32* %p, i32 0, i32 1 acq_rel
    /// ret i32 %old
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %old.pair = cmpxchg ptr %p, i32 0, i32 1 acq_rel acquire
    /// %old = extractvalue { i32, i1 } %old.pair, 0
    /// ret i32 %old
    /// ```
    ID = "cmpxchg"
}

pub(super) fn pass() -> Pass {
    // A pattern that ends after one ordering matches a modern line too.
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL.except(Regions::PATTERN))
        .since(Release::new(3, 5))
        .on(&[CMPXCHG], upgrade)
}

fn upgrade<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (cmpxchg, scope) = (ast::Instruction::cast(node)?, cx.scope(node));
    if scope.cmpxchg_gives_pair(cmpxchg) {
        return None;
    }
    let mut orderings = node.tokens().filter(|token| token.kind().is_ordering());
    if let (success, None) = (orderings.next()?, orderings.next()) {
        // A failure stores nothing, so it has nothing to release.
        let failure = match success.kind() {
            RELEASE_KW => "monotonic",
            ACQ_REL_KW => "acquire",
            _ => success.text(),
        };
        cx.insert_after(success, text!(" {}", failure));
    }
    // In a part of a function, the uses may be out of sight.
    let is_used = |result| !cx.is_in(Regions::WHOLE) || !scope.uses(result).is_empty();
    if !scope.defined_by(node).is_some_and(is_used) {
        return Some(());
    }
    let (value, pair) = (cmpxchg.operands().nth(1)?.ty()?, name_beside(cmpxchg, "pair", cx));
    follow(cmpxchg, &pair, text!("extractvalue { {}, i1 } {}, 0", value, pair), cx)
}
