//! What git ignores: the files that a `.gitignore` matches and that it does not track.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use ignore::{IncrementalIgnore, WalkBuilder};

pub struct Ignored {
    rules: Option<IncrementalIgnore>,
    /// By repository: the real paths of the tracked files that its rules match, and of their folders.
    tracked: HashMap<PathBuf, HashSet<PathBuf>>,
}

impl Ignored {
    pub fn under(real_root: &Path) -> Ignored {
        // Within a repository, rules from above it do not count. An unpacked archive has no `.git`,
        // but its `.gitignore` files still say what is generated.
        let is_in_repository = repository_of(real_root).is_some();
        let mut builder = WalkBuilder::new(real_root);
        builder.hidden(false).ignore(false);
        builder.require_git(is_in_repository).git_global(is_in_repository);
        Ignored { rules: builder.build_matchers().pop(), tracked: HashMap::new() }
    }

    /// Git is only asked once a rule has matched.
    pub fn has(&mut self, relative: &Path, real: &Path, is_dir: bool) -> bool {
        self.rules.as_mut().is_some_and(|rules| rules.matched(relative, is_dir).is_ignore())
            && !real.parent().and_then(repository_of).is_some_and(|repository| {
                let known = self.tracked.entry(repository.to_owned());
                known.or_insert_with(|| tracked_despite_rules(repository)).contains(real)
            })
    }
}

fn repository_of(folder: &Path) -> Option<&Path> {
    folder.ancestors().find(|folder| folder.join(".git").exists())
}

/// Empty where there is no git, or it does not trust the repository.
fn tracked_despite_rules(repository: &Path) -> HashSet<PathBuf> {
    // A repository's own settings could name a monitor for git to run.
    let listed = Command::new("git")
        .args(["-c", "core.fsmonitor=false", "ls-files", "-z"])
        .args(["--cached", "--ignored", "--exclude-standard"])
        .current_dir(repository)
        .stdin(Stdio::null())
        .output();
    let listed = listed.map(|output| output.stdout).unwrap_or_default();
    let listed = String::from_utf8_lossy(&listed);
    let paths = listed.split_terminator('\0').flat_map(|file| Path::new(file).ancestors());
    paths.map(|path| repository.join(path)).collect()
}
