#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    llup_tests::properties::settles(text, &llup_rewrite::Options::default());
});
