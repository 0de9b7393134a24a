//! Adding and removing attributes.

use llup_ir::comments::{self, FUNCTION_ATTRS};
use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Node, Ranged, TextRange};

use crate::Context;
use crate::codes::INVALID_EDIT;

/// A place that has attributes. Methods take a node, a view, an item or a local as it is for [`AttributeSite::Own`].
///
/// ```
/// use llup_rewrite::{AttributeSite, edit};
///
/// let edited = edit("declare ptr @new(i64) #0\nattributes #0 = { cold nofree }", |cx| {
///     let new = cx.module().global(&"new".into())?;
///     cx.add_attribute(AttributeSite::Result(new.node()), "noalias");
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

/// All that has been asked of the attributes of one site so far.
#[derive(Default)]
pub(crate) struct AttributeChanges {
    removed: Vec<String>,
    added: Vec<String>,
    /// The requests that make these changes. Each further change withdraws them and asks anew.
    asked: Vec<(usize, TextRange)>,
}

/// Attributes. Several changes to one site add up in their order, and `; Function Attrs:` follows.
impl<'a> Context<'a> {
    /// Adds one attribute, such as `nounwind`, `align 8` or `"key"="value"`, unless it is there.
    /// It takes the place of one that has the same name and another value.
    pub fn add_attribute(&mut self, site: impl Into<AttributeSite<'a>>, attribute: &str) {
        let (site, name) = (site.into(), name_of(attribute));
        let mut present = site.attributes().flat_map(|written| self.members(written));
        let is_written = present.any(|present| inline_spelling(present) == attribute);
        self.change_attributes(site, |AttributeChanges { removed, added, .. }| {
            added.retain(|it| name_of(it) != name);
            removed.retain(|it| it != name);
            if !is_written {
                removed.push(name.to_owned());
                added.push(attribute.to_owned());
            }
        });
    }

    /// Removes the attributes of these names, such as `align`, or `"key"` with its quotes. Others may
    /// share a group, so one that holds any of them gives way to its remaining attributes.
    pub fn remove_attributes(&mut self, site: impl Into<AttributeSite<'a>>, names: &[&str]) {
        self.change_attributes(site.into(), |AttributeChanges { removed, added, .. }| {
            added.retain(|it| !names.contains(&name_of(it)));
            removed.extend(names.iter().map(|&name| name.to_owned()));
        });
    }

    fn change_attributes(
        &mut self,
        site: AttributeSite<'a>,
        change: impl FnOnce(&mut AttributeChanges),
    ) {
        let key = (site.holder().range(), matches!(site, AttributeSite::Result(_)));
        let mut changes = self.attribute_changes().remove(&key).unwrap_or_default();
        change(&mut changes);
        self.withdraw(&changes.asked);
        changes.asked = self.asking(|cx| cx.write_attributes(site, &changes));
        self.attribute_changes().insert(key, changes);
    }

    fn write_attributes(&mut self, site: AttributeSite<'a>, changes: &AttributeChanges) {
        let is_kept = |member: &ast::Attribute<'_>| {
            !changes.removed.iter().any(|name| name == name_of(member.text()))
        };
        let (mut all, mut is_changed) = (Vec::new(), !changes.added.is_empty());
        for written in site.attributes() {
            let members = self.members(written);
            let kept: Vec<_> =
                members.iter().copied().filter(is_kept).map(inline_spelling).collect();
            match kept.len() {
                count if count == members.len() => {}
                0 => self.erase(written),
                _ => self.replace(written, kept.join(" ")),
            }
            is_changed |= kept.len() < members.len();
            all.extend(kept);
        }
        if !changes.added.iter().all(|added| self.insert_attribute(site, added).is_some()) {
            self.report(&INVALID_EDIT, site.holder(), "this cannot have attributes");
        }
        if is_changed && matches!(site, AttributeSite::Own(holder) if holder.kind() == FUNCTION) {
            self.list_in_comment(site.holder(), all.iter().chain(&changes.added));
        }
    }

    /// Rewrites the `; Function Attrs:` above a function, in which LLVM lists all but the strings.
    fn list_in_comment<'s>(&mut self, function: Node<'a>, all: impl Iterator<Item = &'s String>) {
        let text = self.module().text();
        let mut above = comments::comments_above(text, function.range().start());
        let Some(comment) = above.find(|&it| text[it].starts_with(FUNCTION_ATTRS)) else { return };
        let listed = all.filter(|it| !it.starts_with('"') && name_of(it) != "align");
        let mut listed: Vec<&str> = listed.map(String::as_str).collect();
        // What the comment had keeps its order.
        listed.sort_by_key(|it| text[comment].find(name_of(it)).unwrap_or(usize::MAX));
        match listed[..] {
            [] => self.erase(comment),
            _ => self.replace(comment, format!("{FUNCTION_ATTRS} {}", listed.join(" "))),
        }
    }

    /// The attributes of a `#0`. Any other attribute is its own only member.
    pub(super) fn members(&self, written: ast::Attribute<'a>) -> Vec<ast::Attribute<'a>> {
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
            (_, ATTRIBUTE_GROUP) => {
                self.insert_after(
                    holder.token(L_BRACE)?,
                    format!(" {}", group_spelling(attribute)),
                );
                return Some(());
            }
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

fn group_spelling(attribute: &str) -> String {
    match name_of(attribute) {
        name @ ("align" | "alignstack") => {
            format!("{name}={}", attribute[name.len()..].trim_matches([' ', '=', '(', ')']))
        }
        _ => attribute.to_owned(),
    }
}
