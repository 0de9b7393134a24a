use super::no_op_constants;
use crate::prelude::*;

documented! {
    /// Writes `inrange` with bounds in bytes.
    ///
    /// Before LLVM 19 it marked the index that selects an object. Now it says where that object begins and
    /// ends, counted from the result. It is only a hint, and goes where the sizes are not known. As in LLVM's own
    /// upgrade, it also goes from a C++ vtable with no `!type`: Clang marks those too, and LLVM never reads the mark.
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
    ID = "inrange-bounds"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).since(Release::major(19)).on(&[IN_RANGE], write_bounds)
}

fn write_bounds<'a>(mark: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let gep = ast::Access::cast(cx.parent()?).filter(|_| mark.token(L_PAREN).is_none())?;
    let open = gep.token(L_PAREN).filter(|open| open.range().start() < mark.range().start())?;
    cx.erase(mark);
    match bounds(cx.module(), gep, mark).filter(|_| !is_plain_vtable(cx.module(), gep)) {
        Some((low, high)) => {
            let is_glued =
                llup_text::lines::blanks_before(cx.module().text(), open.range().start())
                    .is_empty();
            cx.insert_before(open, text!("{}inrange({}, {}) ", is_glued.then_some(" "), low, high));
        }
        None if no_op_constants::stays_in_place(gep)? => {
            no_op_constants::replace_with_operand(gep.node(), cx)?
        }
        None => {}
    }
    Some(())
}

/// Whether a GEP is on a C++ vtable with no `!type`, which LLVM therefore never splits.
fn is_plain_vtable(module: &Module<'_>, gep: ast::Access<'_>) -> bool {
    let base = gep.address().and_then(|address| ast::Reference::cast(address.value()?));
    let vtable = base.filter(|base| base.text().starts_with("@_ZT"));
    let vtable = vtable.and_then(|vtable| module.definition(vtable));
    vtable.is_some_and(|vtable| !vtable.text().contains("!type "))
}

fn bounds(module: &Module<'_>, gep: ast::Access<'_>, mark: Node<'_>) -> Option<(i64, i64)> {
    // With a triple alone, LLVM takes the layout of that target.
    if !super::is_closed(gep.node())
        || (module.data_layout().is_none() && module.triple().is_some())
    {
        return None;
    }
    let indices: Vec<i64> =
        gep.indices().map(|index| index.as_integer()?.try_into().ok()).collect::<Option<_>>()?;
    let marked = gep.indices().position(|index| index.range().start() > mark.range().start())?;
    let (layout, ty) = (module.layout(), module.accessed_type(gep)?);
    let (result, _) = layout.element_offset(&ty, &indices)?;
    let (start, object) = layout.element_offset(&ty, &indices[..=marked])?;
    let size = i64::try_from(layout.size(&object)?).ok().filter(|&size| size > 0)?;
    let low = start.checked_sub(result)?;
    Some((low, low.checked_add(size)?))
}
