//! Floating-point numbers of every kind, each held as its bits.

use std::cmp::Ordering;

use llup_ir::FloatKind;
use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::ppc::DoubleDouble;
use rustc_apfloat::{Float, FloatConvert, Round, Status};

use crate::prelude::*;

/// Evaluates `$body` with `$format` as the soft float of a kind. A pair of doubles may have its own arm.
macro_rules! with_format {
    ($kind:expr, $format:ident => $body:expr) => {
        with_format!($kind, $format => $body, { type $format = DoubleDouble; $body })
    };
    ($kind:expr, $format:ident => $body:expr, $pair:expr) => {
        match $kind {
            FloatKind::Half => { type $format = Half; $body }
            FloatKind::BFloat => { type $format = BFloat; $body }
            FloatKind::Float => { type $format = Single; $body }
            FloatKind::Double => { type $format = Double; $body }
            FloatKind::X86Fp80 => { type $format = X87DoubleExtended; $body }
            FloatKind::Fp128 => { type $format = Quad; $body }
            FloatKind::PpcFp128 => $pair,
        }
    };
}

/// How many more bits the fraction of a `double` has than that of a `float`.
const EXTRA_FRACTION: u32 = 29;

pub(in crate::constants) fn parse(kind: FloatKind, literal: &str) -> Option<u128> {
    let hex = |digits: &str| u128::from_str_radix(digits, 16).ok();
    let double = match literal.strip_prefix("0x").map(|rest| rest.split_at_checked(1)) {
        Some(Some(("H" | "R" | "K", digits))) => return hex(digits),
        // These have their low half first.
        Some(Some(("L" | "M", digits))) => {
            return hex(digits).filter(|_| digits.len() == 32).map(|bits| bits.rotate_left(64));
        }
        Some(_) => hex(&literal[2..])?,
        None => literal.parse::<f64>().ok()?.to_bits().into(),
    };
    Some(match kind {
        // A conversion would make a signalling NaN quiet.
        FloatKind::Float if Double::from_bits(double).is_nan() => {
            (double >> 63 << 31) | (double >> EXTRA_FRACTION & 0x7FFF_FFFF)
        }
        _ => convert(FloatKind::Double, kind, double),
    })
}

pub(in crate::constants) fn print(kind: FloatKind, bits: u128) -> String {
    let double = match kind {
        FloatKind::Half => return format!("0xH{bits:04X}"),
        FloatKind::BFloat => return format!("0xR{bits:04X}"),
        FloatKind::X86Fp80 => return format!("0xK{bits:020X}"),
        FloatKind::Fp128 => return format!("0xL{:032X}", bits.rotate_left(64)),
        FloatKind::PpcFp128 => return format!("0xM{:032X}", bits.rotate_left(64)),
        FloatKind::Float if Single::from_bits(bits).is_nan() => {
            (bits >> 31 << 63) | (0x7FF << 52) | ((bits & 0x7F_FFFF) << EXTRA_FRACTION)
        }
        FloatKind::Float | FloatKind::Double => convert(kind, FloatKind::Double, bits),
    };
    // LLVM prints a decimal only if six digits give the number back, and pads it with a seventh.
    let number = f64::from_bits(double as u64);
    let short = format!("{number:.5e}");
    let parts = short.split_once('e').filter(|_| short.parse() == Ok(number));
    match parts.and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?))) {
        Some((digits, exponent)) => format!("{digits}0e{exponent:+03}"),
        None => format!("0x{double:X}"),
    }
}

/// Whether a decimal or the bits of a `double` lose nothing in a type, as releases before 23 ask.
pub(in crate::constants) fn is_exact(kind: FloatKind, literal: &str) -> bool {
    let widened = |bits| match kind {
        FloatKind::Float => parse(FloatKind::Double, &print(kind, bits)),
        _ => Some(convert(kind, FloatKind::Double, bits)),
    };
    kind.bits() <= 64 && parse(kind, literal).and_then(widened) == parse(FloatKind::Double, literal)
}

/// A literal as LLVM 23 reads it, unless it is in one of the old hexadecimal forms.
pub(in crate::constants) fn parse_modern(kind: FloatKind, literal: Token<'_>) -> Option<u128> {
    match literal.text().strip_prefix("f0x") {
        Some(digits) if digits.len() as u64 * 4 != kind.bits() => None,
        Some(digits) => u128::from_str_radix(digits, 16).ok(),
        None => with_format!(kind, F => read::<F>(literal.text()).map(F::to_bits)),
    }
}

fn read<F: Float>(literal: &str) -> Option<F> {
    let unsigned = literal.trim_start_matches(['+', '-']);
    let payload = |rest: &str| u128::from_str_radix(rest.strip_suffix(')')?, 16).ok();
    let magnitude = match unsigned.split_once("(0x") {
        Some(("nan", rest)) => F::qnan(Some(payload(rest)?)),
        Some((_, rest)) => F::snan(Some(payload(rest)?)),
        None if unsigned == "qnan" => F::NAN,
        None if unsigned == "inf" => F::INFINITY,
        None => {
            let read = F::from_str_r(unsigned, Round::NearestTiesToEven).ok()?;
            let is_lost = read.value.is_zero() && read.status.contains(Status::INEXACT);
            Some(read.value).filter(|value| value.is_finite() && !is_lost)?
        }
    };
    Some(if literal.starts_with('-') { -magnitude } else { magnitude })
}

/// As LLVM 23 prints it.
pub(in crate::constants) fn print_modern(kind: FloatKind, bits: u128) -> String {
    let has_tail = kind == FloatKind::PpcFp128 && bits >> 64 != 0;
    let fraction = match kind {
        FloatKind::PpcFp128 => Double::PRECISION - 1,
        _ => with_format!(kind, F => F::PRECISION - 1),
    };
    let short = with_format!(kind, F => {
        let short = describe(F::from_bits(bits), bits & ((1 << (fraction - 1)) - 1));
        Some(short).filter(|short| !has_tail && read::<F>(short).map(F::to_bits) == Some(bits))
    });
    short.unwrap_or_else(|| format!("f0x{bits:00$X}", kind.bits() as usize / 4))
}

/// A number in six digits, or by its name.
fn describe<F: Float>(number: F, payload: u128) -> String {
    let sign = if number.is_negative() { '-' } else { '+' };
    match number.is_nan() {
        true if number.is_signaling() => format!("{sign}snan(0x{payload:X})"),
        true if payload == 0 => format!("{sign}qnan"),
        true => format!("{sign}nan(0x{payload:X})"),
        false if number.is_infinite() => format!("{sign}inf"),
        // With no width it always has an exponent.
        false => format!("{number:#0$.6}", 0),
    }
}

pub(super) fn convert(from: FloatKind, to: FloatKind, bits: u128) -> u128 {
    if from == to {
        return bits;
    }
    // Every other format fits in this one, so there is only one rounding.
    let wide = with_format!(from, F => recast::<F, Quad>(F::from_bits(bits)), {
        let [high, low] = [bits, bits >> 64].map(|half| recast::<_, Quad>(Double::from_bits(u128::from(half as u64))));
        if low.is_zero() { high } else { (high + low).value }
    });
    with_format!(to, F => recast::<Quad, F>(wide).to_bits(), {
        let high: Double = recast(wide);
        let low: Double = if high.is_finite() { recast((wide - recast(high)).value) } else { Double::ZERO };
        high.to_bits() | low.to_bits() << 64
    })
}

pub(super) fn from_integer(kind: FloatKind, number: &BigInt) -> Option<u128> {
    let magnitude = number.magnitude().to_u128()?;
    let bits = with_format!(kind, F => F::from_u128(magnitude).value.to_bits());
    Some(if *number < BigInt::ZERO { negate(kind, bits) } else { bits })
}

/// The number without its fraction, if that fits in `width` bits.
pub(super) fn to_integer(
    kind: FloatKind,
    bits: u128,
    width: usize,
    is_signed: bool,
) -> Option<BigInt> {
    let number = Quad::from_bits(convert(kind, FloatKind::Fp128, bits));
    let rounded = if is_signed {
        number.to_i128(width).map(BigInt::from)
    } else {
        number.to_u128(width).map(BigInt::from)
    };
    (!rounded.status.contains(Status::INVALID_OP)).then_some(rounded.value)
}

pub(super) fn not_a_number(kind: FloatKind) -> u128 {
    with_format!(kind, F => F::NAN.to_bits())
}

pub(super) fn negate(kind: FloatKind, bits: u128) -> u128 {
    with_format!(kind, F => (-F::from_bits(bits)).to_bits())
}

pub(super) fn order(kind: FloatKind, left: u128, right: u128) -> Option<Ordering> {
    with_format!(kind, F => F::from_bits(left).partial_cmp(&F::from_bits(right)))
}

pub(super) fn binary(kind: FloatKind, opcode: SyntaxKind, left: u128, right: u128) -> Option<u128> {
    with_format!(kind, F => calculate(opcode, F::from_bits(left), F::from_bits(right)))
}

fn calculate<F: Float>(opcode: SyntaxKind, left: F, right: F) -> Option<u128> {
    let result = match opcode {
        ADD_KW | FADD_KW => left + right,
        SUB_KW | FSUB_KW => left - right,
        MUL_KW | FMUL_KW => left * right,
        FDIV_KW => left / right,
        FREM_KW => left % right,
        _ => return None,
    };
    Some(result.value.to_bits())
}

fn recast<From: FloatConvert<To>, To: Float>(number: From) -> To {
    number.convert(&mut false).value
}
