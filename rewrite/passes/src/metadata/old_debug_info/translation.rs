//! The modern node for each kind of descriptor.

use llup_ir::MetadataClass;

use super::super::nodes;
use super::Fault;
use super::addresses::Address;
use super::descriptors::Old;
use super::dwarf::{self, Flags, Kind, Tag};
use super::fields::{Fields, joined, quoted};
use super::layouts::{Slot, integer};
use super::writer::Writer;
use crate::prelude::*;

/// For a variable or a member that has none. The code generator takes no `null` there.
const NO_TYPE: &str = "!DIBasicType(tag: DW_TAG_unspecified_type)";

impl<'a> Writer<'_, '_, 'a> {
    /// There is none for a node that is modern already, or that no new node names.
    pub(super) fn translate(&mut self, old: Old<'a>) -> Result<Option<String>, Fault> {
        let fields = match old.kind {
            Kind::Unit => self.unit(old),
            Kind::File => return Ok(Some(file(old))),
            Kind::Namespace => Fields::of("!DINamespace")
                .string("name", &old.string(Slot::Name))
                .or_null("scope", self.outer_scope(old)),
            Kind::Subprogram => self.subprogram(old),
            Kind::Block => {
                self.block("distinct !DILexicalBlock", old).number("line", old.line()).number(
                    "column",
                    if old.line() == 0 { 0 } else { column(old.number(Slot::Column)) },
                )
            }
            Kind::BlockFile => self
                .block("!DILexicalBlockFile", old)
                .always("discriminator", old.number(Slot::Discriminator) as u32),
            Kind::BasicType => basic_type(old),
            Kind::DerivedType => self.derived_type(old)?,
            Kind::CompositeType => self.composite_type(old),
            Kind::SubroutineType => self.subroutine_type(old),
            Kind::Enumerator => Fields::of("!DIEnumerator")
                .always("name", quoted(&old.string(Slot::Name)))
                .always("value", old.number(Slot::Value) as i64),
            Kind::Subrange => subrange(old),
            Kind::TypeParameter => Fields::of("!DITemplateTypeParameter")
                .string("name", &old.string(Slot::Name))
                .or_null("type", self.link(old, Slot::Type)),
            Kind::ValueParameter => self.value_parameter(old),
            Kind::Global => self.global(old),
            Kind::Local => self.local(old),
            Kind::Property => self.property(old),
            Kind::Import => self.import(old),
            Kind::Expression => {
                let address = Address::of_header(old.header());
                let address = address.ok_or_else(|| old.fault("this has an unknown operator"))?;
                return Ok(Some(address.to_string()));
            }
            Kind::Location if old.node.class() == MetadataClass::DILocation => return Ok(None),
            Kind::Location => {
                let (place, outer) =
                    ((old.line(), old.number(Slot::Column)), self.link(old, Slot::InlinedAt));
                return Ok(Some(self.location(place, old.link(Slot::Scope), outer)));
            }
            Kind::Placeholder if old.own_number().is_none() => return Ok(None),
            Kind::Placeholder | Kind::Unknown => return Ok(Some("!{}".to_owned())),
        };
        Ok(Some(fields.finish()))
    }

    fn unit(&mut self, old: Old<'a>) -> Fields {
        const LINE_TABLES_ONLY: i128 = 2;
        let language = dwarf::language(old.number(Slot::Language)).unwrap_or_else(|| {
            self.note(old.node, "DWARF has no such language, so it becomes a vendor's own");
            dwarf::FIRST_VENDOR_LANGUAGE.to_string()
        });
        let has_only_lines = old.number(Slot::EmissionKind) == LINE_TABLES_ONLY;
        let links = self.links;
        let globals = links.list(old, Slot::Globals).iter().map(|&it| self.global_expression(it));
        let globals = globals.collect();
        Fields::of("distinct !DICompileUnit")
            .always("language", language)
            .always("file", self.file_of_unit(old))
            .string("producer", &old.string(Slot::Producer))
            .always("isOptimized", old.is(Slot::IsOptimized))
            .string("flags", &old.string(Slot::Options))
            .always("runtimeVersion", old.number(Slot::RuntimeVersion) as u32)
            .string("splitDebugFilename", &old.string(Slot::SplitFilename))
            .always("emissionKind", if has_only_lines { "LineTablesOnly" } else { "FullDebug" })
            .optional("enums", self.gathered_list(old, Slot::Enums))
            .optional("retainedTypes", self.gathered_list(old, Slot::RetainedTypes))
            .optional("globals", self.list(old, Slot::Globals, globals))
            .optional("imports", self.gathered_list(old, Slot::Imports))
    }

    fn subprogram(&mut self, old: Old<'a>) -> Fields {
        let links = self.links;
        let (is_definition, virtuality) = (links.is_definition(old), old.number(Slot::Virtuality));
        let own_flags = [
            (virtuality == 1, "DISPFlagVirtual"),
            (virtuality == 2, "DISPFlagPureVirtual"),
            (old.is(Slot::IsLocal), "DISPFlagLocalToUnit"),
            (is_definition, "DISPFlagDefinition"),
            (old.is(Slot::IsOptimized), "DISPFlagOptimized"),
        ];
        let own_flags =
            joined(own_flags.into_iter().filter_map(|(is_set, it)| is_set.then_some(it)));
        let ty = match old.link(Slot::Type) {
            Some(ty) if ty.kind == Kind::SubroutineType => self.reference(ty),
            // LLVM also took the type of the result alone.
            result => {
                let result = self.type_or_null(result);
                self.new_node(format!("!DISubroutineType(types: !{{{result}}})"))
            }
        };
        // Before 3.1, a function's body began where its name stood.
        let scope_line =
            if old.has(Slot::ScopeLine) { old.number(Slot::ScopeLine) } else { old.line() };
        let declaration =
            old.link(Slot::Declaration).filter(|&it| is_definition && !links.is_definition(it));
        let fields =
            Fields::of(if is_definition { "distinct !DISubprogram" } else { "!DISubprogram" })
                .string("name", &old.string(Slot::Name))
                .string("linkageName", &old.string(Slot::LinkageName))
                .or_null("scope", self.outer_scope(old))
                .optional("file", self.file(old))
                .number("line", old.line())
                .always("type", ty)
                .number("scopeLine", scope_line as u32)
                .optional("containingType", self.link(old, Slot::VtableHolder))
                .optional(
                    "virtualIndex",
                    (virtuality != 0).then(|| old.number(Slot::VirtualIndex) as u32),
                )
                .flags("flags", old.flags().names())
                .always("spFlags", own_flags.as_deref().unwrap_or("0"))
                .optional("unit", is_definition.then(|| self.reference(links.unit_of(old))))
                .optional("templateParams", self.own_list(old, Slot::TemplateParams))
                .optional("declaration", declaration.map(|it| self.reference(it)));
        match is_definition {
            true => fields.optional("retainedNodes", self.gathered_list(old, Slot::Variables)),
            false => fields,
        }
    }

    fn block(&mut self, head: &str, old: Old<'a>) -> Fields {
        Fields::of(head)
            .or_null("scope", self.link(old, Slot::Scope))
            .optional("file", self.file(old))
    }

    fn derived_type(&mut self, old: Old<'a>) -> Result<Fields, Fault> {
        let (size, offset) = (old.number(Slot::Size) as u64, old.number(Slot::Offset) as u64);
        let is_member = old.tag == Tag::MEMBER;
        let is_static = old.flags().has(Flags::STATIC_MEMBER);
        let storage = (old.base_type().and_then(Old::size))
            .filter(|&storage| is_member && !is_static && (1..storage).contains(&size));
        let extra = match storage {
            Some(storage) => Some(format!("i64 {}", offset - offset % storage)),
            None if is_static => old.constant().map(|constant| constant.text().to_owned()),
            None if old.string(Slot::PropertyName).is_empty() => self.link(old, Slot::Value),
            None => Some(self.property(old).finish()),
        };
        let lacks_class = old.tag == Tag::POINTER_TO_MEMBER && extra.is_none();
        let lacks_base =
            matches!(old.tag, Tag::INHERITANCE | Tag::FRIEND) && old.base_type().is_none();
        if lacks_class || lacks_base {
            return Err(old.fault("this type names no class"));
        }
        let base = if is_member { Some(self.needed_type(old)) } else { self.link(old, Slot::Type) };
        Ok(with_layout(self.type_head("!DIDerivedType", old).or_null("baseType", base), old)
            .flags("flags", old.flags().with(Flags::BIT_FIELD, storage.is_some()).names())
            .optional("extraData", extra))
    }

    fn composite_type(&mut self, old: Old<'a>) -> Fields {
        let is_array = matches!(old.tag, Tag::ARRAY | Tag::VECTOR);
        let is_vector = (old.tag == Tag::VECTOR || is_array && old.flags().has(Flags::VECTOR))
            && old.list(Slot::Elements).into_iter().flatten().count() == 1;
        let base = if is_array { Some(self.needed_type(old)) } else { self.link(old, Slot::Type) };

        with_layout(self.type_head("!DICompositeType", old).optional("baseType", base), old)
            .flags("flags", old.flags().with(Flags::VECTOR, is_vector).names())
            .optional("elements", self.own_list(old, Slot::Elements))
            .optional("runtimeLang", dwarf::language(old.number(Slot::Language)))
            .optional("vtableHolder", self.link(old, Slot::VtableHolder))
            .optional("templateParams", self.own_list(old, Slot::TemplateParams))
            .string("identifier", &old.string(Slot::Identifier))
    }

    /// `null` first is a result of `void`, and `null` last is `...`.
    fn subroutine_type(&mut self, old: Old<'a>) -> Fields {
        let types = old.list(Slot::Elements);
        let is_inner = |index| (1..types.len() - 1).contains(&index);
        let types = types.iter().enumerate().map(|(index, &ty)| match ty {
            None if is_inner(index) => self.new_node(NO_TYPE.to_owned()),
            _ => self.type_or_null(ty),
        });
        let types = types.collect();
        // The code generator crashes without a list.
        let types = self.list(old, Slot::Elements, types).unwrap_or_else(|| "!{null}".to_owned());
        Fields::of("!DISubroutineType").flags("flags", old.flags().names()).always("types", types)
    }

    fn value_parameter(&mut self, old: Old<'a>) -> Fields {
        let value = match old.tag {
            Tag::TEMPLATE_PARAMETER => Some(nodes::spelled(&old.string(Slot::Value))),
            Tag::PARAMETER_PACK => self.own_list(old, Slot::Value).or(Some("!{}".to_owned())),
            _ => old.constant().map(|constant| constant.text().to_owned()),
        };
        let is_plain = old.tag == Tag::VALUE_PARAMETER;
        Fields::of("!DITemplateValueParameter")
            .optional("tag", (!is_plain).then(|| old.tag.name()))
            .string("name", &old.string(Slot::Name))
            .optional("type", is_plain.then(|| self.needed_type(old)))
            .or_null("value", value)
    }

    fn global(&mut self, old: Old<'a>) -> Fields {
        Fields::of("distinct !DIGlobalVariable")
            .string("name", &old.string(Slot::Name))
            .string("linkageName", &old.string(Slot::LinkageName))
            .or_null("scope", self.outer_scope(old))
            .optional("file", self.file(old))
            .number("line", old.line())
            .always("type", self.needed_type(old))
            .always("isLocal", old.is(Slot::IsLocal))
            .always("isDefinition", old.is(Slot::IsDefinition))
            .optional("declaration", self.link(old, Slot::Declaration))
    }

    /// The node that a unit now lists, and that the global itself is given.
    fn global_expression(&mut self, old: Old<'a>) -> String {
        let module = self.links.among.module;
        let global = old.constant().and_then(nodes::named_global).and_then(|it| module.global(&it));
        let global = global.filter(|global| global.kind() == GLOBAL_VARIABLE);
        let value = old.operand(Slot::Value).and_then(integer);
        let steps = value.map(|value| format!("DW_OP_constu, {}, DW_OP_stack_value", value as u64));
        let node = Fields::of("!DIGlobalVariableExpression")
            .always("var", self.reference(old))
            .always("expr", format!("!DIExpression({})", steps.unwrap_or_default()));
        let reference = self.new_node(node.finish());
        match global {
            _ if !self.attached.insert(old) => {}
            Some(global) => self.cx.insert_after(global, format!(", !dbg {reference}")),
            None if value.is_none() && old.constant().is_some() => {
                self.note(
                    old.node,
                    "this value is no global variable or integer, so it is left out",
                );
            }
            None => {}
        }
        reference
    }

    fn local(&mut self, old: Old<'a>) -> Fields {
        let scope = self.links.scope_of_local(old).map(|scope| self.reference(scope));
        let ty = match old.link(Slot::Type) {
            // A variable holds the address of a function.
            Some(ty) if ty.kind == Kind::SubroutineType => {
                let base = self.reference(ty);
                self.new_node(format!("!DIDerivedType(tag: DW_TAG_pointer_type, baseType: {base})"))
            }
            _ => self.needed_type(old),
        };
        Fields::of("!DILocalVariable")
            .string("name", &old.string(Slot::Name))
            .number("arg", self.links.argument(old))
            .or_null("scope", scope)
            .optional("file", self.file(old))
            .number("line", old.line())
            .always("type", ty)
            .flags("flags", old.flags().names())
    }

    fn property(&mut self, old: Old<'a>) -> Fields {
        Fields::of("!DIObjCProperty")
            .string("name", &old.string(Slot::PropertyName))
            .optional("file", self.file(old))
            .number("line", old.line())
            .string("setter", &old.string(Slot::Setter))
            .string("getter", &old.string(Slot::Getter))
            .number("attributes", old.number(Slot::Attributes) as u32)
            .optional("type", self.link(old, Slot::Type))
    }

    fn import(&mut self, old: Old<'a>) -> Fields {
        let scope = old.link(Slot::Scope).filter(|&scope| self.links.is_valid(scope));
        Fields::of("!DIImportedEntity")
            .always("tag", old.tag.name())
            .string("name", &old.string(Slot::Name))
            .always("scope", self.reference(scope.unwrap_or(self.links.unit_of(old))))
            .optional("entity", self.link(old, Slot::Entity))
            .optional("file", self.file(old))
            .number("line", old.line())
    }

    fn type_head(&mut self, head: &str, old: Old<'a>) -> Fields {
        Fields::of(head)
            .always("tag", old.tag.name())
            .string("name", &old.string(Slot::Name))
            .optional("scope", self.outer_scope(old))
            .optional("file", self.file(old))
            .number("line", old.line())
    }

    fn type_or_null(&mut self, ty: Option<Old<'a>>) -> String {
        ty.map_or_else(|| "null".to_owned(), |ty| self.reference(ty))
    }

    fn needed_type(&mut self, old: Old<'a>) -> String {
        self.link(old, Slot::Type).unwrap_or_else(|| self.new_node(NO_TYPE.to_owned()))
    }

    /// A type or a static variable in a block goes to the function, as the block may leave no code behind.
    fn outer_scope(&mut self, old: Old<'a>) -> Option<String> {
        let scope = old.chain(Slot::Scope).skip(1).find(|scope| !scope.kind.is_block())?;
        Some(self.reference(scope))
    }

    /// Its own file or, if it has a line or is a block, that of its scopes.
    fn file(&mut self, old: Old<'a>) -> Option<String> {
        let needs_file = old.line() != 0 || old.kind.is_block() || old.kind == Kind::Subprogram;
        let inherited = || {
            let named = |scope: Old<'a>| {
                scope.link(Slot::File).or(Some(scope).filter(|it| it.kind == Kind::File))
            };
            old.chain(Slot::Scope).find_map(named).unwrap_or_else(|| self.links.unit_of(old))
        };
        let file = old.link(Slot::File).or_else(|| needs_file.then(inherited))?;
        Some(if file.kind == Kind::Unit { self.file_of_unit(file) } else { self.reference(file) })
    }

    fn file_of_unit(&mut self, unit: Old<'a>) -> String {
        let names = names_of(unit);
        match names.string(Slot::Filename).is_empty() {
            true => self.new_node(file_node("<unknown>", &names.string(Slot::Directory))),
            false if names.kind == Kind::File => self.reference(names),
            false => self.new_node(file(unit)),
        }
    }

    fn own_list(&mut self, old: Old<'a>, slot: Slot) -> Option<String> {
        let elements = old.list(slot).into_iter().flatten().map(|it| self.reference(it)).collect();
        self.list(old, slot, elements)
    }

    /// A list that may have elements from named metadata, or from the lists of others.
    fn gathered_list(&mut self, old: Old<'a>, slot: Slot) -> Option<String> {
        let links = self.links;
        let elements = links.list(old, slot).iter().map(|&it| self.reference(it)).collect();
        self.list(old, slot, elements)
    }
}

/// The file of a file or a unit.
pub(super) fn file(old: Old<'_>) -> String {
    let names = names_of(old);
    file_node(&names.string(Slot::Filename), &names.string(Slot::Directory))
}

/// The node that has the name and the directory: a unit may lead to a file, and a file to a pair.
fn names_of(old: Old<'_>) -> Old<'_> {
    old.chain(Slot::File).take(3).last().unwrap_or(old)
}

/// One that is too far right for today's nodes is unknown.
pub(super) fn column(number: i128) -> u16 {
    u16::try_from(number).unwrap_or_default()
}

fn file_node(name: &str, directory: &str) -> String {
    format!("!DIFile(filename: {}, directory: {})", quoted(name), quoted(directory))
}

fn basic_type(old: Old<'_>) -> Fields {
    let encoding = u8::try_from(old.number(Slot::Encoding)).ok().filter(|&it| it != 0);
    let head = Fields::of("!DIBasicType")
        .optional("tag", (old.tag != Tag::BASE_TYPE).then(|| old.tag.name()))
        .string("name", &old.string(Slot::Name));
    with_layout(head, old).optional("encoding", encoding.map(dwarf::encoding))
}

fn with_layout(fields: Fields, old: Old<'_>) -> Fields {
    fields
        .number("size", old.number(Slot::Size) as u64)
        .number("align", u32::try_from(old.number(Slot::Align)).unwrap_or_default())
        .number("offset", old.number(Slot::Offset) as u64)
}

/// A count of -1 says that the length is unknown. Before 3.3, an upper bound below the lower said so.
fn subrange(old: Old<'_>) -> Fields {
    let lower = old.number(Slot::LowerBound);
    let count = match old.number(Slot::UpperBound) - lower {
        _ if !old.has(Slot::UpperBound) => old.number(Slot::Count),
        ..0 => -1,
        distance => distance + 1,
    };
    Fields::of("!DISubrange")
        .always("count", (count as i64).max(-1))
        .number("lowerBound", lower as i64)
}
