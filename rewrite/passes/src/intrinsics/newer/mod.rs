mod math;

use super::rule::{self, Change, Expansion, Intrinsic, Value};
use super::targets::lanes;
use crate::dialects::architecture;
use crate::prelude::*;

const BOOL: Type = Type::Int(1);

documented! {
    /// Writes out the intrinsics that came after the target, where a short and exact sequence does their work.
    ///
    /// - Instructions take the place of `scmp`, `ucmp`, `threadlocal.address`, `minimumnum`, `maximumnum`, `modf`, `sincos`,
    ///   the masked divisions, and `vector.interleave2` and `vector.deinterleave2` of fixed vectors.
    /// - The C library takes that of `tan`, `asin`, `acos`, `atan`, `atan2`, `sinh`, `cosh`, `tanh`, `exp10`, `ldexp` and `frexp`
    ///   on `float`, `double` and `x86_fp80`. The code generator would have called the same functions.
    /// - `pdep` and `pext` become those of x86, unless the module is for another machine.
    /// - `allow.runtime.check` and `allow.ubsan.check` are true, as they are by default. The hints `fake.use` and `coro.dead` go.
    ///
    /// ```llvm
    /// %order = call i8 @llvm.ucmp.i8.i32(i32 %a, i32 %b)
    /// ```
    ///
    /// with `--to 18` becomes
    ///
    /// ```llvm
    /// %order.icmp = icmp ugt i32 %a, %b
    /// %order.zext = zext i1 %order.icmp to i8
    /// %order.icmp1 = icmp ult i32 %a, %b
    /// %order.zext1 = zext i1 %order.icmp1 to i8
    /// %order = sub i8 %order.zext, %order.zext1
    /// ```
    ID = "newer-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, replace).before(Release::NEWEST)
}

fn replace(new: &Intrinsic<'_>) -> Option<Change> {
    // The table comes second, as most names leave here.
    change(new).filter(|_| new.is_missing())
}

fn change(new: &Intrinsic<'_>) -> Option<Change> {
    let mut words = new.name.split('.');
    match (words.next()?, words.next().unwrap_or_default()) {
        ("scmp", _) => Change::expand(|site| order(["sgt", "slt"], site)),
        ("ucmp", _) => Change::expand(|site| order(["ugt", "ult"], site)),
        ("threadlocal", "address") => Change::expand(|site| site.arg(0)),
        ("allow", "runtime" | "ubsan") => Change::expand(|_| Some(Value::integer(BOOL, 1))),
        ("fake", "use") | ("coro", "dead") => Change::expand(|_| Some(Value::void())),
        ("masked", opcode @ ("sdiv" | "udiv" | "srem" | "urem")) => {
            let opcode = opcode.to_owned();
            Change::expand(move |site| masked_division(&opcode, site))
        }
        ("vector", "interleave2") if is_fixed(new.result()) => Change::expand(interleave),
        ("vector", "deinterleave2") if is_fixed(new.params().first()?) => {
            Change::expand(deinterleave)
        }
        (stem @ ("pdep" | "pext"), _) => {
            let is_x86 =
                architecture(new.module).is_none_or(|it| matches!(it, "x86_64" | "i386" | "i686"));
            let Type::Int(bits @ (32 | 64)) = new.result() else { return None };
            is_x86.then(|| new.adapt().named(&format!("x86.bmi.{stem}.{bits}")))?.done()
        }
        (stem, _) => math::change(stem, new),
    }
}

/// Whether it is a vector whose lanes can be spelled out.
fn is_fixed(ty: &Type) -> bool {
    matches!(ty, Type::Vector { is_scalable: false, .. }) && lanes::count(ty).is_some()
}

fn order(predicates: [&str; 2], site: &mut Expansion<'_, '_>) -> Option<Value> {
    let ([left, right], result) = (site.args()?, site.result_type().clone());
    let [greater, less] = predicates.map(|predicate| {
        let holds = site
            .emit(result.with_scalar(BOOL), text!("icmp {} {}, {}", predicate, left, right.bare));
        site.convert("zext", holds, result.clone())
    });
    Some(site.binary("sub", &greater, &less))
}

/// The lanes that are off may be anything, but must not trap.
fn masked_division(opcode: &str, site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [dividend, divisor, mask] = site.args()?;
    let ones = site.splat(Some(&divisor.ty).filter(|ty| is_fixed(ty))?, 1)?;
    let divisor = select(&mask, &divisor, &ones, site);
    Some(site.binary(opcode, &dividend, &divisor))
}

fn interleave(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [even, odd] = site.args()?;
    let half = lanes::count(&even.ty)?;
    Some(site.shuffle(&even, &odd, (0..half).flat_map(|lane| [lane, half + lane])))
}

fn deinterleave(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [both] = site.args()?;
    let count = lanes::count(&both.ty)?;
    let halves = [0, 1]
        .map(|first| site.shuffle(&both, &lanes::poison(&both.ty), (first..count).step_by(2)));
    Some(pair(halves, site))
}

fn select(
    condition: &Value,
    then: &Value,
    otherwise: &Value,
    site: &mut Expansion<'_, '_>,
) -> Value {
    site.emit(then.ty.clone(), text!("select {}, {}, {}", condition, then, otherwise))
}

/// A struct of two values.
fn pair(fields: [Value; 2], site: &mut Expansion<'_, '_>) -> Value {
    let ty = Type::structure(fields.iter().map(|field| field.ty.clone()));
    fields.iter().enumerate().fold(lanes::poison(&ty), |built, (index, field)| {
        site.emit(ty.clone(), text!("insertvalue {}, {}, {}", built, field, index))
    })
}
