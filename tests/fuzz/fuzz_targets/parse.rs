#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| llup_tests::properties::prints_back(text));
