//! What today's compilers write does the same when an older `llc` builds it.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use llup_tests::{Sandbox, sandbox};

const TARGETS: [u8; 3] = [15, 16, 19];

/// Builds `new.ll` with each older `llc`. `link` makes `old` of `old.o`, which must print what `new` does.
fn assert_same_when_older(sandbox: &Sandbox, level: u8, link: &str) {
    let expected = sandbox.shell("./new").exits(0).stdout;
    assert!(expected.lines().count() > 4, "{expected}");
    for target in TARGETS {
        sandbox.write("old.ll", sandbox.read_bytes("new.ll"));
        sandbox.llup(&format!("upgrade old.ll --to {target}")).exits(0).omits("warning");
        let llc = format!("llc-{target} -O{level} -relocation-model=pic -filetype=obj old.ll");
        // LLVM only warns where it drops debug info that is not valid.
        sandbox.shell(&llc).exits(0).omits("warning");
        sandbox.shell("llvm-objdump-22 -h old.o | grep -q .debug_info").exits(0);
        sandbox.shell(&format!("{link} && ./old")).exits(0).prints(&expected);
    }
}

fn check_clang(compiler: &str, name: &str, source: &str) {
    for (release, level) in [(22, 0), (22, 2), (23, 0), (23, 2)] {
        let sandbox = sandbox!();
        sandbox.write(name, source);
        let flags = format!("-O{level} -g -fno-math-errno -S -emit-llvm");
        sandbox.shell(&format!("{compiler}-{release} {flags} {name} -o new.ll")).exits(0);
        sandbox
            .shell(&format!("{compiler}-{release} -c new.ll && {compiler}-22 new.o -lm -o new"))
            .exits(0);
        assert_same_when_older(&sandbox, level, &format!("{compiler}-22 old.o -lm -o old"));
    }
}

#[test]
#[ignore = "needs LLVM"]
fn c_from_clang_22_and_23() {
    check_clang("clang", "values.c", include_str!("../programs/values.c"));
    check_clang("clang", "recent.c", include_str!("../programs/recent.c"));
}

#[test]
#[ignore = "needs LLVM"]
fn cpp_from_clang_22_and_23() {
    check_clang("clang++", "objects.cpp", include_str!("../programs/objects.cpp"));
}

#[test]
#[ignore = "needs LLVM"]
fn rust_from_rustc() {
    for level in [0, 2] {
        let sandbox = sandbox!();
        sandbox.write("new.rs", include_str!("../programs/collections.rs"));
        // The sandbox hides where rustup keeps its toolchains.
        let rustc = |flags: &str| {
            let mut rustc = std::process::Command::new("rustc");
            llup_tests::Run::of(rustc.args(flags.split(' ')).current_dir(sandbox.path("")))
                .exits(0)
                .stdout
        };
        // The standard library is a shared one, so that the module is all that there is to link.
        rustc(&format!(
            "new.rs --edition=2021 -g -Copt-level={level} -Ccodegen-units=1 -Cprefer-dynamic -Crpath --emit=llvm-ir,link"
        ));
        let folder = rustc("--print target-libdir");
        let link =
            format!("clang-22 old.o '{0}'/libstd-*.so -Wl,-rpath,'{0}' -lm -o old", folder.trim());
        assert_same_when_older(&sandbox, level, &link);
    }
}
