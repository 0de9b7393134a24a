use super::prelude::*;

documented! {
    /// Writes the `llvm.amdgcn.buffer` and `tbuffer` intrinsics in their `raw` or `struct` forms.
    ///
    /// LLVM 19 removed them. They used the index unless it was a literal 0, which is now a choice of name,
    /// and their `glc` and `slc` flags are now the low bits of one operand.
    /// A `tbuffer` also has one operand for its two formats, and no constant offset.
    ///
    /// ```llvm
    /// %v = call float @llvm.amdgcn.buffer.load.f32(<4 x i32> %buffer, i32 0, i32 %offset, i1 false, i1 true)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %v = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %offset, i32 0, i32 2)
    /// ```
    ID = "amdgpu-buffers"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade).since(Release::major(19))
}

const LOADS_AND_STORES: [&str; 4] = ["load.format", "load", "store.format", "store"];
const ATOMICS: [&str; 12] =
    ["add", "and", "cmpswap", "fadd", "or", "smax", "smin", "sub", "swap", "umax", "umin", "xor"];

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let name = old.name.strip_prefix("amdgcn.")?;
    let (kind, name) = name.split_once('.').filter(|it| matches!(it.0, "buffer" | "tbuffer"))?;
    // An atomic has no `glc`, as whether its result is used decides that.
    let (operation, flag_bits): (_, &[u32]) = match name.strip_prefix("atomic.").map(stem) {
        Some(atomic) => (ATOMICS.contains(&atomic).then(|| format!("atomic.{atomic}"))?, &[1]),
        None => (LOADS_AND_STORES.into_iter().find(|it| rule::has_stem(name, it))?.into(), &[0, 1]),
    };
    let data = if *old.result() == Type::Void { old.params().first()? } else { old.result() };
    let operation = overloaded(&format!("{kind}.{operation}"), [data])?;
    let (count, is_typed) = (old.params().len(), kind == "tbuffer");
    Change::expand(move |site| {
        let mut args: Vec<Value> =
            (0..count).map(|index| site.arg(index)).collect::<Option<_>>()?;
        let flags = args.split_off(count.checked_sub(flag_bits.len())?);
        let policy =
            flags.iter().zip(flag_bits).map(|(flag, bit)| Some((flag.integer? & 1) << bit));
        let policy = lanes::word(policy.sum::<Option<_>>()?);
        let offsets = match is_typed {
            true => offsets_and_format(site, &mut args)?,
            false => vec![args.pop()?, lanes::word(0)],
        };
        let is_raw = args.pop_if(|index| index.integer == Some(0)).is_some();
        args.extend(offsets.into_iter().chain([policy]));
        let name = format!("amdgcn.{}.{operation}", if is_raw { "raw" } else { "struct" });
        Some(site.call(&name, site.result_type().clone(), &args))
    })
}

/// Takes the operands of a `tbuffer` that follow its index, and gives those of today.
fn offsets_and_format(site: &mut Expansion<'_, '_>, args: &mut Vec<Value>) -> Option<Vec<Value>> {
    let old = args.split_off(args.len().checked_sub(5)?);
    let [mut offset, scalar_offset, constant_offset, data_format, number_format] =
        old.try_into().ok()?;
    if constant_offset.integer != Some(0) {
        offset = site.binary("add", &offset, &constant_offset);
    }
    let format = data_format.integer? | number_format.integer? << 4;
    Some(vec![offset, scalar_offset, lanes::word(format)])
}
