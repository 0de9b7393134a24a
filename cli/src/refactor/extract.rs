//! `llup refactor extract`, which prints its result and writes no file.

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use llup_rewrite::refactor::{Extent, extract};
use llup_rewrite::{Severity, Upgrade};

use crate::discover::{Input, Origin};
use crate::finding::Finding;
use crate::source::Source;
use crate::terminal::{Console, Printable};
use crate::{Exit, causes, report};

#[derive(Args)]
pub struct Extract {
    /// The functions or other items to keep, such as @f
    #[arg(value_name = "@NAME", required = true)]
    items: Vec<String>,
    /// A .ll file, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// Only declare the other functions that they need, as llvm-extract does
    #[arg(long)]
    declarations: bool,
}

impl Extract {
    pub fn run(self, console: &mut Console) -> anyhow::Result<Exit> {
        let input = match self.file.as_os_str() == "-" {
            true => Input { path: "<stdin>".into(), origin: Origin::Stdin, mirror: None },
            false => Input {
                path: self.file.clone(),
                origin: Origin::Named(self.file.clone()),
                mirror: None,
            },
        };
        let (findings, exit) = match Source::read(&input) {
            Ok(source) => {
                let findings = self.print(&source, console)?;
                let is_clean = findings.iter().all(|finding| finding.severity() == Severity::Note);
                (findings, if is_clean { Exit::Done } else { Exit::Findings })
            }
            Err(unreadable) => (vec![unreadable], Exit::Failure),
        };
        findings
            .iter()
            .try_for_each(|finding| report::write_finding(&input, finding, &mut console.err))?;
        Ok(exit)
    }

    fn print(&self, source: &Source, console: &mut Console) -> anyhow::Result<Vec<Finding>> {
        if let Some(foreign) = causes::foreign_content(source) {
            return Ok(vec![foreign]);
        }
        let extent = if self.declarations { Extent::Declarations } else { Extent::Definitions };
        let text = source.with_line_feeds();
        let extracted = Upgrade::of_edit(&text, extract(&text, &self.items, extent));
        let out = &mut console.out;
        if extracted.is_refused() {
        } else if out.is_terminal {
            extracted.text.lines().try_for_each(|line| writeln!(out, "{}", Printable(line)))?;
        } else {
            source.encoding.write(&source.with_own_line_ends(&extracted.text), out)?;
        }
        out.flush()?;
        // What is not there has no place.
        let (missing, placed): (Vec<_>, _) =
            extracted.diagnostics.into_iter().partition(|it| it.range == Default::default());
        let missing = missing.into_iter().map(|it| Finding::of_file(it.code, it.message));
        Ok(missing.chain(Finding::locate_all(placed, source)).collect())
    }
}
