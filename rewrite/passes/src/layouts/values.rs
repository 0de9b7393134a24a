//! Moves aggregates between memory, where they have their forms, and values, where they keep their types.

use rustc_hash::{FxHashMap, FxHashSet};

use super::forms::{Change, Form, alignment_at};
use super::memory::Rewriter;
use super::refuse;
use crate::prelude::*;

/// The most accesses that one may become.
const MAX_PARTS: usize = 1024;

/// The loads whose values are only stored again, and those stores. They can all have the form of their type.
pub(super) type Copies = FxHashSet<TextRange>;

/// A member of an aggregate that one access can move.
struct Part {
    offset: u64,
    /// As `, 1, 0`.
    indices: String,
    ty: Type,
}

pub(super) fn copies<'a>(function: Node<'a>, rewriter: &Rewriter<'_, 'a>) -> Copies {
    let mut stores = FxHashMap::<Name<'a>, Vec<TextRange>>::default();
    for store in function.descendants().filter(|node| node.kind() == STORE) {
        let stored = store.view::<ast::TypedValue<'a>>();
        let is_aggregate =
            |ty: Node<'_>| matches!(ty.kind(), NAMED_TYPE | STRUCT_TYPE | ARRAY_TYPE);
        let value = stored.filter(|it| it.ty().is_some_and(is_aggregate)).and_then(|it| it.value());
        if let Some(value) = value.filter(|value| value.kind() == LOCAL_REF) {
            stores.entry(Name::parse(value.text())).or_default().push(store.range());
        }
    }
    let mut copies = Copies::default();
    for (name, stores) in stores {
        let scope = rewriter.cx.scope(function);
        let load = scope.get(&name).filter(|local| local.node.kind() == LOAD);
        if let Some(load) = load.filter(|load| scope.uses(load).len() == stores.len()) {
            copies.extend(stores.into_iter().chain([load.range()]));
        }
    }
    copies
}

/// Makes a load or a store of an aggregate one for each of its parts.
pub(super) fn access_by_fields<'a>(
    access: Node<'a>,
    ty: &Type,
    form: &Form,
    rewriter: &mut Rewriter<'_, 'a>,
) -> Option<()> {
    let instruction = ast::Instruction::cast(access)?;
    let mut parts = Vec::new();
    let whole = Part { offset: 0, indices: String::new(), ty: ty.clone() };
    if split(whole, form, rewriter, &mut parts, &mut { 4 * MAX_PARTS }).is_none()
        || parts.len() > MAX_PARTS
    {
        return refuse(access, "this has too many members to move one by one", rewriter.cx);
    }
    if parts.is_empty() {
        return rewriter.walk_children(access, |_| true);
    }
    let address = instruction.operands().next_back()?;
    rewriter.walk(address.node())?;
    let value_type = rewriter.value_type(ty, access)?;
    let written = access.child(ALIGN).and_then(Node::integer);
    let alignment = written.or_else(|| rewriter.forms.old.alignment(ty))?;
    let volatile = access.token(VOLATILE_KW).map(|_| " volatile");
    let (attachments, place) =
        (Text::join(instruction.attachments(), ""), instruction.attachment("dbg"));

    let cx = &mut *rewriter.cx;
    let (mut so_far, last) = (text!("poison"), parts.len() - 1);
    for (index, Part { offset, indices, ty }) in parts.into_iter().enumerate() {
        let mut define = |hint, operation: Text| {
            let name = cx.new_local(access, hint);
            cx.insert_line_before(access, text!("%{} = {}", name, operation));
            text!("%{}", name)
        };
        let pointer = match offset {
            0 => text!("{}", address),
            _ => {
                let gep = text!("getelementptr inbounds i8, {}, i64 {}{}", address, offset, place);
                text!("{} {}", address.ty()?, define("member.addr", gep))
            }
        };
        let rest =
            text!("{}, align {}{}", pointer, alignment.min(alignment_at(offset)), attachments);
        let step = if access.kind() == LOAD {
            let member = define("member", text!("load{} {}, {}", volatile, ty, rest));
            text!("insertvalue {} {}, {} {}{}{}", value_type, so_far, ty, member, indices, place)
        } else {
            let value = instruction.operands().next()?.value()?;
            let member = define(
                "member",
                text!("extractvalue {} {}{}{}", value_type, value, indices, place),
            );
            text!("store{} {} {}, {}", volatile, ty, member, rest)
        };
        if index == last {
            cx.replace(instruction.operation().cover_offset(access.range().end()), step);
        } else if access.kind() == LOAD {
            so_far = define("members", step);
        } else {
            cx.insert_line_before(access, step);
        }
    }
    Some(())
}

/// The budget counts steps, as empty members make no parts.
fn split(
    whole: Part,
    form: &Form,
    rewriter: &Rewriter<'_, '_>,
    parts: &mut Vec<Part>,
    budget: &mut usize,
) -> Option<()> {
    let (forms, module) = (rewriter.forms, rewriter.cx.module());
    let mut member = |index: u64, offset: u64, form: &Form| {
        *budget = budget.checked_sub(whole.indices.len() / 8 + 1)?;
        let (indices, ty) =
            (format!("{}, {index}", whole.indices), module.member(&whole.ty, index)?);
        split(Part { offset: whole.offset + offset, indices, ty }, form, rewriter, parts, budget)
    };
    match (&forms.resolved(form).change, &whole.ty) {
        (Change::Elements(form), Type::Array(length, element)) => {
            let stride = forms.old.size(element)?;
            (0..*length).try_for_each(|index| member(index, index * stride, form))
        }
        (Change::Fields { fields, .. }, _) => (0..)
            .zip(fields)
            .try_for_each(|(index, field)| member(index, field.offset, &field.form)),
        _ => {
            parts.push(whole);
            Some(())
        }
    }
}
