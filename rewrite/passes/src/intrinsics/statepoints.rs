use llup_ir::Scope;

use super::mangle;
use super::rule::{self, Change, Intrinsic};
use crate::prelude::*;

const STATEPOINT: &str = "experimental.gc.statepoint";
const RELOCATE: &str = "experimental.gc.relocate";
const RESULT: &str = "experimental.gc.result";
const I32: Type = Type::Int(32);

/// The ID that every statepoint had in the stack map before it became an operand, 0xABCDEF00, and
/// no bytes to patch.
const FIRST_OPERANDS: &str = "i64 2882400000, i32 0, ";

static UNTRACED_TOKEN: Code = Code {
    name: "untraced-statepoint",
    severity: Severity::Error,
    explanation: "A `gc.relocate` or `gc.result` now takes the token of a statepoint or of its landing pad, and \
        a relocation counts from the first pointer of the `gc-live` bundle. This one's operands lead to neither.",
    remedy: "Make the landing pad a `landingpad token`, pass it as the token, and relocate only live pointers.",
};

documented! {
    /// Moves the transition, deoptimization and live operands of a statepoint to operand bundles.
    ///
    /// LLVM 11 made that change, and a `gc.relocate` counts within the `gc-live` bundle since. Before 3.8
    /// the token was an `i32`, and before 3.7 there were no ID and no patch size, and
    /// the function needed no `gc`.
    ///
    /// ```llvm
    /// %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @f, i32 0, i32 0, i32 0, i32 0, ptr %p)
    /// %q = call ptr @llvm.experimental.gc.relocate.p0(token %t, i32 7, i32 7)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %t = call token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, ptr elementtype(void ()) @f, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr %p) ]
    /// %q = call ptr @llvm.experimental.gc.relocate.p0(token %t, i32 0, i32 0)
    /// ```
    ID = "statepoints"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, use_tokens).since(Release::major(15)).reports([&UNTRACED_TOKEN]).on_module(
        |cx| {
            rule::may_call(&["experimental.gc"], cx).then_some(())?;
            cx.on(&[FUNCTION], name_collector);
            // This visitor comes first and takes the calls, so the rule is left with the declarations.
            cx.on(&[CALL, INVOKE], change_call);
            rule::apply(use_tokens, cx)
        },
    )
}

/// The arguments of a statepoint, by what they are for.
struct Statepoint<'a> {
    call: ast::Call<'a>,
    args: Vec<ast::TypedValue<'a>>,
    /// 2, or 0 in LLVM 3.6.
    callee: usize,
    /// The index after the arguments for the callee.
    call_end: usize,
    transition: std::ops::Range<usize>,
    /// The live pointers follow it.
    deopt: std::ops::Range<usize>,
}

impl<'a> Statepoint<'a> {
    fn read(call: ast::Call<'a>) -> Option<Statepoint<'a>> {
        let is_statepoint = rule::calls(call, STATEPOINT) && rule::is_complete(call.node());
        let args: Vec<_> = Some(call).filter(|_| is_statepoint)?.args().collect();
        let callee = if args.first()?.ty()?.kind() == PRIMITIVE_TYPE { 2 } else { 0 };
        let counted = |count: usize, start: usize| {
            let count = usize::try_from(args.get(count)?.as_integer()?).ok()?;
            Some(start..start.checked_add(count).filter(|&end| end <= args.len())?)
        };
        let call_end = counted(callee + 1, callee + 3)?.end;
        let transition =
            if callee == 0 { call_end..call_end } else { counted(call_end, call_end + 1)? };
        let deopt = counted(transition.end, transition.end + 1)?;
        Some(Statepoint { call, args, callee, call_end, transition, deopt })
    }

    fn live(&self) -> &[ast::TypedValue<'a>] {
        &self.args[self.deopt.end..]
    }

    fn move_to_bundles(&self, cx: &mut Context<'a>) -> Option<()> {
        let call = self.call;
        let lists = [
            ("gc-transition", &self.args[self.transition.clone()]),
            ("deopt", &self.args[self.deopt.clone()]),
            ("gc-live", self.live()),
        ];
        let bundles = lists.iter().filter(|(_, values)| !values.is_empty());
        let bundles =
            bundles.map(|(tag, values)| text!("\"{}\"({})", tag, Text::join(*values, ", ")));
        let bundles = Text::join(bundles, ", ");
        if self.callee == 0 {
            cx.insert_before(self.args[0], FIRST_OPERANDS);
        } else if bundles.is_empty() {
            return Some(());
        }
        let end = self.args.last()?.range().end();
        cx.replace(
            TextRange::new(self.args[self.call_end - 1].range().end(), end),
            ", i32 0, i32 0",
        );
        match call.child(BUNDLE_LIST) {
            _ if bundles.is_empty() => {}
            Some(list) => cx.insert_after(list.children().next_back()?, text!(", {}", bundles)),
            None => {
                let last = call.attributes().last().map_or(call.arg_list()?, Into::into);
                cx.insert_after(last, text!(" [ {} ]", bundles));
            }
        }
        Some(())
    }
}

fn use_tokens(old: &Intrinsic<'_>) -> Option<Change> {
    match old.params() {
        [callee @ Type::Pointer(..), _, _] if old.is(STATEPOINT) => {
            let new = old.adapt().taking(0, Type::Int(64)).taking(2, callee.clone());
            new.appending(I32, "0").appending(I32, "0").returning(Type::Token)
        }
        _ if old.is(STATEPOINT) && *old.result() == I32 => old.adapt().returning(Type::Token),
        [I32, ..] if old.is(RELOCATE) || old.is(RESULT) => old.adapt().taking(0, Type::Token),
        _ => return None,
    }
    .done()
}

fn change_call<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let call = ast::Call::cast(node)?;
    let stem = [STATEPOINT, RELOCATE, RESULT].into_iter().find(|stem| rule::calls(call, stem))?;
    let statepoint = if stem == STATEPOINT { Some(Statepoint::read(call)?) } else { None };
    let first = call.args().next()?;
    // With old tokens the declaration changes too, and otherwise only the statepoint and its relocations do.
    let subject = match &statepoint {
        Some(_) if !gives_integer(call, cx) => call.range(),
        None if !takes_integer(first, cx) => statepoint_of(first, &cx.scope(call))?.call.range(),
        _ => rule::subject(&rule::intrinsic_name(rule::callee(call)?)?, call, cx),
    };
    let changed = cx.fix_part(subject, call, |cx| match statepoint {
        Some(statepoint) => change_statepoint(&statepoint, cx),
        None => change_projection(call, stem, first, cx),
    });
    changed.ok()
}

fn gives_integer<'a>(statepoint: ast::Call<'a>, cx: &Context<'a>) -> bool {
    cx.call_signature(statepoint).is_some_and(|signature| signature.result == I32)
}

fn takes_integer(token: ast::TypedValue<'_>, cx: &Context<'_>) -> bool {
    cx.module().operand_type(token) == Some(I32)
}

fn change_statepoint<'a>(statepoint: &Statepoint<'a>, cx: &mut Context<'a>) -> Option<()> {
    statepoint.move_to_bundles(cx)?;
    if gives_integer(statepoint.call, cx) {
        let callee = cx.module().operand_type(statepoint.args[statepoint.callee])?;
        let ty = text!("token (i64, i32, {}, i32, i32, ...)", callee);
        retype(statepoint.call, ty, &mangle::overloaded(STATEPOINT, [&callee])?, cx)?;
    }
    Some(())
}

/// Changes a `gc.relocate` or a `gc.result`.
fn change_projection<'a>(
    call: ast::Call<'a>,
    stem: &str,
    token: ast::TypedValue<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let is_traced = match statepoint_of(token, &cx.scope(call)) {
        Some(statepoint) => recount(call, &statepoint, cx).is_some(),
        None => !cx.is_in(Regions::WHOLE),
    };
    if takes_integer(token, cx) {
        let result = cx.call_signature(call)?.result;
        cx.replace(token.ty()?, "token");
        retype(call, text!("{}", result), &mangle::overloaded(stem, [&result])?, cx)?;
    }
    if !is_traced {
        let message = "this leads to no statepoint that has what the call asks for";
        rule::refuse(&UNTRACED_TOKEN, token, message.to_owned(), cx);
    }
    Some(())
}

/// The first statepoints worked in a function with no `gc`, as they now do with this strategy.
fn name_collector<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let function = ast::Function::cast(node).filter(|it| it.global().property(GC_KW).is_none())?;
    let mut calls = function.instructions().filter_map(|it| ast::Call::cast(it.node()));
    let first = calls.find(|&call| Statepoint::read(call).is_some() && gives_integer(call, cx))?;
    let subject = rule::subject(&rule::intrinsic_name(rule::callee(first)?)?, first, cx);
    let precedes = |child: &Node<'_>| match ast::Property::cast(*child) {
        Some(property) => !matches!(property.keyword(), PREFIX_KW | PROLOGUE_KW | PERSONALITY_KW),
        None => !matches!(child.kind(), ATTACHMENT | BODY),
    };
    let named = cx.fix_part(subject, function, |cx| {
        let next = function.children().find(|child| !precedes(child))?;
        // Not the whole body, in which a line may be skipped.
        cx.insert_before(next.first_token()?, "gc \"statepoint-example\" ");
        Some(())
    });
    named.ok()
}

fn retype<'a>(call: ast::Call<'a>, ty: Text, name: &str, cx: &mut Context<'a>) -> Option<()> {
    let range = call.written_type()?.range().cover(call.callee()?.range());
    rule::claim_use(rule::callee(call)?, Some(call), cx)
        .then(|| cx.replace(range, text!("{} @{}", ty, Name::from(format!("llvm.{name}")))))
}

/// Makes the indices of a relocation count from the first live pointer.
fn recount(call: ast::Call<'_>, statepoint: &Statepoint<'_>, cx: &mut Context<'_>) -> Option<()> {
    for index in call.args().skip(1).filter(|_| !statepoint.live().is_empty()) {
        let old = usize::try_from(index.as_integer()?).ok()?;
        cx.replace(index.value()?, old.checked_sub(statepoint.deopt.end)?);
    }
    Some(())
}

/// The statepoint that gives a token, itself or by way of its landing pad.
fn statepoint_of<'a>(token: ast::TypedValue<'a>, scope: &Scope<'a>) -> Option<Statepoint<'a>> {
    let mut giver = scope.definition(token.value()?)?.node;
    if giver.kind() == LANDING_PAD {
        let locals = scope.locals();
        let before = locals.partition_point(|it| it.node.range().start() <= giver.range().start());
        let block = locals[..before].iter().rfind(|local| local.node.kind() == BLOCK)?;
        giver = ast::Block::cast(scope.predecessors(block).next()?.node)?.terminator()?.node();
    }
    Statepoint::read(ast::Call::cast(giver)?)
}
