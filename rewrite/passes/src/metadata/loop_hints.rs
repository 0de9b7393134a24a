use super::nodes;
use crate::prelude::*;

const OLD_PREFIX: &str = "llvm.vectorizer.";

documented! {
    /// Renames the loop hints `llvm.vectorizer.*`.
    ///
    /// They became `llvm.loop.*` in 3.5. LLVM still reads the old names in text, but no longer acts on them.
    ///
    /// ```llvm
    /// !1 = !{!"llvm.vectorizer.width", i32 4}
    /// !2 = !{!"llvm.vectorizer.unroll", i32 2}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// !1 = !{!"llvm.loop.vectorize.width", i32 4}
    /// !2 = !{!"llvm.loop.interleave.count", i32 2}
    /// ```
    ID = "loop-hints"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::new(3, 5))
        .serves(Regions::ALL)
        .only_if_mentions(&[OLD_PREFIX])
        .on(&[METADATA_STRING], rename)
}

fn rename<'a>(name: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let old = nodes::string(name)?;
    let hint = old.strip_prefix(OLD_PREFIX)?;
    if cx
        .enclosing::<ast::MetadataTuple<'_>>()
        .is_none_or(|tuple| tuple.operands().next() == Some(name))
    {
        match hint {
            "unroll" => cx.replace(name, "!\"llvm.loop.interleave.count\""),
            _ => cx.replace(name, nodes::spelled(&format!("llvm.loop.vectorize.{hint}"))),
        }
    }
    Some(())
}
