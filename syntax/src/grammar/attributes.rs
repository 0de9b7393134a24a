use super::{bracketed, integer, metadata, node, string, types};
use crate::Dialect;
use crate::SyntaxKind::*;
use crate::parser::Parser;

/// Where attributes stand, which decides whether a string or a word is one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// Before a return type.
    Result,
    Param,
    /// Between the type and the value of an argument.
    Argument,
    /// After the value of an argument, as up to 2.9.
    AfterArgument,
    /// After a parameter or argument list.
    Function,
    /// At the end of a global variable.
    Variable,
    /// Between the braces of a group.
    Group,
    FunctionType,
}

/// `Attribute*`
#[inline]
pub(super) fn attributes(p: &mut Parser<'_>, place: Place) {
    while at_attribute(p, place) {
        attribute(p);
    }
}

// test attribute_places 22
//   call noundef "a" i8 undef(ptr align 4 "b"="c" null) nounwind "d" #0
// test old_attribute_places 2.9
//   call i8 @f(i8 "x" sext, i8* %p byval) zeroext
//   "y" = call void () nounwind* ()* @g()
// test unknown_attributes
//   define of_a_fork i8 @f(i8 of_a_fork(1) %x) of_a_fork { ret i8 %x }
//   attributes #0 = { of_a_fork }
#[inline]
pub(super) fn at_attribute(p: &mut Parser<'_>, place: Place) -> bool {
    match (p.current(), place) {
        (kind, Place::FunctionType) => kind.is_plain_attribute() && kind != ALIGN_KW,
        (kind, _) if kind.is_attribute() => true,
        (SEXT_KW | ZEXT_KW, Place::AfterArgument) => true,
        (_, Place::AfterArgument) => false,
        (GROUP_ID, _) => true,
        (SEXT_KW | ZEXT_KW, _) => p.dialect == Dialect::Ir && !at_extension(p, place),
        // Forks have attributes of their own. Where a statement may end, a new line of unknown words is an error.
        (WORD, Place::Function | Place::Variable) => !p.at_line_start(),
        (WORD, _) => true,
        // Up to 2.9 a bare string could be the name of a type or a value.
        (STRING, _) if p.nth(1) == EQUALS => matches!(p.nth(2), STRING | HOLE),
        (STRING, Place::Result) => !matches!(p.nth(1), STAR | L_PAREN | GLOBAL_NAME),
        (STRING, Place::Argument) => {
            let has_old_attribute =
                p.nth(1).is_attribute() || matches!(p.nth(1), SEXT_KW | ZEXT_KW);
            !matches!(p.nth(1 + usize::from(has_old_attribute)), COMMA | R_PAREN)
        }
        (STRING, _) => true,
        // A hole that the missing type or value would have to be is no attribute.
        (HOLE, Place::Result) => {
            p.nth(1).is_attribute() || (types::starts_type(p.nth(1)) && p.nth(2) != L_PAREN)
        }
        (HOLE, Place::Param | Place::Argument) => !matches!(p.nth(1), COMMA | R_PAREN | EOF),
        (HOLE, _) => true,
        _ => false,
    }
}

// test extension_as_attribute 2.9
//   declare zext
//     i8 @f(i8 sext
//     ) sext
//   define void @g() {
//     call i8 @f(i8 zext
//       1, i8 zext (i1 true to i8)) zext
//     %x = call i8 @h()
//     zext i8 %x to i16
//   }
/// Whether `sext` or `zext` begins a cast. Up to 2.9 they also stood for `signext` and `zeroext`.
#[cold]
fn at_extension(p: &mut Parser<'_>, place: Place) -> bool {
    match (place, p.nth(1)) {
        (Place::Result | Place::Param, _) => false,
        (Place::Argument, next) => next == L_PAREN,
        (Place::Function, LOCAL_NAME | STRING) => p.nth(2) != EQUALS,
        (Place::Function, next) => matches!(next, INTEGER_TYPE | L_ANGLE | NNEG_KW),
        _ => true,
    }
}

// test attribute_arguments 22
//   declare range(i8 -1, 2) i8 @f(ptr byval(i8) align(4) initializes((0, 1), (2, 3)), float nofpclass(nan ninf sub))
//   declare void @g(ptr captures(address, ret: provenance)) memory(read, argmem : none) allockind("free") uwtable(sync)
// test attributes_of_23 23
//   declare void @f(ptr dead_on_return(4)) noipa nooutline denormal_fpenv(ieee|dynamic, float: preservesign)
/// `Attribute = word ('(' … ')' | '=' integer)? | 'align' integer | string ('=' string)? | '#0'`
pub(super) fn attribute(p: &mut Parser<'_>) {
    node(p, ATTRIBUTE, |p| {
        let name = p.current();
        p.bump();
        match (name, p.current()) {
            (STRING, EQUALS) => {
                p.bump();
                string(p);
            }
            (ALIGN_KW | ALIGNSTACK_KW, EQUALS) => {
                p.bump();
                integer(p);
            }
            (STRING | GROUP_ID | HOLE, _) => {}
            (RANGE_KW, L_PAREN) => bracketed(p, L_PAREN, R_PAREN, |p| {
                types::ty(p);
                integer(p);
                p.expect(COMMA);
                integer(p);
            }),
            (_, L_PAREN) if name.is_type_attribute() => bracketed(p, L_PAREN, R_PAREN, types::ty),
            (_, L_PAREN) => metadata::field_group(p),
            (ALIGN_KW, _) => integer(p),
            _ => {}
        }
    });
}

// test conventions 22
//   declare cc 10 void @f()
//   declare cc10 void @g()
//   declare spir_func void @h()
//   declare riscv_vls_cc(32) void @i()
/// `Convention = 'fastcc' | 'cc' integer | 'riscv_vls_cc' '(' integer ')' | …`
#[inline]
pub(super) fn opt_convention(p: &mut Parser<'_>) {
    node(p, CONVENTION, |p| {
        if p.eat(CC_KW) {
            integer(p);
        } else if p.eat(CONVENTION_NAME) && p.at(L_PAREN) {
            bracketed(p, L_PAREN, R_PAREN, integer);
        }
    });
}
