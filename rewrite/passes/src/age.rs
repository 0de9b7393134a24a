//! Which rules a text was written under, for the forms that every release reads but not alike.

use crate::prelude::*;

/// Whether a text is from before a release up to 17. One that shows no age counts as such unless it has
/// opaque pointers, as all that the later releases print does.
pub(crate) fn is_taken_for_before(module: &Module<'_>, release: Release) -> bool {
    let era = module.era();
    era.is_before(release).unwrap_or(era.earliest < Release::major(13))
}
