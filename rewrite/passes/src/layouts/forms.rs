//! The types that lie under the new layout as the written ones did under the old.
//!
//! A form has the size and the offsets of its type. It may be aligned otherwise, unless something around it would move.

use std::sync::Arc;

use llup_ir::DataLayout;
use rustc_hash::{FxHashMap, FxHashSet};

use super::history::Drift;
use crate::prelude::*;

/// How many named structs one type may have spelled out in it. A few dozen can double up to billions.
const MAX_SPELLED_OUT: u32 = 256;

/// The alignment that any place allows.
const ANY: u64 = u64::MAX;

#[derive(Debug)]
pub(super) struct Form {
    /// What to write.
    pub(super) ty: Type,
    /// That of `ty` under the new layout.
    pub(super) alignment: u64,
    pub(super) change: Change,
}

#[derive(Debug)]
pub(super) enum Change {
    None,
    /// A number, a vector or a pointer became an array of integers.
    Words {
        bits: u32,
        count: u64,
    },
    /// The elements of an array changed.
    Elements(Arc<Form>),
    /// The fields of a struct changed, or it got padding.
    Fields {
        fields: Vec<Field>,
        tail_padding: u64,
    },
    /// The definition of a named struct changed: see [`Forms::resolved`].
    Redefined,
}

#[derive(Debug)]
pub(super) struct Field {
    pub(super) offset: u64,
    /// The bytes of a new field before it, or 0.
    pub(super) padding: u64,
    /// Its index once the padding counts.
    pub(super) index: usize,
    pub(super) form: Arc<Form>,
}

pub(super) struct Forms<'a> {
    module: &'a Module<'a>,
    pub(super) old: DataLayout<'a>,
    pub(super) new: DataLayout<'a>,
    /// The form of the body of each named struct that has a size. `None` if it is too large to write.
    bodies: FxHashMap<Arc<Name<'static>>, Option<Arc<Form>>>,
}

impl Form {
    pub(super) fn is_changed(&self) -> bool {
        !matches!(self.change, Change::None)
    }
}

impl<'a> Forms<'a> {
    /// Takes the named structs once each, inner ones first. It does not recurse, as a chain may be long.
    pub(super) fn new(module: &'a Module<'a>, drift: &Drift) -> Forms<'a> {
        let (old, new) = (drift.old_layout(module), drift.new_layout(module));
        let mut forms = Forms { module, old, new, bodies: FxHashMap::default() };
        let structs = module.items_of(TYPE_DEF).filter(|item| !item.is_type_alias());
        let names = structs.filter_map(|item| Some(Arc::new(item.name()?.into_owned())));
        let mut steps: Vec<_> = names.map(|name| (name, false)).collect();
        let mut opened = FxHashSet::default();
        while let Some((name, is_open)) = steps.pop() {
            let ty = Type::Named(Arc::clone(&name));
            let Some(body) = forms.old.size(&ty).and_then(|_| module.body(&ty)) else { continue };
            if is_open {
                let form = forms.of(&body);
                forms.bodies.insert(name, form);
            } else if opened.insert(Arc::clone(&name)) {
                steps.push((name, true));
                body.held_structs(&mut |inner| steps.push((inner, false)));
            }
        }
        forms
    }

    /// The form of a type in memory, unless it is too large to write.
    pub(super) fn of(&self, ty: &Type) -> Option<Arc<Form>> {
        match self.old.size(ty) {
            Some(_) => self.within(ty, ANY, &mut { MAX_SPELLED_OUT }),
            None => Some(Arc::new(Form { ty: ty.clone(), alignment: 1, change: Change::None })),
        }
    }

    /// The form of the body, for a named struct whose definition changes. Any other as it is.
    pub(super) fn resolved<'f>(&'f self, form: &'f Form) -> &'f Form {
        let body = match (&form.change, &form.ty) {
            (Change::Redefined, Type::Named(name)) => self.bodies[name].as_deref(),
            _ => None,
        };
        body.unwrap_or(form)
    }

    /// A type as it was, for a value. Values have no layout, and so keep their fields and their calling convention.
    pub(super) fn of_value(&self, ty: &Type) -> Option<Type> {
        self.spelled_out(ty, &mut { MAX_SPELLED_OUT })
    }

    /// Whether the layouts do not agree on a type.
    pub(super) fn differs(&self, ty: &Type) -> bool {
        self.old.alignment(ty) != self.new.alignment(ty)
            || self.of(ty).is_none_or(|it| it.is_changed())
    }

    /// Whether the target aligns a type otherwise.
    pub(super) fn is_realigned(&self, ty: &Type) -> bool {
        self.old.alignment(ty) != self.new.alignment(ty)
    }

    /// The alignment that the target gives a variable of this form.
    pub(super) fn preferred_alignment(&self, form: &Form) -> Option<u64> {
        match &form.change {
            Change::None | Change::Words { .. } => self.new.preferred_alignment(&form.ty),
            Change::Elements(element) => self.preferred_alignment(element),
            Change::Fields { .. } | Change::Redefined => {
                Some(self.new.preferred_alignment(&Type::structure([]))?.max(form.alignment))
            }
        }
    }

    /// A form that is aligned to no more than `limit`, which is at least the old alignment.
    fn within(&self, ty: &Type, limit: u64, budget: &mut u32) -> Option<Arc<Form>> {
        let form = |ty, alignment, change| Some(Arc::new(Form { ty, alignment, change }));
        match ty {
            Type::Named(name) => {
                let body = self.bodies.get(name)?.as_ref()?;
                if body.alignment > limit {
                    *budget = budget.checked_sub(1)?;
                    return self.within(&self.module.body(ty)?, limit, budget);
                }
                let change = if body.is_changed() { Change::Redefined } else { Change::None };
                form(ty.clone(), body.alignment, change)
            }
            Type::Array(length, element) => {
                let element = self.within(element, limit, budget)?;
                let (ty, alignment) =
                    (Type::Array(*length, element.ty.clone().into()), element.alignment);
                form(
                    ty,
                    alignment,
                    if element.is_changed() { Change::Elements(element) } else { Change::None },
                )
            }
            Type::Struct { fields, is_packed } => {
                self.structure(ty, fields, *is_packed, limit, budget).map(Arc::new)
            }
            _ => {
                let alignment = self.new.alignment(ty)?;
                if alignment <= limit && self.new.size(ty) == self.old.size(ty) {
                    return form(ty.clone(), alignment, Change::None);
                }
                self.words(ty).map(Arc::new)
            }
        }
    }

    fn structure(
        &self,
        ty: &Type,
        members: &[Type],
        is_packed: bool,
        limit: u64,
        budget: &mut u32,
    ) -> Option<Form> {
        let (size, offsets) = (self.old.size(ty)?, self.old.field_offsets(ty)?);
        let mut alignment = if is_packed { 1 } else { self.new.alignment(&Type::structure([]))? };
        let (mut types, mut fields, mut end) = (Vec::new(), Vec::new(), 0u64);
        let pad = |types: &mut Vec<Type>, end: u64, alignment: u64, offset: u64| {
            let bytes = if end.next_multiple_of(alignment) < offset { offset - end } else { 0 };
            types.extend((bytes > 0).then(|| padding(bytes)));
            bytes
        };
        for (member, &offset) in members.iter().zip(offsets.iter()) {
            let limit = if is_packed { ANY } else { limit.min(alignment_at(offset | size)) };
            let form = self.within(member, limit, budget)?;
            let needed = if is_packed { 1 } else { form.alignment };
            let padding = pad(&mut types, end, needed, offset);
            (alignment, end) = (alignment.max(needed), offset + self.old.size(member)?);
            types.push(form.ty.clone());
            fields.push(Field { offset, padding, index: types.len() - 1, form });
        }
        let tail_padding = pad(&mut types, end, alignment, size);
        let is_changed =
            types.len() > members.len() || fields.iter().any(|it| it.form.is_changed());
        let change =
            if is_changed { Change::Fields { fields, tail_padding } } else { Change::None };
        Some(Form { ty: Type::Struct { fields: types.into(), is_packed }, alignment, change })
    }

    /// An array of the widest integers that both layouts treat alike, and that fit where a type did.
    fn words(&self, ty: &Type) -> Option<Form> {
        let (size, limit) = (self.old.size(ty)?, self.old.alignment(ty)?);
        [128, 64, 32, 16, 8].into_iter().find_map(|bits| {
            let (word, bytes) = (Type::Int(bits), u64::from(bits / 8));
            let alignment = self.old.alignment(&word).filter(|&it| it <= limit.min(bytes))?;
            let is_stable =
                self.new.alignment(&word) == Some(alignment) && (bits <= 64 || alignment == bytes);
            (is_stable && size % bytes == 0).then(|| {
                let count = size / bytes;
                Form {
                    ty: Type::Array(count, word.into()),
                    alignment,
                    change: Change::Words { bits, count },
                }
            })
        })
    }

    fn spelled_out(&self, ty: &Type, budget: &mut u32) -> Option<Type> {
        Some(match ty {
            Type::Named(_) if self.of(ty)?.is_changed() => {
                *budget = budget.checked_sub(1)?;
                self.spelled_out(&self.module.body(ty)?, budget)?
            }
            Type::Array(length, element) => {
                Type::Array(*length, self.spelled_out(element, budget)?.into())
            }
            Type::Struct { fields, is_packed } => {
                let fields = fields.iter().map(|field| self.spelled_out(field, budget));
                Type::Struct { fields: fields.collect::<Option<_>>()?, is_packed: *is_packed }
            }
            _ => ty.clone(),
        })
    }
}

pub(super) fn padding(bytes: u64) -> Type {
    Type::Array(bytes, Type::Int(8).into())
}

/// The greatest alignment that an offset has.
pub(super) fn alignment_at(offset: u64) -> u64 {
    1u64.checked_shl(offset.trailing_zeros()).unwrap_or(ANY)
}
