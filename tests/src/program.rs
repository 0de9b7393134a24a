//! The `llup` program as the tests run it: the real one, except that a file can ask for a panic, a
//! warning or a note. So the tests of reports do not depend on what any one pass has to say.

use std::process::ExitCode;

use llup_rewrite::{Options, Severity, TextRange, TextSize, Upgrade};
use llup_tests::samples::{PANICKING, code_of};

fn main() -> ExitCode {
    llup::run(upgrade)
}

fn upgrade(text: &str, options: &Options) -> Upgrade {
    assert!(text != PANICKING, "the bug that this file asks for");
    let mut upgrade = llup_rewrite::upgrade(text, options);
    for (request, severity) in
        [("; asks for a warning", Severity::Warning), ("; asks for a note", Severity::Note)]
    {
        for (at, _) in text.match_indices(request) {
            let range = TextRange::at(TextSize::of(&text[..at]), TextSize::of(request));
            upgrade.diagnostics.push(code_of(severity).at(range, "as this file asks"));
        }
    }
    upgrade
}
