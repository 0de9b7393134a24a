//! All descriptors of a module, and the links between them.

use std::hash::{Hash, Hasher};
use std::iter::successors;
use std::ops::Deref;

use llup_ir::{MetadataClass, MetadataNode, MetadataOperand};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Fault;
use super::dwarf::{Flags, Kind, Tag};
use super::layouts::{Descriptor, Order, Slot, tag_and_header};
use crate::prelude::*;

/// A chain of scopes, base types or inlined calls that is longer than this is taken for a cycle.
const LONGEST_CHAIN: usize = 4096;

pub(super) struct Descriptors<'a> {
    pub(super) module: &'a Module<'a>,
    all: Vec<Descriptor<'a>>,
    indices: FxHashMap<MetadataNode<'a>, usize>,
    /// From 3.4 on, a link to a C++ type may be its mangled name.
    identifiers: FxHashMap<String, usize>,
}

/// A descriptor, with the means to follow its links.
#[derive(Clone, Copy)]
pub(super) struct Old<'a> {
    among: &'a Descriptors<'a>,
    index: usize,
}

/// The first node of a module that describes a compile unit in an old layout.
pub(super) fn first_unit<'a>(module: &'a Module<'a>) -> Option<MetadataNode<'a>> {
    module.metadata_nodes().find(|&node| {
        node.operands().nth(1).is_some()
            && tag_and_header(node).is_some_and(|(tag, _)| tag.kind() == Kind::Unit)
    })
}

impl<'a> Descriptors<'a> {
    pub(super) fn read(module: &'a Module<'a>, order: Order) -> Descriptors<'a> {
        let (all, indices, identifiers) = Default::default();
        let mut found = Descriptors { module, all, indices, identifiers };
        let nodes = module.metadata_nodes();
        let composites = nodes.clone().filter_map(|node| Descriptor::read(node, order, |_| false));
        let names: FxHashSet<String> =
            composites.map(|it| it.string(Slot::Identifier).into_owned()).collect();
        let names_type = |name: &str| !name.is_empty() && names.contains(name);
        let tagged = nodes.filter_map(|node| Descriptor::read(node, order, names_type));
        tagged.for_each(|descriptor| found.add(descriptor));
        let files = found.all.iter().filter_map(|it| it.operand(Slot::File)?.node());
        let pairs: Vec<Descriptor<'a>> = files.filter_map(Descriptor::file_pair).collect();
        pairs.into_iter().for_each(|pair| found.add(pair));
        found.make_files_of_headers();
        found
    }

    /// Adds a subprogram for a function, in case that it has none for a variable to lie in.
    pub(super) fn make_up(&mut self, function: &str, variable: u32) {
        let variable = self.module.metadata_node(variable);
        self.all.extend(variable.map(|variable| Descriptor::made_up(function, variable)));
    }

    pub(super) fn iter(&'a self) -> impl Iterator<Item = Old<'a>> + Clone {
        (0..self.all.len()).map(|index| Old { among: self, index })
    }

    pub(super) fn of_kind(&'a self, kind: Kind) -> impl Iterator<Item = Old<'a>> + Clone {
        self.iter().filter(move |old| old.kind == kind)
    }

    /// The descriptor that an operand is, names or identifies.
    pub(super) fn get(&'a self, operand: MetadataOperand<'a>) -> Option<Old<'a>> {
        let index = match operand {
            MetadataOperand::Node(node) => self.indices.get(&node),
            _ => self.identifiers.get(&*operand.string()?),
        };
        Some(Old { among: self, index: *index? })
    }

    /// The operands of a list. In 3.0 and 3.1 a list lay alone in another.
    pub(super) fn elements(&'a self, list: MetadataNode<'a>) -> Vec<MetadataOperand<'a>> {
        let is_list = |node: &MetadataNode<'a>| {
            node.class() == MetadataClass::Tuple && !self.indices.contains_key(node)
        };
        let inner = list.links().next().filter(|it| is_list(it) && list.operands().count() == 1);
        let list = Some(list).filter(is_list).map(|list| inner.unwrap_or(list));
        list.into_iter().flat_map(MetadataNode::operands).collect()
    }

    /// Whether all can be followed safely, and mean something to LLVM.
    pub(super) fn check(&'a self) -> Result<(), Fault> {
        for old in self.iter() {
            for (_, operand) in old.links() {
                match (operand, self.get(operand)) {
                    (MetadataOperand::Undefined(number), _) => {
                        return Err(old.fault(format!("`!{number}` is not defined")));
                    }
                    (_, Some(it)) if it.kind == Kind::Unknown => {
                        return Err(it.fault(format!("its tag {:#x} is unknown", it.tag.0)));
                    }
                    _ => {}
                }
            }
            let mut types = successors(Some(old), |ty| ty.base_type());
            if old.chain(Slot::Scope).nth(LONGEST_CHAIN).is_some()
                || old.chain(Slot::InlinedAt).nth(LONGEST_CHAIN).is_some()
                || types.nth(LONGEST_CHAIN).is_some()
            {
                return Err(old.fault("this node lies in itself, or is derived from itself"));
            }
        }
        Ok(())
    }

    fn add(&mut self, descriptor: Descriptor<'a>) {
        let index = self.all.len();
        if *self.indices.entry(descriptor.node).or_insert(index) != index {
            return;
        }
        let identifier = descriptor.string(Slot::Identifier);
        if !identifier.is_empty() {
            let known = self.identifiers.entry(identifier.into_owned()).or_insert(index);
            // A definition counts for more than a declaration.
            if !Flags(descriptor.number(Slot::Flags) as u32).has(Flags::FORWARD_DECLARATION) {
                *known = index;
            }
        }
        self.all.push(descriptor);
    }

    /// 2.7 had no files: each header was a unit, and only the main unit went into the object file.
    fn make_files_of_headers(&mut self) {
        let lists = self.module.named_metadata(super::UNITS);
        let listed: FxHashSet<MetadataNode<'a>> = lists.flat_map(MetadataNode::links).collect();
        if self.all.iter().any(|unit| unit.is(Slot::IsMain)) {
            let is_header = |it: &Descriptor<'a>| it.has(Slot::IsMain) && !it.is(Slot::IsMain);
            let headers =
                self.all.iter_mut().filter(|it| is_header(it) && !listed.contains(&it.node));
            headers.for_each(|header| header.kind = Kind::File);
        }
    }
}

impl<'a> Old<'a> {
    /// What a part links to, unless that is of the wrong kind.
    pub(super) fn link(self, slot: Slot) -> Option<Old<'a>> {
        self.accepted(slot, self.operand(slot)?)
    }

    /// The elements of a list, with `None` for those that are of the wrong kind or nothing.
    pub(super) fn list(self, slot: Slot) -> Vec<Option<Old<'a>>> {
        self.elements(slot).into_iter().map(|element| self.accepted(slot, element)).collect()
    }

    /// The links that LLVM ignored, as they lead to the wrong kind of node or name no type.
    pub(super) fn broken_links(self) -> impl Iterator<Item = Slot> {
        let is_broken = move |&(slot, operand): &(Slot, MetadataOperand<'a>)| {
            let says_something = match self.among.get(operand) {
                Some(target) => target.kind != Kind::Placeholder,
                None => operand.string().is_some_and(|name| !name.is_empty()),
            };
            says_something && self.accepted(slot, operand).is_none()
        };
        self.links().filter(is_broken).map(|(slot, _)| slot)
    }

    /// The descriptors that it links to or lists.
    pub(super) fn targets(self) -> impl Iterator<Item = Old<'a>> {
        self.links().filter_map(|(_, operand)| self.among.get(operand))
    }

    /// Itself, and all that one part leads to, link after link.
    pub(super) fn chain(self, slot: Slot) -> impl Iterator<Item = Old<'a>> {
        successors(Some(self), move |old| old.link(slot))
    }

    /// The function that a block, a local variable or a location lies in, or that it is.
    pub(super) fn subprogram(self) -> Option<Old<'a>> {
        let is_inner = matches!(self.kind, Kind::Local | Kind::Location | Kind::Import);
        let mut scopes = self.chain(Slot::Scope).skip(is_inner.into());
        scopes.find(|scope| !scope.kind.is_block()).filter(|it| it.kind == Kind::Subprogram)
    }

    /// The type of which a derived type, an array or an enumeration is made.
    pub(super) fn base_type(self) -> Option<Old<'a>> {
        self.link(Slot::Type).filter(|_| self.kind.is_type())
    }

    /// The size in bits of the first type, from this one down, that has one.
    pub(super) fn size(self) -> Option<u64> {
        let types = successors(Some(self), |ty| ty.base_type().filter(|_| ty.tag.is_alias()));
        types.map(|ty| ty.number(Slot::Size) as u64).find(|&size| size != 0)
    }

    pub(super) fn flags(self) -> Flags {
        let flags = Flags(u32::from(self.number(Slot::Flags) as u16));
        // LLVM refuses both kinds of reference at once.
        let is_rvalue = flags.has(Flags::RVALUE_REFERENCE) && !flags.has(Flags::LVALUE_REFERENCE);
        let flags = flags.with(Flags::RVALUE_REFERENCE, is_rvalue);
        flags.with(Flags::ARTIFICIAL, flags.has(Flags::ARTIFICIAL) || self.is(Slot::IsArtificial))
    }

    /// The tree of the constant that it holds.
    pub(super) fn constant(self) -> Option<Node<'a>> {
        let tuple = ast::MetadataTuple::cast(self.node.syntax()?)?;
        tuple.operands().nth(self.position(Slot::Value)?).filter(|it| it.kind() == TYPED_VALUE)
    }

    pub(super) fn fault(self, why: impl Into<String>) -> Fault {
        Fault::at(self.node, why)
    }

    fn elements(self, slot: Slot) -> Vec<MetadataOperand<'a>> {
        let list = self.operand(slot).and_then(MetadataOperand::node);
        list.map(|list| self.among.elements(list)).unwrap_or_default()
    }

    /// Each operand, and each element of a list, that should be a descriptor.
    fn links(self) -> impl Iterator<Item = (Slot, MetadataOperand<'a>)> {
        use Slot::*;
        self.among.all[self.index].parts().flat_map(move |(slot, operand)| {
            let targets = match slot {
                Scope | File | Type | VtableHolder | Declaration | Entity | InlinedAt => {
                    vec![operand]
                }
                Elements | TemplateParams | Variables | Enums | RetainedTypes | Subprograms
                | Globals | Imports => self.elements(slot),
                _ => Vec::new(),
            };
            targets.into_iter().map(move |target| (slot, target))
        })
    }

    fn accepted(self, slot: Slot, operand: MetadataOperand<'a>) -> Option<Old<'a>> {
        self.among.get(operand).filter(|&target| self.accepts(slot, target))
    }

    /// What LLVM's verifier asks of today's fields.
    pub(super) fn accepts(self, slot: Slot, target: Old<'a>) -> bool {
        use Kind::*;
        let kind = target.kind;
        let is_type =
            kind.is_type() && !matches!(target.tag, Tag::MEMBER | Tag::INHERITANCE | Tag::FRIEND);
        match slot {
            Slot::Scope => kind.is_scope(),
            Slot::File => matches!(kind, File | Unit),
            Slot::Unit => kind == Unit,
            Slot::Type | Slot::VtableHolder | Slot::RetainedTypes => is_type,
            Slot::Declaration if self.kind == Global => target.tag == Tag::MEMBER,
            Slot::Declaration | Slot::Subprograms => kind == Subprogram,
            Slot::Entity => kind.is_scope() && !kind.is_block() || matches!(kind, Global | Import),
            Slot::InlinedAt => kind == Location,
            Slot::Elements if self.kind == SubroutineType => is_type,
            Slot::Elements => match self.tag {
                Tag::ARRAY | Tag::VECTOR => kind == Subrange,
                Tag::ENUMERATION => kind == Enumerator,
                _ => kind.is_type() || matches!(kind, Subprogram | Property),
            },
            Slot::Value if self.tag == Tag::POINTER_TO_MEMBER => is_type,
            Slot::Value if self.kind == DerivedType => kind == Property,
            Slot::TemplateParams | Slot::Value => matches!(kind, TypeParameter | ValueParameter),
            Slot::Variables => kind == Local,
            Slot::Enums => target.tag == Tag::ENUMERATION && kind == CompositeType,
            Slot::Globals => kind == Global,
            Slot::Imports => kind == Import,
            _ => false,
        }
    }
}

impl<'a> Deref for Old<'a> {
    type Target = Descriptor<'a>;

    fn deref(&self) -> &Descriptor<'a> {
        &self.among.all[self.index]
    }
}

impl PartialEq for Old<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Old<'_> {}

impl Hash for Old<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}
