//! Why a test is red.

use llup_rewrite::repair::Obstacle;
use serde::Serialize;

use super::runner::{Code, Tested};

/// How much of a tool's message is quoted.
const MAX_CHARS: usize = 200;

/// What LLVM's tools and the shells say, for each cause, with the most telling cause first.
const SIGNS: &[(Cause, &[&str])] = &[
    (
        Cause::Removed,
        &[
            "Unknown command line argument",
            "unknown pass name",
            "unknown module pass",
            "unknown cgscc pass",
            "unknown function pass",
            "unknown loop pass",
            "pass is not registered",
            " is not registered.",
            "Cannot find option named",
            "syntax for the new pass manager is not supported",
            "error: unknown argument",
            "command not found",
        ],
    ),
    (
        Cause::Crash,
        &[
            "LLVM ERROR:",
            "Assertion `",
            "UNREACHABLE executed",
            "PLEASE submit a bug report",
            "Stack dump:",
            "Segmentation fault",
            "exit status: -",
        ],
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// The compiler does something else, and `--accept` would make the test expect that.
    Behaviour,
    /// The same, but llup cannot or may not rewrite the test.
    BehaviourByHand,
    /// A pass, an option or a tool is gone.
    Removed,
    /// A tool no longer takes its input.
    Rejected,
    Crash,
    Timeout,
    UnexpectedPass,
    Unsupported,
    RedBefore,
    /// The baseline does not know the test as it is.
    Stale,
    /// The file cannot be read or written, or llup has a bug.
    Error,
}

/// A cause, and what shows it.
pub struct Red(pub Cause, pub String);

impl Cause {
    pub fn title(self) -> &'static str {
        match self {
            Cause::Behaviour => "behaviour",
            Cause::BehaviourByHand => "behaviour, by hand",
            Cause::Removed => "removed pass or option",
            Cause::Rejected => "rejected input",
            Cause::Crash => "crash",
            Cause::Timeout => "timeout",
            Cause::UnexpectedPass => "unexpected pass",
            Cause::Unsupported => "no longer run",
            Cause::RedBefore => "red before",
            Cause::Stale => "stale baseline",
            Cause::Error => "error",
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Cause::Behaviour => {
                "read the diffs, then add --accept, for all tests or for some paths"
            }
            Cause::BehaviourByHand => "decide what each test should check now",
            Cause::Removed => {
                "mend or drop the RUN line; `llup upgrade` renames what has a successor"
            }
            Cause::Rejected => "see what `llup upgrade` says of the file, or mend it",
            Cause::Crash => "the input may no longer be valid, or the compiler has a bug",
            Cause::Timeout => "run the test alone",
            Cause::UnexpectedPass => "remove the XFAIL if the bug is fixed",
            Cause::Unsupported => {
                "see what the test REQUIRES, and which features the new build has"
            }
            Cause::RedBefore => "mend the test, as the old compiler did not pass it either",
            Cause::Stale => "record the test as it is with the old compiler, or mend it",
            Cause::Error => "see the message",
        }
    }
}

impl From<Obstacle> for Red {
    fn from(obstacle: Obstacle) -> Red {
        let is_stale = matches!(obstacle, Obstacle::Edited(_) | Obstacle::NotRecorded(_));
        Red(if is_stale { Cause::Stale } else { Cause::BehaviourByHand }, obstacle.to_string())
    }
}

/// Why a test fails other than by a FileCheck. `checked` is what its last FileCheck read, which
/// has the errors of a command with `2>&1`.
pub fn of_script(test: &Tested, checked: &str) -> Option<Red> {
    let lines =
        || test.output.lines().chain(checked.lines()).map(|line| line.trim_start_matches("# | "));
    let is_tools_error = |line: &&str| {
        line.contains("error: ") && !line.starts_with(['#', '+', ';']) && !line.contains("CHECK")
    };
    let rejection = || lines().find(is_tools_error).map(|line| Red(Cause::Rejected, quoted(line)));
    let other = || {
        Red(
            Cause::BehaviourByHand,
            failed_command(&test.output)
                .map_or("a command fails".to_owned(), |it| format!("`{}` fails", quoted(it))),
        )
    };
    match test.code {
        Code::Pass | Code::Xfail | Code::Excluded => None,
        Code::Xpass => {
            Some(Red(Cause::UnexpectedPass, "it passes, and is expected to fail".to_owned()))
        }
        Code::Timeout => Some(Red(Cause::Timeout, "it ran out of time".to_owned())),
        Code::Unsupported => {
            Some(Red(Cause::Unsupported, "it passed before, and is now unsupported".to_owned()))
        }
        Code::Fail => Some(by_signs(lines, |_| true).or_else(rejection).unwrap_or_else(other)),
    }
}

/// A test that expects a tool to fail must not come to expect a complaint about its RUN line, or a crash.
pub fn of_output(new: &str, was_said: impl Fn(&str) -> bool) -> Option<Red> {
    by_signs(|| new.lines(), |sign| !was_said(sign))
}

fn by_signs<'a, I: Iterator<Item = &'a str>>(
    lines: impl Fn() -> I,
    counts: impl Fn(&str) -> bool,
) -> Option<Red> {
    let mut signs =
        SIGNS.iter().flat_map(|&(cause, signs)| signs.iter().map(move |sign| (cause, sign)));
    signs.find_map(|(cause, sign)| {
        let line = lines().find(|line| line.contains(sign)).filter(|_| counts(sign))?;
        Some(Red(cause, quoted(line.trim_start_matches("# "))))
    })
}

/// lit's own shell names each command that it runs, and says which failed. Bash only names them.
fn failed_command(output: &str) -> Option<&str> {
    let before = output.find("error: command failed").map_or(output, |at| &output[..at]);
    let marks = ["# executed command: ", "$ ", "+ "];
    before.lines().rev().find_map(|line| marks.iter().find_map(|mark| line.strip_prefix(mark)))
}

/// A line with short paths, cut to a readable length.
pub fn quoted(line: &str) -> String {
    let here = std::env::current_dir().unwrap_or_default().join("");
    let line = if here.parent().is_some() {
        line.replace(&*here.to_string_lossy(), "")
    } else {
        line.to_owned()
    };
    let line = line.trim();
    match line.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    }
}
