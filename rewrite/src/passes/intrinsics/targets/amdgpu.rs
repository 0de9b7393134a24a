use super::prelude::*;

documented! {
    /// Writes the old `llvm.AMDGPU` arithmetic as what any target has.
    ///
    /// LLVM has dropped the whole prefix. Intrinsics that stood for hardware features, such as barriers and
    /// image access, differ between R600 and GCN, so they are left for a person.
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
    pub(super) fn pass() -> Pass {
        rule::pass("amdgpu-intrinsics", upgrade).since(Release::major(12))
    }
}

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let name = old.name.strip_prefix("AMDGPU.")?;
    match stem(name) {
        "trunc" => renamed(old, "trunc"),
        "brev" => renamed(old, "bitreverse"),
        "imax" => renamed(old, "smax"),
        "imin" => renamed(old, "smin"),
        "umax" => renamed(old, "umax"),
        "umin" => renamed(old, "umin"),
        "abs" => {
            let name = overloaded("abs", [old.result()])?;
            old.adapt().named(&name).appending(Type::Int(1), "false").done()
        }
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
