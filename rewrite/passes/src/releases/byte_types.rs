use memchr::memchr_iter;

use super::refuse;
use crate::globals::TOO_NEW;
use crate::prelude::*;

documented! {
    /// Refuses byte types, which came with LLVM 23. With `--unsafe` they become integers.
    ///
    /// A byte type holds what memory does: a part of a pointer, or some poison bits among others. An integer of
    /// the same width gives the same machine code, but an optimiser may assume more of it.
    ///
    /// ```llvm
    /// %copy = load b64, ptr %from
    /// ```
    ID = "byte-types"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .before(Release::major(23))
        .reports([&TOO_NEW])
        .on_module(|cx| {
            let module = cx.module();
            module
                .may_have_work(|| may_have_byte_type(module.text()))
                .then(|| cx.on(&[PRIMITIVE_TYPE, CAST, CONST_CAST], make_integer))
        })
}

fn may_have_byte_type(text: &str) -> bool {
    let find = |_, part: &str| {
        let bytes = part.as_bytes();
        let continues = |byte: u8| search::is_name_byte(byte) || b"%@!\"\\".contains(&byte);
        let begins_type = |&at: &usize| {
            matches!(bytes.get(at + 1), Some(b'1'..=b'9')) && (at == 0 || !continues(bytes[at - 1]))
        };
        Vec::from_iter(memchr_iter(b'b', bytes).find(begins_type))
    };
    search::by_lines(text, find).next().is_some()
}

fn make_integer<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (token, new) = match ast::Cast::cast(node) {
        Some(cast) => (cast.token(BITCAST_KW)?, pointer_cast(cast)?.to_owned()),
        None => node.token(BYTE_TYPE).map(|ty| (ty, ty.text().replacen('b', "i", 1)))?,
    };
    let rewrite = |cx: &mut Context<'a>| {
        cx.replace(token, new);
        if cx.is_first_in_item() {
            refuse(cx, token, "the byte type", 23);
        }
        Some(())
    };
    cx.fix(node, rewrite).ok()
}

/// What a `bitcast` between bytes and a pointer is, once they are an integer.
fn pointer_cast(cast: ast::Cast<'_>) -> Option<&'static str> {
    let has = |ty: Node<'_>, kind| crate::tokens::within(ty).any(|token| token.kind() == kind);
    let (from, to) = (cast.operand()?.ty()?, cast.destination()?);
    if has(from, BYTE_TYPE) && has(to, PTR_KW) {
        Some("inttoptr")
    } else {
        (has(from, PTR_KW) && has(to, BYTE_TYPE)).then_some("ptrtoint")
    }
}
