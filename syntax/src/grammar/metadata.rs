//! Metadata, and the `name: value` fields that debug nodes, summaries and some attributes share.

use super::{bracketed, list, node, types, values};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

/// `Operand = '!0' | '!' string | Tuple | Node | 'null' | TypedValue`
///
/// Before 3.6 each operand had the type `metadata` before it, which makes it a typed value.
pub(super) fn operand(p: &mut Parser<'_>) {
    match p.current() {
        METADATA_ID | METADATA_NAME if p.at_next_definition() => p.error("metadata"),
        METADATA_ID => p.leaf(METADATA_REF),
        NULL_KW => p.leaf(LITERAL),
        HOLE if !matches!(p.nth(1), STAR | ADDRSPACE_KW) && !values::starts_value(p.nth(1)) => {
            p.leaf(HOLE_VALUE)
        }
        BANG if p.nth(1) == STRING => node(p, METADATA_STRING, |p| {
            p.bump();
            p.bump();
        }),
        BANG if p.nth(1) == INTEGER => node(p, METADATA_REF, |p| {
            p.bump();
            p.bump();
        }),
        BANG | METADATA_NAME | DISTINCT_KW => p.nested(tuple_or_node),
        kind if types::starts_type(kind) => p.nested(values::typed_value),
        _ => p.error("metadata"),
    }
}

/// `'distinct'? ('!' '{' Operand,* '}' | '!Name' '(' Field,* ')')`
fn tuple_or_node(p: &mut Parser<'_>) {
    let start = p.start();
    p.eat(DISTINCT_KW);
    if p.eat(METADATA_NAME) {
        list(p, L_PAREN, R_PAREN, field);
        p.finish(start, METADATA_NODE);
    } else {
        p.expect(BANG);
        list(p, L_BRACE, R_BRACE, operand);
        p.finish(start, METADATA_TUPLE);
    }
}

/// `Attachment = ','? '!name' Operand`
pub(super) fn attachment(p: &mut Parser<'_>) {
    node(p, ATTACHMENT, |p| {
        p.eat(COMMA);
        p.bump();
        operand(p);
    });
}

/// `Field = label FieldValue | FieldValue`
pub(super) fn field(p: &mut Parser<'_>) {
    if p.at(LABEL) {
        node(p, FIELD, |p| {
            p.bump();
            field_value(p);
        });
    } else {
        field_value(p);
    }
}

/// `FieldGroup = '(' Field,* ')' | '[' Field,* ']' | '{' Field,* '}'`
pub(super) fn field_group(p: &mut Parser<'_>) {
    let open = p.current();
    let close = match open {
        L_PAREN => R_PAREN,
        L_BRACKET => R_BRACKET,
        _ => R_BRACE,
    };
    p.nested(|p| node(p, FIELD_GROUP, |p| list(p, open, close, field)));
}

/// `DebugRecord = '#dbg_value' '(' Operand,* ')'`
pub(super) fn debug_record(p: &mut Parser<'_>) {
    node(p, DEBUG_RECORD, |p| {
        p.bump();
        bracketed(p, L_PAREN, R_PAREN, |p| {
            operand(p);
            while p.eat(COMMA) {
                operand(p);
            }
        });
    });
}

fn field_value(p: &mut Parser<'_>) {
    match p.current() {
        L_PAREN => field_group(p),
        L_BRACKET if p.nth(2) != X_KW => field_group(p),
        L_BRACE if matches!(p.nth(1), METADATA_ID | BANG | METADATA_NAME | NULL_KW) => {
            field_group(p)
        }
        L_BRACE if p.nth(1) == R_BRACE && matches!(p.nth(2), COMMA | R_PAREN) => field_group(p),
        kind if is_atom(kind) => node(p, FIELD_ATOM, |p| {
            // Flags are joined by `|`; `nofpclass(nan inf)` and `readonly ^1` by a blank.
            while p.eat_if(|kind| is_atom(kind) || kind == PIPE) && !p.at_line_start() || p.at(PIPE)
            {
            }
        }),
        _ => operand(p),
    }
}

fn is_atom(kind: SyntaxKind) -> bool {
    match kind {
        INTEGER | STRING | WORD | SUMMARY_ID | FLOAT | HOLE => true,
        NULL_KW | DISTINCT_KW => false,
        _ => kind.is_word() && !types::starts_type(kind),
    }
}
