use super::rule::{self, Change, Expansion, Intrinsic, Value};
use crate::prelude::*;

/// Stems after `llvm.atomic.`, and the operations of `atomicrmw` that they are.
const OPERATIONS: [(&str, &str); 13] = [
    ("swap", "xchg"),
    ("las", "add"),
    ("lss", "sub"),
    ("load.add", "add"),
    ("load.sub", "sub"),
    ("load.and", "and"),
    ("load.nand", "nand"),
    ("load.or", "or"),
    ("load.xor", "xor"),
    ("load.max", "max"),
    ("load.min", "min"),
    ("load.umax", "umax"),
    ("load.umin", "umin"),
];

documented! {
    /// Turns the atomic intrinsics of LLVM 2 into `atomicrmw`, `cmpxchg` and `fence`.
    ///
    /// The operations ordered nothing by themselves, so they are `monotonic`, and the barriers around
    /// them become fences. A barrier between a load and a store, either way round, is `seq_cst`.
    ///
    /// ```llvm
    /// call void @llvm.memory.barrier(i1 true, i1 true, i1 true, i1 true, i1 false)
    /// %old = call i32 @llvm.atomic.load.add.i32.p0i32(i32* %count, i32 1)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// fence seq_cst
    /// %old = atomicrmw add ptr %count, i32 1 monotonic
    /// ```
    ID = "atomic-intrinsics"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, replace).since(Release::major(15))
}

fn replace(old: &Intrinsic<'_>) -> Option<Change> {
    if old.name == "memory.barrier" {
        return Change::expand(fence);
    }
    let name = old.name.strip_prefix("atomic.")?;
    if rule::has_stem(name, "cmp.swap") || rule::has_stem(name, "lcs") {
        return Change::expand(compare_and_swap);
    }
    let &(_, operation) = OPERATIONS.iter().find(|(stem, _)| rule::has_stem(name, stem))?;
    Change::expand(move |site| {
        let [pointer, value] = site.args()?;
        let modify = text!("atomicrmw {} {}, {} monotonic", operation, pointer, value);
        Some(site.emit(value.ty, modify))
    })
}

fn compare_and_swap(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [pointer, expected, new] = site.args()?;
    let exchange = text!("cmpxchg {}, {}, {} monotonic monotonic", pointer, expected, new);
    let pair = site.emit(Type::structure([new.ty.clone(), Type::Int(1)]), exchange);
    Some(site.emit(new.ty, text!("extractvalue {}, 0", pair)))
}

fn fence(site: &mut Expansion<'_, '_>) -> Option<Value> {
    let [load_load, load_store, store_load, store_store, _device] =
        site.args()?.map(|flag| flag.integer != Some(0));
    let ordering = match (load_load, store_store) {
        _ if load_store || store_load => "seq_cst",
        (false, _) => "release",
        (true, false) => "acquire",
        (true, true) => "acq_rel",
    };
    Some(site.emit(Type::Void, text!("fence {}", ordering)))
}
