use super::prelude::*;

documented! {
    /// Writes the `llvm.amdgcn.buffer` intrinsics as `raw.buffer` or `struct.buffer`.
    ///
    /// LLVM 19 removed them. They used the index unless it was a literal 0, which is now a choice of name,
    /// and their `glc` and `slc` flags are now the low bits of one operand.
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
    pub(super) fn pass() -> Pass {
        rule::pass("amdgpu-buffers", upgrade).since(Release::major(19))
    }
}

const LOADS_AND_STORES: [&str; 4] = ["load.format", "load", "store.format", "store"];
const ATOMICS: [&str; 12] =
    ["add", "and", "cmpswap", "fadd", "or", "smax", "smin", "sub", "swap", "umax", "umin", "xor"];

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let name = old.name.strip_prefix("amdgcn.buffer.")?;
    // An atomic has no `glc`, as whether its result is used decides that.
    let (operation, flag_bits): (_, &[u32]) = match name.strip_prefix("atomic.").map(stem) {
        Some(atomic) => (ATOMICS.contains(&atomic).then(|| format!("atomic.{atomic}"))?, &[1]),
        None => (LOADS_AND_STORES.into_iter().find(|it| rule::has_stem(name, it))?.into(), &[0, 1]),
    };
    let data = if *old.result() == Type::Void { old.params().first()? } else { old.result() };
    let operation = overloaded(&operation, [data])?;
    let flags_start = old.params().len().checked_sub(flag_bits.len())?;
    let index_position = flags_start.checked_sub(2)?;
    Change::expand(move |site| {
        let mut policy = 0;
        for (position, bit) in (flags_start..).zip(flag_bits) {
            policy |= (site.arg(position)?.integer? & 1) << bit;
        }
        let mut args: Vec<Value> =
            (0..flags_start).map(|position| site.arg(position)).collect::<Option<_>>()?;
        let is_raw = args[index_position].integer == Some(0);
        if is_raw {
            args.remove(index_position);
        }
        let scalar_offset = lanes::word(0);
        args.extend([scalar_offset, lanes::word(policy)]);
        let name = format!("amdgcn.{}.buffer.{operation}", if is_raw { "raw" } else { "struct" });
        Some(site.call(&name, site.result_type().clone(), &args))
    })
}
