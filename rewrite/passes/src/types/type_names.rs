use llup_ir::Item;

use crate::prelude::*;

static REDEFINED_TYPE: Code = Code {
    name: "redefined-type",
    severity: Severity::Error,
    explanation: "Up to LLVM 2.9 a type could be defined twice if both definitions were the same. These two differ.",
    remedy: "Remove or rename one of the definitions.",
};

documented! {
    /// Mends the type definitions that LLVM 3.0 stopped taking.
    ///
    /// A definition with no name gets the number that it took, and a repeated one goes. A name for
    /// something other than a struct is still allowed after its definition, unless it stands for a named
    /// struct or begins like one; elsewhere the type is spelled out.
    ///
    /// ```llvm
    /// type { i32 }
    /// %same = type %0
    /// @g = external global %same
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %0 = type { i32 }
    /// @g = external global %0
    /// ```
    ID = "type-names"
}

pub(super) fn pass() -> Pass {
    // A document may define a name anew in each example, and its other uses are out of sight.
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE)
        .reports_only_in(Regions::MODULE)
        .since(Release::new(3, 0))
        .reports([&REDEFINED_TYPE])
        .on_module(mend_definitions)
}

fn mend_definitions(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    for item in module.items_of(TYPE_DEF) {
        let Some(name) = item.name() else { continue };
        _ = cx.fix_part(item, item, |cx| {
            let first = module.type_def(&name)?;
            if first != item {
                drop_repetition(first, item, cx);
            } else if item.is_type_alias() && !is_still_allowed(module, item) {
                cx.erase(item);
            } else if item.name_range().is_none() {
                cx.insert_before(item, format!("%{name} = "));
            }
            Some(())
        });
    }
    if module.has_type_aliases() {
        cx.on(&[NAMED_TYPE], spell_out);
    }
    Some(())
}

fn drop_repetition(first: Item<'_>, repeated: Item<'_>, cx: &mut Context<'_>) {
    let body = |item: Item<'_>| cx.module().ty(item.node().type_child()?);
    let is_opaque = |item: Item<'_>| item.node().child(OPAQUE_TYPE).is_some();
    if body(first) == body(repeated) || is_opaque(repeated) {
        cx.erase(repeated);
    } else if is_opaque(first) && !repeated.is_type_alias() {
        cx.erase(first);
    } else {
        cx.report(
            &REDEFINED_TYPE,
            repeated,
            "this differs from the earlier definition of the name",
        );
    }
}

/// LLVM's parser takes whatever begins with a brace for a struct's body, and forgets a name for a named struct.
fn is_still_allowed(module: &Module<'_>, alias: Item<'_>) -> bool {
    match alias.node().type_child().and_then(|body| module.ty(body)) {
        Some(Type::Named(_) | Type::Struct { .. } | Type::Void) => false,
        Some(Type::Function(function)) => !matches!(function.result, Type::Struct { .. }),
        _ => true,
    }
}

fn spell_out<'a>(name: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let module = cx.module();
    let alias =
        module.definition(ast::Reference::cast(name)?).filter(|item| item.is_type_alias())?;
    if name.range().start() < alias.range().end() || !is_still_allowed(module, alias) {
        _ = cx.fix_part(alias, name, |cx| {
            cx.replace(name, module.ty(name)?);
            Some(())
        });
    }
    Some(())
}
