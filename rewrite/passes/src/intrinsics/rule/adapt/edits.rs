//! The edits that an [`Adaptation`] makes to a declaration and to each call.

use llup_ir::CallForm;

use super::{Adaptation, Added};
use crate::intrinsics::rule::{Expansion, unprefixed};
use crate::intrinsics::{invalid_calls, invokes};
use crate::prelude::*;

impl Adaptation {
    pub(in super::super) fn change_declaration(
        &self,
        function: ast::Function<'_>,
        cx: &mut Context<'_>,
    ) -> Option<()> {
        let name = function.name()?;
        if self.result == self.old.result {
            self.rename(name.range(), cx);
        } else {
            let start = function.result_attributes().next().map_or(function.result()?, Into::into);
            cx.replace(start.range().cover(name.range()), text!("{} @{}", self.result, self.name));
        }
        let params: Vec<Node<'_>> = function.params().map(Into::into).collect();
        for ((param, old), new) in params.iter().zip(&self.old.params).zip(&self.params) {
            if let Some(new) = new.as_ref().filter(|&new| new != old) {
                // Not a replacement, as the pass for its old type may replace this very range.
                cx.insert_before(*param, new);
                cx.erase(*param);
            }
        }
        self.change_list(function.param_list()?.node(), &params, |new| text!("{}", new.ty), cx)
    }

    pub(in super::super) fn change_call<'a>(
        &self,
        callee: Node<'a>,
        mut site: Expansion<'a, '_>,
    ) -> Option<()> {
        let call = site.original();
        let args: Vec<Node<'a>> = call.args().map(Into::into).collect();
        if args.len() < self.params.len()
            || (args.len() > self.params.len() && !self.old.is_variadic)
        {
            return None;
        }
        for (index, ty) in self.params.iter().enumerate() {
            if let Some((ty, arg)) =
                ty.as_ref().zip(site.arg(index)).filter(|(ty, arg)| arg.ty != **ty)
            {
                let cast = (self.cast)(&mut site, arg, ty.clone())?;
                site.cx.replace(args[index], cast);
            }
        }
        for &(pointer, alignment) in &self.alignments {
            let bytes = self.alignment(call.args().nth(alignment)?);
            align(call.args().nth(pointer)?, bytes, site.cx);
        }
        let origins = self.new_params().map(|(origin, _)| origin).enumerate();
        let literals = origins.filter(|(index, _)| self.immediates.contains(index));
        for arg in literals.filter_map(|(_, origin)| call.args().nth(origin?)) {
            invalid_calls::require_literal(arg, site.cx);
        }
        self.call_edit.and_then(|edit| edit(call, site.cx));
        self.change_list(
            call.arg_list()?,
            &args,
            |new| text!("{} {}", new.ty, new.value),
            site.cx,
        )?;

        self.drop_extras(call, site.cx);
        let is_retyped = self.result != *site.result_type();
        let spells_old_params =
            || site.cx.call_form(call) != CallForm::Result && self.signature() != self.old;
        if is_retyped || spells_old_params() {
            let attribute = call.result_attributes().next().filter(|_| is_retyped);
            let start = attribute.map_or(call.written_type()?, Into::into);
            let ty = match self.old.is_variadic {
                true => text!("{}", self.signature()),
                false => text!("{}", self.result),
            };
            let range = start.range().cover(call.callee()?.range());
            site.cx.replace(range, text!("{} @{}", ty, self.name));
        } else {
            self.rename(callee.range(), site.cx);
        }

        if !is_retyped
            && (call.kind() == CALL || unprefixed(&self.name).is_none_or(invokes::may_throw))
        {
            return site.finish_in_place();
        }
        let mut value = site.emit_original(self.result.clone())?;
        if let Some(recipe) = &self.old_result {
            value = recipe(&mut site)?;
        } else if is_retyped && value.ty != Type::Void && *site.result_type() != Type::Void {
            let old = site.result_type().clone();
            value = (self.cast)(&mut site, value, old)?;
        }
        site.finish(value)
    }

    /// What is no power of two promised nothing, and neither does a pointer with no attribute.
    fn alignment(&self, operand: ast::TypedValue<'_>) -> Option<Text> {
        let bytes = match operand.as_integer() {
            Some(0) => self.zero_alignment?.into(),
            Some(bytes) => bytes,
            // A pattern may leave it open.
            None => {
                return operand
                    .value()
                    .filter(|it| it.text().starts_with("{{"))
                    .map(|it| text!("{}", it.text()));
            }
        };
        (bytes > 0 && bytes.count_ones() == 1).then(|| text!("{}", bytes))
    }

    fn drop_extras(&self, call: ast::Call<'_>, cx: &mut Context<'_>) {
        // A pattern describes what passes have made of the call since.
        if !self.drops_hints || cx.region() == RegionKind::Pattern {
            return;
        }
        let attachments = call.instruction().attachments().filter(|it| it.name() != "dbg");
        attachments.for_each(|attachment| cx.erase(attachment));
        call.token(TAIL_KW).into_iter().for_each(|tail| cx.erase(tail));
        if self.drops_attributes {
            let attributes = call.views().chain(call.args().flat_map(ast::TypedValue::attributes));
            attributes.for_each(|attribute| cx.erase(attribute));
        }
    }

    fn rename(&self, written: TextRange, cx: &mut Context<'_>) {
        if Name::parse(&cx.module().text()[written]) != self.name {
            cx.replace(written, text!("@{}", self.name));
        }
    }

    /// Drops and adds parameters or arguments.
    fn change_list(
        &self,
        list: Node<'_>,
        elements: &[Node<'_>],
        spell: fn(&Added) -> Text,
        cx: &mut Context<'_>,
    ) -> Option<()> {
        let is_dropped = |index: usize| self.params.get(index).is_some_and(Option::is_none);
        cx.erase_from_list(elements, is_dropped);
        for (index, &element) in elements.iter().enumerate().take(self.params.len()) {
            self.added_before(index)
                .for_each(|new| cx.insert_before(element, text!("{}, ", spell(new))));
        }
        let appended = Text::join(self.added_before(self.params.len()).map(spell), ", ");
        match (0..elements.len()).rfind(|&index| !is_dropped(index)) {
            _ if appended.is_empty() => {}
            Some(last) => cx.insert_after(elements[last], text!(", {}", appended)),
            None => cx.insert_before(list.token(R_PAREN)?, appended),
        }
        Some(())
    }
}

fn align(pointer: ast::TypedValue<'_>, bytes: Option<Text>, cx: &mut Context<'_>) -> Option<()> {
    if pointer.attributes().all(|attribute| attribute.keyword() != ALIGN_KW) {
        cx.insert_before(pointer.value()?, text!("align {} ", bytes?));
    }
    Some(())
}
