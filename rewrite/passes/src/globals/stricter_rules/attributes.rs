//! The rules for attributes and calling conventions.

use super::Fault;
use crate::attributes::conventions::Convention;
use crate::attributes::lists;
use crate::prelude::*;

const DENORMAL_MODES: [&str; 5] = ["", "ieee", "preserve-sign", "positive-zero", "dynamic"];
const FRAME_POINTERS: [&str; 5] = ["all", "non-leaf", "none", "reserved", "non-leaf-no-reserve"];

pub(super) fn of_convention(convention: Node<'_>, cx: &Context<'_>) -> Option<Fault> {
    let (convention, function) = (Convention::of(convention)?, ast::Function::cast(cx.parent()?));
    let Some(function) = function else {
        return Fault::when(
            convention.is_entry_point(),
            21,
            "a kernel or a shader cannot be called",
        );
    };
    if convention == Convention::X86Interrupt {
        let frame = cx.module().ty(function.params().next()?.ty()?)?;
        let message = "the first parameter of an interrupt handler must be a `byval` pointer";
        return Fault::when(!matches!(frame, Type::Pointer(..)), 15, message);
    }
    let mut attributes = function.params().flat_map(ast::Param::attributes);
    let is_fault = convention.rejects_by_value() && attributes.any(|it| it.keyword() == BYVAL_KW);
    Fault::when(is_fault, 15, "this convention takes no `byval`; use `byref` or `inreg`")
}

pub(super) fn of_attribute(node: Node<'_>, cx: &Context<'_>) -> Option<Fault> {
    let attribute = ast::Attribute::cast(node)?;
    match attribute.keyword() {
        STRING if lists::HOLDERS.contains(&cx.parent()?.kind()) => of_string(attribute),
        BYVAL_KW | BYREF_KW | INALLOCA_KW | PREALLOCATED_KW => {
            let module = cx.module();
            let ty = match node.type_child() {
                Some(written) => module.ty(written)?,
                None => module.pointee(&module.ty(cx.parent()?.type_child()?)?)?,
            };
            let is_huge = u32::try_from(module.layout().size(&ty)?).is_err();
            Fault::when(is_huge, 19, "an argument in memory must be smaller than 4 GiB")
        }
        _ => None,
    }
}

fn of_string(attribute: ast::Attribute<'_>) -> Option<Fault> {
    let value = lists::value(attribute).unwrap_or_default();
    let is_none_of = |known: &[&str]| !known.iter().any(|it| it.eq_ignore_ascii_case(&value));
    match &*lists::key(attribute)? {
        "denormal-fp-math" | "denormal-fp-math-f32" => Fault::when(
            value.splitn(2, ',').any(|mode| !DENORMAL_MODES.contains(&mode)),
            20,
            "the modes are `ieee`, `preserve-sign`, `positive-zero` and `dynamic`",
        ),
        "frame-pointer" => Fault::when(
            !FRAME_POINTERS.contains(&&*value),
            15,
            "the value must be `all`, `non-leaf` or `none`",
        ),
        "patchable-function-entry" | "patchable-function-prefix" | "warn-stack-size" => {
            Fault::when(value.parse::<u32>().is_err(), 15, "the value must be a number")
        }
        "sign-return-address" => Fault::when(
            !["all", "non-leaf", "none"].contains(&&*value),
            18,
            "the value must be `all`, `non-leaf` or `none`",
        ),
        // `renamed-attributes` mends the case of these.
        "sign-return-address-key" => {
            Fault::when(is_none_of(&["a_key", "b_key"]), 18, "the key must be `a_key` or `b_key`")
        }
        "branch-target-enforcement" => Fault::when(
            is_none_of(&["", "true", "false"]),
            18,
            "the value must be `true` or `false`",
        ),
        "target-features" => Fault::when(
            value.split(',').any(|feature| !feature.is_empty() && !feature.starts_with(['+', '-'])),
            22,
            "each feature must begin with `+` or `-`",
        ),
        _ => None,
    }
}
