use super::conventions::Convention;
use crate::prelude::*;
use crate::types::pointees::{give_up_on_pointee, is_unsized};

static UNTYPED_ATTRIBUTE: Code = Code {
    name: "untyped-attribute",
    severity: Severity::Error,
    explanation: "`byval`, `sret` and `inalloca` now name the type behind their pointer, and it must have a size. \
        Here the pointer is opaque already, or points to a type that has no body.",
    remedy: "Write a type of the right size by hand, as in `ptr byval([16 x i8])`.",
};

documented! {
    /// Gives `byval`, `sret` and `inalloca` the type that their pointer pointed to.
    ///
    /// The type says how many bytes are copied, and an opaque pointer no longer does. At a call it comes from
    /// the argument as it is written. The frame of an `x86_intrcc` handler was passed by value without saying so.
    ///
    /// ```llvm
    /// declare void @swap(%pair* sret, %pair* byval align 4)
    /// declare x86_intrcc void @handler(%frame*)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare void @swap(ptr sret(%pair), ptr byval(%pair) align 4)
    /// declare x86_intrcc void @handler(ptr byval(%frame))
    /// ```
    ID = "type-attributes"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .reports_only_in(Regions::MODULE)
        .since(Release::major(13))
        .reads_pointees()
        .reports([&UNTYPED_ATTRIBUTE])
        .on(&[ATTRIBUTE], add_type)
        .on_in(Regions::ONCE_VALID, &[CONVENTION], add_interrupt_frame)
}

fn add_type<'a>(attribute: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let keyword = attribute.first_token()?.kind();
    if !matches!(keyword, BYVAL_KW | SRET_KW | INALLOCA_KW) || attribute.token(L_PAREN).is_some() {
        return None;
    }
    let operand = cx.parent().filter(|parent| matches!(parent.kind(), PARAM | TYPED_VALUE))?;
    // Attributes in a function type meant nothing, and go.
    if cx.ancestors().nth(2).is_some_and(|owner| owner.kind() == FUNCTION_TYPE)
        && !cx.is_in(Regions::PATTERN)
    {
        return None;
    }
    let pointee = sized_pointee(keyword, operand, cx)?;
    cx.insert_after(attribute, text!("({})", pointee));
    Some(())
}

fn add_interrupt_frame<'a>(convention: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    Convention::of(convention).filter(|&it| it == Convention::X86Interrupt)?;
    let list = cx.parent()?.children().find(|child| matches!(child.kind(), PARAM_LIST | ARG_LIST));
    let frame = list?.children().next()?;
    let is_by_value = frame.views().any(|found: ast::Attribute<'_>| found.keyword() == BYVAL_KW);
    if is_by_value {
        return None;
    }
    let pointee = sized_pointee(BYVAL_KW, frame, cx)?;
    cx.insert_after(frame.type_child()?, text!(" byval({})", pointee));
    Some(())
}

/// What a parameter or an argument points to. It is an error if a module does not say.
fn sized_pointee(attribute: SyntaxKind, operand: Node<'_>, cx: &mut Context<'_>) -> Option<Text> {
    let (module, written) = (cx.module(), operand.type_child()?);
    let ty = module.ty(written);
    if ty.as_ref().is_some_and(|ty| !matches!(ty, Type::Pointer(..) | Type::Named(_))) {
        return None;
    }
    let pointee = pointee_text(module, written);
    let needs_type = format!("`{}` needs a type", attribute.text()?);
    let lacks_size = |pointee: Type| attribute != SRET_KW && is_unsized(module, &pointee);
    if pointee.is_none() {
        let message = format!("{needs_type}, and nothing says what this points to");
        give_up_on_pointee(&UNTYPED_ATTRIBUTE, written, message, cx);
    } else if ty.and_then(|ty| module.pointee(&ty)).is_some_and(lacks_size) {
        let message = format!("{needs_type}, and what this points to has no size");
        cx.report(&UNTYPED_ATTRIBUTE, written, message);
    }
    pointee
}
