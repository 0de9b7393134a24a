//! What is written, and what is said.

use serde_json::{Value, json};

use crate::{ADD, LIT, Suite, TEST, with_inferred_flag, with_lost_flag};

fn suite() -> Suite {
    let suite = Suite::new();
    suite
        .add("same", ADD)
        .add("inferred", &with_inferred_flag())
        .add("lost", &with_lost_flag())
        .add("also", &with_lost_flag());
    suite.record().exits(0).says("Recorded 4 tests in llup-baseline.jsonl.gz: 4 passed");
    suite
}

#[test]
#[ignore = "needs LLVM"]
fn spelling_is_absorbed_and_behaviour_waits_for_accept() {
    let suite = suite();
    let before = suite.test("lost");
    (suite.repair("test").exits(1).omits("same.ll"))
        .says("test/inferred.ll: respelled")
        .says("test/lost.ll: behaviour: the output changed in f\n  @@ f (RUN line 1)\n")
        .says("  - %x = add nsw i32 %a, 1\n  + %x = add i32 %a, 1\n")
        .says("4 tests: 1 passed, 1 respelled, 2 red.\n     2 behaviour: read the diffs, then add --accept");
    assert!(suite.test("inferred").ends_with("; CHECK-NEXT: add nuw nsw i32 %a, 1\n"));
    assert_eq!(suite.test("lost"), before);

    suite.repair("--accept test/also.ll").exits(0).says("test/also.ll: accepted");
    assert_eq!(suite.test("lost"), before);
    suite.repair("--accept test").exits(0).says("3 passed, 0 respelled, 1 accepted, 0 red");
    suite.0.shell(&format!("{LIT} -Dcc=new test")).exits(0);
    assert_eq!(suite.0.list("tmp"), [".keep"]);
}

#[test]
#[ignore = "needs LLVM"]
fn the_preview_is_a_patch_and_writes_nothing() {
    let suite = suite();
    let before = suite.test("inferred");
    let preview = suite
        .repair("--diff --accept test")
        .exits(1)
        .says("1 would be respelled, 2 would be accepted");
    assert_eq!(suite.test("inferred"), before);
    suite
        .0
        .write("preview", preview.stdout)
        .shell(&format!("patch -p1 < preview && {LIT} -Dcc=new test"))
        .exits(0);
}

#[test]
#[ignore = "needs LLVM"]
fn json() {
    let report: Value =
        serde_json::from_str(&suite().repair("--format json test").exits(1).stdout).unwrap();
    let summary = json!({ "passed": 1, "respelled": 1, "accepted": 0, "red": { "behaviour": 2 }, "no_longer_changed": 0 });
    assert_eq!(report["summary"], summary);
    let [_, inferred, lost] = &report["tests"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!([&inferred["path"], &inferred["status"]], ["test/inferred.ll", "respelled"]);
    assert_eq!(
        [&lost["status"], &lost["cause"], &lost["changes"][0]["function"]],
        ["red", "behaviour", "f"]
    );
}

#[test]
#[ignore = "needs LLVM"]
fn each_red_test_has_its_cause() {
    let suite = Suite::new();
    let usage = "cc: Unknown command line argument '-gone'. It exits with 1\n";
    // lit takes `>&2` for a file named `2`, which the tests would share.
    let failing = |name: &str| format!("; RUN: %cc {name} >& %t\n");
    suite
        .add("green", ADD)
        .add_script("option", &failing("option"), "", usage)
        .add_script("crash", &failing("crash"), "", "LLVM ERROR: out of luck. It exits with 1\n")
        .add_script(
            "input",
            &failing("input"),
            "",
            "in.ll:1:1: error: expected type. It exits with 1\n",
        )
        .add_script(
            "error",
            "; RUN: not %cc error | FileCheck %s\n; CHECK: cc: bad\n",
            "cc: bad. It exits with 1\n",
            usage,
        )
        .add_script("grep", "; RUN: %cc grep | grep nsw\n", ADD, &with_lost_flag())
        .add_script(
            "negative",
            "; RUN: %cc negative | FileCheck %s\n; CHECK-NOT: nuw\n",
            ADD,
            &with_inferred_flag(),
        )
        .add_script("before", "; RUN: false\n", "", "")
        .add_script(
            "xfail",
            &format!("; XFAIL: *\n; RUN: %cc xfail | FileCheck %s\n{TEST}"),
            &with_lost_flag(),
            &with_lost_flag(),
        )
        .add_script(
            "xpass",
            &format!("; XFAIL: *\n; RUN: %cc xpass | FileCheck %s\n{TEST}"),
            &with_lost_flag(),
            ADD,
        )
        .add_script("requires", "; REQUIRES: old\n; RUN: true\n", "", "")
        .add("edited", ADD);
    suite.record().exits(0).says("test/before.ll: fails already");
    suite.add("unknown", &with_inferred_flag());
    suite.0.write("test/edited.ll", suite.test("edited").replace("add", "sub"));
    (suite.repair("--accept test").exits(1))
        .says("test/option.ll: removed pass or option: cc: Unknown command line argument '-gone'")
        .says("test/error.ll: removed pass or option")
        .says("test/crash.ll: crash: LLVM ERROR: out of luck")
        .says("test/input.ll: rejected input: in.ll:1:1: error: expected type")
        .says("test/grep.ll: behaviour, by hand: `grep nsw` fails")
        .says("test/negative.ll: behaviour, by hand: the output now has what line 2 forbids")
        .says("test/before.ll: red before")
        .says("test/xpass.ll: unexpected pass")
        .says("test/requires.ll: no longer run")
        .says("test/edited.ll: stale baseline: the directive on line 3 has been edited")
        .says("test/unknown.ll: stale baseline: it is not in the baseline")
        .says("13 tests: 2 passed, 0 respelled, 0 accepted, 11 red.");
}

#[test]
#[ignore = "needs LLVM"]
fn filecheck_is_seen_however_it_is_started() {
    for lit in [
        LIT.to_owned(),
        format!("{LIT} -sv -Dbash"),
        "python3 /usr/lib/llvm-15/build/utils/lit/lit.py".to_owned(),
    ] {
        let suite = Suite::new();
        let script = "\
; RUN: echo 'a | FileCheck b' | grep -c '^a | FileCheck b$'
; RUN: %cc t > %t && %check %s --input-file %t
; RUN: FileCheck --check-prefix=SECOND %s \\
; RUN:   < %t
; RUN: not FileCheck %s --check-prefix=NEVER < %t
; SECOND: add nsw
; NEVER: mul
";
        suite.add_script("t", &format!("{script}{TEST}"), ADD, &with_inferred_flag());
        suite.0.shell(&format!("$LLUP lit record --lit '{lit} -Dcc=old' test && $LLUP lit repair --lit '{lit} -Dcc=new' test")).exits(0);
        assert_eq!(suite.test("t"), format!("{script}{TEST}").replace("add nsw", "add nuw nsw"));
    }
}

#[test]
#[ignore = "needs LLVM"]
fn bytes_and_line_ends_stay() {
    let suite = Suite::new();
    suite.add("t é", &with_inferred_flag());
    let test = |flags: &str| {
        [
            b"; caf\xe9\r\n; RUN: %cc t* | FileCheck '%s'\r\n;\tCHECK: add ",
            flags.as_bytes(),
            b" i32",
        ]
        .concat()
    };
    suite.0.write("test/t é.ll", test("nsw"));
    suite.record().exits(0);
    suite.repair("test").exits(0);
    assert_eq!(suite.0.read_bytes("test/t é.ll"), test("nuw nsw"));
}
