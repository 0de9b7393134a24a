//! A new name and signature for an intrinsic.

mod edits;

use llup_ir::Signature;

use super::{Change, Expansion, Intrinsic, Recipe, Value, has_stem, unprefixed};
use crate::intrinsics::{mangle, table};
use crate::prelude::*;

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

/// One more edit to each call. It is `None` where it has nothing to do.
type CallEdit = for<'a> fn(ast::Call<'a>, &mut Context<'a>) -> Option<()>;

/// Gives a value another type.
type Cast = fn(&mut Expansion<'_, '_>, Value, Type) -> Option<Value>;

/// Finds the constant that a call passes for a new parameter.
type Argument = dyn Fn(&mut Expansion<'_, '_>) -> Option<Text> + Send + Sync;

/// A new parameter, for which each call passes a constant.
struct Added {
    /// The index of the old parameter that follows it.
    before: usize,
    ty: Type,
    value: Box<Argument>,
}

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
    added: Vec<Added>,
    /// Pointers, each with the parameter that gave its alignment.
    alignments: Vec<(usize, usize)>,
    zero_alignment: Option<u64>,
    old_result: Option<Box<Recipe>>,
    call_edit: Option<CallEdit>,
    cast: Cast,
    /// The new parameters that take only literals.
    immediates: Vec<usize>,
}

impl Adaptation {
    pub(super) fn new(old: &Intrinsic<'_>) -> Adaptation {
        Adaptation {
            name: format!("llvm.{}", old.name).into(),
            old: old.signature.clone(),
            result: old.result().clone(),
            params: old.params().iter().cloned().map(Some).collect(),
            added: Vec::new(),
            alignments: Vec::new(),
            zero_alignment: None,
            old_result: None,
            call_edit: None,
            cast: |site, value, ty| site.cast(value, ty),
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
    pub(in super::super) fn appending(self, ty: Type, value: &'static str) -> Adaptation {
        let end = self.params.len();
        self.inserting(end, ty, value)
    }

    /// Adds a parameter before an old one, for which each call passes the constant `value`.
    pub(in super::super) fn inserting(
        self,
        before: usize,
        ty: Type,
        value: &'static str,
    ) -> Adaptation {
        self.inserting_by(before, ty, move |_| Some(text!("{}", value)))
    }

    /// Adds a parameter before an old one, whose constant `value` finds for each call.
    pub(in super::super) fn inserting_by(
        mut self,
        before: usize,
        ty: Type,
        value: impl Fn(&mut Expansion<'_, '_>) -> Option<Text> + Send + Sync + 'static,
    ) -> Adaptation {
        self.added.push(Added { before, ty, value: Box::new(value) });
        self
    }

    /// Gives the result and the parameters the types of another signature.
    pub(in super::super) fn retyped(self, new: Signature) -> Adaptation {
        Adaptation {
            result: new.result,
            params: new.params.iter().cloned().map(Some).collect(),
            ..self
        }
    }

    /// Says how arguments and the result get their other types, where a cast will not do.
    pub(in super::super) fn casting_by(self, cast: Cast) -> Adaptation {
        Adaptation { cast, ..self }
    }

    /// Drops the parameter `alignment`, whose value becomes an `align` attribute of each of `pointers`.
    pub(in super::super) fn aligning(mut self, pointers: &[usize], alignment: usize) -> Adaptation {
        self.alignments.extend(pointers.iter().map(|&pointer| (pointer, alignment)));
        self.without(alignment)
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

    /// Adds what holds for all intrinsics. It is `None` if nothing changes, or if the target would not
    /// take the result: the old form then draws a warning.
    pub(super) fn settle(mut self, old: &Intrinsic<'_>) -> Option<Adaptation> {
        if let Some(name) = unprefixed(&self.name).map(str::to_owned) {
            let known = table::find(&name, old.target);
            if let Some(known) = known {
                self.result = known.literal_result(old.module, self.result);
            }
            let signature = self.signature();
            let is_new = name != old.name || signature != self.old;
            if is_new {
                table::takes(&name, &signature, old.target).then_some(())?;
                self.immediates = known.iter().flat_map(|known| known.immediates()).collect();
            }
            let mangled = known.and_then(|known| {
                let types = known.overloads(&signature)?;
                // A target's own intrinsics keep their form, but for what was a pointer or `x86_mmx`.
                let is_due = is_new
                    || !is_target_specific(&name)
                    || name.contains("x86mmx")
                    || mangle::without_pointees(&name) != name
                    || types.iter().any(|ty| ty.address_space().is_some());
                mangle::overloaded(known.stem, types).filter(|_| is_due)
            });
            self = self.named(&mangled.unwrap_or_else(|| mangle::without_pointees(&name)));
        }
        (unprefixed(&self.name) != Some(old.name) || self.signature() != self.old).then_some(self)
    }

    pub(super) fn name(&self) -> &Name<'static> {
        &self.name
    }

    pub(super) fn old_param_count(&self) -> usize {
        self.params.len()
    }

    /// Whether the old parameter at this index goes.
    pub(super) fn drops(&self, index: usize) -> bool {
        self.params.get(index).is_some_and(Option::is_none)
    }

    /// The type of a new parameter before the old one at this index.
    pub(super) fn adds_before(&self, index: usize) -> Option<&Type> {
        self.added_before(index).next().map(|new| &new.ty)
    }

    /// The pointers whose alignment the old parameter at this index gave.
    pub(super) fn aligned_by(&self, index: usize) -> impl Iterator<Item = usize> {
        self.alignments.iter().filter(move |it| it.1 == index).map(|&(pointer, _)| pointer)
    }

    /// The new parameters, each with its old index if it had one.
    fn new_params(&self) -> impl Iterator<Item = (Option<usize>, &Type)> {
        (0..=self.params.len()).flat_map(|index| {
            let kept = self.params.get(index).and_then(Option::as_ref).map(|ty| (Some(index), ty));
            self.added_before(index).map(|new| (None, &new.ty)).chain(kept)
        })
    }

    fn added_before(&self, index: usize) -> impl Iterator<Item = &Added> {
        self.added.iter().filter(move |new| new.before == index)
    }

    pub(super) fn signature(&self) -> Signature {
        let params = self.new_params().map(|(_, ty)| ty.clone()).collect();
        Signature { result: self.result.clone(), params, is_variadic: self.old.is_variadic }
    }
}

fn is_target_specific(name: &str) -> bool {
    ARCHITECTURES.iter().any(|word| has_stem(name, word))
}
