//! Function attributes, which may be written in place, in `#N` groups, or both.

use rustc_hash::FxHashSet;

use crate::prelude::*;

/// The nodes that end in a list of function attributes.
pub(super) const HOLDERS: &[SyntaxKind] = &[FUNCTION, CALL, INVOKE, CALL_BR, ATTRIBUTE_GROUP];

/// The function attributes written in a holder, last first. It costs next to nothing where there are none.
pub(super) fn written(holder: Node<'_>) -> impl Iterator<Item = ast::Attribute<'_>> + Clone {
    holder
        .children()
        .rev()
        .take_while(|child| {
            !matches!(child.kind(), PARAM_LIST | ARG_LIST) && !child.kind().is_type()
        })
        .filter_map(ast::Attribute::cast)
}

/// The attributes in the group that `#N` names. Any other attribute has none.
pub(super) fn in_group<'a>(
    module: &'a Module<'a>,
    reference: ast::Attribute<'_>,
) -> impl Iterator<Item = ast::Attribute<'a>> + Clone + use<'a> {
    let group = group_number(reference).and_then(|number| module.attribute_group(number));
    group.into_iter().flat_map(|group| group.node().views())
}

/// The function attributes of a holder, with those of its groups.
pub(super) fn all<'a>(
    module: &'a Module<'a>,
    holder: Node<'a>,
) -> impl Iterator<Item = ast::Attribute<'a>> + Clone {
    written(holder).flat_map(|attribute| in_group(module, attribute).chain([attribute]))
}

pub(super) fn group_number(reference: ast::Attribute<'_>) -> Option<u32> {
    reference.text().strip_prefix('#')?.parse().ok()
}

/// Writes a group's attributes in the place of one `#N`, so that its other users keep it as it is.
/// `respell` gives the new text of an attribute that changes, which is empty for one that goes.
pub(super) fn write_out<'a, 'w>(
    reference: ast::Attribute<'a>,
    cx: &mut Context<'a>,
    respell: impl Fn(ast::Attribute<'a>, &Context<'a>) -> Option<&'w str>,
) {
    let spell = |attribute: ast::Attribute<'a>| match (
        respell(attribute, cx),
        attribute.integer::<u64>(),
    ) {
        (Some(new), _) => new.to_owned(),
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

pub(super) fn replace_or_erase(attribute: ast::Attribute<'_>, new: &str, cx: &mut Context<'_>) {
    if new.is_empty() { cx.erase(attribute) } else { cx.replace(attribute, new) }
}

/// From a module hook, visits each function that has the attribute beginning with this word or string.
pub(super) fn on_functions_with(
    word: &'static str,
    cx: &mut Context<'_>,
    visit: for<'a> fn(ast::Function<'a>, ast::Attribute<'a>, &mut Context<'a>) -> Option<()>,
) {
    let groups = cx.module().items_of(ATTRIBUTE_GROUP).filter(|group| group.text().contains(word));
    let groups: FxHashSet<u32> = groups.filter_map(|group| group.number()).collect();
    cx.on(&[FUNCTION], move |function, cx| {
        let may_have = |attribute: ast::Attribute<'_>| {
            attribute.text().starts_with(word)
                || group_number(attribute).is_some_and(|number| groups.contains(&number))
        };
        if !written(function).any(may_have) {
            return None;
        }
        let is_wanted = |found: &ast::Attribute<'_>| {
            found.first_token().is_some_and(|first| first.text() == word)
        };
        let attribute = all(cx.module(), function).find(is_wanted)?;
        visit(ast::Function::cast(function)?, attribute, cx)
    });
}
