//! A new name and signature for an intrinsic, and the edits that its declaration and calls need.

use super::{Change, Expansion, Intrinsic, Recipe, Value, has_stem, unprefixed};
use crate::RegionKind;
use crate::model::{CallForm, Signature};
use crate::passes::intrinsics::{invalid_calls, mangle, table};
use crate::passes::prelude::*;

/// The intrinsics that may throw. LLVM once let any other be invoked too.
const INVOKABLE: [&str; 9] = [
    "coro",
    "donothing",
    "experimental.deoptimize",
    "experimental.gc.statepoint",
    "experimental.patchpoint",
    "objc",
    "seh",
    "wasm.rethrow",
    "wasm.throw",
];

/// The first words of the intrinsics that belong to one architecture.
const ARCHITECTURES: [&str; 18] = [
    "aarch64",
    "amdgcn",
    "arm",
    "bpf",
    "dx",
    "hexagon",
    "loongarch",
    "mips",
    "nvvm",
    "ppc",
    "r600",
    "riscv",
    "s390",
    "spv",
    "ve",
    "wasm",
    "x86",
    "xcore",
];

/// One more edit to each call.
type CallEdit = for<'a> fn(ast::Call<'a>, &mut Context<'a>) -> Option<()>;

/// How an intrinsic's name and signature change. Indices are those of the old parameters.
///
/// Arguments and results whose types change are [cast](Expansion::cast) around each call. A named
/// struct as the result becomes a literal one, and the name gets the suffixes of the new signature.
pub(in super::super) struct Adaptation {
    name: Name<'static>,
    old: Signature,
    result: Type,
    /// The new type of each old parameter, unless it goes.
    params: Vec<Option<Type>>,
    appended: Vec<(Type, &'static str)>,
    /// Pointers, each with the parameter that gave its alignment.
    alignments: Vec<(usize, usize)>,
    zero_alignment: Option<u64>,
    old_result: Option<Box<Recipe>>,
    drops_hints: bool,
    drops_attributes: bool,
    call_edit: Option<CallEdit>,
    /// The new parameters that take only literals.
    immediates: Vec<usize>,
}

/// Building.
impl Adaptation {
    pub(super) fn new(old: &Intrinsic<'_>) -> Adaptation {
        Adaptation {
            name: format!("llvm.{}", old.name).into(),
            old: old.signature.clone(),
            result: old.result().clone(),
            params: old.params().iter().cloned().map(Some).collect(),
            appended: Vec::new(),
            alignments: Vec::new(),
            zero_alignment: None,
            old_result: None,
            drops_hints: false,
            drops_attributes: false,
            call_edit: None,
            immediates: Vec::new(),
        }
    }

    /// Gives it another name, without `llvm.`.
    pub(in super::super) fn named(self, name: &str) -> Adaptation {
        self.into_function(&format!("llvm.{name}"))
    }

    /// Makes it an ordinary function.
    pub(in super::super) fn into_function(self, name: &str) -> Adaptation {
        Adaptation { name: name.to_owned().into(), ..self }
    }

    /// Gives the result another type.
    pub(in super::super) fn returning(self, result: Type) -> Adaptation {
        Adaptation { result, ..self }
    }

    /// Makes it void. `recipe` computes the old result after the call.
    pub(in super::super) fn returning_by(
        self,
        recipe: impl Fn(&mut Expansion<'_, '_>) -> Option<Value> + Send + Sync + 'static,
    ) -> Adaptation {
        Adaptation { result: Type::Void, old_result: Some(Box::new(recipe)), ..self }
    }

    /// Gives a parameter another type.
    pub(in super::super) fn taking(self, index: usize, ty: Type) -> Adaptation {
        self.with_param(index, Some(ty))
    }

    /// Drops a parameter.
    pub(in super::super) fn without(self, index: usize) -> Adaptation {
        self.with_param(index, None)
    }

    /// Adds a last parameter, for which each call passes the constant `value`.
    pub(in super::super) fn appending(mut self, ty: Type, value: &'static str) -> Adaptation {
        self.appended.push((ty, value));
        self
    }

    /// Drops the parameter `alignment`, whose value becomes an `align` attribute of each of `pointers`.
    pub(in super::super) fn aligning(mut self, pointers: &[usize], alignment: usize) -> Adaptation {
        self.alignments.extend(pointers.iter().map(|&pointer| (pointer, alignment)));
        self.without(alignment)
    }

    /// Drops each call's `tail` and all its attachments but `!dbg`. They are only hints, and LLVM's own
    /// upgrade loses them where it makes the call anew, so tests that relied on that stay as they were.
    pub(in super::super) fn without_hints(self) -> Adaptation {
        Adaptation { drops_hints: true, ..self }
    }

    /// Drops each call's attributes as well as its [hints](Adaptation::without_hints).
    pub(in super::super) fn bare(self) -> Adaptation {
        Adaptation { drops_attributes: true, ..self.without_hints() }
    }

    /// Says what an alignment of 0 meant, if it was a promise.
    pub(in super::super) fn aligning_zero_to(self, zero_alignment: Option<u64>) -> Adaptation {
        Adaptation { zero_alignment, ..self }
    }

    /// Makes one more edit to each call.
    pub(in super::super) fn editing_calls(self, edit: CallEdit) -> Adaptation {
        Adaptation { call_edit: Some(edit), ..self }
    }

    /// The answer of a rule. If nothing changes, the intrinsic is left to later passes.
    pub(in super::super) fn done(self) -> Option<Change> {
        Some(Change::Adapt(Box::new(self)))
    }

    fn with_param(mut self, index: usize, ty: Option<Type>) -> Adaptation {
        if let Some(param) = self.params.get_mut(index) {
            *param = ty;
        }
        self
    }

    /// Adds what holds for all intrinsics. It is `None` if nothing changes.
    pub(super) fn settle(mut self, old: &Intrinsic<'_>) -> Option<Adaptation> {
        if let Some(name) = unprefixed(&self.name).map(str::to_owned) {
            let known = table::find(&name, old.target);
            if let Some(known) = known {
                self.result = known.literal_result(old.module, self.result);
            }
            let signature = self.signature();
            let is_new = name != old.name || signature != self.old;
            if is_new {
                self.immediates = known.iter().flat_map(|known| known.immediates()).collect();
            }
            let mangled = known.and_then(|known| {
                let types = known.overloads(&signature)?;
                // A target's own intrinsics keep their form, but for what was a pointer or `x86_mmx`.
                let is_due = is_new
                    || !is_target_specific(&name)
                    || name.contains("x86mmx")
                    || types.iter().any(|ty| ty.address_space().is_some());
                mangle::overloaded(known.stem, types).filter(|_| is_due)
            });
            self = self.named(&mangled.unwrap_or_else(|| mangle::without_pointees(&name)));
        }
        (unprefixed(&self.name) != Some(old.name) || self.signature() != self.old).then_some(self)
    }
}

/// Editing.
impl Adaptation {
    pub(super) fn name(&self) -> &Name<'static> {
        &self.name
    }

    pub(super) fn change_declaration(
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
        let appended = self.appended.iter().map(|(ty, _)| text!("{}", ty));
        self.change_list(function.param_list()?.node(), &params, appended, cx)
    }

    pub(super) fn change_call<'a>(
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
                let cast = site.cast(arg, ty.clone())?;
                site.cx.replace(args[index], cast);
            }
        }
        for &(pointer, alignment) in &self.alignments {
            let bytes = self.alignment(call.args().nth(alignment)?);
            align(call.args().nth(pointer)?, bytes, site.cx);
        }
        let kept = call.args().zip(&self.params).filter(|(_, ty)| ty.is_some()).enumerate();
        for (_, (arg, _)) in kept.filter(|(index, _)| self.immediates.contains(index)) {
            invalid_calls::require_literal(arg, site.cx);
        }
        self.call_edit.and_then(|edit| edit(call, site.cx));
        let appended = self.appended.iter().map(|(ty, value)| text!("{} {}", ty, value));
        self.change_list(call.arg_list()?, &args, appended, site.cx)?;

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

        if !is_retyped && (call.kind() == CALL || self.may_throw()) {
            return site.finish_in_place();
        }
        let mut value = site.emit_original(self.result.clone())?;
        if let Some(recipe) = &self.old_result {
            value = recipe(&mut site)?;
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

    fn signature(&self) -> Signature {
        let appended = self.appended.iter().map(|(ty, _)| ty);
        let params = self.params.iter().flatten().chain(appended).cloned().collect();
        Signature { result: self.result.clone(), params, is_variadic: self.old.is_variadic }
    }

    fn may_throw(&self) -> bool {
        unprefixed(&self.name).is_none_or(|name| INVOKABLE.iter().any(|stem| has_stem(name, stem)))
    }

    fn rename(&self, written: TextRange, cx: &mut Context<'_>) {
        if Name::parse(&cx.module().text()[written]) != self.name {
            cx.replace(written, text!("@{}", self.name));
        }
    }

    /// Drops and appends parameters or arguments.
    fn change_list(
        &self,
        list: Node<'_>,
        elements: &[Node<'_>],
        appended: impl Iterator<Item = Text>,
        cx: &mut Context<'_>,
    ) -> Option<()> {
        let is_dropped = |index: usize| self.params.get(index).is_some_and(Option::is_none);
        cx.erase_from_list(elements, is_dropped);
        let appended = Text::join(appended, ", ");
        match (0..elements.len()).rfind(|&index| !is_dropped(index)) {
            _ if appended.is_empty() => {}
            Some(last) => cx.insert_after(elements[last], text!(", {}", appended)),
            None => cx.insert_before(list.token(R_PAREN)?, appended),
        }
        Some(())
    }
}

fn is_target_specific(name: &str) -> bool {
    ARCHITECTURES.iter().any(|word| has_stem(name, word))
}

fn align(pointer: ast::TypedValue<'_>, bytes: Option<Text>, cx: &mut Context<'_>) -> Option<()> {
    if pointer.attributes().all(|attribute| attribute.keyword() != ALIGN_KW) {
        cx.insert_before(pointer.value()?, text!("align {} ", bytes?));
    }
    Some(())
}
