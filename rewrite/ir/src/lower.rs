//! From the syntax of a type to a [`Type`].

use std::sync::Arc;

use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{MAX_DEPTH, Name, Node, Ranged, TextRange};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{FloatKind, Item, Module, Signature, Type};

/// The most parts that a type name may stand for. A few dozen names can double up to billions.
pub const MAX_TYPE_PARTS: u32 = 1 << 16;

/// What each name of a type other than a struct stands for, by the index of its item.
#[derive(Debug, Default)]
pub(super) struct Aliases {
    items: FxHashSet<usize>,
    expansions: FxHashMap<usize, Option<Expansion>>,
    /// The first name that stands for itself or for too much.
    pub(super) boundless: Option<TextRange>,
}

#[derive(Clone, Debug)]
struct Expansion {
    ty: Type,
    parts: u32,
    height: u32,
}

impl Aliases {
    /// Knows which items are such names, but not yet what they stand for.
    pub(super) fn find(module: &Module<'_>) -> Aliases {
        let items = module.items_of(TYPE_DEF).filter(|item| !item.defines_struct());
        Aliases { items: items.map(Item::index).collect(), ..Aliases::default() }
    }

    pub(super) fn has(&self, item: usize) -> bool {
        self.items.contains(&item)
    }

    /// Expands those that the module has found.
    pub(super) fn of(module: &Module<'_>) -> Aliases {
        let mut aliases = Aliases { items: module.aliases.items.clone(), ..Aliases::default() };
        for item in module.items_of(TYPE_DEF).filter(|item| item.is_type_alias()) {
            aliases.expand(module, item, 0);
            if aliases.boundless.is_some() {
                break;
            }
        }
        aliases
    }

    pub(super) fn is_empty(&self) -> bool {
        self.expansions.is_empty()
    }

    fn expand(&mut self, module: &Module<'_>, item: Item<'_>, depth: u32) -> Option<Expansion> {
        if let Some(known) = self.expansions.get(&item.index()) {
            return known.clone();
        }
        if depth > MAX_DEPTH {
            self.boundless.get_or_insert(item.range());
            return None;
        }
        let body = item.node().type_child()?;
        let mut lookup =
            |alias: Item<'_>, inner: u32| self.expand(module, alias, depth + inner + 1);
        let mut lowering = Lowering::new(module, &mut lookup);
        let ty = lowering.ty(body);
        let (parts, height) = (lowering.parts, lowering.height);
        if parts > MAX_TYPE_PARTS || height > MAX_DEPTH {
            self.boundless.get_or_insert(item.range());
        }
        let expansion =
            ty.filter(|_| self.boundless.is_none()).map(|ty| Expansion { ty, parts, height });
        self.expansions.insert(item.index(), expansion.clone());
        expansion
    }
}

impl Module<'_> {
    /// The type that a type node stands for. Holes and broken types stand for none.
    pub fn ty(&self, node: Node<'_>) -> Option<Type> {
        let mut lookup = |alias: Item<'_>, _| self.aliases.expansions.get(&alias.index())?.clone();
        Lowering::new(self, &mut lookup).ty(node)
    }

    /// The type of a function.
    pub fn signature(&self, function: ast::Function<'_>) -> Option<Signature> {
        let params = function.params().map(|param| self.ty(param.ty()?)).collect::<Option<_>>()?;
        Some(Signature {
            result: self.ty(function.result()?)?,
            params,
            is_variadic: function.param_list()?.is_variadic(),
        })
    }

    /// What a typed pointer, or a vector of them, points to.
    pub fn pointee(&self, pointer: &Type) -> Option<Type> {
        let Type::Pointer(_, pointee) = pointer.scalar() else { return None };
        self.expanded(pointee.0.as_deref()?)
    }

    /// The fields behind a named struct, as a struct with no name. Any other type is its own body.
    pub fn body(&self, ty: &Type) -> Option<Type> {
        match ty {
            Type::Named(name) => self.ty(self.type_def(name)?.node().type_child()?),
            _ => Some(ty.clone()),
        }
    }

    /// The type of the field or element at `index`.
    pub fn member(&self, aggregate: &Type, index: u64) -> Option<Type> {
        match aggregate {
            Type::Array(_, element) | Type::Vector { element, .. } => Some(Type::clone(element)),
            Type::Struct { fields, .. } | Type::Union(fields) => {
                fields.get(index as usize).cloned()
            }
            Type::Named(name) => {
                let body = ast::StructType::cast(self.type_def(name)?.node().type_child()?)?;
                self.ty(body.fields().nth(index as usize)?)
            }
            _ => None,
        }
    }

    /// The number in the `addrspace(…)` right under a node, or 0.
    pub fn address_space(&self, holder: Node<'_>) -> Option<u32> {
        let Some(space) = holder.child(ADDRESS_SPACE) else { return Some(0) };
        match space.token(STRING) {
            Some(symbol) => Some(self.default_address_space(symbol.unquoted())),
            None => space.integer(),
        }
    }

    /// A node with the blanks that LLVM prints in a `target(…)` type.
    fn spelling(&self, node: Node<'_>) -> String {
        let (mut spelling, mut last) = (String::new(), L_PAREN);
        for (kind, range) in self.tokens(node.range()) {
            let follows_at_once = matches!(last, L_PAREN | L_BRACKET | L_ANGLE)
                || matches!(kind, L_PAREN | R_PAREN | R_BRACKET | R_ANGLE | COMMA);
            spelling.extend([if follows_at_once { "" } else { " " }, &self.text()[range]]);
            last = kind;
        }
        spelling
    }

    /// The address space that the data layout gives after `A`, `G` or `P`.
    pub fn default_address_space(&self, letter: &str) -> u32 {
        let mut parts =
            self.data_layout().into_iter().flat_map(|layout| layout.unquoted().split('-'));
        parts.find_map(|part| part.strip_prefix(letter)?.parse().ok()).unwrap_or(0)
    }

    /// Replaces the names that a pointee keeps, as they may lead back to the pointer.
    fn expanded(&self, ty: &Type) -> Option<Type> {
        if self.aliases.is_empty() {
            return Some(ty.clone());
        }
        let all =
            |types: &[Type]| types.iter().map(|ty| self.expanded(ty)).collect::<Option<Vec<_>>>();
        Some(match ty {
            Type::Named(name) => match self
                .type_def(name)
                .and_then(|item| self.aliases.expansions.get(&item.index()))
            {
                Some(expansion) => expansion.as_ref()?.ty.clone(),
                None => ty.clone(),
            },
            Type::Array(length, element) => Type::Array(*length, Arc::new(self.expanded(element)?)),
            Type::Vector { element, .. } => ty.with_scalar(self.expanded(element)?),
            Type::Struct { fields, is_packed } => {
                Type::Struct { fields: all(fields)?.into(), is_packed: *is_packed }
            }
            Type::Function(function) => {
                let (result, params) = (self.expanded(&function.result)?, all(&function.params)?);
                Type::Function(Arc::new(Signature {
                    result,
                    params,
                    is_variadic: function.is_variadic,
                }))
            }
            _ => ty.clone(),
        })
    }
}

type Lookup<'l> = &'l mut dyn FnMut(Item<'_>, u32) -> Option<Expansion>;

struct Lowering<'l> {
    module: &'l Module<'l>,
    lookup: Lookup<'l>,
    depth: u32,
    is_in_pointee: bool,
    parts: u32,
    height: u32,
}

impl<'l> Lowering<'l> {
    fn new(module: &'l Module<'l>, lookup: Lookup<'l>) -> Lowering<'l> {
        Lowering { module, lookup, depth: 0, is_in_pointee: false, parts: 0, height: 0 }
    }

    fn ty(&mut self, node: Node<'_>) -> Option<Type> {
        self.depth += 1;
        self.parts = self.parts.saturating_add(1);
        self.height = self.height.max(self.depth);
        let ty = self.constructor(node);
        self.depth -= 1;
        ty
    }

    fn constructor(&mut self, node: Node<'_>) -> Option<Type> {
        Some(match node.kind() {
            PRIMITIVE_TYPE => primitive(node)?,
            MMX_TYPE if self.module.mmx_is_vector => Type::vector(1, Type::Int(64)),
            MMX_TYPE => Type::Mmx,
            POINTER_TYPE | OPAQUE_POINTER_TYPE => {
                let was_in_pointee = std::mem::replace(&mut self.is_in_pointee, true);
                let pointee = node.type_child().and_then(|pointee| self.ty(pointee));
                self.is_in_pointee = was_in_pointee;
                Type::pointer(self.module.address_space(node)?, pointee)
            }
            // A type can hold itself only through a pointer, so outside a pointee this is one.
            UP_REFERENCE => Type::PTR,
            ARRAY_TYPE | VECTOR_TYPE => {
                let sequence = ast::SequenceType::cast(node)?;
                let (length, element) =
                    (sequence.length()?, Arc::new(self.ty(sequence.element()?)?));
                match node.kind() {
                    ARRAY_TYPE => Type::Array(length, element),
                    _ => Type::Vector { length, is_scalable: sequence.is_scalable(), element },
                }
            }
            STRUCT_TYPE | UNION_TYPE => {
                let structure = ast::StructType::cast(node)?;
                let fields =
                    structure.fields().map(|field| self.ty(field)).collect::<Option<_>>()?;
                match node.kind() {
                    UNION_TYPE => Type::Union(fields),
                    _ => Type::Struct { fields, is_packed: structure.is_packed() },
                }
            }
            FUNCTION_TYPE => {
                let function = ast::FunctionType::cast(node)?;
                let (result, list) = (self.ty(function.result()?)?, function.param_list()?);
                let params =
                    list.params().map(|param| self.ty(param.ty()?)).collect::<Option<_>>()?;
                Type::Function(Arc::new(Signature {
                    result,
                    params,
                    is_variadic: list.is_variadic(),
                }))
            }
            NAMED_TYPE => self.named(Name::parse(node.text()))?,
            TARGET_TYPE => Type::Target(self.module.spelling(node).into()),
            _ => return None,
        })
    }

    fn named(&mut self, name: Name<'_>) -> Option<Type> {
        let alias = (!self.is_in_pointee).then(|| self.module.type_def(&name)).flatten();
        let Some(alias) = alias.filter(|item| item.is_type_alias()) else {
            return Some(Type::Named(Arc::new(name.into_owned())));
        };
        let expansion = (self.lookup)(alias, self.depth)?;
        self.parts = self.parts.saturating_add(expansion.parts - 1);
        self.height = self.height.max(self.depth + expansion.height - 1);
        Some(expansion.ty)
    }
}

fn primitive(node: Node<'_>) -> Option<Type> {
    let word = node.first_token()?;
    Some(match word.kind() {
        // Bytes are laid out as integers are.
        INTEGER_TYPE | BYTE_TYPE => Type::Int(word.text()[1..].parse().ok()?),
        VOID_KW => Type::Void,
        LABEL_KW => Type::Label,
        METADATA_KW => Type::Metadata,
        TOKEN_KW => Type::Token,
        HALF_KW => Type::Float(FloatKind::Half),
        BFLOAT_KW => Type::Float(FloatKind::BFloat),
        FLOAT_KW => Type::Float(FloatKind::Float),
        DOUBLE_KW => Type::Float(FloatKind::Double),
        X86_FP80_KW => Type::Float(FloatKind::X86Fp80),
        FP128_KW => Type::Float(FloatKind::Fp128),
        PPC_FP128_KW => Type::Float(FloatKind::PpcFp128),
        _ => Type::Target(word.text().into()),
    })
}
