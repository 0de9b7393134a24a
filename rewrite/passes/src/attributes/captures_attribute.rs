use crate::prelude::*;
use crate::releases::{self, HINT_DROPPED};

documented! {
    /// Writes `nocapture` as `captures(none)`.
    ///
    /// Since LLVM 21 the attribute says which parts of a pointer may escape. For older targets, one that lets some
    /// parts escape is dropped.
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
    ///
    /// and with `--to 20` that becomes
    ///
    /// ```llvm
    /// declare i64 @strlen(ptr nocapture)
    /// ```
    ID = "captures-attribute"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(21))
        .on(&[ATTRIBUTE], respell)
        .and_back(|back| back.reports([&HINT_DROPPED]).on(&[ATTRIBUTE], go_back))
}

fn respell<'a>(attribute: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    (attribute.first_token()?.kind() == NOCAPTURE_KW)
        .then(|| cx.replace(attribute, "captures(none)"))
}

fn go_back<'a>(attribute: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    attribute.token(CAPTURES_KW)?;
    let rewrite = |cx: &mut Context<'a>| {
        if releases::entries(attribute)?.iter().all(|(_, parts)| parts.token(NONE_KW).is_some()) {
            cx.replace(attribute, "nocapture");
        } else {
            cx.erase(attribute);
            releases::note_dropped(cx, attribute, "`captures` of a part of a pointer", 21);
        }
        Some(())
    };
    cx.fix(attribute, rewrite).ok()
}
