//! Works out constant expressions as LLVM's parser did while it still had them.

mod addresses;
mod casts;
mod comparisons;
pub(super) mod floats;
mod integers;
mod value;

use num_traits::ToPrimitive;
use rustc_hash::FxHashMap;

use super::spelling;
use crate::prelude::*;

pub(super) use value::Value;

/// Folds the constants of one item, each of them once.
pub(super) struct Folder<'a> {
    module: &'a Module<'a>,
    known: FxHashMap<TextRange, Option<Value<'a>>>,
}

/// A value with its type.
type Operand<'a> = (Type, Value<'a>);

/// The bits of a constant, if it is an integer or a floating-point number or comes to one.
pub(crate) fn constant_bits<'a>(
    value: Node<'a>,
    ty: &Type,
    module: &'a Module<'a>,
) -> Option<num_bigint::BigUint> {
    let value = match value.kind() {
        LITERAL => Value::parse(value, ty),
        CONST_CAST | CONST_EXPR => Folder::new(module).fold(value),
        _ => None,
    };
    if let Value::Bits(bits) = value? { Some(bits) } else { None }
}

impl<'a> Folder<'a> {
    pub(super) fn new(module: &'a Module<'a>) -> Folder<'a> {
        Folder { module, known: FxHashMap::default() }
    }

    /// What an expression comes to, if that is anything simpler.
    pub(super) fn fold(&mut self, expression: Node<'a>) -> Option<Value<'a>> {
        if let Some(known) = self.known.get(&expression.range()) {
            return known.clone();
        }
        let folded = self.apply(expression);
        self.known.insert(expression.range(), folded.clone());
        folded
    }

    /// The type and the value of an operand.
    pub(super) fn operand(&mut self, operand: ast::TypedValue<'a>) -> Option<Operand<'a>> {
        let (ty, node) = (self.module.operand_type(operand)?, operand.value()?);
        let value = match node.kind() {
            LITERAL => Value::parse(node, &ty),
            AGGREGATE => self.operands(node).map(|all| all.into_iter().map(|it| it.1).collect()),
            SPLAT => self.operand(node.view()?).and_then(|lane| Value::splat(lane.1, &ty)),
            CONST_CAST | CONST_GEP | CONST_EXPR => self.fold(node),
            _ => None,
        };
        Some((ty, value.unwrap_or(Value::Written(node))))
    }

    fn operands(&mut self, node: Node<'a>) -> Option<Vec<Operand<'a>>> {
        node.views().map(|operand| self.operand(operand)).collect()
    }

    fn apply(&mut self, node: Node<'a>) -> Option<Value<'a>> {
        let module = self.module;
        let (opcode, ty) = (node.first_token()?.kind(), module.constant_type(node)?);
        let operands = self.operands(node)?;
        let indices: Vec<usize> =
            node.tokens().filter_map(|token| token.text().parse().ok()).collect();
        match (opcode, &operands[..]) {
            (BITCAST_KW, [from]) if from.0 == ty => Some(from.1.clone()),
            (BITCAST_KW, [from]) if from.0.lanes() != ty.lanes() => self.regroup(from, &ty),
            (_, [(from, _)]) if opcode.is_cast_opcode() => self
                .by_lane(&operands, |folder, lane| {
                    folder.cast(opcode, &lane[0], from.scalar(), ty.scalar())
                }),
            (_, [_, _]) if opcode.is_binary_opcode() => self.by_lane(&operands, |folder, lane| {
                folder.binary(opcode, &lane[0], &lane[1], ty.scalar())
            }),
            (_, [(compared, _), _]) if opcode.is_compare_opcode() => {
                let predicate = node.tokens().nth(1)?.text();
                self.by_lane(&operands, |folder, lane| {
                    match folder.compare(predicate, &lane[0], &lane[1], compared.scalar())? {
                        // The lanes of `vicmp` and `vfcmp` are wider than a bit.
                        Value::Bits(bit) => {
                            Value::integer(-num_bigint::BigInt::from(bit), ty.scalar())
                        }
                        other => Some(other),
                    }
                })
            }
            (FNEG_KW, [_]) => self.by_lane(&operands, |_, lane| match (&lane[0], ty.scalar()) {
                (Value::Bits(bits), &Type::Float(kind)) => {
                    Some(Value::Bits(floats::negate(kind, bits.to_u128()?).into()))
                }
                (other, _) => other.is_undefined().then(|| other.clone()),
            }),
            (SELECT_KW, [(Type::Int(_), condition), (_, yes), (_, no)]) => {
                select(condition, yes, no)
            }
            (SELECT_KW, [_, _, _]) => {
                self.by_lane(&operands, |_, lane| select(&lane[0], &lane[1], &lane[2]))
            }
            (EXTRACTVALUE_KW, [aggregate]) => self.extract(aggregate, &indices),
            (INSERTVALUE_KW, [aggregate, (_, part)]) => self.insert(aggregate, part, &indices),
            (EXTRACTELEMENT_KW, [vector, (_, index)]) => self.extract(vector, &[index.as_index()?]),
            (INSERTELEMENT_KW, [vector, (_, lane), (_, index)]) => {
                self.insert(vector, lane, &[index.as_index()?])
            }
            (SHUFFLEVECTOR_KW, [left, right, mask]) => {
                let lanes = [self.elements(left)?, self.elements(right)?].concat();
                let pick = |index: Value<'a>| match index.is_undefined() {
                    true => Some(Value::Undef),
                    false => lanes.get(index.as_index()?).cloned(),
                };
                self.elements(mask)?.into_iter().map(pick).collect()
            }
            _ => None,
        }
    }

    /// Applies an operation to scalars, or to each lane of vectors.
    fn by_lane(
        &mut self,
        operands: &[Operand<'a>],
        mut operation: impl FnMut(&mut Self, &[Value<'a>]) -> Option<Value<'a>>,
    ) -> Option<Value<'a>> {
        let Some(lanes) = operands.first()?.0.lanes() else {
            return operation(self, &operands.iter().map(|it| it.1.clone()).collect::<Vec<_>>());
        };
        let vectors: Vec<_> =
            operands.iter().map(|vector| self.elements(vector)).collect::<Option<_>>()?;
        let lane =
            |index| vectors.iter().map(|all| all.get(index).cloned()).collect::<Option<Vec<_>>>();
        (0..lanes as usize).map(|index| operation(self, &lane(index)?)).collect()
    }

    fn elements(&self, (ty, value): &Operand<'a>) -> Option<Vec<Value<'a>>> {
        value.elements(&self.module.body(ty)?)
    }

    fn member(&self, aggregate: &Operand<'a>, index: usize) -> Option<Operand<'a>> {
        let ty = self.module.member(&aggregate.0, index as u64)?;
        let value = aggregate.1.element(index, &ty)?;
        Some((ty, value))
    }

    fn extract(&self, aggregate: &Operand<'a>, indices: &[usize]) -> Option<Value<'a>> {
        Some(
            indices
                .iter()
                .try_fold(aggregate.clone(), |outer, &index| self.member(&outer, index))?
                .1,
        )
    }

    fn insert(
        &self,
        aggregate: &Operand<'a>,
        part: &Value<'a>,
        indices: &[usize],
    ) -> Option<Value<'a>> {
        let Some((&index, inner)) = indices.split_first() else { return Some(part.clone()) };
        if inner.len() > llup_syntax::MAX_DEPTH as usize {
            return None;
        }
        let mut elements = self.elements(aggregate)?;
        *elements.get_mut(index)? = self.insert(&self.member(aggregate, index)?, part, inner)?;
        Some(elements.into_iter().collect())
    }

    fn binary(
        &mut self,
        opcode: SyntaxKind,
        left: &Value<'a>,
        right: &Value<'a>,
        ty: &Type,
    ) -> Option<Value<'a>> {
        match (left, right, ty) {
            (Value::Poison, _, _) | (_, Value::Poison, _) => Some(Value::Poison),
            (_, _, Type::Int(_)) => self.integer_binary(opcode, left, right, ty),
            (Value::Undef, Value::Undef, _) => Some(Value::Undef),
            (Value::Undef, _, &Type::Float(kind)) | (_, Value::Undef, &Type::Float(kind)) => {
                Some(Value::Bits(floats::not_a_number(kind).into()))
            }
            (Value::Bits(left), Value::Bits(right), &Type::Float(kind)) => Some(Value::Bits(
                floats::binary(kind, opcode, left.to_u128()?, right.to_u128()?)?.into(),
            )),
            _ => None,
        }
    }

    /// What a division by zero and the like come to. It was `undef` before LLVM 12, and that is never less defined.
    fn no_result(&self) -> Value<'a> {
        if self.module.era().earliest >= Release::major(12) { Value::Poison } else { Value::Undef }
    }
}

fn select<'a>(condition: &Value<'a>, yes: &Value<'a>, no: &Value<'a>) -> Option<Value<'a>> {
    let picked = match (condition, yes, no) {
        (Value::Poison, _, _) => condition,
        (Value::Undef, _, _) if yes.is_undefined() => yes,
        (Value::Undef, _, _) | (Value::Written(_), Value::Poison, _) => no,
        (Value::Bits(_), _, _) if condition.is_zero() => no,
        (Value::Bits(_), _, _) | (_, _, Value::Poison) => yes,
        (_, Value::Written(one), Value::Written(other)) if spelling(*one) == spelling(*other) => {
            yes
        }
        (_, Value::Undef, Value::Bits(_)) => no,
        (_, Value::Bits(_), Value::Undef) => yes,
        _ if yes == no => yes,
        _ => return None,
    };
    Some(picked.clone())
}
