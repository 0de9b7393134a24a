//! Adding, removing and reordering parameters, with every call.

use llup_ir::{CallForm, Item, Local, Release};
use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, Ranged, TextRange, TextSize};
use rustc_hash::FxHashSet;

use super::lookup::{head, is_intrinsic};
use super::names::check_name;
use super::{Expected, NewSignature, Reason, Refusal, Slot};
use crate::renumber::{Gaps, mark};
use crate::{Context, Text, text};

/// A parameter to add.
#[derive(Clone, Copy, Debug)]
pub struct NewParameter<'t> {
    /// Its type, such as `i32`.
    pub ty: &'t str,
    /// Its name in a definition, without the `%`. A number is appended if it is taken.
    pub name: &'t str,
    /// The constant that every call passes, such as `0` or `poison`.
    pub argument: &'t str,
}

/// One of the parameters that a function is to have.
#[derive(Clone, Copy, Debug)]
pub enum Parameter<'t> {
    /// The one that is now at this position, from 0.
    Old(usize),
    /// A new one.
    New(NewParameter<'t>),
}

/// Parameters. One edit changes those of a function once, so to do several things use
/// [`set_parameters`](Context::set_parameters).
impl<'a> Context<'a> {
    /// Adds a parameter at a position, from 0, and an argument to every call.
    pub fn add_parameter(
        &mut self,
        function: ast::Function<'a>,
        position: usize,
        parameter: NewParameter<'_>,
    ) -> Result<(), Refusal> {
        let mut all: Vec<_> = (0..function.params().count()).map(Parameter::Old).collect();
        if position > all.len() {
            return Err(no_such_position(function, position));
        }
        all.insert(position, Parameter::New(parameter));
        self.set_parameters(function, &all)
    }

    /// Removes a parameter that only debug info uses, and its argument from every call.
    pub fn remove_parameter(
        &mut self,
        function: ast::Function<'a>,
        position: usize,
    ) -> Result<(), Refusal> {
        let count = function.params().count();
        if position >= count {
            return Err(no_such_position(function, position));
        }
        let kept: Vec<_> = (0..count).filter(|&it| it != position).map(Parameter::Old).collect();
        self.set_parameters(function, &kept)
    }

    /// Puts the parameters, and the arguments of every call, in the order of their old positions.
    pub fn reorder_parameters(
        &mut self,
        function: ast::Function<'a>,
        order: &[usize],
    ) -> Result<(), Refusal> {
        let count = function.params().count();
        if order.len() != count {
            let message = format!("the order has {} positions for {count} parameters", order.len());
            return Err(Reason::BadArgument.at(head(self.item_of(function)?), message));
        }
        self.set_parameters(
            function,
            &order.iter().copied().map(Parameter::Old).collect::<Vec<_>>(),
        )
    }

    /// Gives a function these parameters, and every call the arguments for them. The function's address
    /// must not be taken. Debug info goes on describing the source, where a removed parameter is optimised out.
    pub fn set_parameters(
        &mut self,
        function: ast::Function<'a>,
        parameters: &[Parameter<'_>],
    ) -> Result<(), Refusal> {
        let item = self.item_of(function)?;
        let list = function.param_list().expected("parameters", head(item))?;
        let old: Vec<_> = function.params().collect();
        let new_positions = new_positions(function, parameters)?;
        let calls = self.direct_calls(item, old.len())?;
        self.check_positions(function, &calls, &new_positions, parameters.len())?;
        let scope = self.scope(function);
        let locals: Vec<_> = old.iter().map(|it| scope.defined_by(it.node())).collect();
        let removed = locals.iter().zip(&new_positions).filter(|(_, new)| new.is_none());
        let removed: Vec<&Local<'a>> = removed.filter_map(|(local, _)| *local).collect();
        let counts = scope.use_counts();
        if let Some(used) = removed.iter().find(|local| counts[local.index] > 0) {
            return Err(Reason::StillUsed
                .at(scope.uses(used)[0], format!("`%{}` is still used", used.name)));
        }
        for parameter in parameters {
            if let Parameter::New(new) = parameter {
                check_new(new, head(item))?;
            }
        }

        for local in &removed {
            let lacks_poison = self.module().era().is_before(Release::major(12)) == Some(true);
            self.replace_uses(*local, if lacks_poison { "undef" } else { "poison" });
            self.release_number(local.node);
        }
        let slots: Vec<_> = parameters.iter().map(|it| self.slot(function, it)).collect();
        let in_order = slots
            .iter()
            .filter_map(|slot| if let Slot::Old(at) = slot { locals[*at] } else { None });
        self.trade_numbers(&in_order.collect::<Vec<_>>(), &removed);
        self.rewrite_list(list.node(), &slots, old.len(), |_, parameter, _| parameter);
        for call in calls {
            if let Some(args) = call.arg_list() {
                self.rewrite_list(args, &slots, old.len(), |_, _, argument| argument);
            }
            if let Some(types) = self.parameter_types(call) {
                self.rewrite_list(types.node(), &slots, old.len(), |ty, _, _| ty);
            }
        }
        let function = item.name().expected("a name", item)?.into_owned();
        self.item_names.done.signatures.push(NewSignature {
            function,
            old_count: old.len(),
            slots,
        });
        Ok(())
    }

    fn slot(&mut self, function: ast::Function<'a>, parameter: &Parameter<'_>) -> Slot {
        match *parameter {
            Parameter::Old(position) => Slot::Old(position),
            Parameter::New(NewParameter { ty, name, argument }) => Slot::New {
                ty: ty.to_owned(),
                parameter: match function.body() {
                    Some(_) => format!("{ty} %{}", self.new_local(function, name)),
                    None => ty.to_owned(),
                },
                argument: format!("{ty} {argument}"),
            },
        }
    }

    /// The calls of a function, if they are all of its uses that depend on its type.
    fn direct_calls(
        &mut self,
        function: Item<'a>,
        count: usize,
    ) -> Result<Vec<ast::Call<'a>>, Refusal> {
        let module = self.module();
        if function.name().is_some_and(|name| is_intrinsic(&name)) {
            return Err(Reason::Forbidden
                .at(head(function), "an intrinsic has the parameters that LLVM gives it"));
        }
        let uses = self.uses_to_edit(function).expected("a module hook", head(function))?;
        let signature = function.cast().and_then(|it| module.signature(it));
        let calls: Vec<_> = uses.callers(function).into_iter().map(|site| site.call).collect();
        for &call in &calls {
            let is_written_out =
                self.call_form(call) == CallForm::Result || self.parameter_types(call).is_some();
            let has_type =
                self.call_signature(call).zip(signature.as_ref()).is_some_and(|(used, own)| {
                    (used.params.len(), used.is_variadic) == (own.params.len(), own.is_variadic)
                });
            if !has_type || !is_written_out || call.args().count() < count {
                return Err(Reason::Forbidden
                    .at(call, "this call is not written with the type of the function"));
            }
        }
        let callees: FxHashSet<_> =
            calls.iter().filter_map(|it| Some(it.callee()?.range())).collect();
        match uses.of(function).find(|used| !callees.contains(used) && !self.ignores_type(*used)) {
            Some(used) => Err(Reason::AddressTaken
                .at(used, "this takes the address of the function, so not all calls are in sight")),
            None => Ok(calls),
        }
    }

    /// Whether a use of a function neither spells its type nor lets it be called.
    fn ignores_type(&self, used: TextRange) -> bool {
        let Some(user) = self.module().item_at(used.start()) else { return false };
        let Some(holder) =
            user.node().path_to(used.start()).take_while(|it| it.range() != used).last()
        else {
            return false;
        };
        let only_keeps =
            ["llvm.used", "llvm.compiler.used"].iter().any(|&it| user.name() == Some(it.into()));
        let is_opaque = holder.type_child().is_some_and(|ty| ty.kind() == OPAQUE_POINTER_TYPE);
        holder.kind() == BLOCK_ADDRESS || (is_opaque && (only_keeps || user.kind() == METADATA_DEF))
    }

    /// The parameters of the function type that a call spells out.
    fn parameter_types(&self, call: ast::Call<'a>) -> Option<ast::ParamList<'a>> {
        match self.call_form(call) {
            CallForm::Function => call.written_type()?.view(),
            CallForm::Pointer => call.written_type()?.type_child()?.view(),
            _ => None,
        }
    }

    /// Refuses what ties parameters to their positions.
    fn check_positions(
        &self,
        function: ast::Function<'a>,
        calls: &[ast::Call<'a>],
        new_positions: &[Option<usize>],
        new_count: usize,
    ) -> Result<(), Refusal> {
        let forbid = |place: TextRange, message: &str| Err(Reason::Forbidden.at(place, message));
        let mut all_calls =
            function.instructions().chain(calls.iter().map(|call| call.instruction()));
        if let Some(call) = all_calls.find(|it| it.token(MUSTTAIL_KW).is_some()) {
            return forbid(call.range(), "a `musttail` call needs the parameters of its caller");
        }
        if let Some(convention) = function.convention().filter(|it| it.text() == "x86_intrcc") {
            return forbid(
                convention.range(),
                "an interrupt handler has the parameters that the processor gives it",
            );
        }
        let moves = |old: usize| new_positions.get(old).is_some_and(|&new| new != Some(old));
        if let Some(callback) = function.global().attachments().find(|it| it.name() == "callback")
            && (0..new_positions.len()).any(moves)
        {
            return forbid(callback.range(), "this names parameters by their positions");
        }
        let written = function.attributes().chain(calls.iter().flat_map(|call| call.attributes()));
        for size in
            written.flat_map(|it| self.members(it)).filter(|it| it.keyword() == ALLOCSIZE_KW)
        {
            if self
                .module()
                .tokens(size.range())
                .filter_map(|(_, it)| self.module().text()[it].parse().ok())
                .any(moves)
            {
                return forbid(size.range(), "this names parameters by their positions");
            }
        }
        let params = function.params().map(Node::from).enumerate();
        for (old, holder) in
            params.chain(calls.iter().flat_map(|it| it.args().map(Node::from).enumerate()))
        {
            let Some(&new) = new_positions.get(old) else { continue };
            for attribute in holder.views::<ast::Attribute<'a>>() {
                match attribute.keyword() {
                    SRET_KW if new > Some(1) => {
                        return forbid(
                            attribute.range(),
                            "`sret` is for the first or the second parameter",
                        );
                    }
                    INALLOCA_KW if new.is_some_and(|new| new + 1 < new_count) => {
                        return forbid(attribute.range(), "`inalloca` is for the last parameter");
                    }
                    PREALLOCATED_KW if moves(old) => {
                        return forbid(
                            attribute.range(),
                            "the set-up of a call counts on this position",
                        );
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Keeps the numbers of unnamed parameters rising.
    fn trade_numbers(&mut self, in_order: &[&Local<'a>], removed: &[&Local<'a>]) {
        let number =
            |local: &&Local<'a>| if let Name::Number(it) = local.name { Some(it) } else { None };
        let gaps = Gaps::new(removed.iter().filter_map(number));
        let unnamed: Vec<_> = in_order.iter().filter(|it| number(it).is_some()).collect();
        let mut numbers: Vec<u32> = in_order.iter().filter_map(number).collect();
        if numbers.is_sorted() {
            return;
        }
        numbers.sort_unstable();
        for (local, new) in unnamed.into_iter().zip(numbers) {
            let new = gaps.closed(new).unwrap_or(new);
            local.token.iter().for_each(|&token| self.replace(token, format!("%{new}")));
            self.replace_uses(*local, format!("%{new}"));
            self.item_names.done.new_numbers.insert(mark(local.node), new);
        }
    }

    /// Writes a list in parentheses anew. What follows its first `count` elements stays at the end.
    fn rewrite_list(
        &mut self,
        list: Node<'a>,
        slots: &[Slot],
        count: usize,
        spelling: impl for<'s> Fn(&'s str, &'s str, &'s str) -> &'s str,
    ) {
        let ellipsis = list.token(ELLIPSIS).map(|it| it.range());
        let old: Vec<_> = list.children().map(|it| it.range()).chain(ellipsis).collect();
        let inside = TextRange::empty(list.range().start() + TextSize::of('('));
        let all = old.first().zip(old.last()).map_or(inside, |(first, last)| first.cover(*last));
        let (mut new, mut separator) = (Text::default(), None);
        new.push(TextRange::new(list.range().start(), all.start()));
        for slot in slots.iter().cloned().chain((count..old.len()).map(Slot::Old)) {
            new.push(separator.replace(text!(", ")));
            match slot {
                Slot::New { ty, parameter, argument } => {
                    new.push(spelling(&ty, &parameter, &argument))
                }
                Slot::Old(position) => {
                    new.push(old.get(position));
                    // What follows an element, such as a comment on it, goes with it.
                    if let Some(next) = old.get(position + 1) {
                        separator =
                            Some(text!("{}", TextRange::new(old[position].end(), next.start())));
                    }
                }
            }
        }
        new.push(TextRange::new(all.end(), list.range().end()));
        self.replace(list, new);
    }
}

/// Where each old parameter goes.
fn new_positions(
    function: ast::Function<'_>,
    parameters: &[Parameter<'_>],
) -> Result<Vec<Option<usize>>, Refusal> {
    let mut positions = vec![None; function.params().count()];
    for (new, parameter) in parameters.iter().enumerate() {
        let &Parameter::Old(old) = parameter else { continue };
        if positions
            .get_mut(old)
            .ok_or_else(|| no_such_position(function, old))?
            .replace(new)
            .is_some()
        {
            return Err(Reason::BadArgument
                .at(list_of(function), format!("position {old} is listed twice")));
        }
    }
    Ok(positions)
}

fn no_such_position(function: ast::Function<'_>, position: usize) -> Refusal {
    Reason::BadArgument
        .at(list_of(function), format!("these parameters have no position {position}"))
}

fn list_of(function: ast::Function<'_>) -> TextRange {
    function.param_list().map_or(function.range(), |list| list.range())
}

/// Refuses a type or an argument that does not parse as one, or that plainly do not fit each other.
fn check_new(new: &NewParameter<'_>, place: TextRange) -> Result<(), Refusal> {
    let NewParameter { ty, name, argument } = new;
    check_name(name, place)?;
    let sample = format!("ret {ty} {argument}");
    let parsed = llup_syntax::parse(&sample);
    let value = parsed.root().descendants().find_map(ast::TypedValue::cast);
    let parts =
        value.filter(|it| parsed.errors().is_empty() && sample["ret ".len()..].trim() == it.text());
    let is_sound = parts.and_then(|it| it.ty().zip(it.value())).is_some_and(|(written, value)| {
        let is_constant = value.descendants().all(|it| it.kind() != LOCAL_REF);
        written.text() == ty.trim() && is_constant && may_have_type(value, written)
    });
    let message = || format!("`{ty} {argument}` is no type with a constant of that type");
    is_sound.then_some(()).ok_or_else(|| Reason::BadArgument.at(place, message()))
}

fn may_have_type(constant: Node<'_>, ty: Node<'_>) -> bool {
    let (Some(first), Some(type_word)) = (constant.first_token(), ty.first_token()) else {
        return false;
    };
    let word = if ty.kind() == PRIMITIVE_TYPE { type_word.kind() } else { ty.kind() };
    match (first.kind(), word) {
        (_, VOID_KW | LABEL_KW | METADATA_KW | TOKEN_KW | X86_AMX_KW | FUNCTION_TYPE) => false,
        (INTEGER, _) => word == INTEGER_TYPE,
        (TRUE_KW | FALSE_KW, _) => ty.text() == "i1",
        (NULL_KW | GLOBAL_NAME, _) => matches!(word, OPAQUE_POINTER_TYPE | POINTER_TYPE),
        (literal, _) if literal.is_float_literal() => word.is_float_type(),
        _ => true,
    }
}
