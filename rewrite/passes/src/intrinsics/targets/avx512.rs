use llup_ir::FloatKind;

use super::prelude::*;

/// The rounding operand that says to use the current mode.
const CURRENT_ROUNDING: &str = "4";

documented! {
    /// Rewrites the first AVX-512 intrinsics.
    ///
    /// They changed in nearly every release from LLVM 3.4 on, and LLVM upgrades only the later forms.
    /// Where today's form has a mask or a rounding mode, it gets all lanes and the current mode.
    /// The prefetches of Xeon Phi were only hints, and go where the target lacks them.
    ///
    /// ```llvm
    /// %r = call <8 x double> @llvm.x86.avx512.rcp14.pd.512(<8 x double> %a)
    /// %m = call <8 x i64> @llvm.x86.avx512.pmaxu.q(<8 x i64> %b, <8 x i64> %c)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %r = call <8 x double> @llvm.x86.avx512.rcp14.pd.512(<8 x double> %a, <8 x double> zeroinitializer, i8 -1)
    /// %m = call <8 x i64> @llvm.umax.v8i64(<8 x i64> %b, <8 x i64> %c)
    /// ```
    ID = "avx512-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade).since(Release::major(15))
}

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let name = old.name.strip_prefix("x86.avx512.")?;
    let parts: Vec<&str> = name.split('.').collect();
    let named = |new: &str| old.adapt().named(&format!("x86.avx512.{new}"));
    let unmasked = |new: &str| {
        let all = Type::Int(lanes::count(old.result())? as u32);
        Some(named(new).appending(old.result().clone(), "zeroinitializer").appending(all, "-1"))
    };
    match (&parts[..], old.params().len()) {
        (["pmaxs", "d" | "q"], 2) => renamed(old, "smax"),
        (["pmaxu", "d" | "q"], 2) => renamed(old, "umax"),
        (["pmins", "d" | "q"], 2) => renamed(old, "smin"),
        (["pminu", "d" | "q"], 2) => renamed(old, "umin"),
        (["sqrt", "ps" | "pd", "512"], 1) => renamed(old, "sqrt"),
        (["kortestz" | "kortestc"], 2) => named(&format!("{name}.w")).done(),
        (["rcp14" | "rsqrt14", "ps" | "pd", "512"], 1) => unmasked(name)?.done(),
        (["vcvtps2ph", "512"], 2) => unmasked("mask.vcvtps2ph.512")?.done(),
        (["rndscale", "ps" | "pd", "512"], 2) => {
            unmasked(&format!("mask.{name}"))?.appending(I32, CURRENT_ROUNDING).done()
        }
        (["cvtusi2ss" | "cvtusi642ss" | "cvtusi642sd"], 2) => {
            old.adapt().appending(I32, CURRENT_ROUNDING).done()
        }
        (["cvtss2usi" | "cvtsd2usi" | "cvtss2usi64" | "cvtsd2usi64"], 1) => {
            let new = format!("v{}{}", name.trim_end_matches("64"), old.result().bits()?);
            named(&new).appending(I32, CURRENT_ROUNDING).done()
        }
        (["vcvtph2ps", "512"], 1) => Change::expand(extend_halves),
        (["vbroadcast", _, "ps" | "pd", "512"], 1) => {
            Change::expand(|site| site.repeat(&site.arg(0)?, 1))
        }
        // The parser takes these for the forms with a vector, and crashes.
        (["pbroadcastd", "i32", "512"] | ["pbroadcastq", "i64", "512"], 1) => {
            Change::expand(|site| site.broadcast(&site.arg(0)?))
        }
        (["mask", "broadcastf32x2" | "broadcasti32x2", _], 3) => Change::expand(|site| {
            let [pair, kept, mask] = site.args()?;
            let all = site.repeat(&pair, 2)?;
            select(site, mask, &all, &kept)
        }),
        (["conflict", lane, "mask" | "maskz", "512"], _) => {
            let name = format!("x86.avx512.conflict.{lane}.512");
            Change::expand(move |site| conflict(site, &name))
        }
        (["gather", shape, "mask", "512"], 5) | (["gather", shape, "512"], 3) => {
            let name = format!("x86.avx512.mask.gather.{shape}.512");
            Change::expand(move |site| gather(site, &name))
        }
        (["scatter", shape, "mask", "512"], 5) | (["scatter", shape, "512"], 4) => {
            let name = format!("x86.avx512.mask.scatter.{shape}.512");
            Change::expand(move |site| scatter(site, &name))
        }
        (["gatherpf" | "scatterpf", ..], _) if !table::has(old.name, old.target) => {
            Change::expand(|_| Some(Value::void()))
        }
        // They gave the right bits in lanes of the wrong width.
        (["gather3div2" | "gather3div4" | "gather3siv2" | "gather3siv4", "di"], 5) => {
            old.adapt().returning(old.params()[0].clone()).done()
        }
        _ => None,
    }
}

fn extend_halves(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let ([bits], floats) = (site.args()?, site.result_type().clone());
    let halves = site.cast(bits, floats.with_scalar(Type::Float(FloatKind::Half)))?;
    Some(site.convert("fpext", halves, floats))
}

/// A mask as one `i1` for each lane of `data`. Without a mask all are set.
fn lane_mask(site: &mut Expansion<'_, '_>, mask: Option<Value>, data: &Type) -> Option<Value> {
    let (ty, count) = (data.with_scalar(Type::Int(1)), lanes::count(data)?);
    let Some(mut mask) = mask else { return site.splat(&ty, 1) };
    if mask.ty != ty {
        mask = site.cast(mask, Type::Int(count as u32))?;
    }
    site.cast(mask, ty)
}

fn select(site: &mut Expansion<'_, '_>, mask: Value, set: &Value, clear: &Value) -> Option<Value> {
    let mask = lane_mask(site, Some(mask), &set.ty)?;
    Some(site.emit(set.ty.clone(), text!("select {}, {}, {}", mask, set, clear)))
}

fn conflict(site: &mut Expansion<'_, '_>, name: &str) -> Option<Value> {
    let ty = site.result_type().clone();
    let zeroing = || site.args().map(|[mask, source]| [lanes::zero(ty.clone()), mask, source]);
    let [kept, mask, source] = site.args().or_else(zeroing)?;
    let all = site.call(name, ty, &[source]);
    select(site, mask, &all, &kept)
}

fn gather(site: &mut Expansion<'_, '_>, name: &str) -> Option<Value> {
    let ty = site.result_type().clone();
    let (kept, mask, [indices, base, scale]) = match site.args() {
        Some([kept, mask, indices, base, scale]) => (kept, Some(mask), [indices, base, scale]),
        None => (lanes::zero(ty.clone()), None, site.args()?),
    };
    let mask = lane_mask(site, mask, &ty)?;
    Some(site.call(name, ty, &[kept, base, indices, mask, scale]))
}

fn scatter(site: &mut Expansion<'_, '_>, name: &str) -> Option<Value> {
    let (mask, [base, indices, data, scale]) = match site.args() {
        Some([base, mask, indices, data, scale]) => (Some(mask), [base, indices, data, scale]),
        None => (None, site.args()?),
    };
    let mask = lane_mask(site, mask, &data.ty)?;
    Some(site.call(name, Type::Void, &[base, mask, indices, data, scale]))
}
