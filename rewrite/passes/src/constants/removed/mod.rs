mod lowering;
mod phis;

use lowering::{Expansion, Lowering};
use phis::Successors;

use super::no_op_constants;
use crate::prelude::*;

static UNFOLDABLE_CONSTANT: Code = Code {
    name: "unfoldable-constant",
    severity: Severity::Error,
    explanation: "The target has no constant expression of this kind. Its value depends on an address or on a data layout \
        that the text does not give, and no instruction can stand where it is.",
    remedy: "Compute the value in code, such as a global constructor; if it depends on a size, add `target datalayout`.",
};

static UNFOLDABLE_EXCERPT: Code = Code {
    name: "unfoldable-excerpt",
    severity: Severity::Warning,
    explanation: "The target has no constant expression of this kind, and this text shows too little to fold it or to \
        make instructions of it.",
    remedy: "Write what the upgraded module has in its place.",
};

documented! {
    /// Folds the constant expressions that the target lacks, or makes instructions of them.
    ///
    /// From LLVM 15 to 21 all but a few kinds went, even those on plain numbers. The instructions for an
    /// operand of a `phi` go in the block that it comes from, or in a new block on that edge if they
    /// might divide by zero. An initializer that does not fold is an error. The cases of a `switch` fold
    /// whatever their kind, as they must be plain numbers.
    ///
    /// ```llvm
    /// @mask = global i32 shl (i32 1, i32 4)
    /// @hook = extern_weak global i8
    ///
    /// define i32 @has_hook() {
    ///   ret i32 zext (i1 icmp ne (ptr @hook, ptr null) to i32)
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// @mask = global i32 16
    /// @hook = extern_weak global i8
    ///
    /// define i32 @has_hook() {
    ///   %ce = icmp ne ptr @hook, null
    ///   %ce1 = zext i1 %ce to i32
    ///   ret i32 %ce1
    /// }
    /// ```
    ID = "constant-expressions"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(15))
        .serves(Regions::ALL)
        .reports([&UNFOLDABLE_CONSTANT, &UNFOLDABLE_EXCERPT])
        .on(&[CONST_CAST, CONST_EXPR, CONST_GEP], rewrite_item)
}

/// Whether a node is a whole constant expression of a kind that the target lacks.
pub(crate) fn is_removed(node: Node<'_>, cx: &Context<'_>) -> bool {
    let is_expression = matches!(node.kind(), CONST_CAST | CONST_EXPR | CONST_GEP);
    let opcode = node.first_token().filter(|_| is_expression);
    let first_without = match opcode.map(Token::kind) {
        Some(ADD_KW | SUB_KW | MUL_KW) if is_on_floats(node, cx.module()) => 15,
        Some(
            UDIV_KW | SDIV_KW | UREM_KW | SREM_KW | FADD_KW | FSUB_KW | FMUL_KW | FDIV_KW | FREM_KW
            | EXTRACTVALUE_KW | INSERTVALUE_KW | VICMP_KW | VFCMP_KW,
        ) => 15,
        Some(FNEG_KW) => 16,
        Some(SELECT_KW) => 17,
        Some(
            AND_KW | OR_KW | LSHR_KW | ASHR_KW | ZEXT_KW | SEXT_KW | FPTRUNC_KW | FPEXT_KW
            | FPTOUI_KW | FPTOSI_KW | UITOFP_KW | SITOFP_KW,
        ) => 18,
        Some(ICMP_KW | FCMP_KW | SHL_KW) => 19,
        Some(MUL_KW) => 21,
        Some(GETELEMENTPTR_KW) if is_on_scalable_type(node) => 22,
        _ => return false,
    };
    cx.target() >= Release::major(first_without)
        && super::is_closed(node)
        && node.child(TYPED_VALUE).is_some()
}

/// Whether a GEP moves by a size that is known only at run time.
fn is_on_scalable_type(gep: Node<'_>) -> bool {
    let is_scalable = |ty| ast::SequenceType::cast(ty).is_some_and(ast::SequenceType::is_scalable);
    gep.type_child().is_some_and(is_scalable)
        && ast::Access::cast(gep).and_then(no_op_constants::stays_in_place) == Some(false)
}

fn is_on_floats(expression: Node<'_>, module: &Module<'_>) -> bool {
    let ty = expression.view().and_then(|operand| module.operand_type(operand));
    ty.is_some_and(|ty| matches!(ty.scalar(), Type::Float(_)))
}

/// The first such expression has its whole item rewritten, as phis must agree on new blocks.
fn rewrite_item<'a>(expression: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let is_case = || cx.ancestors().nth(1).is_some_and(|it| it.kind() == CASE);
    let item = cx.ancestors().last().filter(|_| is_removed(expression, cx) || is_case())?;
    if cx.is_first_in_item() {
        rewrite_parts(item, &mut Lowering::new(cx.module()), &mut Successors::default(), cx);
    }
    Some(())
}

/// Makes a fix of each statement, of the phis of each block, and of each constant outside them.
fn rewrite_parts<'a>(
    node: Node<'a>,
    lowering: &mut Lowering<'a>,
    successors: &mut Successors<'a>,
    cx: &mut Context<'a>,
) {
    let block = ast::Block::cast(node).filter(|_| !cx.is_in(Regions::PATTERN));
    if let Some(block) = block.filter(|block| block.child(PHI).is_some()) {
        _ = cx.fix(block, |cx| phis::rewrite(block, lowering, successors, cx));
    }
    for child in node.children().filter(|child| block.is_none() || child.kind() != PHI) {
        let kind = child.kind();
        if kind.is_instruction() || kind == DEBUG_RECORD || kind.is_plain_value() {
            lowering.begin_statement();
            _ = cx.fix(child, |cx| {
                rewrite(child, node, (!kind.is_plain_value()).then_some(child), lowering, cx);
                Some(())
            });
        } else {
            rewrite_parts(child, lowering, successors, cx);
        }
    }
}

/// Rewrites a constant, or those under a node. New instructions go before `statement`.
fn rewrite<'a>(
    node: Node<'a>,
    parent: Node<'a>,
    statement: Option<Node<'a>>,
    lowering: &mut Lowering<'a>,
    cx: &mut Context<'a>,
) {
    match (node.kind(), statement) {
        (CASE, _) => {
            let values = node.views().filter_map(ast::TypedValue::value);
            values.for_each(|value| lowering.fold_to_number(value, cx));
        }
        // A pad comes first in its block, and so does a phi.
        (LANDING_PAD | CATCH_PAD | CLEANUP_PAD | CATCH_SWITCH | PHI, _) => {
            node.children().for_each(|child| rewrite(child, node, None, lowering, cx));
        }
        (kind, _) if !kind.is_plain_value() => {
            node.children().for_each(|child| rewrite(child, node, statement, lowering, cx));
        }
        (_, Some(statement)) => {
            // The second operand of `add` has the type of the first.
            let Expansion { lines, .. } = lowering.expand(node, leading_type(parent), cx);
            lines.into_iter().for_each(|line| cx.insert_line_first(statement, line));
        }
        (_, None) => lowering.fold(node, cx),
    }
}

fn report(expression: Node<'_>, message: &str, cx: &mut Context<'_>) {
    let code = if cx.is_in(Regions::MODULE) { &UNFOLDABLE_CONSTANT } else { &UNFOLDABLE_EXCERPT };
    cx.report(code, expression, message);
}
