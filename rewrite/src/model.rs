//! What the text means: types, definitions and uses, for old and modern IR alike.
//!
//! A [`Module`] knows the top-level items, and a [`Scope`] the inside of one function.
//!
//! ```
//! use llup_rewrite::model::Module;
//!
//! let module = Module::new("define i32 @get(i32* %p) {\n  %v = load i32* %p\n  ret i32 %v\n}");
//! let scope = module.scope(module.global(&"get".into()).unwrap());
//! let v = scope.get(&"v".into()).unwrap();
//! assert_eq!(scope.local_type(v).unwrap().to_string(), "i32");
//! assert_eq!(scope.uses(v).len(), 1);
//! ```

pub use llup_ir::{
    CallForm, DataLayout, Document, Era, FloatKind, Item, Local, MetadataClass, MetadataNode,
    MetadataOperand, Module, Pointee, Scope, Signature, Tokens, Type, Uses,
};
pub use llup_ir::{CallSite, Dependencies, Symbol, named_operands};
