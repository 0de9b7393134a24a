//! A test is written only if it passes, and a run that ends early leaves nothing.

use std::time::Duration;

use crate::{ADD, LIT, Suite, TEST, with_inferred_flag};

#[test]
#[ignore = "needs LLVM"]
fn a_repair_that_fails_when_it_is_run_is_not_written() {
    let suite = Suite::new();
    let test = format!("; RUN: %cc t | FileCheck %s\n; RUN: not grep 'n[u]w' %s\n{TEST}");
    suite.add_script("t", &test, ADD, &with_inferred_flag()).record().exits(0);
    suite
        .repair("test")
        .exits(1)
        .says("test/t.ll: behaviour, by hand: it fails with its checks moved, too");
    assert_eq!(suite.test("t"), test);
}

#[test]
#[ignore = "needs LLVM"]
fn a_lit_that_fails_changes_nothing() {
    let suite = Suite::new();
    suite.add("t", &with_inferred_flag()).record().exits(0);
    let (test, baseline) = (suite.test("t"), suite.0.read_bytes("llup-baseline.jsonl.gz"));
    suite.0.write_script(
        "once",
        &format!(
            "mkdir ran 2>/dev/null || {{ echo broken >&2; exit 3; }}\nexec {LIT} -Dcc=new \"$@\""
        ),
    );
    suite
        .0
        .llup("lit repair --lit ./once test")
        .exits(2)
        .says("./once ended without results (exit status: 3): broken");
    suite.0.llup("lit record --lit ./once test").exits(2);
    suite
        .0
        .llup("lit record --lit ./absent test")
        .exits(2)
        .says("cannot run ./absent; name your lit with --lit");
    suite.repair("nowhere").exits(2).says("did not discover any tests");
    assert_eq!((suite.test("t"), suite.0.read_bytes("llup-baseline.jsonl.gz")), (test, baseline));
}

#[test]
#[ignore = "needs LLVM"]
fn ctrl_c_ends_the_tests_and_leaves_nothing() {
    let suite = Suite::new();
    suite.add("t", &with_inferred_flag()).record().exits(0);
    let (test, started) = (suite.test("t"), suite.0.path("started"));
    suite.0.write(
        "cc",
        format!("echo $$ > {0}.new; mv {0}.new {0}; exec sleep 600", started.display()),
    );
    let mut command = suite.0.llup_command("lit repair test --lit");
    let mut llup =
        command.arg(format!("{LIT} -Dcc=new")).env("TMPDIR", suite.0.path("tmp")).spawn().unwrap();
    while !started.exists() {
        assert_eq!(llup.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(20));
    }
    suite.0.shell(&format!("kill -INT {}", llup.id())).exits(0);
    assert_eq!(llup.wait().unwrap().code(), Some(130));
    // The command line of a process that has ended is empty, if it is there at all.
    while std::fs::read(format!("/proc/{}/cmdline", suite.0.read("started").trim()))
        .is_ok_and(|it| !it.is_empty())
    {
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!((suite.test("t"), suite.0.list("tmp")), (test, vec![".keep".to_owned()]));
}
