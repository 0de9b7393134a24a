use super::{data_layout, target_triple};
use crate::RegionKind;
use crate::model::Item;
use crate::passes::prelude::*;

documented! {
    /// Moves `target` and `source_filename` lines above all other items, and removes `deplibs`.
    ///
    /// LLVM must know the layout before it reads anything else. It has ignored `deplibs` since 3.3.
    ///
    /// ```llvm
    /// deplibs = ["m"]
    /// @g = global i32 0
    /// target triple = "x86_64-unknown-linux-gnu"
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// target triple = "x86_64-unknown-linux-gnu"
    /// @g = global i32 0
    /// ```
    pub(super) fn pass() -> Pass {
        Pass::new("module-header").on_module(move_up).on(&[DEPLIBS], |libraries, cx| {
            (cx.region() != RegionKind::Pattern).then(|| cx.erase(libraries))
        })
    }
}

fn move_up(cx: &mut Context<'_>) -> Option<()> {
    let is_header = |item: &Item<'_>| matches!(item.kind(), TARGET_DEF | SOURCE_FILENAME);
    let mut rest = cx.module().items().skip_while(|item| is_header(item) || item.kind() == DEPLIBS);
    let first = rest.next().filter(|_| cx.is_whole())?;
    for late in rest.filter(is_header) {
        // Edits do not follow a text out of its item, so those of the other passes are made here.
        let string = late.node().token(STRING)?;
        let upgraded = data_layout::repaired(late.node(), cx).map(|layout| layout.text);
        let upgraded = upgraded.or_else(|| target_triple::respelled(late.node(), cx));
        let start =
            &cx.module().text()[TextRange::new(late.range().start(), string.range().start())];
        cx.insert_line_before(
            first,
            format!("{start}\"{}\"", upgraded.as_deref().unwrap_or(string.unquoted())),
        );
        cx.erase(late);
    }
    Some(())
}
