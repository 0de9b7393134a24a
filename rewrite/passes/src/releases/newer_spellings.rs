use super::{HINT_DROPPED, lacks, note_dropped};
use crate::prelude::*;
use crate::tokens::decoded;

documented! {
    /// Respells or drops the words of instructions, globals and summaries that came after the target.
    ///
    /// | Since | Form | For older targets |
    /// |---|---|---|
    /// | 16 | `addrspace("A")` and its kin | the number that the data layout gives |
    /// | 18 | `code_model "small"` and `"tiny"` on a variable | dropped |
    /// | 19 | `importType: definition` in a summary | dropped, as it is the default |
    /// | 22 | `ptrtoaddr` | `ptrtoint`, which gives the same bits |
    /// | 23 | `prefalign` | dropped |
    /// | 23 | `noRenameOnPromotion: 0` in a summary | dropped, as it is the default |
    ///
    /// ```llvm
    /// %address = ptrtoaddr ptr %p to i64
    /// ```
    ///
    /// becomes, with `--to 21`,
    ///
    /// ```llvm
    /// %address = ptrtoint ptr %p to i64
    /// ```
    ID = "newer-spellings"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .before(Release::major(23))
        .reports([&HINT_DROPPED])
        .on(&[PROPERTY], drop_property)
        .on(&[SUMMARY_ENTRY], drop_defaults)
        .on_module(|cx| {
            if lacks(22, cx) && cx.module().may_mention("ptrtoaddr") {
                cx.on(&[CAST, CONST_CAST], respell_cast);
            }
            if lacks(16, cx) && cx.is_whole() {
                cx.on(&[ADDRESS_SPACE], number_space);
            }
            Some(())
        })
}

fn drop_property<'a>(property: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    // Any code model reaches what is near. A far variable may be out of its reach.
    let is_near =
        || property.token(STRING).is_some_and(|it| ["small", "tiny"].contains(&&*decoded(it)));
    match ast::Property::cast(property)?.keyword() {
        PREFALIGN_KW => {
            cx.erase(property);
            note_dropped(cx, property, "`prefalign`", 23);
        }
        CODE_MODEL_KW if lacks(18, cx) && is_near() => {
            cx.replace(property, "");
            note_dropped(cx, property, "`code_model`", 18);
        }
        _ => return None,
    }
    Some(())
}

fn drop_defaults<'a>(entry: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let has_import_type = !lacks(19, cx);
    let is_default = |field: Node<'_>| {
        let Some(field) = ast::Field::cast(field) else { return false };
        match (field.name(), field.value().map(Node::text)) {
            ("importType", Some("definition")) => !has_import_type,
            ("noRenameOnPromotion", Some("0")) => true,
            _ => false,
        }
    };
    for group in entry.descendants().filter(|node| node.kind() == FIELD_GROUP) {
        let fields: Vec<_> = group.children().collect();
        cx.erase_from_list(&fields, |index| is_default(fields[index]));
    }
    Some(())
}

fn respell_cast<'a>(cast: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let opcode = cast.token(PTRTOADDR_KW)?;
    let rewrite = |cx: &mut Context<'a>| {
        cx.replace(opcode, "ptrtoint");
        Some(())
    };
    cx.fix(cast, rewrite).ok()
}

fn number_space<'a>(space: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let letter = space.token(STRING).filter(|it| ["A", "G", "P"].contains(&&*decoded(*it)))?;
    let rewrite = |cx: &mut Context<'a>| {
        cx.replace(letter, cx.module().default_address_space(&decoded(letter)).to_string());
        Some(())
    };
    cx.fix(space, rewrite).ok()
}
