//! Files other than `.ll`: choosing their format, and hearing of those that a search left.

use llup_tests::samples::{NEW, OLD};
use llup_tests::{Sandbox, sandbox};

const MACROS: &str = "define(`get', `%v = load $1* %p')\nget(i8)\nget(i16)\n";

fn project() -> Sandbox {
    let sandbox = sandbox!();
    sandbox.write("a.ll", NEW).write("b.py", "ir = 'store i8 0, i8* %p'\n");
    sandbox.write("c.ll.reference", OLD).write("d.lua", "ir = 'store i8 0, i8* %p'\n");
    sandbox.write("e.c", "// store i8 0, i8* %p\nfloat* p;\n").write("f.txt", b"\xff\xfea\0");
    sandbox
}

#[test]
fn a_search_ends_with_the_old_ir_that_it_left() {
    let sandbox = project();
    let run = sandbox.llup("check .").exits(0).says("Old IR is also in 3 files");
    run.says("*.py (python): 1 file\n    b.py")
        .says("*.lua (no known format)")
        .says("--all-formats")
        .omits("e.c");
    sandbox.llup("check . --no-survey").omits("Old IR");
    sandbox.llup("check . b.py --exclude d.*").says("Old IR is also in 1 file");
    let report: serde_json::Value =
        serde_json::from_str(&sandbox.llup("check . --format json").stdout).unwrap();
    assert_eq!(report["not_taken"][0], serde_json::json!({ "path": "b.py", "format": "python" }));
}

#[test]
fn all_formats_takes_every_file_of_a_known_format() {
    let sandbox = project();
    sandbox.write("g.ll", MACROS);
    sandbox.llup("check . --all-formats").prints("b.py\nc.ll.reference\ng.ll\n").omits("error");
    sandbox.llup("upgrade . --all-formats --as *.lua=python").exits(0).omits("Old IR");
    assert_eq!(sandbox.read("d.lua"), "ir = 'store i8 0, ptr %p'\n");
}

#[test]
fn a_file_of_an_unknown_kind_draws_one_error() {
    let sandbox = project();
    sandbox.write("g.ll", MACROS).write("h.ll.gz", b"\x1f\x8b\x08\0");
    for (name, message) in [
        ("d.lua", "--as '*.lua=FORMAT'"),
        ("g.ll", "--as '*.ll=m4'"),
        ("h.ll.gz", "compressed with gzip"),
    ] {
        let run = sandbox.llup(&format!("check {name} --format concise")).exits(1).says(message);
        assert_eq!(run.stderr.matches("error[").count(), 1, "{}", run.stderr);
    }
}

#[test]
fn the_last_rule_that_matches_picks_the_format() {
    let sandbox = sandbox!();
    sandbox.write("a.ll", MACROS).write("b.ll", "junk\n");
    sandbox.llup("check . --as *.ll=m4 --as b.ll=ir").prints("a.ll\n").says("error[syntax-error]");
    sandbox.llup("check . --as m4").exits(2).says("GLOB=FORMAT");
    assert!(sandbox.llup("explain formats").stdout.contains("  m4 "));
}

#[test]
fn the_group_pointers_changes_nothing_else() {
    let old = "; CHECK: load i8* %p\ndefine void @f(i8* byval %p) readnone {\n  %v = load i8* %p\n  ret void\n}\n";
    let new = "; CHECK: load i8, ptr %p\ndefine void @f(ptr byval(i8) %p) readnone {\n  %v = load i8, ptr %p\n  ret void\n}\n";
    let sandbox = sandbox!();
    sandbox.pipe("upgrade - --only pointers", old).prints(new);
    sandbox
        .pipe("upgrade - --skip attributes", "declare void @f(i8*) readnone")
        .prints("declare void @f(ptr) readnone");
    assert!(sandbox.llup("explain pointers").stdout.contains("  opaque-pointers\n"));
}

#[test]
fn the_summary_counts_by_code_and_says_what_is_next() {
    let sandbox = sandbox!();
    sandbox
        .write("a.ll", "junk\njunk\n")
        .write("b.md", "`store i8 0, i8* %p`\n")
        .write("c.ll", OLD);
    let run = sandbox.llup("check a.ll b.md c.ll");
    let run =
        run.says("Diagnostics by code:\n  2  syntax-error (error)\n  1  old-ir-left (warning)\n");
    run.says("`llup explain syntax-error`").says("Next: `llup upgrade`");
}
