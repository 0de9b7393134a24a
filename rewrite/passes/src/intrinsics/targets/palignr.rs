use super::prelude::*;

documented! {
    /// Writes `llvm.x86.ssse3.palign.r` and `.r.128` as shuffles.
    ///
    /// They went in LLVM 2.8, and later releases take them for unknown functions. The result is the low half
    /// of the two operands, the first one high, shifted right. The count is in bytes, as LLVM's own upgrade read it.
    ///
    /// ```llvm
    /// %v = call <1 x i64> @llvm.x86.ssse3.palign.r(<1 x i64> %high, <1 x i64> %low, i8 3)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %v.bitcast = bitcast <1 x i64> %low to <8 x i8>
    /// %v.bitcast1 = bitcast <1 x i64> %high to <8 x i8>
    /// %v.shufflevector = shufflevector <8 x i8> %v.bitcast, <8 x i8> %v.bitcast1, <8 x i32> <i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10>
    /// %v = bitcast <8 x i8> %v.shufflevector to <1 x i64>
    /// ```
    ID = "palignr"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade)
}

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let width = match old.name {
        "x86.ssse3.palign.r" => 8,
        "x86.ssse3.palign.r.128" => 16,
        _ => return None,
    };
    Change::expand(move |site| shift_pair(site, width))
}

fn shift_pair(site: &mut Expansion<'_, '_>, width: u64) -> Option<Value> {
    let ([high, low, count], bytes) = (site.args()?, Type::vector(width, I8));
    // The instruction has one unsigned byte for it.
    let count = u64::from(count.integer? as u8);
    if count >= 2 * width {
        let result = site.result_type().clone();
        return Some(lanes::zero(if result == Type::Mmx { bytes } else { result }));
    }
    let (low, high, first) = if count <= width {
        (site.cast(low, bytes.clone())?, site.cast(high, bytes)?, count)
    } else {
        (site.cast(high, bytes.clone())?, lanes::zero(bytes), count - width)
    };
    Some(site.shuffle(&low, &high, first..first + width))
}
