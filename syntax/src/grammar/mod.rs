//! One grammar for every release: a function to a production, a module to an area.
//!
//! Old and new forms may be mixed, so each production decides by what it sees. One that fails
//! reports once and returns; the loops over items and instructions then skip to the next line.
//! Only that recovery looks at line ends: the tree of valid IR does not depend on its blanks.
//!
//! Beside each production are its samples, which `tests/samples.rs` describes and runs.

mod attributes;
mod functions;
mod instructions;
mod items;
mod metadata;
mod patterns;
mod types;
mod values;

use crate::SyntaxKind::{self, *};
use crate::parser::Parser;

pub(crate) use items::item;
pub(crate) use patterns::pattern;

/// `open (element (',' element)*)? close`
#[inline]
fn list(
    p: &mut Parser<'_>,
    open: SyntaxKind,
    close: SyntaxKind,
    mut element: impl FnMut(&mut Parser<'_>),
) {
    bracketed(p, open, close, |p| {
        if !p.at(close) {
            element(p);
            while p.eat(COMMA) {
                element(p);
            }
        }
    });
}

/// `open inside close`
#[inline]
fn bracketed(
    p: &mut Parser<'_>,
    open: SyntaxKind,
    close: SyntaxKind,
    inside: impl FnOnce(&mut Parser<'_>),
) {
    let start = p.start();
    if p.open(open) {
        inside(p);
    }
    if p.has_advanced(start) {
        p.expect(close);
    }
}

/// Makes a node of what `production` takes.
#[inline]
fn node(p: &mut Parser<'_>, kind: SyntaxKind, production: impl FnOnce(&mut Parser<'_>)) {
    let start = p.start();
    production(p);
    p.finish(start, kind);
}

fn integer(p: &mut Parser<'_>) {
    p.expect(INTEGER);
}

fn string(p: &mut Parser<'_>) {
    p.expect(STRING);
}

/// A word that only its position gives a meaning, such as a predicate.
fn word(p: &mut Parser<'_>, wanted: &'static str) {
    if !p.eat_if(|kind| kind.is_word() || kind == HOLE) {
        p.error(wanted);
    }
}
