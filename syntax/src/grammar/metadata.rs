//! Metadata, and the `name: value` fields that debug nodes, summaries and some attributes share.

use super::{bracketed, integer, list, node, types, values};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

// test metadata_operands 22
//   !0 = !{!0, !"text", null, i8 1, !{}, !DIExpression()}
// test old_metadata_operands 3.5
//   !0 = metadata !{metadata !0, metadata !"text", null, i8* null}
//   call void @f(metadata !{i8 %x})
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

// test summaries 22
//   ^0 = module: (path: "a.o", hash: (0, 0, 0, 0, 0))
//   ^1 = gv : (guid : 1, summaries: (variable: (module: ^0, flags: (linkage: external), varFlags: (readonly: 0), refs: (readonly ^1))))
//   ^2 = flags: 8
//   ^3 = blockcount: 0
// test summary_ranges
//   ^0 = gv: (params: ((param: 0, offset: [-1, 1])))
/// `Summary = FieldName (FieldGroup | integer)`
pub(super) fn summary(p: &mut Parser<'_>) {
    node(p, FIELD, |p| {
        if !opt_field_name(p) {
            p.error("a kind of summary such as `gv:`");
        } else if p.at(L_PAREN) {
            field_group(p);
        } else {
            node(p, FIELD_ATOM, integer);
        }
    });
}

// test fields 22
//   !0 = !DIBasicType(name: "n", size: 8, encoding: DW_ATE_signed, flags: DIFlagBigEndian | 4)
//   !1 = !DITemplateValueParameter(type: null, value: { i8 } { i8 1 })
//   !2 = !DITemplateValueParameter(type: !0, value: [1 x i8] c"a")
//   !3 = !GenericDINode(tag: 3, operands: {i8 1, !0})
//   !4 = !DIExpression(DW_OP_plus_uconst, 1)
// test_err unclosed_fields
//   !0 = !DIBasicType(size: 8
//   declare void @f()
/// `Field = FieldName FieldValue | FieldValue`
fn field(p: &mut Parser<'_>) {
    let start = p.start();
    // Only the name tells the list `{i32 1}` of a `GenericDINode` from a constant that begins with its type.
    let is_list = p.at(LABEL) && p.at_text("operands:");
    let is_named = opt_field_name(p);
    if is_list && p.at(L_BRACE) {
        field_group(p)
    } else {
        field_value(p)
    }
    if is_named {
        p.finish(start, FIELD);
    }
}

/// `FieldName = label | word ':'`. In summaries and attributes the colon is a token of its own to LLVM.
#[inline]
fn opt_field_name(p: &mut Parser<'_>) -> bool {
    let is_spaced = p.current().is_word() && p.nth(1) == COLON;
    if is_spaced {
        p.bump();
    }
    p.eat(if is_spaced { COLON } else { LABEL })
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

// test debug_record 22
//   #dbg_value(!DIArgList(i8 0), !{}, !DIExpression(), !{})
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

/// `FieldValue = FieldGroup | atom ('|'? atom)* | Operand`
fn field_value(p: &mut Parser<'_>) {
    match p.current() {
        L_PAREN => field_group(p),
        L_BRACKET if p.nth(2) != X_KW => field_group(p),
        L_BRACE if matches!(p.nth(1), METADATA_ID | BANG | METADATA_NAME | NULL_KW) => {
            field_group(p)
        }
        L_BRACE if p.nth(1) == R_BRACE && matches!(p.nth(2), COMMA | R_PAREN) => field_group(p),
        kind if is_atom(kind) => node(p, FIELD_ATOM, |p| {
            p.bump();
            // Flags are joined by `|`; `nofpclass(nan inf)` and `readonly ^1` by a blank.
            while p.at(PIPE) || (is_atom(p.current()) && !at_next_item(p)) {
                p.bump();
            }
        }),
        _ => operand(p),
    }
}

/// Whether an item begins here, which a list that is never closed must not take for more of its last field.
fn at_next_item(p: &mut Parser<'_>) -> bool {
    matches!(p.current(), DEFINE_KW | DECLARE_KW | ATTRIBUTES_KW) || p.nth(1) == EQUALS
}

fn is_atom(kind: SyntaxKind) -> bool {
    match kind {
        INTEGER | STRING | WORD | SUMMARY_ID | FLOAT | HOLE => true,
        NULL_KW | DISTINCT_KW => false,
        _ => kind.is_word() && !types::starts_type(kind),
    }
}
