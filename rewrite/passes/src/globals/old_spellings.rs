use llup_syntax::TextSize;

use crate::prelude::*;

documented! {
    /// Respells what only the parser of LLVM 2 read.
    ///
    /// That is `begin` and `end` around a body, a bare string as the name of a value or a type, `callvoid`
    /// as one word, a global with no name, which took the next number, and an empty body, which declared a function.
    ///
    /// ```llvm
    /// internal constant i32 7
    /// define i32 @double(i32 "n")
    /// begin
    ///   "sum" = add i32 "n", "n"
    ///   ret i32 "sum"
    /// end
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// @0 = internal constant i32 7
    /// define i32 @double(i32 %"n")
    /// {
    ///   %"sum" = add i32 %"n", %"n"
    ///   ret i32 %"sum"
    /// }
    /// ```
    ID = "old-spellings"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).on_module(add_visitors)
}

fn add_visitors(cx: &mut Context<'_>) -> Option<()> {
    // This spares most modules a look at every name.
    if cx.region() == RegionKind::Pattern || cx.module().is_plainly_after_llvm_2() {
        return None;
    }
    cx.on(&[BODY], add_braces);
    cx.on(&[CALL], split_call);
    if cx.is_whole() && cx.region() == RegionKind::Module {
        cx.on(&[BODY], declare_if_empty);
    }
    // In a document, a string or the word `global` may well be prose.
    if matches!(cx.region(), RegionKind::Module | RegionKind::Invalid) {
        cx.on(&[GLOBAL_VARIABLE, ALIAS], number_global);
        cx.on(&[LOCAL_REF, NAMED_TYPE, TYPE_DEF], add_sigil);
        cx.on(&[BLOCK], |block, cx| {
            for instruction in block.children() {
                add_sigil(instruction, cx);
            }
            Some(())
        });
        cx.on(&[PARAM], name_param);
    }
    Some(())
}

fn add_braces<'a>(body: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let begin = body.first_token().filter(|first| first.kind() == BEGIN_KW)?;
    cx.replace(begin, "{");
    cx.replace(body.token(END_KW)?, "}");
    Some(())
}

fn declare_if_empty<'a>(body: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let function = ast::Global::cast(cx.parent()?).filter(|_| body.children().next().is_none())?;
    // With another linkage it was an error even then.
    function.linkage().is_none_or(|linkage| linkage.kind() == EXTERNAL_KW).then_some(())?;
    cx.replace(function.token(DEFINE_KW)?, "declare");
    cx.erase(body);
    Some(())
}

fn split_call<'a>(call: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let keyword = call.token(CALL_KW)?;
    cx.module().text()[keyword.range().end().into()..]
        .starts_with("void")
        .then(|| cx.insert_after(keyword, " "))
}

fn number_global<'a>(global: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    if global.token(EQUALS).is_none() {
        let name = cx.module().item_at(global.range().start())?.name()?;
        cx.insert_before(global, text!("@{} = ", name));
    }
    Some(())
}

fn add_sigil<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    // The edit is on the quote alone, so that it gives way to one that replaces the whole name.
    let quote = TextRange::at(node.range().start(), TextSize::of('"'));
    node.text().starts_with('"').then(|| cx.replace(quote, "%\""))
}

/// A string after a parameter's type is an attribute since 3.3.
fn name_param<'a>(param: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let last = param.text().ends_with('"').then(|| param.children().next_back())??;
    if last.kind() != ATTRIBUTE
        || last.range().end() != param.range().end()
        || last.token(EQUALS).is_some()
    {
        return None;
    }
    let is_used = cx.scope(param).defined_by(param).is_some_and(|local| local.token.is_some());
    (is_used || cx.module().era().is_before(Release::new(3, 3)) == Some(true))
        .then(|| add_sigil(last, cx))?
}
