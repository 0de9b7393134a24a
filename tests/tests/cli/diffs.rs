//! Diffs, and the tools that apply them.

use std::io::Read;
use std::os::unix::fs::symlink;
use std::process::Stdio;

use llup_tests::samples::{NEW, OLD};
use llup_tests::{Run, sandbox};

use crate::encodings::{Saved, saved_files};

#[test]
fn a_diff_is_unified() {
    sandbox!().write("t/a.ll", OLD).llup("diff ./t").exits(1).prints(
        "\
--- a/t/a.ll
+++ b/t/a.ll
@@ -1,4 +1,4 @@
-define i32 @f(i32* %p) {
-  %v = load i32, i32* %p
+define i32 @f(ptr %p) {
+  %v = load i32, ptr %p
   ret i32 %v
 }
",
    );
}

#[test]
fn git_and_patch_give_exactly_what_upgrade_writes() {
    let files = saved_files();
    for apply in ["git apply", "git init -q .. && git apply", "patch -p1"] {
        let sandbox = sandbox!();
        let path = |name| sandbox.path("t").join(name);
        for Saved { name, old, .. } in &files {
            sandbox.write(path(name), old);
        }
        sandbox.shell(&format!(r#"cd t; "$LLUP" diff . > ../patch; {apply} < ../patch"#)).exits(0);
        for Saved { name, new, .. } in &files {
            assert_eq!(&sandbox.read_bytes(path(name)), new, "{apply}: {name:?}");
        }
    }
}

/// The corpus has every kind of edit: lines added, removed and joined, first lines and last.
#[test]
fn diffs_of_the_corpus_apply_with_any_context() {
    let corpus = concat!(env!("CARGO_MANIFEST_DIR"), "/../corpus");
    let sandbox = sandbox!();
    let copy = |to| Run::of(sandbox.command("cp").args(["-R", corpus, to])).exits(0);
    copy("upgraded");
    sandbox.llup("upgrade upgraded").omits("\n0 files changed");
    for context in [0, 1, 3, 1000] {
        copy("patched");
        let apply = format!(r#""$LLUP" diff -U {context} . | git apply --unidiff-zero"#);
        sandbox.shell(&format!("cd patched && {apply}")).exits(0);
        sandbox.shell("diff -r upgraded patched && rm -r patched").exits(0);
    }
}

#[test]
fn links_and_absolute_paths_are_named_so_that_the_diff_applies() {
    let sandbox = sandbox!();
    sandbox.write("t/a.ll", OLD).write("t/b.ll", OLD);
    symlink("t/a.ll", sandbox.path("link.ll")).unwrap();
    sandbox.shell(r#""$LLUP" diff link.ll "$PWD/t/b.ll" | git apply"#).exits(0);
    assert_eq!([sandbox.read("t/a.ll"), sandbox.read("t/b.ll")], [NEW, NEW]);
}

#[test]
fn context_decides_which_changes_share_a_hunk() {
    let sandbox = sandbox!();
    sandbox.write("a.ll", "declare void @f(i8*)\n;\n;\n;\n;\ndeclare void @g(i8*)\n;\n");
    let hunks = |context: u32| {
        let diff = sandbox.llup(&format!("diff a.ll -U{context}")).stdout;
        diff.lines().filter(|line| line.starts_with("@@")).collect::<String>()
    };
    assert_eq!(hunks(0), "@@ -1 +1 @@@@ -6 +6 @@");
    assert_eq!(hunks(1), "@@ -1,2 +1,2 @@@@ -5,3 +5,3 @@");
    assert_eq!(hunks(2), "@@ -1,7 +1,7 @@");
    assert_eq!(hunks(u32::MAX), "@@ -1,7 +1,7 @@");
}

#[test]
fn stat_counts_lines() {
    let sandbox = sandbox!();
    sandbox.write("a.ll", OLD).write("new.ll", NEW).write("t/b.ll", "declare void @f(i8*)\n");
    let expected =
        " a.ll   | 4 ++--\n t/b.ll | 2 +-\n 2 files changed, 3 insertions(+), 3 deletions(-)\n";
    sandbox.llup("diff --stat .").exits(1).prints(expected);
}

#[test]
fn colour_marks_the_changed_words() {
    let diff = sandbox!().pipe("diff - --color always", "declare void @f(i8*)\n").stdout;
    assert!(diff.contains("declare void @f(\x1b[0m\x1b[7m\x1b[31mi8*\x1b[0m"), "{diff:?}");
    assert!(diff.contains("declare void @f(\x1b[0m\x1b[7m\x1b[32mptr\x1b[0m"), "{diff:?}");
}

#[test]
fn a_closed_pipe_ends_a_diff_quietly_and_does_not_stop_an_upgrade() {
    let sandbox = sandbox!();
    // More than a pipe holds, in the diff and in the JSON alike.
    let many: String = (0..200).map(|n| format!("declare void @f{n}(i8*, i8*)\n")).collect();
    for n in 0..40 {
        sandbox.write(format!("{n}.ll"), &many);
    }
    let close_early = |args| {
        let mut command = sandbox.llup_command(args);
        let mut llup = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        llup.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = llup.wait_with_output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    assert_eq!(close_early("diff ."), (Some(1), String::new()));
    assert_eq!(close_early("upgrade . --format json").0, Some(0));
    sandbox.llup("check .").exits(0);
}
