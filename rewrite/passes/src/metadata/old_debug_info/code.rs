//! The debug info in a module's functions: locations, and the calls that describe variables.

use std::cell::LazyCell;

use llup_ir::{MetadataOperand, Scope};

use super::super::debug_intrinsics::Intrinsic;
use super::super::nodes;
use super::Fault;
use super::addresses::Address;
use super::descriptors::{Descriptors, Old};
use super::dwarf::{Kind, Tag};
use super::layouts::{Slot, split_header};
use super::writer::Writer;
use crate::prelude::*;

/// A function that the module defines.
pub(super) struct Definition<'a> {
    function: ast::Function<'a>,
    pub(super) name: Name<'a>,
    /// Its instructions that have a location or are calls.
    sites: Vec<Site<'a>>,
}

struct Site<'a> {
    instruction: ast::Instruction<'a>,
    /// What its `!dbg` names, which need not be a location.
    attached: Option<Old<'a>>,
    described: Option<Described<'a>>,
    /// Whether it is a call of `llvm.dbg.*` with something else for its variable, which LLVM passed over.
    lacks_variable: bool,
}

/// The arguments of `llvm.dbg.declare` or `llvm.dbg.value`.
#[derive(Clone, Copy)]
struct Described<'a> {
    intrinsic: Intrinsic,
    value: Node<'a>,
    variable: Old<'a>,
    expression: Node<'a>,
}

impl<'a> Definition<'a> {
    pub(super) fn all(among: &'a Descriptors<'a>) -> Result<Vec<Definition<'a>>, Fault> {
        let functions = among.module.items_of(FUNCTION).filter_map(|item| {
            let function = item.cast::<ast::Function<'a>>().filter(|it| it.body().is_some())?;
            Some((function, item.name()?))
        });
        let read = |(function, name): (ast::Function<'a>, Name<'a>)| {
            let newer = |it: &Node<'_>| it.kind() == DEBUG_RECORD;
            let attached = function.global().attachments().find(|it| it.name() == "dbg");
            if let Some(newer) = attached.map(|it| *it).or(function.descendants().find(newer)) {
                return Err(Fault::at(newer, "it is mixed with that of a later release"));
            }
            let has_site = |it: &ast::Instruction<'_>| {
                it.attachment("dbg").is_some() || ast::Call::cast(**it).is_some()
            };
            let sites = function.instructions().filter(has_site).map(|it| Site::read(it, among));
            Ok(Definition { function, name, sites: sites.collect::<Result<_, _>>()? })
        };
        functions.map(read).collect()
    }

    /// The subprograms that its code lies in after all inlining, as its locations or else its variables have it.
    pub(super) fn outermost_scopes(&self) -> impl Iterator<Item = Old<'a>> {
        let locations = self.sites.iter().filter_map(Site::location);
        let scopes = locations.chain(self.variables());
        scopes.filter_map(|inner| inner.chain(Slot::InlinedAt).last()?.subprogram())
    }

    pub(super) fn variables(&self) -> impl Iterator<Item = Old<'a>> {
        self.sites.iter().filter_map(|site| Some(site.described?.variable))
    }
}

/// The name of each function that uses a variable with no valid scope, and the number of that variable.
pub(super) fn variables_without_scope<'a>(
    among: &'a Descriptors<'a>,
) -> Result<Vec<(String, u32)>, Fault> {
    let lacks_scope = |variable: &Old<'a>| variable.subprogram().is_none();
    if !among.of_kind(Kind::Local).any(|variable| lacks_scope(&variable)) {
        return Ok(Vec::new());
    }
    let first = |function: &Definition<'a>| {
        Some((
            function.name.as_str()?.to_owned(),
            function.variables().find(lacks_scope)?.own_number()?,
        ))
    };
    Ok(Definition::all(among)?.iter().filter_map(first).collect())
}

impl<'a> Site<'a> {
    fn location(&self) -> Option<Old<'a>> {
        self.attached.filter(|it| it.kind == Kind::Location)
    }

    fn read(
        instruction: ast::Instruction<'a>,
        among: &'a Descriptors<'a>,
    ) -> Result<Site<'a>, Fault> {
        let written = instruction.attachment("dbg").and_then(ast::Attachment::value);
        if let Some(written) = written.filter(|written| written.kind() != METADATA_REF) {
            return Err(Fault::at(written, "this location has no number"));
        }
        let attached = written.and_then(|written| descriptor(written, among));
        let call = ast::Call::cast(*instruction);
        let Some((call, intrinsic)) = call.and_then(|it| Some((it, Intrinsic::called_by(it)?)))
        else {
            return Ok(Site { instruction, attached, described: None, lacks_variable: false });
        };
        let arguments: Vec<Node<'a>> =
            call.args().map(|it| ast::without_metadata_type(*it)).collect();
        let (Intrinsic::Declare | Intrinsic::Value, &[value, variable, expression]) =
            (intrinsic, &arguments[..])
        else {
            return Err(Fault::at(call, "this call does not have today's arguments"));
        };
        let is_tagged = || nodes::operands(among.module, variable).is_some_and(|it| it.len() > 1);
        if variable.kind() != METADATA_REF && is_tagged() {
            return Err(Fault::at(variable, "this variable has no number"));
        }
        let variable = descriptor(variable, among).filter(|it| it.kind == Kind::Local);
        let described =
            variable.map(|variable| Described { intrinsic, value, variable, expression });
        Ok(Site { instruction, attached, described, lacks_variable: variable.is_none() })
    }
}

fn descriptor<'a>(reference: Node<'_>, among: &'a Descriptors<'a>) -> Option<Old<'a>> {
    among.get(MetadataOperand::Node(among.module.metadata_node(nodes::number(reference)?)?))
}

/// Rewriting the functions.
impl<'a> Writer<'_, '_, 'a> {
    pub(super) fn write_function(&mut self, definition: &Definition<'a>) -> Result<(), Fault> {
        let subprogram = self.links.subprograms.get(&definition.name).copied();
        if let (Some(subprogram), Some(body)) = (subprogram, definition.function.body()) {
            let attachment = format!("!dbg {} ", self.reference(subprogram));
            self.cx.insert_before(TextRange::empty(body.range().start()), attachment);
        }
        let module = self.links.among.module;
        let locals = LazyCell::new(|| Scope::new(module, *definition.function));
        let is_argument = |value: Node<'a>| {
            value
                .value_child()
                .and_then(|it| locals.definition(it))
                .is_some_and(|it| it.node.kind() == PARAM)
        };
        for site in &definition.sites {
            if site.lacks_variable {
                self.note(site.instruction, "this call names no local variable, so it is dropped");
                self.cx.erase(site.instruction);
                continue;
            }
            let location = match (site.described, site.attached, subprogram) {
                (Some(described), ..) => {
                    self.write_expression(site.instruction, described, is_argument)?;
                    Some(self.variable_location(described.variable, site.location(), subprogram)?)
                }
                (None, Some(location), _) if location.kind == Kind::Location => {
                    self.location_in(location, subprogram)
                }
                // A scope in the place of a location stands for its first line.
                (None, Some(scope), _) if scope.subprogram().is_some() && scope.kind.is_scope() => {
                    let outer = self.call_site(scope.subprogram(), subprogram);
                    Some(self.new_location((scope.line(), 0), scope, outer))
                }
                // Since 3.9, a call that could be inlined needs a location.
                (None, _, Some(scope)) if self.is_inlinable(site.instruction) => {
                    Some(self.new_location((0, 0), scope, None))
                }
                (None, ..) => None,
            };
            self.attach(site.instruction, location);
        }
        Ok(())
    }

    fn attach(&mut self, instruction: ast::Instruction<'a>, location: Option<String>) {
        let attachment = instruction.attachment("dbg");
        match (attachment, attachment.and_then(ast::Attachment::value), location) {
            (_, Some(old), Some(new)) if Name::parse(old.text()) == Name::parse(&new) => {}
            (_, Some(old), Some(new)) => self.cx.replace(old, new),
            (Some(old), _, None) => {
                self.note(old, "this is no location in a function, so it is dropped");
                self.cx.erase(old);
            }
            (_, None, Some(new)) => self.cx.insert_after(instruction, format!(", !dbg {new}")),
            (None, _, None) => {}
        }
    }

    fn is_inlinable(&self, call: ast::Instruction<'a>) -> bool {
        nodes::named_global(*call).is_some_and(|it| self.links.subprograms.contains_key(&it))
    }

    /// A location that is valid in a function. One with no scope takes the function's.
    fn location_in(&mut self, location: Old<'a>, function: Option<Old<'a>>) -> Option<String> {
        let frames: Vec<Old<'a>> = location.chain(Slot::InlinedAt).collect();
        let outermost = frames.last().and_then(|frame| frame.subprogram());
        if self.links.is_valid(location) && (function.is_none() || outermost == function) {
            return Some(self.reference(location));
        }
        let mut outer = self.call_site(outermost, function);
        for frame in frames.into_iter().rev() {
            let scope = frame.subprogram().and(frame.link(Slot::Scope)).or(function)?;
            let place = (frame.number(Slot::Line), frame.number(Slot::Column));
            outer = Some(self.new_location(place, scope, outer));
        }
        outer
    }

    /// Where code of one subprogram lies in another, it was inlined by a call that had no location.
    fn call_site(&mut self, callee: Option<Old<'a>>, caller: Option<Old<'a>>) -> Option<String> {
        let caller = caller.filter(|&caller| callee.is_some_and(|callee| callee != caller))?;
        Some(self.new_location((0, 0), caller, None))
    }

    /// A variable's call once needed no location, or could have any. Now both lie in one subprogram.
    fn variable_location(
        &mut self,
        variable: Old<'a>,
        written: Option<Old<'a>>,
        function: Option<Old<'a>>,
    ) -> Result<String, Fault> {
        let homeless = || variable.fault("this variable lies in no function");
        let scope = self.links.scope_of_local(variable).ok_or_else(homeless)?;
        let inlined_at = variable.link(Slot::InlinedAt);
        let fits = |frame: &Old<'a>| {
            frame.subprogram() == scope.subprogram()
                && (inlined_at.is_none() || frame.link(Slot::InlinedAt).is_some())
        };
        let frame = written.and_then(|written| written.chain(Slot::InlinedAt).find(fits));
        if let Some(location) = frame.and_then(|frame| self.location_in(frame, function)) {
            return Ok(location);
        }
        let outer = inlined_at.and_then(|call| self.location_in(call, function));
        let outer = outer.or_else(|| self.call_site(scope.subprogram(), function));
        Ok(self.new_location((variable.line(), 0), scope, outer))
    }

    fn new_location(
        &mut self,
        place: (i128, i128),
        scope: Old<'a>,
        outer: Option<String>,
    ) -> String {
        let node = self.location(place, Some(scope), outer);
        self.new_node(node)
    }

    fn write_expression(
        &mut self,
        call: ast::Instruction<'a>,
        Described { intrinsic, value, variable, expression }: Described<'a>,
        is_argument: impl Fn(Node<'a>) -> bool,
    ) -> Result<(), Fault> {
        let unknown = || Fault::at(call, "the address of this variable has an unknown operator");
        let module = self.links.among.module;
        let operands = nodes::operands(module, expression);
        let header = (operands.iter().flatten().next())
            .and_then(|first| split_header(&nodes::string(*first)?))
            .filter(|(tag, _)| *tag == Tag::EXPRESSION);
        let written = match &header {
            Some((_, fields)) => Address::of_header(&fields[1..]).ok_or_else(unknown)?,
            None => Address::default(),
        };
        let address = match written.is_empty() {
            true => Address::of_variable(&variable.address()).ok_or_else(unknown)?,
            false => written.clone(),
        };
        let address = match intrinsic {
            Intrinsic::Value => address.of_value(),
            _ if !address.is_empty() && is_argument(value) => address.of_argument(),
            _ => address,
        };
        let address = address.within(variable.link(Slot::Type).and_then(Old::size));
        let address =
            address.ok_or_else(|| Fault::at(call, "this piece lies outside its variable"))?;
        // An expression with a number is translated where it is defined.
        let is_current =
            operands.is_none() || header.is_some() && expression.kind() == METADATA_REF;
        if !is_current || address != written {
            self.cx.replace(expression, address.to_string());
        }
        Ok(())
    }
}
