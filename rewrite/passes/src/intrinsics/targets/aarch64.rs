use super::arm::hash_round;
use super::prelude::*;

documented! {
    /// Rewrites the NEON intrinsics of LLVM 3.4's AArch64 back end.
    ///
    /// LLVM 3.5 replaced that back end, and the new one names its intrinsics after the instructions.
    /// The old one wrote scalars as vectors of one lane, which now go through a whole register.
    /// Of the counts of SME's streaming lanes, LLVM 22 has only that of doublewords, which gives the others.
    ///
    /// ```llvm
    /// %max = call <2 x double> @llvm.aarch64.neon.vmaxnm.v2f64(<2 x double> %a, <2 x double> %b)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %max = call <2 x double> @llvm.aarch64.neon.fmaxnm.v2f64(<2 x double> %a, <2 x double> %b)
    /// ```
    ID = "aarch64-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade).since(Release::major(15))
}

/// Those whose operands and result are as they were.
const RENAMED: [(&str, &str); 23] = [
    ("vabs", "abs"),
    ("vmaxnm", "fmaxnm"),
    ("vminnm", "fminnm"),
    ("vmulx", "fmulx"),
    ("vpmaxnm", "fmaxnmp"),
    ("vpminnm", "fminnmp"),
    ("vqrshls", "sqrshl"),
    ("vqrshlu", "uqrshl"),
    ("vqshls", "sqshl"),
    ("vqshlu", "uqshl"),
    ("vrshlds", "srshl"),
    ("vrshldu", "urshl"),
    ("vrshrn", "rshrn"),
    ("vshlds", "sshl"),
    ("vshldu", "ushl"),
    ("vsqadd", "usqadd"),
    ("vsqrshrn", "sqrshrn"),
    ("vsqrshrun", "sqrshrun"),
    ("vsqshrn", "sqshrn"),
    ("vsqshrun", "sqshrun"),
    ("vuqadd", "suqadd"),
    ("vuqrshrn", "uqrshrn"),
    ("vuqshrn", "uqshrn"),
];

/// Shifts by an `i32`, with the shift by a vector that does the same and the sign of its count.
const SHIFTS: [(&str, &str, i128); 6] = [
    ("vqshls.n", "sqshl", 1),
    ("vqshlu.n", "uqshl", 1),
    ("vqshlus.n", "sqshlu", 1),
    ("vsqshlu", "sqshlu", 1),
    ("vsrshr", "srshl", -1),
    ("vurshr", "urshl", -1),
];

/// Reductions, which gave a vector of one lane and now give a scalar.
const REDUCTIONS: [(&str, &str); 8] = [
    ("vaddv", "saddv"),
    ("vmaxnmv", "fmaxnmv"),
    ("vmaxv", "fmaxv"),
    ("vminnmv", "fminnmv"),
    ("vminv", "fminv"),
    ("vpadd", "saddv"),
    ("vpfadd", "faddv"),
    ("vpfaddq", "faddv"),
];

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let Some(name) = old.name.strip_prefix("aarch64.neon.") else { return count_lanes(old) };
    let (operation, modern) = (stem(name), |new: &str| format!("aarch64.neon.{new}"));
    if let Some(&(_, new, sign)) = SHIFTS.iter().find(|(known, ..)| rule::has_stem(name, known)) {
        let new = modern(new);
        return Change::expand(move |site| {
            let [value, count] = site.args()?;
            let counts = site.splat(&register(&value.ty)?, count.integer?.checked_mul(sign)?)?;
            in_registers(site, &new, vec![value, counts])
        });
    }
    if let Some((_, new)) = RENAMED.iter().find(|(known, _)| *known == operation) {
        let new = modern(new);
        if register(old.result())? == *old.result() {
            return renamed(old, &new);
        }
        let count = old.params().len();
        return Change::expand(move |site| {
            let args = (0..count).map(|index| site.arg(index)).collect::<Option<_>>()?;
            in_registers(site, &new, args)
        });
    }
    if let Some((_, new)) = REDUCTIONS.iter().find(|(known, _)| *known == operation) {
        let new = modern(new);
        return Change::expand(move |site| reduce(site, &new));
    }
    match operation {
        "vaddds" | "vadddu" => self::operation("add"),
        "vsubds" | "vsubdu" => self::operation("sub"),
        "vneg" => Change::expand(|site| {
            let [value] = site.args()?;
            Some(site.binary("sub", &lanes::zero(value.ty.clone()), &value))
        }),
        "xtn" => Change::expand(|site| {
            Some(site.convert("trunc", site.arg(0)?, site.result_type().clone()))
        }),
        "fsqrt" => renamed(old, "sqrt"),
        "vacgeq" | "vacgtq" => {
            let new = modern(if operation == "vacgeq" { "facge" } else { "facgt" });
            old.adapt().named(&overloaded(&new, [old.result(), old.params().first()?])?).done()
        }
        "sha1c" | "sha1m" | "sha1p" => hash_round(format!("aarch64.crypto.{operation}")),
        _ => None,
    }
}

fn count_lanes(old: &Intrinsic<'_>) -> Option<Change> {
    let per_doubleword = match old.name {
        "aarch64.sme.cntsb" => 8,
        "aarch64.sme.cntsh" => 4,
        "aarch64.sme.cntsw" => 2,
        _ => return None,
    };
    (!table::has(old.name, old.target)).then_some(())?;
    Change::expand(move |site| {
        let doublewords = site.call("aarch64.sme.cntsd", I64, &[]);
        Some(site.binary("mul", &doublewords, &Value::integer(I64, per_doubleword)))
    })
}

/// The type itself or, for a lone lane that is narrower, the 64-bit vector that holds it.
fn register(ty: &Type) -> Option<Type> {
    Some(match ty.bits()? {
        bits @ 8..64 if ty.lanes() == Some(1) => Type::vector(64 / bits, ty.scalar().clone()),
        _ => ty.clone(),
    })
}

/// Calls an intrinsic on whole registers, and takes the lanes that the call gave.
fn in_registers(site: &mut Expansion<'_, '_>, stem: &str, mut args: Vec<Value>) -> Option<Value> {
    let ty = register(site.result_type())?;
    let count = lanes::count(&ty)?;
    for arg in args.iter_mut().filter(|arg| count > 1 && arg.ty.lanes() == Some(1)) {
        // Zeroes cannot saturate, so the flag for that is set as before.
        *arg = site.shuffle(arg, &lanes::zero(arg.ty.clone()), (0..count).map(|lane| lane.min(1)));
    }
    let whole = site.call_overloaded(stem, ty, &args)?;
    if whole.ty == *site.result_type() { Some(whole) } else { site.repeat(&whole, 1) }
}

fn reduce(site: &mut Expansion<'_, '_>, stem: &str) -> Option<Value> {
    let ([vector], ty) = (site.args()?, site.result_type().clone());
    let scalar = match ty.scalar() {
        Type::Int(..32) => I32,
        scalar => scalar.clone(),
    };
    let total = site.call(&overloaded(stem, [&scalar, &vector.ty])?, scalar, &[vector]);
    // The result is cast to the one lane.
    site.cast(total, ty.scalar().clone())
}
