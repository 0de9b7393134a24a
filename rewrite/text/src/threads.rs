//! Shares work out over rayon's current pool, where the text is large enough to repay it.

use rayon::prelude::*;

/// A text below this takes less time than starting the pool's threads, which any call to rayon does.
pub const LARGE_TEXT: usize = 128 * 1024;

/// The results of `work` for each of `parts`, in order. Together they concern `bytes` of text.
pub fn map<T: Send, R: Send>(
    parts: Vec<T>,
    bytes: usize,
    work: impl Fn(T) -> R + Sync + Send,
) -> Vec<R> {
    if bytes < LARGE_TEXT {
        parts.into_iter().map(work).collect()
    } else {
        // Parts differ in cost, so a thread that is given a run of them may be left working alone.
        parts.into_par_iter().with_max_len(1).map(work).collect()
    }
}

/// The first result of `work` for `parts` that is not `None`.
pub fn find_map<T: Send, R: Send>(
    parts: Vec<T>,
    bytes: usize,
    work: impl Fn(T) -> Option<R> + Sync + Send,
) -> Option<R> {
    if bytes < LARGE_TEXT {
        parts.into_iter().find_map(work)
    } else {
        parts.into_par_iter().find_map_first(work)
    }
}
