use llup_ir::Item;

use crate::prelude::*;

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
    ID = "module-header"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .on_module_in(Regions::WHOLE, |cx| {
            late_lines(cx.module()).next().map(|_| cx.request_repair())
        })
        .repairs_with(move_up)
        .on_in(Regions::ALL.except(Regions::PATTERN), &[DEPLIBS], |libraries, cx| {
            cx.erase(libraries);
            Some(())
        })
}

fn is_header(item: &Item<'_>) -> bool {
    matches!(item.kind(), TARGET_DEF | SOURCE_FILENAME)
}

fn late_lines<'a>(module: &'a Module<'a>) -> impl Iterator<Item = Item<'a>> {
    module.items().skip_while(is_header).filter(is_header)
}

fn move_up(cx: &mut Context<'_>) -> Option<()> {
    let first = cx.module().items().find(|item| !is_header(item))?;
    for late in late_lines(cx.module()) {
        _ = cx.fix(late, |cx| {
            cx.insert_line_before(first, late.range());
            cx.erase(late);
            Some(())
        });
    }
    Some(())
}
