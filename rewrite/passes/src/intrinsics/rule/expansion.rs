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
    /// Those that it had as an argument of the call, each after a blank.
    attributes: Text,
}

/// Collects instructions for the place of a call.
///
/// The last one takes the call's name or number, and the others get new names, so that no number
/// moves. All take the call's debug location. The one that does its work, which is the last call or access
/// or else the last of all, also takes what else was said of the call: `tail`, flags, attributes and attachments.
pub(in super::super) struct Expansion<'a, 'c> {
    pub(in super::super) cx: &'c mut Context<'a>,
    call: ast::Call<'a>,
    result: Type,
    lines: Vec<Line>,
}

struct Line {
    name: Option<Name<'static>>,
    ty: Type,
    form: Form,
    /// All after the `=`, but for what it takes over from the call.
    instruction: Text,
}

/// What sort of instruction a [`Line`] is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// The call itself, which has all that it had.
    Original,
    /// Another call. Its text begins with the type.
    Call,
    Access,
    Operation,
}

/// The attachments that LLVM takes only on a call, or on a value of the type that the call had.
const OF_THE_CALL: [&str; 13] = [
    "align",
    "callees",
    "callsite",
    "dereferenceable",
    "dereferenceable_or_null",
    "fpmath",
    "heapallocsite",
    "memprof",
    "nonnull",
    "noundef",
    "prof",
    "range",
    "srcloc",
];

/// Those that it takes only on what may access memory.
const OF_ACCESSES: [&str; 2] = ["mmra", "tbaa"];

impl Value {
    /// What a recipe gives for a call with no result.
    pub(in super::super) fn void() -> Value {
        Value::constant(Type::Void, "")
    }

    /// A constant as it is spelled, such as `poison` or `zeroinitializer`.
    pub(in super::super) fn constant(ty: Type, spelling: impl Spell) -> Value {
        Value {
            ty,
            bare: text!("{}", spelling),
            integer: None,
            line: None,
            attributes: Text::default(),
        }
    }

    /// As an argument of C's type `int`, which some machines pass in a wider register.
    pub(in super::super) fn as_c_int(&self) -> Value {
        Value { attributes: text!(" signext"), ..self.clone() }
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
    /// An argument of the call. Its attributes show only where it is passed to a [`call`](Expansion::call).
    pub(in super::super) fn arg(&self, index: usize) -> Option<Value> {
        let arg = self.call.args().nth(index)?;
        let ty = self.cx.module().operand_type(arg)?;
        let integer = arg.as_integer().filter(|_| matches!(ty, Type::Int(_)));
        let attributes = arg.attributes().filter(|it| it.keyword() != IMMARG_KW);
        let attributes = Text::join(attributes.map(|it| text!(" {}", it)), "");
        Some(Value { integer, attributes, ..Value::constant(ty, arg.value()?) })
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
        let form = match &*opcode {
            "load" | "store" | "atomicrmw" | "cmpxchg" => Form::Access,
            _ => Form::Operation,
        };
        self.push(ty, &opcode, form, operation)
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
        self.call_function(&format!("llvm.{name}"), result, args)
    }

    /// Adds a call to any function, and its declaration.
    pub(in super::super) fn call_function(
        &mut self,
        name: &str,
        result: Type,
        args: &[Value],
    ) -> Value {
        let params = args.iter().map(|arg| arg.ty.clone()).collect();
        let name =
            self.declare(name, &Signature { result: result.clone(), params, is_variadic: false });
        let args = args.iter().map(|arg| text!("{}{} {}", arg.ty, arg.attributes, arg.bare));
        let call = text!("{} @{}({})", result, name, Text::join(args, ", "));
        self.push(result, "call", Form::Call, call)
    }

    /// Whether the call's result may have a use.
    pub(in super::super) fn is_result_used(&self) -> bool {
        if !self.cx.is_in(Regions::WHOLE) {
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
                text!("call{}{}", rest, self.attachments(|name| name != "prof"))
            }
        };
        Some(self.push(ty, "call", Form::Original, call))
    }

    /// Keeps the call, and puts the new instructions before it.
    pub(super) fn finish_in_place(self) -> Option<()> {
        // An insertion could come before the constants that other passes turn into instructions.
        if !self.lines.is_empty() {
            let lines = Text::join(self.lines.iter().map(|line| self.spell(line, false)), "\n");
            self.cx.replace(self.call, text!("{}\n{}", lines, self.call.node()));
        }
        Some(())
    }

    /// Replaces the call, whose result is now `value`.
    pub(super) fn finish(mut self, value: Value) -> Option<()> {
        let mut result = None;
        if value.ty != Type::Void && self.result != Type::Void {
            let value = self.cast(value, self.result.clone())?;
            if value.line.is_none_or(|line| line + 1 != self.lines.len()) {
                self.copy(&value);
            }
            let start = self.call.instruction().operation().start();
            let name = self.call.instruction().name();
            result = name.map(|name| TextRange::new(name.range().start(), start));
            self.lines.last_mut()?.name = None;
        } else if self.result != Type::Void {
            self.cx.release_number(self.call.node());
        }
        let last_of = |forms: &[Form]| self.lines.iter().rposition(|it| forms.contains(&it.form));
        let heir = (last_of(&[Form::Original]).or_else(|| last_of(&[Form::Call, Form::Access])))
            .or_else(|| last_of(&[Form::Operation]));
        let mut lines: Vec<Text> = (self.lines.iter().enumerate())
            .map(|(index, line)| self.spell(line, Some(index) == heir))
            .collect();
        if let Some(last) = lines.last_mut() {
            *last = text!("{}{}", result, *last);
        }
        // The call cannot throw, but phis and pads count on both of its edges.
        let edges = self.edges().map(|edges| {
            let nothing = Signature { result: Type::Void, params: Vec::new(), is_variadic: false };
            text!("invoke void @{}(){}", self.declare("llvm.donothing", &nothing), edges)
        });
        match Text::join(lines.into_iter().chain(edges), "\n") {
            // No check is ever dropped.
            lines if lines.is_empty() && self.cx.is_in(Regions::PATTERN) => return None,
            lines if lines.is_empty() => self.cx.erase(self.call),
            lines => self.cx.replace(self.call, lines),
        }
        Some(())
    }

    fn push(&mut self, ty: Type, opcode: &str, form: Form, instruction: Text) -> Value {
        let result = self.call.instruction().name().filter(|name| name.kind() != HOLE);
        let hint = match result.map(|name| Name::parse(name.text())) {
            Some(Name::Text(result)) => format!("{result}.{opcode}"),
            _ => opcode.to_owned(),
        };
        let name = (ty != Type::Void).then(|| self.cx.new_local(self.call, &hint));
        let value = Value {
            line: Some(self.lines.len()),
            ..Value::constant(ty.clone(), text!("%{}", name))
        };
        self.lines.push(Line { name, ty, form, instruction });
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
        let name = Name::from(name.to_owned());
        super::declare(&name, signature, self.cx);
        name
    }

    /// A line with the call's location and, for its heir, all else that was said of the call and still holds.
    fn spell(&self, line: &Line, is_heir: bool) -> Text {
        let has_result = line.form == Form::Call && line.ty == self.result;
        let attachments = self.attachments(|name| match line.form {
            Form::Original => false,
            _ if !is_heir => name == "dbg",
            _ if name == "prof" && self.call.kind() == INVOKE => false,
            _ if OF_THE_CALL.contains(&name) => has_result,
            Form::Operation => !OF_ACCESSES.contains(&name),
            Form::Call | Form::Access => true,
        });
        let operation = match line.form {
            Form::Call if is_heir => self.call_like_original(line, has_result),
            Form::Call => text!("call {}", line.instruction),
            _ => line.instruction.clone(),
        };
        text!("{}{}{}", line.name.as_ref().map(|it| text!("%{} = ", it)), operation, attachments)
    }

    fn call_like_original(&self, line: &Line, has_result: bool) -> Text {
        let call = self.call;
        let marker = call.token_where(|kind| matches!(kind, TAIL_KW | NOTAIL_KW));
        let flags = call.tokens().filter(|it| it.kind().is_flag()).map(|it| text!("{} ", it));
        let of_result = flags.chain(call.result_attributes().map(|it| text!("{} ", it)));
        let last = call.child(BUNDLE_LIST).or_else(|| call.attributes().last().map(Into::into));
        let rest = call.arg_list().zip(last);
        text!(
            "{}call {}{}{}",
            marker.map(|marker| text!("{} ", marker)),
            has_result.then(|| Text::join(of_result, "")),
            line.instruction,
            rest.map(|(args, last)| TextRange::new(args.range().end(), last.range().end()))
        )
    }

    fn attachments(&self, is_kept: impl Fn(&str) -> bool) -> Text {
        Text::join(self.call.instruction().attachments().filter(|it| is_kept(it.name())), "")
    }

    /// The `to label … unwind label …` of an `invoke`, with the blanks before it and all after it.
    fn edges(&self) -> Option<TextRange> {
        let to = self.call.token(TO_KW)?.range().start();
        let before = self.call.children().take_while(|child| child.range().end() <= to).last()?;
        Some(TextRange::new(before.range().end(), self.call.range().end()))
    }
}
