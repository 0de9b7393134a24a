//! From the paths on the command line to the files to work on.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{bail, ensure};
use llup_rewrite::{Format, Release};
use walkdir::WalkDir;

use crate::args::Common;
use crate::ignored::Ignored;
use crate::profile::{Paths, Profile, Profiles};

#[derive(Default)]
pub struct Discovery {
    /// In the order of the arguments, and by name within a folder.
    pub tasks: Vec<Task>,
    /// The files that the searches did not take, for the survey.
    pub others: Vec<Task>,
    /// The target that holds for the first path.
    pub target: Option<Release>,
    /// How many files and folders a `.gitignore` kept out.
    pub ignored_files: usize,
    pub ignored_folders: usize,
}

/// A file, and how it is to be read.
pub struct Task {
    pub input: Input,
    pub profile: Arc<Profile>,
    /// What `--as` or its name says. A file with none is tried as IR.
    pub format: Option<Format>,
    pub choice: Choice,
}

/// Why a file is read in its format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    /// `--as` names it.
    Rule,
    /// Its name ends so.
    Name,
    /// The same, and only `--all-formats` takes it. Most such files have nothing to do with IR.
    AllFormats,
}

pub struct Input {
    /// The path as the user would write it.
    pub path: PathBuf,
    pub origin: Origin,
    /// Its place under `--out-dir`.
    pub mirror: Option<PathBuf>,
}

/// Where the text comes from. The paths are absolute and hold no links.
pub enum Origin {
    Stdin,
    Named(PathBuf),
    /// By the search of a folder.
    Found(PathBuf),
    /// A folder that could not be listed, with the system's reason.
    Unreadable(String),
}

impl Input {
    pub fn is_stdin(&self) -> bool {
        matches!(self.origin, Origin::Stdin)
    }

    pub fn real_path(&self) -> Option<&Path> {
        match &self.origin {
            Origin::Named(path) | Origin::Found(path) => Some(path),
            Origin::Stdin | Origin::Unreadable(_) => None,
        }
    }

    /// The file that `upgrade` writes.
    pub fn destination(&self) -> Option<&Path> {
        self.mirror.as_deref().or(self.real_path())
    }
}

impl Task {
    fn new(input: Input, paths: &Paths<'_>, profile: Arc<Profile>) -> Task {
        let by_name = || Format::from_file_name(&paths.shown.file_name()?.to_string_lossy());
        let (format, choice) = match profile.chosen_format(paths) {
            Some(format) => (Some(format), Choice::Rule),
            None => (by_name(), Choice::Name),
        };
        Task { input, profile, format, choice }
    }
}

pub fn discover(args: &Common, out_dir: Option<&Path>) -> anyhow::Result<Discovery> {
    let selection = &args.selection;
    let mut search = Search {
        profiles: Profiles::new(args),
        honors_gitignore: !selection.no_ignore,
        out_dir,
        real_out_dir: out_dir.and_then(|folder| fs::canonicalize(folder).ok()),
        seen: HashSet::new(),
        found: Discovery::default(),
    };
    if selection.paths.iter().any(|path| path.as_os_str() == "-") {
        ensure!(selection.paths.len() == 1, "standard input (-) cannot be given with other paths");
        ensure!(out_dir.is_none(), "standard input (-) goes to standard output, not to --out-dir");
        let path = selection.stdin_filename.as_deref().unwrap_or("<stdin>".as_ref());
        search.named(path, &fs::canonicalize(".").unwrap_or_default().join(path), Origin::Stdin)?;
        // A text with no name says nothing of its format, so its syntax errors are just those.
        if let (None, Some(task)) = (&selection.stdin_filename, search.found.tasks.first_mut()) {
            task.format.get_or_insert(Format::Ir);
        }
        return Ok(search.found);
    }
    ensure!(selection.stdin_filename.is_none(), "--stdin-filename needs - as the path");

    for path in &selection.paths {
        // A path that does not resolve draws its error when it is read.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.clone());
        if real.is_dir() {
            search.folder(path, &real)?;
        } else {
            search.named(path, &real, Origin::Named(real.clone()))?;
        }
    }
    if out_dir.is_some() {
        search.check_mirrors()?;
    }
    let Search { mut found, mut seen, .. } = search;
    found.others.retain(|it| it.input.real_path().is_some_and(|real| seen.insert(real.to_owned())));
    Ok(found)
}

struct Search<'a> {
    profiles: Profiles<'a>,
    honors_gitignore: bool,
    out_dir: Option<&'a Path>,
    /// There is none until the folder exists.
    real_out_dir: Option<PathBuf>,
    /// The real paths of the inputs.
    seen: HashSet<PathBuf>,
    found: Discovery,
}

impl Search<'_> {
    fn named(&mut self, path: &Path, real: &Path, origin: Origin) -> anyhow::Result<()> {
        let profile = self.profiles.of(real.parent().unwrap_or(real))?;
        self.found.target.get_or_insert(profile.options.target);
        let relative = path.file_name().unwrap_or_default().as_ref();
        let paths = Paths { shown: without_dot(path), relative, real, is_dir: false };
        let input = Input { path: path.to_owned(), origin, mirror: None };
        self.add(Task::new(input, &paths, profile), relative);
        Ok(())
    }

    fn folder(&mut self, root: &Path, real_root: &Path) -> anyhow::Result<()> {
        let mut ignored = self.honors_gitignore.then(|| Ignored::under(real_root));
        // Those of the folders from the root down to the one at hand.
        let mut profiles = vec![self.profiles.of(real_root)?];
        self.found.target.get_or_insert(profiles[0].options.target);
        let mut walk = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let reason = error.io_error().map_or(error.to_string(), ToString::to_string);
                    self.named(
                        error.path().unwrap_or(root),
                        real_root,
                        Origin::Unreadable(reason),
                    )?;
                    continue;
                }
            };
            profiles.truncate(entry.depth());
            let profile = Arc::clone(&profiles[entry.depth() - 1]);
            let (shown, relative) = (without_dot(entry.path()), entry.relative_path());
            let (real, is_dir) = (real_root.join(relative), entry.file_type().is_dir());
            let paths = Paths { shown, relative, real: &real, is_dir };
            let is_excluded = profile.exclude.matches(&paths);
            let mut is_ignored =
                || ignored.as_mut().is_some_and(|it| it.has(relative, &real, is_dir));
            if is_dir {
                let is_own =
                    entry.file_name() == ".git" || self.real_out_dir.as_ref() == Some(&real);
                if is_own || is_excluded {
                    walk.skip_current_dir();
                } else if is_ignored() {
                    self.found.ignored_folders += 1;
                    walk.skip_current_dir();
                } else {
                    profiles.push(self.profiles.of(&real)?);
                }
            } else if entry.file_type().is_file() && !is_excluded {
                self.file(&paths, profile, is_ignored);
            }
        }
        Ok(())
    }

    fn file(
        &mut self,
        paths: &Paths<'_>,
        profile: Arc<Profile>,
        is_ignored: impl FnOnce() -> bool,
    ) {
        let origin = Origin::Found(paths.real.to_owned());
        let input = Input { path: paths.shown.to_owned(), origin, mirror: None };
        let mut task = Task::new(input, paths, profile);
        let is_asked_for = task.choice == Choice::Rule
            || task.format == Some(Format::Ir)
            || task.profile.include.matches(paths);
        let is_taken = is_asked_for || (task.profile.takes_all_formats && task.format.is_some());
        if !is_taken {
            if task.profile.is_surveyed && !is_ignored() {
                self.found.others.push(task);
            }
        } else if is_ignored() {
            self.found.ignored_files += 1;
        } else {
            task.choice = if is_asked_for { task.choice } else { Choice::AllFormats };
            self.add(task, paths.relative);
        }
    }

    fn add(&mut self, mut task: Task, relative: &Path) {
        if let Some(real) = task.input.real_path() {
            if !self.seen.insert(real.to_owned()) {
                return;
            }
            task.input.mirror = self.out_dir.map(|folder| folder.join(relative));
        }
        self.found.tasks.push(task);
    }

    /// Refuses, before anything is written, a mirror in which one file would replace another.
    fn check_mirrors(&self) -> anyhow::Result<()> {
        let mut owners = HashMap::new();
        for Task { input, .. } in &self.found.tasks {
            let Some(mirror) = &input.mirror else { continue };
            let (shown, path) = (mirror.display(), input.path.display());
            if let Some(other) = owners.insert(mirror, &input.path) {
                bail!(
                    "both {} and {path} would be written to {shown}; name a folder that holds both",
                    other.display()
                );
            }
            if self.real_out_dir.is_some()
                && fs::canonicalize(mirror).is_ok_and(|real| self.seen.contains(&real))
            {
                bail!("{path} would be written over the input {shown}; choose another --out-dir");
            }
        }
        Ok(())
    }
}

fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}
