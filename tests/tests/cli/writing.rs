//! Nothing is lost, whatever goes wrong.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::Stdio;
use std::time::{Duration, Instant};

use llup_tests::samples::{BROKEN, NEW, OLD, PANICKING, WARNED};
use llup_tests::{Sandbox, sandbox};

fn set_mode(sandbox: &Sandbox, name: &str, mode: u32) {
    fs::set_permissions(sandbox.path(name), Permissions::from_mode(mode)).unwrap();
}

fn mode(sandbox: &Sandbox, name: &str) -> u32 {
    fs::metadata(sandbox.path(name)).unwrap().mode() & 0o7777
}

/// Differs after any write to the file or over it.
fn stamp(sandbox: &Sandbox, name: &str) -> (u64, i64, i64) {
    let metadata = fs::metadata(sandbox.path(name)).unwrap();
    (metadata.ino(), metadata.ctime(), metadata.ctime_nsec())
}

/// Longer than the few blocks that the tests allow with `ulimit -f`.
fn long(ir: &str) -> String {
    format!("{ir}{}", "; A comment that takes up room.\n".repeat(2000))
}

#[test]
fn the_mode_is_kept() {
    let sandbox = sandbox!();
    for wanted in [0o755, 0o600, 0o664] {
        set_mode(sandbox.write("a.ll", OLD), "a.ll", wanted);
        sandbox.llup(&format!("upgrade a.ll --out-dir {wanted}")).exits(0);
        sandbox.llup("upgrade a.ll").exits(0);
        assert_eq!(mode(&sandbox, "a.ll"), wanted);
        assert_eq!(mode(&sandbox, &format!("{wanted}/a.ll")), wanted);
    }
}

#[test]
fn unchanged_and_refused_files_are_not_touched() {
    let sandbox = sandbox!();
    sandbox.write("new.ll", NEW).write("broken.ll", BROKEN).write("old.ll", OLD);
    let stamps = || (stamp(&sandbox, "new.ll"), stamp(&sandbox, "broken.ll"));
    let before = stamps();
    sandbox.llup("upgrade .").exits(1).says("1 file changed, 1 unchanged, 1 refused.");
    assert_eq!(stamps(), before);
    assert_eq!(sandbox.read("old.ll"), NEW);
}

#[test]
fn a_read_only_file_is_not_overwritten() {
    let sandbox = sandbox!();
    set_mode(sandbox.write("old.ll", OLD), "old.ll", 0o444);
    set_mode(sandbox.write("new.ll", NEW), "new.ll", 0o444);
    sandbox.llup("upgrade .").exits(2).says("error[read-only]: old.ll").omits("new.ll");
    assert_eq!(sandbox.read("old.ll"), OLD);
}

#[test]
fn a_file_that_changed_since_it_was_read_is_not_overwritten() {
    let sandbox = sandbox!();
    let edited = OLD.replace("@f", "@g");
    sandbox.write("t/a.ll", OLD).write("edited", &edited);
    // The verifier runs between the read and the write. Its edit keeps the size and the time.
    sandbox.write_script("editor", r#"[ "$1" = --version ] || cp -p edited t/a.ll"#);
    sandbox.shell("touch -r t/a.ll edited").exits(0);
    sandbox.llup("upgrade t --verify=./editor").exits(2).says("error[changed-meanwhile]: t/a.ll");
    assert_eq!(sandbox.read("t/a.ll"), edited);
    assert_eq!(sandbox.list("t"), ["a.ll"]);
}

#[test]
fn a_failing_write_leaves_the_old_file_and_no_litter() {
    let sandbox = sandbox!();
    sandbox.write("long.ll", long(OLD)).write("short.ll", OLD);
    let run = sandbox.shell(r#"trap '' XFSZ; ulimit -f 8; exec "$LLUP" upgrade ."#);
    run.exits(2).says("error[unwritable]: long.ll: cannot write");
    assert_eq!((sandbox.read("long.ll"), sandbox.read("short.ll")), (long(OLD), NEW.to_owned()));
    assert_eq!(sandbox.list("."), ["long.ll", "short.ll"]);

    sandbox.llup("upgrade .").exits(0);
    assert_eq!(sandbox.read("long.ll"), long(NEW));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_under_standard_output_is_an_error() {
    let sandbox = sandbox!();
    sandbox.write("a.ll", OLD);
    for args in ["diff a.ll", "upgrade - < a.ll"] {
        sandbox.shell(&format!(r#""$LLUP" {args} > /dev/full"#)).exits(2).says("No space left");
    }
}

#[test]
fn death_in_the_middle_of_a_write_leaves_a_draft_that_the_rerun_removes() {
    let sandbox = sandbox!();
    sandbox.write("t/a.ll", long(OLD));
    let run = sandbox.shell(r#"ulimit -c 0; ulimit -f 8; exec "$LLUP" upgrade t"#);
    assert_eq!(run.code, None);
    assert_eq!(sandbox.read("t/a.ll"), long(OLD));
    assert_eq!(sandbox.list("t").len(), 2);

    sandbox.llup("upgrade t").exits(0);
    assert_eq!(sandbox.read("t/a.ll"), long(NEW));
    assert_eq!(sandbox.list("t"), ["a.ll"]);
}

#[test]
fn kill_9_leaves_every_file_wholly_old_or_wholly_new() {
    let (sandbox, old, new) = (sandbox!(), long(OLD), long(NEW));
    let names: Vec<_> = (0..200).map(|n| format!("t/{n:03}.ll")).collect();
    for name in &names {
        sandbox.write(name, &old);
    }
    // Nothing writes to this pipe, so the run cannot end by itself.
    sandbox.shell("mkfifo endless").exits(0);
    let mut llup = sandbox.llup_command("upgrade t endless").stderr(Stdio::null()).spawn().unwrap();
    let deadline = Instant::now() + Duration::from_secs(60);
    while sandbox.read(&names[10]) == old && Instant::now() < deadline {
        std::thread::yield_now();
    }
    llup.kill().unwrap();
    assert_eq!(llup.wait().unwrap().code(), None);
    assert_eq!(sandbox.read(&names[10]), new);
    assert!(names.iter().map(|name| sandbox.read(name)).all(|text| text == old || text == new));

    sandbox.llup("upgrade t").exits(0);
    assert!(names.iter().all(|name| sandbox.read(name) == new));
    assert_eq!(sandbox.list("t").len(), names.len());
}

#[test]
fn ctrl_c_finishes_the_file_in_hand_and_reports_on_it() {
    let sandbox = sandbox!();
    sandbox.write("t/a.ll", WARNED).write("t/b.ll", OLD);
    sandbox.write_script("ctrl-c", r#"[ "$1" = --version ] || kill -INT $PPID"#);
    let run = sandbox.llup("upgrade t --jobs 1 --verify=./ctrl-c").exits(130);
    run.says("t/a.ll").says("Interrupted with 1 file left");
    assert_eq!(sandbox.read("t/a.ll"), WARNED.replace("i32*", "ptr"));
    assert_eq!(sandbox.read("t/b.ll"), OLD);
    assert_eq!(sandbox.list("t"), ["a.ll", "b.ll"]);
}

#[test]
fn a_panic_is_the_error_of_its_file_alone() {
    let sandbox = sandbox!();
    sandbox.write("a.ll", PANICKING).write("b.ll", OLD);
    let run = sandbox.llup("upgrade .").exits(1).omits("panicked at");
    run.says("error[panic]: a.ll: llup failed: the bug that this file asks for");
    assert_eq!((sandbox.read("a.ll"), sandbox.read("b.ll")), (PANICKING.into(), NEW.into()));
}

#[test]
fn a_pipe_is_read_but_never_replaced() {
    let sandbox = sandbox!();
    sandbox.write("a.ll", OLD).shell("mkfifo pipe").exits(0);
    sandbox.shell(r#"cat a.ll > pipe & "$LLUP" check pipe"#).exits(1).prints("pipe\n");
    sandbox.shell(r#"cat a.ll > pipe & "$LLUP" upgrade pipe"#).exits(2).says("not a regular file");
}

#[test]
fn a_file_past_the_size_limit_is_refused_unread() {
    let sandbox = sandbox!();
    File::create(sandbox.path("huge.ll")).unwrap().set_len((1 << 30) + 1).unwrap();
    let said = "the file is larger than the limit of 1 GiB";
    sandbox.llup("upgrade huge.ll").exits(1).says("error[file-too-large]: huge.ll").says(said);
    sandbox.shell(r#""$LLUP" upgrade - < huge.ll"#).exits(1).says(said);
}

#[test]
fn out_dir_mirrors_all_but_the_refused_files() {
    let sandbox = sandbox!();
    sandbox.write("t/sub/old.ll", OLD).write("t/new.ll", NEW).write("t/broken.ll", BROKEN);
    sandbox.write("u/named.ll", OLD).llup("upgrade t u/named.ll --out-dir o/ut").exits(1);
    assert_eq!(sandbox.list("o/ut"), ["named.ll", "new.ll", "sub"]);
    for name in ["o/ut/named.ll", "o/ut/new.ll", "o/ut/sub/old.ll"] {
        assert_eq!(sandbox.read(name), NEW);
    }
    assert_eq!(sandbox.read("t/sub/old.ll"), OLD);
}

#[test]
fn a_rerun_neither_reads_nor_touches_an_out_dir_inside_the_input() {
    let sandbox = sandbox!();
    sandbox.write("a.ll", OLD).llup("upgrade . --out-dir out").exits(0);
    let before = stamp(&sandbox, "out/a.ll");
    sandbox.llup("upgrade . --out-dir out").exits(0);
    assert_eq!(sandbox.list("out"), ["a.ll"]);
    assert_eq!(stamp(&sandbox, "out/a.ll"), before);
}

#[test]
fn out_dir_refuses_two_inputs_with_one_destination() {
    let sandbox = sandbox!();
    sandbox.write("a/first.ll", OLD).write("a/x.ll", OLD).write("b/x.ll", OLD);
    let run = sandbox.llup("upgrade a b --out-dir out").exits(2);
    run.says("both a/x.ll and b/x.ll would be written to out/x.ll");
    assert_eq!(sandbox.list("."), ["a", "b"]);
}

#[test]
fn out_dir_never_replaces_an_input() {
    let sandbox = sandbox!();
    sandbox.write("t/a.ll", OLD).llup("upgrade t --out-dir t/../t").exits(2).says("over the input");
    assert_eq!(sandbox.read("t/a.ll"), OLD);
}

#[test]
fn the_draft_of_a_living_run_stays() {
    let sandbox = sandbox!();
    sandbox.write("t/a.ll", OLD).write("t/.llup-draft-12345678", "");
    let held = std::fs::File::open(sandbox.path("t")).unwrap();
    held.lock_shared().unwrap();
    sandbox.llup("upgrade t").exits(0);
    assert_eq!(sandbox.list("t"), [".llup-draft-12345678", "a.ll"]);
    held.unlock().unwrap();
    sandbox.llup("upgrade t").exits(0);
    assert_eq!(sandbox.list("t"), ["a.ll"]);
}
