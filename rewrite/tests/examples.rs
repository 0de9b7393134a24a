//! Runs each example on files, from just below its `main`.

#![allow(dead_code, reason = "the examples' `main` functions")]

#[path = "../examples/instrument-stores.rs"]
mod instrument_stores;
#[path = "../examples/redirect-calls.rs"]
mod redirect_calls;
#[path = "../examples/rename-locals.rs"]
mod rename_locals;
#[path = "../examples/unused-declarations.rs"]
mod unused_declarations;

use std::fs;

#[test]
fn rename_locals_names_everything_once() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("latin-1.ll");
    let old = b"define i8 @f(i8* %p, i8) {\n  %2 = load i8* %p ; caf\xE9\n  ret i8 %2\n}\n";
    let new = b"define i8 @f(ptr %my.p, i8 %my.value0) {\nmy.block1:\n  \
        %my.value2 = load i8, ptr %my.p ; caf\xE9\n  ret i8 %my.value2\n}\n";
    fs::write(&file, old).unwrap();
    for _ in 0..2 {
        assert!(rename_locals::run(folder.path()).unwrap());
        assert_eq!(fs::read(&file).unwrap(), new);
    }
    fs::write(&file, "define").unwrap();
    assert!(!rename_locals::run(folder.path()).unwrap());
}

#[test]
fn redirect_calls_reaches_directives_and_documents() {
    let folder = tempfile::tempdir().unwrap();
    let redirect = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        redirect_calls::run("old".into(), "new".into(), &folder.path().join(name)).unwrap()
    };
    let test = |callee: &str| {
        format!(
            "; RUN: opt -S %s | FileCheck %s\ndeclare void @old(ptr)\ndeclare void @new(ptr)\n\
             define void @f() {{\n; CHECK: call void {callee}(ptr @old)\n  \
             call void {callee}(ptr @old)\n  ret void\n}}\n"
        )
    };
    assert_eq!(redirect("test.ll", &test("@old")).text, test("@new"));

    let page = redirect("page.md", "Call @old:\n\n```llvm\ncall void @old(i8* %p)\n```\n");
    assert_eq!(page.text, "Call @old:\n\n```llvm\ncall void @new(ptr %p)\n```\n");

    let refused = redirect("lone.ll", "define void @old() {\n  call void @old()\n  ret void\n}\n");
    assert_eq!(refused.diagnostics[0].code.name, "no-such-function");
}

#[test]
fn unused_declarations_are_listed() {
    let text = "declare void @used()\ndeclare void @idle()\n@spare = external global i8\n\
        @table = global void ()* @used\n";
    let lines = unused_declarations::report(text).unwrap();
    assert_eq!(lines, ["2: @idle is never used", "3: @spare is never used"]);
    assert!(unused_declarations::report("declare void @f(").is_err());
}

#[test]
fn instrument_stores_calls_before_each_store() {
    let function = |call: &str| {
        format!(
            "define void @f(ptr) {{\n{call}  store i8 0, ptr %0, !dbg !0 ; first\n  ret void\n}}\n!0 = !{{}}\n"
        )
    };
    let instrumented =
        function("  call void @on_store(ptr %0), !dbg !0\n") + "declare void @on_store(ptr)\n";
    assert_eq!(instrument_stores::instrument(&function("")).unwrap().text, instrumented);
}
