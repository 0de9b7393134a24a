//! The layer of `llup-rewrite` that says what IR means: types, layouts, symbols, uses, the metadata
//! graph and LLVM's own comments. It makes no edits.

#![forbid(unsafe_code)]

mod calls;
pub mod comments;
mod dependencies;
mod document;
mod era;
mod intrinsics;
mod item;
mod layout;
mod lower;
mod metadata;
mod module;
mod outline;
mod release;
mod roles;
mod scope;
mod shortcuts;
mod symbols;
mod types;
mod typing;
mod uses;

pub use calls::CallForm;
pub use dependencies::{CallSite, Dependencies};
pub use document::Document;
pub use era::Era;
pub use item::Item;
pub use layout::DataLayout;
pub use lower::MAX_TYPE_PARTS;
pub use metadata::{MetadataClass, MetadataNode, MetadataOperand, Tokens};
pub use module::Module;
pub use module::Reading;
pub use release::{Release, UnknownRelease};
pub use roles::named_operands;
pub use scope::{Local, Scope};
pub use shortcuts::{Shortcuts, Words};
pub use symbols::Symbol;
pub use types::{FloatKind, Pointee, Signature, Type};
pub use uses::Uses;
