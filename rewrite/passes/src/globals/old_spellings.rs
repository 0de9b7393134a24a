use llup_syntax::TextSize;
use llup_text::search;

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
    // In a document, a string or the word `global` may well be prose.
    const NO_PROSE: Regions = Regions::MODULE.or(Regions::INVALID);
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL.except(Regions::PATTERN))
        .on(&[BODY], add_braces)
        .on(&[CALL], split_call)
        .on_in(Regions::WHOLE_MODULE, &[BODY], declare_if_empty)
        .on_in(NO_PROSE, &[GLOBAL_VARIABLE, ALIAS], number_global)
        .on_in(NO_PROSE, &[FUNCTION, FRAGMENT, TYPE_DEF, GLOBAL_VARIABLE, ALIAS], add_sigils)
        // No visitor asks for all metadata, so that modern debug info needs no trees.
        .on_in(NO_PROSE, &[TYPED_VALUE], |typed, cx| {
            cx.parent().filter(|parent| parent.kind() == METADATA_TUPLE)?;
            cx.ancestors().last().filter(|item| item.kind() == METADATA_DEF)?;
            add_sigils(typed, cx)
        })
}

fn add_braces<'a>(body: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    // Either closer could follow either opener.
    for (word, brace) in [(BEGIN_KW, "{"), (END_KW, "}")] {
        body.token(word).into_iter().for_each(|word| cx.replace(word, brace));
    }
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
    let next = *cx.module().text().as_bytes().get(usize::from(keyword.range().end()))?;
    search::is_name_byte(next).then(|| cx.insert_after(keyword, " "))
}

fn number_global<'a>(global: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    if global.token(EQUALS).is_none() {
        let name = cx.module().item_at(global.range().start())?.name()?;
        cx.insert_before(global, text!("@{} = ", name));
    }
    Some(())
}

fn add_sigils<'a>(item: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    if !cx.module().may_have_work(|| may_have_bare_string(item)) {
        return None;
    }
    for node in item.descendants() {
        let name = match node.kind() {
            PARAM => string_that_names(node, cx).and_then(Node::first_token),
            BLOCK_ADDRESS => node.token(STRING),
            LOCAL_REF | NAMED_TYPE | TYPE_DEF => node.first_token(),
            kind => node.first_token().filter(|_| kind.is_instruction()),
        };
        let Some(name) = name.filter(|it| it.kind() == STRING) else { continue };
        _ = cx.fix(name, |cx| {
            // The edit is on the quote alone, so that it gives way to one that replaces the whole name.
            cx.replace(TextRange::at(name.range().start(), TextSize::of('"')), "%\"");
            Some(())
        });
    }
    Some(())
}

/// It is false only if each quote in an item opens or closes a name that has its sigil. A quote in a
/// comment may pair with the wrong one, but not on one line, as the comment ends the line.
fn may_have_bare_string(item: Node<'_>) -> bool {
    let bytes = item.text().as_bytes();
    let mut quotes = memchr::memchr_iter(b'"', bytes);
    while let Some(open) = quotes.next() {
        let has_sigil = matches!(bytes[..open].last(), Some(b'%' | b'@' | b'!'));
        let is_on_one_line = |close| memchr::memchr(b'\n', &bytes[open..close]).is_none();
        if !has_sigil || !quotes.next().is_some_and(is_on_one_line) {
            return true;
        }
    }
    false
}

/// A string after a parameter's type is an attribute since 3.3.
fn string_that_names<'a>(param: Node<'a>, cx: &Context<'a>) -> Option<Node<'a>> {
    let last = param.children().next_back().filter(|it| it.token(STRING).is_some())?;
    if last.kind() != ATTRIBUTE
        || last.range().end() != param.range().end()
        || last.token(EQUALS).is_some()
    {
        return None;
    }
    let is_used = cx.scope(param).defined_by(param).is_some_and(|local| local.token.is_some());
    (is_used || cx.module().era().is_before(Release::new(3, 3)) == Some(true)).then_some(last)
}
