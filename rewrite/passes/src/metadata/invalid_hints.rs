use llup_ir::FloatKind;

use super::nodes::{self, is_node, is_string, string};
use super::ranges::{self, Ranges};
use crate::prelude::*;

pub(super) static INVALID_HINT: Code = Code {
    name: "invalid-hint",
    severity: Severity::Note,
    explanation: "Old releases did not check this metadata, and LLVM now refuses a module that has it. It is only a hint \
        to the optimiser, so the code means the same without it.",
    remedy: "If the hint matters, write it again in a valid form.",
};

documented! {
    /// Mends or drops optimisation hints that LLVM now refuses.
    ///
    /// The intervals of a `!range` are put in order, and joined where they touch. Hints that say nothing valid go:
    /// `branch_weights` that do not match their instruction, a `!range` that is empty or full, lists that hold no proper
    /// scopes or groups, and `!range`, `!nonnull`, `!align`, `!dereferenceable`, `!fpmath` or `!invariant.group` on
    /// the wrong instruction or type.
    ///
    /// ```llvm
    /// define i8 @f(ptr %p) {
    ///   %v = load i8, ptr %p, !range !0
    ///   ret i8 %v
    /// }
    /// !0 = !{i8 0, i8 0}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define i8 @f(ptr %p) {
    ///   %v = load i8, ptr %p
    ///   ret i8 %v
    /// }
    /// !0 = !{i8 0, i8 0}
    /// ```
    ID = "invalid-hints"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ONCE_VALID)
        .reports([&INVALID_HINT])
        .on(&[ATTACHMENT], mend)
}

/// Why LLVM refuses a hint with these operands on an instruction.
type Check = for<'a> fn(&Context<'a>, ast::Instruction<'a>, &[Node<'a>]) -> Option<&'static str>;

fn mend<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let attachment = ast::Attachment::cast(node)?;
    let check: Check = match attachment.name() {
        "prof" => weights_fault,
        "range" => range_fault,
        "llvm.access.group" => groups_fault,
        "alias.scope" | "noalias" => scopes_fault,
        "nonnull" => nonnull_fault,
        "align" => align_fault,
        "dereferenceable" | "dereferenceable_or_null" => size_fault,
        "fpmath" => accuracy_fault,
        "invariant.group" => invariant_group_fault,
        _ => return None,
    };
    let (instruction, hint) = (ast::Instruction::cast(cx.parent()?)?, attachment.value()?);
    let operands = nodes::operands(cx.module(), hint)?;
    if let Some(fault) = check(cx, instruction, &operands) {
        cx.report(&INVALID_HINT, node, format!("`!{}` is dropped, as {fault}", attachment.name()));
        cx.erase(node);
    } else if attachment.name() == "range"
        && let Ranges::Untidy(tidy) = ranges::check(cx.module(), &operands)
    {
        // The node stays, as a hint of another kind may share it.
        cx.replace(hint, tidy);
    }
    Some(())
}

/// The type of an instruction's result. Most hints are on loads, which need no scope for that.
pub(super) fn result_type<'a>(cx: &Context<'a>, instruction: ast::Instruction<'a>) -> Option<Type> {
    match instruction.kind() {
        LOAD => cx.module().accessed_type(ast::Access::cast(instruction.node())?),
        _ => cx.scope(instruction).result_type(instruction),
    }
}

fn pointer_fault<'a>(
    cx: &Context<'a>,
    instruction: ast::Instruction<'a>,
    is_allowed: bool,
) -> Option<&'static str> {
    let is_pointer =
        || result_type(cx, instruction).is_none_or(|it| matches!(it, Type::Pointer(..)));
    (!is_allowed || !is_pointer()).then_some("only a load of a pointer may have it")
}

/// The operand of a hint that is one `i64`.
fn sole_i64<'a>(cx: &Context<'a>, operands: &[Node<'a>]) -> Option<i128> {
    let &[only] = operands else { return None };
    nodes::integer(only).filter(|_| cx.module().constant_type(only) == Some(Type::Int(64)))
}

fn nonnull_fault<'a>(
    cx: &Context<'a>,
    instruction: ast::Instruction<'a>,
    operands: &[Node<'a>],
) -> Option<&'static str> {
    let has_operands = !operands.is_empty() && cx.target() >= Release::major(16);
    pointer_fault(cx, instruction, instruction.kind() == LOAD)
        .or(has_operands.then_some("its node is not empty"))
}

fn align_fault<'a>(
    cx: &Context<'a>,
    instruction: ast::Instruction<'a>,
    operands: &[Node<'a>],
) -> Option<&'static str> {
    let is_alignment = |bytes: i128| bytes.count_ones() == 1 && bytes <= 1 << 32;
    pointer_fault(cx, instruction, instruction.kind() == LOAD)
        .or((!sole_i64(cx, operands).is_some_and(is_alignment)).then_some("it is no alignment"))
}

fn size_fault<'a>(
    cx: &Context<'a>,
    instruction: ast::Instruction<'a>,
    operands: &[Node<'a>],
) -> Option<&'static str> {
    let is_allowed = instruction.kind() == LOAD || instruction.token(INTTOPTR_KW).is_some();
    pointer_fault(cx, instruction, is_allowed)
        .or(sole_i64(cx, operands).is_none().then_some("it is not one `i64`"))
}

fn accuracy_fault<'a>(
    cx: &Context<'a>,
    instruction: ast::Instruction<'a>,
    operands: &[Node<'a>],
) -> Option<&'static str> {
    let is_float = |ty: &Type| matches!(ty.scalar(), Type::Float(_));
    let has_floats = result_type(cx, instruction).is_none_or(|ty| match &ty {
        Type::Struct { fields, .. } => {
            cx.target() >= Release::major(22) && fields.iter().all(is_float)
        }
        ty => is_float(ty),
    });
    let is_float_constant =
        |only| cx.module().constant_type(only) == Some(Type::Float(FloatKind::Float));
    match operands {
        _ if !has_floats => Some("the result is no floating-point number"),
        &[only] if is_float_constant(only) => None,
        _ => Some("it is not one `float`"),
    }
}

fn invariant_group_fault<'a>(
    _: &Context<'a>,
    instruction: ast::Instruction<'a>,
    _: &[Node<'a>],
) -> Option<&'static str> {
    (!matches!(instruction.kind(), LOAD | STORE)).then_some("only loads and stores may have it")
}

fn weights_fault<'a>(
    _: &Context<'a>,
    instruction: ast::Instruction<'a>,
    operands: &[Node<'a>],
) -> Option<&'static str> {
    let (&kind, rest) = operands.split_first()?;
    if *string(kind)? != *"branch_weights" {
        return None;
    }
    let has_origin = rest.first().is_some_and(|&origin| is_string(origin));
    let weights = &rest[usize::from(has_origin)..];
    let fits = match instruction.kind() {
        BR | SWITCH | INDIRECT_BR | CALL_BR => weights.len() == instruction.successors().count(),
        INVOKE => matches!(weights.len(), 1 | 2),
        CALL => weights.len() == 1,
        SELECT => weights.len() == 2,
        _ => false,
    };
    let are_numbers = weights.iter().all(|weight| weight.kind() == TYPED_VALUE);
    (!fits || !are_numbers).then_some("it has not one weight for each way to go")
}

fn range_fault<'a>(
    cx: &Context<'a>,
    instruction: ast::Instruction<'a>,
    bounds: &[Node<'a>],
) -> Option<&'static str> {
    if !matches!(instruction.kind(), LOAD | CALL | INVOKE) {
        return Some("only loads and calls may have it");
    }
    let result = result_type(cx, instruction);
    let is_misfit = |&bound: &Node<'a>| {
        let ty = cx.module().constant_type(bound);
        !matches!(ty, Some(Type::Int(_)))
            || result.as_ref().is_some_and(|it| Some(it.scalar()) != ty.as_ref())
    };
    match ranges::check(cx.module(), bounds) {
        Ranges::Empty => Some("it has an empty range"),
        _ if bounds.iter().any(is_misfit) => Some("its bounds do not have the type of the result"),
        Ranges::Full => Some("it allows every value"),
        Ranges::Valid | Ranges::Untidy(_) => None,
    }
}

fn scopes_fault<'a>(
    cx: &Context<'a>,
    _: ast::Instruction<'a>,
    scopes: &[Node<'a>],
) -> Option<&'static str> {
    let module = cx.module();
    // A scope or a domain begins with its name or with itself.
    let has_identity = |node: Node<'a>, first: Node<'a>| {
        is_string(first) || module.resolve_metadata(first) == module.resolve_metadata(node)
    };
    let is_description =
        |rest: &[Node<'_>]| rest.len() <= 1 && rest.iter().all(|&text| is_string(text));
    let is_domain = |domain: Node<'a>| {
        is_tuple_with(
            module,
            domain,
            |parts| matches!(parts, [first, rest @ ..] if has_identity(domain, *first) && is_description(rest)),
        )
    };
    let is_scope = |&scope: &Node<'a>| {
        is_tuple_with(module, scope, |parts| match parts {
            [first, domain, rest @ ..] => {
                has_identity(scope, *first) && is_domain(*domain) && is_description(rest)
            }
            _ => false,
        })
    };
    (!scopes.iter().all(is_scope)).then_some("it is no list of scopes with domains")
}

/// Whether an operand is a tuple whose operands pass a test. One that is out of sight counts as that.
fn is_tuple_with<'a>(
    module: &'a Module<'a>,
    operand: Node<'a>,
    test: impl Fn(&[Node<'a>]) -> bool,
) -> bool {
    is_node(operand)
        && nodes::debug_node(module, operand).is_none()
        && nodes::operands(module, operand).is_none_or(|parts| test(&parts))
}

fn groups_fault<'a>(
    cx: &Context<'a>,
    _: ast::Instruction<'a>,
    groups: &[Node<'a>],
) -> Option<&'static str> {
    let is_group = |&group: &Node<'a>| is_tuple_with(cx.module(), group, <[_]>::is_empty);
    (!groups.iter().all(is_group)).then_some("it is neither a group nor a list of groups")
}
