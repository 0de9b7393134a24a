use super::nodes;
use crate::prelude::*;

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
    Pass::new(ID).documented(PAGE).since(Release::new(3, 5)).on(&[METADATA_STRING], rename)
}

fn rename<'a>(name: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let hint = nodes::string(name)?.strip_prefix("llvm.vectorizer.")?;
    if cx
        .enclosing::<ast::MetadataTuple<'_>>()
        .is_none_or(|tuple| tuple.operands().next() == Some(name))
    {
        match hint {
            "unroll" => cx.replace(name, "!\"llvm.loop.interleave.count\""),
            _ => cx.replace(name, text!("!\"llvm.loop.vectorize.{}\"", hint)),
        }
    }
    Some(())
}
