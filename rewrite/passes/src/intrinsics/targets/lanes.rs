//! The vector operations that recipes are made of.

use super::prelude::*;

pub(in crate::intrinsics) const I8: Type = Type::Int(8);
pub(in crate::intrinsics) const I32: Type = Type::Int(32);
pub(in crate::intrinsics) const I64: Type = Type::Int(64);

/// No intrinsic here ever took more, and a constant spells out each.
const MAX_LANES: u64 = 64;

/// The number of lanes of a vector.
pub(in crate::intrinsics) fn count(ty: &Type) -> Option<u64> {
    ty.lanes().filter(|lanes| (1..=MAX_LANES).contains(lanes))
}

/// A vector of zeroes.
pub(in crate::intrinsics) fn zero(ty: Type) -> Value {
    Value::constant(ty, "zeroinitializer")
}

/// The second operand of a shuffle that needs only one.
pub(in crate::intrinsics) fn poison(ty: &Type) -> Value {
    Value::constant(ty.clone(), "poison")
}

/// An `i32` constant.
pub(in crate::intrinsics) fn word(value: i128) -> Value {
    Value::integer(I32, value)
}

/// Operations on lanes.
impl Expansion<'_, '_> {
    /// A constant vector of integers, as the target prints it.
    fn vector(&self, element: &Type, lanes: &[i128]) -> Value {
        let ty = Type::vector(lanes.len() as u64, element.clone());
        let lane = |&value: &i128| Value::integer(element.clone(), value);
        match lanes.first().filter(|&first| lanes.iter().all(|lane| lane == first)) {
            Some(0) => zero(ty),
            Some(all) if self.cx.target() >= Release::major(20) => {
                Value::constant(ty, text!("splat ({})", lane(all)))
            }
            _ => Value::constant(ty, text!("<{}>", Text::join(lanes.iter().map(lane), ", "))),
        }
    }

    /// A constant with one value in all lanes.
    pub(in crate::intrinsics) fn splat(&self, ty: &Type, value: i128) -> Option<Value> {
        Some(self.vector(ty.scalar(), &vec![value; count(ty)? as usize]))
    }

    /// Adds a `shufflevector`.
    pub(in crate::intrinsics) fn shuffle(
        &mut self,
        a: &Value,
        b: &Value,
        mask: impl IntoIterator<Item = u64>,
    ) -> Value {
        let mask: Vec<i128> = mask.into_iter().map(i128::from).collect();
        let mask = self.vector(&I32, &mask);
        let ty = mask.ty.with_scalar(a.ty.scalar().clone());
        self.emit(ty, text!("shufflevector {}, {}, {}", a, b, mask))
    }

    /// Fills the lanes of the call's result with the first `period` lanes of a vector, over and over.
    pub(in crate::intrinsics) fn repeat(&mut self, vector: &Value, period: u64) -> Option<Value> {
        let mask = (0..count(self.result_type())?).map(|lane| lane % period);
        Some(self.shuffle(vector, &poison(&vector.ty), mask))
    }

    /// Fills the lanes of the call's result with a scalar.
    pub(in crate::intrinsics) fn broadcast(&mut self, element: &Value) -> Option<Value> {
        let first = self.insert(&poison(self.result_type()), element, &word(0));
        self.repeat(&first, 1)
    }

    /// Adds an `extractelement`.
    pub(in crate::intrinsics) fn extract(&mut self, vector: &Value, lane: &Value) -> Value {
        self.emit(vector.ty.scalar().clone(), text!("extractelement {}, {}", vector, lane))
    }

    /// Adds an `insertelement`.
    pub(in crate::intrinsics) fn insert(
        &mut self,
        vector: &Value,
        element: &Value,
        lane: &Value,
    ) -> Value {
        self.emit(vector.ty.clone(), text!("insertelement {}, {}, {}", vector, element, lane))
    }

    /// Adds an `icmp`, and makes each true lane all ones.
    pub(in crate::intrinsics) fn compare(
        &mut self,
        predicate: &str,
        a: &Value,
        b: &Value,
    ) -> Value {
        let bits = a.ty.with_scalar(Type::Int(1));
        let bits = self.emit(bits, text!("icmp {} {}, {}", predicate, a, b.bare));
        self.convert("sext", bits, a.ty.clone())
    }

    /// Adds a call to an intrinsic that is overloaded on its result alone.
    pub(in crate::intrinsics) fn call_overloaded(
        &mut self,
        stem: &str,
        result: Type,
        args: &[Value],
    ) -> Option<Value> {
        Some(self.call(&overloaded(stem, [&result])?, result, args))
    }
}
