//! FileCheck patterns: IR with holes, cut off anywhere, among text that is no IR.

use super::{instructions, items, types};
use crate::SyntaxKind::*;
use crate::parser::Parser;

/// Parses every stretch of one pattern that looks like IR, and leaves the other tokens bare.
pub(crate) fn pattern(p: &mut Parser<'_>) {
    let start = p.start();
    while !p.at(EOF) {
        let stretch = p.start();
        p.begin_statement();
        match items::item_kind(p) {
            Some(FRAGMENT) if p.at(LABEL) => {}
            Some(FRAGMENT) => _ = instructions::statement(p),
            Some(kind) => {
                items::item_of_kind(p, kind);
                p.finish(stretch, kind);
            }
            None if types::starts_type(p.current()) => instructions::argument(p),
            None => {}
        }
        if !p.has_advanced(stretch) {
            p.bump();
        }
    }
    p.finish(start, PATTERN);
}
