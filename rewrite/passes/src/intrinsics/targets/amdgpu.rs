use super::prelude::*;

documented! {
    /// Rewrites the old intrinsics of AMD's GPUs, such as `llvm.AMDGPU.*` and `llvm.R600.*`.
    ///
    /// Arithmetic becomes what any target has, and hardware features get their names under `llvm.amdgcn` or
    /// `llvm.r600`. Those that both families had, such as barriers, need an `amdgcn` triple: `r600` once stood for
    /// either. Image access and exports are left for a person.
    ///
    /// ```llvm
    /// %t = call float @llvm.AMDGPU.trunc(float %x)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %t = call float @llvm.trunc.f32(float %x)
    /// ```
    ID = "amdgpu-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade).since(Release::major(15))
}

const RENAMED: Renames = &[
    ("AMDGPU.brev", "bitreverse"),
    ("AMDGPU.class", "amdgcn.class"),
    ("AMDGPU.div.fixup", "amdgcn.div.fixup"),
    ("AMDGPU.div.fmas", "amdgcn.div.fmas"),
    ("AMDGPU.div.scale", "amdgcn.div.scale"),
    ("AMDGPU.dp4", "r600.dot4"),
    ("AMDGPU.imax", "smax"),
    ("AMDGPU.imin", "smin"),
    ("AMDGPU.ldexp", "amdgcn.ldexp"),
    ("AMDGPU.ldexp", "ldexp"),
    ("AMDGPU.trig.preop", "amdgcn.trig.preop"),
    ("AMDGPU.trunc", "trunc"),
    ("AMDGPU.umax", "umax"),
    ("AMDGPU.umin", "umin"),
    ("AMDIL.exp", "exp2"),
    ("AMDIL.round.nearest", "rint"),
    ("R600.store.stream.output", "r600.store.stream.output"),
    ("R600.store.swizzle", "r600.store.swizzle"),
];

/// Those that R600 had too, with the names that they have on GCN.
const RENAMED_ON_GCN: Renames = &[
    ("AMDGPU.barrier.global", "amdgcn.s.barrier"),
    ("AMDGPU.barrier.local", "amdgcn.s.barrier"),
    ("AMDGPU.bfe.i32", "amdgcn.sbfe"),
    ("AMDGPU.bfe.u32", "amdgcn.ubfe"),
    ("AMDGPU.rcp", "amdgcn.rcp"),
    ("AMDGPU.rsq.clamped", "amdgcn.rsq.clamp"),
    ("AMDGPU.rsq", "amdgcn.rsq"),
];

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let is_gcn = || {
        let triple = old.module.triple().map(|string| Name::parse(string.text()));
        triple.as_ref().and_then(Name::as_str).is_some_and(|triple| triple.starts_with("amdgcn"))
    };
    match old.renamed_by(RENAMED).or_else(|| old.renamed_by(RENAMED_ON_GCN).filter(|_| is_gcn())) {
        Some(new) => new.done(),
        None => hardware(old).or_else(|| arithmetic(old)),
    }
}

fn hardware(old: &Intrinsic<'_>) -> Option<Change> {
    match old.params() {
        [] if old.name == "SI.tid" => Change::expand(|site| {
            let low = site.call("amdgcn.mbcnt.lo", I32, &[lanes::word(-1), lanes::word(0)]);
            Some(site.call("amdgcn.mbcnt.hi", I32, &[lanes::word(-1), low]))
        }),
        // The scope and the ordering are those that LLVM gives the other atomics that became instructions.
        [_, _]
            if old.is("amdgcn.global.atomic.csub")
                && table::find(old.name, old.target).is_none() =>
        {
            Change::expand(|site| {
                let [pointer, value] = site.args()?;
                let subtract =
                    text!("atomicrmw usub_sat {}, {} syncscope(\"agent\") seq_cst", pointer, value);
                Some(site.emit(value.ty, subtract))
            })
        }
        // The fourth lanes were ignored.
        [_, _, origin, _, _, _]
            if old.is("amdgcn.image.bvh.intersect.ray") && origin.lanes() == Some(4) =>
        {
            let mut new = old.adapt().casting_by(first_lanes);
            for index in 2..5 {
                new = new.taking(index, Type::vector(3, old.params()[index].scalar().clone()));
            }
            new.done()
        }
        _ => None,
    }
}

fn first_lanes(site: &mut Expansion<'_, '_>, vector: Value, ty: Type) -> Option<Value> {
    Some(site.shuffle(&vector, &lanes::poison(&vector.ty), 0..lanes::count(&ty)?))
}

fn arithmetic(old: &Intrinsic<'_>) -> Option<Change> {
    let name = old.name.strip_prefix("AMDGPU.").or_else(|| old.name.strip_prefix("AMDIL."))?;
    match stem(name) {
        "clamp" => Change::expand(|site| {
            let [value, least, most] = site.args()?;
            let raised = site.call_overloaded("maxnum", value.ty.clone(), &[value, least])?;
            site.call_overloaded("minnum", most.ty.clone(), &[raised, most])
        }),
        "abs" => old.adapt().named("abs").appending(Type::Int(1), "false").done(),
        "imul24" | "imad24" => Change::expand(|site| multiply_24(site, "sext")),
        "umul24" | "umad24" => Change::expand(|site| multiply_24(site, "zext")),
        _ => {
            let byte: u8 = name.strip_prefix("cvt.f32.ubyte")?.parse().ok().filter(|&it| it < 4)?;
            Change::expand(move |site| convert_byte(site, byte))
        }
    }
}

/// The product of the low 24 bits of two operands, plus the third if there is one.
fn multiply_24(site: &mut Expansion<'_, '_>, extension: &str) -> Option<Value> {
    let mut factor = |index: usize| {
        let low = site.cast(site.arg(index)?, Type::Int(24))?;
        Some(site.convert(extension, low, I32))
    };
    let (a, b) = (factor(0)?, factor(1)?);
    let product = site.binary("mul", &a, &b);
    Some(site.arg(2).map(|term| site.binary("add", &product, &term)).unwrap_or(product))
}

fn convert_byte(site: &mut Expansion<'_, '_>, byte: u8) -> Option<Value> {
    let [mut word] = site.args()?;
    if byte > 0 {
        word = site.binary("lshr", &word, &lanes::word(8 * i128::from(byte)));
    }
    let byte = site.cast(word, I8)?;
    Some(site.convert("uitofp", byte, site.result_type().clone()))
}
