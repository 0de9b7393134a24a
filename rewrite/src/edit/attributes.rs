//! Adding and removing attributes.

use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Node, Ranged};

use crate::Context;
use crate::engine::codes::INVALID_EDIT;

/// A place that has attributes. Methods take a node as it is for [`AttributeSite::Own`].
///
/// ```
/// use llup_rewrite::{AttributeSite, edit};
///
/// let edited = edit("declare ptr @new(i64) #0\nattributes #0 = { cold nofree }", |cx| {
///     let new = cx.module().global(&"new".into())?.node();
///     cx.add_attribute(AttributeSite::Result(new), "noalias");
///     cx.remove_attributes(new, &["cold"]);
///     Some(())
/// })?;
/// assert_eq!(edited.text, "declare noalias ptr @new(i64) nofree\nattributes #0 = { cold nofree }");
/// # Ok::<(), llup_rewrite::EditError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub enum AttributeSite<'a> {
    /// A function, a call, a parameter, an argument or an attribute group.
    Own(Node<'a>),
    /// The result of a function or a call.
    Result(Node<'a>),
}

impl<'a, N: Into<Node<'a>>> From<N> for AttributeSite<'a> {
    fn from(holder: N) -> AttributeSite<'a> {
        AttributeSite::Own(holder.into())
    }
}

impl<'a> AttributeSite<'a> {
    fn holder(self) -> Node<'a> {
        let (AttributeSite::Own(holder) | AttributeSite::Result(holder)) = self;
        holder
    }

    fn list(self) -> Option<Node<'a>> {
        self.holder().children().find(|child| matches!(child.kind(), PARAM_LIST | ARG_LIST))
    }

    fn attributes(self) -> impl Iterator<Item = ast::Attribute<'a>> {
        let boundary = self.list().map(|list| list.range().start());
        self.holder().views().filter(move |attribute: &ast::Attribute<'a>| {
            let is_of_result = boundary.is_some_and(|at| attribute.range().start() < at);
            is_of_result == matches!(self, AttributeSite::Result(_))
        })
    }
}

/// Attributes.
impl<'a> Context<'a> {
    /// Adds one attribute, such as `nounwind`, `align 8` or `"key"="value"`, unless it is there.
    /// It takes the place of one that has the same name and another value.
    pub fn add_attribute(&mut self, site: impl Into<AttributeSite<'a>>, attribute: &str) {
        let site = site.into();
        let mut present = site.attributes().flat_map(|written| self.members(written));
        if present.any(|present| inline_spelling(present) == attribute) {
            return;
        }
        self.remove_attributes(site, &[name_of(attribute)]);
        if self.insert_attribute(site, attribute).is_none() {
            self.report(&INVALID_EDIT, site.holder(), "this cannot have attributes");
        }
    }

    /// Removes the attributes of these names, such as `align`, or `"key"` with its quotes. Others may
    /// share a group, so one that holds any of them gives way to its remaining attributes.
    pub fn remove_attributes(&mut self, site: impl Into<AttributeSite<'a>>, names: &[&str]) {
        for written in site.into().attributes() {
            let members = self.members(written);
            let kept = members.iter().filter(|member| !names.contains(&name_of(member.text())));
            let kept: Vec<String> = kept.copied().map(inline_spelling).collect();
            match kept.len() {
                all if all == members.len() => {}
                0 => self.erase(written),
                _ => self.replace(written, kept.join(" ")),
            }
        }
    }

    /// The attributes of a `#0`. Any other attribute is its own only member.
    fn members(&self, written: ast::Attribute<'a>) -> Vec<ast::Attribute<'a>> {
        let number = written.text().strip_prefix('#').and_then(|digits| digits.parse().ok());
        match number.and_then(|number| self.module().attribute_group(number)) {
            Some(group) => group.node().views().collect(),
            None => vec![written],
        }
    }

    fn insert_attribute(&mut self, site: AttributeSite<'a>, attribute: &str) -> Option<()> {
        let holder = site.holder();
        let anchor = match (site, holder.kind()) {
            (AttributeSite::Result(_), _) => {
                let space = ast::Call::cast(holder).and_then(|call| call.child(ADDRESS_SPACE));
                let next = space.or(holder.type_child()).filter(|_| site.list().is_some())?;
                self.insert_before(next, format!("{attribute} "));
                return Some(());
            }
            (_, FUNCTION) => {
                let marker = holder.token(UNNAMED_ADDR_KW).or(holder.token(LOCAL_UNNAMED_ADDR_KW));
                let parts = [site.list(), holder.child(ADDRESS_SPACE)].into_iter().flatten();
                let parts = parts.map(|part| part.range()).chain(marker.map(|it| it.range()));
                parts.max_by_key(|range| range.end())?
            }
            (_, CALL | INVOKE | CALL_BR) => site.list()?.range(),
            (_, PARAM | TYPED_VALUE) => holder.type_child()?.range(),
            (_, ATTRIBUTE_GROUP) => holder.token(L_BRACE)?.range(),
            _ => return None,
        };
        self.insert_after(anchor, format!(" {attribute}"));
        Some(())
    }
}

fn name_of(attribute: &str) -> &str {
    let end = match attribute.strip_prefix('"') {
        Some(rest) => rest.find('"').map(|quote| quote + 2),
        None => attribute.find([' ', '\t', '(', '=']),
    };
    &attribute[..end.unwrap_or(attribute.len())]
}

/// Two attributes are written with `=` in a group only.
fn inline_spelling(attribute: ast::Attribute<'_>) -> String {
    match (attribute.keyword(), attribute.integer::<u64>()) {
        (ALIGN_KW, Some(bytes)) => format!("align {bytes}"),
        (ALIGNSTACK_KW, Some(bytes)) => format!("alignstack({bytes})"),
        _ => attribute.text().to_owned(),
    }
}
