use super::{lists, unfit_attributes};
use crate::prelude::*;

documented! {
    /// Moves attributes from the places that LLVM 2 allowed to where they belong.
    ///
    /// `signext`, `zeroext` and `inreg` after the parentheses describe the result. An argument's attributes
    /// could follow its value, and there be spelled `sext` and `zext`. Inside a function type they meant nothing.
    ///
    /// ```llvm
    /// %r = call i8 @narrow(i16 %x sext) zeroext nounwind
    /// %n = call i32 (i8 signext, ...)* @count(i8 signext 1)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %r = call zeroext i8 @narrow(i16 signext %x) nounwind
    /// %n = call i32 (i8, ...) @count(i8 signext 1)
    /// ```
    ID = "attribute-positions"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(3))
        .on(&[FUNCTION, CALL, INVOKE], move_to_result)
        .on(&[ATTRIBUTE], move_before_value)
        .on(&[ATTRIBUTE], respell_in_place)
        // `{{.*}}(i8 signext %x) nounwind` looks like a type, and is the end of a function's header.
        .on_in(Regions::ALL.except(Regions::PATTERN), &[FUNCTION_TYPE], clear_function_type)
}

fn move_to_result<'a>(holder: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let is_for_result = |attribute: &ast::Attribute<'_>| {
        matches!(attribute.keyword(), SIGNEXT_KW | ZEROEXT_KW | INREG_KW | SEXT_KW | ZEXT_KW)
    };
    for attribute in lists::written(holder).filter(is_for_result) {
        let result = holder.type_child()?;
        // In a pattern that ends before its type, these are in their place already.
        if attribute.range().start() < result.range().end() {
            break;
        }
        cx.erase(attribute);
        let first =
            holder.views().find(|&other| modern_keyword(other) == modern_keyword(attribute));
        if first == Some(attribute) && !unfit_attributes::is_unfit(attribute, holder, cx) {
            cx.insert_before(result, text!("{} ", modern_keyword(attribute).text()));
        }
    }
    Some(())
}

fn modern_keyword(attribute: ast::Attribute<'_>) -> SyntaxKind {
    match attribute.keyword() {
        SEXT_KW => SIGNEXT_KW,
        ZEXT_KW => ZEROEXT_KW,
        other => other,
    }
}

/// At the end of a line, `sext` and `zext` were attributes in any place.
fn respell_in_place<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let attribute =
        ast::Attribute::cast(node).filter(|found| matches!(found.keyword(), SEXT_KW | ZEXT_KW))?;
    let holder = cx.parent()?;
    let stays = match holder.kind() {
        PARAM => cx.ancestors().nth(2)?.kind() == FUNCTION,
        TYPED_VALUE => node.range().end() <= holder.value_child()?.range().start(),
        _ => node.range().end() <= holder.type_child()?.range().start(),
    };
    (stays && !unfit_attributes::is_unfit(attribute, holder, cx))
        .then(|| cx.replace(attribute, modern_keyword(attribute).text()))
}

fn move_before_value<'a>(last: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let is_ended = |parent: &Node<'_>| parent.range().end() == last.range().end();
    let argument = ast::TypedValue::cast(cx.parent().filter(is_ended)?)?;
    // Elsewhere in a pattern, what follows a value may be the attributes of anything.
    let value =
        argument.value().filter(|_| cx.ancestors().nth(1).map(Node::kind) == Some(ARG_LIST))?;
    let mut moved = Text::default();
    for attribute in argument.attributes() {
        if attribute.range().start() < value.range().end()
            || unfit_attributes::is_unfit(attribute, argument.node(), cx)
        {
            continue;
        }
        match attribute.keyword() {
            SEXT_KW | ZEXT_KW => moved.push(text!("{} ", modern_keyword(attribute).text())),
            _ => moved.push(text!("{} ", attribute)),
        }
    }
    cx.replace(value.range().cover(last.range()), text!("{}{}", moved, value));
    Some(())
}

fn clear_function_type<'a>(function: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let params = ast::FunctionType::cast(function)?.param_list()?.params();
    for attribute in params.flat_map(ast::Param::attributes).chain(function.views()) {
        cx.erase(attribute);
    }
    Some(())
}
