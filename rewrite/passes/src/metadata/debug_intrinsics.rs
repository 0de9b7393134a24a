use llup_engine::codes::INCOMPLETE_EXCERPT;
use llup_syntax::TextSize;

use super::debug_info::{Expression, line_zero};
use super::dropped_debug_info::has_debug_nodes;
use super::metadata_syntax::sole_value;
use super::{debug_records, nodes, old_debug_info};
use crate::prelude::*;

static DEBUG_OFFSET: Code = Code {
    name: "debug-offset",
    severity: Severity::Note,
    explanation: "`llvm.dbg.value` lost its offset in LLVM 6. A call with an offset other than zero has no modern form, \
        and is dropped, as it is by LLVM. The code is the same, but a debugger may show an earlier value.",
    remedy: "If the variable matters, describe that part of it with `DW_OP_LLVM_fragment`.",
};

/// The first release that tracks assignments.
pub(super) const ASSIGNMENTS: Release = Release::major(16);

const PREFIX: &str = "llvm.dbg.";

/// The first release that reads debug records.
pub(super) const RECORDS: Release = Release::major(19);

documented! {
    /// Writes calls of `llvm.dbg.*` as debug records.
    ///
    /// From 19 on LLVM prints records, and has no use for the declarations. For an older target the calls stay, with
    /// today's arguments. So do calls whose debug info is older than 3.7 and cannot be translated. The calls of 2.6 and before, such as
    /// `llvm.dbg.stoppoint`, are deleted, as they would now be calls of unknown functions.
    ///
    /// ```llvm
    /// call void @llvm.dbg.value(metadata i32 %x, i64 0, metadata !7, metadata !DIExpression()), !dbg !9
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// #dbg_value(i32 %x, !7, !DIExpression(), !9)
    /// ```
    ///
    /// Records become calls again for those targets, and `#dbg_assign` a plain value for 15. With `--to 18` that becomes
    ///
    /// ```llvm
    /// call void @llvm.dbg.value(metadata i32 %x, metadata !7, metadata !DIExpression()), !dbg !9
    /// ```
    ID = "debug-intrinsics"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(6))
        .serves(Regions::ALL)
        .reports([&DEBUG_OFFSET])
        .on_module(|cx| {
            debug_records::make_calls(cx);
            upgrade_all(cx)
        })
        .on_in(Regions::ALL.except(Regions::INVALID), &[DEBUG_RECORD], mend_record)
        .repairs_with(upgrade_all)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Intrinsic {
    Declare,
    Value,
    Address,
    Assign,
    Label,
    /// One of those that went in 2.7, when debug info became metadata.
    Obsolete,
}

/// What the calls of a module become. Calls and records cannot share a module.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Record,
    Call,
    /// A call that LLVM only has to read, as it ignores the debug info.
    IgnoredCall,
}

impl Intrinsic {
    pub(super) fn called_by(call: ast::Call<'_>) -> Option<Intrinsic> {
        let callee = call.callee().filter(|callee| callee.kind() == GLOBAL_REF)?;
        Intrinsic::of(ast::Reference::cast(callee)?.name().as_str()?, call.arg_list())
    }

    /// The intrinsic of this name, whose arguments or parameters are `list`.
    fn of(name: &str, list: Option<Node<'_>>) -> Option<Intrinsic> {
        let first = list.and_then(|list| list.children().next()?.type_child());
        Some(match name.strip_prefix(PREFIX)? {
            "declare"
                if first.is_some_and(|ty| {
                    matches!(ty.kind(), POINTER_TYPE | OPAQUE_POINTER_TYPE | NAMED_TYPE)
                }) =>
            {
                Intrinsic::Obsolete
            }
            "declare" => Intrinsic::Declare,
            "value" => Intrinsic::Value,
            "addr" => Intrinsic::Address,
            "assign" => Intrinsic::Assign,
            "label" => Intrinsic::Label,
            "stoppoint" | "func.start" | "region.start" | "region.end" => Intrinsic::Obsolete,
            _ => return None,
        })
    }

    fn record_name(self) -> &'static str {
        match self {
            Intrinsic::Declare => "#dbg_declare",
            Intrinsic::Assign => "#dbg_assign",
            Intrinsic::Label => "#dbg_label",
            _ => "#dbg_value",
        }
    }

    /// Whether it has to become `llvm.dbg.value`.
    fn is_replaced(self, target: Release) -> bool {
        match self {
            Intrinsic::Address => target >= Release::major(17),
            Intrinsic::Assign => target < ASSIGNMENTS,
            _ => false,
        }
    }
}

/// The arguments or the parameters of a debug intrinsic.
struct Operands<'a> {
    all: Vec<Node<'a>>,
    /// The `i64` that `llvm.dbg.value` had before 6.
    offset: Option<Node<'a>>,
    /// There was none before 3.6.
    lacks_expression: bool,
}

impl<'a> Operands<'a> {
    fn of(intrinsic: Intrinsic, list: Node<'a>) -> Operands<'a> {
        let all: Vec<Node<'a>> = list.children().collect();
        let is_integer = |operand: &Node<'_>| {
            operand.first_token().is_some_and(|first| first.kind() == INTEGER_TYPE)
        };
        let offset = all.get(1).copied().filter(is_integer);
        let lacks_expression = matches!(intrinsic, Intrinsic::Declare | Intrinsic::Value)
            && all.len() - usize::from(offset.is_some()) == 2
            && list.token(R_PAREN).is_some()
            && !may_hide_operands(list);
        Operands { all, offset, lacks_expression }
    }

    /// Drops the offset, and adds `expression` if there is none.
    fn modernise(&self, expression: &str, cx: &mut Context<'_>) {
        if self.offset.is_some() {
            cx.erase_from_list(&self.all, |index| index == 1);
        }
        if let Some(&last) = self.all.last().filter(|_| self.lacks_expression) {
            cx.insert_after(last, text!(", {}", expression));
        }
    }
}

/// Whether a pattern has a `{{regex}}` in a list. A `[[VARIABLE]]` stands for one value.
pub(super) fn may_hide_operands(list: Node<'_>) -> bool {
    let has_regex = |token: Token<'_>| {
        llup_syntax::holes(token.text()).any(|hole| token.text()[hole].starts_with('{'))
    };
    list.descendants().flat_map(Node::tokens).any(has_regex)
}

/// All calls of a module and their declarations change together, as one fix.
fn upgrade_all(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    if !module.may_have_debug_info() || !module.may_mention(PREFIX) {
        return None;
    }
    let form = if cx.is_in(Regions::WHOLE) && !has_debug_nodes(module) {
        Form::IgnoredCall
    } else if cx.target() < RECORDS || cx.is_in(Regions::INVALID) {
        Form::Call
    } else {
        Form::Record
    };
    // The calls can become records once their debug info is translated.
    if form == Form::IgnoredCall && old_debug_info::takes_on(cx) {
        cx.request_repair();
    }
    cx.on(&[FUNCTION], move |function, cx| {
        upgrade_declaration(ast::Function::cast(function)?, form, cx)
    });
    if form == Form::Record && cx.is_in(Regions::PATTERN) {
        cx.on(&[PATTERN], upgrade_mention);
    }
    cx.on(&[CALL], move |call, cx| {
        let call = ast::Call::cast(call)?;
        let intrinsic = Intrinsic::called_by(call).filter(|_| cx.claim(call))?;
        rewrite(*call, cx, |cx| upgrade_call(call, intrinsic, form, cx))
    });
    Some(())
}

/// A pattern stands alone, where a call in IR is a part of the fix of all calls.
fn rewrite<'a>(
    at: Node<'a>,
    cx: &mut Context<'a>,
    rewrite: impl FnOnce(&mut Context<'a>) -> Option<()>,
) -> Option<()> {
    match cx.is_in(Regions::PATTERN) {
        true => cx.fix(at, rewrite).ok(),
        false => cx.fix_part(TextRange::default(), at, rewrite).ok(),
    }
}

fn upgrade_declaration<'a>(
    function: ast::Function<'a>,
    form: Form,
    cx: &mut Context<'a>,
) -> Option<()> {
    let (name, list) = (function.name()?, function.child(PARAM_LIST));
    let intrinsic = Intrinsic::of(Name::parse(name.text()).as_str()?, list)?;
    if !function.global().is_declaration() || !cx.claim(function) {
        return None;
    }
    let is_replaced = intrinsic.is_replaced(cx.target());
    let is_redundant = is_replaced
        && (intrinsic == Intrinsic::Assign
            || cx.module().global(&"llvm.dbg.value".into()).is_some());
    rewrite(*function, cx, |cx| {
        if form == Form::Record || intrinsic == Intrinsic::Obsolete || is_redundant {
            remove(*function, cx);
            return Some(());
        }
        if is_replaced {
            cx.replace(name, "@llvm.dbg.value");
        }
        if let Some(list) = list {
            Operands::of(intrinsic, list).modernise("metadata", cx);
        }
        Some(())
    })
}

fn upgrade_call<'a>(
    call: ast::Call<'a>,
    intrinsic: Intrinsic,
    form: Form,
    cx: &mut Context<'a>,
) -> Option<()> {
    if intrinsic == Intrinsic::Obsolete {
        remove(*call, cx);
        return Some(());
    }
    let Some(list) = call.arg_list() else {
        if form == Form::Record {
            cx.replace(call, intrinsic.record_name());
        }
        return Some(());
    };
    let operands = Operands::of(intrinsic, list);
    let has_offset = operands.offset.and_then(nodes::integer).is_some_and(|offset| offset != 0);
    if has_offset && !cx.is_in(Regions::PATTERN) {
        cx.report(&DEBUG_OFFSET, call, "this call has an offset, so it is dropped");
        cx.erase(call);
        return Some(());
    }
    if intrinsic.is_replaced(cx.target()) {
        cx.replace(call.callee()?, "@llvm.dbg.value");
        if intrinsic == Intrinsic::Assign {
            cx.erase_from_list(&operands.all, |index| index >= debug_records::VALUE_OPERANDS);
            debug_records::declare("value", debug_records::VALUE_OPERANDS, cx);
        } else {
            dereference(&operands, cx)?;
        }
    }
    let location = location(call, intrinsic, &operands, cx);
    let needs_no_location = cx.is_in(Regions::WHOLE.or(Regions::PATTERN));
    if form == Form::Record && (needs_no_location || location.is_some()) {
        let record = record(intrinsic, list, &operands, location, cx);
        cx.replace(call, record);
        return Some(());
    }
    operands.modernise("metadata !DIExpression()", cx);
    // Before 3.7 a call could spell out the type of its callee.
    let is_of_callee = |ty: &Node<'_>| matches!(ty.kind(), POINTER_TYPE | FUNCTION_TYPE);
    if let Some(ty) = call.written_type().filter(is_of_callee) {
        cx.claim(ty);
        cx.replace(ty, "void");
    }
    if form == Form::Call
        && cx.is_in(Regions::MODULE)
        && call.instruction().attachment("dbg").is_none()
        && let Some(location) = location
    {
        cx.insert_after(call, text!(", !dbg {}", location));
    }
    Some(())
}

fn remove(statement: Node<'_>, cx: &mut Context<'_>) {
    if cx.is_in(Regions::PATTERN) {
        cx.report(
            &INCOMPLETE_EXCERPT,
            statement,
            "LLVM no longer prints this, so delete the directive",
        );
    } else if statement.kind() == FUNCTION {
        cx.erase_item(statement);
    } else {
        cx.erase(statement);
    }
}

/// `llvm.dbg.addr` named the place of a variable, where `llvm.dbg.value` names its content.
fn dereference<'a>(operands: &Operands<'a>, cx: &mut Context<'a>) -> Option<()> {
    // A pattern that ends before the expression, or has a hole for it, matches the new one too.
    let written = operands.all.get(2).map(|&operand| ast::without_metadata_type(operand));
    let Some(written) = written.filter(|&it| it.kind() == METADATA_NODE || !nodes::has_hole(it))
    else {
        return Some(());
    };
    let mut expression = Expression::of(nodes::debug_node(cx.module(), written)?)?;
    expression.push_dereference();
    cx.replace(written, expression.to_string());
    Some(())
}

/// The location of a call or, as LLVM needs one, line 0 of its variable's scope.
fn location<'a>(
    call: ast::Call<'a>,
    intrinsic: Intrinsic,
    operands: &Operands<'a>,
    cx: &Context<'a>,
) -> Option<Text> {
    if let Some(written) = call.instruction().attachment("dbg") {
        return Some(text!("{}", written.value()?));
    }
    let index = usize::from(intrinsic != Intrinsic::Label) + usize::from(operands.offset.is_some());
    let variable = nodes::debug_node(cx.module(), *operands.all.get(index)?)?;
    Some(text!("{}", line_zero(nodes::number(nodes::field(variable, "scope")?)?)))
}

/// The record for a call, with the layout of its arguments. A pattern may end anywhere.
fn record<'a>(
    intrinsic: Intrinsic,
    list: Node<'a>,
    operands: &Operands<'a>,
    location: Option<Text>,
    cx: &Context<'a>,
) -> Text {
    let declares_value = intrinsic == Intrinsic::Declare
        && operands
            .all
            .first()
            .is_some_and(|&first| is_no_address(ast::without_metadata_type(first)));
    let mut record =
        text!("{}", if declares_value { Intrinsic::Value } else { intrinsic }.record_name());
    let mut done = list.range().start();
    for (index, &operand) in operands.all.iter().enumerate() {
        let gap = TextRange::new(done, operand.range().start());
        done = operand.range().end();
        if Some(operand) == operands.offset {
            continue;
        }
        record.push(gap);
        let is_value = index == 0 && intrinsic != Intrinsic::Label;
        match is_value.then(|| unwrapped(cx.module(), operand)).flatten() {
            Some(value) => record.push(value),
            None => record.push(after_keyword(operand)),
        }
    }
    let Some(close) = list.token(R_PAREN) else {
        record.push(TextRange::new(done, list.range().end()));
        return record;
    };
    record.push(TextRange::new(done, close.range().start()));
    record.push(if operands.lacks_expression { ", !DIExpression()," } else { "," });
    // A variable with no scope is invalid anyway, but the record has to parse.
    if let Some(location) =
        location.or_else(|| cx.is_in(Regions::WHOLE).then(|| text!("{}", "!{}")))
    {
        record.push(text!(" {})", location));
    }
    record
}

/// An argument without its `metadata`.
fn after_keyword(operand: Node<'_>) -> TextRange {
    let Some(keyword) = operand.first_token().filter(|first| first.kind() == METADATA_KW) else {
        return operand.range();
    };
    let tokens = operand.tokens().filter(|token| !token.kind().is_trivia());
    let parts = tokens.map(|it| it.range()).chain(operand.children().map(|it| it.range()));
    let starts = parts.map(|part| part.start()).filter(|&start| start >= keyword.range().end());
    let end = operand.range().end();
    TextRange::new(starts.min().unwrap_or(end), end)
}

/// A call takes a node that holds only a constant or `null` for its content. A record does not.
fn unwrapped<'a>(module: &'a Module<'a>, operand: Node<'a>) -> Option<Text> {
    let written = ast::without_metadata_type(operand);
    let tuple = ast::MetadataTuple::cast(module.resolve_metadata(written)?)?;
    tuple.operands().next()?;
    Some(match sole_value(*tuple).and_then(ast::TypedValue::cast) {
        Some(value) if written == *tuple => text!("{}", value),
        Some(value) if matches!(value.value()?.kind(), LITERAL | GLOBAL_REF) => {
            text!("{} {}", module.ty(value.ty()?)?, value.value()?.text())
        }
        _ => text!("{}", "!{}"),
    })
}

/// Whether a value is neither a pointer nor an integer. LLVM once let it be declared, as the variable itself.
pub(super) fn is_no_address(value: Node<'_>) -> bool {
    value.type_child().is_some_and(|ty| match ty.kind() {
        PRIMITIVE_TYPE => ty.token_where(SyntaxKind::is_float_type).is_some(),
        kind => matches!(kind, VECTOR_TYPE | ARRAY_TYPE | STRUCT_TYPE),
    })
}

fn mend_record<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let record = ast::DebugRecord::cast(node).filter(|_| cx.target() >= RECORDS)?;
    let name = record.name()?;
    let is_value = match name.text() {
        "#dbg_declare" => is_no_address(record.operands().next()?),
        "#dbg_declare_value" => cx.target() < Release::major(22),
        _ => false,
    };
    is_value.then(|| cx.replace(name, Intrinsic::Value.record_name()))
}

/// Upgrades a pattern that names an intrinsic but is too little of a call to be read as one.
fn upgrade_mention<'a>(pattern: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let words = words_of(pattern, cx.module().text());
    let (index, start) =
        words.iter().enumerate().find_map(|(index, it)| Some((index, it.1.find(PREFIX)?)))?;
    let (before, rest) = words[index].1.split_at(start);
    let name = rest.split(|next: char| !next.is_ascii_lowercase() && next != '.').next()?;
    let intrinsic = Intrinsic::of(name, None)
        .filter(|found| !matches!(found, Intrinsic::Obsolete | Intrinsic::Address))?;
    let end = words[index].0 + TextSize::of(before) + TextSize::of(name);
    let leading = words[..index].iter().map(|word| word.1).chain([before]);
    let mut leading = leading.flat_map(|it| it.split("{{.*}}")).flat_map(|it| it.split('@'));
    let is_read = |node: Node<'_>| ast::Call::cast(node).and_then(Intrinsic::called_by).is_some();
    let crosses = |node: Node<'_>| node.range().start() < end && end < node.range().end();
    if !leading.all(|word| matches!(word, "" | "tail" | "call" | "void"))
        || pattern.children().any(|node| is_read(node) || crosses(node))
    {
        return None;
    }
    rewrite(pattern, cx, |cx| {
        cx.replace(TextRange::new(pattern.range().start(), end), intrinsic.record_name());
        for operand in pattern.children().filter(|node| node.range().start() >= end) {
            cx.replace(operand, after_keyword(operand));
        }
        if let Some(close) = pattern.tokens().rfind(|token| token.kind() == R_PAREN) {
            let location = pattern.tokens().find(|token| token.text() == "!dbg");
            cx.replace(close.range().cover(location.unwrap_or(close).range()), ",");
        }
        Some(())
    })
}

/// The runs of tokens with no blank between them, and where each starts. With no `@`, a name is several tokens.
fn words_of<'a>(pattern: Node<'a>, text: &'a str) -> Vec<(TextSize, &'a str)> {
    let tokens = pattern.descendants().flat_map(Node::tokens).filter(|it| !it.kind().is_trivia());
    let mut ranges: Vec<TextRange> = tokens.map(|token| token.range()).collect();
    ranges.sort_by_key(|range| range.start());
    let runs = ranges.chunk_by(|one, next| one.end() == next.start());
    runs.map(|run| (run[0].start(), &text[run[0].cover(run[run.len() - 1])])).collect()
}
