//! Where each release put the parts of a descriptor.
//!
//! The version in a tag does not tell: 3.3 moved the file to the front and kept version 12, and files that were
//! carried along by hand keep older versions still. So the operands of each node decide.

use std::borrow::Cow;

use llup_ir::{MetadataClass, MetadataNode, MetadataOperand};

use super::dwarf::{Kind, Tag};

/// One part of a descriptor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[rustfmt::skip]
pub(super) enum Slot {
    /// The tag, or a part that says nothing today.
    Skip,
    // Strings.
    Name, LinkageName, Identifier, Filename, Directory, Producer, Options, SplitFilename,
    PropertyName, Getter, Setter,
    // Numbers.
    Line, Column, ScopeLine, Discriminator, Size, Align, Offset, Flags, Encoding, Language, RuntimeVersion,
    EmissionKind, Virtuality, VirtualIndex, Attributes, LowerBound, UpperBound, Count,
    IsMain, IsOptimized, IsLocal, IsDefinition, IsArtificial,
    // Links to other descriptors.
    Scope, File, Unit, Type, VtableHolder, Declaration, Entity, InlinedAt,
    // Lists of them.
    Elements, TemplateParams, Variables, Enums, RetainedTypes, Subprograms, Globals, Imports,
    /// A constant, a function or a global. In a derived type it may also be a class or a property.
    Value,
    /// Where the steps from a variable's storage to its address begin.
    Address,
}

/// How the tagged tuples of a module are laid out, for the nodes that cannot tell by themselves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    /// From 2.7 to 3.2.
    ScopeFirst,
    /// From 3.3 to 3.5.
    FileFirst,
}

/// A node of debug info from before 3.7.
pub(super) struct Descriptor<'a> {
    pub(super) node: MetadataNode<'a>,
    pub(super) tag: Tag,
    pub(super) kind: Kind,
    /// Whether no node stands for it. Its `node` is then the one that needs it.
    pub(super) is_made_up: bool,
    /// The strings and numbers that 3.6 joined into the first operand.
    header: Vec<String>,
    header_slots: &'static [Slot],
    operands: Vec<MetadataOperand<'a>>,
    slots: &'static [Slot],
}

impl<'a> Descriptor<'a> {
    /// `names_type` says whether a string is the identifier of a type.
    pub(super) fn read(
        node: MetadataNode<'a>,
        order: Order,
        names_type: impl Fn(&str) -> bool,
    ) -> Option<Descriptor<'a>> {
        let mut found = Descriptor::bare(node, Kind::Location);
        if matches!(node.class(), MetadataClass::DILocation | MetadataClass::MDLocation) {
            let fields = ["line", "column", "scope", "inlinedAt"];
            let value = |name| node.field(name).unwrap_or(MetadataOperand::Null);
            found.operands = fields.map(value).into();
            return Some(Descriptor { slots: LOCATION, ..found });
        }
        if node.class() != MetadataClass::Tuple {
            return None;
        }
        if found.is_location() {
            return Some(Descriptor { slots: LOCATION, ..found });
        }
        (found.tag, found.header) = tag_and_header(node)?;
        found.kind = found.refined_kind();
        // The files that were carried along to 3.6 by a script kept their operands.
        if found.header.is_empty() || found.kind == Kind::File {
            found.slots = found.tuple_slots(order, names_type);
        } else {
            (found.header_slots, found.slots) = header_layout(found.kind);
        }
        Some(found)
    }

    /// From 3.3 on, a file's name and directory are a tuple with no tag.
    pub(super) fn file_pair(node: MetadataNode<'a>) -> Option<Descriptor<'a>> {
        let found = Descriptor::bare(node, Kind::File);
        let is_pair = found.operands.len() == 2 && found.is_string(0);
        is_pair.then_some(Descriptor { slots: &[Slot::Filename, Slot::Directory], ..found })
    }

    /// A subprogram that says no more than the name of its function.
    pub(super) fn made_up(function: &str, variable: MetadataNode<'a>) -> Descriptor<'a> {
        Descriptor {
            is_made_up: true,
            header: vec![String::new(), function.to_owned()],
            header_slots: &[Slot::Name],
            ..Descriptor::bare(variable, Kind::Subprogram)
        }
    }

    /// The order of the module that has this unit.
    pub(super) fn order_of(unit: MetadataNode<'a>) -> Order {
        let has_file = unit.operands().nth(1).and_then(MetadataOperand::node).is_some();
        if has_file { Order::FileFirst } else { Order::ScopeFirst }
    }

    pub(super) fn own_number(&self) -> Option<u32> {
        self.node.number().filter(|_| !self.is_made_up)
    }

    pub(super) fn has(&self, slot: Slot) -> bool {
        self.operand(slot).is_some() || self.header_field(slot).is_some()
    }

    pub(super) fn position(&self, slot: Slot) -> Option<usize> {
        self.slots.iter().position(|&it| it == slot)
    }

    pub(super) fn operand(&self, slot: Slot) -> Option<MetadataOperand<'a>> {
        self.operands.get(self.position(slot)?).copied()
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = (Slot, MetadataOperand<'a>)> {
        self.slots.iter().copied().zip(self.operands.iter().copied())
    }

    /// As for LLVM, it is empty if the part is missing or no string.
    pub(super) fn string(&self, slot: Slot) -> Cow<'_, str> {
        let in_header = self.header_field(slot).map(Cow::Borrowed);
        in_header.or_else(|| self.operand(slot)?.string()).unwrap_or_default()
    }

    /// As for LLVM, it is zero if the part is missing or no number.
    pub(super) fn number(&self, slot: Slot) -> i128 {
        let in_header = self.header_field(slot).and_then(|field| field.parse().ok());
        in_header.or_else(|| integer(self.operand(slot)?)).unwrap_or_default()
    }

    pub(super) fn is(&self, slot: Slot) -> bool {
        self.number(slot) != 0
    }

    /// Whether it is only numbers, as a constant or a `!range` is, of which the first may look like a tag.
    pub(super) fn may_be_other_metadata(&self) -> bool {
        self.kind == Kind::Placeholder
            || (0..self.operands.len()).all(|index| self.is_number(index))
    }

    /// The fields of the header that follow the tag.
    pub(super) fn header(&self) -> &[String] {
        self.header.get(1..).unwrap_or_default()
    }

    /// The numbers of a variable's complex address. They end the tuple, or in 3.5 have one of their own.
    pub(super) fn address(&self) -> Vec<i128> {
        let start = self.position(Slot::Address).unwrap_or(usize::MAX);
        match self.operands.get(start..).unwrap_or_default() {
            [MetadataOperand::Node(steps)] => steps.operands().filter_map(integer).collect(),
            steps => steps.iter().copied().filter_map(integer).collect(),
        }
    }

    fn bare(node: MetadataNode<'a>, kind: Kind) -> Descriptor<'a> {
        let (tag, header, header_slots, slots) = Default::default();
        let operands = node.operands().collect();
        Descriptor { node, tag, kind, is_made_up: false, header, header_slots, operands, slots }
    }

    fn header_field(&self, slot: Slot) -> Option<&str> {
        Some(self.header().get(self.header_slots.iter().position(|&it| it == slot)?)?)
    }

    fn is_string(&self, index: usize) -> bool {
        matches!(self.operands.get(index), Some(MetadataOperand::String(_)))
    }

    fn is_number(&self, index: usize) -> bool {
        self.operands.get(index).is_some_and(|&operand| integer(operand).is_some())
    }

    fn has_type(&self, index: usize, ty: &str) -> bool {
        self.operands.get(index).is_some_and(|operand| operand.has_word(ty))
    }

    fn is_location(&self) -> bool {
        let has_scope = || !self.is_string(2) && !self.is_number(2);
        self.operands.len() == 4 && self.is_number(0) && self.is_number(1) && has_scope()
    }

    /// Some tags serve two kinds.
    fn refined_kind(&self) -> Kind {
        let has_line = match self.header.len() {
            0 => self.operands.len() < 3 || self.is_number(2) || self.is_number(4),
            fields => fields > 2,
        };
        match self.tag.kind() {
            _ if self.tag == Tag::EXPRESSION && !self.header.is_empty() => Kind::Expression,
            _ if self.operands.len() == 1 && self.header.len() <= 1 => Kind::Placeholder,
            Kind::Block if !has_line || self.operands.len() == 7 && self.has_discriminator() => {
                Kind::BlockFile
            }
            kind => kind,
        }
    }

    /// In 3.5, a block with a discriminator was a copy of the block that it lay in.
    fn has_discriminator(&self) -> bool {
        integer(self.operands[5]).is_some_and(|discriminator| discriminator != 0)
    }

    /// A type or a namespace has its name second before 3.3. From 3.4 on, its scope there may be a string too.
    fn order_by_name(&self, order: Order, names_type: impl Fn(&str) -> bool) -> Order {
        let second = self.operands.get(2).and_then(|operand| operand.string());
        match second {
            _ if self.is_string(3) => Order::FileFirst,
            _ if self.operands.get(3).is_some_and(|file| file.node().is_some()) => {
                Order::ScopeFirst
            }
            Some(name) if !names_type(&name) => Order::ScopeFirst,
            _ => order,
        }
    }

    #[rustfmt::skip]
    fn tuple_slots(&self, order: Order, names_type: impl Fn(&str) -> bool) -> &'static [Slot] {
        use Slot::*;
        let is_file_first = match self.kind {
            Kind::Unit => Descriptor::order_of(self.node) == Order::FileFirst,
            Kind::File => !self.is_string(1),
            Kind::Subprogram => self.is_number(6) && !self.is_number(7),
            Kind::Block => self.operands.len() > 2 && !self.is_number(2),
            Kind::BlockFile | Kind::Subrange => order == Order::FileFirst,
            _ => self.order_by_name(order, names_type) == Order::FileFirst,
        };
        match (self.kind, is_file_first) {
            (Kind::Unit, false) => &[
                Skip, Skip, Language, Filename, Directory, Producer, IsMain, IsOptimized, Options, RuntimeVersion,
                Enums, RetainedTypes, Subprograms, Globals,
            ],
            (Kind::Unit, true) if self.is_string(11) => &[
                Skip, File, Language, Producer, IsOptimized, Options, RuntimeVersion, Enums, RetainedTypes,
                Subprograms, Globals, SplitFilename,
            ],
            (Kind::Unit, true) => &[
                Skip, File, Language, Producer, IsOptimized, Options, RuntimeVersion, Enums, RetainedTypes,
                Subprograms, Globals, Imports, SplitFilename, EmissionKind,
            ],
            (Kind::File, false) => &[Skip, Filename, Directory, Unit],
            (Kind::File, true) => &[Skip, File],
            (Kind::Namespace, false) => &[Skip, Scope, Name, File],
            (Kind::Namespace, true) => &[Skip, File, Scope, Name],
            // Before 2.9, a function had one flag.
            (Kind::Subprogram, false) if self.has_type(14, "i1") => &[
                Skip, Skip, Scope, Name, Skip, LinkageName, File, Line, Type, IsLocal, IsDefinition, Virtuality,
                VirtualIndex, VtableHolder, IsArtificial, IsOptimized, Value,
            ],
            (Kind::Subprogram, false) => &[
                Skip, Skip, Scope, Name, Skip, LinkageName, File, Line, Type, IsLocal, IsDefinition, Virtuality,
                VirtualIndex, VtableHolder, Flags, IsOptimized, Value, TemplateParams, Declaration, Variables,
                ScopeLine,
            ],
            (Kind::Subprogram, true) => &[
                Skip, File, Scope, Name, Skip, LinkageName, Line, Type, IsLocal, IsDefinition, Virtuality,
                VirtualIndex, VtableHolder, Flags, IsOptimized, Value, TemplateParams, Declaration, Variables,
                ScopeLine,
            ],
            (Kind::Block, false) => &[Skip, Scope, Line, Column, File],
            (Kind::Block, true) => &[Skip, File, Scope, Line, Column],
            (Kind::BlockFile, false) => &[Skip, Scope, File],
            (Kind::BlockFile, true) if self.operands.len() == 7 => &[Skip, File, Scope, Skip, Skip, Discriminator],
            (Kind::BlockFile, true) => &[Skip, File, Scope, Discriminator],
            (Kind::BasicType, false) => &[Skip, Skip, Name, Skip, Skip, Size, Align, Skip, Flags, Encoding],
            (Kind::BasicType, true) => &[Skip, Skip, Skip, Name, Skip, Size, Align, Skip, Flags, Encoding],
            // Before 3.1, an instance variable spelled out its property.
            (Kind::DerivedType, false) if self.is_string(11) => &[
                Skip, Scope, Name, File, Line, Size, Align, Offset, Flags, Type, PropertyName, Getter, Setter,
                Attributes,
            ],
            (Kind::DerivedType, true) if self.is_string(11) => &[
                Skip, File, Scope, Name, Line, Size, Align, Offset, Flags, Type, PropertyName, Getter, Setter,
                Attributes,
            ],
            (Kind::DerivedType, false) => &[Skip, Scope, Name, File, Line, Size, Align, Offset, Flags, Type, Value],
            (Kind::DerivedType, true) => &[Skip, File, Scope, Name, Line, Size, Align, Offset, Flags, Type, Value],
            (Kind::SubroutineType, _) => &[Skip, Skip, Skip, Skip, Skip, Skip, Skip, Skip, Flags, Skip, Elements],
            (Kind::CompositeType, false) => &[
                Skip, Scope, Name, File, Line, Size, Align, Offset, Flags, Type, Elements, Language, VtableHolder,
                TemplateParams,
            ],
            (Kind::CompositeType, true) => &[
                Skip, File, Scope, Name, Line, Size, Align, Offset, Flags, Type, Elements, Language, VtableHolder,
                TemplateParams, Identifier,
            ],
            (Kind::Subrange, false) => &[Skip, LowerBound, UpperBound],
            (Kind::Subrange, true) => &[Skip, LowerBound, Count],
            (Kind::Enumerator, _) => &[Skip, Name, Value],
            (Kind::TypeParameter, _) => &[Skip, Skip, Name, Type],
            (Kind::ValueParameter, _) => &[Skip, Skip, Name, Type, Value],
            (Kind::Global, _) => &[
                Skip, Skip, Scope, Name, Skip, LinkageName, File, Line, Type, IsLocal, IsDefinition, Value,
                Declaration,
            ],
            // A variable gained its flags in 2.9, and the place where it was inlined in 3.0.
            (Kind::Local, _) if self.has_type(6, "i64") => &[Skip, Scope, Name, File, Line, Type, Address],
            (Kind::Local, _) if self.has_type(7, "i64") => &[Skip, Scope, Name, File, Line, Type, Flags, Address],
            (Kind::Local, _) => &[Skip, Scope, Name, File, Line, Type, Flags, InlinedAt, Address],
            (Kind::Property, _) => &[Skip, PropertyName, File, Line, Getter, Setter, Attributes, Type],
            (Kind::Import, _) => &[Skip, Scope, Entity, Line, Name],
            (Kind::Expression | Kind::Location | Kind::Placeholder | Kind::Unknown, _) => &[],
        }
    }
}

const LOCATION: &[Slot] = &[Slot::Line, Slot::Column, Slot::Scope, Slot::InlinedAt];

/// The fields of 3.6's header after the tag, and the operands.
#[rustfmt::skip]
fn header_layout(kind: Kind) -> (&'static [Slot], &'static [Slot]) {
    use Slot::*;
    const TYPE: &[Slot] = &[Name, Line, Size, Align, Offset, Flags];
    match kind {
        Kind::Unit => (
            &[Language, Producer, IsOptimized, Options, RuntimeVersion, SplitFilename, EmissionKind],
            &[Skip, File, Enums, RetainedTypes, Subprograms, Globals, Imports],
        ),
        Kind::Namespace => (&[Name], &[Skip, File, Scope]),
        Kind::Subprogram => (
            &[Name, Skip, LinkageName, Line, IsLocal, IsDefinition, Virtuality, VirtualIndex, Flags, IsOptimized, ScopeLine],
            &[Skip, File, Scope, Type, VtableHolder, Value, TemplateParams, Declaration, Variables],
        ),
        Kind::Block => (&[Line, Column], &[Skip, File, Scope]),
        Kind::BlockFile => (&[Discriminator], &[Skip, File, Scope]),
        Kind::BasicType => (&[Name, Skip, Size, Align, Skip, Flags, Encoding], &[]),
        Kind::DerivedType => (TYPE, &[Skip, File, Scope, Type, Value]),
        Kind::SubroutineType => (TYPE, &[Skip, Skip, Skip, Skip, Elements]),
        Kind::CompositeType => (
            &[Name, Line, Size, Align, Offset, Flags, Language],
            &[Skip, File, Scope, Type, Elements, VtableHolder, TemplateParams, Identifier],
        ),
        Kind::Subrange => (&[LowerBound, Count], &[]),
        Kind::Enumerator => (&[Name, Value], &[]),
        Kind::TypeParameter => (&[Name], &[Skip, Skip, Type]),
        Kind::ValueParameter => (&[Name], &[Skip, Skip, Type, Value]),
        Kind::Global => (
            &[Name, Skip, LinkageName, Line, IsLocal, IsDefinition],
            &[Skip, Scope, File, Type, Value, Declaration],
        ),
        Kind::Local => (&[Name, Line, Flags], &[Skip, Scope, File, Type, InlinedAt]),
        Kind::Property => (&[PropertyName, Line, Getter, Setter, Attributes], &[Skip, File, Type]),
        Kind::Import => (&[Line, Name], &[Skip, Scope, Entity]),
        Kind::File | Kind::Expression | Kind::Location | Kind::Placeholder | Kind::Unknown => (&[], &[]),
    }
}

/// The tag of a tuple that begins with one, and its header if it is of 3.6.
pub(super) fn tag_and_header(node: MetadataNode<'_>) -> Option<(Tag, Vec<String>)> {
    /// The upper half of a tag: 7 in 2.7, and 12 from 3.1 on.
    const VERSIONS: std::ops::RangeInclusive<i128> = 7..=12;
    match node.operands().next().filter(|_| node.class() == MetadataClass::Tuple)? {
        first @ MetadataOperand::String(_) => split_header(&first.string()?),
        first => {
            let tagged = first.integer().filter(|tagged| VERSIONS.contains(&(tagged >> 16)))?;
            Some((Tag(tagged as u16), Vec::new()))
        }
    }
}

/// The tag in a string such as `0x2e\00main\00…`, and all its fields.
pub(super) fn split_header(header: &str) -> Option<(Tag, Vec<String>)> {
    let tag = u16::from_str_radix(header.strip_prefix("0x")?.split('\0').next()?, 16).ok()?;
    Some((Tag(tag), header.split('\0').map(str::to_owned).collect()))
}

/// The value of an integer constant, which may be `true` or `false`.
pub(super) fn integer(operand: MetadataOperand<'_>) -> Option<i128> {
    let truth = || ["false", "true"].into_iter().position(|word| operand.has_word(word));
    operand.integer().or_else(|| Some(truth()? as i128))
}
