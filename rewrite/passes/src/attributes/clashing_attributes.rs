use super::lists::{self, AttributeName::Keyword};
use crate::prelude::*;

static NAKED_ARGUMENT: Code = Code {
    name: "naked-argument",
    severity: Severity::Error,
    explanation: "A `naked` function has no prologue to receive its arguments, and since LLVM 20 it may not use them.",
    remedy: "Read the argument's register in inline assembly, or drop `naked`.",
};

/// An attribute, and those that it overrules.
const OVERRULED: &[(SyntaxKind, &[SyntaxKind])] =
    &[(OPTNONE_KW, &[ALWAYSINLINE_KW, OPTSIZE_KW, MINSIZE_KW]), (NOINLINE_KW, &[ALWAYSINLINE_KW])];

documented! {
    /// Settles function attributes that contradict each other, in favour of the one that optimises less.
    ///
    /// `optnone` needs `noinline` and overrules `optsize` and `minsize`. Both overrule `alwaysinline`.
    ///
    /// ```llvm
    /// declare void @f() alwaysinline noinline
    /// declare void @g() optnone optsize
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare void @f() noinline
    /// declare void @g() noinline optnone
    /// ```
    ID = "clashing-attributes"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ONCE_VALID)
        .reports([&NAKED_ARGUMENT])
        .on(lists::HOLDERS, drop_overruled)
        .on_module(add_visitors)
        .repairs_with(|cx| {
            cx.on(lists::HOLDERS, write_out_overruled);
            Some(())
        })
}

fn add_visitors(cx: &mut Context<'_>) -> Option<()> {
    lists::on_functions_with(Keyword(OPTNONE_KW), cx, add_noinline);
    if cx.target() >= Release::major(20) {
        lists::on_functions_with(Keyword(NAKED_KW), cx, report_used_argument);
    }
    Some(())
}

fn drop_overruled<'a>(holder: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    for attribute in lists::written(holder) {
        let in_group = || lists::in_group(cx.module(), attribute);
        if is_overruled(attribute, holder, cx) {
            cx.erase(attribute);
        } else if lists::written(holder).nth(1).is_some()
            && in_group().any(|it| is_overruled(it, holder, cx))
        {
            // Other passes may write the group out too, so this waits for them.
            cx.request_repair();
        }
    }
    Some(())
}

/// Others may share a group whose attribute is overruled from outside it.
fn write_out_overruled<'a>(holder: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    for group in lists::written(holder) {
        if lists::in_group(cx.module(), group).any(|it| is_overruled(it, holder, cx)) {
            _ = cx.fix(group, |cx| {
                lists::write_out(group, cx, |it, cx| is_overruled(it, holder, cx).then_some(""));
                Some(())
            });
        }
    }
    Some(())
}

fn is_overruled<'a>(attribute: ast::Attribute<'a>, holder: Node<'a>, cx: &Context<'a>) -> bool {
    let mut rules = OVERRULED.iter().filter(|(_, weaker)| weaker.contains(&attribute.keyword()));
    rules.any(|(stronger, _)| lists::has(cx.module(), holder, *stronger))
}

fn add_noinline<'a>(
    function: ast::Function<'a>,
    _: ast::Attribute<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    // In a part of a module, a group that has it may be out of sight.
    if cx.is_in(Regions::WHOLE) && !lists::has(cx.module(), function.node(), NOINLINE_KW) {
        let is_optnone = |attribute: ast::Attribute<'_>| attribute.keyword() == OPTNONE_KW;
        let brings_optnone = |&attribute: &ast::Attribute<'a>| {
            is_optnone(attribute) || lists::in_group(cx.module(), attribute).any(is_optnone)
        };
        cx.insert_before(function.attributes().find(brings_optnone)?, "noinline ");
    }
    Some(())
}

fn report_used_argument<'a>(
    function: ast::Function<'a>,
    _: ast::Attribute<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let scope = cx.scope(function);
    let params = scope.locals().iter().take_while(|local| local.node.kind() == PARAM);
    // Debug info describes an argument without using it.
    let is_described = |used: &Node<'a>| {
        function.path_to(used.range().start()).any(|around| {
            around.kind() == DEBUG_RECORD
                || (around.kind() == TYPED_VALUE
                    && around.first_token().is_some_and(|it| it.kind() == METADATA_KW))
        })
    };
    if let Some(&used) = params.flat_map(|param| scope.uses(param)).find(|it| !is_described(it)) {
        cx.report(&NAKED_ARGUMENT, used, "a `naked` function cannot use its arguments");
    }
    Some(())
}
