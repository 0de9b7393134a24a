//! The options that hold in a folder: those of the command line, on top of the nearest `llup.toml`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use llup_rewrite::{Format, Options};

use crate::args::{Common, FormatRule};
use crate::config::{Config, FILE_NAMES};
use crate::verify::Verifier;

pub struct Profile {
    pub options: Options,
    pub verifier: Option<Verifier>,
    /// The codes to silence.
    pub allowed: Vec<String>,
    pub include: Globs,
    pub exclude: Globs,
    /// The last that matches counts.
    formats: Vec<(Globs, Format)>,
    pub takes_all_formats: bool,
    pub is_surveyed: bool,
}

pub struct Profiles<'a> {
    args: &'a Common,
    /// By the real path of a folder.
    known: HashMap<PathBuf, Arc<Profile>>,
}

/// The paths by which globs know a file or a folder.
pub struct Paths<'a> {
    /// As llup prints it.
    pub shown: &'a Path,
    /// From the folder that is searched.
    pub relative: &'a Path,
    pub real: &'a Path,
    pub is_dir: bool,
}

pub struct Globs {
    of_arguments: Gitignore,
    /// They start from the folder of their file.
    of_config: Gitignore,
}

impl<'a> Profiles<'a> {
    pub fn new(args: &'a Common) -> Profiles<'a> {
        Profiles { args, known: HashMap::new() }
    }

    /// That of a folder, given by its real path.
    pub fn of(&mut self, folder: &Path) -> anyhow::Result<Arc<Profile>> {
        let selection = &self.args.selection;
        let is_searched = !selection.isolated && selection.config.is_none();
        let folder = if is_searched { folder } else { Path::new("") };
        if let Some(known) = self.known.get(folder) {
            return Ok(Arc::clone(known));
        }
        let mut files = FILE_NAMES.iter().map(|name| folder.join(name));
        let file =
            if is_searched { files.find(|it| it.exists()) } else { selection.config.clone() };
        let profile = match (file, folder.parent()) {
            (Some(file), _) => {
                let root =
                    if is_searched { folder.to_owned() } else { Path::new(".").canonicalize()? };
                let profile = Profile::new(self.args, &Config::read(&file)?, &root);
                Arc::new(profile.with_context(|| format!("with {}", file.display()))?)
            }
            (None, Some(parent)) => self.of(parent)?,
            (None, None) => Arc::new(Profile::new(self.args, &Config::default(), folder)?),
        };
        self.known.insert(folder.to_owned(), Arc::clone(&profile));
        Ok(profile)
    }
}

impl Profile {
    fn new(args: &Common, config: &Config, root: &Path) -> anyhow::Result<Profile> {
        let (selection, options) = (&args.selection, args.rewriting.options_with(config)?);
        let find_verifier = |named: &Option<_>| Verifier::find(named.as_deref(), options.target);
        let rule = |FormatRule { glob, format }: &FormatRule, is_of_config| {
            let (glob, none) = (std::slice::from_ref(glob), &[][..]);
            let globs = if is_of_config {
                Globs::new(none, glob, root)
            } else {
                Globs::new(glob, none, root)
            };
            anyhow::Ok((globs.context("bad --as")?, *format))
        };
        let formats = (config.formats.iter().map(|it| rule(it, true)))
            .chain(selection.formats.iter().map(|it| rule(it, false)));
        Ok(Profile {
            verifier: args.verify.as_ref().map(find_verifier).transpose()?,
            allowed: [&args.reporting.allow[..], &config.allow].concat(),
            include: Globs::new(&selection.include, &config.include, root)
                .context("bad --include")?,
            exclude: Globs::new(&selection.exclude, &config.exclude, root)
                .context("bad --exclude")?,
            formats: formats.collect::<Result<_, _>>()?,
            takes_all_formats: selection.all_formats || config.all_formats,
            is_surveyed: !(selection.no_survey || config.no_survey || args.reporting.quiet),
            options,
        })
    }

    /// The format that `--as` gives a file.
    pub fn chosen_format(&self, file: &Paths<'_>) -> Option<Format> {
        self.formats.iter().rfind(|(globs, _)| globs.matches(file)).map(|&(_, format)| format)
    }
}

impl Globs {
    fn new(
        of_arguments: &[String],
        of_config: &[String],
        root: &Path,
    ) -> Result<Globs, ignore::Error> {
        Ok(Globs {
            of_arguments: globs(of_arguments, ".".as_ref())?,
            of_config: globs(of_config, root)?,
        })
    }

    pub fn matches(&self, paths: &Paths<'_>) -> bool {
        let matches = |globs: &Gitignore, path| globs.matched(path, paths.is_dir).is_ignore();
        matches(&self.of_arguments, paths.shown)
            || matches(&self.of_arguments, paths.relative)
            || matches(&self.of_config, paths.real)
    }
}

/// Globs are read as the lines of a `.gitignore` are.
fn globs(patterns: &[String], root: &Path) -> Result<Gitignore, ignore::Error> {
    if patterns.is_empty() {
        return Ok(Gitignore::empty());
    }
    let mut builder = GitignoreBuilder::new(root);
    builder.allow_unclosed_class(false);
    for pattern in patterns {
        // Shells complete paths with a leading `./`, which in a `.gitignore` is spelled `/`.
        let anchored = pattern.strip_prefix('.').filter(|rest| rest.starts_with('/'));
        builder.add_line(None, anchored.unwrap_or(pattern))?;
    }
    builder.build()
}
