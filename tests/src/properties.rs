//! What holds for any text at all. The fuzzer and the seeded tests both check these.

use llup_rewrite::syntax::{Dialect, parse_dialect};
use llup_rewrite::{Options, upgrade};

/// The tree prints back byte for byte, in both dialects.
pub fn prints_back(text: &str) {
    for dialect in [Dialect::Ir, Dialect::Pattern] {
        assert_eq!(parse_dialect(text, dialect).syntax().to_string(), text);
    }
}

/// An upgrade does not panic, points only into its input, writes what parses, and leaves nothing for a second run to do.
pub fn settles(text: &str, options: &Options) {
    let first = upgrade(text, options);
    for diagnostic in &first.diagnostics {
        assert!(
            text.get(std::ops::Range::from(diagnostic.range)).is_some(),
            "{diagnostic:?} is not in:\n{text}"
        );
    }
    assert_eq!(first.edits.apply(text), first.text);
    assert!(!first.is_refused() || first.text == text);
    let second = upgrade(&first.text, options);
    let is_broken = second.diagnostics.iter().any(|found| found.code.name == "syntax-error");
    assert!(first.is_refused() || !is_broken, "input:\n{text}\nresult:\n{}", first.text);
    assert!(
        second.text == first.text,
        "input:\n{text}\nfirst run:\n{}\nsecond run:\n{}",
        first.text,
        second.text
    );
}
