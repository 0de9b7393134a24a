use super::{lacks, written_type};
use crate::prelude::*;

documented! {
    /// Writes out the lanes of `splat`, which LLVM reads since 18 and prints since 20.
    ///
    /// So for 18 and 19 only FileCheck patterns change. A scalable vector becomes a shuffle of its first lane.
    ///
    /// ```llvm
    /// %next = add <2 x i32> %v, splat (i32 1)
    /// ```
    ///
    /// becomes, with `--to 17`,
    ///
    /// ```llvm
    /// %next = add <2 x i32> %v, <i32 1, i32 1>
    /// ```
    ID = "splats"
}

/// The most lanes that are written out. A few bytes can name a vector of gigabytes.
const MAX_LANES: u64 = 1 << 16;

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).serves(Regions::ALL).before(Release::major(20)).on(
        &[SPLAT],
        |splat, cx| {
            (lacks(18, cx) || cx.is_in(Regions::PATTERN)).then_some(())?;
            cx.fix(splat, |cx| write_out(splat, cx)).ok()
        },
    )
}

fn write_out<'a>(splat: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let lane = splat.token(R_PAREN).and(splat.child(TYPED_VALUE))?;
    let ty = written_type(cx.ancestors())?;
    let Type::Vector { length, is_scalable, .. } = cx.module().ty(ty)? else { return None };
    let lanes = match is_scalable {
        true => text!(
            "shufflevector ({} insertelement ({} poison, {}, i64 0), {} poison, <vscale x {} x i32> zeroinitializer)",
            ty,
            ty,
            lane,
            ty,
            length
        ),
        false if length > MAX_LANES => return None,
        false => text!("<{}>", Text::join((0..length).map(|_| lane), ", ")),
    };
    cx.replace(splat, lanes);
    Some(())
}
