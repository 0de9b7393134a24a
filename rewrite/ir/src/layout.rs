//! Sizes, alignments and offsets, as LLVM works them out from `target datalayout`.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use llup_syntax::Name;
use rustc_hash::FxHashMap;

use super::{Module, Type};

/// Where the values of a module lie in memory. Without `target datalayout` it has LLVM's defaults.
///
/// Sizes, alignments and offsets are in bytes. A type has none if it is opaque or scalable, holds
/// itself, or is too large to count.
///
/// ```
/// use llup_rewrite::model::{Module, Type};
///
/// let module = Module::new("target datalayout = \"e-p:32:32\"");
/// let pair = Type::structure([Type::Int(8), Type::PTR]);
/// assert_eq!(module.layout().field_offset(&pair, 1), Some(4));
/// assert_eq!(module.layout().size(&pair), Some(8));
/// ```
#[derive(Clone, Debug)]
pub struct DataLayout<'a> {
    module: &'a Module<'a>,
    shared: Arc<SharedLayout>,
}

/// What a module keeps of its layout.
#[derive(Debug)]
pub(super) struct SharedLayout {
    rules: Rules,
    structs: Mutex<Structs>,
}

type Structs = FxHashMap<Arc<Name<'static>>, Option<Shape>>;

/// The items of a layout string. Alignments are by the width of the type in bits.
#[derive(Clone, Debug)]
struct Rules {
    is_big_endian: bool,
    integers: BTreeMap<u64, Alignments>,
    floats: BTreeMap<u64, Alignments>,
    vectors: BTreeMap<u64, Alignments>,
    has_wide_lanes: bool,
    /// By address space.
    pointers: BTreeMap<u64, PointerRule>,
    aggregates: Alignments,
}

#[derive(Clone, Copy, Debug)]
struct Alignments {
    abi: u64,
    preferred: u64,
}

#[derive(Clone, Copy, Debug)]
struct PointerRule {
    bits: u64,
    alignments: Alignments,
}

#[derive(Clone, Debug)]
struct Shape {
    size: u64,
    alignment: u64,
    preferred: u64,
    /// Those of its fields, if it is a struct.
    offsets: Option<Arc<[u64]>>,
}

impl Module<'_> {
    /// Where its values lie in memory.
    pub fn layout(&self) -> DataLayout<'_> {
        let shared = self.layout.get_or_init(|| {
            SharedLayout::new(Rules::parse(self.data_layout().map_or("", |text| text.unquoted())))
        });
        DataLayout { module: self, shared: Arc::clone(shared) }
    }

    /// Where its values would lie with another layout string. Of two items for one type, the later counts.
    pub fn layout_by(&self, layout: &str) -> DataLayout<'_> {
        DataLayout { module: self, shared: SharedLayout::new(Rules::parse(layout)) }
    }
}

impl<'a> DataLayout<'a> {
    /// Whether the layout has `E`.
    pub fn is_big_endian(&self) -> bool {
        self.shared.rules.is_big_endian
    }

    /// The width of a pointer into an address space.
    pub fn pointer_bits(&self, space: u32) -> u32 {
        self.shared.rules.pointer(space).bits as u32
    }

    /// The distance between two values of a type in an array.
    pub fn size(&self, ty: &Type) -> Option<u64> {
        Some(self.shape(ty)?.size)
    }

    /// The ABI alignment of a type.
    pub fn alignment(&self, ty: &Type) -> Option<u64> {
        Some(self.shape(ty)?.alignment)
    }

    /// The alignment of an `alloca` of a type that names none.
    pub fn preferred_alignment(&self, ty: &Type) -> Option<u64> {
        Some(self.shape(ty)?.preferred)
    }

    /// Where a field of a struct begins.
    pub fn field_offset(&self, structure: &Type, index: u64) -> Option<u64> {
        self.field_offsets(structure)?.get(usize::try_from(index).ok()?).copied()
    }

    /// Where each field of a struct begins.
    pub fn field_offsets(&self, structure: &Type) -> Option<Arc<[u64]>> {
        self.shape(structure)?.offsets
    }

    /// How far a GEP over `ty` goes with these indices, and the type that it arrives at.
    pub fn element_offset(&self, ty: &Type, indices: &[i64]) -> Option<(i64, Type)> {
        let (mut offset, mut ty) = (0i64, Type::Array(0, Arc::new(ty.clone())));
        for &index in indices {
            let member = self.module.member(&ty, index as u64)?;
            let step = match ty {
                Type::Array(..) | Type::Vector { .. } => {
                    index.checked_mul(self.size(&member)?.try_into().ok()?)?
                }
                _ => self.field_offset(&ty, index as u64)?.try_into().ok()?,
            };
            (offset, ty) = (offset.checked_add(step)?, member);
        }
        Some((offset, ty))
    }

    /// The least width of a pointer into any address space.
    pub fn narrowest_pointer_bits(&self) -> u64 {
        self.shared.rules.pointers.values().map(|rule| rule.bits).min().unwrap_or_default()
    }

    /// The same layout with another width for the pointers of address space 0.
    pub fn with_pointer_bits(&self, bits: u64) -> DataLayout<'a> {
        let mut rules = self.shared.rules.clone();
        rules.pointers.insert(0, PointerRule { bits, alignments: Alignments::exactly(bits / 8) });
        DataLayout { module: self.module, shared: SharedLayout::new(rules) }
    }

    /// The same layout with vectors as they were up to LLVM 13: aligned as if each lane had the size that it has alone.
    pub fn with_wide_lanes(&self) -> DataLayout<'a> {
        let rules = Rules { has_wide_lanes: true, ..self.shared.rules.clone() };
        DataLayout { module: self.module, shared: SharedLayout::new(rules) }
    }

    /// Measures named structs once each, inner ones first. It does not recurse, as a chain may be long.
    fn shape(&self, ty: &Type) -> Option<Shape> {
        enum Step {
            Open(Arc<Name<'static>>),
            Measure(Arc<Name<'static>>, Type),
        }
        let SharedLayout { rules, structs } = &*self.shared;
        let mut structs = structs.lock().unwrap_or_else(PoisonError::into_inner);
        let mut steps = Vec::new();
        ty.held_structs(&mut |name| steps.push(Step::Open(name)));
        while let Some(step) = steps.pop() {
            match step {
                Step::Open(name) if structs.contains_key(&name) => {}
                Step::Open(name) => {
                    // One that holds itself finds this, and so has no size.
                    structs.insert(Arc::clone(&name), None);
                    if let Some(body) = self.module.body(&Type::Named(Arc::clone(&name))) {
                        steps.push(Step::Measure(name, body.clone()));
                        body.held_structs(&mut |name| steps.push(Step::Open(name)));
                    }
                }
                Step::Measure(name, body) => {
                    let shape = rules.shape(&body, &structs);
                    structs.insert(name, shape);
                }
            }
        }
        rules.shape(ty, &structs)
    }
}

impl SharedLayout {
    fn new(rules: Rules) -> Arc<SharedLayout> {
        Arc::new(SharedLayout { rules, structs: Mutex::default() })
    }
}

impl Alignments {
    fn exactly(bytes: u64) -> Alignments {
        Alignments { abi: bytes, preferred: bytes }
    }

    fn natural(size: u64) -> Option<Alignments> {
        size.checked_next_power_of_two().map(Alignments::exactly)
    }

    /// From the numbers of an item, which count bits.
    fn of(numbers: &[u64]) -> Option<Alignments> {
        let mut bytes = numbers.iter().map(|bits| (bits / 8).next_power_of_two());
        let abi = bytes.next()?;
        Some(Alignments { abi, preferred: bytes.next().unwrap_or(abi).max(abi) })
    }
}

impl Rules {
    /// Items that make no sense are passed over.
    fn parse(layout: &str) -> Rules {
        let natural = |widths: &[u64]| {
            widths.iter().map(|&bits| (bits, Alignments::exactly(bits.div_ceil(8)))).collect()
        };
        let mut rules = Rules {
            is_big_endian: false,
            integers: natural(&[1, 8, 16, 32]),
            floats: natural(&[16, 32, 64, 128]),
            vectors: natural(&[64, 128]),
            has_wide_lanes: false,
            pointers: [(0, PointerRule { bits: 64, alignments: Alignments::exactly(8) })].into(),
            aggregates: Alignments { abi: 1, preferred: 8 },
        };
        rules.integers.insert(64, Alignments { abi: 4, preferred: 8 });
        for item in layout.split('-') {
            rules.add(item);
        }
        rules
    }

    fn add(&mut self, item: &str) -> Option<()> {
        let (letter, rest) = item.split_at_checked(1)?;
        // Flags and the name of an address space change no size.
        let unnamed = rest.split_once('(').zip(rest.split_once(')'));
        let unnamed = unnamed.map(|((space, _), (_, sizes))| format!("{space}{sizes}"));
        let rest = unnamed.as_deref().unwrap_or(rest);
        let rest = if letter == "p" { rest.trim_start_matches(['e', 'u', 'z', 'o']) } else { rest };
        let number = |part: &str| if part.is_empty() { Some(0) } else { part.parse::<u32>().ok() };
        let numbers: Vec<u64> =
            rest.split(':').map(|part| number(part).map(u64::from)).collect::<Option<_>>()?;
        match (letter, &numbers[..]) {
            ("e" | "E", _) => self.is_big_endian = letter == "E",
            ("i", &[bits, ref rest @ ..]) => _ = self.integers.insert(bits, Alignments::of(rest)?),
            ("f", &[bits, ref rest @ ..]) => _ = self.floats.insert(bits, Alignments::of(rest)?),
            ("v", &[bits, ref rest @ ..]) => _ = self.vectors.insert(bits, Alignments::of(rest)?),
            ("a", [_, rest @ ..]) => self.aggregates = Alignments::of(rest)?,
            ("p", &[space, bits @ 1..=u64::MAX, ref rest @ ..]) => {
                let alignments = Alignments::of(rest).or_else(|| Alignments::of(&[bits]))?;
                self.pointers.insert(space, PointerRule { bits, alignments });
            }
            _ => {}
        }
        Some(())
    }

    fn pointer(&self, space: u32) -> PointerRule {
        self.pointers.get(&space.into()).copied().unwrap_or(self.pointers[&0])
    }

    fn shape(&self, ty: &Type, structs: &Structs) -> Option<Shape> {
        let padded = |bits: u64, rule: Option<Alignments>| {
            let stored = bits.div_ceil(8);
            let Alignments { abi, preferred } = rule.or_else(|| Alignments::natural(stored))?;
            let size = stored.checked_next_multiple_of(abi)?;
            Some(Shape { size, alignment: abi, preferred, offsets: None })
        };
        match ty {
            &Type::Int(bits) => {
                let wider = self.integers.range(u64::from(bits)..).next();
                padded(bits.into(), wider.or(self.integers.last_key_value()).map(|rule| *rule.1))
            }
            Type::Float(kind) => padded(kind.bits(), self.floats.get(&kind.bits()).copied()),
            &Type::Pointer(space, _) => {
                padded(self.pointer(space).bits, Some(self.pointer(space).alignments))
            }
            Type::Mmx | Type::Vector { is_scalable: false, .. } => {
                let bits = match ty.address_space() {
                    Some(space) => self.pointer(space).bits.checked_mul(ty.lanes()?)?,
                    None => ty.bits()?,
                };
                let by_lanes = || {
                    let lanes = ty.lanes().filter(|_| self.has_wide_lanes)?;
                    Alignments::natural(self.shape(ty.scalar(), structs)?.size.checked_mul(lanes)?)
                };
                padded(bits, self.vectors.get(&bits).copied().or_else(by_lanes))
            }
            Type::Array(length, element) => {
                let element = self.shape(element, structs)?;
                Some(Shape { size: element.size.checked_mul(*length)?, offsets: None, ..element })
            }
            Type::Struct { fields, is_packed } => self.struct_shape(fields, *is_packed, structs),
            Type::Union(members) => {
                let shapes: Vec<Shape> = members
                    .iter()
                    .map(|member| self.shape(member, structs))
                    .collect::<Option<_>>()?;
                let alignment = shapes.iter().map(|shape| shape.alignment).max()?;
                let size = shapes.iter().map(|shape| shape.size).max()?;
                Some(Shape {
                    size: size.checked_next_multiple_of(alignment)?,
                    alignment,
                    preferred: alignment,
                    offsets: None,
                })
            }
            Type::Named(name) => structs.get(name)?.clone(),
            _ => None,
        }
    }

    fn struct_shape(&self, fields: &[Type], is_packed: bool, structs: &Structs) -> Option<Shape> {
        let mut alignment = if is_packed { 1 } else { self.aggregates.abi };
        let (mut end, mut offsets) = (0u64, Vec::with_capacity(fields.len()));
        for field in fields {
            let field = self.shape(field, structs)?;
            if !is_packed {
                end = end.checked_next_multiple_of(field.alignment)?;
                alignment = alignment.max(field.alignment);
            }
            offsets.push(end);
            end = end.checked_add(field.size)?;
        }
        let size = end.checked_next_multiple_of(alignment)?;
        let preferred = alignment.max(self.aggregates.preferred);
        Some(Shape { size, alignment, preferred, offsets: Some(offsets.into()) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The size and alignment of `%t`.
    fn measure(text: &str) -> Option<(u64, u64)> {
        let (module, ty) = (Module::new(text), Type::Named(Arc::new("t".into())));
        module.layout().size(&ty).zip(module.layout().alignment(&ty))
    }

    #[test]
    fn follows_the_layout_or_the_defaults() {
        for (layout, body, expected) in [
            ("", "{ i8, i64 }", (12, 4)),
            ("e-i64:64", "{ i8, i64 }", (16, 8)),
            ("e-i64:64", "{ i8, i128 }", (24, 8)),
            ("", "<{ i8, i64 }>", (9, 1)),
            ("", "{ i17, [3 x i1] }", (8, 4)),
            ("", "{ i8, <3 x float> }", (32, 16)),
            ("e-f80:32", "{ x86_fp80 }", (12, 4)),
            ("e-p:32:32-p1:16:16", "{ i8, i8 addrspace(1)*, ptr addrspace(2) }", (8, 4)),
            ("e-a:32", "{ i8 }", (4, 4)),
        ] {
            let text = format!("target datalayout = \"{layout}\"\n%t = type {body}");
            assert_eq!(measure(&text), Some(expected), "{text}");
        }
    }

    #[test]
    fn opaque_and_cyclic_structs_have_no_size() {
        assert_eq!(measure("%t = type { %u }\n%u = type opaque"), None);
        assert_eq!(measure("%t = type { %u }\n%u = type { [1 x %t] }"), None);
    }

    #[test]
    fn long_and_doubling_chains_end() {
        let chain = |length: u32, fields: fn(u32) -> String| {
            let links = (0..length).map(|at| format!("%s{} = type {}\n", at + 1, fields(at)));
            format!("%s0 = type {{ i8 }}\n{}%t = type {{ %s{length} }}", links.collect::<String>())
        };
        assert_eq!(measure(&chain(20_000, |at| format!("{{ %s{at} }}"))), Some((1, 1)));
        assert_eq!(measure(&chain(60, |at| format!("{{ %s{at}, %s{at} }}"))), Some((1 << 60, 1)));
        assert_eq!(measure(&chain(70, |at| format!("{{ %s{at}, %s{at} }}"))), None);
    }
}
