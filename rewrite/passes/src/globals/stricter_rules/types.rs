//! The rules for types.

use llup_ir::Item;
use rustc_hash::FxHashMap;

use super::Fault;
use crate::prelude::*;
use crate::types::pointees::is_unsized;

const WIDEST_INTEGER: u32 = 1 << 23;
const LAST_ADDRESS_SPACE: u64 = (1 << 24) - 1;
/// The first release in which no value has a type with no body, and no argument is a label.
const VALUES_NEED_BODIES: u8 = 21;

pub(super) fn of_primitive(ty: Node<'_>, cx: &Context<'_>) -> Option<Fault> {
    // This is asked of most nodes, and the length of its one word spares nearly all of them a look.
    match ty.text().len() {
        ..5 => None,
        5 => {
            ty.token(LABEL_KW)?;
            let list = cx.ancestors().nth(1).filter(|_| !is_behind_pointer(cx))?;
            let is_argument = matches!(list.kind(), PARAM_LIST | ARG_LIST);
            Fault::when(is_argument, VALUES_NEED_BODIES, "a label cannot be an argument")
        }
        _ => {
            let bits: u32 = ty.token(INTEGER_TYPE)?.text()[1..].parse().ok()?;
            let is_fault = bits > WIDEST_INTEGER && !is_behind_pointer(cx);
            Fault::when(is_fault, 15, "an integer has at most 8388608 bits")
        }
    }
}

pub(super) fn of_address_space(space: Node<'_>, _: &Context<'_>) -> Option<Fault> {
    let is_fault = space.integer::<u64>()? > LAST_ADDRESS_SPACE;
    Fault::when(is_fault, 16, "the number of an address space has at most 24 bits")
}

pub(super) fn of_clause(clause: Node<'_>, cx: &Context<'_>) -> Option<Fault> {
    clause.token(CATCH_KW)?;
    let is_array = matches!(cx.module().operand_type(clause.view()?)?, Type::Array(..));
    Fault::when(is_array, 20, "only a `filter` takes an array")
}

/// A value of a type with no body.
pub(super) fn of_named(name: Node<'_>, cx: &Context<'_>) -> Option<Fault> {
    let (module, parent) = (cx.module(), cx.parent()?);
    let is_of_value = matches!(parent.kind(), PARAM | TYPED_VALUE | CALL | INVOKE | PHI | VA_ARG);
    if !is_of_value || is_behind_pointer(cx) {
        return None;
    }
    module.definition(ast::Reference::cast(name)?)?.node().child(OPAQUE_TYPE)?;
    Fault::when(true, VALUES_NEED_BODIES, "a type with no body has no values")
}

pub(super) fn of_initializer(variable: Node<'_>, cx: &Context<'_>) -> Option<Fault> {
    let (module, variable) = (cx.module(), ast::GlobalVariable::cast(variable)?);
    let ty = variable.ty().filter(|_| variable.initializer().is_some())?;
    let may_hold_name = ty.descendants().any(|part| part.kind() == NAMED_TYPE);
    let is_fault = may_hold_name && is_unsized(module, &module.ty(ty)?);
    Fault::when(is_fault, VALUES_NEED_BODIES, "a type with no size cannot have an initializer")
}

/// What a pointer points to is erased, unless an instruction comes to name it.
fn is_behind_pointer(cx: &Context<'_>) -> bool {
    let innermost = cx.ancestors().position(|around| around.kind() == POINTER_TYPE);
    innermost.is_some_and(|at| {
        let user = cx.ancestors().nth(at + 2).and_then(ast::Access::cast);
        user.is_none_or(|access| access.explicit_type().is_some())
    })
}

/// A struct that holds itself. The search does not recurse, as a chain may be long.
pub(super) fn struct_in_cycle<'a>(module: &'a Module<'a>) -> Option<Item<'a>> {
    enum Step<'a> {
        Enter(Item<'a>),
        Leave(Item<'a>),
    }
    let mut steps: Vec<_> = module.items_of(TYPE_DEF).rev().map(Step::Enter).collect();
    let mut is_open = FxHashMap::default();
    while let Some(step) = steps.pop() {
        match step {
            Step::Leave(item) => _ = is_open.insert(item.index(), false),
            Step::Enter(item) if is_open.get(&item.index()) == Some(&true) => return Some(item),
            Step::Enter(item) if is_open.contains_key(&item.index()) => {}
            Step::Enter(item) => {
                is_open.insert(item.index(), true);
                steps.push(Step::Leave(item));
                if let Some(body) = item.node().type_child().and_then(|body| module.ty(body)) {
                    body.held_structs(&mut |name| {
                        steps.extend(module.type_def(&name).map(Step::Enter))
                    });
                }
            }
        }
    }
    None
}
