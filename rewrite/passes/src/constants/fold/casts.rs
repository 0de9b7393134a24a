//! Casts between numbers, vectors and pointers.

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::{Folder, Operand, Value, floats, integers, value};
use crate::prelude::*;

impl<'a> Folder<'a> {
    pub(super) fn cast(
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
    pub(super) fn regroup(&self, from: &Operand<'a>, to: &Type) -> Option<Value<'a>> {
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
}
