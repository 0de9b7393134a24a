use super::attributes::{self, Place};
use super::{bracketed, integer, list, node};
use crate::Dialect;
use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

pub(super) fn starts_type(kind: SyntaxKind) -> bool {
    base_kind(kind).is_some()
}

// test postfix_types 14
//   @g = external global i8 (i16*, ...)* addrspace(1)*
/// `Type = BaseType ('*' | AddressSpace '*' | ParamList)*`
pub(super) fn ty(p: &mut Parser<'_>) {
    p.nested(|p| {
        let start = p.start();
        // Text such as `[* 0]` in a pattern is no type, so a star after it makes no pointer.
        let is_pattern = p.dialect == Dialect::Pattern;
        if is_pattern {
            p.begin_statement();
        }
        if !base_type(p) || (is_pattern && p.statement_failed()) {
            return;
        }
        while matches!(p.current(), STAR | ADDRSPACE_KW | L_PAREN) && p.deepen() {
            if p.at(L_PAREN) {
                param_list(p);
                // Up to 2.9 attributes could follow, as in `void () nounwind*`, and meant nothing.
                attributes::attributes(p, Place::FunctionType);
                p.finish(start, FUNCTION_TYPE);
            } else {
                opt_address_space(p);
                p.expect(STAR);
                p.finish(start, POINTER_TYPE);
            }
        }
    });
}

/// `ParamList = '(' (Type Attribute* name? | '...'),* ')'`
pub(super) fn param_list(p: &mut Parser<'_>) {
    node(p, PARAM_LIST, |p| {
        list(p, L_PAREN, R_PAREN, |p| {
            if !p.eat(ELLIPSIS) {
                node(p, PARAM, |p| {
                    ty(p);
                    attributes::attributes(p, Place::Param);
                    p.eat_if(|kind| matches!(kind, LOCAL_NAME | HOLE));
                });
            }
        });
    });
}

// test address_spaces 22
//   declare void @f(ptr addrspace (1), ptr addrspace("A"))
/// `AddressSpace = 'addrspace' '(' (integer | string) ')'`
#[inline]
pub(super) fn opt_address_space(p: &mut Parser<'_>) {
    if p.at(ADDRSPACE_KW) {
        node(p, ADDRESS_SPACE, |p| {
            p.bump();
            bracketed(p, L_PAREN, R_PAREN, |p| {
                if !p.eat(STRING) {
                    integer(p);
                }
            });
        });
    }
}

#[inline]
fn base_kind(first: SyntaxKind) -> Option<SyntaxKind> {
    Some(match first {
        INTEGER_TYPE | BYTE_TYPE => PRIMITIVE_TYPE,
        // Up to 2.9 a bare string was a local name.
        LOCAL_NAME | STRING => NAMED_TYPE,
        PTR_KW => OPAQUE_POINTER_TYPE,
        L_BRACKET => ARRAY_TYPE,
        L_ANGLE => VECTOR_TYPE,
        L_BRACE => STRUCT_TYPE,
        X86_MMX_KW => MMX_TYPE,
        OPAQUE_KW => OPAQUE_TYPE,
        UNION_KW => UNION_TYPE,
        TARGET_KW => TARGET_TYPE,
        BACKSLASH => UP_REFERENCE,
        HOLE => HOLE_TYPE,
        _ if first.is_float_type() || first.is_plain_type() => PRIMITIVE_TYPE,
        _ => return None,
    })
}

// test base_types 22
//   declare token @f(half, x86_amx, metadata, {}, <{ i8, ptr }>, target("a.b", i8, 1))
// test old_base_types 2.7
//   %T = type union { \2*, opaque*, "U" }
// test mmx_type 14
//   declare x86_mmx @f()
// test byte_types 23
//   @g = global [1 x b8] c"a"
#[inline]
fn base_type(p: &mut Parser<'_>) -> bool {
    let kind = base_kind(p.current()).filter(|&kind| kind != NAMED_TYPE || !p.at_next_definition());
    let Some(mut kind) = kind else {
        p.error("a type");
        return false;
    };
    let start = p.start();
    if kind != STRUCT_TYPE {
        p.bump();
    }
    match kind {
        OPAQUE_POINTER_TYPE => opt_address_space(p),
        VECTOR_TYPE if p.at(L_BRACE) => {
            kind = STRUCT_TYPE;
            list(p, L_BRACE, R_BRACE, ty);
            p.expect(R_ANGLE);
        }
        VECTOR_TYPE => sequence(p, R_ANGLE),
        ARRAY_TYPE => sequence(p, R_BRACKET),
        STRUCT_TYPE | UNION_TYPE => list(p, L_BRACE, R_BRACE, ty),
        TARGET_TYPE => list(p, L_PAREN, R_PAREN, |p| {
            if !p.eat_if(|kind| matches!(kind, STRING | INTEGER)) {
                ty(p);
            }
        }),
        UP_REFERENCE => integer(p),
        _ => {}
    }
    p.finish(start, kind);
    true
}

// test sequences 22
//   declare void @f([2 x <4 x i8>], <vscale x 1 x i1>)
// test_err sequence_without_x
//   @g = external global [2 i8]
/// `('vscale' 'x')? integer 'x' Type close`
fn sequence(p: &mut Parser<'_>, close: SyntaxKind) {
    if p.eat(VSCALE_KW) {
        p.expect(X_KW);
    }
    if p.at(HOLE) && p.nth(1) == close {
        p.bump();
    } else if p.expect(INTEGER) && p.expect(X_KW) {
        ty(p);
    }
    p.expect(close);
}
