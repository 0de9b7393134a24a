//! Upgrades and refactors textual LLVM IR, keeping its comments and formatting.
//!
//! It reads the IR of every release from 2.5 to 23, needs no LLVM, and does no I/O.
//!
//! ```
//! use llup_rewrite::{Options, edit, upgrade};
//!
//! let old = "\
//! define i32 @get(i32* %p) {
//!   %1 = load i32* %p ; may be stale
//!   ret i32 %1
//! }";
//! let upgraded = upgrade(old, &Options::default());
//! assert!(upgraded.diagnostics.is_empty());
//!
//! let edited = edit(&upgraded.text, |cx| {
//!     let get = cx.module().global(&"get".into())?;
//!     let scope = cx.scope(get);
//!     cx.rename(scope.locals().last()?, "value");
//!     cx.add_attribute(get, "nounwind");
//!     Some(())
//! })?;
//! assert_eq!(edited.text, "\
//! define i32 @get(ptr %p) nounwind {
//!   %value = load i32, ptr %p ; may be stale
//!   ret i32 %value
//! }");
//! # Ok::<(), llup_rewrite::EditError>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Upgrade a module, a test or a document | [`upgrade`], [`Options`] |
//! | Parse, and walk typed nodes | [`syntax`] |
//! | Ask for definitions, uses and types | [`model`] |
//! | Rename, name values, extract or erase | [`refactor`] |
//! | Make a change of your own | [`try_edit`], [`Context`] |
//! | Add a rewrite to every upgrade | [`Pass`], [`Context`] |
//! | Add a kind of file | [`hosts`] |
//! | Hand a change to an editor | [`Edits`] |
//!
//! A pass of your own can also run with no upgrade, and still reach FileCheck directives:
//!
//! ```
//! use llup_rewrite::syntax::SyntaxKind::GLOBAL_REF;
//! use llup_rewrite::{Options, Pass, Passes, upgrade};
//!
//! let mut passes = Passes::none();
//! passes.enable("check-lines")?;
//! passes.add(Pass::new("use-new").on(&[GLOBAL_REF], |global, cx| {
//!     (global.text() == "@old").then(|| cx.replace(global, "@new"))
//! }));
//! let test = "; CHECK: call void @old(i8* {{.*}})\ncall void @old(i8* null)";
//! let changed = upgrade(test, &Options { passes, ..Options::default() });
//! assert_eq!(changed.text, "; CHECK: call void @new(i8* {{.*}})\ncall void @new(i8* null)");
//! # Ok::<(), llup_rewrite::UnknownPass>(())
//! ```

#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod edit;
pub mod editor;
mod embedded;
mod formats;
mod groups;
pub mod hosts;
mod mir;
pub mod model;
mod modules;
mod options;
mod passes;
pub mod refactor;
mod settle;
mod stray_pointers;
mod upgrade;

pub use edit::{EditError, Edited, edit, try_edit};
pub use groups::Group;
pub use llup_engine::operations::{Expected, NewParameter, Parameter, Reason, Refusal};
pub use llup_engine::{
    Annotations, AttributeSite, Context, Definition, GaveUp, Margin, Pass, PassId, RegionKind,
    Regions, Selection, Settings, Spell, Stage, Text, UnknownPass, text,
};
pub use llup_hosts::Format;
pub use llup_ir::{Release, UnknownRelease};
pub use llup_repair as repair;
pub use llup_syntax::{self as syntax, TextRange, TextSize};
pub use llup_text::{Code, Diagnostic, Edit, Edits, Severity, SourceMap};
pub use options::Options;
pub use passes::Passes;
pub use upgrade::{Upgrade, codes, is_overridable, upgrade, upgrade_without_shortcuts};
