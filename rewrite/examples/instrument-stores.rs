//! `instrument-stores FILE` prints a module in which each store first tells `@on_store` its address.

use std::error::Error;
use std::{env, fs};

use llup_rewrite::syntax::ast::{self, AstNode};
use llup_rewrite::{EditError, Edited, Expected, try_edit};

fn main() -> Result<(), Box<dyn Error>> {
    let file = env::args_os().nth(1).ok_or("usage: instrument-stores FILE")?;
    print!("{}", instrument(&fs::read_to_string(file)?)?.text);
    Ok(())
}

pub fn instrument(module: &str) -> Result<Edited, EditError> {
    try_edit(module, |cx| {
        let functions = cx.module().items().filter_map(|item| item.cast::<ast::Function<'_>>());
        let instructions = functions.flat_map(ast::Function::instructions);
        for store in instructions.filter_map(|it| ast::Store::cast(it.node())) {
            let address = store.address().expected("an address", store)?;
            cx.insert_call_before(store, "on_store", &[address])?;
        }
        Ok(())
    })
}
