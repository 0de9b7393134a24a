//! The options that choose rewrites and formats reach the library.

use llup_tests::samples::{NEW, OLD};
use llup_tests::sandbox;

#[test]
fn standard_input_takes_its_name_and_format_from_stdin_filename() {
    let sandbox = sandbox!();
    sandbox.pipe("check - --stdin-filename a/b.ll", OLD).exits(1).prints("a/b.ll\n");
    let page = |ir| format!("Of `i32*`:\n\n```llvm\n{ir}```\n");
    sandbox.pipe("upgrade - --stdin-filename a.md", page(OLD)).exits(0).prints(&page(NEW));
}

#[test]
fn only_and_skip_choose_passes() {
    let sandbox = sandbox!();
    let old = "declare void @f(i8* nocapture)\n";
    let only = sandbox.pipe("upgrade - --only opaque-pointers", old);
    only.exits(0).prints("declare void @f(ptr nocapture)\n");
    let old = "declare void @f(i8*)\n";
    sandbox.pipe("upgrade - --skip opaque-pointers", old).exits(0).prints(old);
}

#[test]
fn annotations_have_four_modes() {
    let function =
        |comment| format!("define i8 @f() {{\n  %a = add i8 1, 2{comment}\n  ret i8 %a\n}}\n");
    let stale = function(" ; <i8> [#uses=7]");
    let run = |mode, input: &str| sandbox!().pipe(&format!("upgrade - {mode}"), input).exits(0);
    run("", &stale).prints(&function(" ; <i8> [#uses=1]"));
    run("--annotations keep", &stale).prints(&stale);
    run("--annotations strip", &stale).prints(&function(""));
    assert!(run("--annotations add", &function("")).stdout.contains("[#uses=1"));
}

#[test]
fn the_target_decides_the_form() {
    let old = "declare void @f(i8* nocapture)\n";
    sandbox!().pipe("upgrade - --to 15", old).prints("declare void @f(ptr nocapture)\n");
    sandbox!().pipe("upgrade -", old).prints("declare void @f(ptr captures(none))\n");
}

#[test]
fn simplify_is_opt_in() {
    let old = "define i8* @f(i32* %p) {\n  %q = bitcast i32* %p to i8*\n  ret i8* %q\n}\n";
    assert!(sandbox!().pipe("upgrade -", old).stdout.contains("bitcast ptr %p to ptr"));
    sandbox!()
        .pipe("upgrade - --simplify", old)
        .prints("define ptr @f(ptr %p) {\n  ret ptr %p\n}\n");
}

#[test]
fn a_refusal_names_unsafe_only_where_it_helps() {
    let sandbox = sandbox!();
    sandbox.write("a.ll", "%v = load %T %p\n").write("b.ll", "%v = load i32*\n");
    sandbox.llup("check a.ll b.ll").exits(1).says("--unsafe writes 1 refused file anyway");
    assert!(!sandbox.llup("check b.ll").stderr.contains("--unsafe"));
    assert!(sandbox.llup("explain unknown-pointee").stdout.contains("`--unsafe` writes"));
    for code in ["syntax-error", "bitcode"] {
        assert!(!sandbox.llup(&format!("explain {code}")).stdout.contains("--unsafe"));
    }
}
