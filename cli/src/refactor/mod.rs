//! `llup refactor`: the library's refactorings, on files.

mod extract;

use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;
use clap::{Args, FromArgMatches, Subcommand};
use llup_rewrite::refactor::{self, Renaming};
use llup_rewrite::{EditError, Options, Reason, Upgrade};

use crate::args::{Common, DiffLayout, Reporting, Rewriting, Selection};
use crate::job::Action;
use crate::terminal::Console;
use crate::{Exit, Upgrader, batch};

/// A batch takes a plain function, which finds its arguments here. A process runs one command.
static RENAMING: OnceLock<Renaming> = OnceLock::new();
static HAS_FOUND_NAME: AtomicBool = AtomicBool::new(false);

#[derive(Subcommand)]
pub enum Refactor {
    /// Rename a global, a type or a local in place, with the directives that name it
    Rename {
        /// The @global, %type, %local, $comdat or !metadata
        old: String,
        /// Its new name
        new: String,
        /// Rename the local of this function only
        #[arg(long, value_name = "@NAME")]
        function: Option<String>,
        #[command(flatten)]
        files: Files,
    },
    /// Name every unnamed parameter, block and result in place
    NameValues {
        #[command(flatten)]
        files: Files,
    },
    /// Print a module with only some items, all that they need, their comments and directives, and the RUN lines
    Extract(extract::Extract),
}

#[derive(Args)]
pub struct Files {
    /// Print the changes as a unified diff, and write nothing
    #[arg(long)]
    diff: bool,
    #[command(flatten)]
    layout: DiffLayout,
    /// Use this many threads [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    reporting: Reporting,
}

pub fn run(command: Refactor, console: &mut Console) -> anyhow::Result<Exit> {
    match command {
        Refactor::Rename { old, new, function, files } => {
            let mut renaming = Renaming::new(&old, &new)?;
            if let Some(function) = function {
                renaming = renaming.in_function(&function)?;
            }
            RENAMING.get_or_init(|| renaming);
            let exit = files.run(rename, console)?;
            let is_in_vain = exit == Exit::Done && !HAS_FOUND_NAME.load(Ordering::Relaxed);
            anyhow::ensure!(!is_in_vain, "no file has `{old}`");
            Ok(exit)
        }
        Refactor::NameValues { files } => files.run(name_values, console),
        Refactor::Extract(extract) => extract.run(console),
    }
}

impl Files {
    fn run(self, refactoring: Upgrader, console: &mut Console) -> anyhow::Result<Exit> {
        let Files { diff, layout, jobs, selection, reporting } = self;
        let no_options = Rewriting::augment_args(clap::Command::new("")).get_matches_from([""]);
        let rewriting =
            Rewriting::from_arg_matches(&no_options).context("every option has a default")?;
        // The survey looks for old IR, which is not what a refactoring is about.
        let selection = Selection { no_survey: true, ..selection };
        let common = Common { jobs, verify: None, rewriting, selection, reporting };
        let layout = DiffLayout { is_of_refactoring: true, ..layout };
        let is_preview = diff || layout.stat;
        let action =
            if is_preview { Action::Diff(layout) } else { Action::Upgrade { out_dir: None } };
        batch::run(&common, &action, refactoring, console)
    }
}

fn rename(text: &str, options: &Options) -> Upgrade {
    let renaming = RENAMING.get().expect("it is set before the batch runs");
    match refactor::rename(text, renaming, options.format) {
        // Most files of a tree do not have the name.
        Err(EditError::Refused(refusal)) if refusal.reason == Reason::NotFound => {
            Upgrade::unchanged(text)
        }
        result => {
            HAS_FOUND_NAME.store(true, Ordering::Relaxed);
            Upgrade::of_edit(text, result)
        }
    }
}

fn name_values(text: &str, options: &Options) -> Upgrade {
    Upgrade::of_edit(text, refactor::name_values(text, options.format))
}
