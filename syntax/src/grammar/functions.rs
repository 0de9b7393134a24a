use super::attributes::{self, Place};
use super::{instructions, items, metadata, node, types};
use crate::Dialect;
use crate::SyntaxKind::*;
use crate::parser::Parser;

// test declaration 22
//   declare !note !{} extern_weak fastcc zeroext i8 @f(i8 inreg, ...) unnamed_addr addrspace(1) cold
// test definition 22
//   define void @f() #0 section "s" align 4 gc "g" prefix i8 1 prologue {} {} personality ptr @f !note !{} { ret void }
// test preferred_alignment 23
//   define void @f() flatten align 4 prefalign(16) gc "g" { ret void }
// test_err faulty_header
//   define void @f(i8 1) {
//     ret void
//   }
/// `('declare' Attachment* | 'define') Modifier* Convention? Attribute* Type name ParamList Suffix* Body?`
pub(super) fn function(p: &mut Parser<'_>) {
    let is_definition = p.at(DEFINE_KW);
    p.bump();
    while p.at(METADATA_NAME) {
        metadata::attachment(p);
    }
    items::modifiers(p);
    attributes::opt_convention(p);
    attributes::attributes(p, Place::Result);
    types::ty(p);
    if p.expect(GLOBAL_NAME) {
        types::param_list(p);
    }
    loop {
        match p.current() {
            UNNAMED_ADDR_KW | LOCAL_UNNAMED_ADDR_KW => p.bump(),
            ADDRSPACE_KW if !at_unnamed_variable(p) => types::opt_address_space(p),
            SECTION_KW | PARTITION_KW | COMDAT_KW | GC_KW | PREFIX_KW | PROLOGUE_KW
            | PERSONALITY_KW | PREFALIGN_KW => items::property(p),
            METADATA_NAME if is_definition && p.nth(1) != EQUALS => metadata::attachment(p),
            WORD if is_definition => attributes::attribute(p),
            _ if attributes::at_attribute(p, Place::Function) => attributes::attribute(p),
            _ => break,
        }
    }
    // A pattern has one line, and the rest of it is read stretch by stretch.
    if is_definition && p.dialect == Dialect::Ir {
        // After a fault in the header, the body is still worth finding.
        if p.statement_failed() {
            node(p, ERROR, |p| {
                while !p.at_line_start() && !matches!(p.current(), L_BRACE | EOF) {
                    p.bump();
                }
            });
        }
        body(p);
    }
}

// test unnamed_variable_after_declaration 2.9
//   declare void @f()
//   addrspace(1) global i8 0
/// Whether an `addrspace(N)` after a declaration begins the next item, as it could while variables needed no name.
fn at_unnamed_variable(p: &mut Parser<'_>) -> bool {
    matches!(p.nth(4), GLOBAL_KW | CONSTANT_KW | UNNAMED_ADDR_KW)
}

/// `Fragment = Block+`
pub(super) fn fragment(p: &mut Parser<'_>) {
    // No bracket is around them to jump over, and an error inside must end where a full parse ends it.
    let skims = std::mem::replace(&mut p.skims, false);
    while at_block(p) {
        block(p);
    }
    p.skims = skims;
}

// test old_bodies 2.9
//   define void @f() begin ret void end
//   define void @g() begin ret void }
//   define void @h() { ret void end
// test_err unclosed_body
//   define void @f() {
//     ret void
//   declare void @g()
/// `Body = ('{' | 'begin') (Block | UseListOrder)* ('}' | 'end')`
fn body(p: &mut Parser<'_>) {
    let start = p.start();
    let close = if p.eat(BEGIN_KW) { END_KW } else { R_BRACE };
    if close == END_KW || p.open(L_BRACE) {
        while !at_end_of_body(p) {
            if at_block(p) {
                block(p);
            } else if p.at(USELISTORDER_KW) {
                node(p, USE_LIST_ORDER, items::use_list_order);
            } else {
                stray_line(p);
            }
        }
        p.begin_statement();
    }
    // Either closer could follow either opener.
    if p.has_advanced(start) && !p.eat_if(|kind| matches!(kind, R_BRACE | END_KW)) {
        p.expect(close);
    }
    p.finish(start, BODY);
}

/// Whether the closer is next, or what shows that it is missing.
fn at_end_of_body(p: &Parser<'_>) -> bool {
    matches!(p.current(), R_BRACE | END_KW | EOF | DEFINE_KW | DECLARE_KW)
}

fn at_block(p: &mut Parser<'_>) -> bool {
    p.at(LABEL) || instructions::at_statement(p)
}

// test blocks 22
//   br label %1
//   ret void
//   named: %x = freeze i8 0
// test_err rest_of_line
//   ret void 1
//   unreachable
/// `Block = label? Statement*`, up to a terminator.
fn block(p: &mut Parser<'_>) {
    node(p, BLOCK, |p| {
        p.eat(LABEL);
        while instructions::at_statement(p) {
            p.begin_statement();
            let kind = instructions::statement(p);
            let has_rest = !p.at_line_start() && !matches!(p.current(), EOF | R_BRACE | END_KW);
            if has_rest && (p.statement_failed() || !(at_block(p) || p.at(USELISTORDER_KW))) {
                p.error("the end of the instruction");
                p.skip_line();
            }
            if kind.is_terminator() {
                break;
            }
        }
    });
}

fn stray_line(p: &mut Parser<'_>) {
    p.begin_statement();
    p.error("an instruction");
    p.skip_line();
}
