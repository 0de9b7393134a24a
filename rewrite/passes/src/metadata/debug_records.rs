//! The way back of [`debug_intrinsics`](super::debug_intrinsics): records become calls.

use super::debug_intrinsics::{ASSIGNMENTS, RECORDS, is_no_address, may_hide_operands};
use crate::prelude::*;

/// The value, the variable and the expression.
pub(super) const VALUE_OPERANDS: usize = 3;

pub(super) fn make_calls(cx: &mut Context<'_>) {
    if cx.target() < RECORDS && cx.module().may_mention("#dbg_") {
        cx.on(&[DEBUG_RECORD], |node, cx| {
            let record = ast::DebugRecord::cast(node).filter(|_| cx.claim(node))?;
            cx.fix(node, |cx| make_call(record, cx)).ok()
        });
        if cx.module().may_mention("musttail") {
            cx.on(&[BLOCK], drop_after_tail_call);
        }
    }
}

/// No call may stand between a `musttail` call and its `ret`, where no variable can be looked at anyway.
fn drop_after_tail_call<'a>(block: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let after = block.children().skip_while(|it| it.token(MUSTTAIL_KW).is_none());
    for record in after.filter(|it| it.kind() == DEBUG_RECORD) {
        _ = cx.fix(record, |cx| {
            cx.claim(record).then(|| cx.erase(record));
            Some(())
        });
    }
    Some(())
}

/// Declares `llvm.dbg.NAME`.
pub(super) fn declare(name: &str, operands: usize, cx: &mut Context<'_>) {
    let (name, params) = (format!("llvm.dbg.{name}"), vec!["metadata"; operands].join(", "));
    cx.declare(name.as_str().into(), format!("declare void @{name}({params})"));
}

/// A pattern may end anywhere, and have one wildcard for several operands.
fn make_call<'a>(record: ast::DebugRecord<'a>, cx: &mut Context<'a>) -> Option<()> {
    let keyword = record.name()?;
    let mut operands: Vec<Node<'a>> = record.operands().collect();
    // How many operands stand before the location, and how many of them the call takes.
    let (name, written, kept) = match keyword.text() {
        "#dbg_label" => ("label", 1, 1),
        "#dbg_assign" if cx.target() < ASSIGNMENTS => ("value", 6, VALUE_OPERANDS),
        "#dbg_assign" => ("assign", 6, 6),
        "#dbg_declare" if !operands.first().is_some_and(|&it| is_no_address(it)) => {
            ("declare", 3, 3)
        }
        "#dbg_declare" | "#dbg_declare_value" | "#dbg_value" => ("value", 3, 3),
        // The pattern fits any kind of record.
        _ if cx.is_in(Regions::PATTERN) && record.first_token() == record.tokens().last() => {
            cx.replace(
                keyword,
                text!("call void @llvm.dbg.{}", keyword.text().strip_prefix("#dbg_")?),
            );
            return Some(());
        }
        _ => return None,
    };
    cx.replace(keyword, text!("call void @llvm.dbg.{}", name));
    declare(name, kept, cx);

    let close = record.token(R_PAREN);
    let ends_in_location = operands.len() > written
        || (close.is_some() && operands.len() > 1 && !may_hide_operands(*operands.last()?));
    let location = operands.pop_if(|_| ends_in_location);
    let is_complete = operands.len() == written;
    let Some(&last) = operands.last() else { return Some(()) };
    operands.truncate(kept);
    operands.iter().for_each(|&operand| cx.insert_before(operand, "metadata "));
    let end = operands.last()?.range().end();
    match location {
        Some(location) => {
            cx.replace(TextRange::new(end, location.range().start()), "), !dbg ");
            close
                .into_iter()
                .for_each(|it| cx.replace(it.range().cover_offset(location.range().end()), ""));
        }
        None if is_complete && close.is_none() => {
            cx.replace(TextRange::new(end, last.range().end()), ")")
        }
        None => {}
    }
    Some(())
}
