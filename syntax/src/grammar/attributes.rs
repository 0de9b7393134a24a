use super::{bracketed, integer, metadata, node, string, types};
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
    /// After a parameter or argument list, and in a group.
    Function,
    FunctionType,
}

/// `Attribute*`
#[inline]
pub(super) fn attributes(p: &mut Parser<'_>, place: Place) {
    while at_attribute(p, place) {
        attribute(p);
    }
}

#[inline]
pub(super) fn at_attribute(p: &mut Parser<'_>, place: Place) -> bool {
    match (p.current(), place) {
        (kind, Place::FunctionType) => kind.is_plain_attribute() && kind != ALIGN_KW,
        (kind, _) if kind.is_attribute() => true,
        (SEXT_KW | ZEXT_KW, Place::AfterArgument) => true,
        (_, Place::AfterArgument) => false,
        (GROUP_ID, _) => true,
        // Forks and later releases have attributes of their own.
        (WORD, _) => !p.at_line_start(),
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
