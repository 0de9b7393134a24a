mod lowering;
mod phis;

use lowering::{Expansion, Lowering};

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
    /// might divide by zero. An initializer that does not fold is an error.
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
    let item = cx.ancestors().last().filter(|_| is_removed(expression, cx))?;
    if cx.claim(TextRange::empty(item.range().start())) {
        rewrite(item, None, &mut Lowering::new(cx.module()), cx);
    }
    Some(())
}

/// Rewrites the constants under a node. New instructions go before `statement`.
fn rewrite<'a>(
    node: Node<'a>,
    statement: Option<Node<'a>>,
    lowering: &mut Lowering<'a>,
    cx: &mut Context<'a>,
) {
    let statement = match node.kind() {
        // A pad comes first in its block, and the rest must be constants.
        LANDING_PAD | CATCH_PAD | CLEANUP_PAD | CATCH_SWITCH | CASE | PHI => None,
        kind if kind.is_instruction() || kind == DEBUG_RECORD => {
            lowering.begin_statement();
            Some(node)
        }
        _ => statement,
    };
    let block = ast::Block::cast(node).filter(|_| cx.region() != RegionKind::Pattern);
    if let Some(block) = block {
        phis::rewrite(block, lowering, cx);
    }
    for child in node.children().filter(|child| block.is_none() || child.kind() != PHI) {
        if !child.kind().is_plain_value() {
            rewrite(child, statement, lowering, cx);
        } else if let Some(statement) = statement {
            // The second operand of `add` has the type of the first.
            let Expansion { lines, .. } = lowering.expand(child, leading_type(node), cx);
            lines.into_iter().for_each(|line| cx.insert_line_first(statement, line));
        } else {
            lowering.fold(child, cx);
        }
    }
}

fn report(expression: Node<'_>, message: &str, cx: &mut Context<'_>) {
    let code =
        if cx.region() == RegionKind::Module { &UNFOLDABLE_CONSTANT } else { &UNFOLDABLE_EXCERPT };
    cx.report(code, expression, message);
}
