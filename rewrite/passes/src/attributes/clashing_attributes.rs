use super::lists;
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
    Pass::new(ID).documented(PAGE).reports([&NAKED_ARGUMENT]).on_module(add_visitors)
}

fn add_visitors(cx: &mut Context<'_>) -> Option<()> {
    if !cx.is_in(Regions::ONCE_VALID) {
        return None;
    }
    cx.on(lists::HOLDERS, drop_overruled);
    lists::on_functions_with("optnone", cx, add_noinline);
    if cx.target() >= Release::major(20) {
        lists::on_functions_with("naked", cx, report_used_argument);
    }
    Some(())
}

fn drop_overruled<'a>(holder: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    for attribute in lists::written(holder) {
        let mut rules =
            OVERRULED.iter().filter(|(_, weaker)| weaker.contains(&attribute.keyword()));
        if rules.any(|(stronger, _)| has(holder, *stronger, cx)) {
            cx.erase(attribute);
        }
    }
    Some(())
}

fn add_noinline<'a>(
    function: ast::Function<'a>,
    _: ast::Attribute<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    if cx.is_whole() && !has(function.node(), NOINLINE_KW, cx) {
        let is_optnone = |attribute: ast::Attribute<'_>| attribute.keyword() == OPTNONE_KW;
        let brings_optnone = |&attribute: &ast::Attribute<'a>| {
            is_optnone(attribute) || lists::in_group(cx.module(), attribute).any(is_optnone)
        };
        cx.insert_before(function.attributes().find(brings_optnone)?, "noinline ");
    }
    Some(())
}

fn has<'a>(holder: Node<'a>, keyword: SyntaxKind, cx: &Context<'a>) -> bool {
    lists::all(cx.module(), holder).any(|attribute| attribute.keyword() == keyword)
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
                || (around.kind() == TYPED_VALUE && around.text().starts_with("metadata"))
        })
    };
    let used = *params.flat_map(|param| scope.uses(param)).find(|used| !is_described(used))?;
    cx.report(&NAKED_ARGUMENT, used, "a `naked` function cannot use its arguments");
    Some(())
}
