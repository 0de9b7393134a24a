//! Real programs do the same after the upgrade, and modern IR is left alone.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use llup_tests::{Sandbox, sandbox};

const PROGRAMS: [(&str, &str, &str); 2] = [
    ("clang", "values.c", include_str!("../programs/values.c")),
    ("clang++", "objects.cpp", include_str!("../programs/objects.cpp")),
];

fn for_each_build(check: impl Fn(&Sandbox, &str, &str)) {
    for (compiler, name, source) in PROGRAMS {
        for flags in ["-O0 -g", "-O2", "-O2 -g"] {
            let sandbox = sandbox!();
            sandbox.write(name, source);
            check(&sandbox, compiler, &format!("{flags} {name}"));
        }
    }
}

#[test]
#[ignore = "needs LLVM"]
fn programs_from_clang_14_print_the_same_when_built_with_llvm_22() {
    for_each_build(|sandbox, compiler, input| {
        sandbox.shell(&format!("{compiler}-14 -S -emit-llvm {input} -o program.ll")).exits(0);
        let before =
            sandbox.shell(&format!("{compiler}-14 program.ll -o old && ./old")).exits(0).stdout;
        assert!(before.lines().count() > 4, "{before}");
        sandbox.llup("upgrade program.ll --verify=llvm-as-22").exits(0);
        for level in ["-O0", "-O2"] {
            sandbox
                .shell(&format!("{compiler}-22 {level} program.ll -o new && ./new"))
                .exits(0)
                .prints(&before);
        }
    });
}

#[test]
#[ignore = "needs LLVM"]
fn what_llvm_22_prints_is_left_alone() {
    for_each_build(|sandbox, compiler, input| {
        sandbox.shell(&format!("{compiler}-22 -S -emit-llvm {input} -o plain.ll")).exits(0);
        sandbox
            .shell("llvm-as-22 plain.ll -o - | llvm-dis-22 --show-annotations -o annotated.ll")
            .exits(0);
        sandbox.llup("diff plain.ll annotated.ll").prints("").exits(0);
    });
}

#[test]
#[ignore = "needs LLVM"]
fn exceptions_from_llvm_2_are_caught_and_cleaned_up_after() {
    let sandbox = sandbox!();
    sandbox.write("program.ll", include_str!("../programs/old-exceptions.ll"));
    sandbox.llup("upgrade program.ll --unsafe --allow unwind-without-exception").exits(0);
    for level in ["-O0", "-O2"] {
        sandbox
            .shell(&format!("clang++-22 {level} program.ll -o new && ./new"))
            .exits(0)
            .prints("clean 0\nclean 2\nint 42\nclean 2\nother 2\n");
    }
}
