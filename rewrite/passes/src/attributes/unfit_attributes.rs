use llup_ir::CallForm;

use crate::prelude::*;

documented! {
    /// Drops attributes that make no sense for the type that they describe.
    ///
    /// Older releases let them pass and gave them no effect, as they did with `align 0`.
    ///
    /// ```llvm
    /// declare zeroext void @log(i32 noalias, float signext, i8 signext)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare void @log(i32, float, i8 signext)
    /// ```
    ID = "unfit-attributes"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID).documented(PAGE).serves(Regions::ONCE_VALID).on(&[ATTRIBUTE], drop_if_unfit)
}

/// As much of a type as decides which attributes it takes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Void,
    Integer,
    Pointer,
    PointerVector,
    Other,
}

fn drop_if_unfit<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let attribute = ast::Attribute::cast(node)?;
    if is_unfit(attribute, cx.parent()?, cx) {
        cx.erase(attribute);
    }
    Some(())
}

/// Whether LLVM rejects an attribute on the parameter, argument, function or call that holds it.
pub(super) fn is_unfit<'a>(
    attribute: ast::Attribute<'a>,
    holder: Node<'a>,
    cx: &Context<'a>,
) -> bool {
    let is_operand = matches!(holder.kind(), PARAM | TYPED_VALUE);
    let fits: fn(Shape) -> bool = match attribute.keyword() {
        // In a pattern the word may belong to whatever was cut off.
        _ if !cx.is_in(Regions::ONCE_VALID) => return false,
        NOUNDEF_KW if !is_operand => |shape| shape != Shape::Void,
        SIGNEXT_KW | ZEROEXT_KW | SEXT_KW | ZEXT_KW => |shape| shape == Shape::Integer,
        ALIGN_KW if attribute.integer() == Some(0u64) => return true,
        // After the parentheses these describe the function.
        ALIGN_KW | READNONE_KW | READONLY_KW
            if !is_operand && !is_before_type(attribute, holder) =>
        {
            return false;
        }
        ALIGN_KW => |shape| matches!(shape, Shape::Pointer | Shape::PointerVector),
        NOALIAS_KW
        | NOCAPTURE_KW
        | NONNULL_KW
        | NEST_KW
        | READNONE_KW
        | READONLY_KW
        | BYVAL_KW
        | SRET_KW
        | INALLOCA_KW
        | DEREFERENCEABLE_KW
        | DEREFERENCEABLE_OR_NULL_KW => |shape| shape == Shape::Pointer,
        _ => return false,
    };
    described_shape(holder, cx).is_some_and(|shape| !fits(shape))
}

fn is_before_type(attribute: ast::Attribute<'_>, holder: Node<'_>) -> bool {
    holder.kind() != GLOBAL_VARIABLE
        && holder.type_child().is_some_and(|ty| attribute.range().start() < ty.range().start())
}

fn described_shape<'a>(holder: Node<'a>, cx: &Context<'a>) -> Option<Shape> {
    let written = holder.type_child()?;
    let old_or_variadic = ast::Call::cast(holder)
        .filter(|&call| matches!(cx.call_form(call), CallForm::Function | CallForm::Pointer));
    let ty = match (old_or_variadic, written.kind()) {
        (Some(call), _) => cx.call_signature(call)?.result,
        (_, POINTER_TYPE | OPAQUE_POINTER_TYPE) => return Some(Shape::Pointer),
        _ => cx.module().ty(written)?,
    };
    Some(match &ty {
        Type::Void => Shape::Void,
        Type::Int(_) => Shape::Integer,
        Type::Pointer(..) => Shape::Pointer,
        Type::Vector { .. } if ty.address_space().is_some() => Shape::PointerVector,
        // A name that is defined out of sight may stand for anything.
        Type::Named(name) if cx.module().type_def(name).is_none() => return None,
        Type::Function(_) => return None,
        _ => Shape::Other,
    })
}
