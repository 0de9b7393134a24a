use super::{HINT_DROPPED, lacks, note_dropped};
use crate::prelude::*;

documented! {
    /// Drops the flags that came after the target.
    ///
    /// Each only makes a result poison or inexact in more cases, so a program that was right stays so.
    ///
    /// | Since | Flag |
    /// |---|---|
    /// | 18 | `nneg` on `zext`, `disjoint` |
    /// | 19 | `nneg` on `uitofp`, `nuw` and `nsw` on `trunc`, `nuw` and `nusw` on `getelementptr` |
    /// | 20 | `samesign`, and fast-math flags on `fptrunc`, `fpext` and what gives a struct |
    /// | 23 | Fast-math flags on `uitofp` and `sitofp` |
    ///
    /// ```llvm
    /// %wide = zext nneg i32 %n to i64
    /// %at = getelementptr inbounds nuw i8, ptr %p, i64 %wide
    /// ```
    ///
    /// becomes, with `--to 17`,
    ///
    /// ```llvm
    /// %wide = zext i32 %n to i64
    /// %at = getelementptr inbounds i8, ptr %p, i64 %wide
    /// ```
    ID = "newer-flags"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .before(Release::major(23))
        .reports([&HINT_DROPPED])
        .on_module(|cx| {
            if lacks(20, cx) {
                cx.on(&[CAST, BINARY, COMPARE, GEP, CONST_GEP, CALL, PHI, SELECT], drop_flags);
            } else if cx.module().may_mention("itofp") {
                cx.on(&[CAST], drop_flags);
            }
            Some(())
        })
}

fn drop_flags<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    for flag in node.tokens().filter(|token| token.kind().is_flag()) {
        if let Some(release) = release_of(flag, node, cx).filter(|&release| lacks(release, cx)) {
            _ = cx.fix(flag, |cx| {
                cx.erase(flag);
                note_dropped(cx, flag, &format!("`{}` in this place", flag.text()), release);
                Some(())
            });
        }
    }
    Some(())
}

/// The release that allowed a flag on an instruction or a constant, if that came after 15.
pub(crate) fn release_of<'a>(flag: Token<'_>, on: Node<'a>, cx: &Context<'a>) -> Option<u8> {
    Some(match (flag.kind(), on.token_where(SyntaxKind::is_opcode)?.kind()) {
        (NNEG_KW, ZEXT_KW) | (DISJOINT_KW, _) => 18,
        (NNEG_KW | NUSW_KW, _) | (NUW_KW, GETELEMENTPTR_KW) | (NUW_KW | NSW_KW, TRUNC_KW) => 19,
        (SAMESIGN_KW, _) | (_, FPTRUNC_KW | FPEXT_KW) => 20,
        (_, UITOFP_KW | SITOFP_KW) | (ELEMENTWISE_KW, _) => 23,
        (_, CALL_KW | PHI_KW | SELECT_KW) => {
            let ty = leading_type(on).filter(|_| on.kind() != SELECT);
            ty.is_none_or(|ty| !matches!(ty.kind(), PRIMITIVE_TYPE | VECTOR_TYPE)).then_some(())?;
            let result = cx.scope(on).result_type(ast::Instruction::cast(on)?)?;
            matches!(result, Type::Struct { .. }).then_some(20)?
        }
        _ => return None,
    })
}
