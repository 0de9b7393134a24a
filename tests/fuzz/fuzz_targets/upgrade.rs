#![no_main]

use llup_rewrite::{Format, Options};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // The first words tell the format, so that each file of the corpus is read as what it is.
    let format = match text.as_bytes() {
        [b'#', b' ', b'R', b'U', b'N', ..] | [b'-', b'-', b'-', ..] => Format::Mir,
        [b'#', b' ', ..] => Format::Markdown,
        [b'/', b'/', ..] => Format::Cpp,
        [b'.', b'.', ..] => Format::ReStructuredText,
        [b'0'..=b'9', ..] => Format::Listing,
        _ => Format::Ir,
    };
    llup_tests::properties::settles(text, &Options { format, ..Options::default() });
});
