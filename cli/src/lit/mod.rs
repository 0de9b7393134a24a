//! `llup lit record` and `llup lit repair`, the only commands that run tests.

mod baseline;
mod capture;
mod cause;
mod json;
mod record;
mod repair;
mod report;
mod runner;

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::{Args, Subcommand, ValueEnum, ValueHint};
use llup_rewrite::Release;

use self::runner::Interrupted;
use crate::discover::{Input, Origin};
use crate::source::Source;
use crate::terminal::Console;
use crate::{Exit, Upgrader};

const AFTER_HELP: &str = "\
Examples:
  llup lit record --lit old/bin/llvm-lit test/             Before the upgrade
  llup upgrade test/
  llup lit repair --lit new/bin/llvm-lit test/             Absorb changes of spelling
  llup lit repair --lit new/bin/llvm-lit --accept test/    And, after reading the report, of behaviour

Exit status:
  0  Every test passes, or is recorded
  1  Tests stay red, or --diff found repairs
  2  Bad usage, a lit that does not run, or a baseline that cannot be used";

#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub struct Lit {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run the tests with the old compiler, and note what their checks match
    Record(Suite),
    /// Run the tests with the new compiler, and move failing checks onto what it prints
    Repair(Repair),
    /// Stand between a test and its FileCheck
    #[command(hide = true)]
    Capture(capture::Arguments),
}

#[derive(Args)]
struct Suite {
    /// Tests or folders of tests, as lit takes them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The command that runs lit, with any options
    #[arg(long, value_name = "COMMAND", default_value = "lit", value_hint = ValueHint::CommandString)]
    lit: String,
    /// The file that keeps the recording
    #[arg(long, value_name = "PATH", default_value = "llup-baseline.jsonl.gz")]
    baseline: PathBuf,
    /// The form of the report
    #[arg(long, default_value = "full")]
    format: Format,
    /// Show no progress and no summary
    #[arg(long, short)]
    quiet: bool,
}

#[derive(Args)]
struct Repair {
    #[command(flatten)]
    suite: Suite,
    /// Also write the repairs that follow a change of behaviour
    #[arg(long)]
    accept: bool,
    /// Print the repairs as a unified diff, and write nothing
    #[arg(long)]
    diff: bool,
    /// The release of the new compiler, to whose syntax the old outputs are upgraded
    #[arg(long, value_name = "RELEASE", default_value_t = Release::LATEST, value_parser = crate::args::target)]
    to: Release,
    /// Show every change of behaviour in full
    #[arg(long, short)]
    verbose: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// Each test with its cause, and the diffs of its outputs
    Full,
    /// A line for each test
    Concise,
    /// One document
    Json,
}

pub fn run(lit: &Lit, upgrader: Upgrader, console: &mut Console) -> anyhow::Result<Exit> {
    let exit = match &lit.command {
        Command::Record(suite) => record::run(suite, console),
        Command::Repair(arguments) => repair::run(arguments, upgrader, console),
        Command::Capture(arguments) => capture::run(arguments),
    };
    exit.or_else(|error| if error.is::<Interrupted>() { Ok(Exit::Interrupted) } else { Err(error) })
}

/// The test in a file, to be read and written like any other input.
fn input(path: &Path) -> anyhow::Result<Input> {
    let real =
        std::fs::canonicalize(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Input { path: shown(path), origin: Origin::Named(real), mirror: None })
}

fn read(input: &Input) -> anyhow::Result<Source> {
    Source::read(input).map_err(|finding| anyhow!("{}: {}", input.path.display(), finding.message))
}

/// One of lit's absolute paths, as the user would write it.
fn shown(path: &Path) -> PathBuf {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_owned()
}
