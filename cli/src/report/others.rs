//! What the survey found: the files with old IR that a search did not take, and how to take them.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::counted;
use crate::discover::Task;
use crate::terminal::{Printable, Stream, printable_path, styles};

/// How many files of each kind are named without `--verbose`.
const NAMED_PER_KIND: usize = 3;

pub fn write(others: &[&Task], is_verbose: bool, err: &mut Stream) -> io::Result<()> {
    if others.is_empty() {
        return Ok(());
    }
    let mut by_glob: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &task in others {
        by_glob.entry((task.format.is_none(), glob_of(task))).or_default().push(task);
    }
    let heading = format!(
        "Old IR is also in {} that this search did not take:",
        counted(others.len(), "file")
    );
    writeln!(err, "\n{}", err.paint(styles::WARNING, heading))?;
    for ((_, glob), tasks) in &by_glob {
        let kind = tasks[0].format.map_or("no known format", |format| format.host().name());
        writeln!(err, "  {} ({kind}): {}", Printable(glob), counted(tasks.len(), "file"))?;
        let named = if is_verbose { tasks.len() } else { NAMED_PER_KIND };
        for task in tasks.iter().take(named) {
            writeln!(err, "    {}", printable_path(&task.input.path))?;
        }
        if tasks.len() > named {
            writeln!(err, "    {}", err.paint(styles::FAINT, "... (--verbose lists all)"))?;
        }
    }
    if others.iter().any(|task| task.format.is_some()) {
        writeln!(
            err,
            "--all-formats takes those of a known format, and --include GLOB takes some."
        )?;
    }
    if others.iter().any(|task| task.format.is_none()) {
        writeln!(
            err,
            "--as GLOB=FORMAT gives a file a format; `llup explain formats` lists them."
        )?;
    }
    Ok(())
}

fn glob_of(task: &Task) -> String {
    let path = &task.input.path;
    match path.extension() {
        Some(extension) => format!("*.{}", extension.display()),
        None => path.file_name().unwrap_or_default().display().to_string(),
    }
}
