use llup_ir::FloatKind;

use super::prelude::*;

documented! {
    /// Rewrites the SSE, AVX and FMA4 intrinsics that LLVM no longer upgrades.
    ///
    /// Most became ordinary instructions, and the rest have other names. LLVM takes one that is gone
    /// for an unknown function, so the program fails only when it is linked.
    ///
    /// ```llvm
    /// %v = call <4 x float> @llvm.x86.sse.loadu.ps(i8* %p)
    /// %crc = call i32 @llvm.x86.sse42.crc32.8(i32 %seed, i8 %byte)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %v = load <4 x float>, ptr %p, align 1
    /// %crc = call i32 @llvm.x86.sse42.crc32.32.8(i32 %seed, i8 %byte)
    /// ```
    ID = "x86-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade).since(Release::major(15))
}

const RENAMED: [(&str, &str); 6] = [
    ("sse42.crc32.8", "x86.sse42.crc32.32.8"),
    ("sse42.crc32.16", "x86.sse42.crc32.32.16"),
    ("sse42.crc32.32", "x86.sse42.crc32.32.32"),
    ("sse42.crc32.64", "x86.sse42.crc32.64.64"),
    ("sse42.crc64.8", "x86.sse42.crc32.64.8"),
    ("sse42.crc64.64", "x86.sse42.crc32.64.64"),
];

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let name = old.name.strip_prefix("x86.")?;
    if let Some((_, new)) = RENAMED.iter().find(|(known, _)| *known == name) {
        return old.adapt().named(new).done();
    }
    match name {
        "sse2.loadl.pd" => Change::expand(|site| load_lane(site, 0)),
        "sse2.loadh.pd" => Change::expand(|site| load_lane(site, 1)),
        "sse2.movl.dq" => Change::expand(keep_low_half),
        "sse2.movs.d" => pick([2, 1]),
        "sse2.unpckl.pd" | "sse2.punpckl.qdq" => pick([0, 2]),
        "sse2.unpckh.pd" | "sse2.punpckh.qdq" => pick([1, 3]),
        "sse2.shuf.pd" => Change::expand(shuffle_doubles),
        "sse.loadu.ps" | "sse2.loadu.pd" | "sse2.loadu.dq" | "avx.loadu.ps.256"
        | "avx.loadu.pd.256" | "avx.loadu.dq.256" => {
            Change::expand(|site| Some(load(site, site.result_type().clone(), &site.arg(0)?, 1)))
        }
        "sse.movnt.ps" | "sse2.movnt.dq" | "sse2.movnt.pd" => stream(16),
        "sse2.movnt.i" => stream(1),
        "sse41.pmulld" => operation("mul"),
        "sse41.pcmpeqq" => compare("eq"),
        "sse42.pcmpgtq" => compare("sgt"),
        "sse41.pextrb" | "sse41.pextrd" | "sse41.pextrq" | "sse41.extractps" | "sse2.pextr.w" => {
            Change::expand(extract)
        }
        "sse41.pinsrb" | "sse2.pinsr.w" => Change::expand(insert),
        "avx.vbroadcastss" | "avx.vbroadcastss.256" => Change::expand(broadcast),
        _ => fused(name.strip_prefix("fma4.")?),
    }
}

fn load(site: &mut Expansion<'_, '_>, ty: Type, pointer: &Value, alignment: u32) -> Value {
    site.emit(ty.clone(), text!("load {}, {}, align {}", ty, pointer, alignment))
}

fn load_lane(site: &mut Expansion<'_, '_>, lane: i128) -> Option<Value> {
    let [vector, pointer] = site.args()?;
    let element = load(site, Type::Float(FloatKind::Double), &pointer, 8);
    Some(site.insert(&vector, &element, &lanes::word(lane)))
}

fn broadcast(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let ([pointer], ty) = (site.args()?, site.result_type().clone());
    let element = load(site, ty.scalar().clone(), &pointer, 1);
    site.broadcast(&element)
}

fn stream(alignment: u32) -> Option<Change> {
    Change::expand(move |site| {
        let [pointer, value] = site.args()?;
        let store = text!("store {}, {}, align {}", value, pointer, alignment);
        Some(site.emit(Type::Void, text!("{}, !nontemporal !{i32 1}", store)))
    })
}

fn keep_low_half(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [vector] = site.args()?;
    let vector = site.cast(vector, Type::vector(4, I32))?;
    Some(site.shuffle(&lanes::zero(vector.ty.clone()), &vector, [4, 5, 2, 3]))
}

fn pick(mask: [u64; 2]) -> Option<Change> {
    Change::expand(move |site| {
        let [a, b] = site.args()?;
        Some(site.shuffle(&a, &b, mask))
    })
}

fn shuffle_doubles(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [a, b, choice] = site.args()?;
    let choice = choice.integer? as u64;
    Some(site.shuffle(&a, &b, [choice & 1, 2 + (choice >> 1 & 1)]))
}

fn compare(predicate: &'static str) -> Option<Change> {
    Change::expand(move |site| {
        let [a, b] = site.args()?;
        Some(site.compare(predicate, &a, &b))
    })
}

fn extract(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [vector, lane] = site.args()?;
    Some(site.extract(&vector, &wrapped(&lane, &vector)?))
}

fn insert(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [vector, element, lane] = site.args()?;
    let element = site.cast(element, vector.ty.scalar().clone())?;
    Some(site.insert(&vector, &element, &wrapped(&lane, &vector)?))
}

/// The processor reads only the low bits of a lane's number, where IR would give poison.
fn wrapped(lane: &Value, vector: &Value) -> Option<Value> {
    Some(lanes::word(lane.integer?.rem_euclid(lanes::count(&vector.ty)?.into())))
}

/// Which lanes of a fused multiply-add subtract their third operand.
#[derive(Clone, Copy)]
enum Subtracts {
    Never,
    Always,
    /// Those whose numbers have this lowest bit.
    Alternately(u64),
}

fn fused(name: &str) -> Option<Change> {
    let (operation, shape) = name.split_once('.')?;
    let is_scalar = matches!(shape, "ss" | "sd");
    let (negates_product, subtracts) = match operation {
        "vfmadd" if is_scalar => return None,
        "vfmadd" => (false, Subtracts::Never),
        "vfmsub" => (false, Subtracts::Always),
        "vfnmadd" => (true, Subtracts::Never),
        "vfnmsub" => (true, Subtracts::Always),
        "vfmaddsub" => (false, Subtracts::Alternately(0)),
        "vfmsubadd" => (false, Subtracts::Alternately(1)),
        _ => return None,
    };
    Change::expand(move |site| {
        let [a, b, c] = site.args()?;
        let (ty, count) = (a.ty.clone(), lanes::count(&a.ty)?);
        let mut negate = |value: &Value| site.emit(ty.clone(), text!("fneg {}", value));
        let a = if negates_product { negate(&a) } else { a };
        let c = match subtracts {
            Subtracts::Never => c,
            Subtracts::Always => negate(&c),
            Subtracts::Alternately(parity) => {
                let negated = negate(&c);
                let mask = (0..count).map(|lane| lane + count * u64::from(lane % 2 == parity));
                site.shuffle(&c, &negated, mask)
            }
        };
        let all = site.call_overloaded("fma", ty.clone(), &[a, b, c])?;
        // Unlike FMA3, the scalar forms clear the other lanes.
        let first_only = std::iter::once(0).chain(count + 1..2 * count);
        Some(if is_scalar { site.shuffle(&all, &lanes::zero(ty), first_only) } else { all })
    })
}
