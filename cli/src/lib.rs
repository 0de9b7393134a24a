//! The command line of llup. To upgrade IR from your own code, use the `llup-rewrite` crate.

mod args;
mod batch;
mod causes;
mod codes;
mod config;
mod diff;
mod discover;
mod encoding;
mod explain;
mod finding;
mod ignored;
mod job;
mod lit;
mod panics;
mod profile;
mod program;
mod refactor;
mod report;
mod server;
mod source;
mod survey;
mod terminal;
mod verify;
mod write;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Context;
use clap::{CommandFactory, Parser};
use llup_rewrite::{Options, Upgrade};

use crate::args::{Cli, Command};
use crate::job::Action;
use crate::terminal::{Console, Printable, styles};

/// What upgrades one text: [`llup_rewrite::upgrade`], or a function around it.
pub type Upgrader = fn(&str, &Options) -> Upgrade;

/// Does what the process's arguments ask for.
pub fn run(upgrader: Upgrader) -> ExitCode {
    ExitCode::from(run_to_exit(upgrader) as u8)
}

/// As [`run`], once, for a script that is the `llup` command. The first argument is its path.
pub fn run_as_script(arguments: Vec<std::ffi::OsString>) -> u8 {
    program::SCRIPT_ARGUMENTS.get_or_init(|| arguments);
    run_to_exit(llup_rewrite::upgrade) as u8
}

fn run_to_exit(upgrader: Upgrader) -> Exit {
    let Cli { command, color } = Cli::parse_from(program::arguments());
    let mut console = Console::new(color);
    panics::silence();
    let result = panics::catch(|| dispatch(command, upgrader, &mut console))
        .unwrap_or_else(|panic| Err(anyhow::anyhow!("llup failed: {panic}")));
    result.unwrap_or_else(|error| {
        let label = console.err.paint(styles::ERROR, "error");
        // With standard error gone too, the exit code is all that is left to tell.
        let _ = writeln!(console.err, "{label}: {}", Printable(&format!("{error:#}")));
        let _ = console.err.flush();
        Exit::Failure
    })
}

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    /// Nothing is left to do.
    Done = 0,
    /// A file would change, drew a warning or was refused.
    Findings = 1,
    /// Bad usage, or a path that cannot be read or written.
    Failure = 2,
    /// What shells report for a program that Ctrl-C ended.
    Interrupted = 130,
}

fn dispatch(command: Command, upgrader: Upgrader, console: &mut Console) -> anyhow::Result<Exit> {
    let mut exit = Exit::Done;
    match command {
        Command::Diff { common, layout } => {
            exit = batch::run(&common, &Action::Diff(layout), upgrader, console)?;
        }
        Command::Upgrade { common, out_dir } => {
            exit = batch::run(&common, &Action::Upgrade { out_dir }, upgrader, console)?;
        }
        Command::Check { common } => exit = batch::run(&common, &Action::Check, upgrader, console)?,
        Command::Lit(lit) => exit = lit::run(&lit, upgrader, console)?,
        Command::Server => exit = server::run()?,
        Command::Refactor(refactor) => exit = refactor::run(refactor, console)?,
        Command::Explain { name: None } => explain::list(&mut console.out)?,
        Command::Explain { name: Some(name) } => explain::describe(&name, &mut console.out)?,
        Command::Completions { shell } => {
            // The generator panics when a write fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "llup", &mut script);
            console.out.write_all(&script)?;
        }
        Command::Man { out_dir: None } => {
            let command = Cli::command().disable_help_subcommand(true);
            clap_mangen::Man::new(command).render(&mut console.out)?;
        }
        Command::Man { out_dir: Some(folder) } => {
            std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
                .with_context(|| format!("cannot write to {}", folder.display()))?;
        }
    }
    console.out.flush()?;
    console.err.flush()?;
    Ok(exit)
}
