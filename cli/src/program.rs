//! How this process was started: as a program, or by a script such as the one that `pip` installs.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::{env, io};

/// The arguments of a script, whose process has those of its interpreter.
pub static SCRIPT_ARGUMENTS: OnceLock<Vec<OsString>> = OnceLock::new();

pub fn arguments() -> Vec<OsString> {
    SCRIPT_ARGUMENTS.get().cloned().unwrap_or_else(|| env::args_os().collect())
}

/// What starts llup again.
pub fn path() -> io::Result<PathBuf> {
    SCRIPT_ARGUMENTS
        .get()
        .and_then(|it| it.first())
        .map_or_else(env::current_exe, std::path::absolute)
}
