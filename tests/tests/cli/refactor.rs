//! `llup refactor`.

use llup_tests::sandbox;

const TEST: &str = "; RUN: opt -S %s | FileCheck %s\n\n; CHECK-LABEL: @old(\ndefine i8 @old(i8) {\n  ret i8 %0\n}\n";

#[test]
fn rename_previews_and_then_writes_in_any_format() {
    let sandbox = sandbox!();
    sandbox
        .write("a.ll", TEST)
        .write("b.ll", "@other = global i8 0\n")
        .write("c.md", "@old\n```llvm\ncall i8 @old(i8 0)\n```\n");
    let preview = sandbox.llup("refactor rename @old @new --diff .").exits(1);
    assert!(preview.stdout.contains("+; CHECK-LABEL: @new(\n"), "{preview:?}");
    assert_eq!(sandbox.read("a.ll"), TEST);

    sandbox.llup("refactor rename @old @new . c.md").exits(0).says("2 files changed, 1 unchanged.");
    assert_eq!(sandbox.read("a.ll"), TEST.replace("@old", "@new"));
    assert_eq!(sandbox.read("c.md"), "@old\n```llvm\ncall i8 @new(i8 0)\n```\n");
    sandbox.llup("refactor rename @old @new .").exits(2).says("no file has `@old`");
}

#[test]
fn a_name_that_is_taken_refuses_the_file() {
    let (sandbox, text) = (sandbox!(), "@a = global i8 0\n@b = global i8 0\n");
    sandbox
        .write("a.ll", text)
        .llup("refactor rename @a @b a.ll")
        .exits(1)
        .says("`@b` is taken")
        .says("a.ll:2:1");
    assert_eq!(sandbox.read("a.ll"), text);
    sandbox.llup("refactor rename @a %b a.ll").exits(2).says("different sigils");
}

#[test]
fn name_values_is_a_filter_too() {
    let named = TEST.replace("(i8) {", "(i8 %arg0) {\nentry:").replace("%0", "%arg0");
    sandbox!().pipe("refactor name-values -", TEST).exits(0).prints(&named);
    sandbox!().pipe("refactor name-values -", &named).exits(0).prints(&named);
}

#[test]
fn extract_prints_a_test_of_its_own() {
    let sandbox = sandbox!();
    sandbox.write(
        "a.ll",
        format!("{TEST}\n; CHECK-LABEL: @g(\ndefine void @g() {{\n  ret void\n}}\n"),
    );
    sandbox.llup("refactor extract @old a.ll").exits(0).prints(TEST);
    sandbox.llup("refactor extract @h a.ll").exits(1).prints("").says("there is no `@h`");
    sandbox.llup("refactor extract @old b.ll").exits(2).says("cannot read");
}
