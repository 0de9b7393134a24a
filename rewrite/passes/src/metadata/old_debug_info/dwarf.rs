//! The numbers in a descriptor, and today's names for them.

/// What a descriptor describes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Unit,
    File,
    Namespace,
    Subprogram,
    Block,
    /// A part of a block that lies in another file, or has a discriminator.
    BlockFile,
    BasicType,
    DerivedType,
    CompositeType,
    SubroutineType,
    Enumerator,
    Subrange,
    TypeParameter,
    ValueParameter,
    Global,
    Local,
    Property,
    Import,
    Expression,
    Location,
    /// What front ends put in a list that has no elements, and for the `...` of a function.
    Placeholder,
    /// It has a tag that LLVM did not know.
    Unknown,
}

impl Kind {
    pub(super) fn is_type(self) -> bool {
        use Kind::*;
        matches!(self, BasicType | DerivedType | CompositeType | SubroutineType)
    }

    pub(super) fn is_block(self) -> bool {
        matches!(self, Kind::Block | Kind::BlockFile)
    }

    pub(super) fn is_scope(self) -> bool {
        use Kind::*;
        self.is_type() || self.is_block() || matches!(self, Unit | File | Namespace | Subprogram)
    }
}

/// A DWARF tag, or one that LLVM made up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tag(pub(super) u16);

impl Tag {
    pub(super) const ARRAY: Tag = Tag(0x01);
    pub(super) const ENUMERATION: Tag = Tag(0x04);
    pub(super) const MEMBER: Tag = Tag(0x0d);
    pub(super) const INHERITANCE: Tag = Tag(0x1c);
    pub(super) const POINTER_TO_MEMBER: Tag = Tag(0x1f);
    pub(super) const BASE_TYPE: Tag = Tag(0x24);
    pub(super) const FRIEND: Tag = Tag(0x2a);
    pub(super) const VALUE_PARAMETER: Tag = Tag(0x30);
    pub(super) const ARGUMENT: Tag = Tag(0x101);
    /// Before 3.3 it was that of a function's result, which is a local variable.
    pub(super) const EXPRESSION: Tag = Tag(0x102);
    /// Since 3.3, a vector is an array with a flag.
    pub(super) const VECTOR: Tag = Tag(0x103);
    pub(super) const TEMPLATE_PARAMETER: Tag = Tag(0x4106);
    pub(super) const PARAMETER_PACK: Tag = Tag(0x4107);

    pub(super) fn kind(self) -> Kind {
        self.meaning().0
    }

    /// Its name, for the kinds that have several tags.
    pub(super) fn name(self) -> &'static str {
        self.meaning().1
    }

    /// Whether a type with this tag is laid out as its base type is.
    pub(super) fn is_alias(self) -> bool {
        matches!(self.0, 0x16 | 0x26 | 0x35 | 0x37)
    }

    fn meaning(self) -> (Kind, &'static str) {
        use Kind::*;
        match self.0 {
            0x01 | 0x103 => (CompositeType, "DW_TAG_array_type"),
            0x02 => (CompositeType, "DW_TAG_class_type"),
            0x04 => (CompositeType, "DW_TAG_enumeration_type"),
            0x13 => (CompositeType, "DW_TAG_structure_type"),
            0x17 => (CompositeType, "DW_TAG_union_type"),
            0x0d => (DerivedType, "DW_TAG_member"),
            0x0f => (DerivedType, "DW_TAG_pointer_type"),
            0x10 => (DerivedType, "DW_TAG_reference_type"),
            0x16 => (DerivedType, "DW_TAG_typedef"),
            0x1c => (DerivedType, "DW_TAG_inheritance"),
            0x1f => (DerivedType, "DW_TAG_ptr_to_member_type"),
            0x26 => (DerivedType, "DW_TAG_const_type"),
            0x2a => (DerivedType, "DW_TAG_friend"),
            0x35 => (DerivedType, "DW_TAG_volatile_type"),
            0x37 => (DerivedType, "DW_TAG_restrict_type"),
            0x42 => (DerivedType, "DW_TAG_rvalue_reference_type"),
            0x24 => (BasicType, "DW_TAG_base_type"),
            0x3b => (BasicType, "DW_TAG_unspecified_type"),
            0x08 => (Import, "DW_TAG_imported_declaration"),
            0x3a => (Import, "DW_TAG_imported_module"),
            0x30 => (ValueParameter, "DW_TAG_template_value_parameter"),
            0x4106 => (ValueParameter, "DW_TAG_GNU_template_template_param"),
            0x4107 => (ValueParameter, "DW_TAG_GNU_template_parameter_pack"),
            0x0b => (Block, ""),
            0x11 => (Unit, ""),
            0x15 => (SubroutineType, ""),
            0x18 => (Placeholder, ""),
            0x21 => (Subrange, ""),
            0x27 | 0x34 => (Global, ""),
            0x28 => (Enumerator, ""),
            0x29 => (File, ""),
            0x2e => (Subprogram, ""),
            0x2f => (TypeParameter, ""),
            0x39 => (Namespace, ""),
            0x100..=0x102 => (Local, ""),
            0x4200 => (Property, ""),
            _ => (Unknown, ""),
        }
    }
}

/// The flags of a type, a function or a variable, with the bits that they had up to 3.6.
#[derive(Clone, Copy, Default)]
pub(super) struct Flags(pub(super) u32);

impl Flags {
    pub(super) const FORWARD_DECLARATION: Flags = Flags(1 << 2);
    pub(super) const ARTIFICIAL: Flags = Flags(1 << 6);
    pub(super) const VECTOR: Flags = Flags(1 << 11);
    pub(super) const STATIC_MEMBER: Flags = Flags(1 << 12);
    pub(super) const LVALUE_REFERENCE: Flags = Flags(1 << 14);
    pub(super) const RVALUE_REFERENCE: Flags = Flags(1 << 15);
    /// No release up to 3.6 wrote it. A member that was smaller than its type was a bit field.
    pub(super) const BIT_FIELD: Flags = Flags(1 << 16);

    pub(super) fn has(self, flag: Flags) -> bool {
        self.0 & flag.0 != 0
    }

    /// With a flag set or cleared.
    pub(super) fn with(self, flag: Flags, is_set: bool) -> Flags {
        Flags(if is_set { self.0 | flag.0 } else { self.0 & !flag.0 })
    }

    /// Bit 4, of a `__block` variable's struct, is gone. So is bit 13, of a variable that is reached through
    /// a pointer, as `llvm.dbg.declare` now always gives an address.
    pub(super) fn names(self) -> impl Iterator<Item = &'static str> {
        const ACCESS: [&str; 3] = ["DIFlagPrivate", "DIFlagProtected", "DIFlagPublic"];
        const BITS: [(u32, &str); 13] = [
            (2, "DIFlagFwdDecl"),
            (3, "DIFlagAppleBlock"),
            (5, "DIFlagVirtual"),
            (6, "DIFlagArtificial"),
            (7, "DIFlagExplicit"),
            (8, "DIFlagPrototyped"),
            (9, "DIFlagObjcClassComplete"),
            (10, "DIFlagObjectPointer"),
            (11, "DIFlagVector"),
            (12, "DIFlagStaticMember"),
            (14, "DIFlagLValueReference"),
            (15, "DIFlagRValueReference"),
            (16, "DIFlagBitField"),
        ];
        let access = (self.0 & 3).checked_sub(1).map(|index| ACCESS[index as usize]);
        let set = BITS.into_iter().filter(move |(bit, _)| self.0 >> bit & 1 == 1);
        access.into_iter().chain(set.map(|(_, name)| name))
    }
}

pub(super) const FIRST_VENDOR_LANGUAGE: u16 = 0x8000;

/// `DW_LANG_C99` for 12. LLVM crashes on a number that is neither DWARF's nor left to vendors.
pub(super) fn language(number: i128) -> Option<String> {
    const LAST_OF_DWARF_5: u16 = 0x25;
    const NAMES: &str = "C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 \
        Ada95 Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell C_plus_plus_03 \
        C_plus_plus_11 OCaml Rust C11";
    let number = u16::try_from(number).ok()?;
    matches!(number, 1..=LAST_OF_DWARF_5 | FIRST_VENDOR_LANGUAGE..)
        .then(|| constant("DW_LANG_", NAMES, number))
}

/// `DW_ATE_signed` for 5.
pub(super) fn encoding(number: u8) -> String {
    const NAMES: &str = "address boolean complex_float float signed signed_char unsigned unsigned_char \
        imaginary_float packed_decimal numeric_string edited signed_fixed unsigned_fixed decimal_float UTF";
    constant("DW_ATE_", NAMES, number.into())
}

/// The names count from 1. LLVM also takes the number itself.
fn constant(prefix: &str, names: &str, number: u16) -> String {
    let name = number.checked_sub(1).and_then(|index| names.split(' ').nth(index.into()));
    name.map_or_else(|| number.to_string(), |name| format!("{prefix}{name}"))
}
