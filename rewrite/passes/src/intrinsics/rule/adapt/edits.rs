//! The edits that an [`Adaptation`] makes to a declaration and to each call.

use llup_ir::CallForm;

use super::Adaptation;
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
            erase_unfit(function.result_attributes(), &self.result, cx);
            let range = function.result()?.range().cover(name.range());
            cx.replace(range, text!("{} @{}", self.result, self.name));
        }
        let params: Vec<Node<'_>> = function.params().map(Into::into).collect();
        for ((param, old), new) in params.iter().zip(&self.old.params).zip(&self.params) {
            if let Some(new) = new.as_ref().filter(|&new| new != old) {
                // Not a replacement, as the pass for its old type may replace this very range.
                cx.insert_before(*param, new);
                cx.erase(*param);
            }
        }
        let added: Vec<Text> = self.added.iter().map(|new| text!("{}", new.ty)).collect();
        self.change_list(function.param_list()?.node(), &params, &added, cx)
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
                let kept = args[index].views().filter(|&attribute| fits(attribute, ty));
                let kept = Text::join(kept.map(|attribute| text!(" {}", attribute)), "");
                site.cx.replace(args[index], text!("{}{} {}", ty, kept, cast.bare));
            }
        }
        for &(pointer, alignment) in &self.alignments {
            self.align(call.args().nth(pointer)?, call.args().nth(alignment)?, site.cx)?;
        }
        for (index, (origin, _)) in self.new_params().enumerate() {
            if let Some(origin) = origin.filter(|_| self.immediates.contains(&index)) {
                let arg = call.args().nth(origin)?;
                invalid_calls::require_literal(unprefixed(&self.name)?, index, arg, site.cx);
            }
        }
        self.call_edit.and_then(|edit| edit(call, site.cx));
        let added =
            self.added.iter().map(|new| Some(text!("{} {}", new.ty, (new.value)(&mut site)?)));
        let added: Vec<Text> = added.collect::<Option<_>>()?;
        self.change_list(call.arg_list()?, &args, &added, site.cx)?;

        let is_retyped = self.result != *site.result_type();
        let spells_old_params =
            || site.cx.call_form(call) != CallForm::Result && self.signature() != self.old;
        if is_retyped || spells_old_params() {
            erase_unfit(call.result_attributes().filter(|_| is_retyped), &self.result, site.cx);
            let ty = match self.old.is_variadic {
                true => text!("{}", self.signature()),
                false => text!("{}", self.result),
            };
            let range = call.written_type()?.range().cover(call.callee()?.range());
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

    /// Gives a pointer the alignment that was in an operand.
    pub(in super::super) fn align(
        &self,
        pointer: ast::TypedValue<'_>,
        alignment: ast::TypedValue<'_>,
        cx: &mut Context<'_>,
    ) -> Option<()> {
        let hole = alignment.value().filter(|value| value.kind() == HOLE_VALUE);
        let bytes = match (hole, alignment.as_integer()) {
            // A pattern may leave it open, but cannot define its variable at two pointers.
            (Some(hole), _) => Some(text!("{}", hole.text().starts_with("{{").then_some(hole)?)),
            (_, Some(0)) => self.zero_alignment.map(|bytes| text!("{}", bytes)),
            // What is no power of two promised nothing, and neither does a pointer with no attribute.
            (_, bytes) => {
                bytes.filter(|&it| it > 0 && it.count_ones() == 1).map(|it| text!("{}", it))
            }
        };
        if let Some(bytes) =
            bytes.filter(|_| pointer.attributes().all(|it| it.keyword() != ALIGN_KW))
        {
            cx.insert_before(pointer.value()?, text!("align {} ", bytes));
        }
        Some(())
    }

    pub(in super::super) fn rename(&self, written: TextRange, cx: &mut Context<'_>) {
        if Name::parse(&cx.module().text()[written]) != self.name {
            cx.replace(written, text!("@{}", self.name));
        }
    }

    /// Drops and adds parameters or arguments. `added` has the text of each new one.
    fn change_list(
        &self,
        list: Node<'_>,
        elements: &[Node<'_>],
        added: &[Text],
        cx: &mut Context<'_>,
    ) -> Option<()> {
        let is_dropped = |index: usize| self.drops(index);
        let before = |index: usize| {
            let all = self.added.iter().zip(added);
            all.filter(move |(new, _)| new.before == index).map(|(_, text)| text.clone())
        };
        cx.erase_from_list(elements, is_dropped);
        for (index, &element) in elements.iter().enumerate().take(self.params.len()) {
            before(index).for_each(|new| cx.insert_before(element, text!("{}, ", new)));
        }
        let appended = Text::join(before(self.params.len()), ", ");
        match (0..elements.len()).rfind(|&index| !is_dropped(index)) {
            _ if appended.is_empty() => {}
            Some(last) => cx.insert_after(elements[last], text!(", {}", appended)),
            None => cx.insert_before(list.token(R_PAREN)?, appended),
        }
        Some(())
    }
}

/// Whether an attribute still holds of a value that gets another type.
fn fits(attribute: ast::Attribute<'_>, ty: &Type) -> bool {
    match attribute.keyword() {
        SIGNEXT_KW | ZEROEXT_KW => matches!(ty, Type::Int(_)),
        NOUNDEF_KW | INREG_KW | STRING => *ty != Type::Void,
        _ => false,
    }
}

fn erase_unfit<'a>(
    attributes: impl Iterator<Item = ast::Attribute<'a>>,
    ty: &Type,
    cx: &mut Context<'_>,
) {
    attributes.filter(|&attribute| !fits(attribute, ty)).for_each(|attribute| cx.erase(attribute));
}
