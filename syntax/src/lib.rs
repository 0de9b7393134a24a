//! A lossless parser for textual LLVM IR of every release from 2.5 to 23.
//!
//! One grammar reads old and new forms, whole modules and loose instructions. Any text gives a
//! [rowan] tree that prints back byte for byte, and a list of errors. [`ast`] has typed views of it.
//!
//! ```
//! use llup_syntax::ast::{self, AstNode};
//!
//! let text = "define i32 @get(i32* %p) {\n  %v = load i32* %p ; as before 3.7\n  ret i32 %v\n}\n";
//! let parsed = llup_syntax::parse(text);
//! assert!(parsed.errors().is_empty());
//! assert_eq!(parsed.syntax().to_string(), text);
//!
//! let load = parsed.root().descendants().find_map(ast::Access::cast).unwrap();
//! assert!(load.explicit_type().is_none());
//! assert_eq!(load.address().unwrap().text(), "i32* %p");
//! ```
//!
//! This crate gives the text no meaning: names, types and edits are in `llup-rewrite`.

#![warn(missing_docs)]
#![forbid(unsafe_code)]

pub mod ast;
mod builder;
mod error;
mod grammar;
mod items;
mod keywords;
mod kind;
mod kind_set;
mod lexer;
mod name;
mod node;
mod parse;
mod parser;
mod scan;

pub use error::{Problem, SyntaxError};
pub use items::{ItemParser, ItemTree, OutlineItem, ParsedItem, outline};
pub use kind::SyntaxKind;
pub use kind_set::KindSet;
pub use lexer::{holes, tokenize};
pub use name::Name;
pub use node::{Element, Elements, Node, Ranged, Token};
pub use parse::{Ir, Parse, SyntaxNode, parse, parse_dialect};
pub use rowan::{NodeOrToken, TextRange, TextSize};

/// How deeply types, constants and metadata may nest; each `*` of a pointer is a level too.
///
/// Making, walking and dropping a tree all recurse, and this keeps them within a thread's 2 MB of stack.
pub const MAX_DEPTH: u32 = 256;

/// The characters that are each a `HOLE` in any dialect: those of Unicode's last plane, which is for
/// private use. A template puts one in the place of each `$1`, `{name}` or `%s`.
pub const HOST_HOLES: std::ops::RangeInclusive<char> = '\u{100000}'..='\u{10FFFD}';

/// The language of a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// A module or a fragment of one.
    #[default]
    Ir,
    /// FileCheck patterns, one to a line: IR with holes, cut off anywhere.
    Pattern,
}
