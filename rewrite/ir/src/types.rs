use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use llup_syntax::Name;

/// A type, with the names of all but structs replaced by what they stand for.
///
/// Types compare and print as they will once pointers are opaque: `i8*` equals `i32*`, and both print as `ptr`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Type {
    /// `void`
    Void,
    /// `label`
    Label,
    /// `metadata`
    Metadata,
    /// `token`
    Token,
    /// `x86_mmx`. During an upgrade to a release that lacks it, it is `<1 x i64>` instead.
    Mmx,
    /// An integer of so many bits.
    Int(u32),
    /// A floating-point number.
    Float(FloatKind),
    /// A pointer into an address space.
    Pointer(u32, Pointee),
    /// An array of so many elements.
    Array(u64, Arc<Type>),
    /// A vector.
    Vector {
        /// The number of lanes, or the least number if it is scalable.
        length: u64,
        /// Whether it has `vscale x`.
        is_scalable: bool,
        /// The type of a lane.
        element: Arc<Type>,
    },
    /// A struct with no name.
    Struct {
        /// Its fields.
        fields: Arc<[Type]>,
        /// Whether it is written `<{ … }>`.
        is_packed: bool,
    },
    /// A union, which only LLVM 2.7 had.
    Union(Arc<[Type]>),
    /// A named struct: see [`Module::body`](super::Module::body).
    Named(Arc<Name<'static>>),
    /// A function.
    Function(Arc<Signature>),
    /// `x86_amx` or `target(…)`, as it is written.
    Target(Arc<str>),
}

/// What a typed pointer points to: see [`Module::pointee`](super::Module::pointee). It takes no part in comparisons.
#[derive(Clone, Debug, Default)]
pub struct Pointee(pub(super) Option<Arc<Type>>);

/// The floating-point types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is named as in IR")]
pub enum FloatKind {
    Half,
    BFloat,
    Float,
    Double,
    X86Fp80,
    Fp128,
    PpcFp128,
}

/// The type of a function.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Signature {
    /// The return type.
    pub result: Type,
    /// The types of the fixed parameters.
    pub params: Vec<Type>,
    /// Whether it ends in `...`.
    pub is_variadic: bool,
}

impl Type {
    /// `ptr`
    pub const PTR: Type = Type::Pointer(0, Pointee(None));

    /// `<length x element>`
    pub fn vector(length: u64, element: Type) -> Type {
        Type::Vector { length, is_scalable: false, element: Arc::new(element) }
    }

    /// `{ fields }`
    pub fn structure(fields: impl IntoIterator<Item = Type>) -> Type {
        Type::Struct { fields: fields.into_iter().collect(), is_packed: false }
    }

    /// `pointee addrspace(space)*`
    pub fn pointer(space: u32, pointee: Option<Type>) -> Type {
        Type::Pointer(space, Pointee(pointee.map(Arc::new)))
    }

    /// The type of a lane if it is a vector, else itself.
    pub fn scalar(&self) -> &Type {
        match self {
            Type::Vector { element, .. } => element,
            _ => self,
        }
    }

    /// The same shape with another [`scalar`](Type::scalar).
    pub fn with_scalar(&self, scalar: Type) -> Type {
        match *self {
            Type::Vector { length, is_scalable, .. } => {
                Type::Vector { length, is_scalable, element: Arc::new(scalar) }
            }
            _ => scalar,
        }
    }

    /// The number of lanes of a vector.
    pub fn lanes(&self) -> Option<u64> {
        match *self {
            Type::Vector { length, .. } => Some(length),
            _ => None,
        }
    }

    /// The address space of a pointer, or of a vector of pointers.
    pub fn address_space(&self) -> Option<u32> {
        match *self.scalar() {
            Type::Pointer(space, _) => Some(space),
            _ => None,
        }
    }

    /// The width of a number or of a fixed vector of numbers.
    pub fn bits(&self) -> Option<u64> {
        match self {
            Type::Int(bits) => Some(u64::from(*bits)),
            Type::Float(kind) => Some(kind.bits()),
            Type::Mmx => Some(64),
            Type::Vector { length, is_scalable: false, element } => {
                length.checked_mul(element.bits()?)
            }
            _ => None,
        }
    }

    /// Shows the named structs that it holds by value, without looking into them.
    pub fn held_structs(&self, found: &mut impl FnMut(Arc<Name<'static>>)) {
        match self {
            Type::Named(name) => found(Arc::clone(name)),
            Type::Array(_, element) => element.held_structs(found),
            Type::Struct { fields, .. } | Type::Union(fields) => {
                fields.iter().for_each(|field| field.held_structs(found))
            }
            _ => {}
        }
    }
}

impl FloatKind {
    /// The width.
    pub fn bits(self) -> u64 {
        match self {
            FloatKind::Half | FloatKind::BFloat => 16,
            FloatKind::Float => 32,
            FloatKind::Double => 64,
            FloatKind::X86Fp80 => 80,
            FloatKind::Fp128 | FloatKind::PpcFp128 => 128,
        }
    }

    fn keyword(self) -> &'static str {
        match self {
            FloatKind::Half => "half",
            FloatKind::BFloat => "bfloat",
            FloatKind::Float => "float",
            FloatKind::Double => "double",
            FloatKind::X86Fp80 => "x86_fp80",
            FloatKind::Fp128 => "fp128",
            FloatKind::PpcFp128 => "ppc_fp128",
        }
    }
}

impl PartialEq for Pointee {
    fn eq(&self, _: &Pointee) -> bool {
        true
    }
}

impl Eq for Pointee {}

impl Hash for Pointee {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Void => f.write_str("void"),
            Type::Label => f.write_str("label"),
            Type::Metadata => f.write_str("metadata"),
            Type::Token => f.write_str("token"),
            Type::Mmx => f.write_str("x86_mmx"),
            Type::Int(bits) => write!(f, "i{bits}"),
            Type::Float(kind) => f.write_str(kind.keyword()),
            Type::Pointer(0, _) => f.write_str("ptr"),
            Type::Pointer(space, _) => write!(f, "ptr addrspace({space})"),
            Type::Array(length, element) => write!(f, "[{length} x {element}]"),
            Type::Vector { length, is_scalable: false, element } => {
                write!(f, "<{length} x {element}>")
            }
            Type::Vector { length, element, .. } => write!(f, "<vscale x {length} x {element}>"),
            Type::Struct { fields, is_packed } => {
                let (open, close) = if *is_packed { ("<{", "}>") } else { ("{", "}") };
                let padding = if fields.is_empty() { "" } else { " " };
                write!(f, "{open}{padding}")?;
                write_list(f, fields)?;
                write!(f, "{padding}{close}")
            }
            Type::Union(members) => write!(f, "union {}", Type::structure(members.iter().cloned())),
            Type::Named(name) => write!(f, "%{name}"),
            Type::Function(signature) => signature.fmt(f),
            Type::Target(text) => f.write_str(text),
        }
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (", self.result)?;
        write_list(f, &self.params)?;
        f.write_str(match (self.is_variadic, self.params.is_empty()) {
            (false, _) => ")",
            (true, true) => "...)",
            (true, false) => ", ...)",
        })
    }
}

fn write_list(f: &mut fmt::Formatter<'_>, types: &[Type]) -> fmt::Result {
    types
        .iter()
        .enumerate()
        .try_for_each(|(index, ty)| write!(f, "{}{ty}", if index == 0 { "" } else { ", " }))
}
