//! What `llvm.part.select` and `llvm.part.set` did.
//!
//! Both name the bits from `first` to `last`, inclusive. If `first` is the greater, the bits go in
//! reverse, which is the same as going forward in the reversed value.

use super::mangle;
use super::rule::{Expansion, Value};
use crate::prelude::*;

/// A range of bits, going forward.
struct BitRange {
    /// Whether the value must be reversed for that.
    is_reversed: Value,
    /// The number of bits below it.
    below: Value,
    /// The number of bits above it.
    above: Value,
}

pub(super) fn select(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [value, first, last] = site.args()?;
    let range = BitRange::new(site, &value.ty, first, last)?;
    let value = range.orient(site, value)?;
    let topmost = site.binary("shl", &value, &range.above);
    let outside = arithmetic(site, "add", &range.above, &range.below, i128::wrapping_add);
    Some(site.binary("lshr", &topmost, &outside))
}

pub(super) fn set(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [value, bits, first, last] = site.args()?;
    let range = BitRange::new(site, &value.ty, first, last)?;
    let bits = site.cast(bits, value.ty.clone())?;
    let value = range.orient(site, value)?;
    // The bits that differ, cut to the width of the range and moved into its place.
    let old = site.binary("lshr", &value, &range.below);
    let differing = site.binary("xor", &old, &bits);
    let outside = arithmetic(site, "add", &range.above, &range.below, i128::wrapping_add);
    let topmost = site.binary("shl", &differing, &outside);
    let placed = site.binary("lshr", &topmost, &range.above);
    let changed = site.binary("xor", &value, &placed);
    range.orient(site, changed)
}

impl BitRange {
    fn new(site: &mut Expansion<'_, '_>, ty: &Type, first: Value, last: Value) -> Option<BitRange> {
        let is_reversed = match first.integer.zip(last.integer) {
            Some((first, last)) => Value::integer(Type::Int(1), (first > last).into()),
            None => site.emit(Type::Int(1), text!("icmp ugt {}, {}", first, last.bare)),
        };
        let (first, last) = (site.cast(first, ty.clone())?, site.cast(last, ty.clone())?);
        let top = Value::integer(ty.clone(), i128::from(ty.bits()?) - 1);
        let above_first = arithmetic(site, "sub", &top, &first, i128::wrapping_sub);
        let above_last = arithmetic(site, "sub", &top, &last, i128::wrapping_sub);
        let below = choose(site, &is_reversed, above_first, first);
        let above = choose(site, &is_reversed, last, above_last);
        Some(BitRange { is_reversed, below, above })
    }

    /// The value, reversed if the range is.
    fn orient(&self, site: &mut Expansion<'_, '_>, value: Value) -> Option<Value> {
        if self.is_reversed.integer == Some(0) {
            return Some(value);
        }
        let name = mangle::overloaded("bitreverse", [&value.ty])?;
        let reversed = site.call(&name, value.ty.clone(), std::slice::from_ref(&value));
        Some(choose(site, &self.is_reversed, reversed, value))
    }
}

fn arithmetic(
    site: &mut Expansion<'_, '_>,
    opcode: &str,
    left: &Value,
    right: &Value,
    fold: fn(i128, i128) -> i128,
) -> Value {
    match left.integer.zip(right.integer) {
        Some((one, other)) => Value::integer(left.ty.clone(), fold(one, other)),
        None => site.binary(opcode, left, right),
    }
}

fn choose(site: &mut Expansion<'_, '_>, condition: &Value, then: Value, otherwise: Value) -> Value {
    match condition.integer {
        Some(0) => otherwise,
        Some(_) => then,
        None => site.emit(then.ty.clone(), text!("select {}, {}, {}", condition, then, otherwise)),
    }
}
