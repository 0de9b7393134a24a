//! Seeded damage to the marks that hosts go by, and texts that are nothing but such marks.

use llup_rewrite::{Format, Options, upgrade};
use llup_tests::corpus::cases;

const MARKS: &[&str] = &[
    "\"",
    "'",
    "`",
    "\\",
    "\"\"\"",
    "{",
    "}",
    "{{",
    "}}",
    "(",
    ")",
    "$",
    "$1",
    "${",
    "$(",
    "%",
    "%%",
    "%s",
    "*",
    "\n",
    "\r\n",
    "/*",
    "(*",
    "#",
    "@",
    "r#",
    "R\"",
    "q\"",
    "{|",
    "[r|",
    "```",
    "::",
    "é",
    "\u{100000}",
    "…",
    ",",
    " + ",
    "{% highlight llvm %}\n",
    "{% endhighlight %}\n",
    "f(",
    "<",
    ";",
];

/// Checks that nothing panics, and that edits and diagnostics lie in the text.
fn try_upgrade(text: &str, format: Format) {
    let upgraded =
        std::panic::catch_unwind(|| upgrade(text, &Options { format, ..Options::default() }));
    let upgraded = upgraded.unwrap_or_else(|_| panic!("as {format:?}:\n{text}"));
    assert_eq!(upgraded.edits.apply(text), upgraded.text);
    for found in &upgraded.diagnostics {
        assert!(text.get(std::ops::Range::from(found.range)).is_some(), "{found:?} in:\n{text}");
    }
}

#[test]
fn damaged_hosts_are_read_safely() {
    let rounds = std::env::var("LLUP_ROUNDS").map_or(30, |rounds| rounds.parse().unwrap());
    let formats: Vec<_> = Format::all().collect();
    for case in
        cases().iter().filter(|case| ![Format::Ir, Format::Mir].contains(&case.options.format))
    {
        for seed in 0..rounds {
            let mut random = fastrand::Rng::with_seed(seed + case.input.len() as u64 * 1000);
            let mut text = case.input.clone();
            for _ in 0..random.usize(1..6) {
                let start = text.floor_char_boundary(random.usize(..=text.len()));
                let end = text.floor_char_boundary(start + random.usize(..3));
                text.replace_range(start..end, random.choice(MARKS).unwrap());
            }
            let is_misnamed = random.u8(..4) == 0;
            try_upgrade(
                &text,
                if is_misnamed { *random.choice(&formats).unwrap() } else { case.options.format },
            );
        }
    }
}

#[test]
fn marks_that_are_never_closed_are_read_safely() {
    for format in Format::all().filter(|&format| format != Format::Ir) {
        for mark in MARKS {
            try_upgrade(&format!("\"%v = load {}i8* %p", mark.repeat(40)), format);
        }
    }
}
