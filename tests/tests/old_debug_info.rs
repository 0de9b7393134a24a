//! Debug info from before 3.7 reaches the object file, where a debugger can read it.

use std::process::Command;

use llup_rewrite::{Options, Release, Severity, upgrade};
use llup_tests::Run;
use llup_tests::corpus::{Case, cases};

const TARGETS: [u8; 4] = [15, 16, 19, 22];

fn cases_named(start: &str) -> Vec<Case> {
    let is_wanted = |case: &Case| case.name().starts_with(&format!("old-debug-info/{start}"));
    let cases: Vec<Case> = cases().into_iter().filter(is_wanted).collect();
    assert!(!cases.is_empty());
    cases
}

/// The object file of a case. There is none if its debug info cannot be translated.
fn compile(case: &Case, target: u8, level: &str) -> Option<Vec<u8>> {
    let options = Options { target: Release::major(target), ..Options::default() };
    let upgraded = upgrade(&case.input, &options);
    if upgraded.diagnostics.iter().any(|found| found.code.severity != Severity::Note) {
        return None;
    }
    let mut compiler = Command::new(format!("llc-{target}"));
    compiler.args([level, "-filetype=obj", "-mtriple=x86_64-unknown-linux-gnu"]);
    let compiled = Run::with_input(&mut compiler, &upgraded.text).exits(0);
    assert_eq!(compiled.stderr, "", "{} for {target}", case.name());
    Some(compiled.stdout_bytes)
}

fn dump(object: &[u8], arguments: &[&str]) -> String {
    let mut reader = Command::new("llvm-dwarfdump-22");
    Run::with_input(reader.args(arguments).arg("-"), object).exits(0).stdout
}

/// Asserts that the entry of this name has all these words.
#[track_caller]
fn assert_entry(object: &[u8], name: &str, words: &[&str]) {
    let entry = dump(object, &["--name", name]);
    words.iter().for_each(|word| assert!(entry.contains(word), "no {word:?} in:\n{entry}"));
}

#[test]
#[ignore = "needs LLVM"]
fn each_release_gives_the_same_variables_and_lines() {
    for case in cases_named("llvm-") {
        let object = compile(&case, 22, "-O0").unwrap();
        assert_entry(&object, "add", &["DW_TAG_subprogram", "DW_AT_low_pc", "/src/add.c", "(3)"]);
        for argument in ["a", "b"] {
            assert_entry(&object, argument, &["DW_TAG_formal_parameter", "DW_OP_fbreg", "\"int\""]);
        }
        assert_entry(&object, "sum", &["DW_TAG_variable", "DW_OP_fbreg", "(4)", "\"int\""]);
        assert_entry(&object, "total", &["DW_TAG_variable", "DW_OP_addr", "(1)"]);
        let all = dump(&object, &["--debug-info"]);
        assert!(all.find("(\"a\")") < all.find("(\"b\")"), "{all}");

        let table = dump(&object, &["--debug-line"]);
        let rows = table.lines().filter(|row| row.starts_with("0x"));
        let mut lines: Vec<&str> = rows.filter_map(|row| row.split_whitespace().nth(1)).collect();
        lines.dedup();
        assert_eq!(lines, ["3", "4", "5", "6"], "{}", case.name());
    }
}

#[test]
#[ignore = "needs LLVM"]
fn members_and_captured_variables_keep_their_places() {
    let object = compile(&cases_named("classes")[0], 22, "-O0").unwrap();
    assert_entry(&object, "width", &["DW_AT_data_member_location\t(0x08)", "DW_ACCESS_private"]);
    assert_entry(&object, "bits", &["DW_AT_bit_size\t(0x03)", "DW_AT_data_bit_offset\t(0x65)"]);
    assert_entry(&object, "sides", &["DW_AT_const_value\t(4)"]);
    assert_entry(&object, "calls", &["DW_OP_addr"]);

    let object = compile(&cases_named("addresses")[0], 22, "-O0").unwrap();
    assert_entry(&object, "first", &["DW_OP_deref, DW_OP_plus_uconst 0x20"]);
}

#[test]
#[ignore = "needs LLVM"]
fn every_target_makes_valid_dwarf() {
    let mut verified = 0;
    for case in cases_named("") {
        for (target, level) in TARGETS.into_iter().zip(["-O0", "-O2"].into_iter().cycle()) {
            if let Some(object) = compile(&case, target, level) {
                assert!(dump(&object, &["--verify"]).contains("No errors."), "{}", case.name());
                verified += 1;
            }
        }
    }
    assert!(verified > TARGETS.len());
}
