//! What is known of a constant, and how to write it.

use std::rc::Rc;

use num_bigint::{BigInt, BigUint};
use num_traits::{Num, ToPrimitive, Zero};

use super::{floats, integers};
use crate::prelude::*;

/// The widest number that is folded. A few bytes can name a type of a megabyte.
pub(super) const MAX_BITS: u64 = 1 << 14;
/// The most elements that a `zeroinitializer` or an `undef` is spelled out to.
const MAX_ELEMENTS: u64 = 1 << 12;

/// A constant. Its type is kept beside it.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::constants) enum Value<'a> {
    Poison,
    Undef,
    /// A null pointer, or an aggregate of zeros.
    Zero,
    /// An integer or a floating-point number.
    Bits(BigUint),
    Elements(Rc<[Value<'a>]>),
    /// Nothing simpler than this text, such as the address of a global.
    Written(Node<'a>),
}

impl<'a> Value<'a> {
    pub(super) fn parse(literal: Node<'a>, ty: &Type) -> Option<Value<'a>> {
        let token = literal.first_token()?;
        match (token.kind(), ty) {
            (POISON_KW, _) => Some(Value::Poison),
            (UNDEF_KW, _) => Some(Value::Undef),
            (NULL_KW | FALSE_KW | ZEROINITIALIZER_KW, _) => Some(Value::zero(ty)),
            (TRUE_KW, _) => Value::integer(1.into(), ty),
            (INTEGER, _) if token.text().len() as u64 <= MAX_BITS => {
                Value::integer(parse_integer(token.text())?, ty)
            }
            (FLOAT, &Type::Float(kind)) => {
                Some(Value::Bits(floats::parse(kind, token.text())?.into()))
            }
            (FLOAT_BITS | HEX_FLOAT | SPECIAL_FLOAT, &Type::Float(kind)) => {
                Some(Value::Bits(floats::parse_modern(kind, token)?.into()))
            }
            _ => None,
        }
    }

    pub(super) fn zero(ty: &Type) -> Value<'a> {
        match ty {
            Type::Int(_) | Type::Float(_) => Value::Bits(BigUint::zero()),
            _ => Value::Zero,
        }
    }

    /// A number, wrapped to the width of an integer type.
    pub(super) fn integer(number: BigInt, ty: &Type) -> Option<Value<'a>> {
        Some(Value::Bits((number & BigInt::from(integers::ones(width(ty)?))).to_biguint()?))
    }

    pub(super) fn splat(lane: Value<'a>, ty: &Type) -> Option<Value<'a>> {
        Some(std::iter::repeat_n(lane, element_count(ty)?).collect())
    }

    pub(super) fn is_undefined(&self) -> bool {
        matches!(self, Value::Undef | Value::Poison)
    }

    pub(in crate::constants) fn is_zero(&self) -> bool {
        match self {
            Value::Zero => true,
            Value::Bits(bits) => bits.is_zero(),
            Value::Elements(elements) => elements.iter().all(Value::is_zero),
            _ => false,
        }
    }

    pub(in crate::constants) fn as_index(&self) -> Option<usize> {
        match self {
            Value::Bits(bits) => bits.to_usize(),
            _ => None,
        }
    }

    /// The element at `index`, which is of type `ty`.
    pub(super) fn element(&self, index: usize, ty: &Type) -> Option<Value<'a>> {
        match self {
            Value::Elements(elements) => elements.get(index).cloned(),
            Value::Zero => Some(Value::zero(ty)),
            _ => self.is_undefined().then(|| self.clone()),
        }
    }

    /// All elements, given an array, a vector or a struct with no name.
    pub(super) fn elements(&self, ty: &Type) -> Option<Vec<Value<'a>>> {
        (0..element_count(ty)?).map(|index| self.element(index, element_type(ty, index)?)).collect()
    }

    /// The parts of the source that it is made of.
    pub(in crate::constants) fn written_parts(&self) -> Vec<Node<'a>> {
        match self {
            Value::Written(node) => vec![*node],
            Value::Elements(elements) => elements.iter().flat_map(Value::written_parts).collect(),
            _ => Vec::new(),
        }
    }

    /// As LLVM prints it.
    pub(in crate::constants) fn spell(&self, ty: &Type, module: &Module<'_>) -> Option<Text> {
        Some(match (self, ty) {
            (Value::Poison, _) => text!("poison"),
            (Value::Undef, _) => text!("undef"),
            (Value::Written(node), _) => text!("{}", node),
            (Value::Bits(bits), Type::Int(1)) => text!("{}", !bits.is_zero()),
            (Value::Bits(bits), &Type::Float(kind)) => {
                text!("{}", floats::print(kind, bits.to_u128()?))
            }
            (Value::Bits(bits), _) => {
                text!("{}", integers::read(bits, width(ty)?, true).to_string())
            }
            (Value::Zero, Type::Pointer(..)) => text!("null"),
            (Value::Elements(all), _) if !self.is_zero() => {
                if all[0].is_undefined() && all.iter().all(|element| *element == all[0]) {
                    return all[0].spell(ty, module);
                }
                let body = module.body(ty)?;
                let typed = |(index, element): (usize, &Value<'a>)| {
                    let ty = element_type(&body, index)?;
                    Some(text!("{} {}", ty, element.spell(ty, module)?))
                };
                let template = match body {
                    Type::Array(..) => "[{}]",
                    Type::Vector { .. } => "<{}>",
                    Type::Struct { is_packed: true, .. } => "<{ {} }>",
                    _ => "{ {} }",
                };
                let elements = all.iter().enumerate().map(typed).collect::<Option<Vec<_>>>()?;
                text!(template, Text::join(elements, ", "))
            }
            _ => text!("zeroinitializer"),
        })
    }
}

impl<'a> FromIterator<Value<'a>> for Value<'a> {
    fn from_iter<I: IntoIterator<Item = Value<'a>>>(elements: I) -> Value<'a> {
        Value::Elements(elements.into_iter().collect())
    }
}

/// After `s0x` the highest bit that is set is the sign.
fn parse_integer(literal: &str) -> Option<BigInt> {
    let Some((sign, digits)) = literal.split_once("0x") else { return literal.parse().ok() };
    let bits = BigUint::from_str_radix(digits, 16).ok()?;
    Some(integers::read(&bits, bits.bits(), sign == "s"))
}

/// The width of an integer type that is narrow enough to fold.
pub(super) fn width(ty: &Type) -> Option<u64> {
    ty.bits().filter(|bits| matches!(ty, Type::Int(_)) && (1..=MAX_BITS).contains(bits))
}

fn element_count(ty: &Type) -> Option<usize> {
    match *ty {
        Type::Array(length, _) | Type::Vector { length, is_scalable: false, .. } => {
            (length <= MAX_ELEMENTS).then_some(length as usize)
        }
        Type::Struct { ref fields, .. } => Some(fields.len()),
        _ => None,
    }
}

fn element_type(ty: &Type, index: usize) -> Option<&Type> {
    match ty {
        Type::Array(_, element) | Type::Vector { element, .. } => Some(element),
        Type::Struct { fields, .. } => fields.get(index),
        _ => None,
    }
}
