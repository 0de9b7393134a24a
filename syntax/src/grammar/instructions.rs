use super::attributes::{self, Place};
use super::values::{self, typed_value, value};
use super::{bracketed, items, list, metadata, node, string, types, word};
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

/// Whether an instruction or a debug record begins here.
#[inline]
pub(super) fn at_statement(p: &mut Parser<'_>) -> bool {
    match p.current() {
        LOCAL_NAME | STRING | HOLE => p.nth(1) == EQUALS && p.nth(2) != TYPE_KW,
        RECORD_NAME | VOLATILE_KW => true,
        kind => kind.is_opcode() || kind.is_tail_marker(),
    }
}

/// `Statement = DebugRecord | (name '=')? ('tail' | 'volatile')? opcode Flag* Operands (Align | Attachment)*`
///
/// Takes at least one token, and returns the kind of the node that it made.
pub(super) fn statement(p: &mut Parser<'_>) -> SyntaxKind {
    if p.at(RECORD_NAME) {
        metadata::debug_record(p);
        return DEBUG_RECORD;
    }
    let start = p.start();
    if matches!(p.current(), LOCAL_NAME | STRING | HOLE) {
        p.bump();
        p.bump();
    }
    // Up to 3.0 `volatile` came before `load` and `store`.
    p.eat_if(|kind| kind.is_tail_marker() || matches!(kind, VOLATILE_KW | HOLE));
    let opcode = p.current();
    let kind = instruction_kind(opcode);
    if kind == ERROR {
        p.error("an instruction");
    } else {
        p.bump();
        values::flags(p);
        operands(p, kind);
        suffix(p);
    }
    p.finish(start, kind);
    kind
}

#[inline]
fn instruction_kind(opcode: SyntaxKind) -> SyntaxKind {
    match opcode {
        RET_KW => RET,
        BR_KW => BR,
        SWITCH_KW => SWITCH,
        INDIRECTBR_KW => INDIRECT_BR,
        INVOKE_KW => INVOKE,
        CALLBR_KW => CALL_BR,
        RESUME_KW => RESUME,
        UNWIND_KW => UNWIND,
        UNREACHABLE_KW => UNREACHABLE,
        CATCHSWITCH_KW => CATCH_SWITCH,
        CATCHRET_KW => CATCH_RET,
        CLEANUPRET_KW => CLEANUP_RET,
        FNEG_KW | FREEZE_KW => UNARY,
        SELECT_KW => SELECT,
        PHI_KW => PHI,
        CALL_KW => CALL,
        ALLOCA_KW => ALLOCA,
        MALLOC_KW => MALLOC,
        FREE_KW => FREE,
        LOAD_KW => LOAD,
        STORE_KW => STORE,
        GETELEMENTPTR_KW => GEP,
        FENCE_KW => FENCE,
        CMPXCHG_KW => CMPXCHG,
        ATOMICRMW_KW => ATOMIC_RMW,
        VA_ARG_KW => VA_ARG,
        EXTRACTELEMENT_KW => EXTRACT_ELEMENT,
        INSERTELEMENT_KW => INSERT_ELEMENT,
        SHUFFLEVECTOR_KW => SHUFFLE_VECTOR,
        EXTRACTVALUE_KW => EXTRACT_VALUE,
        INSERTVALUE_KW => INSERT_VALUE,
        GETRESULT_KW => GET_RESULT,
        LANDINGPAD_KW => LANDING_PAD,
        CATCHPAD_KW => CATCH_PAD,
        CLEANUPPAD_KW => CLEANUP_PAD,
        _ if opcode.is_binary_opcode() => BINARY,
        _ if opcode.is_cast_opcode() => CAST,
        _ if opcode.is_compare_opcode() => COMPARE,
        _ => ERROR,
    }
}

fn operands(p: &mut Parser<'_>, kind: SyntaxKind) {
    match kind {
        CALL | INVOKE | CALL_BR => call(p, kind),
        // `ret void`, but not `ret void ()* @f`.
        RET if p.at(VOID_KW) && p.nth(1) != L_PAREN => types::ty(p),
        LOAD | GEP => {
            values::address(p);
            more_operands(p);
            ordering(p);
        }
        BINARY | COMPARE => {
            if kind == COMPARE {
                word(p, "a predicate");
            }
            typed_value(p);
            p.expect(COMMA);
            value(p);
        }
        CAST | VA_ARG => {
            typed_value(p);
            p.expect(if kind == CAST { TO_KW } else { COMMA });
            types::ty(p);
        }
        ALLOCA | MALLOC => {
            while p.eat_if(|kind| matches!(kind, INALLOCA_KW | SWIFTERROR_KW)) {}
            types::ty(p);
            more_operands(p);
        }
        PHI => phi(p),
        SWITCH => switch(p),
        INDIRECT_BR => {
            typed_value(p);
            p.expect(COMMA);
            list(p, L_BRACKET, R_BRACKET, typed_value);
        }
        LANDING_PAD => landing_pad(p),
        CATCH_SWITCH | CATCH_PAD | CLEANUP_PAD | CATCH_RET | CLEANUP_RET => funclet(p, kind),
        UNWIND | UNREACHABLE => {}
        FENCE => ordering(p),
        _ => {
            match kind {
                CMPXCHG => while p.eat_if(|kind| matches!(kind, WEAK_KW | VOLATILE_KW)) {},
                ATOMIC_RMW => word(p, "an operation such as `add`"),
                _ => {}
            }
            typed_value(p);
            for _ in 1..least_operands(kind) {
                p.expect(COMMA);
                typed_value(p);
            }
            more_operands(p);
            ordering(p);
        }
    }
}

fn least_operands(kind: SyntaxKind) -> usize {
    match kind {
        SELECT | CMPXCHG | INSERT_ELEMENT | SHUFFLE_VECTOR => 3,
        STORE | ATOMIC_RMW | EXTRACT_ELEMENT | INSERT_VALUE => 2,
        _ => 1,
    }
}

/// `(',' (TypedValue | integer))*`
#[inline]
fn more_operands(p: &mut Parser<'_>) {
    while p.at(COMMA) && (p.nth(1) == INTEGER || types::starts_type(p.nth(1))) {
        p.bump();
        if !p.eat(INTEGER) {
            typed_value(p);
        }
    }
}

/// `SyncScope? ordering*`
#[inline]
fn ordering(p: &mut Parser<'_>) {
    node(p, SYNC_SCOPE, |p| {
        if !p.eat(SINGLETHREAD_KW) && p.eat(SYNCSCOPE_KW) {
            bracketed(p, L_PAREN, R_PAREN, string);
        }
    });
    while p.eat_if(SyntaxKind::is_ordering) {}
}

/// `(Align | Attachment | ',' AddressSpace)*`
#[inline]
fn suffix(p: &mut Parser<'_>) {
    while p.at(COMMA) {
        match p.nth(1) {
            ALIGN_KW => items::align(p),
            METADATA_NAME => metadata::attachment(p),
            ADDRSPACE_KW => {
                p.bump();
                types::opt_address_space(p);
            }
            _ => {
                p.bump();
                return p.error("`align` or a metadata attachment");
            }
        }
    }
}

/// `Convention? Attribute* AddressSpace? Type Value ArgList Attribute* BundleList? Destinations?`
fn call(p: &mut Parser<'_>, kind: SyntaxKind) {
    attributes::opt_convention(p);
    attributes::attributes(p, Place::Result);
    types::opt_address_space(p);
    types::ty(p);
    value(p);
    arg_list(p, L_PAREN, R_PAREN);
    attributes::attributes(p, Place::Function);
    if p.at(L_BRACKET) {
        node(p, BUNDLE_LIST, |p| {
            list(p, L_BRACKET, R_BRACKET, |p| {
                node(p, BUNDLE, |p| {
                    string(p);
                    list(p, L_PAREN, R_PAREN, typed_value);
                });
            });
        });
    }
    if kind != CALL && p.expect(TO_KW) {
        typed_value(p);
        if kind == CALL_BR {
            list(p, L_BRACKET, R_BRACKET, typed_value);
        } else if p.expect(UNWIND_KW) {
            typed_value(p);
        }
    }
}

fn arg_list(p: &mut Parser<'_>, open: SyntaxKind, close: SyntaxKind) {
    node(p, ARG_LIST, |p| list(p, open, close, argument));
}

/// `Type Attribute* Value Attribute* | '...'`
pub(super) fn argument(p: &mut Parser<'_>) {
    if p.eat(ELLIPSIS) {
        return;
    }
    node(p, TYPED_VALUE, |p| {
        let first = p.current();
        types::ty(p);
        attributes::attributes(p, Place::Argument);
        values::value_of_type(p, first);
        attributes::attributes(p, Place::AfterArgument);
    });
}

/// `Type ('[' Value ',' Value ']'),*`
fn phi(p: &mut Parser<'_>) {
    types::ty(p);
    while p.at(L_BRACKET) {
        node(p, INCOMING, |p| {
            bracketed(p, L_BRACKET, R_BRACKET, |p| {
                value(p);
                p.expect(COMMA);
                value(p);
            });
        });
        if !(p.at(COMMA) && p.nth(1) == L_BRACKET) {
            break;
        }
        p.bump();
    }
}

/// `TypedValue ',' TypedValue '[' (TypedValue ',' TypedValue)* ']'`
fn switch(p: &mut Parser<'_>) {
    let pair = |p: &mut Parser<'_>| {
        typed_value(p);
        p.expect(COMMA);
        typed_value(p);
    };
    pair(p);
    bracketed(p, L_BRACKET, R_BRACKET, |p| {
        while types::starts_type(p.current()) && !p.statement_failed() {
            node(p, CASE, pair);
        }
    });
}

/// `Type ('personality' TypedValue)? 'cleanup'? (('catch' | 'filter') TypedValue)*`
fn landing_pad(p: &mut Parser<'_>) {
    types::ty(p);
    if p.at(PERSONALITY_KW) {
        items::property(p);
    }
    p.eat(CLEANUP_KW);
    while matches!(p.current(), CATCH_KW | FILTER_KW) {
        node(p, CLAUSE, |p| {
            p.bump();
            typed_value(p);
        });
    }
}

/// The instructions of Windows exception handling, which all begin with the pad that they belong to.
fn funclet(p: &mut Parser<'_>, kind: SyntaxKind) {
    p.expect(if matches!(kind, CATCH_RET | CLEANUP_RET) { FROM_KW } else { WITHIN_KW });
    value(p);
    match kind {
        CATCH_PAD | CLEANUP_PAD => return arg_list(p, L_BRACKET, R_BRACKET),
        CATCH_RET => {
            p.expect(TO_KW);
            return typed_value(p);
        }
        CATCH_SWITCH => list(p, L_BRACKET, R_BRACKET, typed_value),
        _ => {}
    }
    p.expect(UNWIND_KW);
    if p.eat(TO_KW) {
        p.expect(CALLER_KW);
    } else {
        typed_value(p);
    }
}
