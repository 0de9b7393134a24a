//! The arguments. Their doc comments are the text of `--help` and of the man pages.

use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue};
use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum, ValueHint};
use llup_rewrite::{Annotations, Format, Group, Options, Pass, Passes, Release, Severity};
use serde::Deserialize;

use crate::config::Config;
use crate::{codes, explain};

const AFTER_HELP: &str = "\
Examples:
  llup diff test/                    Preview the changes
  llup upgrade test/                 Make them
  llup upgrade --to 19 --verify .    Write what llvm-as 19 accepts
  llup upgrade - < old.ll > new.ll   Use it as a filter

Exit status:
  0  Nothing is left to do
  1  diff or check found changes, or there are warnings or refusals
  2  Bad usage, or a path that cannot be read or written";

/// The passes that `--simplify` adds.
const SIMPLIFYING: [&str; 2] = ["simplify", "unused-types"];

/// Upgrade old textual LLVM IR to modern syntax, keeping comments and formatting
#[derive(Parser)]
#[command(name = "llup", bin_name = "llup", version, after_help = AFTER_HELP, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,

    /// When to colour the output; auto does on a terminal or with CLICOLOR_FORCE, unless NO_COLOR is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 900)]
    pub color: ColorChoice,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the changes as a unified diff, and write nothing
    Diff {
        #[command(flatten)]
        layout: DiffLayout,
        #[command(flatten)]
        common: Common,
    },
    /// Rewrite files in place, or under --out-dir
    Upgrade {
        /// Mirror the files under this folder, and leave the originals alone
        #[arg(long, short, value_name = "DIR", value_hint = ValueHint::DirPath)]
        out_dir: Option<PathBuf>,
        #[command(flatten)]
        common: Common,
    },
    /// List the files that would change, and write nothing
    Check {
        #[command(flatten)]
        common: Common,
    },
    /// Record a lit suite with the old compiler, and repair its checks with the new one
    Lit(crate::lit::Lit),
    /// Serve an editor by the Language Server Protocol, on standard input and output
    Server,
    /// Rename, name values or extract a function, with comments and directives following
    #[command(subcommand)]
    Refactor(crate::refactor::Refactor),
    /// List the passes and the codes of diagnostics, or describe one
    Explain {
        /// A pass, a group of passes, a code, or `formats`
        #[arg(value_parser = EXPLAINED, hide_possible_values = true)]
        name: Option<String>,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man {
        /// Write it into this folder instead, with a page for each command
        #[arg(long, short, value_name = "DIR", value_hint = ValueHint::DirPath)]
        out_dir: Option<PathBuf>,
    },
}

#[derive(Args, Clone, Copy)]
pub struct DiffLayout {
    /// Show this many unchanged lines around each change
    #[arg(long = "unified", short = 'U', value_name = "N", default_value_t = 3)]
    pub context: u32,
    /// Only count the changed lines of each file
    #[arg(long)]
    pub stat: bool,
    #[arg(skip)]
    pub is_of_refactoring: bool,
}

#[derive(Args)]
pub struct Common {
    /// Use this many threads [default: one for each core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Refuse each result that llvm-as rejects: the target release's, or the one at PATH
    #[arg(long, value_name = "PATH", require_equals = true, value_hint = ValueHint::ExecutablePath)]
    pub verify: Option<Option<PathBuf>>,
    #[command(flatten)]
    pub rewriting: Rewriting,
    #[command(flatten)]
    pub selection: Selection,
    #[command(flatten)]
    pub reporting: Reporting,
}

#[derive(Args)]
#[command(next_help_heading = "Choosing files")]
pub struct Selection {
    /// Files, folders to search for .ll files, or - for standard input
    #[arg(value_name = "PATH", required = true, help_heading = None)]
    pub paths: Vec<PathBuf>,
    /// In folders, also take the files that match, such as '*.mir'
    #[arg(long, value_name = "GLOB")]
    pub include: Vec<String>,
    /// In folders, leave out the files and folders that match
    #[arg(long, value_name = "GLOB")]
    pub exclude: Vec<String>,
    /// In folders, take the files of every known format, not only .ll
    #[arg(long)]
    pub all_formats: bool,
    /// Take the files that match, and read them in this format; `llup explain formats` lists them
    #[arg(long = "as", value_name = "GLOB=FORMAT")]
    pub formats: Vec<FormatRule>,
    /// In folders, do not look for old IR in the files that are not taken
    #[arg(long)]
    pub no_survey: bool,
    /// In folders, also take what .gitignore leaves out
    #[arg(long)]
    pub no_ignore: bool,
    /// Give standard input this name, whose extension picks its format
    #[arg(long, value_name = "NAME")]
    pub stdin_filename: Option<PathBuf>,
    /// Take options from this file, not from the nearest llup.toml
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub config: Option<PathBuf>,
    /// Take no options from any llup.toml
    #[arg(long, conflicts_with = "config")]
    pub isolated: bool,
}

/// `GLOB=FORMAT`
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct FormatRule {
    pub glob: String,
    pub format: Format,
}

#[derive(Args)]
#[command(next_help_heading = "Choosing rewrites")]
pub struct Rewriting {
    /// The LLVM release that must accept the result, from 15 on [default: the latest]
    #[arg(long, value_name = "RELEASE", value_parser = target)]
    to: Option<Release>,
    /// The release that wrote the input; it only settles what a file itself cannot
    #[arg(long, value_name = "RELEASE")]
    from: Option<Release>,
    /// Run only these passes or groups, such as `pointers`; `llup explain` lists them
    #[arg(long, value_name = "PASS,...", value_delimiter = ',')]
    #[arg(value_parser = PASSES, hide_possible_values = true)]
    only: Vec<String>,
    /// Leave these passes or groups out
    #[arg(long, value_name = "PASS,...", value_delimiter = ',')]
    #[arg(value_parser = PASSES, hide_possible_values = true)]
    skip: Vec<String>,
    /// Also remove no-op bitcast and all-zero getelementptr instructions, and the types that are left unused
    #[arg(long)]
    simplify: bool,
    /// Also write results that the target would reject, that would behave otherwise or that rest on a guess, with warnings
    #[arg(long = "unsafe")]
    allows_unsafe: bool,
    /// What to do with `; [#uses=N]` comments [default: refresh]
    #[arg(long, value_name = "MODE")]
    annotations: Option<AnnotationMode>,
}

#[derive(Args)]
#[command(next_help_heading = "Reporting")]
pub struct Reporting {
    /// The form of the report
    #[arg(long, default_value = "full")]
    pub format: ReportFormat,
    /// Silence the warnings or notes with these codes
    #[arg(long, value_name = "CODE,...", value_delimiter = ',')]
    #[arg(value_parser = ALLOWABLE, hide_possible_values = true)]
    pub allow: Vec<String>,
    /// Show every diagnostic with no grouping, notes too, and the edits of every pass
    #[arg(long, short)]
    pub verbose: bool,
    /// Show warnings and errors only: no notes, progress or summary
    #[arg(long, short, conflicts_with = "verbose")]
    pub quiet: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    /// Source lines and remedies, with repeats grouped
    Full,
    /// A line for each diagnostic
    Concise,
    /// One document with each file's status, edits and diagnostics
    Json,
    /// Annotations for GitHub Actions
    Github,
}

#[derive(Clone, Copy, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum AnnotationMode {
    /// Give those that exist their true type and count
    Refresh,
    /// Refresh them, and annotate every other value too
    Add,
    /// Remove them
    Strip,
    /// Leave them as they are, true or not
    Keep,
}

impl Rewriting {
    /// These options, on top of those of a `llup.toml`.
    pub fn options_with(&self, config: &Config) -> anyhow::Result<Options> {
        let target = self.to.or(config.to.map(|it| it.0)).unwrap_or(Release::LATEST);
        let from = self.from.or(config.from.map(|it| it.0));
        // `--only` on the command line sets the file's whole choice of passes aside.
        let config_passes = if self.only.is_empty() { config } else { &Config::default() };
        let only = [&self.only[..], &config_passes.only].concat();
        let mut passes = if only.is_empty() { Passes::default() } else { Passes::none() };
        only.iter().try_for_each(|name| passes.enable(name))?;
        if self.simplify || config_passes.simplify {
            SIMPLIFYING.iter().try_for_each(|name| passes.enable(name))?;
        }
        self.skip.iter().chain(&config_passes.skip).try_for_each(|name| passes.disable(name))?;
        let annotations =
            match self.annotations.or(config.annotations).unwrap_or(AnnotationMode::Refresh) {
                AnnotationMode::Refresh => Annotations::Refresh,
                AnnotationMode::Add => Annotations::Add,
                AnnotationMode::Strip => Annotations::Strip,
                AnnotationMode::Keep => Annotations::Keep,
            };
        Ok(Options {
            target,
            from,
            format: Default::default(),
            annotations,
            passes,
            allows_unsafe: self.allows_unsafe,
        })
    }
}

impl FromStr for FormatRule {
    type Err = String;

    fn from_str(rule: &str) -> Result<FormatRule, String> {
        let (glob, name) =
            rule.rsplit_once('=').ok_or("expected GLOB=FORMAT, such as '*.ll=m4'")?;
        let format = Format::from_name(name).or_else(|| Format::from_extension(name));
        let unknown = || format!("no format is named `{name}`; `llup explain formats` lists them");
        Ok(FormatRule { glob: glob.to_owned(), format: format.ok_or_else(unknown)? })
    }
}

impl TryFrom<String> for FormatRule {
    type Error = String;

    fn try_from(rule: String) -> Result<FormatRule, String> {
        rule.parse()
    }
}

pub fn target(text: &str) -> Result<Release, String> {
    let (first, last) = Release::TARGETS.into_inner();
    let release = text.parse().ok().filter(|release| Release::TARGETS.contains(release));
    release.ok_or_else(|| format!("llup writes for LLVM {first} to {last}"))
}

/// One of a list of names.
#[derive(Clone)]
pub struct Names {
    /// The list is only made when it is needed, which keeps start-up short.
    list: fn() -> Vec<&'static str>,
    /// What is said of any other name.
    tip: &'static str,
}

pub const PASSES: Names = Names { list: pass_names, tip: "`llup explain` lists the passes" };
pub const ALLOWABLE: Names = Names {
    list: allowable_names,
    tip: "`llup explain` lists the warnings and notes; an error cannot be allowed",
};
const EXPLAINED: Names = Names { list: explained_names, tip: "`llup explain` lists all names" };

impl Names {
    pub fn check(&self, name: &str) -> anyhow::Result<()> {
        anyhow::ensure!((self.list)().contains(&name), "`{name}` is unknown; {}", self.tip);
        Ok(())
    }
}

impl TypedValueParser for Names {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        PossibleValuesParser::new((self.list)()).parse_ref(command, arg, value).map_err(
            |mut error| {
                // There are too many names to list in a message.
                error.remove(ContextKind::ValidValue);
                let tip = ContextValue::StyledStrs(vec![self.tip.into()]);
                error.insert(ContextKind::Suggested, tip);
                error
            },
        )
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new((self.list)().into_iter().map(PossibleValue::new)))
    }
}

fn pass_names() -> Vec<&'static str> {
    let groups = Group::all().iter().map(|group| group.name);
    Passes::all().iter().map(Pass::name).chain(groups).collect()
}

/// Nothing reports these, and scripts may still allow them.
const RETIRED_CODES: [&str; 1] = ["debug-directive"];

/// An error cannot be allowed, as its file would stay old without a word, unless `--unsafe` makes it a warning.
fn allowable_names() -> Vec<&'static str> {
    let codes = codes::all().into_iter().filter(|code| code.severity != Severity::Error);
    let overridable =
        llup_rewrite::codes().into_iter().filter(|it| llup_rewrite::is_overridable(it));
    codes.chain(overridable).map(|code| code.name).chain(RETIRED_CODES).collect()
}

fn explained_names() -> Vec<&'static str> {
    pass_names()
        .into_iter()
        .chain(codes::all().into_iter().map(|code| code.name))
        .chain([explain::FORMATS])
        .collect()
}
