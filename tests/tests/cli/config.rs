//! `llup.toml`.

use llup_tests::sandbox;

const OLD: &str = "declare void @f(i8* nocapture)\n";
const FOR_19: &str = "declare void @f(ptr nocapture)\n";
const FOR_22: &str = "declare void @f(ptr captures(none))\n";

#[test]
fn version_1_is_read_with_every_key() {
    let sandbox = sandbox!();
    sandbox.write("llup.toml", include_str!("llup-1.toml")).write("vendor/a.ll", OLD);
    sandbox.write("a.ll", "%T = type opaque\ndeclare void @f(%T* nocapture) readnone\n");
    sandbox.write("b.ll", "%v = volatile load i8* %p ; <i8> [#uses=0]\n");
    sandbox
        .write("c.py", "'store i8 0, i8* %p', 'i8*'\n")
        .write("d.md", "    store i8 0, i8* %p\n");
    sandbox.write("runtime/e.ll", "define(`f', `store $1 0, $1* %p')\n");
    sandbox.llup("upgrade .").exits(0).omits("d.md");
    assert_eq!(sandbox.read("a.ll"), "declare void @f(ptr nocapture) readnone\n");
    assert_eq!(sandbox.read("b.ll"), "%v = volatile load i8, ptr %p\n");
    assert_eq!(sandbox.read("c.py"), "'store i8 0, ptr %p', 'i8*'\n");
    assert_eq!(sandbox.read("runtime/e.ll"), "define(`f', `store $1 0, ptr %p')\n");
    assert_eq!(sandbox.read("vendor/a.ll"), OLD);
}

#[test]
fn the_nearest_file_holds_and_the_command_line_comes_first() {
    let results = |args: &str| {
        let sandbox = sandbox!();
        sandbox
            .write("llup.toml", "to = 19")
            .write("t/new/.llup.toml", "")
            .write("other.toml", "to = '20'");
        sandbox.write("t/a.ll", OLD).write("t/new/b.ll", OLD).write("t/z/c.ll", OLD);
        sandbox.llup(&format!("upgrade {args}")).exits(0);
        ["t/a.ll", "t/new/b.ll", "t/z/c.ll"].map(|name| sandbox.read(name))
    };
    assert_eq!(results("t"), [FOR_19, FOR_22, FOR_19]);
    assert_eq!(results("t/a.ll t/new/b.ll"), [FOR_19, FOR_22, OLD]);
    assert_eq!(results("t --to 21"), [FOR_22; 3]);
    assert_eq!(results("t --isolated"), [FOR_22; 3]);
    assert_eq!(results("t --config other.toml"), [FOR_19; 3]);
}

#[test]
fn standard_input_takes_the_file_of_its_name() {
    let sandbox = sandbox!();
    sandbox.write("t/llup.toml", "to = 19");
    sandbox.pipe("upgrade - --stdin-filename t/a.ll", OLD).prints(FOR_19);
    sandbox.pipe("upgrade -", OLD).prints(FOR_22);
}

#[test]
fn a_bad_file_stops_the_run_before_any_write() {
    for (config, cause) in [
        ("verify = './run-me'", "line 1: unknown field `verify`"),
        ("version = 2\nlater = true", "it has version 2"),
        ("\nto = 9", "line 2: llup writes for LLVM 15"),
        ("skip = ['pointer']", "`pointer` is unknown"),
        ("allow = ['syntax-error']", "an error cannot be allowed"),
        ("as = ['*.ll=m5']", "no format is named `m5`"),
        ("exclude = ['[']", "bad --exclude"),
        ("to = ", "line 1"),
    ] {
        let sandbox = sandbox!();
        sandbox.write("a.ll", OLD).write("z/llup.toml", config);
        sandbox.llup("upgrade .").exits(2).says("llup.toml").says(cause);
        assert_eq!(sandbox.read("a.ll"), OLD);
    }
}
