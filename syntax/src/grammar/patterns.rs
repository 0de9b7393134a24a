//! FileCheck patterns: IR with holes, cut off anywhere, among text that is no IR.

use super::attributes::{self, Place};
use super::{instructions, items, metadata, node, types, values};
use crate::SyntaxKind::*;
use crate::parser::Parser;

// test_pattern holes
//   [[V:%.*]] = load {{.*}}* [[P]], align {{[0-9]+}}
//   call void @f(i{{32|64}} %x{{.*}})
// test_pattern cut_off
//   ) nounwind
//   bitcast (i8* @g to
//   jmp *%rax ; b8ff
/// Parses every stretch of one pattern that looks like IR, and leaves the other tokens bare.
pub(crate) fn pattern(p: &mut Parser<'_>) {
    let start = p.start();
    while !p.at(EOF) {
        let before = p.start();
        p.begin_statement();
        stretch(p);
        if !p.has_advanced(before) {
            p.bump();
        }
    }
    p.finish(start, PATTERN);
}

fn stretch(p: &mut Parser<'_>) {
    let is_named = p.nth(1) == EQUALS;
    match (p.current(), p.nth(1)) {
        // These words are far more often part of something else: `unwind label`, `CHECK-NOT: malloc`.
        (UNWIND_KW, _) => {}
        (MALLOC_KW | FREE_KW, next) if !types::starts_type(next) => {}
        (HOLE, next) if !is_named && !matches!(next, STAR | ADDRSPACE_KW) => {}
        // What follows the parameters, the brace of a group or `Function Attrs:`.
        (R_PAREN | L_BRACE | LABEL, next) if next.is_attribute() => {
            p.bump();
            node(p, ATTRIBUTE_GROUP, |p| attributes::attributes(p, Place::Function));
        }
        (LABEL, _) => {}
        // A node whose number is left out, or is all in a variable.
        (METADATA_NAME, L_PAREN) | (DISTINCT_KW, METADATA_NAME) => metadata::operand(p),
        (HOLE, EQUALS) if matches!(p.nth(2), METADATA_NAME | DISTINCT_KW) => {}
        // These show what they are with no list or type around them.
        (CAPTURES_KW | MEMORY_KW | INITIALIZES_KW | NOFPCLASS_KW | DENORMAL_FPENV_KW, L_PAREN) => {
            attributes::attribute(p)
        }
        (RANGE_KW, L_PAREN) if p.nth(2) == INTEGER_TYPE => attributes::attribute(p),
        (FLOAT_BITS, _) | (SPLAT_KW, L_PAREN) => values::value(p),
        _ if at_constant_expression(p) => values::value(p),
        _ => match items::item_kind(p) {
            Some(FRAGMENT) => _ = instructions::statement(p),
            // The name is cut off here, where in a module it would be missing.
            Some(TYPE_DEF | GLOBAL_VARIABLE) if !is_named => {}
            Some(kind) => node(p, kind, |p| items::item_of_kind(p, kind)),
            None if types::starts_type(p.current()) => instructions::argument(p),
            None => {}
        },
    }
}

/// Tells `bitcast (…)` and `getelementptr inbounds (…)` from the instructions.
fn at_constant_expression(p: &mut Parser<'_>) -> bool {
    let after_flag = 1 + usize::from(p.nth(1).is_flag());
    p.current().is_constant_opcode() && p.nth(after_flag) == L_PAREN
}
