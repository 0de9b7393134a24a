//! The predicates of `icmp` and `fcmp`.

use num_traits::ToPrimitive;

use super::{Folder, Value, floats, integers};
use crate::prelude::*;

impl<'a> Folder<'a> {
    pub(super) fn compare(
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
}
