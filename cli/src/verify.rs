//! A second opinion from the user's own `llvm-as`.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use anyhow::Context;
use llup_rewrite::{Release, TextRange, TextSize};

use crate::encoding::Encoding;

pub struct Verifier {
    program: PathBuf,
}

/// What `llvm-as` has against a text.
pub struct Objection {
    pub message: String,
    /// The place in the text that it was given.
    pub range: Option<TextRange>,
}

impl Verifier {
    /// The program that the user named, or else the target release's `llvm-as` on the `PATH`.
    pub fn find(named: Option<&Path>, target: Release) -> anyhow::Result<Verifier> {
        if let Some(program) = named {
            version(program).with_context(|| format!("cannot run {}", program.display()))?;
            return Ok(Verifier { program: program.to_owned() });
        }
        let wanted = format!("LLVM version {target}.");
        let program = [format!("llvm-as-{target}"), "llvm-as".to_owned()]
            .into_iter()
            .map(PathBuf::from)
            .find(|program| version(program).is_ok_and(|said| said.contains(&wanted)))
            .with_context(|| {
                format!(
                    "--verify found no llvm-as of LLVM {target} on the PATH; \
                     name one with --verify=PATH, or another release with --to"
                )
            })?;
        Ok(Verifier { program })
    }

    pub fn objection(&self, text: &str, encoding: Encoding) -> Option<Objection> {
        let name = self.program.file_name().unwrap_or_default().display();
        let (said, status) = match self.assemble(text, encoding) {
            Ok(output) => (String::from_utf8_lossy(&output.stderr).into_owned(), output.status),
            Err(error) => {
                return Some(Objection {
                    message: format!("cannot run {name}: {error}"),
                    range: None,
                });
            }
        };
        let drops_debug_info =
            |line: &str| line.contains("ignoring") && line.contains("debug info");
        let verdict = match status.success() {
            true if said.lines().any(drops_debug_info) => "drops the debug info of",
            true => return None,
            false => "rejects",
        };
        let (reason, range) =
            said.lines().find_map(|line| parse_error(line, text)).unwrap_or_else(|| {
                let mut lines = said.lines().filter(|line| !line.contains("does not verify"));
                let reason = lines.next().map_or(status.to_string(), |line| {
                    line.trim_start_matches("warning: ").trim_end_matches(" in <stdin>").to_owned()
                });
                (reason, lines.take(4).find_map(|quoted| find_quoted(quoted, text)))
            });
        Some(Objection { message: format!("{name} {verdict} the result: {reason}"), range })
    }

    fn assemble(&self, text: &str, encoding: Encoding) -> io::Result<Output> {
        let mut command = Command::new(&self.program);
        // Ctrl-C reaches the whole group, and a child that it ended would look like a rejection.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command
            .args(["-disable-output", "-"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let stdin = child.stdin.take();
        std::thread::scope(|scope| {
            // A program that stops reading says why in its status.
            scope.spawn(|| stdin.map(|mut stdin| encoding.write(text, &mut stdin)));
            child.wait_with_output()
        })
    }
}

fn version(program: &Path) -> io::Result<String> {
    let output = Command::new(program).arg("--version").output()?;
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Reads a line such as `llvm-as: <stdin>:3:12: error: expected type`.
fn parse_error(said: &str, text: &str) -> Option<(String, Option<TextRange>)> {
    let (place, reason) = said.split_once("<stdin>:")?.1.split_once(": error: ")?;
    let (line, column) = place.split_once(':')?;
    let (line, column) = (line.parse::<usize>().ok()?, column.parse::<usize>().ok()?);
    let range = lines(text).nth(line.saturating_sub(1)).map(|(start, line)| {
        let skipped = line.floor_char_boundary(column.saturating_sub(1));
        let word = line[skipped..].split([' ', '\t', ',']).next().unwrap_or_default();
        TextRange::at(start + TextSize::new(skipped as u32), TextSize::of(word))
    });
    Some((reason.to_owned(), range))
}

/// LLVM's verifier gives no line, but prints what it objects to in its own spelling. This finds
/// the line that is most like that, unless none is close or two are equally so.
fn find_quoted(quoted: &str, text: &str) -> Option<TextRange> {
    if let Some(name) = quoted.strip_prefix("ptr @") {
        return find_global(name, text);
    }
    let quoted = words(quoted);
    let likeness = |line: &str| {
        let line = words(line);
        let shared = quoted.iter().filter(|word| line.binary_search(word).is_ok()).count();
        // Comments make a line longer, so its length only settles ties.
        (shared, std::cmp::Reverse(line.len()))
    };
    let mut best = None;
    let mut is_tied = false;
    for (start, line) in lines(text).filter(|(_, line)| !line.trim_start().starts_with(';')) {
        let likeness = likeness(line);
        match best {
            Some((record, _)) if likeness <= record => is_tied |= likeness == record,
            _ => {
                let indent = TextSize::of(line) - TextSize::of(line.trim_start());
                best = Some((likeness, TextRange::at(start + indent, TextSize::of(line.trim()))));
                is_tied = false;
            }
        }
    }
    best.filter(|((shared, _), _)| !is_tied && shared * 2 > quoted.len()).map(|(_, range)| range)
}

/// The verifier prints a function or a variable by its name alone. The line that brings it in is
/// not indented, and has no other global before it.
fn find_global(name: &str, text: &str) -> Option<TextRange> {
    lines(text).filter(|(_, line)| !line.starts_with([' ', '\t', ';'])).find_map(|(start, line)| {
        let (before, after) = line.split_once('@')?;
        let range =
            TextRange::at(start + TextSize::of(before), TextSize::of('@') + TextSize::of(name));
        after.strip_prefix(name)?.starts_with([' ', '\t', '(', '=']).then_some(range)
    })
}

/// The distinct words of a line, sorted.
fn words(line: &str) -> Vec<&str> {
    let words = line.split([' ', '\t', ',', '(', ')']).filter(|word| !word.is_empty());
    let mut words: Vec<_> = words.collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// Each line with its offset, and without its end.
fn lines(text: &str) -> impl Iterator<Item = (TextSize, &str)> {
    text.split_inclusive('\n').scan(TextSize::new(0), |next, line| {
        let start = std::mem::replace(next, *next + TextSize::of(line));
        Some((start, line.trim_end_matches(['\r', '\n'])))
    })
}
