//! What a terminal receives.

use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use llup_tests::samples::{BROKEN, OLD};
use llup_tests::sandbox;
use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};

/// Runs the command with a new pseudo-terminal as its standard output and error.
fn on_terminal(mut command: Command) -> String {
    let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&screen).and_then(|()| pty::unlockpt(&screen)).unwrap();
    let name = pty::ptsname(&screen, []).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal =
        rustix::fs::open(OsStr::from_bytes(name.as_bytes()), flags, Mode::empty()).unwrap();
    command.env("TERM", "xterm").stdout(terminal.try_clone().unwrap()).stderr(terminal);
    let mut child = command.spawn().unwrap();
    drop(command);
    let mut received = Vec::new();
    // Linux tells of the other end's closing with an error.
    let _ = File::from(screen).read_to_end(&mut received);
    child.wait().unwrap();
    String::from_utf8(received).unwrap()
}

#[test]
fn colour_is_for_terminals_unless_it_is_turned_off() {
    let sandbox = sandbox!();
    sandbox.write("a.ll", OLD).write("b.ll", BROKEN);
    let shown = |args, no_color| {
        let mut command = sandbox.llup_command(args);
        command.env("NO_COLOR", no_color);
        on_terminal(command)
    };
    assert!(shown("diff .", "").contains("\x1b[32m+"));
    assert!(shown("diff . --color always", "1").contains("\x1b[32m+"));
    assert!(!shown("diff .", "1").contains('\x1b'));
    assert!(!shown("diff . --color never", "").contains('\x1b'));
    assert!(!sandbox.llup("diff .").omits("\x1b").stdout.contains('\x1b'));
}

#[test]
fn progress_is_shown_on_a_terminal_alone_and_never_within_a_diff() {
    let sandbox = sandbox!();
    sandbox.write("a.ll", OLD).write("b.ll", OLD);
    let has_bar = |args| on_terminal(sandbox.llup_command(args)).contains("/2 files");
    assert!(has_bar("check ."));
    assert!(!has_bar("check . --quiet") && !has_bar("diff ."));
    sandbox.llup("check .").omits("/2 files");
}

#[test]
fn control_characters_in_names_and_text_are_spelled_out() {
    let sandbox = sandbox!();
    let controls = "\x1b[2J\x07\u{9b}\u{202e}\r;";
    sandbox.write(format!("a{controls}.ll"), format!("declare void @f(i8*) ; {controls}\n"));
    sandbox.write(format!("b{controls}.ll"), format!("@g = global i32 ) ; {controls}\n"));
    sandbox.write("latin-1.ll", b"declare void @f(i8*) ; \x9b\n");
    let formats = ["full", "concise", "json", "github"].map(|it| format!("check --format {it}"));
    for args in formats.iter().map(String::as_str).chain(["diff", "diff --stat"]) {
        let shown = on_terminal(sandbox.llup_command(&format!("{args} . -q --color never")));
        let shown = shown.replace("\r\n", "");
        assert!(shown.contains("[2J"), "{args}: {shown:?}");
        assert!(!shown.contains(|c: char| c.is_control() || c == '\u{202e}'), "{args}: {shown:?}");
    }
    let coloured = sandbox.llup("diff . --color always").omits("\x1b[2J").stdout;
    assert!(coloured.contains(r"\u{1b}[2J") && !coloured.contains("\x1b[2J"), "{coloured:?}");
}
