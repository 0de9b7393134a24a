//! The command line, through the program. The tests use `sh`, `git` and `patch`.

#![cfg(unix)]

mod commands;
mod config;
mod diffs;
mod encodings;
mod finding;
mod formats;
mod options;
mod refactor;
mod reports;
mod terminal;
mod verify;
mod writing;
