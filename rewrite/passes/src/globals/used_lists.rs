use crate::prelude::*;

static UNNAMED_USED: Code = Code {
    name: "unnamed-used",
    severity: Severity::Error,
    explanation: "The members of `llvm.used` and `llvm.compiler.used` must have names, and dropping this one would let the optimiser remove it.",
    remedy: "Give the global a name.",
};

documented! {
    /// Drops the entries of `llvm.used` and `llvm.compiler.used` that name no global, and a list with no others.
    ///
    /// They kept nothing alive, and LLVM now rejects them.
    ///
    /// ```llvm
    /// @llvm.used = appending global [2 x ptr] [ptr null, ptr @hook]
    /// @llvm.compiler.used = appending global [0 x ptr] zeroinitializer
    /// @hook = global i8 0
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// @llvm.used = appending global [1 x ptr] [ptr @hook]
    /// @hook = global i8 0
    /// ```
    ID = "used-lists"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).reports([&UNNAMED_USED]).on_module(|cx| {
        for name in ["llvm.used", "llvm.compiler.used"] {
            drop_empty_entries(name, cx);
        }
        Some(())
    })
}

fn drop_empty_entries(name: &str, cx: &mut Context<'_>) -> Option<()> {
    let list = cx.module().global(&name.into()).filter(|_| cx.region() == RegionKind::Module)?;
    let list: ast::GlobalVariable<'_> = list.cast()?;
    let entries: Vec<Node<'_>> = list.initializer()?.children().collect();
    let members: Vec<_> = entries
        .iter()
        .map(|entry| entry.descendants().find(|node| node.kind() == GLOBAL_REF))
        .collect();
    for &member in
        members.iter().flatten().filter(|member| Name::parse(member.text()).as_str().is_none())
    {
        cx.report(&UNNAMED_USED, member, format!("a member of `{name}` needs a name"));
    }
    match members.iter().flatten().count() {
        0 => cx.erase(list),
        kept if kept < entries.len() => {
            match list.ty()?.token(INTEGER) {
                Some(length) => cx.replace(length, kept),
                None => cx.replace(list.ty()?, text!("[{} x {}]", kept, entries[0].type_child()?)),
            }
            cx.erase_from_list(&entries, |index| members[index].is_none());
        }
        _ => {}
    }
    Some(())
}
