use crate::prelude::*;

documented! {
    /// Removes constant casts and GEPs that only changed a pointer's type.
    ///
    /// With opaque pointers they do nothing, and LLVM never prints them. A call keeps the type that it
    /// had through the cast. Instructions of the same kind stay, as tests may refer to them.
    /// The casts of a pointer to an `i64` and back, or the reverse, go from text older than LLVM 22, whose parser folded them.
    ///
    /// ```llvm
    /// store i8* bitcast (i32* @count to i8*), i8** %slot
    /// call void @log(i8* getelementptr inbounds ([6 x i8], [6 x i8]* @text, i64 0, i64 0))
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// store ptr @count, ptr %slot
    /// call void @log(ptr @text)
    /// ```
    ID = "no-op-constants"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(15))
        .serves(Regions::ALL)
        .keeping_syntax()
        .only_if(|_, options| options.runs(ids::OPAQUE_POINTERS))
        .on(&[CONST_CAST, CONST_GEP], remove)
}

/// The value under all constant casts and GEPs that do nothing once pointers are opaque.
pub(crate) fn without_no_ops<'a>(module: &Module<'_>, value: Node<'a>) -> Node<'a> {
    let inner = |&outer: &Node<'a>| unchanged_operand(module, outer)?.value();
    std::iter::successors(Some(value), inner).last().unwrap_or(value)
}

/// The part of a value that this pass leaves in place, which other passes are free to replace.
pub(super) fn what_stays<'a>(value: Node<'a>, cx: &Context<'_>) -> Node<'a> {
    let inner = without_no_ops(cx.module(), value);
    if inner != value && cx.options().runs(ID) && cx.options().runs(ids::OPAQUE_POINTERS) {
        inner
    } else {
        value
    }
}

fn remove<'a>(constant: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    replace_with(unchanged_operand(cx.module(), constant)?, constant, cx)
}

/// Puts the first operand of an expression in its place.
pub(super) fn replace_with_operand<'a>(constant: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    replace_with(constant.view()?, constant, cx)
}

fn replace_with<'a>(
    operand: ast::TypedValue<'a>,
    constant: Node<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let module = cx.module();
    let value = operand.value().filter(|_| super::is_closed(constant) && cx.claim(constant))?;
    let alias = cx.ancestors().last().and_then(ast::Alias::cast);
    // An aliasee goes without its type only if it is an expression that tells its own.
    let needs_type = alias.and_then(ast::Alias::aliasee) == Some(constant)
        && !matches!(without_no_ops(module, value).kind(), CONST_CAST | CONST_GEP);
    let ty = operand.ty().filter(|_| needs_type).map(|ty| text!("{} ", ty));
    match ty {
        None => cx.replace(constant, value),
        Some(ty) => cx.replace(constant, text!("{}{}", ty, value)),
    }
    Some(())
}

/// The operand of a constant expression that gives it back as it is.
fn unchanged_operand<'a>(module: &Module<'_>, constant: Node<'a>) -> Option<ast::TypedValue<'a>> {
    retyped_operand(module, constant).or_else(|| {
        round_trip(module, ast::Cast::cast(constant).filter(|it| it.kind() == CONST_CAST)?)
    })
}

/// The operand of a `bitcast` or a GEP that changes no more than a pointee.
fn retyped_operand<'a>(module: &Module<'_>, constant: Node<'a>) -> Option<ast::TypedValue<'a>> {
    let is_no_op = match constant.kind() {
        CONST_CAST if constant.token(BITCAST_KW).is_some() => {
            keeps_type(module, ast::Cast::cast(constant)?)?
        }
        CONST_GEP => {
            stays_in_place(ast::Access::cast(constant)?)? && constant.child(IN_RANGE).is_none()
        }
        _ => false,
    };
    constant.view().filter(|_| is_no_op && super::is_closed(constant))
}

/// What is cast between a pointer and an integer, and back. LLVM took pointers to have 64 bits for that.
fn round_trip<'a>(module: &Module<'_>, outer: ast::Cast<'a>) -> Option<ast::TypedValue<'a>> {
    let middle = outer.operand().filter(|_| super::is_closed(outer.node()))?;
    let under = |&value: &Node<'a>| retyped_operand(module, value)?.value();
    let inner = std::iter::successors(middle.value(), under).last();
    let inner = inner.filter(|it| it.kind() == CONST_CAST).and_then(ast::Cast::cast)?;
    let origin = inner.operand()?;
    let (pointer, integer, widths) = match (inner.opcode()?.kind(), outer.opcode()?.kind()) {
        (PTRTOINT_KW, INTTOPTR_KW) => (origin, middle, 64..=64),
        (INTTOPTR_KW, PTRTOINT_KW) => (middle, origin, 1..=64),
        _ => return None,
    };
    let is_old = pointer.ty()?.kind() == POINTER_TYPE || module.era().latest < Release::major(22);
    let is_folded = is_old
        && matches!(module.operand_type(integer)?, Type::Int(bits) if widths.contains(&bits))
        && module.operand_type(origin)? == module.ty(outer.destination()?)?;
    is_folded.then_some(origin)
}

fn keeps_type(module: &Module<'_>, cast: ast::Cast<'_>) -> Option<bool> {
    let (from, to) = (cast.operand()?.ty()?, cast.destination()?);
    let is_pointer = |ty: Node<'_>| matches!(ty.kind(), POINTER_TYPE | OPAQUE_POINTER_TYPE);
    Some(match (is_pointer(from), is_pointer(to)) {
        (true, true) => module.address_space(from) == module.address_space(to),
        (true, false) if to.kind() == HOLE_TYPE => true,
        (false, true) if from.kind() == HOLE_TYPE => true,
        _ => module.ty(from)? == module.ty(to)?,
    })
}

/// Whether a GEP gives its pointer back.
pub(super) fn stays_in_place(gep: ast::Access<'_>) -> Option<bool> {
    let is_vector =
        |operand: ast::TypedValue<'_>| operand.ty().map(Node::kind) == Some(VECTOR_TYPE);
    Some(
        gep.indices().all(is_zero)
            // A vector of indices makes a vector of one pointer.
            && (is_vector(gep.address()?) || !gep.indices().any(is_vector)),
    )
}

/// Whether an index, or each lane of it, is written as zero.
pub(crate) fn is_zero(index: ast::TypedValue<'_>) -> bool {
    match index.value() {
        Some(lanes) if matches!(lanes.kind(), AGGREGATE | SPLAT) => lanes.views().all(is_zero),
        _ => index.as_integer() == Some(0),
    }
}
