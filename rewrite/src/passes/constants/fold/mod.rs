//! Works out constant expressions as LLVM's parser did while it still had them.

mod addresses;
mod floats;
mod integers;
mod value;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};
use rustc_hash::FxHashMap;

pub(super) use value::Value;

use crate::passes::prelude::*;

/// Folds the constants of one item, each of them once.
pub(super) struct Folder<'a> {
    module: &'a Module<'a>,
    known: FxHashMap<TextRange, Option<Value<'a>>>,
}

/// A value with its type.
type Operand<'a> = (Type, Value<'a>);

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

    fn cast(
        &mut self,
        opcode: SyntaxKind,
        value: &Value<'a>,
        from: &Type,
        to: &Type,
    ) -> Option<Value<'a>> {
        let bits = match (opcode, value) {
            (ZEXT_KW | SEXT_KW | UITOFP_KW | SITOFP_KW, Value::Undef) => {
                return Some(Value::zero(to));
            }
            (_, Value::Undef | Value::Poison) => return Some(value.clone()),
            (PTRTOINT_KW, _) => return Value::integer(self.absolute_address(value)?.into(), to),
            (INTTOPTR_KW, _) => return value.is_zero().then_some(Value::Zero),
            (_, Value::Bits(bits)) => bits,
            _ => return None,
        };
        let is_signed = matches!(opcode, SEXT_KW | SITOFP_KW | FPTOSI_KW);
        let number = || integers::read(bits, from.bits().unwrap_or(0), is_signed);
        match (from, to) {
            _ if opcode == BITCAST_KW => Some(value.clone()),
            (Type::Int(_), Type::Int(_)) => Value::integer(number(), to),
            (Type::Int(_), &Type::Float(to)) => {
                Some(Value::Bits(floats::from_integer(to, &number())?.into()))
            }
            (&Type::Float(from), &Type::Float(to)) => {
                Some(Value::Bits(floats::convert(from, to, bits.to_u128()?).into()))
            }
            (&Type::Float(from), &Type::Int(width @ ..=128)) => {
                match floats::to_integer(from, bits.to_u128()?, width as usize, is_signed) {
                    Some(number) => Value::integer(number, to),
                    None => Some(self.no_result()),
                }
            }
            _ => None,
        }
    }

    /// A bitcast that changes the number of lanes, which depends on the byte order.
    fn regroup(&self, from: &Operand<'a>, to: &Type) -> Option<Value<'a>> {
        if from.1.is_undefined() || from.1.is_zero() {
            return Some(if from.1.is_zero() { Value::zero(to) } else { from.1.clone() });
        }
        let layout = self.module.data_layout()?.unquoted();
        let is_big_endian = layout.split('-').find(|item| matches!(*item, "e" | "E"))? == "E";
        to.bits().filter(|&bits| bits <= value::MAX_BITS && Some(bits) == from.0.bits())?;
        let mut lanes =
            if from.0.lanes().is_some() { self.elements(from)? } else { vec![from.1.clone()] };
        if !is_big_endian {
            lanes.reverse();
        }
        let (old_width, width) = (from.0.scalar().bits()?, to.scalar().bits()?);
        let whole = lanes.iter().try_fold(BigUint::zero(), |high, lane| match lane {
            Value::Bits(low) => Some(high << old_width | low),
            _ => None,
        })?;
        let Some(count) = to.lanes() else { return Some(Value::Bits(whole)) };
        let position = |lane: u64| if is_big_endian { count - 1 - lane } else { lane };
        Some(
            (0..count)
                .map(|lane| Value::Bits(&whole >> (position(lane) * width) & integers::ones(width)))
                .collect(),
        )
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

    fn compare(
        &mut self,
        predicate: &str,
        left: &Value<'a>,
        right: &Value<'a>,
        ty: &Type,
    ) -> Option<Value<'a>> {
        use std::cmp::Ordering::*;
        let is_float = matches!(ty, Type::Float(_));
        let is_signed = predicate.starts_with('s');
        let is_equality = matches!(predicate, "eq" | "ne");
        let order = match (left, right, ty) {
            _ if matches!(predicate, "true" | "false") => None,
            (Value::Poison, _, _) | (_, Value::Poison, _) => return Some(Value::Poison),
            _ if left.is_undefined() || right.is_undefined() => match is_float {
                true => None,
                false if is_equality || left == right => return Some(Value::Undef),
                false => Some(Equal),
            },
            (Value::Bits(left), Value::Bits(right), &Type::Float(kind)) => {
                floats::order(kind, left.to_u128()?, right.to_u128()?)
            }
            (Value::Bits(left), Value::Bits(right), _) => {
                let read = |bits| integers::read(bits, ty.bits().unwrap_or(0), is_signed);
                Some(read(left).cmp(&read(right)))
            }
            _ if is_float => return None,
            _ if right.is_zero() && matches!(predicate, "uge" | "ult") => Some(Equal),
            _ if is_equality => Some(if self.is_same_address(left, right)? { Equal } else { Less }),
            _ => Some(self.address_order(left, right, is_signed)?),
        };
        let holds = match (predicate, order) {
            ("true" | "false", _) => predicate == "true",
            (_, None) => predicate.starts_with('u'),
            ("ord" | "uno", _) => predicate == "ord",
            (_, Some(order)) => match predicate.get(predicate.len().checked_sub(2)?..)? {
                "eq" => order.is_eq(),
                "ne" => order.is_ne(),
                "lt" => order.is_lt(),
                "le" => order.is_le(),
                "gt" => order.is_gt(),
                "ge" => order.is_ge(),
                _ => return None,
            },
        };
        Some(Value::Bits(holds.into()))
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
        (_, Value::Written(one), Value::Written(other)) if one.text() == other.text() => yes,
        (_, Value::Undef, Value::Bits(_)) => no,
        (_, Value::Bits(_), Value::Undef) => yes,
        _ if yes == no => yes,
        _ => return None,
    };
    Some(picked.clone())
}
