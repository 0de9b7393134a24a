use super::prelude::*;

/// The bit of each byte that stood for its flag, where a predicate was cast to or from a vector.
const FLAG_BITS: i128 = 0x0101_0101;

documented! {
    /// Converts the predicates of Hexagon's HVX intrinsics.
    ///
    /// A predicate has a flag for each byte of a vector, but before LLVM 11 its type had one for each bit. The old
    /// type stays outside the calls, and is converted by the instructions that its casts were compiled to.
    ///
    /// ```llvm
    /// %q = call <512 x i1> @llvm.hexagon.V6.veqw(<16 x i32> %a, <16 x i32> %b)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %q.call = call <64 x i1> @llvm.hexagon.V6.veqw(<16 x i32> %a, <16 x i32> %b)
    /// %q.call1 = call <16 x i32> @llvm.hexagon.V6.vandqrt(<64 x i1> %q.call, i32 16843009)
    /// %q = bitcast <16 x i32> %q.call1 to <512 x i1>
    /// ```
    ID = "hexagon-predicates"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, upgrade).since(Release::major(15))
}

fn upgrade(old: &Intrinsic<'_>) -> Option<Change> {
    let known = table::find(old.name.starts_with("hexagon.V6.").then_some(old.name)?, old.target)?;
    let new = known.retype(old.signature)?;
    let converts = |old: &Type, new: &Type| {
        old == new || vector_bytes(old).is_some_and(|it| *new == flags(it))
    };
    let is_convertible = converts(old.result(), &new.result)
        && old.params().iter().zip(&new.params).all(|(old, new)| converts(old, new));
    is_convertible.then(|| old.adapt().retyped(new).casting_by(convert))?.done()
}

fn flags(count: u64) -> Type {
    Type::vector(count, Type::Int(1))
}

/// The size of the vectors that an old predicate is for.
fn vector_bytes(predicate: &Type) -> Option<u64> {
    [64, 128].into_iter().find(|bytes| *predicate == flags(8 * bytes))
}

fn convert(site: &mut Expansion<'_, '_>, value: Value, ty: Type) -> Option<Value> {
    let Some(bytes) = vector_bytes(&value.ty).or(vector_bytes(&ty)) else {
        return site.cast(value, ty);
    };
    let (words, bits) = (Type::vector(bytes / 4, I32), lanes::word(FLAG_BITS));
    let name =
        |operation| format!("hexagon.V6.{operation}{}", if bytes == 128 { ".128B" } else { "" });
    if ty == flags(bytes) {
        let words = site.cast(value, words)?;
        return Some(site.call(&name("vandvrt"), ty, &[words, bits]));
    }
    let words = site.call(&name("vandqrt"), words, &[value, bits]);
    site.cast(words, ty)
}
