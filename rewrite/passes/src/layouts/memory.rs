//! Writes the form of each type that lies in memory, and the alignments that went without saying.

use std::sync::Arc;

use llup_ir::Item;
use llup_syntax::NodeOrToken;
use llup_text::threads;
use rustc_hash::FxHashMap;

use super::forms::{Change, Form, Forms, padding};
use super::values::Copies;
use super::{arguments, initializers, refuse, values};
use crate::prelude::*;

/// LLVM aligns a variable of more bytes than this to as many, unless it names an alignment.
const LARGE_VARIABLE: u64 = 16;

/// How many items one thread searches at a time.
const ITEMS_TO_A_RUN: usize = 512;

pub(super) struct Rewriter<'r, 'a> {
    pub(super) forms: &'r Forms<'a>,
    pub(super) cx: &'r mut Context<'a>,
    /// Those of the function at hand.
    pub(super) copies: Copies,
}

pub(super) fn rewrite<'a>(forms: &Forms<'a>, cx: &mut Context<'a>) -> Option<()> {
    let module = cx.module();
    let items: Vec<_> = module.items().filter(|item| !item.is_type_alias()).collect();
    let runs = items.chunks(ITEMS_TO_A_RUN).collect();
    let affected = threads::map(runs, module.text().len(), |run| affected(run, forms, module));
    let mut rewriter = Rewriter { forms, cx, copies: Copies::default() };
    affected.into_iter().flatten().try_for_each(|item| rewriter.walk(item.node()))
}

/// The items that name a type on which the layouts differ. The trees of the others are not kept.
fn affected<'a>(items: &[Item<'a>], forms: &Forms<'a>, module: &'a Module<'a>) -> Vec<Item<'a>> {
    let (mut affected, mut known) = (Vec::new(), FxHashMap::default());
    module.scan(items.iter().copied(), |item, root| {
        let mut leaves = root.descendants().filter(|node| {
            matches!(
                node.kind(),
                PRIMITIVE_TYPE | NAMED_TYPE | VECTOR_TYPE | OPAQUE_POINTER_TYPE | POINTER_TYPE
            )
        });
        let differs = |leaf: Node<'_>| {
            let answer = known.entry(&module.text()[leaf.range()]);
            *answer.or_insert_with(|| module.ty(leaf).is_some_and(|ty| forms.differs(&ty)))
        };
        if module.may_have_work(|| leaves.any(differs)) {
            affected.push(item);
        }
    });
    affected
}

impl<'a> Rewriter<'_, 'a> {
    /// Rewrites a node in which no type is known to lie in memory yet.
    pub(super) fn walk(&mut self, node: Node<'a>) -> Option<()> {
        match node.kind() {
            TYPE_DEF => self.definition(node),
            GLOBAL_VARIABLE => self.variable(node),
            ALLOCA => self.alloca(node),
            GEP | CONST_GEP => self.gep(node),
            LOAD | STORE => self.access(node),
            ALIAS => self.type_in_memory(node).map(drop),
            PROPERTY if node.token(PERSONALITY_KW).is_none() => {
                node.view().map_or(Some(()), |data| self.constant_in_memory(data))
            }
            PARAM | TYPED_VALUE => {
                node.views().try_for_each(|attribute| self.attribute(attribute, node))?;
                self.walk_children(node, |child| child.kind() != ATTRIBUTE)
            }
            NAMED_TYPE => self.type_of_value(node),
            // Nothing depends on a pointee.
            POINTER_TYPE => Some(()),
            kind => {
                match kind {
                    FUNCTION => self.copies = values::copies(node, self),
                    VA_ARG => return arguments::read_words(node, self),
                    _ => {}
                }
                arguments::pass_words(node, self)?;
                self.walk_children(node, |_| true)
            }
        }
    }

    pub(super) fn walk_children(
        &mut self,
        node: Node<'a>,
        is_walked: impl Fn(Node<'a>) -> bool,
    ) -> Option<()> {
        node.children().filter(|&child| is_walked(child)).try_for_each(|child| self.walk(child))
    }

    pub(super) fn form(&mut self, ty: &Type, at: Node<'a>) -> Option<Arc<Form>> {
        self.forms
            .of(ty)
            .or_else(|| refuse(at, "the old layout of this is too large to write", self.cx))
    }

    pub(super) fn value_type(&mut self, ty: &Type, at: Node<'a>) -> Option<Type> {
        self.forms
            .of_value(ty)
            .or_else(|| refuse(at, "the type of this value is too large to write", self.cx))
    }

    /// Makes a written type its form, with as few edits as will do.
    pub(super) fn respell(&mut self, written: Node<'a>, form: &Form) -> Option<()> {
        match (&form.change, written.kind()) {
            (Change::None, _) => {}
            (Change::Elements(element), ARRAY_TYPE) => {
                self.respell(written.type_child()?, element)?
            }
            (Change::Fields { fields, tail_padding }, STRUCT_TYPE) => {
                let members: Vec<_> = ast::StructType::cast(written)?.fields().collect();
                for (&member, field) in members.iter().zip(fields) {
                    if field.padding > 0 {
                        self.cx.insert_before(member, text!("{}, ", padding(field.padding)));
                    }
                    self.respell(member, &field.form)?;
                }
                if *tail_padding > 0 {
                    self.cx.insert_after(*members.last()?, text!(", {}", padding(*tail_padding)));
                }
            }
            _ if self.cx.module().ty(written)? == form.ty => {}
            _ => self.cx.replace(written, &form.ty),
        }
        Some(())
    }

    /// Rewrites a constant with its type.
    pub(super) fn constant_in_memory(&mut self, constant: ast::TypedValue<'a>) -> Option<()> {
        let ty = self.cx.module().operand_type(constant)?;
        let form = self.form(&ty, constant.node())?;
        self.respell(constant.ty()?, &form)?;
        initializers::convert(constant.value()?, &ty, &form, self)
    }

    fn definition(&mut self, definition: Node<'a>) -> Option<()> {
        let body = definition.type_child()?;
        let Some(ty) = self.cx.module().ty(body) else { return Some(()) };
        let form = self.form(&ty, body)?;
        self.respell(body, &form)
    }

    fn type_of_value(&mut self, written: Node<'a>) -> Option<()> {
        let Some(ty) = self.cx.module().ty(written) else { return Some(()) };
        let unchanged = self.value_type(&ty, written)?;
        if unchanged != ty {
            self.cx.replace(written, unchanged);
        }
        Some(())
    }

    /// Rewrites the type right under a node, and walks its operands.
    fn type_in_memory(&mut self, node: Node<'a>) -> Option<(Type, Arc<Form>)> {
        let Some(written) = node.type_child() else {
            return refuse(node, "this needs the pass `explicit-types`", self.cx);
        };
        let ty = self.cx.module().ty(written)?;
        let form = self.form(&ty, written)?;
        self.respell(written, &form)?;
        let is_initializer =
            |child: Node<'_>| node.kind() == GLOBAL_VARIABLE && child.kind().is_value();
        self.walk_children(node, |child| child != written && !is_initializer(child))?;
        Some((ty, form))
    }

    fn variable(&mut self, variable: Node<'a>) -> Option<()> {
        let (ty, form) = self.type_in_memory(variable)?;
        let Forms { old, .. } = self.forms;
        let alignments = match variable.value_child() {
            Some(initializer) => {
                initializers::convert(initializer, &ty, &form, self)?;
                let least = if old.size(&ty) > Some(LARGE_VARIABLE) { LARGE_VARIABLE } else { 1 };
                let preferred =
                    [old.preferred_alignment(&ty), self.forms.preferred_alignment(&form)];
                preferred.map(|alignment| Some(alignment?.max(least)))
            }
            None => [old.alignment(&ty), Some(form.alignment)],
        };
        self.keep_alignment(variable, alignments)
    }

    fn alloca(&mut self, alloca: Node<'a>) -> Option<()> {
        let (ty, form) = self.type_in_memory(alloca)?;
        let alignments =
            [self.forms.old.preferred_alignment(&ty), self.forms.preferred_alignment(&form)];
        self.keep_alignment(alloca, alignments)
    }

    fn gep(&mut self, gep: Node<'a>) -> Option<()> {
        let (_, form) = self.type_in_memory(gep)?;
        let (forms, mut form) = (self.forms, &*form);
        for index in ast::Access::cast(gep)?.indices().skip(1) {
            form = match &forms.resolved(form).change {
                Change::None | Change::Redefined => break,
                Change::Words { .. } => {
                    return refuse(index, "this lane is no longer where it was", self.cx);
                }
                Change::Elements(element) => element,
                Change::Fields { fields, .. } => {
                    // A vector of indices has the same one in each lane.
                    let lanes = || index.descendants().filter(|node| node.kind() == LITERAL);
                    let written = lanes().next()?.integer().unwrap_or(0);
                    let field = fields.get(written)?;
                    if field.index != written {
                        lanes().for_each(|lane| self.cx.replace(lane, field.index));
                    }
                    &field.form
                }
            };
        }
        Some(())
    }

    fn access(&mut self, access: Node<'a>) -> Option<()> {
        let module = self.cx.module();
        let ty = match ast::Access::cast(access) {
            Some(load) => module.accessed_type(load)?,
            None => module.operand_type(access.view()?)?,
        };
        let (form, old) = (self.form(&ty, access)?, self.forms.old.alignment(&ty));
        if matches!(form.change, Change::None | Change::Words { .. }) {
            self.walk_children(access, |_| true)?;
            // A vector that has shrunk is accessed as it was, and merely claims less.
            let has_shrunk =
                self.forms.new.size(&ty) < self.forms.old.size(&ty) && ty.lanes().is_some();
            let new = if form.is_changed() {
                self.forms.new.alignment(&ty)
            } else {
                Some(form.alignment)
            };
            return self.keep_alignment(access, [old, if has_shrunk { old } else { new }]);
        }
        let stored = access.view::<ast::TypedValue<'a>>().filter(|_| access.kind() == STORE);
        if let Some(stored) =
            stored.filter(|it| it.value().is_some_and(|it| it.kind() != LOCAL_REF))
        {
            self.constant_in_memory(stored)?;
        } else if self.copies.contains(&access.range()) {
            self.respell(leading_type(access)?, &form)?;
        } else {
            return values::access_by_fields(access, &ty, &form, self);
        }
        self.walk(access.views::<ast::TypedValue<'a>>().next_back()?.node())?;
        self.keep_alignment(access, [old, Some(form.alignment)])
    }

    fn attribute(&mut self, attribute: ast::Attribute<'a>, holder: Node<'a>) -> Option<()> {
        if !attribute.keyword().is_type_attribute() || attribute.type_child().is_none() {
            return Some(());
        }
        let (ty, form) = self.type_in_memory(attribute.node())?;
        // Where the alignment falls, no target had used the old one, and some reject it.
        let old = self.forms.old.alignment(&ty).filter(|&old| old < form.alignment);
        let has_alignment = holder.views().any(|it: ast::Attribute<'_>| it.keyword() == ALIGN_KW);
        if let Some(old) = old.filter(|_| !has_alignment && attribute.keyword() != ELEMENTTYPE_KW) {
            self.cx.insert_after(attribute, text!(" align {}", old));
        }
        Some(())
    }

    /// Writes the first of the two alignments if they differ, unless the node has its own.
    fn keep_alignment(&mut self, node: Node<'a>, [old, new]: [Option<u64>; 2]) -> Option<()> {
        let Some(old) = old.filter(|_| old != new && node.child(ALIGN).is_none()) else {
            return Some(());
        };
        let last = node.elements().rev().find_map(|element| match element {
            NodeOrToken::Node(child) => {
                let is_after = matches!(child.kind(), ATTACHMENT | ATTRIBUTE | ADDRESS_SPACE);
                (!is_after).then(|| child.range())
            }
            NodeOrToken::Token(token) => token.kind().is_ordering().then(|| token.range()),
        });
        self.cx.insert_after(last?, text!(", align {}", old));
        Some(())
    }
}
