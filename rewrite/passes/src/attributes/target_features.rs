use super::lists::{self, AttributeName::Key};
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
        .serves(Regions::MODULE.or(Regions::EXCERPT))
        .since(Release::major(22))
        .on(&[FUNCTION, ATTRIBUTE_GROUP], |holder, cx| {
            lists::written(holder).find_map(|attribute| drop_empty(attribute, cx))
        })
}

fn drop_empty<'a>(attribute: ast::Attribute<'a>, cx: &mut Context<'a>) -> Option<()> {
    let old = Key("target-features").is_of(attribute).then(|| lists::value(attribute))??;
    let features = || old.split(',');
    if old.is_empty() || !features().any(str::is_empty) {
        return None;
    }
    let new = features().filter(|feature| !feature.is_empty()).collect::<Vec<_>>().join(",");
    cx.replace(attribute.tokens().next_back()?, crate::tokens::quoted(&new));
    Some(())
}
