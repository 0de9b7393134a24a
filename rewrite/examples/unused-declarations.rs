//! `unused-declarations FILE...` lists the functions and variables that a module declares but never uses.

use std::error::Error;
use std::{env, fs};

use llup_rewrite::model::{Item, Module};
use llup_rewrite::syntax::{self, Ranged, SyntaxError, ast};

fn main() -> Result<(), Box<dyn Error>> {
    for file in env::args().skip(1) {
        let bytes = fs::read(&file).map_err(|error| format!("{file}: {error}"))?;
        let lines = report(&String::from_utf8_lossy(&bytes));
        for line in lines.map_err(|error| format!("{file}: {error}"))? {
            println!("{file}:{line}");
        }
    }
    Ok(())
}

/// A line for each unused declaration. A module that does not parse may hide uses.
pub fn report(text: &str) -> Result<Vec<String>, SyntaxError> {
    if let Some(&error) = syntax::parse(text).errors().first() {
        return Err(error);
    }
    let module = Module::new(text);
    let uses = module.uses();
    let is_unused = |item: &Item<'_>| {
        uses.of(*item).next().is_none() && item.cast().is_some_and(ast::Global::is_declaration)
    };
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
    let describe = |item: Item<'_>| {
        let line = 1 + line_ends.partition_point(|&end| end < item.range().start().into());
        Some(format!("{line}: @{} is never used", item.name()?))
    };
    Ok(module.items().filter(is_unused).filter_map(describe).collect())
}
