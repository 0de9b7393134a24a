//! `--verify`, with scripts that answer as `llvm-as` does and with the real one.

use llup_tests::samples::{NEW, OLD};
use llup_tests::{Run, Sandbox, sandbox};

/// Keeps its input in the file `given`, then runs `answer`.
fn write_assembler(sandbox: &Sandbox, name: &str, release: u8, answer: &str) {
    let version = format!(r#"[ "$1" = --version ] && echo "LLVM version {release}.1.0" && exit"#);
    sandbox.write_script(name, &format!("{version}\n/bin/cat > given\n{answer}"));
}

/// Upgrades `old` with the given `--verify`, and asserts that it is refused and stays as it is.
#[track_caller]
fn refusal(sandbox: &Sandbox, verify: &str, old: &str) -> Run {
    let run = sandbox.write("a.ll", old).llup(&format!("upgrade a.ll {verify}")).exits(1);
    assert_eq!(sandbox.read("a.ll"), old);
    run.says("error[verify-failed]")
}

#[test]
fn an_accepted_result_is_written() {
    let sandbox = sandbox!();
    write_assembler(&sandbox, "as", 22, "");
    sandbox.write("a.ll", OLD).llup("upgrade --verify=./as a.ll").exits(0);
    assert_eq!([sandbox.read("given"), sandbox.read("a.ll")], [NEW, NEW]);
}

#[test]
fn a_rejection_is_shown_where_its_text_came_from() {
    let sandbox = sandbox!();
    let answer = "echo 'llvm-as: <stdin>:2:22: error: use of undefined value' >&2; exit 1";
    write_assembler(&sandbox, "as", 22, answer);
    let run = refusal(&sandbox, "--verify=./as", OLD);
    run.says("as rejects the result: use of undefined value").says("a.ll:2:23");
}

#[test]
fn what_the_verifier_quotes_is_found() {
    let sandbox = sandbox!();
    for (quoted, place) in
        [("  %v = load i32, ptr %p, align 4", "a.ll:2:3"), ("ptr @f", "a.ll:1:12")]
    {
        let said = format!("as: assembly parsed, but does not verify as correct!\nBad!\n{quoted}");
        write_assembler(&sandbox, "as", 22, &format!("echo '{said}' >&2; exit 1"));
        refusal(&sandbox, "--verify=./as", OLD).says("rejects the result: Bad!").says(place);
    }
}

#[test]
fn dropped_debug_info_and_a_crash_are_refusals() {
    let sandbox = sandbox!();
    let warning = "echo 'warning: ignoring invalid debug info in <stdin>' >&2";
    for (answer, said) in [(warning, "drops the debug info"), ("kill -KILL $$", "signal: 9")] {
        write_assembler(&sandbox, "as", 22, answer);
        refusal(&sandbox, "--verify=./as", OLD).says("a.ll").says(said);
    }
}

#[test]
fn the_assembler_of_the_target_release_is_found() {
    let sandbox = sandbox!();
    write_assembler(&sandbox, "bin/llvm-as-19", 19, "exit 1");
    write_assembler(&sandbox, "bin/llvm-as", 20, "exit 1");
    let run = |target: u8| {
        let mut llup = sandbox.llup_command(&format!("check - --verify --to {target}"));
        Run::with_input(llup.env("PATH", sandbox.path("bin")), OLD)
    };
    run(19).exits(1).says("llvm-as-19 rejects");
    run(20).exits(1).says("llvm-as rejects");
    run(22).exits(2).says("no llvm-as of LLVM 22");
    sandbox.pipe("check - --verify=./gone", OLD).exits(2).says("cannot run ./gone");
}

#[test]
#[ignore = "needs LLVM"]
fn the_real_assembler_is_understood() {
    let sandbox = sandbox!();
    sandbox.write("good.ll", OLD).llup("upgrade good.ll --verify").exits(0);

    let undefined = OLD.replace("ret i32 %v", "ret i32 %w");
    refusal(&sandbox, "--verify", &undefined).says("undefined value '%w'").says("a.ll:3:11");

    let too_early = OLD.replace("  %v =", "  %u = add i32 %v, 1\n  %v =");
    refusal(&sandbox, "--verify", &too_early).says("does not dominate").says("a.ll:3:3");

    let misplaced_location = r#"define void @f(i8* %p) {
  ret void, !dbg !7
}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!7 = !DILocation(line: 1, scope: !8)
!8 = !DIFile(filename: "a.c", directory: "/")
"#;
    refusal(&sandbox, "--verify", misplaced_location).says("drops the debug info").says("a.ll:6:1");
}
