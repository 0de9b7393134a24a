use crate::prelude::*;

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
        .since(Release::major(13))
        .reads_pointees()
        .reports([&UNTYPED_ATTRIBUTE])
        .on(&[ATTRIBUTE], add_type)
        .on(&[CONVENTION], add_interrupt_frame)
}

fn add_type<'a>(attribute: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    if !matches!(attribute.text(), "byval" | "sret" | "inalloca") {
        return None;
    }
    let operand = cx.parent().filter(|parent| matches!(parent.kind(), PARAM | TYPED_VALUE))?;
    // Attributes in a function type meant nothing, and go.
    if cx.ancestors().nth(2).is_some_and(|owner| owner.kind() == FUNCTION_TYPE)
        && cx.region() != RegionKind::Pattern
    {
        return None;
    }
    let pointee = sized_pointee(attribute.text(), operand, cx)?;
    cx.insert_after(attribute, text!("({})", pointee));
    Some(())
}

fn add_interrupt_frame<'a>(convention: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    const INTERRUPT_NUMBER: u32 = 83;
    if !matches!(convention.text(), "x86_intrcc" | "cc83")
        && convention.integer() != Some(INTERRUPT_NUMBER)
    {
        return None;
    }
    let list = cx.parent()?.children().find(|child| matches!(child.kind(), PARAM_LIST | ARG_LIST));
    let frame = list?.children().next()?;
    let is_by_value = frame.views().any(|found: ast::Attribute<'_>| found.keyword() == BYVAL_KW);
    if is_by_value || !cx.is_in(Regions::ONCE_VALID) {
        return None;
    }
    let pointee = sized_pointee("byval", frame, cx)?;
    cx.insert_after(frame.type_child()?, text!(" byval({})", pointee));
    Some(())
}

/// What a parameter or an argument points to. It is an error if a module does not say.
fn sized_pointee(attribute: &str, operand: Node<'_>, cx: &mut Context<'_>) -> Option<Text> {
    let (module, written) = (cx.module(), operand.type_child()?);
    let ty = module.ty(written);
    if ty.as_ref().is_some_and(|ty| !matches!(ty, Type::Pointer(..) | Type::Named(_))) {
        return None;
    }
    let pointee = pointee_text(module, written);
    let has_no_size = |pointee: Type| match &pointee {
        Type::Named(name) => {
            module.type_def(name).is_some_and(|def| def.text().ends_with("opaque"))
        }
        other => matches!(other, Type::Function(_)),
    };
    let problem = if pointee.is_none() {
        "nothing says what this points to"
    } else if attribute != "sret" && ty.and_then(|ty| module.pointee(&ty)).is_some_and(has_no_size)
    {
        "what this points to has no size"
    } else {
        return pointee;
    };
    if cx.region() == RegionKind::Module {
        cx.report(
            &UNTYPED_ATTRIBUTE,
            written,
            format!("`{attribute}` needs a type, and {problem}"),
        );
    }
    pointee
}
