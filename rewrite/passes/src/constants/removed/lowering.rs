//! Rewrites one constant, with all that is inside it.

use rustc_hash::FxHashMap;

use super::{is_on_floats, is_removed, report};
use crate::constants::fold::{Folder, Value};
use crate::constants::{no_op_constants, spelling};
use crate::prelude::*;

pub(super) struct Lowering<'a> {
    folder: Folder<'a>,
    /// The instructions so far, if there is a place for any.
    expansion: Option<Expansion>,
    /// The results that the statement at hand can use again, by the tokens of their expressions.
    computed: FxHashMap<Vec<&'a str>, Text>,
}

/// The instructions that compute a constant.
#[derive(Default)]
pub(super) struct Expansion {
    pub(super) lines: Vec<Text>,
    pub(super) may_trap: bool,
}

/// What stands in the place of a constant afterwards.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Unchanged,
    Constant,
    Instruction,
}

impl<'a> Lowering<'a> {
    pub(super) fn new(module: &'a Module<'a>) -> Lowering<'a> {
        Lowering { folder: Folder::new(module), expansion: None, computed: FxHashMap::default() }
    }

    /// Forgets the instructions so far, which may not have run where the next constants are used.
    pub(super) fn begin_statement(&mut self) {
        self.computed = FxHashMap::default();
    }

    /// Rewrites a constant that must stay one.
    pub(super) fn fold(&mut self, constant: Node<'a>, cx: &mut Context<'a>) {
        self.lower(constant, None, cx);
    }

    /// Rewrites a constant that must be a plain number. LLVM's parser once folded more to one than it does.
    pub(super) fn fold_to_number(&mut self, constant: Node<'a>, cx: &mut Context<'a>) {
        let constant = no_op_constants::what_stays(constant, cx);
        let is_expression = matches!(constant.kind(), CONST_CAST | CONST_EXPR);
        if !is_expression || self.replace_with_value(constant, None, cx).is_none() {
            self.fold(constant, cx);
        }
    }

    /// Rewrites a constant whose type is written as `ty`, and gives the instructions that it needs.
    pub(super) fn expand(
        &mut self,
        constant: Node<'a>,
        ty: Option<Node<'a>>,
        cx: &mut Context<'a>,
    ) -> Expansion {
        self.expansion = Some(Expansion::default());
        self.lower(constant, ty, cx);
        self.expansion.take().unwrap_or_default()
    }

    fn lower(&mut self, constant: Node<'a>, ty: Option<Node<'a>>, cx: &mut Context<'a>) -> Outcome {
        let node = no_op_constants::what_stays(constant, cx);
        if self.expansion.is_some()
            && !self.computed.is_empty()
            && let Some(result) = self.computed.get(&spelling(node))
        {
            cx.replace(node, result.clone());
            return Outcome::Instruction;
        }
        let is_removed = is_removed(node, cx);
        if is_removed && let Some(outcome) = self.replace_with_value(node, ty, cx) {
            return outcome;
        }
        if is_removed && self.expansion.is_none() {
            if self.scale_size(node, cx).or_else(|| self.widen_address(node, cx)).is_none() {
                let opcode = node.first_token().map_or("", Token::text);
                report(
                    node,
                    &format!("this `{opcode}` does not fold, and cannot be an instruction here"),
                    cx,
                );
            }
            return Outcome::Constant;
        }
        let operands = node.views::<ast::TypedValue<'a>>();
        let outcomes =
            operands.filter_map(|operand| Some(self.lower(operand.value()?, operand.ty(), cx)));
        let inner = outcomes.max().unwrap_or(Outcome::Unchanged);
        if is_removed || inner == Outcome::Instruction {
            match self.emit(node, ty, cx) {
                Some(result) => {
                    // The text of an aggregate does not tell its type.
                    if node.kind() != AGGREGATE {
                        self.computed.insert(spelling(node), result.clone());
                    }
                    cx.replace(node, result);
                }
                None => report(node, "llup cannot make instructions of this", cx),
            }
            return Outcome::Instruction;
        }
        if inner == Outcome::Constant {
            self.drop_zero_gep(node, cx);
        }
        inner
    }

    fn replace_with_value(
        &mut self,
        expression: Node<'a>,
        ty: Option<Node<'a>>,
        cx: &mut Context<'a>,
    ) -> Option<Outcome> {
        let value = self.folder.fold(expression)?;
        let text = value.spell(&cx.module().constant_type(expression)?, cx.module())?;
        let mut outcome = Outcome::Constant;
        if let Value::Written(operand) = value {
            outcome = outcome.max(self.lower(operand, ty, cx));
        } else if value
            .written_parts()
            .into_iter()
            .flat_map(Node::descendants)
            .any(|part| is_removed(part, cx))
        {
            return None;
        }
        cx.replace(expression, text);
        Some(outcome)
    }

    /// Removes a GEP whose indices have all folded to zero.
    fn drop_zero_gep(&mut self, node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
        let gep = ast::Access::cast(node).filter(|gep| gep.child(IN_RANGE).is_none())?;
        let is_zero = |index| {
            self.folder
                .operand(index)
                .is_some_and(|(ty, value)| ty.lanes().is_none() && value.is_zero())
        };
        gep.indices().all(is_zero).then(|| no_op_constants::replace_with_operand(node, cx))?
    }

    /// Writes `n` times the size of `T` as the offset of element `n`, which needs no data layout.
    fn scale_size(&mut self, product: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
        product.token(MUL_KW)?;
        let operands: Vec<ast::TypedValue<'a>> = product.views().collect();
        let &[left, right] = &operands[..] else { return None };
        let (size, index, factor) =
            [(left, right), (right, left)].into_iter().find_map(|(size, factor)| {
                let factor = i32::try_from(self.folder.operand(factor)?.1.as_index()?).ok()?;
                let cast = size.value().filter(|cast| cast.token(PTRTOINT_KW).is_some())?;
                let gep = ast::Access::cast(cast.view::<ast::TypedValue<'a>>()?.value()?)?;
                let index = gep.indices().next().filter(|_| gep.indices().count() == 1)?;
                let is_size = gep.address()?.value()?.token(NULL_KW).is_some()
                    && index.as_integer() == Some(1)
                    && cx.module().operand_type(index)?.bits()? >= 32;
                is_size.then_some((cast, index.value()?, factor))
            })?;
        cx.replace(index, factor);
        cx.replace(product, text!("{}", size));
        Some(())
    }

    /// Writes the `zext` of a whole address as a wider `ptrtoint`, which extends it in the same way.
    fn widen_address(&mut self, extension: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
        let (module, outer) = (cx.module(), ast::Cast::cast(extension)?);
        let inner = ast::Cast::cast(outer.operand()?.value()?)?;
        extension.token(ZEXT_KW).and(inner.token(PTRTOINT_KW)).and(module.data_layout())?;
        let pointer = inner.operand()?;
        let needed = module.layout().pointer_bits(module.operand_type(pointer)?.address_space()?);
        module.ty(inner.destination()?)?.scalar().bits().filter(|&bits| bits >= needed.into())?;
        self.lower(pointer.value()?, pointer.ty(), cx);
        cx.replace(extension, text!("ptrtoint ({} to {})", pointer, outer.destination()?));
        Some(())
    }

    /// Adds the instructions that do what a constant does with its operands, and gives their result.
    fn emit(&mut self, node: Node<'a>, ty: Option<Node<'a>>, cx: &mut Context<'a>) -> Option<Text> {
        let operands: Vec<ast::TypedValue<'a>> = node.views().collect();
        if node.kind() == AGGREGATE {
            let (ty, mut built) = (ty?, text!("poison"));
            let is_vector = cx.module().ty(ty)?.lanes().is_some();
            let template = if is_vector {
                "insertelement {} {}, {}, i32 {}"
            } else {
                "insertvalue {} {}, {}, {}"
            };
            for (index, element) in operands.iter().enumerate() {
                built = self.define(node, text!(template, ty, built, element, index), cx)?;
            }
            return Some(built);
        }
        let opcode = node.first_token().filter(|first| first.kind().is_opcode())?;
        let head = node.tokens().take_while(|token| token.kind() != L_PAREN);
        let head = Text::join(head.map(Token::text), " ");
        let &[left, right] = &operands[..] else {
            return self.define(node, with_operands(head, node, cx)?, cx);
        };
        // LLVM puts the number second where the order makes no difference.
        let swaps = matches!(opcode.kind(), MUL_KW | AND_KW | OR_KW) && left.as_integer().is_some();
        let (first, second) = if swaps { (right, left) } else { (left, right) };
        let pair = text!("{}, {}", first, second.value()?);
        let operation = match opcode.kind() {
            ADD_KW | SUB_KW | MUL_KW if is_on_floats(node, cx.module()) => {
                text!("f{} {}", opcode.text(), pair)
            }
            VICMP_KW | VFCMP_KW => {
                let wide = cx.module().constant_type(node)?;
                let comparison =
                    text!("{} {} {}", &opcode.text()[1..], node.tokens().nth(1)?.text(), pair);
                let bits = self.define(node, comparison, cx)?;
                text!("sext {} {} to {}", wide.with_scalar(Type::Int(1)), bits, wide)
            }
            kind if kind.is_binary_opcode() || kind.is_compare_opcode() => {
                text!("{} {}", head, pair)
            }
            _ => with_operands(head, node, cx)?,
        };
        if matches!(opcode.kind(), UDIV_KW | SDIV_KW | UREM_KW | SREM_KW) {
            // Only zero traps, and -1 with the least dividend.
            self.expansion.as_mut()?.may_trap |=
                right.as_integer().is_none_or(|divisor| divisor < 1);
        }
        self.define(node, operation, cx)
    }

    fn define(&mut self, within: Node<'a>, operation: Text, cx: &mut Context<'a>) -> Option<Text> {
        let result = text!("%{}", cx.new_local(within, "ce"));
        self.expansion.as_mut()?.lines.push(text!("{} = {}", result, operation));
        Some(result)
    }
}

/// An instruction that has what the expression has between its parentheses.
fn with_operands(head: Text, expression: Node<'_>, cx: &mut Context<'_>) -> Option<Text> {
    let (marks, parts): (Vec<_>, Vec<_>) =
        expression.children().partition(|child| child.kind() == IN_RANGE);
    marks.into_iter().for_each(|mark| cx.erase(mark));
    let last_index = expression.tokens().rfind(|token| token.kind() == INTEGER);
    let inside = parts.first()?.range().cover(parts.last()?.range());
    Some(text!("{} {}", head, last_index.map_or(inside, |index| inside.cover(index.range()))))
}
