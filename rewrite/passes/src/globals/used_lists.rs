use crate::prelude::*;

static UNNAMED_USED: Code = Code {
    name: "unnamed-used",
    severity: Severity::Error,
    explanation: "The members of `llvm.used` and `llvm.compiler.used` must have names, and a name for this one would change the symbol that other modules see.",
    remedy: "Give the global a name.",
};

documented! {
    /// Drops the entries of `llvm.used` and `llvm.compiler.used` that name no global, and a list with no others.
    ///
    /// They kept nothing alive, and LLVM now rejects them. A local member with no name gets one.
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
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::MODULE)
        .reports([&UNNAMED_USED])
        // It waits for the type of a list, which other passes may write out.
        .on_module(|cx| lists(cx.module()).any(has_fault).then(|| cx.request_repair()))
        .repairs_with(|cx| {
            for list in lists(cx.module()) {
                _ = cx.fix(list, |cx| drop_empty_entries(list, cx));
            }
            name_members(cx)
        })
}

/// The global that each entry names.
fn members(list: ast::GlobalVariable<'_>) -> impl Iterator<Item = Option<Node<'_>>> {
    let entries = list.initializer().into_iter().flat_map(Node::children);
    entries.map(|entry| entry.descendants().find(|node| node.kind() == GLOBAL_REF))
}

fn has_fault(list: ast::GlobalVariable<'_>) -> bool {
    members(list).next().is_none() || members(list).any(|it| it.as_ref().is_none_or(is_unnamed))
}

fn lists<'a>(module: &'a Module<'a>) -> impl Iterator<Item = ast::GlobalVariable<'a>> {
    let names = ["llvm.used", "llvm.compiler.used"].into_iter();
    let lists =
        names.filter_map(|name| module.global(&name.into())?.cast::<ast::GlobalVariable<'a>>());
    lists.filter(|list| list.initializer().is_some())
}

fn is_unnamed(member: &Node<'_>) -> bool {
    member.kind() == GLOBAL_REF && Name::parse(member.text()).as_str().is_none()
}

fn name_members(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    for member in lists(module).flat_map(|list| list.descendants()).filter(is_unnamed) {
        let global = ast::Reference::cast(member).and_then(|member| module.definition(member));
        let Some(global) = global else { continue };
        let linkage = global.node().token_where(SyntaxKind::is_linkage).map(Token::kind);
        if !matches!(linkage, Some(PRIVATE_KW | INTERNAL_KW)) {
            cx.report(&UNNAMED_USED, member, "a global that others can see needs a name here");
        }
        _ = cx.fix(member, |cx| {
            cx.rename(global, "used");
            Some(())
        });
    }
    Some(())
}

fn drop_empty_entries(list: ast::GlobalVariable<'_>, cx: &mut Context<'_>) -> Option<()> {
    let entries: Vec<Node<'_>> = list.initializer()?.children().collect();
    let members: Vec<_> = members(list).collect();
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
