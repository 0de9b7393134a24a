//! Which files llup works on, and in which order.

use std::fs;
use std::os::unix::fs::symlink;

use llup_tests::samples::{BROKEN, NEW, OLD, WARNED};
use llup_tests::{Sandbox, sandbox};

fn with_old_files(names: &[&str]) -> Sandbox {
    let sandbox = sandbox!();
    for name in names {
        sandbox.write(name, OLD);
    }
    sandbox
}

#[test]
fn folders_are_searched_for_ll_in_any_case() {
    let names =
        ["b.ll", "A.LL", "c/d.Ll", ".hidden/e.ll", ".git/f.ll", "g.txt", "h.ll/i.ll", "all"];
    let listed = ".hidden/e.ll\nA.LL\nb.ll\nc/d.Ll\nh.ll/i.ll\n";
    with_old_files(&names).llup("check .").prints(listed);
}

#[test]
fn gitignore_is_honoured_from_above_and_below() {
    let sandbox = with_old_files(&["t/a.ll", "t/a.gen.ll", "t/build/b.ll", "t/sub/c.gen.ll"]);
    sandbox.write(".gitignore", "build/\n*.gen.ll\n").write("t/sub/.gitignore", "!c.gen.ll\n");
    for setup in ["true", "git init -q"] {
        sandbox.shell(setup).exits(0);
        let run = sandbox.llup("check t").prints("t/a.ll\nt/sub/c.gen.ll\n");
        run.says("Left out by .gitignore (see --no-ignore): 1 file and 1 folder.");
    }
    assert_eq!(sandbox.llup("check t --no-ignore").stdout.lines().count(), 4);
    sandbox.llup("check t/a.gen.ll t/build").prints("t/a.gen.ll\nt/build/b.ll\n");
}

#[test]
fn a_gitignore_above_the_repository_does_not_count() {
    let sandbox = with_old_files(&["repo/a.ll"]);
    sandbox.write(".gitignore", "*\n").shell("git init -q repo").exits(0);
    sandbox.llup("check repo").prints("repo/a.ll\n");
}

#[test]
fn include_adds_files_and_exclude_takes_them_out() {
    let sandbox = with_old_files(&["t/a.ll", "t/b.ir", "t/old/c.ll", "t/x/old/d.ll"]);
    let listed = |args: &str| sandbox.llup(&format!("check {args}")).stdout.replace('\n', " ");
    assert_eq!(listed("t --include *.ir --exclude old"), "t/a.ll t/b.ir ");
    assert_eq!(listed("t --include *.ir --exclude [ab].*"), "t/old/c.ll t/x/old/d.ll ");
    for anchored in ["t/old", "./t/old/", "old/*.ll"] {
        assert_eq!(listed(&format!("t --exclude {anchored}")), "t/a.ll t/x/old/d.ll ");
    }
    assert_eq!(listed(". --exclude t/**/old"), "t/a.ll ");
    assert_eq!(listed("t/a.ll t/b.ir --exclude *"), "t/a.ll t/b.ir ");
}

#[test]
fn a_file_reached_twice_is_done_once() {
    let sandbox = with_old_files(&["t/a.ll"]);
    symlink("t", sandbox.path("folder")).unwrap();
    symlink("t/a.ll", sandbox.path("link.ll")).unwrap();
    sandbox.llup("check t/a.ll t/a.ll t . t/../t/a.ll folder link.ll").prints("t/a.ll\n");
}

#[test]
fn a_search_does_not_follow_links() {
    let sandbox = with_old_files(&["t/a.ll", "outside/b.ll"]);
    for (target, link) in [("../outside", "t/out"), ("../outside/b.ll", "t/b.ll"), (".", "t/loop")]
    {
        symlink(target, sandbox.path(link)).unwrap();
    }
    sandbox.llup("upgrade t").exits(0).says("1 file changed.");
    assert_eq!(sandbox.read("outside/b.ll"), OLD);
}

#[test]
fn a_named_link_stays_a_link() {
    let sandbox = with_old_files(&["t/a.ll"]);
    symlink("t/a.ll", sandbox.path("link.ll")).unwrap();
    sandbox.llup("upgrade link.ll").exits(0);
    assert_eq!(fs::read_link(sandbox.path("link.ll")).unwrap().to_str(), Some("t/a.ll"));
    assert_eq!(sandbox.read("t/a.ll"), NEW);
}

#[test]
fn finding_no_file_says_so() {
    let sandbox = with_old_files(&["a.ll"]);
    sandbox.write(".gitignore", "*.ll");
    sandbox.llup("check . --quiet").exits(0).says("no files found").says("--no-ignore");
}

#[test]
fn a_missing_path_fails_while_the_others_go_on() {
    let sandbox = with_old_files(&["a.ll"]);
    sandbox.llup("upgrade gone.ll a.ll").exits(2).says("error[unreadable]: gone.ll: cannot read");
    assert_eq!(sandbox.read("a.ll"), NEW);
}

#[test]
fn output_is_the_same_for_any_number_of_threads() {
    let sandbox = sandbox!();
    let large: String = (0..3000).map(|n| OLD.replace("@f", &format!("@f{n}"))).collect();
    sandbox.write("0.ll", large);
    for (n, text) in [OLD, NEW, BROKEN, WARNED].iter().cycle().take(200).enumerate() {
        sandbox.write(format!("{}/{n}.ll", n % 7), text);
    }
    for command in ["diff .", "check . --format json", "diff 0.ll"] {
        let [one, many] = [1, 5].map(|jobs| sandbox.llup(&format!("{command} -j {jobs}")).exits(1));
        assert!(one.stdout == many.stdout && one.stderr == many.stderr, "{command}");
    }
}

#[test]
fn many_files_need_few_descriptors() {
    let sandbox = sandbox!();
    for n in 0..5000 {
        sandbox.write(format!("in/{}/{n}.ll", n % 100), OLD);
    }
    let run = sandbox.shell(r#"ulimit -n 32; "$LLUP" upgrade in --out-dir out --jobs 4"#);
    run.exits(0).says("5,000 files changed");
}

#[test]
fn what_git_tracks_is_not_ignored() {
    let sandbox = with_old_files(&["t/a.ll", "t/b.ll", "out/c.ll", "out/d.ll"]);
    sandbox.write(".gitignore", "*.ll\nout/\n");
    sandbox.shell("git init -q && git add -f t/a.ll out/c.ll").exits(0);
    sandbox
        .llup("check .")
        .prints("out/c.ll\nt/a.ll\n")
        .says("Left out by .gitignore (see --no-ignore): 2 files");
    sandbox.llup("check t").prints("t/a.ll\n");
}
