use super::no_op_constants;
use crate::layouts::layout_in_force;
use crate::prelude::*;
use crate::releases::{self, HINT_DROPPED};

static DROPPED_INRANGE: Code = Code {
    name: "dropped-inrange",
    severity: Severity::Note,
    explanation: "`inrange` now has bounds in bytes, which the text does not give here. The program means the same \
        without it, but LLVM no longer splits the global that it points into.",
    remedy: "None is needed. To keep the mark, add `target datalayout` before the upgrade.",
};

documented! {
    /// Writes `inrange` with bounds in bytes.
    ///
    /// Before LLVM 19 it marked the index that selects an object. Now it says where that object begins and
    /// ends, counted from the result. Where the sizes are not known it goes, with a note: it only allows
    /// optimisations, and wrong bounds would make a right access undefined.
    ///
    /// ```llvm
    /// store ptr getelementptr inbounds ({ [3 x ptr] }, ptr @vtable, i32 0, inrange i32 0, i32 2), ptr %this
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// store ptr getelementptr inbounds inrange(-16, 8) ({ [3 x ptr] }, ptr @vtable, i32 0, i32 0, i32 2), ptr %this
    /// ```
    ///
    /// and with `--to 18` that becomes
    ///
    /// ```llvm
    /// store ptr getelementptr inbounds ({ [3 x ptr] }, ptr @vtable, i32 0, inrange i32 0, i32 2), ptr %this
    /// ```
    ID = "inrange-bounds"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(19))
        .serves(Regions::ALL)
        .reports([&DROPPED_INRANGE])
        .on(&[IN_RANGE], write_bounds)
        .and_back(|back| back.reports([&HINT_DROPPED]).on(&[IN_RANGE], mark_index))
}

fn write_bounds<'a>(mark: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let gep = ast::Access::cast(cx.parent()?).filter(|_| mark.token(L_PAREN).is_none())?;
    let open = gep.token(L_PAREN).filter(|open| open.range().start() < mark.range().start())?;
    cx.erase(mark);
    let marked = gep.indices().position(|index| index.range().start() > mark.range().start());
    if let Some((low, high)) = marked.and_then(|marked| bounds(cx.module(), gep, marked)) {
        cx.insert_before(open, text!("inrange({}, {}) ", low, high));
        return Some(());
    }
    cx.report(&DROPPED_INRANGE, mark, "the bounds of this are not known, so it goes");
    if no_op_constants::stays_in_place(gep) == Some(true) {
        no_op_constants::replace_with_operand(gep.node(), cx);
    }
    Some(())
}

fn mark_index<'a>(mark: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let gep = ast::Access::cast(cx.parent()?).filter(|_| mark.token(L_PAREN).is_some())?;
    let mut numbers = mark.tokens().filter_map(Token::integer::<i64>);
    let written = numbers.next().zip(numbers.next());
    let fits = |&marked: &usize| written.is_some() && bounds(cx.module(), gep, marked) == written;
    // Of nested objects with the same bounds, Clang marked the innermost.
    let marked = (0..gep.indices().count()).rev().find(fits);
    cx.erase(mark);
    match marked.and_then(|marked| gep.indices().nth(marked)) {
        Some(index) => cx.insert_before(index, "inrange "),
        None => releases::note_dropped(cx, mark, "`inrange` with bounds in bytes", 19),
    }
    Some(())
}

/// The bounds of the object that the index at `marked` selects.
fn bounds<'a>(module: &'a Module<'a>, gep: ast::Access<'_>, marked: usize) -> Option<(i64, i64)> {
    let layout = layout_in_force(module).filter(|_| super::is_closed(gep.node()))?;
    let indices: Vec<i64> =
        gep.indices().map(|index| index.as_integer()?.try_into().ok()).collect::<Option<_>>()?;
    let ty = module.accessed_type(gep)?;
    let (result, _) = layout.element_offset(&ty, &indices)?;
    let (start, object) = layout.element_offset(&ty, &indices[..=marked])?;
    let size = i64::try_from(layout.size(&object)?).ok().filter(|&size| size > 0)?;
    let low = start.checked_sub(result)?;
    Some((low, low.checked_add(size)?))
}
