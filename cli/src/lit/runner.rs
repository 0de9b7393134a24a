//! Runs the user's lit with llup's hook, and gathers how each test fared.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fmt, thread};

use anyhow::{Context, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use llup_rewrite::repair::Run;
use serde::Deserialize;
use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::TempDir;

use super::Suite;
use super::capture::{self, Capture};
use crate::discover::Input;
use crate::terminal::Console;

const HOOK: [(&str, &str); 2] =
    [("lit.cfg", include_str!("lit.cfg")), ("llup_hook.py", include_str!("llup_hook.py"))];

/// How long a signal may wait to be noticed.
const POLL: Duration = Duration::from_millis(20);

/// How many of a failing lit's last lines are shown.
const LAST_WORDS: usize = 8;

/// What the main thread has on Linux, which the upgrade of deeply nested IR counts on.
const STACK_BYTES: usize = 8 << 20;

/// The error that ends a command after Ctrl-C.
#[derive(Debug)]
pub struct Interrupted;

pub struct Runner<'a> {
    suite: &'a Suite,
    command: Vec<String>,
    /// Holds all that llup and lit make on the way, and goes with the runner.
    scratch: TempDir,
    is_interrupted: Arc<AtomicBool>,
    shows_progress: bool,
}

/// What a run of lit is for.
pub enum Purpose<'a> {
    Record,
    /// Every RUN line is run, even after a FileCheck has failed.
    Survey,
    /// Only these tests are run, each from a draft with this content.
    Verify(&'a [(&'a Path, Vec<u8>)]),
}

pub struct Tested {
    /// As lit has it: `suite :: path`.
    pub name: String,
    pub code: Code,
    pub output: String,
    /// There is none for a test that is no shell script.
    pub source: Option<PathBuf>,
    pub captures: Vec<Capture>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Code {
    #[serde(alias = "FLAKYPASS")]
    Pass,
    Xfail,
    Xpass,
    Timeout,
    Unsupported,
    /// One of lit's own options left it out.
    #[serde(alias = "SKIPPED")]
    Excluded,
    #[serde(other)]
    Fail,
}

impl<'a> Runner<'a> {
    pub fn new(suite: &'a Suite, console: &Console) -> anyhow::Result<Runner<'a>> {
        let command = shlex::split(&suite.lit).filter(|words| !words.is_empty());
        let command = command.context("--lit needs a command, with its quotes closed")?;
        let is_interrupted = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&is_interrupted))?;
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
        }
        let scratch = TempDir::with_prefix("llup-").context("cannot make a temporary folder")?;
        let shows_progress = console.err.is_terminal && !suite.quiet;
        Ok(Runner { suite, command, scratch, is_interrupted, shows_progress })
    }

    /// Fails once the user has asked llup to stop.
    pub fn go_on(&self) -> anyhow::Result<()> {
        ensure!(!self.is_interrupted.load(Ordering::Relaxed), Interrupted);
        Ok(())
    }

    pub fn progress(&self, doing: &'static str, tests: usize) -> ProgressBar {
        if !self.shows_progress {
            return ProgressBar::hidden();
        }
        let style = ProgressStyle::with_template(
            "{msg} [{bar:40}] {human_pos}/{human_len} tests, {elapsed}",
        )
        .expect("the template is valid")
        .progress_chars("=> ");
        ProgressBar::new(tests as u64)
            .with_style(style)
            .with_message(doing)
            .with_finish(ProgressFinish::AndClear)
    }

    /// Threads for the work between two runs of lit.
    pub fn threads(&self) -> anyhow::Result<rayon::ThreadPool> {
        rayon::ThreadPoolBuilder::new()
            .stack_size(STACK_BYTES)
            .build()
            .context("cannot start threads")
    }

    /// The tests in the order of their names.
    pub fn run(&self, purpose: &Purpose) -> anyhow::Result<Vec<Tested>> {
        let (name, doing) = match purpose {
            Purpose::Record => ("record", "Recording"),
            Purpose::Survey => ("survey", "Running"),
            Purpose::Verify(_) => ("verify", "Verifying"),
        };
        let folder = std::path::absolute(self.scratch.path().join(name))?;
        prepare(&folder, purpose).context("cannot write to the temporary folder")?;
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .arg("-o")
            .arg(folder.join("results.json"))
            .arg(folder.join("hook"));
        command.args(self.suite.paths.iter().map(|path| Path::new(".").join(path)));
        command.env("TMPDIR", folder.join("tmp")).stdin(Stdio::null()).stdout(Stdio::piped());
        command.stderr(File::create(folder.join("errors"))?);
        // In a group of its own, lit can be ended together with all that it has started.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let program = &self.command[0];
        let mut lit = command
            .spawn()
            .with_context(|| format!("cannot run {program}; name your lit with --lit"))?;
        let progress = self.progress(doing, 0);
        let (printed, bar) = (lit.stdout.take().expect("it is piped"), progress.clone());
        thread::spawn(move || follow(printed, &bar));
        let status = loop {
            if let Some(status) = lit.try_wait()? {
                break status;
            }
            self.go_on().inspect_err(|_| end(&mut lit))?;
            progress.tick();
            thread::sleep(POLL);
        };
        progress.finish_and_clear();
        let results = fs::read(folder.join("results.json"))
            .ok()
            .filter(|_| matches!(status.code(), Some(0 | 1)));
        let Some(results) = results else {
            let errors = String::from_utf8_lossy(&fs::read(folder.join("errors"))?).into_owned();
            let lines: Vec<_> =
                errors.lines().filter(|line| !line.contains(&*folder.to_string_lossy())).collect();
            let last =
                lines[lines.len().saturating_sub(LAST_WORDS)..].iter().map(|line| line.trim());
            let said: Vec<_> = last.filter(|line| !line.is_empty()).collect();
            bail!(
                "{program} ended without results ({status}){}{}",
                if said.is_empty() { "" } else { ": " },
                said.join(" | ")
            );
        };
        ensure!(
            folder.join("hook/installed").exists(),
            "{program} did not load llup's lit.cfg: it must run on this machine, take its tests as arguments, and have no --config-prefix"
        );
        gather(&folder, &results).context("cannot read lit's results")
    }
}

impl Tested {
    pub fn is_green(&self) -> bool {
        self.code == Code::Xfail
            || self.code == Code::Pass && self.captures.iter().all(|it| it.error.is_none())
    }

    pub fn was_run(&self) -> bool {
        !matches!(self.code, Code::Unsupported | Code::Excluded)
    }

    /// The FileChecks that took their directives from `file`.
    pub fn runs(&self, file: &Input) -> anyhow::Result<Vec<Run>> {
        self.captures
            .iter()
            .filter(|capture| capture.checks(file.real_path()))
            .map(Capture::to_run)
            .collect()
    }

    /// Its path if that is known, and else lit's name for it.
    pub fn label(&self) -> String {
        self.source
            .as_deref()
            .map_or(self.name.clone(), |path| super::shown(path).display().to_string())
    }
}

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

fn prepare(folder: &Path, purpose: &Purpose) -> anyhow::Result<()> {
    for name in ["hook", "captures", "tmp"] {
        fs::create_dir_all(folder.join(name))?;
    }
    for (name, text) in HOOK {
        fs::write(folder.join("hook").join(name), text)?;
    }
    let drafts = if let Purpose::Verify(drafts) = purpose {
        write_drafts(folder, drafts)?
    } else {
        HashMap::new()
    };
    let settings = serde_json::json!({
        "llup": crate::program::path()?.to_string_lossy(),
        "captures": folder.join("captures").to_string_lossy(),
        "goes_on": matches!(purpose, Purpose::Survey),
        "drafts": drafts,
    });
    Ok(fs::write(folder.join("hook/settings.json"), settings.to_string())?)
}

/// Gives each draft its test's name, among links to its test's neighbours, which it may include.
fn write_drafts(
    folder: &Path,
    drafts: &[(&Path, Vec<u8>)],
) -> anyhow::Result<HashMap<String, String>> {
    let (mut places, mut mirrors) = (HashMap::new(), HashMap::new());
    for (test, content) in drafts {
        let (parent, name) = test.parent().zip(test.file_name()).context("a test has no name")?;
        let next = folder
            .join(format!("drafts/{}", mirrors.len()))
            .join(parent.file_name().unwrap_or_default());
        let mirror = mirrors.entry(parent).or_insert(next);
        fs::create_dir_all(&mirror)?;
        fs::write(mirror.join(name), content)?;
        places.insert(test.display().to_string(), mirror.join(name).display().to_string());
    }
    #[cfg(unix)]
    for (parent, mirror) in mirrors {
        for neighbour in fs::read_dir(parent)?.flatten() {
            let link = mirror.join(neighbour.file_name());
            if !link.exists() {
                std::os::unix::fs::symlink(neighbour.path(), link)?;
            }
        }
    }
    Ok(places)
}

/// lit ends the line of each result with `(3 of 20)`.
fn follow(printed: ChildStdout, bar: &ProgressBar) {
    for line in BufReader::new(printed).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        if let Some((_, count)) =
            line.trim_end().strip_suffix(')').and_then(|it| it.rsplit_once(" ("))
            && let Some((Ok(done), Ok(all))) =
                count.split_once(" of ").map(|it| (it.0.parse(), it.1.parse()))
        {
            bar.set_length(all);
            bar.set_position(done);
        }
    }
}

/// What is already gone cannot be ended, which is as well.
fn end(lit: &mut Child) {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(lit),
        rustix::process::Signal::KILL,
    );
    let _ = lit.kill();
    let _ = lit.wait();
}

fn gather(folder: &Path, results: &[u8]) -> anyhow::Result<Vec<Tested>> {
    #[derive(Deserialize)]
    struct Results {
        tests: Vec<Outcome>,
    }
    #[derive(Deserialize)]
    struct Outcome {
        name: String,
        code: Code,
        output: Option<String>,
    }
    #[derive(Deserialize)]
    struct Script {
        name: String,
        source: PathBuf,
    }
    let mut scripts = HashMap::new();
    for entry in fs::read_dir(folder.join("captures"))? {
        let captures = entry?.path();
        let Script { name, source } =
            serde_json::from_slice(&fs::read(captures.join("test.json"))?)?;
        scripts.insert(name, (source, capture::read_all(&captures)?));
    }
    let tested = |Outcome { name, code, output }| {
        let (source, captures) = scripts.remove(&name).unzip();
        Tested {
            name,
            code,
            output: output.unwrap_or_default(),
            source,
            captures: captures.unwrap_or_default(),
        }
    };
    let mut tests: Vec<_> =
        serde_json::from_slice::<Results>(results)?.tests.into_iter().map(tested).collect();
    tests.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(tests)
}
