use crate::prelude::*;

documented! {
    /// Replaces the up-references and inline `opaque` types of LLVM 2.
    ///
    /// `\2` stood for the second type around it, which is how an unnamed type held itself. That takes a
    /// pointer, so what is left of one is `ptr`. An `opaque` that is not behind a pointer gets a name.
    ///
    /// ```llvm
    /// %rest = load { i32, \2 }* %list
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %rest = load { i32, ptr }, ptr %list
    /// ```
    ID = "recursive-types"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(15))
        .removes(&[UP_REFERENCE])
        .on(&[UP_REFERENCE], up_reference)
        .on_in(Regions::WHOLE, &[OPAQUE_TYPE], inline_opaque)
}

fn up_reference<'a>(reference: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let levels: usize = reference.integer()?;
    _ = cx.fix(reference, |cx| {
        let target =
            cx.ancestors().filter(|node| node.kind().is_type()).nth(levels.checked_sub(1)?)?;
        cx.replace(reference, Type::pointer(cx.module().address_space(target)?, None));
        Some(())
    });
    Some(())
}

fn inline_opaque<'a>(opaque: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let is_kept =
        cx.parent()?.kind() == TYPE_DEF || cx.ancestors().any(|node| node.kind() == POINTER_TYPE);
    if is_kept {
        return None;
    }
    let mut names = (0..).map(|count| Name::from(format!("opaque.{count}")));
    let name = names.find(|name| cx.module().type_def(name).is_none())?;
    cx.replace(opaque, format!("%{name}"));
    cx.append_item(format!("%{name} = type opaque"));
    Some(())
}
