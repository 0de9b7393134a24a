//! Programs for this machine print the same.

use fastrand::Rng;
use llup_tests::Sandbox;

use crate::{Outcome, SOURCES, TARGETS, c, cpp, expect_same, for_each_seed, ir, output, upgraded};

/// How the IR comes from the source.
#[derive(Clone, Copy)]
enum Pipeline {
    Unoptimised,
    Optimised,
    /// Clang runs no pass, so the `opt` of each release gets coroutines whole.
    OptimisedLater,
}

#[test]
#[ignore = "needs LLVM"]
fn c_programs_print_the_same() {
    for_each_seed("c", 0..12, |seed, sandbox| {
        let source = c::program(&mut Rng::with_seed(seed), c::Features::ALL);
        sandbox.write("program.c", source);
        compile_and_compare(seed, sandbox, "program.c")
    });
}

#[test]
#[ignore = "needs LLVM"]
fn cpp_programs_print_the_same() {
    for_each_seed("cpp", 0..12, |seed, sandbox| {
        sandbox.write("program.cpp", cpp::program(&mut Rng::with_seed(seed)));
        compile_and_compare(seed, sandbox, "-std=c++20 program.cpp")
    });
}

#[test]
#[ignore = "needs LLVM"]
fn ir_that_no_compiler_wrote_prints_the_same() {
    for_each_seed("ir", 0..12, |seed, sandbox| {
        let source = SOURCES[seed as usize % SOURCES.len()];
        let module = ir::module(&mut Rng::with_seed(seed), ir::HOST);
        sandbox.write("old.ll", module.with_main());
        compare(sandbox, source, &format!("--from {source}"), Pipeline::Unoptimised)
    });
}

/// Any twelve seeds in a row have each Clang with each pipeline, with and without debug info.
fn compile_and_compare(seed: u64, sandbox: &Sandbox, input: &str) -> Outcome {
    let source = SOURCES[seed as usize % 2];
    let debug = ["", "-g"][seed as usize / 2 % 2];
    let (pipeline, level) = [
        (Pipeline::Unoptimised, "-O0"),
        (Pipeline::Optimised, "-O2"),
        (Pipeline::OptimisedLater, "-O1 -Xclang -disable-llvm-passes"),
    ][seed as usize / 4 % 3];
    let flags = format!("-w -fPIC {level} {debug}");
    output(sandbox, &format!("clang-{source} {flags} -S -emit-llvm {input} -o old.ll"))?;
    compare(sandbox, source, "", pipeline)
}

fn compare(sandbox: &Sandbox, source: u32, options: &str, pipeline: Pipeline) -> Outcome {
    let before = output(sandbox, &build_and_run("old.ll", source, pipeline))?;
    assert!(before.lines().count() > 4, "{before}");
    TARGETS.into_iter().try_for_each(|target| {
        let step = build_and_run(&upgraded(sandbox, options, target)?, target, pipeline);
        expect_same(&before, &output(sandbox, &step)?, &step)
    })
}

/// LLVM only warns when it drops debug info, so all that it says counts as output.
fn build_and_run(file: &str, release: u32, pipeline: Pipeline) -> String {
    let llc = format!("llc-{release} -relocation-model=pic -filetype=obj -o {release}.o");
    let build = match pipeline {
        Pipeline::Unoptimised => format!("{llc} -O0 {file}"),
        Pipeline::Optimised => format!("{llc} {file}"),
        Pipeline::OptimisedLater => {
            format!("opt-{release} -O1 {file} -o {release}.bc 2>&1 && {llc} {release}.bc")
        }
    };
    format!("{build} 2>&1 && g++ {release}.o -o program && timeout 10 ./program")
}
