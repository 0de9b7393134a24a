//! Instructions whose form changed or that are gone.

pub(crate) mod address_space_casts;
mod arc_calls;
mod asm_element_types;
mod asm_labels;
mod asm_mmx;
mod atomic_alignment;
mod attached_calls;
mod cmpxchg;
mod constraints;
mod float_arithmetic;
mod heap;
mod multiple_results;
mod objc_markers;
mod sync_scope;
mod vector_compares;
pub(crate) mod volatile;
mod zero_alignment;

use super::Area;
use super::prelude::*;

pub(super) const PASSES: Area = &[
    volatile::pass,
    zero_alignment::pass,
    atomic_alignment::pass,
    sync_scope::pass,
    cmpxchg::pass,
    heap::pass,
    float_arithmetic::pass,
    vector_compares::pass,
    multiple_results::pass,
    address_space_casts::pass,
    asm_labels::pass,
    asm_element_types::pass,
    asm_mmx::pass,
    attached_calls::pass,
    objc_markers::pass,
    arc_calls::pass,
];

/// A new value's `%name`, after the instruction's own if it has one: `%v.size` beside `%v`.
fn name_beside<'a>(instruction: ast::Instruction<'a>, role: &str, cx: &mut Context<'a>) -> Text {
    let own = instruction.name().map(|name| Name::parse(name.text()));
    let hint = own.as_ref().and_then(Name::as_str).map(|own| format!("{own}.{role}"));
    text!("%{}", cx.new_local(instruction, hint.as_deref().unwrap_or(role)))
}

/// Puts a line before an instruction, and after the lines that compute its constant operands.
fn precede<'a>(instruction: ast::Instruction<'a>, line: Text, cx: &mut Context<'a>) -> Option<()> {
    cx.insert_line_before(instruction.first_token()?, line);
    Some(())
}

/// Calls an instruction's result `interim`, and gives its old name or number to `operation` on a new last line.
fn follow<'a>(
    instruction: ast::Instruction<'a>,
    interim: &Text,
    operation: Text,
    cx: &mut Context<'a>,
) -> Option<()> {
    let Some(name) = instruction.name() else {
        cx.insert_before(instruction.first_token()?, text!("{} = ", interim));
        cx.insert_line_after(instruction, operation);
        return Some(());
    };
    let scope = cx.scope(instruction);
    let result =
        scope.defined_by(instruction.node()).map_or(text!("{}", name.text()), |it| text!("{}", it));
    cx.replace(name, interim);
    cx.insert_line_after(instruction, text!("{} = {}", result, operation));
    Some(())
}
