use crate::prelude::*;

documented! {
    /// Writes `nocapture` as `captures(none)`.
    ///
    /// Since LLVM 21 the attribute says which parts of a pointer may escape.
    ///
    /// ```llvm
    /// declare i64 @strlen(ptr nocapture)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare i64 @strlen(ptr captures(none))
    /// ```
    ID = "captures-attribute"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(21))
        .on(&[ATTRIBUTE], respell)
}

fn respell<'a>(attribute: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    (attribute.first_token()?.kind() == NOCAPTURE_KW)
        .then(|| cx.replace(attribute, "captures(none)"))
}
