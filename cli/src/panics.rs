//! Panics as errors.

use std::panic::{self, AssertUnwindSafe};

/// Keeps panics from printing themselves, unless the user asked for backtraces.
pub fn silence() {
    if std::env::var_os("RUST_BACKTRACE").is_none_or(|setting| setting == "0") {
        panic::set_hook(Box::new(|_| {}));
    }
}

/// The result of `work`, or the message that it panicked with.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message").to_owned()
    })
}
