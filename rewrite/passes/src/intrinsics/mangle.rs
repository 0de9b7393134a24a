//! How the types that an intrinsic is overloaded on show in its name.

use llup_ir::FloatKind;

use crate::prelude::*;

/// The suffix that stands for a type, such as `v4f32` or `p0`. LLVM numbers those of unnamed structs
/// by itself, so they have none here.
pub(super) fn suffix(ty: &Type) -> Option<String> {
    Some(match ty {
        Type::Int(bits) => format!("i{bits}"),
        Type::Float(FloatKind::BFloat) => "bf16".to_owned(),
        Type::Float(FloatKind::PpcFp128) => "ppcf128".to_owned(),
        Type::Float(kind) => format!("f{}", kind.bits()),
        Type::Mmx => "x86mmx".to_owned(),
        Type::Void => "isVoid".to_owned(),
        Type::Metadata => "Metadata".to_owned(),
        Type::Pointer(space, _) => format!("p{space}"),
        Type::Array(length, element) => format!("a{length}{}", suffix(element)?),
        Type::Vector { length, is_scalable, element } => {
            format!("{}v{length}{}", if *is_scalable { "nx" } else { "" }, suffix(element)?)
        }
        Type::Struct { fields, .. } => {
            format!("sl_{}s", fields.iter().map(suffix).collect::<Option<String>>()?)
        }
        Type::Named(name) => format!("s_{}s", name.as_str()?),
        _ => return None,
    })
}

/// The type that a suffix such as `i32` or `v8i16` stands for. `bfloat` counts, as it once was an integer.
pub(super) fn integer_type(suffix: &str) -> Option<Type> {
    let (lanes, lane) = match suffix.strip_suffix("bf16") {
        Some(lanes) => (lanes, Type::Float(FloatKind::BFloat)),
        None => {
            let (lanes, bits) = suffix.split_once('i')?;
            (lanes, Type::Int(bits.parse().ok()?))
        }
    };
    match lanes {
        "" => Some(lane),
        _ => Some(Type::vector(lanes.strip_prefix('v')?.parse().ok()?, lane)),
    }
}

/// A name with the suffix of each of these types.
pub(super) fn overloaded<'t>(
    stem: &str,
    types: impl IntoIterator<Item = &'t Type>,
) -> Option<String> {
    types.into_iter().try_fold(stem.to_owned(), |name, ty| Some(format!("{name}.{}", suffix(ty)?)))
}

/// A name without the pointee types in its suffixes, judged by the name alone: `p0i8` becomes `p0`.
pub(super) fn without_pointees(name: &str) -> String {
    let mut kept = Vec::new();
    let mut parts = name.split('.').peekable();
    while let Some(part) = parts.next() {
        let pointee = pointee(part).unwrap_or_default();
        kept.push(&part[..part.len() - pointee.len()]);
        // The name of a struct may have dots.
        if pointee.contains("s_") {
            while parts.next_if(|next| !begins_type(next) && !next.is_empty()).is_some() {}
        }
    }
    kept.join(".")
}

/// The `i8` of `p0i8` or `v2p0i8`.
fn pointee(suffix: &str) -> Option<&str> {
    let lane = after_number(suffix, "nxv").or_else(|| after_number(suffix, "v"));
    after_number(lane.unwrap_or(suffix), "p").filter(|rest| begins_type(rest))
}

/// Whether a text begins as the suffix of a type does.
pub(super) fn begins_type(text: &str) -> bool {
    ["i", "f", "bf", "ppcf", "x", "p", "a", "v", "nxv"]
        .iter()
        .any(|it| after_number(text, it).is_some())
        || ["s_", "sl_", "f_"].iter().any(|start| text.starts_with(start))
}

/// What follows these letters and a number.
fn after_number<'t>(text: &'t str, letters: &str) -> Option<&'t str> {
    let number = text.strip_prefix(letters)?;
    Some(number.trim_start_matches(|next: char| next.is_ascii_digit()))
        .filter(|&rest| rest != number)
}

#[cfg(test)]
mod tests {
    use super::without_pointees;

    #[test]
    fn pointees_go_from_suffixes() {
        for (old, new) in [
            ("memcpy.p0i8.p1i8.i64", "memcpy.p0.p1.i64"),
            ("masked.gather.v2f32.v2p0f32", "masked.gather.v2f32.v2p0"),
            ("index.p0s_struct.a.0s.p0p0i8", "index.p0.p0"),
            ("statepoint.p0f_isVoidf", "statepoint.p0"),
            ("ve.p8.p0", "ve.p8.p0"),
        ] {
            assert_eq!(without_pointees(old), new);
        }
    }
}
