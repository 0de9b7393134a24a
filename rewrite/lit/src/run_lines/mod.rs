//! The upgrade of the commands on RUN lines.

mod defaults;
mod editor;
mod opt;
mod options;
mod page;
mod patterns;
mod pipeline;
mod write;

use std::cell::LazyCell;

use llup_engine::{Pass, Settings};
use llup_text::{Changes, Comments, search};

use self::editor::{Editor, Surroundings};
use crate::age::Age;
use crate::check_lines::Upgrader;
use crate::script::{Command, Script, target_property};

pub(super) fn pass() -> Pass {
    page::pass().on_comments(upgrade)
}

fn upgrade(comments: &Comments<'_>, settings: &Settings, changes: &mut Changes) {
    let script = Script::read(comments);
    if script.commands.is_empty() {
        return;
    }
    let age = Age::new(comments, &script, settings);
    let upgrader = LazyCell::new(|| Upgrader::new(comments, &age, settings));
    let test = surroundings(&script, &age);
    let mut wanted = Vec::new();
    for (index, (command, input)) in script.commands_with_inputs().enumerate() {
        let mut editor = Editor::new(&test, command, settings);
        match command.filecheck_options() {
            Some(options)
                if options.implicit_check_not.is_empty() && options.definitions.is_empty() => {}
            Some(options) => patterns::upgrade_filecheck(&mut editor, &upgrader, &options, input),
            None if command.is_grep() => {
                let is_counted_to_zero = script.commands.get(index + 1).is_some_and(counts_to_zero);
                patterns::upgrade_grep(&mut editor, &upgrader, input, is_counted_to_zero);
            }
            None => upgrade_tool(&mut editor),
        }
        wanted.push(editor.finish());
    }
    write::write(&script, wanted, &comments.skipped, changes);
}

fn upgrade_tool(editor: &mut Editor<'_>) {
    let command = editor.command;
    if !matches!(command.program(), "echo" | "printf" | "sed") {
        options::remove_pointer_modes(editor);
    }
    if command.program() == "opt" {
        opt::upgrade(editor);
    }
    if command.is_llvm_tool() {
        options::upgrade(editor);
    }
    match command.program() {
        "opt" => defaults::upgrade_opt(editor),
        "llvm-objdump" => defaults::upgrade_objdump(editor),
        "llc" => defaults::upgrade_llc(editor),
        _ => {}
    }
}

fn counts_to_zero(command: &Command) -> bool {
    command.is_piped && command.program() == "count" && command.arguments().any(|it| it.1 == "0")
}

fn surroundings<'a>(script: &'a Script<'a>, age: &'a Age<'a>) -> Surroundings<'a> {
    let text = script.region.host();
    let mut shares = vec![0; script.tokens.len()];
    script
        .commands
        .iter()
        .flat_map(|command| &command.words)
        .for_each(|word| shares[word.token] += 1);
    let triple = target_property(text, "triple");
    let opts = || script.commands.iter().filter(|command| command.program() == "opt");
    let may_infer_layout = opts().any(|opt| triple.is_some() || opt.flag("mtriple").is_some());
    Surroundings {
        script,
        age,
        shares,
        has_alias_metadata: opts().next().is_some()
            && ["!tbaa", "!alias.scope"].iter().any(|name| search::mentions(text, name)),
        triple,
        expects_default_layout: may_infer_layout
            && target_property(text, "datalayout").is_none()
            && defaults::expects_default_layout(text),
    }
}
