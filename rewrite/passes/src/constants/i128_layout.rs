use llup_ir::DataLayout;
use rustc_hash::FxHashSet;

use crate::prelude::*;

static I128_LAYOUT: Code = Code {
    name: "i128-layout",
    severity: Severity::Warning,
    explanation: "LLVM now aligns `i128` to 16 bytes on this target, whatever an old data layout says. The fields or the \
        size of this struct change with that, so it no longer fits offsets in the code, stored data or old object files.",
    remedy: "Pack the struct and pad it by hand to keep its layout, or add `i128:128` to the data layout to accept the new one.",
};

documented! {
    /// Warns of a struct that LLVM now lays out differently because of an `i128`.
    ///
    /// LLVM 18 raised the alignment of `i128` to 16 bytes on x86, and LLVM 20 on MIPS64, PowerPC64, SPARC
    /// and WebAssembly. No edit is right for every user of such a struct. Here the second field moves from
    /// byte 8 to byte 16.
    ///
    /// ```llvm
    /// target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
    /// target triple = "x86_64-unknown-linux-gnu"
    ///
    /// %record = type { i8, i128 }
    /// ```
    ID = "i128-layout"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(18))
        .reports([&I128_LAYOUT])
        .on_module(compare_layouts)
}

fn compare_layouts(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    module.data_layout().filter(|layout| !layout.text().contains("-i128:"))?;
    realigned_in(module.triple()?.unquoted()).filter(|&release| release <= cx.target())?;
    search::offsets(module.text(), "i128").next()?;
    let old = module.layout();
    let new = old.with_integer_alignment(128, 16);
    let mut seen = FxHashSet::default();
    let mut compare = |ty: Type, range: TextRange| {
        if seen.insert(ty.clone())
            && let Some(change) = change(&ty, &old, &new)
        {
            cx.report(&I128_LAYOUT, range, change);
        }
    };
    for item in module.items_of(TYPE_DEF).filter(|item| !item.is_type_alias()) {
        item.name()
            .into_iter()
            .for_each(|name| compare(Type::Named(name.into_owned().into()), item.range()));
    }
    let users = module.items().filter(|item| matches!(item.kind(), FUNCTION | GLOBAL_VARIABLE));
    module.scan(users.filter(|item| item.text().contains("i128")), |_, item| {
        for node in item.descendants().filter_map(type_in_memory).flat_map(Node::descendants) {
            if let Some(ty) = Some(node)
                .filter(|node| node.kind() == STRUCT_TYPE)
                .and_then(|node| module.ty(node))
            {
                compare(ty, node.range());
            }
        }
    });
    Some(())
}

/// The release that raised the alignment for a target.
fn realigned_in(triple: &str) -> Option<Release> {
    match triple.split('-').next()? {
        _ if triple.ends_with("iamcu") => None,
        "x86_64" | "x86_64h" | "amd64" | "i386" | "i486" | "i586" | "i686" => {
            Some(Release::major(18))
        }
        arch => {
            let families = ["mips64", "powerpc64", "ppc64", "sparc", "wasm"];
            families.iter().any(|family| arch.starts_with(family)).then_some(Release::major(20))
        }
    }
}

/// The type that a node lays out. A struct that stays in registers has no layout to change.
fn type_in_memory(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        GLOBAL_VARIABLE | ALLOCA | MALLOC | LOAD | STORE | GEP | CONST_GEP => leading_type(node),
        _ => None,
    }
}

fn change(ty: &Type, old: &DataLayout<'_>, new: &DataLayout<'_>) -> Option<String> {
    let (before, after) = (old.field_offsets(ty)?, new.field_offsets(ty)?);
    if let Some(field) = before.iter().zip(after.iter()).position(|(before, after)| before != after)
    {
        return Some(format!(
            "field {field} moves from byte {} to byte {}",
            before[field], after[field]
        ));
    }
    let (before, after) = (old.size(ty)?, new.size(ty)?);
    (before != after).then(|| format!("this grows from {before} to {after} bytes"))
}
