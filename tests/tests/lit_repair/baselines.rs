//! The stored file: old versions, damage, and recording twice.

use crate::{ADD, LIT, Suite, with_inferred_flag};

const BASELINE: &str = "llup-baseline.jsonl.gz";

/// What `record` wrote for `Suite::add("t", _)`. It must never be made anew.
const VERSION_1: &[u8] = include_bytes!("version-1.jsonl.gz");

#[test]
#[ignore = "needs LLVM"]
fn version_1_still_serves() {
    let suite = Suite::new();
    suite.add("t", &with_inferred_flag()).0.write(BASELINE, VERSION_1);
    suite.repair("test").exits(0).says("test/t.ll: respelled");
}

#[test]
fn one_that_cannot_be_used_is_found_before_lit_is_started() {
    let suite = Suite::new();
    let repair = || suite.0.llup("lit repair --lit ./absent test").exits(2);
    repair().says("there is no baseline at llup-baseline.jsonl.gz; run `llup lit record`");
    suite.0.write(BASELINE, VERSION_1);
    repair().says("cannot run ./absent");
    for at in (0..VERSION_1.len()).step_by(13) {
        suite.0.write(BASELINE, &VERSION_1[..at]);
        repair().says("is damaged");
        let mut flipped = VERSION_1.to_vec();
        flipped[at] ^= 0x55;
        suite.0.write(BASELINE, flipped);
        repair().says("baseline").omits("llup failed");
    }
    suite
        .0
        .shell(&format!(
            r#"echo '{{"format":"llup-lit-baseline","version":2}}' | gzip > {BASELINE}"#
        ))
        .exits(0);
    repair().says("has version 2, and this llup reads up to 1");
}

#[test]
fn another_file_is_not_overwritten() {
    let suite = Suite::new();
    suite
        .0
        .write("notes", "mine")
        .llup("lit record --baseline notes test")
        .exits(2)
        .says("notes is not a baseline");
    assert_eq!(suite.0.read("notes"), "mine");
}

#[test]
#[ignore = "needs LLVM"]
fn recording_with_the_new_compiler_loses_nothing() {
    let suite = Suite::new();
    suite.add("same", ADD).add("t", &with_inferred_flag()).record().exits(0);
    suite
        .0
        .shell(&format!("$LLUP lit record --lit '{LIT} -Dcc=new' test"))
        .exits(0)
        .says("Kept the earlier recording of 1 test");
    suite.repair("test").exits(0).says("test/t.ll: respelled");
}

#[test]
#[ignore = "needs LLVM"]
fn one_of_other_tests_is_refused() {
    let suite = Suite::new();
    suite.add("other", ADD).0.write(BASELINE, VERSION_1);
    suite.repair("test").exits(2).says("is of other tests");
}
