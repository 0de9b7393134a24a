//! The passes and options that each release of LLVM's tools takes, and what became of the others.

pub(crate) mod fates;
pub(crate) mod lost;
pub(crate) mod opt_names;
