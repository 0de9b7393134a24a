//! `diff --stat`: how many lines change in each file.

use std::io::{self, Write};

use super::Diff;
use super::changes::count_lines;
use crate::report::counted;
use crate::terminal::{Stream, styles};

const BAR_WIDTH: usize = 30;
/// A longer path pushes its own row out of line, not all the others.
const MAX_PATH_WIDTH: usize = 60;

#[derive(Default)]
pub struct Stat {
    rows: Vec<Row>,
}

struct Row {
    path: String,
    removed: usize,
    added: usize,
}

impl Stat {
    pub fn add(&mut self, path: String, diff: &Diff) {
        let removed = diff.changes.iter().map(|change| count_lines(&diff.old[change.old])).sum();
        let added = diff.changes.iter().map(|change| count_lines(&diff.new[change.new])).sum();
        self.rows.push(Row { path, removed, added });
    }

    pub fn write(&self, out: &mut Stream) -> io::Result<()> {
        let Some(most) = self.rows.iter().map(|row| row.removed + row.added).max() else {
            return Ok(());
        };
        let longest = self.rows.iter().map(|row| row.path.chars().count()).max().unwrap_or(0);
        let (path_width, count_width) = (longest.min(MAX_PATH_WIDTH), most.to_string().len());
        let bar = |sign: &str, lines: usize| {
            sign.repeat((lines * BAR_WIDTH).div_ceil(most.max(BAR_WIDTH)))
        };
        for Row { path, removed, added } in &self.rows {
            let pluses = out.paint(styles::ADDED, bar("+", *added));
            let minuses = out.paint(styles::REMOVED, bar("-", *removed));
            let total = added + removed;
            writeln!(out, " {path:path_width$} | {total:count_width$} {pluses}{minuses}")?;
        }
        writeln!(
            out,
            " {} changed, {}(+), {}(-)",
            counted(self.rows.len(), "file"),
            counted(self.rows.iter().map(|row| row.added).sum(), "insertion"),
            counted(self.rows.iter().map(|row| row.removed).sum(), "deletion"),
        )
    }
}
