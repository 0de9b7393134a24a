use crate::prelude::*;

documented! {
    /// Writes comdats as they are spelled now, and takes them off globals that the module does not emit.
    ///
    /// ```llvm
    /// $group = comdat noduplicates
    /// @group = global i32 0, comdat $group
    /// @member = global i32 0, comdat $group
    /// @copy = available_externally global i32 0, comdat($group)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// $group = comdat nodeduplicate
    /// @group = global i32 0, comdat
    /// @member = global i32 0, comdat($group)
    /// @copy = available_externally global i32 0
    /// ```
    ID = "comdats"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(13))
        .on_module(watch_selections)
        .on(&[PROPERTY], respell_use)
}

const OLD_SELECTION: &str = "noduplicates";

/// A visitor would cost a tree for each of a C++ module's thousands of comdats.
fn watch_selections(cx: &mut Context<'_>) -> Option<()> {
    cx.module().may_mention(OLD_SELECTION).then(|| cx.on(&[COMDAT_DEF], rename_selection))
}

fn rename_selection<'a>(comdat: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let word = comdat.token(WORD).filter(|word| word.text() == OLD_SELECTION)?;
    _ = cx.fix(word, |cx| {
        cx.replace(word, "nodeduplicate");
        Some(())
    });
    Some(())
}

fn respell_use<'a>(property: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let keyword = property.token(COMDAT_KW)?;
    let global = ast::Global::cast(cx.parent()?)?;
    let is_elsewhere = global.is_declaration()
        || global.linkage().is_some_and(|linkage| linkage.kind() == AVAILABLE_EXTERNALLY_KW);
    if is_elsewhere && cx.is_in(Regions::ONCE_VALID) {
        cx.erase(property);
        return Some(());
    }
    let name = property.token(COMDAT_NAME).filter(|_| property.token(L_PAREN).is_none())?;
    let is_own =
        global.name().is_some_and(|own| Name::parse(own.text()) == Name::parse(name.text()));
    let modern = if is_own { text!("comdat") } else { text!("comdat({})", name) };
    cx.replace(keyword.range().cover(name.range()), modern);
    Some(())
}
