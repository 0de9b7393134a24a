use super::lists::{self, AttributeName::Key};
use crate::prelude::*;

/// The features of Arm that took something away, and the ones that they are the lack of since LLVM 9.
const INVERTED: [(&str, &str); 2] = [("+fp-only-sp", "-fp64"), ("+d16", "-d32")];
const WITHOUT_EMPTY_ENTRIES: Release = Release::major(22);

documented! {
    /// Mends the entries of `"target-features"`.
    ///
    /// LLVM 22 rejects empty ones. Arm's `+fp-only-sp` and `+d16` are ignored since 9, so that code would use
    /// instructions and registers that the processor lacks. They become `-fp64` and `-d32`, which must come last.
    ///
    /// ```llvm
    /// attributes #0 = { "target-features"="+d16,+fp-only-sp,,+vfp4," }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// attributes #0 = { "target-features"="+vfp4,-fp64,-d32" }
    /// ```
    ID = "target-features"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::MODULE.or(Regions::EXCERPT))
        .since(Release::major(9))
        // Other passes may write out the group that has them, so this waits for them.
        .on(lists::HOLDERS, |holder, cx| mended(holder, cx).map(|_| cx.request_repair()))
        .repairs_with(|cx| {
            cx.on(lists::HOLDERS, mend);
            Some(())
        })
}

fn mend<'a>(holder: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (old, new) = mended(holder, cx)?;
    _ = cx.fix(old, |cx| {
        cx.replace(old, crate::tokens::quoted(&new));
        Some(())
    });
    Some(())
}

/// The string of a holder's features and its new value, if that changes.
fn mended<'a>(holder: Node<'a>, cx: &Context<'a>) -> Option<(Token<'a>, String)> {
    let attribute = lists::written(holder).find(|&it| Key("target-features").is_of(it))?;
    let old = lists::value(attribute)?;
    let goes = |feature: &str| match feature {
        "" => cx.target() >= WITHOUT_EMPTY_ENTRIES,
        _ => INVERTED.iter().any(|(inverted, _)| *inverted == feature),
    };
    let lacks = INVERTED.iter().filter(|(inverted, _)| old.split(',').any(|it| it == *inverted));
    let kept = old.split(',').filter(|feature| !goes(feature));
    let new = kept.chain(lacks.map(|(_, lack)| *lack)).collect::<Vec<_>>().join(",");
    Some((attribute.tokens().next_back()?, new)).filter(|(_, new)| *new != old)
}
