use super::prelude::*;

documented! {
    /// Rewrites the ARM intrinsics that LLVM no longer upgrades.
    ///
    /// NEON's widening, narrowing and permuting operations became ordinary instructions, from which the code
    /// generator picks the same machine instructions. Those for comparison and cryptography have other names.
    ///
    /// ```llvm
    /// %sum = call <8 x i16> @llvm.arm.neon.vaddws.v8i16(<8 x i16> %wide, <8 x i8> %narrow)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %sum.sext = sext <8 x i8> %narrow to <8 x i16>
    /// %sum = add <8 x i16> %wide, %sum.sext
    /// ```
    ID = "arm-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade).since(Release::major(15))
}

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    if let Some(name) = old.name.strip_prefix("arm.mve.") {
        return reduce(old, name);
    }
    let name = old.name.strip_prefix("arm.neon.")?;
    let (operation, has_suffix) = (stem(name), name.contains('.'));
    let bare = || format!("arm.neon.{operation}");
    match operation {
        "vmovn" => Change::expand(|site| Some(narrow(site, site.arg(0)?))),
        "vaddhn" => Change::expand(|site| high_half(site, "add")),
        "vsubhn" => Change::expand(|site| high_half(site, "sub")),
        "vshiftn" => Change::expand(shift_and_narrow),
        "vqdmlal" => Change::expand(|site| accumulate_doubled(site, "sadd.sat")),
        "vqdmlsl" => Change::expand(|site| accumulate_doubled(site, "ssub.sat")),
        "vzip" => permute(|half, lane, count| half * count / 2 + lane / 2 + lane % 2 * count),
        "vuzp" => permute(|half, lane, _| 2 * lane + half),
        "vtrn" => permute(|half, lane, count| lane / 2 * 2 + half + lane % 2 * count),
        "vacged" | "vacgeq" | "vacgtd" | "vacgtq" => {
            let stem = format!("arm.neon.{}", operation.trim_end_matches(['d', 'q']));
            old.adapt().named(&overloaded(&stem, [old.result(), old.params().first()?])?).done()
        }
        "aesd" | "aese" | "aesimc" | "aesmc" | "sha1su0" | "sha1su1" | "sha256h" | "sha256h2"
        | "sha256su0" | "sha256su1" => old.adapt().named(&bare()).done(),
        "sha1c" | "sha1m" | "sha1p" if has_suffix => hash_round(bare()),
        "sha1h" if has_suffix => Change::expand(hash_rotate),
        _ => with_signedness(operation),
    }
}

/// The operations whose names end in `s` or `u`.
fn with_signedness(name: &str) -> Option<Change> {
    let (operation, extension, difference) =
        match name.split_at_checked(name.len().checked_sub(1)?)? {
            (operation, "s") => (operation, "sext", "arm.neon.vabds"),
            (operation, "u") => (operation, "zext", "arm.neon.vabdu"),
            _ => return None,
        };
    let widened = move |site: &mut Expansion<'_, '_>, index: usize| {
        Some(site.convert(extension, site.arg(index)?, site.result_type().clone()))
    };
    let combined = move |site: &mut Expansion<'_, '_>, opcode: &str, first: usize| {
        let (a, b) = (widened(site, first)?, widened(site, first + 1)?);
        Some(site.binary(opcode, &a, &b))
    };
    // An absolute difference is unsigned, whatever its operands are.
    let distance = move |site: &mut Expansion<'_, '_>, first: usize| {
        let (a, b) = (site.arg(first)?, site.arg(first + 1)?);
        let narrow = site.call_overloaded(difference, a.ty.clone(), &[a, b])?;
        Some(site.convert("zext", narrow, site.result_type().clone()))
    };
    let accumulate = |site: &mut Expansion<'_, '_>, opcode: &str, term: Value| {
        Some(site.binary(opcode, &site.arg(0)?, &term))
    };
    match operation {
        "vmovl" => Change::expand(move |site| widened(site, 0)),
        "vaddl" | "vaddw" => Change::expand(move |site| combined(site, "add", 0)),
        "vsubl" | "vsubw" => Change::expand(move |site| combined(site, "sub", 0)),
        "vshiftl" => Change::expand(move |site| combined(site, "shl", 0)),
        "vabdl" => Change::expand(move |site| distance(site, 0)),
        "vaba" | "vabal" => Change::expand(move |site| {
            distance(site, 1).and_then(|term| accumulate(site, "add", term))
        }),
        "vmlal" | "vmlsl" => {
            let opcode = if operation == "vmlal" { "add" } else { "sub" };
            Change::expand(move |site| {
                combined(site, "mul", 1).and_then(|term| accumulate(site, opcode, term))
            })
        }
        _ => None,
    }
}

fn narrow(site: &mut Expansion<'_, '_>, wide: Value) -> Value {
    site.convert("trunc", wide, site.result_type().clone())
}

fn high_half(site: &mut Expansion<'_, '_>, opcode: &str) -> Option<Value> {
    let [a, b] = site.args()?;
    let half = site.splat(&a.ty, site.result_type().scalar().bits()?.into())?;
    let whole = site.binary(opcode, &a, &b);
    let high = site.binary("lshr", &whole, &half);
    Some(narrow(site, high))
}

/// Its count was negative, as for every NEON shift to the right.
fn shift_and_narrow(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [a, negative] = site.args()?;
    let count = site.binary("sub", &lanes::zero(negative.ty.clone()), &negative);
    let shifted = site.binary("lshr", &a, &count);
    Some(narrow(site, shifted))
}

fn accumulate_doubled(site: &mut Expansion<'_, '_>, saturating: &str) -> Option<Value> {
    let [sum, a, b] = site.args()?;
    let product = site.call_overloaded("arm.neon.vqdmull", sum.ty.clone(), &[a, b])?;
    site.call_overloaded(saturating, sum.ty.clone(), &[sum, product])
}

/// Two shuffles in a struct. `source` gives the operands' lane for a lane of one half of the result.
fn permute(source: fn(u64, u64, u64) -> u64) -> Option<Change> {
    Change::expand(move |site| {
        let ([a, b], ty) = (site.args()?, site.result_type().clone());
        let (count, mut pair) = (lanes::count(&a.ty)?, lanes::poison(&ty));
        for half in 0..2u64 {
            let vector = site.shuffle(&a, &b, (0..count).map(|lane| source(half, lane, count)));
            pair = site.emit(ty.clone(), text!("insertvalue {}, {}, {}", pair, vector, half));
        }
        Some(pair)
    })
}

/// A round of SHA-1, which took its fifth word in the first lane of a vector.
pub(super) fn hash_round(name: String) -> Option<Change> {
    Change::expand(move |site| {
        let [state, fifth, words] = site.args()?;
        let fifth = site.extract(&fifth, &lanes::word(0));
        Some(site.call(&name, state.ty.clone(), &[state, fifth, words]))
    })
}

fn hash_rotate(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let ([vector], first) = (site.args()?, lanes::word(0));
    let word = site.extract(&vector, &first);
    let rotated = site.call("arm.neon.sha1h", I32, &[word]);
    Some(site.insert(&lanes::zero(vector.ty), &rotated, &first))
}

/// MVE's signedness moved from the name to a last operand in LLVM 11.
fn reduce(old: &Intrinsic<'_>, name: &str) -> Option<Change> {
    let (operation, rest) = name.split_once('.').filter(|it| matches!(it.0, "minv" | "maxv"))?;
    let (is_unsigned, vector) = match rest.split_once('.')? {
        ("s", vector) => ("0", vector),
        ("u", vector) => ("1", vector),
        _ => return None,
    };
    old.adapt().named(&format!("arm.mve.{operation}.{vector}")).appending(I32, is_unsigned).done()
}
