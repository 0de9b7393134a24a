use super::nodes::{self, integer, is_node, string};
use crate::prelude::*;

pub(super) static INVALID_HINT: Code = Code {
    name: "invalid-hint",
    severity: Severity::Note,
    explanation: "Old releases did not check this metadata, and LLVM now refuses a module that has it. It is only a hint \
        to the optimiser, so the code means the same without it.",
    remedy: "If the hint matters, write it again in a valid form.",
};

documented! {
    /// Drops optimisation hints that LLVM now refuses.
    ///
    /// These are `branch_weights` that do not match their instruction, a `!range` that is empty or misplaced,
    /// and `!alias.scope`, `!noalias` or `!llvm.access.group` lists that hold no proper scopes or groups.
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
    Pass::new(ID).documented(PAGE).reports([&INVALID_HINT]).on(&[ATTACHMENT], drop_if_invalid)
}

fn drop_if_invalid<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let attachment = ast::Attachment::cast(node)?;
    let check = match attachment.name() {
        "prof" => weights_fault,
        "range" => range_fault,
        "llvm.access.group" => groups_fault,
        "alias.scope" | "noalias" => scopes_fault,
        _ => return None,
    };
    // A test that is invalid on purpose keeps its error, and a pattern is not all of its line.
    if !cx.is_in(Regions::ONCE_VALID) {
        return None;
    }
    let instruction = ast::Instruction::cast(cx.parent()?)?;
    let fault =
        check(cx.module(), instruction, &nodes::operands(cx.module(), attachment.value()?)?)?;
    cx.report(&INVALID_HINT, node, format!("`!{}` is dropped, as {fault}", attachment.name()));
    cx.erase(node);
    Some(())
}

fn weights_fault<'a>(
    _: &'a Module<'a>,
    instruction: ast::Instruction<'a>,
    operands: &[Node<'a>],
) -> Option<&'static str> {
    let (&kind, rest) = operands.split_first()?;
    if string(kind)? != "branch_weights" {
        return None;
    }
    let has_origin = rest.first().is_some_and(|&origin| string(origin).is_some());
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
    _: &'a Module<'a>,
    instruction: ast::Instruction<'a>,
    bounds: &[Node<'a>],
) -> Option<&'static str> {
    let is_empty = |pair: &[Node<'_>]| match *pair {
        [low, high] => integer(low).is_some() && integer(low) == integer(high),
        _ => true,
    };
    if !matches!(instruction.kind(), LOAD | CALL | INVOKE) {
        return Some("only loads and calls may have it");
    }
    (bounds.is_empty() || bounds.chunks(2).any(is_empty)).then_some("it has an empty range")
}

fn scopes_fault<'a>(
    module: &'a Module<'a>,
    _: ast::Instruction<'a>,
    scopes: &[Node<'a>],
) -> Option<&'static str> {
    // A scope or a domain begins with its name or with itself.
    let has_identity = |node: Node<'a>, first: Node<'a>| {
        string(first).is_some() || module.resolve_metadata(first) == module.resolve_metadata(node)
    };
    let is_description =
        |rest: &[Node<'_>]| rest.len() <= 1 && rest.iter().all(|&text| string(text).is_some());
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
    module: &'a Module<'a>,
    _: ast::Instruction<'a>,
    groups: &[Node<'a>],
) -> Option<&'static str> {
    let is_group = |&group: &Node<'a>| is_tuple_with(module, group, <[_]>::is_empty);
    (!groups.iter().all(is_group)).then_some("it is neither a group nor a list of groups")
}
