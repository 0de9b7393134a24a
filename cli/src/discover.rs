//! From the paths on the command line to the files to work on.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use ignore::{IncrementalIgnore, WalkBuilder};
use llup_rewrite::Format;
use walkdir::WalkDir;

use crate::args::Selection;

#[derive(Default)]
pub struct Discovery {
    /// In the order of the arguments, and by name within a folder.
    pub inputs: Vec<Input>,
    /// How many files and folders a `.gitignore` kept out.
    pub ignored_files: usize,
    pub ignored_folders: usize,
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

    pub fn format(&self) -> Format {
        let extension = self.path.extension().and_then(|extension| extension.to_str());
        extension.and_then(Format::from_extension).unwrap_or_default()
    }
}

pub fn discover(selection: &Selection, out_dir: Option<&Path>) -> anyhow::Result<Discovery> {
    if selection.paths.iter().any(|path| path.as_os_str() == "-") {
        ensure!(selection.paths.len() == 1, "standard input (-) cannot be given with other paths");
        ensure!(out_dir.is_none(), "standard input (-) goes to standard output, not to --out-dir");
        let path = selection.stdin_filename.clone().unwrap_or_else(|| "<stdin>".into());
        let inputs = vec![Input { path, origin: Origin::Stdin, mirror: None }];
        return Ok(Discovery { inputs, ..Discovery::default() });
    }
    ensure!(selection.stdin_filename.is_none(), "--stdin-filename needs - as the path");

    let mut search = Search {
        include: globs(&selection.include).context("bad --include")?,
        exclude: globs(&selection.exclude).context("bad --exclude")?,
        honors_gitignore: !selection.no_ignore,
        out_dir,
        real_out_dir: out_dir.and_then(|folder| fs::canonicalize(folder).ok()),
        seen: HashSet::new(),
        found: Discovery::default(),
    };
    for path in &selection.paths {
        // A path that does not resolve draws its error when it is read.
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.clone());
        if real.is_dir() {
            search.folder(path, &real);
        } else {
            search.add(path, Origin::Named(real), path.file_name().unwrap_or_default().as_ref());
        }
    }
    if out_dir.is_some() {
        search.check_mirrors()?;
    }
    Ok(search.found)
}

struct Search<'a> {
    include: Gitignore,
    exclude: Gitignore,
    honors_gitignore: bool,
    out_dir: Option<&'a Path>,
    /// There is none until the folder exists.
    real_out_dir: Option<PathBuf>,
    /// The real paths of the inputs.
    seen: HashSet<PathBuf>,
    found: Discovery,
}

impl Search<'_> {
    fn folder(&mut self, root: &Path, real_root: &Path) {
        let mut gitignore = self.honors_gitignore.then(|| gitignore_of(real_root)).flatten();
        let mut walk = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = walk.next() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let reason = error.io_error().map_or(error.to_string(), ToString::to_string);
                    let path = error.path().unwrap_or(root);
                    self.add(path, Origin::Unreadable(reason), Path::new(""));
                    continue;
                }
            };
            let (path, relative) = (without_dot(entry.path()), entry.relative_path());
            let is_dir = entry.file_type().is_dir();
            let matches = |globs: &Gitignore| {
                [path, relative].iter().any(|path| globs.matched(path, is_dir).is_ignore())
            };
            let real = real_root.join(relative);
            let is_candidate = if is_dir {
                entry.file_name() != ".git" && self.real_out_dir.as_ref() != Some(&real)
            } else {
                let is_ll = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ll"));
                entry.file_type().is_file() && (is_ll || matches(&self.include))
            };
            let is_wanted = is_candidate && !matches(&self.exclude);
            let is_ignored = is_wanted
                && gitignore.as_mut().is_some_and(|it| it.matched(relative, is_dir).is_ignore());
            if is_dir {
                self.found.ignored_folders += usize::from(is_ignored);
                if !is_wanted || is_ignored {
                    walk.skip_current_dir();
                }
            } else if is_ignored {
                self.found.ignored_files += 1;
            } else if is_wanted {
                self.add(path, Origin::Found(real), relative);
            }
        }
    }

    fn add(&mut self, path: &Path, origin: Origin, relative: &Path) {
        let mut input = Input { path: path.to_owned(), origin, mirror: None };
        if let Some(real) = input.real_path() {
            if !self.seen.insert(real.to_owned()) {
                return;
            }
            input.mirror = self.out_dir.map(|folder| folder.join(relative));
        }
        self.found.inputs.push(input);
    }

    /// Refuses, before anything is written, a mirror in which one file would replace another.
    fn check_mirrors(&self) -> anyhow::Result<()> {
        let mut owners = HashMap::new();
        for input in &self.found.inputs {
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

/// Globs are read as the lines of a `.gitignore` are.
fn globs(patterns: &[String]) -> Result<Gitignore, ignore::Error> {
    if patterns.is_empty() {
        return Ok(Gitignore::empty());
    }
    let mut builder = GitignoreBuilder::new(".");
    builder.allow_unclosed_class(false);
    for pattern in patterns {
        // Shells complete paths with a leading `./`, which in a `.gitignore` is spelled `/`.
        let anchored = pattern.strip_prefix('.').filter(|rest| rest.starts_with('/'));
        builder.add_line(None, anchored.unwrap_or(pattern))?;
    }
    builder.build()
}

fn gitignore_of(real_root: &Path) -> Option<IncrementalIgnore> {
    // Within a repository, rules from above it do not count. An unpacked archive has no `.git`,
    // but its `.gitignore` files still say what is generated.
    let is_in_repository = real_root.ancestors().any(|folder| folder.join(".git").exists());
    let mut builder = WalkBuilder::new(real_root);
    builder.hidden(false).ignore(false).require_git(is_in_repository).git_global(is_in_repository);
    builder.build_matchers().pop()
}

fn without_dot(path: &Path) -> &Path {
    path.strip_prefix(".").unwrap_or(path)
}
