//! Function attributes, which may be written in place, in `#N` groups, or both.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use crate::prelude::*;
use crate::tokens::decoded;

/// The nodes that end in a list of function attributes.
pub(crate) const HOLDERS: &[SyntaxKind] = &[FUNCTION, CALL, INVOKE, CALL_BR, ATTRIBUTE_GROUP];

/// The function attributes written in a holder, last first. It costs next to nothing where there are none.
pub(crate) fn written(holder: Node<'_>) -> impl Iterator<Item = ast::Attribute<'_>> + Clone {
    holder
        .children()
        .rev()
        .take_while(|child| {
            !matches!(child.kind(), PARAM_LIST | ARG_LIST) && !child.kind().is_type()
        })
        .filter_map(ast::Attribute::cast)
}

/// The attributes in the group that `#N` names. Any other attribute has none.
pub(crate) fn in_group<'a>(
    module: &'a Module<'a>,
    reference: ast::Attribute<'_>,
) -> impl Iterator<Item = ast::Attribute<'a>> + Clone + use<'a> {
    let group = group_number(reference).and_then(|number| module.attribute_group(number));
    group.into_iter().flat_map(|group| group.node().views())
}

/// The function attributes of a holder, with those of its groups.
pub(crate) fn all<'a>(
    module: &'a Module<'a>,
    holder: Node<'a>,
) -> impl Iterator<Item = ast::Attribute<'a>> + Clone {
    written(holder).flat_map(|attribute| in_group(module, attribute).chain([attribute]))
}

pub(super) fn has<'a>(module: &'a Module<'a>, holder: Node<'a>, keyword: SyntaxKind) -> bool {
    all(module, holder).any(|attribute| attribute.keyword() == keyword)
}

/// Gives a function an attribute, as a fix of its own.
pub(crate) fn add<'a>(function: ast::Function<'a>, attribute: &str, cx: &mut Context<'a>) {
    _ = cx.fix(function, |cx| {
        cx.add_attribute(function, attribute);
        Some(())
    });
}

pub(super) fn group_number(reference: ast::Attribute<'_>) -> Option<u32> {
    match Name::parse(reference.first_token().filter(|it| it.kind() == GROUP_ID)?.text()) {
        Name::Number(number) => Some(number),
        Name::Text(_) => None,
    }
}

/// The decoded key of a string attribute.
pub(crate) fn key(attribute: ast::Attribute<'_>) -> Option<Cow<'_, str>> {
    attribute.first_token().filter(|first| first.kind() == STRING).map(decoded)
}

/// The decoded value of a string attribute.
pub(crate) fn value(attribute: ast::Attribute<'_>) -> Option<Cow<'_, str>> {
    attribute.tokens().filter(|token| token.kind() == STRING).nth(1).map(decoded)
}

/// What an attribute is known by.
#[derive(Clone, Copy)]
pub(crate) enum AttributeName {
    Keyword(SyntaxKind),
    Key(&'static str),
}

impl AttributeName {
    pub(crate) fn is_of(self, attribute: ast::Attribute<'_>) -> bool {
        match self {
            AttributeName::Keyword(keyword) => attribute.keyword() == keyword,
            AttributeName::Key(wanted) => key(attribute).is_some_and(|key| key == wanted),
        }
    }

    fn word(self) -> &'static str {
        match self {
            AttributeName::Keyword(keyword) => keyword.text().unwrap_or_default(),
            AttributeName::Key(key) => key,
        }
    }
}

/// Writes a group's attributes in the place of one `#N`, so that its other users keep it as it is.
/// `respell` gives the new text of an attribute that changes, which is empty for one that goes.
pub(crate) fn write_out<'a, S: Into<String>>(
    reference: ast::Attribute<'a>,
    cx: &mut Context<'a>,
    respell: impl Fn(ast::Attribute<'a>, &Context<'a>) -> Option<S>,
) {
    let spell = |attribute: ast::Attribute<'a>| match (
        respell(attribute, cx),
        attribute.integer::<u64>(),
    ) {
        (Some(new), _) => new.into(),
        // These two are spelled with `=` in a group alone.
        (_, Some(bytes)) if attribute.keyword() == ALIGN_KW => format!("align {bytes}"),
        (_, Some(bytes)) if attribute.keyword() == ALIGNSTACK_KW => {
            format!("alignstack({bytes})")
        }
        _ => attribute.text().to_owned(),
    };
    let words: Vec<String> =
        in_group(cx.module(), reference).map(spell).filter(|word| !word.is_empty()).collect();
    replace_or_erase(reference, &words.join(" "), cx);
}

pub(crate) fn replace_or_erase(attribute: ast::Attribute<'_>, new: &str, cx: &mut Context<'_>) {
    if new.is_empty() { cx.erase(attribute) } else { cx.replace(attribute, new) }
}

/// From a module hook, visits each function that has an attribute. Each visit is a fix of its own.
pub(super) fn on_functions_with(
    name: AttributeName,
    cx: &mut Context<'_>,
    visit: for<'a> fn(ast::Function<'a>, ast::Attribute<'a>, &mut Context<'a>) -> Option<()>,
) {
    let groups = cx.module().items_of(ATTRIBUTE_GROUP).filter(|it| it.may_mention(name.word()));
    let groups: FxHashSet<u32> = groups.filter_map(|group| group.number()).collect();
    cx.on(&[FUNCTION], move |node, cx| {
        let may_have = |attribute: ast::Attribute<'_>| {
            name.is_of(attribute) || group_number(attribute).is_some_and(|it| groups.contains(&it))
        };
        if !written(node).any(may_have) {
            return None;
        }
        let function = ast::Function::cast(node)?;
        let attribute = all(cx.module(), node).find(|&found| name.is_of(found))?;
        cx.fix(function.name()?, |cx| visit(function, attribute, cx)).ok()
    });
}
