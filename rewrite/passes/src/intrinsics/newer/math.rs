//! The newer intrinsics on floating-point numbers.

use llup_ir::FloatKind;

use super::{BOOL, is_fixed, pair, select};
use crate::intrinsics::rule::{Change, Expansion, Intrinsic, Value};
use crate::intrinsics::targets::lanes::{self, I32};
use crate::prelude::*;

/// Those that the C library has under the same names.
const LIBRARY: [&str; 10] =
    ["acos", "asin", "atan", "atan2", "cosh", "exp10", "ldexp", "sinh", "tan", "tanh"];

pub(super) fn change(stem: &str, new: &Intrinsic<'_>) -> Option<Change> {
    let ty = new.params().first()?;
    let &Type::Float(kind) = ty.scalar() else { return None };
    match stem {
        "maximumnum" if kind != FloatKind::PpcFp128 => {
            Change::expand(|site| extreme("ogt", "and", site))
        }
        "minimumnum" if kind != FloatKind::PpcFp128 => {
            Change::expand(|site| extreme("olt", "or", site))
        }
        "modf" => Change::expand(split),
        "sincos" => Change::expand(|site| {
            let args: [Value; 1] = site.args()?;
            let [sine, cosine] =
                ["sin", "cos"].map(|stem| site.call_overloaded(stem, args[0].ty.clone(), &args));
            Some(pair([sine?, cosine?], site))
        }),
        "frexp" if *new.result() == Type::structure([Type::Float(kind), I32]) => {
            let name = library_name(stem, kind)?;
            Change::expand(move |site| fraction_and_exponent(&name, site))
        }
        _ if LIBRARY.contains(&stem) => {
            let name = library_name(stem, kind)?;
            let takes = |param: &Type| param == ty || *param == ty.with_scalar(I32);
            let fits = new.params().iter().all(takes) && (ty == ty.scalar() || is_fixed(ty));
            fits.then(|| Change::expand(move |site| call_for_each_lane(&name, site)))?
        }
        _ => None,
    }
}

/// Which type the other ones are in C depends on the system.
fn library_name(stem: &str, kind: FloatKind) -> Option<String> {
    match kind {
        FloatKind::Float => Some(format!("{stem}f")),
        FloatKind::Double => Some(stem.to_owned()),
        FloatKind::X86Fp80 | FloatKind::PpcFp128 => Some(format!("{stem}l")),
        _ => None,
    }
}

fn call_for_each_lane(name: &str, site: &mut Expansion<'_, '_>) -> Option<Value> {
    let args: Option<Vec<Value>> =
        (0..site.original().args().count()).map(|it| site.arg(it)).collect();
    let (args, ty) = (args?, site.result_type().clone());
    let Some(count) = lanes::count(&ty) else { return Some(call(name, ty, args, site)) };
    Some((0..count).fold(lanes::poison(&ty), |built, lane| {
        let lane = lanes::word(lane.into());
        let args: Vec<Value> = args.iter().map(|arg| site.extract(arg, &lane)).collect();
        let result = call(name, ty.scalar().clone(), args, site);
        site.insert(&built, &result, &lane)
    }))
}

fn call(name: &str, result: Type, args: Vec<Value>, site: &mut Expansion<'_, '_>) -> Value {
    let args: Vec<Value> =
        args.into_iter().map(|it| if it.ty == I32 { it.as_c_int() } else { it }).collect();
    site.call_function(name, result, &args)
}

/// C gives the exponent through memory. The slot is in the entry block, so that a loop does not grow the stack.
fn fraction_and_exponent(name: &str, site: &mut Expansion<'_, '_>) -> Option<Value> {
    let ([number], call) = (site.args()?, site.original());
    let first = ast::Function::cast(site.cx.scope(call).root())?.instructions().next()?;
    let slot = site.cx.new_local(call, "exponent");
    site.cx.insert_line_first(first, text!("%{} = alloca i32", slot));
    let slot = Value::constant(Type::PTR, text!("%{}", slot));
    let fraction = site.call_function(name, number.ty.clone(), &[number, slot.clone()]);
    let exponent = site.emit(I32, text!("load i32, {}", slot));
    Some(pair([fraction, exponent], site))
}

fn compare(predicate: &str, left: &Value, right: &Value, site: &mut Expansion<'_, '_>) -> Value {
    site.emit(left.ty.with_scalar(BOOL), text!("fcmp {} {}, {}", predicate, left, right.bare))
}

/// A NaN loses to any number. Equal numbers differ at most in the sign of zero, which `on_tie` settles.
fn extreme(predicate: &str, on_tie: &str, site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [left, right] = site.args()?;
    let (wins, is_nan) =
        (compare(predicate, &left, &right, site), compare("uno", &right, &right, site));
    let takes_left = site.binary("or", &wins, &is_nan);
    let winner = select(&takes_left, &left, &right, site);
    let is_tie = compare("oeq", &left, &right, site);
    let (ty, bits) = (
        left.ty.clone(),
        left.ty.with_scalar(Type::Int(left.ty.scalar().bits()?.try_into().ok()?)),
    );
    let [left, right] = [left, right].map(|it| site.convert("bitcast", it, bits.clone()));
    let tied = site.binary(on_tie, &left, &right);
    let tied = site.convert("bitcast", tied, ty);
    Some(select(&is_tie, &tied, &winner, site))
}

/// `modf`. The fraction of an infinity is zero, and each has the sign of the number.
fn split(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [number] = site.args()?;
    let ty = number.ty.clone();
    let whole = site.call_overloaded("trunc", ty.clone(), std::slice::from_ref(&number))?;
    let (rest, is_whole) =
        (site.binary("fsub", &number, &whole), compare("oeq", &number, &whole, site));
    let rest = select(&is_whole, &lanes::zero(ty.clone()), &rest, site);
    let fraction = site.call_overloaded("copysign", ty, &[rest, number])?;
    Some(pair([fraction, whole], site))
}
