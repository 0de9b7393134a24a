//! `!DIExpression`, whose operators took the meaning that DWARF gives them in LLVM 5.

use std::fmt;

use super::super::nodes::{self, Class, class};
use super::scan_nodes;
use crate::prelude::*;

pub(super) static DEBUG_DEREFERENCE: Code = Code {
    name: "debug-dereference",
    severity: Severity::Error,
    explanation: "Before LLVM 5, a leading `DW_OP_deref` took effect last, and `llvm.dbg.declare` needed one for an \
        argument. This debug info is from before 7, and nothing in it tells which meaning it has. \
        The code is not affected, but with the wrong guess a debugger shows wrong values.",
    remedy: "Name the release that wrote the file with `--from`.",
};

const DEREFERENCE: &str = "DW_OP_deref";
const FRAGMENT: &str = "DW_OP_LLVM_fragment";

/// The operators of LLVM 4, each with its number in DWARF and how many operands it took.
const OLD_OPERATORS: &[(&str, &str, usize)] = &[
    ("6", DEREFERENCE, 0),
    ("28", "DW_OP_minus", 1),
    ("34", "DW_OP_plus", 1),
    ("157", "DW_OP_bit_piece", 2),
];

/// The operators of a `!DIExpression`, and their operands.
#[derive(Clone, PartialEq, Eq)]
pub(in super::super) struct Expression<'a>(Vec<&'a str>);

impl<'a> Expression<'a> {
    pub(in super::super) fn of(node: ast::MetadataNode<'a>) -> Option<Expression<'a>> {
        (class(node) == Class::DIExpression)
            .then(|| Expression(node.children().map(Node::text).collect()))
    }

    /// Takes the fragment off its end, and gives its offset and size in bits.
    pub(super) fn pop_fragment(&mut self) -> Option<(i128, i128)> {
        let [.., FRAGMENT, offset, size] = self.0[..] else { return None };
        self.0.truncate(self.0.len() - 3);
        offset.parse().ok().zip(size.parse().ok())
    }

    /// The same with names for the operators, if it is all numbers and reads as an expression of LLVM 4.
    fn with_old_names(&self) -> Option<Expression<'a>> {
        let (mut named, mut words) = (Vec::new(), self.0.iter().copied());
        while let Some(word) = words.next() {
            let &(_, name, operands) = OLD_OPERATORS.iter().find(|(code, ..)| *code == word)?;
            named.push(name);
            for _ in 0..operands {
                named.push(words.next()?);
            }
        }
        Some(Expression(named)).filter(|it| it.0.iter().any(|&word| word != DEREFERENCE))
    }

    /// Dereferences the result, which a fragment still has to follow.
    pub(in super::super) fn push_dereference(&mut self) {
        let end = self.0.iter().position(|&word| word == FRAGMENT || word == "DW_OP_stack_value");
        self.0.insert(end.unwrap_or(self.0.len()), DEREFERENCE);
    }

    pub(super) fn has_old_operator(&self) -> bool {
        self.with_current_operators() != *self
    }

    fn with_current_operators(&self) -> Expression<'a> {
        let named = self.with_old_names();
        let is_number = |word: Option<&str>| word.is_some_and(|word| word.parse::<u64>().is_ok());
        let (mut new, mut words) = (Vec::new(), named.as_ref().unwrap_or(self).0.iter().copied());
        while let Some(word) = words.next() {
            // Several numbers in a row begin with an operator that is written as its code.
            let has_operand = is_number(words.clone().next()) && !is_number(words.clone().nth(1));
            match word {
                "DW_OP_bit_piece" => new.push(FRAGMENT),
                "DW_OP_plus" if has_operand => new.push("DW_OP_plus_uconst"),
                "DW_OP_minus" if has_operand => {
                    new.extend(["DW_OP_constu"].into_iter().chain(words.next()).chain([word]))
                }
                _ => new.push(word),
            }
        }
        Expression(new)
    }

    /// Before 5, a leading dereference took effect last.
    fn upgraded(&self, has_end: bool) -> Expression<'a> {
        let mut new = self.with_current_operators();
        if has_end && new.pop_leading_dereference() {
            new.push_dereference();
        }
        new
    }

    fn pop_leading_dereference(&mut self) -> bool {
        self.0.first() == Some(&DEREFERENCE) && self.0.remove(0) == DEREFERENCE
    }
}

impl fmt::Display for Expression<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "!DIExpression({})", self.0.join(", "))
    }
}

/// Upgrades the expressions of a module that is older than 5.
pub(super) fn upgrade(cx: &mut Context<'_>) {
    let module = cx.module();
    let items = module.items().filter(|item| item.may_mention("!DIExpression"));
    scan_nodes(module, items, |_, node| _ = rewrite(node, cx));
    cx.on(&[CALL], declare_argument_directly);
}

fn rewrite(node: ast::MetadataNode<'_>, cx: &mut Context<'_>) -> Option<()> {
    let old = Expression::of(node)?;
    // What a pattern cuts off has no end to move a dereference to.
    let new = old.upgraded(node.token(R_PAREN).is_some());
    let words = node.children().next()?.range().cover(node.children().next_back()?.range());
    (new != old).then(|| cx.replace(words, new.0.join(", ")))
}

fn declare_argument_directly<'a>(call: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (written, direct) = direct_expression(call, cx)?;
    cx.replace(written, direct.to_string());
    Some(())
}

/// Reports where it matters whether a module is older than 5.
pub(super) fn report_ambiguous(cx: &mut Context<'_>) {
    const MESSAGE: &str = "this debug expression had another meaning before LLVM 5";
    let module = cx.module();
    let with = |word| module.items().filter(move |item| item.may_mention(word));
    // That operator came with the new meaning.
    const NEWER: &str = "DW_OP_plus_uconst";
    let is_newer = |node: Node<'_>| node.tokens().any(|token| token.text() == NEWER);
    if nodes::find_node(module, with(NEWER), is_newer).is_some() {
        return;
    }
    let items = with(DEREFERENCE);
    let would_change = |node: Node<'_>| {
        ast::MetadataNode::cast(node)
            .and_then(Expression::of)
            .is_some_and(|old| old.upgraded(true) != old)
    };
    match nodes::find_node(module, items, would_change) {
        Some(first) => cx.report(&DEBUG_DEREFERENCE, first, MESSAGE),
        None => cx.on(&[CALL], |call, cx| {
            direct_expression(call, cx)
                .map(|(written, _)| cx.report(&DEBUG_DEREFERENCE, written, MESSAGE))
        }),
    }
}

/// An argument that points to its variable once needed a dereference, which `llvm.dbg.declare` now implies.
/// For such a call, this gives its expression as written and as it has to be.
fn direct_expression<'a>(call: Node<'a>, cx: &Context<'a>) -> Option<(Node<'a>, Expression<'a>)> {
    let call = ast::Call::cast(call)?;
    ast::Reference::cast(call.callee()?).filter(|it| it.name() == "llvm.dbg.declare".into())?;
    let written = call.args().nth(2)?.value()?;
    let mut expression = Expression::of(nodes::debug_node(cx.module(), written)?)?.upgraded(true);
    let address = call.args().next()?.value()?.value_child()?;
    let is_indirect = expression.pop_leading_dereference()
        && cx.scope(call).definition(address)?.node.kind() == PARAM;
    is_indirect.then_some((written, expression))
}
