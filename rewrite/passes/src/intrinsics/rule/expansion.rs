//! The instructions that take the place of one call.

use llup_engine::Spell;
use llup_ir::{CallForm, Signature};

use crate::prelude::*;

/// An operand. It is spelled with its type, as in `i32 %x`.
#[derive(Clone, Debug)]
pub(in super::super) struct Value {
    pub(in super::super) ty: Type,
    /// The operand without its type.
    pub(in super::super) bare: Text,
    /// Its value, if it is an integer literal.
    pub(in super::super) integer: Option<i128>,
    /// The index of the new instruction that computes it.
    line: Option<usize>,
}

/// Collects instructions for the place of a call.
///
/// The last one takes the call's name or number, and the others get new names, so that no number
/// moves. All take the call's debug location.
pub(in super::super) struct Expansion<'a, 'c> {
    pub(in super::super) cx: &'c mut Context<'a>,
    call: ast::Call<'a>,
    result: Type,
    lines: Vec<Line>,
}

struct Line {
    name: Option<Name<'static>>,
    /// All after the `=`.
    instruction: Text,
}

impl Value {
    /// What a recipe gives for a call with no result.
    pub(in super::super) fn void() -> Value {
        Value::constant(Type::Void, "")
    }

    /// A constant as it is spelled, such as `poison` or `zeroinitializer`.
    pub(in super::super) fn constant(ty: Type, spelling: impl Spell) -> Value {
        Value { ty, bare: text!("{}", spelling), integer: None, line: None }
    }

    /// An integer constant of a scalar type.
    pub(in super::super) fn integer(ty: Type, value: i128) -> Value {
        let spelling = match ty {
            Type::Int(1) => text!("{}", value & 1 == 1),
            // LLVM prints the bits as a signed number.
            Type::Int(bits @ 2..128) => text!("{}", value << (128 - bits) >> (128 - bits)),
            _ => text!("{}", value),
        };
        Value { integer: Some(value), ..Value::constant(ty, spelling) }
    }
}

impl Spell for Value {
    fn spell(&self, text: &mut Text) {
        text.push(text!("{} {}", self.ty, self.bare));
    }
}

/// For recipes.
impl<'a> Expansion<'a, '_> {
    /// An argument of the call, without its attributes.
    pub(in super::super) fn arg(&self, index: usize) -> Option<Value> {
        let arg = self.call.args().nth(index)?;
        let ty = self.cx.module().operand_type(arg)?;
        let integer = arg.as_integer().filter(|_| matches!(ty, Type::Int(_)));
        Some(Value { integer, ..Value::constant(ty, arg.value()?) })
    }

    /// The arguments of the call, if there are exactly so many.
    pub(in super::super) fn args<const N: usize>(&self) -> Option<[Value; N]> {
        let args = (0..self.call.args().count()).map(|index| self.arg(index));
        args.collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    /// The type of the call's result.
    pub(in super::super) fn result_type(&self) -> &Type {
        &self.result
    }

    /// The call as it is written.
    pub(in super::super) fn original(&self) -> ast::Call<'a> {
        self.call
    }

    /// Adds an instruction, all after its `=`, whose result has the type `ty`.
    pub(in super::super) fn emit(&mut self, ty: Type, operation: Text) -> Value {
        let opcode = operation.first_word().to_owned();
        self.push(ty, &opcode, text!("{}{}", operation, self.location()))
    }

    /// Adds an operation such as `add` or `lshr`.
    pub(in super::super) fn binary(&mut self, opcode: &str, left: &Value, right: &Value) -> Value {
        self.emit(left.ty.clone(), text!("{} {}, {}", opcode, left, right.bare))
    }

    /// Adds a cast such as `sext`, unless the value has that type.
    pub(in super::super) fn convert(&mut self, opcode: &str, value: Value, ty: Type) -> Value {
        if value.ty == ty {
            return value;
        }
        self.emit(ty.clone(), text!("{} {} to {}", opcode, value, ty))
    }

    /// Gives a value another type: integers by `trunc` or `zext`, structs field by field, and the
    /// rest by `bitcast`. An integer literal stays a literal. It is `None` if the sizes differ.
    pub(in super::super) fn cast(&mut self, value: Value, ty: Type) -> Option<Value> {
        let opcode = match (&value.ty, &ty, value.integer) {
            (from, to, _) if from == to => return Some(value),
            (&Type::Int(from @ ..128), Type::Int(_), Some(literal)) => {
                return Some(Value::integer(ty, literal & (i128::MAX >> (127 - from))));
            }
            (Type::Int(from), Type::Int(to), _) if from > to => "trunc",
            (Type::Int(_), Type::Int(_), _) => "zext",
            (Type::Pointer(..), Type::Pointer(..), _) => "addrspacecast",
            (Type::Struct { fields, .. }, ..) => return self.rebuild(&value, fields, ty),
            (from, to, _) if from.bits()? == to.bits()? => "bitcast",
            _ => return None,
        };
        Some(self.convert(opcode, value, ty))
    }

    /// Adds a call to an intrinsic, and its declaration. The name has its suffixes, and no `llvm.`.
    pub(in super::super) fn call(&mut self, name: &str, result: Type, args: &[Value]) -> Value {
        let params = args.iter().map(|arg| arg.ty.clone()).collect();
        let name =
            self.declare(name, &Signature { result: result.clone(), params, is_variadic: false });
        self.emit(result.clone(), text!("call {} @{}({})", result, name, Text::join(args, ", ")))
    }

    /// Whether the call's result may have a use.
    pub(in super::super) fn is_result_used(&self) -> bool {
        if !self.cx.is_whole() {
            return self.call.instruction().name().is_some();
        }
        let scope = self.cx.scope(self.call);
        scope.defined_by(self.call.node()).is_some_and(|local| !scope.uses(local).is_empty())
    }
}

/// For the rest of [`rule`](super).
impl<'a, 'c> Expansion<'a, 'c> {
    pub(super) fn new(call: ast::Call<'a>, cx: &'c mut Context<'a>) -> Option<Expansion<'a, 'c>> {
        let result = cx.module().call_result(call, cx.call_form(call))?;
        Some(Expansion { cx, call, result, lines: Vec::new() })
    }

    /// Adds the call itself, with the edits in it. An `invoke` becomes a `call`.
    pub(super) fn emit_original(&mut self, ty: Type) -> Option<Value> {
        let instruction = self.call.instruction();
        let operation = instruction.operation();
        let call = match self.edges() {
            None => text!("{}", operation.cover_offset(self.call.range().end())),
            Some(edges) => {
                let rest = TextRange::new(instruction.opcode()?.range().end(), edges.start());
                text!("call{}{}", rest, self.location())
            }
        };
        Some(self.push(ty, "call", call))
    }

    /// Keeps the call, and puts the new instructions before it.
    pub(super) fn finish_in_place(self) -> Option<()> {
        // An insertion could come before the constants that other passes turn into instructions.
        if !self.lines.is_empty() {
            let lines = Text::join(&self.lines, "\n");
            self.cx.replace(self.call, text!("{}\n{}", lines, self.call.node()));
        }
        Some(())
    }

    /// Replaces the call, whose result is now `value`.
    pub(super) fn finish(mut self, value: Value) -> Option<()> {
        let mut last = None;
        if value.ty != Type::Void && self.result != Type::Void {
            let value = self.cast(value, self.result.clone())?;
            if value.line.is_none_or(|line| line + 1 != self.lines.len()) {
                self.copy(&value);
            }
            let name = self.call.instruction().name();
            let start = self.call.instruction().operation().start();
            let name = name.map(|name| TextRange::new(name.range().start(), start));
            last = Some(text!("{}{}", name, self.lines.pop()?.instruction));
        } else if self.result != Type::Void {
            self.cx.release_number(self.call.node());
        }
        // The call cannot throw, but phis and pads count on both of its edges.
        let edges = self.edges().map(|edges| {
            let nothing = Signature { result: Type::Void, params: Vec::new(), is_variadic: false };
            text!("invoke void @{}(){}", self.declare("donothing", &nothing), edges)
        });
        let lines = self.lines.iter().map(|line| text!("{}", line)).chain(last).chain(edges);
        match Text::join(lines, "\n") {
            lines if lines.is_empty() => self.cx.erase(self.call),
            lines => self.cx.replace(self.call, lines),
        }
        Some(())
    }

    fn push(&mut self, ty: Type, opcode: &str, instruction: Text) -> Value {
        let result = self.call.instruction().name().filter(|name| name.kind() != HOLE);
        let hint = match result.map(|name| Name::parse(name.text())) {
            Some(Name::Text(result)) => format!("{result}.{opcode}"),
            _ => opcode.to_owned(),
        };
        let name = (ty != Type::Void).then(|| self.cx.new_local(self.call, &hint));
        let value =
            Value { line: Some(self.lines.len()), ..Value::constant(ty, text!("%{}", name)) };
        self.lines.push(Line { name, instruction });
        value
    }

    /// Adds an instruction that only gives a value a name.
    fn copy(&mut self, value: &Value) {
        let operation = match value.ty {
            Type::Struct { .. } | Type::Named(_) => text!("select i1 true, {}, {}", value, value),
            _ => text!("bitcast {} to {}", value, value.ty),
        };
        self.emit(value.ty.clone(), operation);
    }

    fn rebuild(&mut self, from: &Value, fields: &[Type], ty: Type) -> Option<Value> {
        // Another pass may give a struct another name.
        let is_written = ty == self.result && self.cx.call_form(self.call) == CallForm::Result;
        let spelled =
            if is_written { text!("{}", self.call.written_type()?) } else { text!("{}", ty) };
        let mut built = Value::constant(ty.clone(), "poison");
        for (index, field) in fields.iter().enumerate() {
            let field = self.emit(field.clone(), text!("extractvalue {}, {}", from, index));
            let field = self.cast(field, self.cx.module().member(&ty, index as u64)?)?;
            let insert = text!("insertvalue {} {}, {}, {}", spelled, built.bare, field, index);
            built = self.emit(ty.clone(), insert);
        }
        Some(built)
    }

    fn declare(&mut self, name: &str, signature: &Signature) -> Name<'static> {
        let name = Name::from(format!("llvm.{name}"));
        let params: Vec<String> = signature.params.iter().map(Type::to_string).collect();
        let declaration = format!("declare {} @{name}({})", signature.result, params.join(", "));
        self.cx.declare(name.clone(), declaration);
        name
    }

    fn location(&self) -> Option<ast::Attachment<'a>> {
        self.call.instruction().attachment("dbg")
    }

    /// The `to label … unwind label …` of an `invoke`, with the blanks before it and all after it.
    fn edges(&self) -> Option<TextRange> {
        let to = self.call.token(TO_KW)?.range().start();
        let before = self.call.children().take_while(|child| child.range().end() <= to).last()?;
        Some(TextRange::new(before.range().end(), self.call.range().end()))
    }
}

impl Spell for Line {
    fn spell(&self, text: &mut Text) {
        text.push(self.name.as_ref().map(|name| text!("%{} = ", name)));
        text.push(&self.instruction);
    }
}
