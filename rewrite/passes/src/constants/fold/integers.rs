//! Integer arithmetic, also where only one operand is known.

use num_bigint::{BigInt, BigUint};
use num_traits::{One, ToPrimitive, Zero};

use super::{Folder, Value, value};
use crate::prelude::*;

/// A number of `width` bits that are all set.
pub(super) fn ones(width: u64) -> BigUint {
    (BigUint::one() << width) - 1u8
}

/// The number that `width` bits stand for.
pub(super) fn read(bits: &BigUint, width: u64, is_signed: bool) -> BigInt {
    let number = BigInt::from(bits.clone());
    if is_signed && bits.bit(width.saturating_sub(1)) {
        number - (BigInt::one() << width)
    } else {
        number
    }
}

impl<'a> Folder<'a> {
    pub(super) fn integer_binary(
        &mut self,
        opcode: SyntaxKind,
        left: &Value<'a>,
        right: &Value<'a>,
        ty: &Type,
    ) -> Option<Value<'a>> {
        let width = value::width(ty)?;
        let is_signed = matches!(opcode, SDIV_KW | SREM_KW | ASHR_KW);
        let is_division = matches!(opcode, UDIV_KW | SDIV_KW | UREM_KW | SREM_KW);
        let is_shift = matches!(opcode, SHL_KW | LSHR_KW | ASHR_KW);
        let has_no_result = match right {
            Value::Undef => is_division || is_shift,
            Value::Bits(bits) => {
                (is_division && bits.is_zero())
                    || (is_shift && *left != Value::Undef && *bits >= width.into())
            }
            _ => false,
        };
        if has_no_result {
            return Some(self.no_result());
        }
        let (Value::Bits(left), Value::Bits(right)) = (left, right) else {
            let is_commutative = matches!(opcode, ADD_KW | MUL_KW | AND_KW | OR_KW | XOR_KW);
            return match left {
                Value::Bits(_) if is_commutative => self.simplify(opcode, right, left, width),
                _ => self.simplify(opcode, left, right, width),
            };
        };
        let (a, b) = (read(left, width, is_signed), read(right, width, is_signed));
        let overflows = width > 1 && b == -BigInt::one() && a == -(BigInt::one() << (width - 1));
        if is_signed && is_division && overflows {
            return Some(self.no_result());
        }
        let number = match opcode {
            ADD_KW => a + b,
            SUB_KW => a - b,
            MUL_KW => a * b,
            UDIV_KW | SDIV_KW => a / b,
            UREM_KW | SREM_KW => a % b,
            AND_KW => a & b,
            OR_KW => a | b,
            XOR_KW => a ^ b,
            SHL_KW => a << right.to_u64()?,
            LSHR_KW | ASHR_KW => a >> right.to_u64()?,
            _ => return None,
        };
        Value::integer(number, ty)
    }

    /// An operation on something that is no number. If it commutes, that is on the left.
    fn simplify(
        &mut self,
        opcode: SyntaxKind,
        left: &Value<'a>,
        right: &Value<'a>,
        width: u64,
    ) -> Option<Value<'a>> {
        let [zero, one, all] = [BigUint::zero(), BigUint::one(), ones(width)].map(Value::Bits);
        let neutral = match opcode {
            MUL_KW | UDIV_KW | SDIV_KW => Some(&one),
            AND_KW => Some(&all),
            UREM_KW | SREM_KW => None,
            _ => Some(&zero),
        };
        let undefs = [left, right].into_iter().filter(|&operand| *operand == Value::Undef).count();
        Some(match (opcode, right) {
            _ if Some(right) == neutral => left.clone(),
            (XOR_KW, _) if undefs == 2 => zero,
            (ADD_KW | SUB_KW | XOR_KW, _) if undefs > 0 => Value::Undef,
            _ if undefs == 2 => Value::Undef,
            (MUL_KW, Value::Bits(factor)) if undefs == 1 && factor.bit(0) => Value::Undef,
            (OR_KW, _) if undefs == 1 || *right == all => all,
            _ if undefs == 1 => zero,
            (MUL_KW | AND_KW, _) if *right == zero => zero,
            (UREM_KW | SREM_KW, _) if *right == one => zero,
            (AND_KW, Value::Bits(mask)) if *mask < self.address_alignment(left)?.into() => zero,
            (SUB_KW, _) => {
                Value::integer(self.distance(left, right)?.into(), &Type::Int(width as u32))?
            }
            _ if *left == zero => zero,
            _ => return None,
        })
    }
}
