//! The `llup` program as the tests run it: the real one, with a bug that a file can ask for.

use std::process::ExitCode;

fn main() -> ExitCode {
    llup::run(|text, options| {
        assert!(text != llup_tests::samples::PANICKING, "the bug that this file asks for");
        llup_rewrite::upgrade(text, options)
    })
}
