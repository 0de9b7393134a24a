//! What old LLVM knew by name or by default still holds in the code that the target makes.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use llup_tests::{Sandbox, sandbox};

const TARGETS: [u8; 4] = [15, 16, 19, 22];

fn corpus_case(path: &str) -> String {
    std::fs::read_to_string(llup_tests::corpus::corpus().join(path)).unwrap()
}

/// The lines of assembly that match a pattern, after the upgrade for a release.
fn lines_after_upgrade(sandbox: &Sandbox, ir: &str, release: u8, pattern: &str) -> String {
    sandbox.write("new.ll", ir).llup(&format!("upgrade new.ll --to {release}")).exits(0);
    lines(sandbox, "new.ll", release, pattern)
}

fn lines(sandbox: &Sandbox, file: &str, release: u8, pattern: &str) -> String {
    let command = format!("llc-{release} {file} -o out.s && grep -oE '{pattern}' out.s");
    sandbox.shell(&command).exits(0).stdout
}

#[test]
#[ignore = "needs LLVM"]
fn each_function_keeps_the_branch_protection_that_llvm_14_gave_it() {
    let (sandbox, old) = (sandbox!(), corpus_case("branch-protection/flags.ll"));
    let pattern = r"^[a-z_]+:|hint.#[0-9]+|note\.gnu\.property";
    let before = lines(sandbox.write("old.ll", &old), "old.ll", 14, pattern);
    assert!(before.contains("hint"), "{before}");
    for release in TARGETS {
        assert_eq!(lines_after_upgrade(&sandbox, &old, release, pattern), before, "{release}");
    }
}

#[test]
#[ignore = "needs LLVM"]
fn an_object_with_the_first_spelling_of_bti_is_protected_and_marked() {
    let triple = "target triple = \"aarch64-unknown-linux-gnu\"\n";
    let old = triple.to_owned() + &corpus_case("branch-protection/before-flags.ll");
    for release in TARGETS {
        let found = lines_after_upgrade(&sandbox!(), &old, release, r"hint.#34|gnu\.property");
        assert_eq!(found, "gnu.property\nhint\t#34\n", "{release}");
    }
}

#[test]
#[ignore = "needs LLVM"]
fn a_function_that_shares_the_matrix_still_saves_it() {
    let old = r#"target triple = "aarch64"
declare void @private()
define void @shares() "target-features"="+sme" "aarch64_pstate_za_shared" {
  call void @private()
  ret void
}
"#;
    for release in [16, 19, 22] {
        let found = lines_after_upgrade(&sandbox!(), old, release, "__arm_tpidr2_restore");
        assert_eq!(found, "__arm_tpidr2_restore\n", "{release}");
    }
}

#[test]
#[ignore = "needs LLVM"]
fn floating_point_keeps_its_instructions() {
    let add = |triple: &str, attribute: &str, ty: &str| {
        format!(
            "target triple = \"{triple}\"\ndefine {ty} @twice({ty} %x) {attribute} {{\n  \
             %sum = fadd {ty} %x, %x\n  ret {ty} %sum\n}}\n"
        )
    };
    let flushing = add("nvptx64", r#""nvptx-f32ftz"="true""#, "float");
    let single =
        add("thumbv7em-none-eabihf", r#""target-features"="+d16,+fp-only-sp,+vfp4""#, "double");
    for release in TARGETS {
        let sandbox = sandbox!();
        assert_eq!(lines_after_upgrade(&sandbox, &flushing, release, r"\.ftz"), ".ftz\n");
        assert_eq!(lines_after_upgrade(&sandbox, &single, release, "__adddf3|vadd"), "__adddf3\n");
    }
}

#[test]
#[ignore = "needs LLVM"]
fn an_unsafe_atomic_stays_one_instruction() {
    let old = r#"target triple = "amdgcn--amdhsa"
define void @add(float addrspace(1)* %sum) "target-cpu"="gfx90a" "amdgpu-unsafe-fp-atomics"="true" {
  atomicrmw fadd float addrspace(1)* %sum, float 1.0 syncscope("agent") monotonic
  ret void
}
"#;
    let (sandbox, pattern) = (sandbox!(), "global_atomic_[a-z]+");
    let before = lines(sandbox.write("old.ll", old), "old.ll", 14, pattern);
    assert_eq!(lines_after_upgrade(&sandbox, old, 22, pattern), before);
}

/// More values than there are registers live across `_setjmp`, and as many others before the jump back.
fn program_that_returns_twice() -> String {
    let each = |line: &str| -> String {
        (0..16).map(|index| format!("  {}\n", line.replace('N', &index.to_string()))).collect()
    };
    format!(
        "@state = global [64 x i64] zeroinitializer, align 16\n@count = global i32 0\n\
         declare i32 @_setjmp([64 x i64]*)\ndeclare void @longjmp([64 x i64]*, i32)\n\
         declare i32 @putchar(i32)\n\
         define i32 @next() {{\n  %old = volatile load i32* @count\n  %new = add i32 %old, 1\n  \
         volatile store i32 %new, i32* @count\n  %letter = add i32 %old, 65\n  ret i32 %letter\n}}\n\
         define void @ignore(i32) {{\n  ret void\n}}\n\
         define i32 @main() {{\n{}  %round = call i32 @_setjmp([64 x i64]* @state)\n  \
         %is_first = icmp eq i32 %round, 0\n  br i1 %is_first, label %first, label %second\n\
         first:\n{}{}  call void @longjmp([64 x i64]* @state, i32 1)\n  unreachable\n\
         second:\n{}  ret i32 0\n}}\n",
        each("%keptN = call i32 @next()"),
        each("%otherN = call i32 @next()"),
        each("call void @ignore(i32 %otherN)"),
        each("call i32 @putchar(i32 %keptN)"),
    )
}

#[test]
#[ignore = "needs LLVM"]
fn values_outlive_the_second_return_of_setjmp() {
    let printed = |options: &str| {
        let sandbox = sandbox!();
        sandbox.write("program.ll", program_that_returns_twice());
        sandbox.llup(&format!("upgrade program.ll {options}")).exits(0);
        let build = "llc-22 -relocation-model=pic program.ll && clang-22 program.s -o program";
        sandbox.shell(&format!("{build} && ./program")).exits(0).stdout
    };
    assert_eq!(printed(""), "ABCDEFGHIJKLMNOP");
    assert_ne!(printed("--skip returns-twice"), "ABCDEFGHIJKLMNOP");
}

#[test]
#[ignore = "needs LLVM"]
fn an_unmarked_coroutine_is_split() {
    let old = "declare token @llvm.coro.id(i32, i8*, i8*, i8*)
declare i8* @llvm.coro.begin(token, i8*)
declare i8 @llvm.coro.suspend(token, i1)
declare i1 @llvm.coro.end(i8*, i1)
declare void @llvm.coro.resume(i8*)
@frame = global [8 x i64] zeroinitializer, align 16
@steps = global i32 0
define i8* @task() {
  %id = call token @llvm.coro.id(i32 0, i8* null, i8* null, i8* null)
  %handle = call i8* @llvm.coro.begin(token %id, i8* bitcast ([8 x i64]* @frame to i8*))
  br label %step
step:
  atomicrmw add i32* @steps, i32 1 monotonic
  %why = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %why, label %out [i8 0, label %step]
out:
  %unwound = call i1 @llvm.coro.end(i8* %handle, i1 false)
  ret i8* %handle
}
define i32 @main() {
  %handle = call i8* @task()
  call void @llvm.coro.resume(i8* %handle)
  %steps = load i32, i32* @steps
  ret i32 %steps
}
";
    for release in TARGETS {
        let sandbox = sandbox!();
        sandbox.write("task.ll", old).llup(&format!("upgrade task.ll --to {release}")).exits(0);
        let compile =
            format!("opt-{release} -O1 task.ll | llc-{release} -relocation-model=pic -o task.s");
        sandbox.shell(&format!("{compile} && clang-22 task.s -o task && ./task")).exits(2);
    }
}
