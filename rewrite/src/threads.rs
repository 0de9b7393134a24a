//! Shares work out over rayon's current pool, where the text is large enough to repay it.

use rayon::prelude::*;

/// A text below this takes less time than starting the pool's threads, which any call to rayon does.
pub(crate) const LARGE_TEXT: usize = 128 * 1024;

/// The results of `work` for each of `parts`, in order. Together they concern `bytes` of text.
pub(crate) fn map<T: Send, R: Send>(
    parts: Vec<T>,
    bytes: usize,
    work: impl Fn(T) -> R + Sync + Send,
) -> Vec<R> {
    if bytes < LARGE_TEXT {
        parts.into_iter().map(work).collect()
    } else {
        parts.into_par_iter().map(work).collect()
    }
}
