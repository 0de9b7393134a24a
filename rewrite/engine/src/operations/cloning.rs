//! Cloning a function, with debug nodes of its own.

use llup_ir::{Item, MetadataClass, MetadataNode};
use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, Ranged, TextRange, TextSize};
use llup_text::lines;
use rustc_hash::{FxHashMap, FxHashSet};

use super::lookup::{head, is_intrinsic};
use super::names::{check_name, quoted};
use super::{Expected, Reason, Refusal};
use crate::{Context, Margin, Text};

/// What a copy has in the place of the original's names.
struct Cloning<'a> {
    function: Item<'a>,
    name: Name<'static>,
    /// The numbers of the copies of metadata, by those of the originals.
    numbers: FxHashMap<u32, u32>,
}

/// Cloning.
impl<'a> Context<'a> {
    /// Puts a copy of a function, as it is before this edit, after it. It returns the copy's name: `hint`,
    /// or `hint` and a number. The copy has its own subprogram, scopes, variables, loops and comdat.
    /// All calls, those in the copy too, go on calling the original.
    pub fn clone_function(
        &mut self,
        function: ast::Function<'a>,
        hint: &str,
    ) -> Result<Name<'static>, Refusal> {
        let (module, item) = (self.module(), self.item_of(function)?);
        let old = item.name().expected("a name", item)?;
        check_name(hint, head(item))?;
        if is_intrinsic(&old) || is_intrinsic(&hint.into()) {
            return Err(Reason::Forbidden
                .at(head(item), "names that begin with `llvm.` are for LLVM's intrinsics"));
        }
        let uses = self.uses_to_edit(item).expected("a module hook", head(item))?;
        if function.instructions().any(|it| it.kind() == INDIRECT_BR)
            && let Some(address) = uses.of_blocks(item).find(|&it| !item.range().contains_range(it))
        {
            return Err(Reason::AddressTaken
                .at(address, "by this address the copy would jump into the original"));
        }
        if let Some(order) =
            module.may_mention("uselistorder").then(|| self.shared_use_list_order()).flatten()
        {
            return Err(Reason::Forbidden.at(order, "this counts uses, to which the copy may add"));
        }

        let own = self.own_metadata(function);
        let numbers =
            own.iter().filter_map(|it| Some((it.number()?, self.new_metadata()))).collect();
        let cloning =
            Cloning { function: item, name: self.new_item_name(&['@', '$'], hint), numbers };
        let has_own_comdat =
            module.comdat(&old).filter(|&it| uses.of(it).any(|at| item.range().contains_range(at)));
        let comdat = has_own_comdat.map(|comdat| cloning.copy(comdat) + "\n").unwrap_or_default();
        let last_comment = lines::comment_after(module.text(), item.range().end());
        let mut copy = Text::default();
        for line in format!("\n{comdat}{}", cloning.copy(item)).split('\n') {
            copy.push(Margin);
            copy.push(line.strip_suffix('\r').unwrap_or(line));
        }
        let end = self.end_of_comments_below(item, last_comment.unwrap_or(item.range()).end());
        self.insert_after(TextRange::empty(end), copy);
        own.into_iter().for_each(|node| self.append_item(cloning.copy(node).replace("\r\n", "\n")));
        self.item_names.done.clones.push((old.into_owned(), cloning.name.clone()));
        Ok(cloning.name)
    }

    /// A `uselistorder` of a global or a constant.
    fn shared_use_list_order(&self) -> Option<Node<'a>> {
        let items = self.module().items().filter(|it| it.may_mention("uselistorder"));
        let mut orders =
            items.flat_map(|it| it.node().descendants()).filter_map(ast::UseListOrder::cast);
        orders
            .find(|it| {
                it.value().and_then(|it| it.value()).is_some_and(|it| it.kind() != LOCAL_REF)
            })
            .map(Node::from)
    }

    /// The end of the comment lines that hang from an item, unless they lead on to the next.
    fn end_of_comments_below(&self, item: Item<'a>, end: TextSize) -> TextSize {
        let text = self.module().text();
        let below = |&end: &TextSize| {
            let line_end = lines::line_end_at(text, lines::blanks_after(text, end).end())?;
            Some(lines::comment_after(text, line_end.end())?.end())
        };
        let last = std::iter::successors(Some(end), below).last().unwrap_or(end);
        let next = Some(item.index() + 1).filter(|&next| next < self.module().items().len());
        let next = next.map(|next| TextRange::new(last, self.module().item(next).range().start()));
        if next.is_some_and(|gap| text[gap].matches('\n').count() < 2) { end } else { last }
    }

    /// The numbered metadata that describes this function and no other, in the order of the text.
    fn own_metadata(&self, function: ast::Function<'a>) -> Vec<Item<'a>> {
        let module = self.module();
        let attached =
            |it: ast::Attachment<'a>| module.definition(ast::Reference::cast(it.value()?)?);
        let subprogram =
            function.global().attachments().find(|it| it.name() == "dbg").and_then(attached);
        let subprogram = subprogram.filter(|_| function.body().is_some());
        let is_shared =
            |item: Item<'a>| match item.metadata_node().map(|it| (it.class(), it.is_distinct())) {
                Some((MetadataClass::DISubprogram, true)) => Some(item) != subprogram,
                Some((MetadataClass::DICompileUnit | MetadataClass::DIGlobalVariable, _)) => true,
                _ => false,
            };
        // From the function down through what it names, noting the way back.
        let (mut users, mut open) = (
            FxHashMap::<usize, Vec<Item<'a>>>::default(),
            vec![module.item_at(function.range().start())],
        );
        while let Some(Some(user)) = open.pop() {
            let references = user.node().descendants().filter(|it| it.kind() == METADATA_REF);
            for used in references
                .filter_map(|it| module.definition(ast::Reference::cast(it)?))
                .filter(|&it| !is_shared(it))
            {
                let known = users.entry(used.index()).or_default();
                open.extend(known.is_empty().then_some(Some(used)));
                known.push(user);
            }
        }
        let is_assignment = |it: &Item<'a>| {
            it.metadata_node().map(MetadataNode::class) == Some(MetadataClass::DIAssignID)
        };
        let assignments = users.keys().map(|&index| module.item(index)).filter(is_assignment);
        let loops = function
            .instructions()
            .filter_map(|it| it.attachment("llvm.loop"))
            .filter_map(attached);
        let loops = loops.filter(|it| {
            it.metadata_node().is_some_and(|node| node.links().any(|link| link == node))
        });
        let mut open: Vec<_> = subprogram.into_iter().chain(assignments).chain(loops).collect();
        let mut own = FxHashSet::default();
        while let Some(node) = open.pop() {
            if node.kind() == METADATA_DEF && own.insert(node.index()) {
                open.extend(users.get(&node.index()).into_iter().flatten());
            }
        }
        let mut own: Vec<_> = own.into_iter().collect();
        own.sort_unstable();
        own.into_iter().map(|index| module.item(index)).collect()
    }
}

impl Cloning<'_> {
    /// The text of the function, of its comdat or of one of its nodes, for the copy.
    fn copy(&self, item: Item<'_>) -> String {
        let (old, name) = (self.function.name(), &self.name);
        let (mut copy, mut copied) = (String::new(), item.range().start());
        let written = |range: TextRange| &item.text()[range - item.range().start()];
        let mut previous = [(EOF, TextRange::default()); 2];
        for (kind, range) in item.tokens() {
            let is_old = || Some(Name::parse(written(range))) == old;
            let new = match (kind, Name::parse(written(range))) {
                (METADATA_ID, Name::Number(number)) => {
                    self.numbers.get(&number).map(|new| format!("!{new}"))
                }
                (GLOBAL_NAME, _) if Some(range) == self.function.name_range() => {
                    Some(format!("@{name}"))
                }
                (GLOBAL_NAME, _) if previous[0].0 == BLOCKADDRESS_KW && is_old() => {
                    Some(format!("@{name}"))
                }
                (COMDAT_NAME, _) if is_old() => Some(format!("${name}")),
                (STRING, _)
                    if previous[1].0 == LABEL
                        && written(previous[1].1) == "linkageName:"
                        && is_old() =>
                {
                    Some(quoted(name))
                }
                _ => None,
            };
            if let Some(new) = new {
                copy.extend([written(TextRange::new(copied, range.start())), &new]);
                copied = range.end();
            }
            previous = [previous[1], (kind, range)];
        }
        copy + written(TextRange::new(copied, item.range().end()))
    }
}
