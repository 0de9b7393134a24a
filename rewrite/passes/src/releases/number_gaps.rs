use llup_ir::{Item, Local, Scope};

use super::lacks;
use crate::prelude::*;

documented! {
    /// Closes the gaps in the numbers of unnamed values, which LLVM allows since 18, and of globals, since 19.
    ///
    /// ```llvm
    /// define i32 @twice(i32 %0) {
    ///   %5 = add i32 %0, %0
    ///   ret i32 %5
    /// }
    /// ```
    ///
    /// becomes, with `--to 17`,
    ///
    /// ```llvm
    /// define i32 @twice(i32 %0) {
    ///   %2 = add i32 %0, %0
    ///   ret i32 %2
    /// }
    /// ```
    ID = "number-gaps"
}

/// The rewrite is a repair, as other passes give up numbers, and only they know which old calls took one.
pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE_MODULE)
        .before(Release::major(19))
        .on_module(|cx| {
            if lacks(18, cx) {
                cx.on(&[FUNCTION], |function, cx| {
                    (!moved_locals(&cx.scope(function)).is_empty()).then(|| cx.request_repair())
                });
            }
            (!moved_globals(cx.module()).is_empty()).then(|| cx.request_repair())
        })
        .repairs_with(close_gaps)
}

fn close_gaps(cx: &mut Context<'_>) -> Option<()> {
    let moved = moved_globals(cx.module());
    if !moved.is_empty() {
        let uses = cx.module().uses();
        for (global, number) in moved {
            let places = uses.of(global).chain(global.name_range());
            places.for_each(|place| cx.replace(place, format!("@{number}")));
        }
    }
    if lacks(18, cx) {
        cx.on(&[FUNCTION], |function, cx| {
            let scope = cx.scope(function);
            moved_locals(&scope).into_iter().for_each(|(local, new)| cx.renumber(local, new));
            Some(())
        });
    }
    Some(())
}

pub(crate) fn moved_globals<'a>(module: &'a Module<'_>) -> Vec<(Item<'a>, u32)> {
    let is_global = |item: &Item<'_>| matches!(item.kind(), GLOBAL_VARIABLE | ALIAS | FUNCTION);
    moved(module.items().filter(is_global).filter_map(|global| Some((global, global.number()?))))
}

pub(crate) fn moved_locals<'s, 'a>(scope: &'s Scope<'a>) -> Vec<(&'s Local<'a>, u32)> {
    moved(scope.locals().iter().filter_map(|local| match local.name {
        Name::Number(number) => Some((local, number)),
        Name::Text(_) => None,
    }))
}

/// What comes after a gap, with its new number. Numbers that are out of order are a fault, and stay.
fn moved<T>(numbered: impl Iterator<Item = (T, u32)> + Clone) -> Vec<(T, u32)> {
    if !numbered.clone().map(|(_, number)| number).is_sorted_by(|one, next| one < next) {
        return Vec::new();
    }
    let after_gap = numbered.zip(0..).filter(|((_, old), new)| old > new);
    after_gap.map(|((thing, _), new)| (thing, new)).collect()
}
