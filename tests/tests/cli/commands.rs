//! The commands and their exit codes.

use llup_rewrite::{Passes, codes};
use llup_tests::samples::{BROKEN, NEW, OLD};
use llup_tests::sandbox;

#[test]
fn check_and_diff_write_nothing_and_pass_after_an_upgrade() {
    let sandbox = sandbox!();
    sandbox.write("old.ll", OLD).write("new.ll", NEW);
    sandbox.llup("check .").exits(1).prints("old.ll\n").says("1 file would change, 1 unchanged.");
    sandbox.llup("diff .").exits(1);
    assert_eq!(sandbox.read("old.ll"), OLD);

    sandbox.llup("upgrade .").exits(0).prints("").says("1 file changed, 1 unchanged.");
    assert_eq!(sandbox.read("old.ll"), NEW);
    sandbox.llup("check .").exits(0).prints("");
    sandbox.llup("diff .").exits(0).prints("");
}

#[test]
fn a_filter_prints_the_result_and_nothing_else() {
    let run = sandbox!().pipe("upgrade -", "%v = load i32* %p\n");
    assert_eq!(run.exits(0).prints("%v = load i32, ptr %p\n").stderr, "");
    sandbox!().pipe("upgrade -", NEW).exits(0).prints(NEW);
}

#[test]
fn a_filter_hands_refused_input_back() {
    sandbox!().pipe("upgrade -", BROKEN).exits(1).prints(BROKEN).says("<stdin>:2:");
}

#[test]
fn bad_usage_exits_with_2_and_touches_nothing() {
    let sandbox = sandbox!();
    sandbox.write("a.ll", OLD);
    for (args, said) in [
        ("", "<PATH>"),
        ("a.ll --to 14", "llup writes for LLVM 15 to 23"),
        ("a.ll --from 1.9", "expected an LLVM release"),
        ("a.ll --skip opaque-pointer", "'opaque-pointers'"),
        ("a.ll --allow read-only", "invalid value 'read-only'"),
        ("a.ll --allow read-only", "an error cannot be allowed"),
        ("a.ll --only nothing", "`llup explain` lists the passes"),
        ("a.ll --jobs 0", "--jobs"),
        ("a.ll --exclude [a", "bad --exclude"),
        ("a.ll -", "cannot be given with other paths"),
        ("a.ll --stdin-filename b.ll", "--stdin-filename needs -"),
        ("- --out-dir out", "not to --out-dir"),
    ] {
        sandbox.llup(&format!("upgrade {args}")).exits(2).says(said).omits("possible values");
    }
    assert_eq!(sandbox.read("a.ll"), OLD);
}

#[test]
fn explain_lists_and_describes_every_pass_and_code() {
    let (sandbox, passes) = (sandbox!(), Passes::all());
    let list = sandbox.llup("explain").exits(0).stdout;
    let pages = passes.iter().map(|pass| (pass.name(), pass.documentation()));
    let remedies = codes().into_iter().map(|code| (code.name, code.remedy.to_owned()));
    let own = ("read-only", "Make the file writable".to_owned());
    let unwrapped = |text: &str| text.split_whitespace().collect::<String>();
    for (name, text) in pages.chain(remedies).chain([own]) {
        assert!(list.contains(&format!("\n  {name} ")), "{name} is not listed");
        let page = sandbox.llup(&format!("explain {name}")).exits(0).stdout;
        assert!(unwrapped(&page).contains(&unwrapped(&text)), "{page}");
    }
    sandbox.llup("explain opaque-pointer").exits(2).says("'opaque-pointers'");
}

#[test]
fn version_is_the_packages() {
    sandbox!().llup("--version").exits(0).prints(concat!("llup ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn completions_know_the_options_and_the_passes() {
    for shell in ["bash", "zsh", "fish"] {
        let script = sandbox!().llup(&format!("completions {shell}")).exits(0).stdout;
        assert!(script.contains("out-dir") && script.contains("opaque-pointers"), "{shell}");
    }
}

#[test]
fn there_is_a_man_page_for_each_command() {
    let sandbox = sandbox!();
    let page = sandbox.llup("man").exits(0).stdout;
    assert!(page.contains(".TH llup 1") && page.contains("Exit status"), "{page}");
    sandbox.llup("man --out-dir man1").exits(0);
    assert_eq!(sandbox.read("man1/llup.1"), page);
    assert!(sandbox.read("man1/llup-upgrade.1").contains(r"\-\-out\-dir"));
}

#[test]
fn the_pre_commit_hooks_fail_on_old_files_and_pass_on_new_ones() {
    let hooks = include_str!("../../../.pre-commit-hooks.yaml");
    let entries: Vec<_> =
        hooks.lines().filter_map(|it| it.strip_prefix("  entry: llup ")).collect();
    let [upgrade, check] = entries[..] else { panic!("{entries:?}") };
    let sandbox = sandbox!();
    sandbox.write("a.ll", OLD);
    sandbox.llup(&format!("{check} a.ll")).exits(1);
    // pre-commit itself fails a hook that changed a file.
    sandbox.llup(&format!("{upgrade} a.ll")).exits(0);
    assert_eq!(sandbox.read("a.ll"), NEW);
    sandbox.llup(&format!("{check} a.ll")).exits(0);
}
