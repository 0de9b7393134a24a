//! How the types that an intrinsic is overloaded on show in its name.

use crate::model::FloatKind;
use crate::passes::prelude::*;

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
        Type::Label | Type::Token | Type::Function(_) | Type::Target(_) | Type::Union(_) => {
            return None;
        }
    })
}

/// A name with the suffix of each of these types.
pub(super) fn overloaded<'t>(
    stem: &str,
    types: impl IntoIterator<Item = &'t Type>,
) -> Option<String> {
    types.into_iter().try_fold(stem.to_owned(), |name, ty| Some(format!("{name}.{}", suffix(ty)?)))
}
