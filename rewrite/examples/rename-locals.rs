//! `rename-locals FOLDER` upgrades every `.ll` file in place, then gives each unnamed value and block
//! a name and renames every other local. A second run changes nothing. As with `llup upgrade --unsafe`,
//! a result that needs a review is written with a warning.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use llup_rewrite::syntax::{Name, SyntaxKind};
use llup_rewrite::{Options, Pass, Stage, upgrade};
use walkdir::WalkDir;

/// Marks the locals that have been renamed.
const PREFIX: &str = "my.";

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let folder = env::args_os().nth(1).ok_or("usage: rename-locals FOLDER")?;
    Ok(if run(folder.as_ref())? { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn rename_locals() -> Pass {
    let pass = Pass::new("rename-locals").in_stage(Stage::Refactor);
    pass.on(&[SyntaxKind::FUNCTION], |function, cx| {
        for local in cx.scope(function).locals() {
            let name = match (&local.name, local.node.kind()) {
                (Name::Text(old), _) if old.starts_with(PREFIX) => continue,
                (Name::Text(old), _) => format!("{PREFIX}{old}"),
                (Name::Number(number), SyntaxKind::BLOCK) => format!("{PREFIX}block{number}"),
                (Name::Number(number), _) => format!("{PREFIX}value{number}"),
            };
            cx.rename(local, &name);
        }
        Some(())
    })
}

/// Returns whether no file was refused.
pub fn run(folder: &Path) -> Result<bool, Box<dyn Error>> {
    let mut options = Options { allows_unsafe: true, ..Options::default() };
    options.passes.add(rename_locals());
    let mut is_complete = true;
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let (path, is_file) = entry.map(|it| (it.path().to_owned(), it.file_type().is_file()))?;
        if !is_file || !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ll")) {
            continue;
        }
        // Any bytes survive the way through Latin-1 and back.
        let (text, is_utf8) = match String::from_utf8(fs::read(&path)?) {
            Ok(text) => (text, true),
            Err(error) => (error.as_bytes().iter().copied().map(char::from).collect(), false),
        };
        let upgraded = upgrade(&text, &options);
        for found in &upgraded.diagnostics {
            let (code, message) = (found.code, found.message.escape_debug());
            eprintln!("{}: {:?}: {}: {message}", path.display(), code.severity, code.name);
        }
        is_complete &= !upgraded.is_refused();
        if !upgraded.edits.is_empty() {
            let latin1 = |text: &str| text.chars().map(u8::try_from).collect::<Result<_, _>>();
            fs::write(
                &path,
                if is_utf8 { upgraded.text.into_bytes() } else { latin1(&upgraded.text)? },
            )?;
        }
    }
    Ok(is_complete)
}
