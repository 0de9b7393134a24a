//! A fragment that covers its whole variable, for which LLVM drops all debug info. It says what no fragment does.

use llup_ir::{MetadataNode, MetadataOperand};

use super::super::nodes::{self, Class};
use super::Expression;
use crate::prelude::*;

/// Types that are not valid may form a cycle.
const LONGEST_CHAIN: usize = 256;

const USERS: &[SyntaxKind] = &[CALL, DEBUG_RECORD];

pub(super) fn find_whole_variables(cx: &mut Context<'_>) {
    if cx.module().may_mention("DW_OP_LLVM_fragment") {
        if global_fragments(cx.module()).next().is_some() {
            cx.request_repair();
        }
        cx.on(USERS, |user, cx| local_fragment(user, cx.module()).map(|_| cx.request_repair()));
    }
}

pub(super) fn mend_whole_variables(cx: &mut Context<'_>) {
    let replace = |(written, whole): (Node<'_>, String), cx: &mut Context<'_>| {
        _ = cx.fix(written, |cx| {
            cx.replace(written, whole);
            Some(())
        });
    };
    global_fragments(cx.module()).for_each(|fragment| replace(fragment, cx));
    cx.on(USERS, move |user, cx| local_fragment(user, cx.module()).map(|it| replace(it, cx)));
}

/// Each such expression of a global as it is written, and without its fragment.
fn global_fragments<'a>(module: &'a Module<'a>) -> impl Iterator<Item = (Node<'a>, String)> {
    nodes::of_class(module, Class::DIGlobalVariableExpression).filter_map(|pair| {
        pair.link("expr")?.operands().next()?;
        without_fragment(module, pair.link("var")?, nodes::field(nodes::syntax(pair)?, "expr")?)
    })
}

fn local_fragment<'a>(user: Node<'a>, module: &'a Module<'a>) -> Option<(Node<'a>, String)> {
    let operands = user.child(ARG_LIST).unwrap_or(user).children();
    let mut operands = operands.skip(1).map(ast::without_metadata_type);
    let variable = module.metadata_node(nodes::number(operands.next()?)?)?;
    without_fragment(module, variable, operands.next()?)
}

fn without_fragment<'a>(
    module: &'a Module<'a>,
    variable: MetadataNode<'a>,
    written: Node<'a>,
) -> Option<(Node<'a>, String)> {
    let mut expression = Expression::of(nodes::debug_node(module, written)?)?;
    let (0, bits) = expression.pop_fragment()? else { return None };
    let types = std::iter::successors(variable.link("type"), |ty| {
        ty.link("baseType").filter(|_| ty.class() == Class::DIDerivedType)
    });
    let mut sizes = types.take(LONGEST_CHAIN).filter_map(|ty| ty.field("size"));
    let size = sizes.find_map(|size| MetadataOperand::integer(size).filter(|&it| it != 0))?;
    (size == bits).then(|| (written, expression.to_string()))
}
