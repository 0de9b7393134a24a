use super::lists;
use crate::prelude::*;

documented! {
    /// Drops the empty entries of `"target-features"`, which LLVM 22 rejects.
    ///
    /// ```llvm
    /// attributes #0 = { "target-features"="+sse2,,-avx," }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// attributes #0 = { "target-features"="+sse2,-avx" }
    /// ```
    ID = "target-features"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(22))
        .on(&[FUNCTION, ATTRIBUTE_GROUP], |holder, cx| {
            lists::written(holder).find_map(|attribute| drop_empty(attribute.node(), cx))
        })
}

fn drop_empty<'a>(attribute: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    attribute.text().strip_prefix("\"target-features\"")?;
    let value = attribute.tokens().filter(|token| token.kind() == STRING).nth(1)?;
    let features = value.unquoted().split(',').filter(|feature| !feature.is_empty());
    let features = features.collect::<Vec<_>>().join(",");
    let is_mended = matches!(cx.region(), RegionKind::Module | RegionKind::Excerpt);
    (is_mended && features != value.unquoted())
        .then(|| cx.replace(value, format!("\"{features}\"")))
}
