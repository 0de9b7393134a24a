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

// test statement 22
//   %x = notail call nnan fast float undef(), !a !{}, !b !{}
// test old_statement 2.9
//   "x" = volatile load i8* %p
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

// test terminators 22
//   ret void
//   br label %a
//   br i1 true, label %a, label %a
//   indirectbr ptr null, [label %a]
//   resume i8 0
// test old_terminators 2.9
//   ret void ()* @f
//   ret i8 1, i8 2
//   unwind
// test arithmetic 22
//   fneg nsz float 0.0
//   add nsw nuw i8 1, 2
//   icmp samesign ult i8 1, 2
//   zext nneg i8 1 to i16
//   select i1 true, i8 1, i8 2
// test members 22
//   extractelement <1 x i8> undef, i8 0
//   insertelement <1 x i8> undef, i8 1, i8 0
//   shufflevector <1 x i8> undef, <1 x i8> undef, <1 x i32> undef
//   extractvalue { { i8 } } undef, 0, 0
//   insertvalue { i8 } undef, i8 1, 0, !note !{}
// test memory 22
//   load volatile i8, ptr null, align 1
//   store i8 0, ptr null
//   getelementptr inbounds i8, ptr null, i8 1
//   va_arg ptr null, i8
// test old_instructions 2.5
//   getelementptr i8* %p, i32 1
//   free i8* %p
//   getresult { i8 } %s, 0
//   vicmp eq <1 x i8> %a, %b
// test instructions_of_23 23
//   atomicrmw volatile elementwise fmaximumnum ptr null, <2 x float> undef monotonic
//   uitofp nsz nneg i8 1 to float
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
        ALLOCA | MALLOC => allocation(p),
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

// test alloca 22
//   alloca inalloca i8, i8 2, align 1, addrspace(5)
//   alloca i8, i8 2,
//   %x = alloca swifterror ptr
// test malloc 2.9
//   malloc i8, i32 2, align 1
/// `'inalloca'? 'swifterror'? Type (',' TypedValue ','?)?`
fn allocation(p: &mut Parser<'_>) {
    while p.eat_if(|kind| matches!(kind, INALLOCA_KW | SWIFTERROR_KW)) {}
    types::ty(p);
    if p.at(COMMA) && types::starts_type(p.nth(1)) {
        p.bump();
        typed_value(p);
        // LLVM lets a comma with nothing after it pass here.
        if p.at(COMMA) && !matches!(p.nth(1), ALIGN_KW | ADDRSPACE_KW | METADATA_NAME) {
            p.bump();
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

// test atomics 22
//   load atomic i8, ptr null syncscope("a") acquire, align 1
//   cmpxchg weak volatile ptr null, i8 0, i8 1 acq_rel monotonic
//   atomicrmw xchg ptr null, i8 1 seq_cst
// test old_atomics 3.4
//   fence singlethread release
//   cmpxchg i8* %p, i8 0, i8 1 seq_cst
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

// test calls 22
//   call fastcc addrspace(0) void (i8, ...) null(i8 1, metadata i8 2) [ "a"(i8 1), "b"() ]
//   invoke void null() to label %a unwind label %a
//   callbr void asm "", "!i"() to label %a [label %a]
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

// test forwarded_arguments 22
//   define void @f(...) { musttail call void (...) @f(...) ret void }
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

// test phi 22
//   phi [1 x i8] [ undef, %a ], [ [i8 1], %a ], !note !{}
//   phi i8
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

// test switch 22
//   switch i8 0, label %a [ i8 1, label %a i8 2, label %a ]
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

// test landing_pad 22
//   landingpad i8 cleanup catch ptr null filter [1 x ptr] undef
// test old_landing_pad 3.6
//   landingpad i8 personality i8* null cleanup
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

// test funclets 22
//   %s = catchswitch within none [label %a] unwind to caller
//   %p = catchpad within %s [i8 1]
//   catchret from %p to label %a
//   %c = cleanuppad within none []
//   cleanupret from %c unwind label %a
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
