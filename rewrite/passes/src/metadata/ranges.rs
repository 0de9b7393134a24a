//! The intervals of a `!range`, which LLVM now wants in order and apart.

use num_bigint::BigInt;

use crate::prelude::*;

pub(super) enum Ranges {
    Valid,
    /// There is no interval, or one with equal bounds or only one.
    Empty,
    /// Together they hold every value.
    Full,
    /// The node that says the same in the form that LLVM wants.
    Untidy(String),
}

/// From a signed value up to, but without, a greater one.
type Interval = (BigInt, BigInt);

pub(super) fn check(module: &Module<'_>, bounds: &[Node<'_>]) -> Ranges {
    if bounds.is_empty() || !bounds.len().is_multiple_of(2) {
        return Ranges::Empty;
    }
    let Some(Type::Int(bits @ 1..)) = module.constant_type(bounds[0]) else { return Ranges::Valid };
    let half: BigInt = BigInt::from(1) << (bits - 1);
    let signed = |value: BigInt| ((value + &half) & (&half * 2 - 1)) - &half;
    let values: Option<Vec<BigInt>> = bounds.iter().map(|&it| value(it).map(signed)).collect();
    let Some(values) = values else { return Ranges::Valid };
    let written: Vec<Interval> =
        values.chunks(2).map(|it| (it[0].clone(), it[1].clone())).collect();
    if written.iter().any(|(low, high)| low == high) {
        return Ranges::Empty;
    }
    let tidy: Vec<Interval> =
        joined(&written, &half).into_iter().map(|(low, high)| (low, signed(high))).collect();
    match &tidy[..] {
        [(low, high)] if low == high => Ranges::Full,
        _ if tidy == written => Ranges::Valid,
        _ => {
            let pairs = tidy.iter().map(|(low, high)| format!("i{bits} {low}, i{bits} {high}"));
            Ranges::Untidy(format!("!{{{}}}", pairs.collect::<Vec<_>>().join(", ")))
        }
    }
}

fn value(bound: Node<'_>) -> Option<BigInt> {
    let token = bound.value_child()?.first_token()?;
    match token.kind() {
        TRUE_KW => Some(1.into()),
        FALSE_KW | ZEROINITIALIZER_KW => Some(0.into()),
        _ => token.text().parse().ok(),
    }
}

/// The same values in the fewest intervals, by their lower bounds. Only the last may wrap around.
fn joined(written: &[Interval], half: &BigInt) -> Vec<Interval> {
    let unwrapped = written.iter().cloned().flat_map(|(low, high)| match low < high {
        true => vec![(low, high)],
        false => vec![(low, half.clone()), (-half, high)],
    });
    let mut intervals: Vec<Interval> = unwrapped.filter(|(low, high)| low < high).collect();
    intervals.sort();
    intervals.dedup_by(|next, kept| {
        let touches = next.0 <= kept.1;
        if touches && next.1 > kept.1 {
            kept.1 = next.1.clone();
        }
        touches
    });
    if let [first, .., last] = &mut intervals[..]
        && first.0 == -half
        && last.1 == *half
    {
        last.1 = first.1.clone();
        intervals.remove(0);
    }
    intervals
}
