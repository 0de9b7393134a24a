use super::constraints;
use crate::prelude::*;
use crate::tokens;
use crate::types::pointees::give_up_on_pointee;

static UNKNOWN_ASM_OPERAND: Code = Code {
    name: "unknown-asm-operand",
    severity: Severity::Error,
    explanation: "An indirect operand of inline assembly must say what it points to, and this pointer is opaque already.",
    remedy: "Write the type by hand, as in `ptr elementtype(i32) %p`.",
};

documented! {
    /// Adds `elementtype` to the indirect operands of inline assembly.
    ///
    /// An operand whose constraint has a `*` is the memory behind a pointer. Since LLVM 14 the argument says what lies there.
    ///
    /// ```llvm
    /// call void asm "incl $0", "=*m,r"(i32* %counter, i8* %other)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// call void asm "incl $0", "=*m,r"(ptr elementtype(i32) %counter, ptr %other)
    /// ```
    ID = "asm-element-types"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .reports_only_in(Regions::MODULE)
        .since(Release::major(14))
        .reads_pointees()
        .reports([&UNKNOWN_ASM_OPERAND])
        .on_in(Regions::ALL.except(Regions::INVALID), &[INLINE_ASM], add_types)
        .on_module_in(Regions::INVALID, add_types_if_unknown)
}

/// A test that knows the attribute leaves it out to see the error.
fn add_types_if_unknown(cx: &mut Context<'_>) -> Option<()> {
    let mut kinds = cx.module().items().flat_map(tokens::kinds);
    (!kinds.any(|kind| kind == ELEMENTTYPE_KW)).then(|| cx.on(&[INLINE_ASM], add_types))
}

fn add_types<'a>(_: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let constraints = constraints::of(ast::Call::cast(cx.parent()?)?)?;
    let indirect = constraints.into_iter().filter(|constraint| constraint.is_indirect());
    for argument in indirect.filter_map(|constraint| constraint.argument) {
        add_type(argument, cx);
    }
    Some(())
}

fn add_type<'a>(argument: ast::TypedValue<'a>, cx: &mut Context<'a>) -> Option<()> {
    if argument.attributes().any(|attribute| matches!(attribute.keyword(), ELEMENTTYPE_KW | HOLE)) {
        return None;
    }
    let value = argument.value()?;
    let Some(pointee) = pointee_text(cx.module(), argument.ty()?) else {
        give_up_on_pointee(&UNKNOWN_ASM_OPERAND, argument, "nothing says what this points to", cx);
        return None;
    };
    // LLVM prints the attributes that have a number last.
    let numbered = argument.attributes().find(|attribute| {
        matches!(attribute.keyword(), ALIGN_KW | DEREFERENCEABLE_KW | DEREFERENCEABLE_OR_NULL_KW)
    });
    _ = cx.fix(argument, |cx| {
        cx.insert_before(numbered.map_or(value, AstNode::node), text!("elementtype({}) ", pointee));
        Some(())
    });
    Some(())
}
