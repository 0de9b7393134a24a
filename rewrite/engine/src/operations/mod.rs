//! The editing operations of [`Context`](crate::Context) that are made of simpler ones.

mod attributes;
mod items;
mod names;

pub(crate) use attributes::AttributeChanges;
pub use attributes::AttributeSite;
pub use names::Definition;
