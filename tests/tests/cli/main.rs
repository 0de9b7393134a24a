//! The command line, through the program. The tests use `sh`, `git` and `patch`.

#![cfg(unix)]

mod commands;
mod diffs;
mod encodings;
mod finding;
mod options;
mod reports;
mod terminal;
mod verify;
mod writing;
