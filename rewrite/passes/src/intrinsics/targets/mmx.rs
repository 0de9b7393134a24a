use super::prelude::*;

documented! {
    /// Gives the MMX intrinsics their one operand type.
    ///
    /// Up to LLVM 2.8 they took vectors such as `<8 x i8>`. They take `x86_mmx` from 2.9 and `<1 x i64>` from 20,
    /// so other vectors are cast on the way in and out. Those that only moved lanes become instructions.
    ///
    /// ```llvm
    /// %sum = call <8 x i8> @llvm.x86.mmx.padds.b(<8 x i8> %a, <8 x i8> %b)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %sum.bitcast = bitcast <8 x i8> %a to <1 x i64>
    /// %sum.bitcast1 = bitcast <8 x i8> %b to <1 x i64>
    /// %sum.call = call <1 x i64> @llvm.x86.mmx.padds.b(<1 x i64> %sum.bitcast, <1 x i64> %sum.bitcast1)
    /// %sum = bitcast <1 x i64> %sum.call to <8 x i8>
    /// ```
    ID = "mmx-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade)
}

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let name = old.name.strip_prefix("x86.")?;
    let mut new = match name {
        // It only also left the registers undefined.
        "mmx.femms" if old.target >= Release::major(19) => old.adapt().named("x86.mmx.emms"),
        "ssse3.pshuf.w" => old.adapt().named("x86.sse.pshuf.w").taking(1, I8),
        "mmx.cvtsi32.si64" | "mmx.cvtsi64.si32" => return Change::expand(resize),
        "mmx.vec.init.b" | "mmx.vec.init.w" | "mmx.vec.init.d" => return Change::expand(build),
        "mmx.vec.ext.d" => return Change::expand(extract),
        _ if matches!(stem(name), "mmx" | "ssse3" | "sse" | "sse2") => old.adapt(),
        _ => return None,
    };
    let register = if old.target >= Release::major(20) { Type::vector(1, I64) } else { Type::Mmx };
    let is_register = |ty: &Type| ty.lanes().is_some() && ty.bits() == Some(64);
    for (index, _) in old.params().iter().enumerate().filter(|(_, ty)| is_register(ty)) {
        new = new.taking(index, register.clone());
    }
    if is_register(old.result()) { new.returning(register) } else { new }.done()
}

/// `movd`, in either direction.
fn resize(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [value] = site.args()?;
    site.cast(value, I64)
}

fn build(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let count = site.original().args().count();
    let mut vector = lanes::poison(&Type::vector(count as u64, site.arg(0)?.ty));
    for lane in 0..count.min(8) {
        vector = site.insert(&vector, &site.arg(lane)?, &lanes::word(lane as i128));
    }
    Some(vector)
}

fn extract(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [register, lane] = site.args()?;
    let halves = site.cast(register, Type::vector(2, I32))?;
    Some(site.extract(&halves, &lane))
}
