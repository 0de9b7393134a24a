use super::{bracketed, integer, list, metadata, node, string, types, word};
use crate::SyntaxKind::{self, *};
use crate::parser::{Marker, Parser};

/// `TypedValue = Type Value`
#[inline]
pub(super) fn typed_value(p: &mut Parser<'_>) {
    let (start, first) = (p.start(), p.current());
    types::ty(p);
    value_of_type(p, first);
    p.finish(start, TYPED_VALUE);
}

/// The value after a type that began with `first`. `metadata` may wrap a value with its own type.
#[inline]
pub(super) fn value_of_type(p: &mut Parser<'_>, first: SyntaxKind) {
    if first == METADATA_KW { metadata::operand(p) } else { value(p) }
}

/// `(Type ',')? TypedValue`: the address of a load or a GEP, with the type that 3.7 put before it.
pub(super) fn address(p: &mut Parser<'_>) {
    let start = p.start();
    types::ty(p);
    if p.eat(COMMA) {
        typed_value(p);
    } else {
        value(p);
        p.finish(start, TYPED_VALUE);
    }
}

pub(super) fn starts_value(kind: SyntaxKind) -> bool {
    value_kind(kind).is_some()
}

// test literals 22
//   call void null(i1 true, i8 undef, i8 poison, token none, {} zeroinitializer, [1 x i8] c "a")
// test_err missing_value
//   %a = add i8 1,
//   %b = add i8 1, 2
#[inline]
pub(super) fn value(p: &mut Parser<'_>) {
    match value_kind(p.current()) {
        Some(LOCAL_REF | GLOBAL_REF) if p.at_next_definition() => p.error("a value"),
        Some(LITERAL) if p.at(C_KW) => node(p, LITERAL, |p| {
            p.bump();
            string(p);
        }),
        Some(kind @ (LOCAL_REF | GLOBAL_REF | LITERAL | HOLE_VALUE)) => p.leaf(kind),
        Some(METADATA_REF) => metadata::operand(p),
        Some(kind) => p.nested(|p| compound_value(p, kind)),
        None => p.error("a value"),
    }
}

/// `Flag*`
#[inline]
pub(super) fn flags(p: &mut Parser<'_>) {
    while p.eat_if(SyntaxKind::is_flag) {}
}

#[inline]
fn value_kind(first: SyntaxKind) -> Option<SyntaxKind> {
    Some(match first {
        LOCAL_NAME | STRING => LOCAL_REF,
        GLOBAL_NAME => GLOBAL_REF,
        INTEGER | C_KW => LITERAL,
        L_BRACKET | L_BRACE | L_ANGLE => AGGREGATE,
        BANG | METADATA_ID | METADATA_NAME => METADATA_REF,
        GETELEMENTPTR_KW => CONST_GEP,
        SPLAT_KW => SPLAT,
        ASM_KW => INLINE_ASM,
        BLOCKADDRESS_KW => BLOCK_ADDRESS,
        DSO_LOCAL_EQUIVALENT_KW | NO_CFI_KW => SYMBOL_WRAPPER,
        PTRAUTH_KW => SIGNED_POINTER,
        HOLE => HOLE_VALUE,
        _ if first.is_literal_word() || first.is_float_literal() => LITERAL,
        _ if first.is_cast_opcode() => CONST_CAST,
        _ if first.is_constant_opcode() => CONST_EXPR,
        _ => return None,
    })
}

// test constant_expressions 14
//   @a = global i8 add nuw nsw (i8 trunc (i16 1 to i8), i8 extractvalue ({ i8 } undef, 0))
//   @b = global i1 select (i1 icmp eq (i8 0, i8 1), i1 true, i1 fcmp true (float fneg (float 0.0), float 0.0))
// test wrapped_constants 22
//   @a = global <2 x i8> splat (i8 1)
//   @b = global [2 x ptr] [ptr no_cfi @f, ptr dso_local_equivalent @f]
//   @c = global ptr ptrauth (ptr @f, i32 0, i64 1)
//   define ptr @f() { a: ret ptr blockaddress(@f, %a) }
// test old_block_address 2.9
//   @g = global i8* blockaddress(@f, "a")
// test inline_asm 22
//   call void asm sideeffect alignstack inteldialect unwind "nop", ""()
fn compound_value(p: &mut Parser<'_>, kind: SyntaxKind) {
    let (start, first) = (p.start(), p.current());
    if kind == AGGREGATE {
        return aggregate(p, start);
    }
    p.bump();
    flags(p);
    match kind {
        CONST_CAST => bracketed(p, L_PAREN, R_PAREN, |p| {
            typed_value(p);
            p.expect(TO_KW);
            types::ty(p);
        }),
        CONST_GEP => gep_operands(p),
        INLINE_ASM => {
            while p.eat_if(|kind| {
                matches!(kind, SIDEEFFECT_KW | ALIGNSTACK_KW | INTELDIALECT_KW | UNWIND_KW | WORD)
            }) {}
            string(p);
            p.expect(COMMA);
            string(p);
        }
        BLOCK_ADDRESS => bracketed(p, L_PAREN, R_PAREN, |p| {
            value(p);
            p.expect(COMMA);
            // A bare token, as it names a block of another function and is no use in this one.
            if !p.eat(STRING) {
                p.expect(LOCAL_NAME);
            }
        }),
        SYMBOL_WRAPPER => value(p),
        _ => {
            if first.is_compare_opcode() {
                word(p, "a predicate");
            }
            list(p, L_PAREN, R_PAREN, |p| {
                if !p.eat(INTEGER) {
                    typed_value(p);
                }
            });
        }
    }
    p.finish(start, kind);
}

// test aggregates 22
//   @g = global { [0 x i8], <{ i8 }>, <2 x i8> } { [0 x i8] [], <{ i8 }> <{ i8 1 }>, <2 x i8> <i8 1, i8 2> }
/// `'[' TypedValue,* ']' | '{' TypedValue,* '}' | '<' TypedValue,* '>' | '<' '{' TypedValue,* '}' '>'`
fn aggregate(p: &mut Parser<'_>, start: Marker) {
    match p.current() {
        L_BRACKET => list(p, L_BRACKET, R_BRACKET, typed_value),
        L_BRACE => list(p, L_BRACE, R_BRACE, typed_value),
        _ if p.nth(1) == L_BRACE && !at_vector_of_struct_pointers(p) => {
            p.bump();
            list(p, L_BRACE, R_BRACE, typed_value);
            p.expect(R_ANGLE);
        }
        _ => {
            p.bump();
            typed_value(p);
            while p.eat(COMMA) {
                typed_value(p);
            }
            p.expect(R_ANGLE);
        }
    }
    p.finish(start, AGGREGATE);
}

// test vector_of_struct_pointers
//   @g = global <1 x {}*> <{}* null>
/// Tells `<{}* null, {}* null>` from a packed struct.
fn at_vector_of_struct_pointers(p: &mut Parser<'_>) -> bool {
    p.nth(2) == R_BRACE && p.nth(3) == STAR
}

// test constant_gep 22
//   @g = global ptr getelementptr nuw inbounds inrange(-1, 1) (i8, ptr @g, i8 1)
// test constant_gep_with_inrange_index 14
//   @g = global i8* getelementptr ({ i8 }, { i8 }* null, i32 0, inrange i32 0)
// test old_constant_gep 3.6
//   @g = global i8* getelementptr (i8* null, i8 1)
/// `InRange? '(' (Type ',')? TypedValue (',' 'inrange'? TypedValue)* ')'`
fn gep_operands(p: &mut Parser<'_>) {
    node(p, IN_RANGE, |p| {
        if p.eat(INRANGE_KW) {
            list(p, L_PAREN, R_PAREN, integer);
        }
    });
    bracketed(p, L_PAREN, R_PAREN, |p| {
        address(p);
        while p.eat(COMMA) {
            if p.at(INRANGE_KW) {
                p.leaf(IN_RANGE);
            }
            typed_value(p);
        }
    });
}
