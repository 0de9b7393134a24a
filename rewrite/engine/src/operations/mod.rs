//! The editing operations of [`Context`](crate::Context) that are made of simpler ones.

mod attributes;
mod blocks;
mod calls;
mod cloning;
mod consequences;
mod items;
mod lookup;
mod names;
mod parameters;
mod refusal;

pub(crate) use attributes::AttributeChanges;
pub use attributes::AttributeSite;
pub(crate) use consequences::Done;
pub use consequences::{Consequences, ItemRenaming, NewSignature, Slot};
pub use lookup::is_intrinsic;
pub use names::{Definition, check_name, metadata_name, quoted};
pub use parameters::{NewParameter, Parameter};
pub use refusal::{CANNOT_REFACTOR, Expected, Reason, Refusal};
