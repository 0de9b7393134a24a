//! The options of a command that were renamed, or have gone.

use llup_ir::Release;

use super::editor::Editor;
use super::page::{REMOVED_OPTION, REMOVED_PASS};
use crate::script::Flag;
use crate::tools::fates::{self, Fate};
use crate::tools::lost::{List, is_lost};
use crate::tools::opt_names;

/// Removes the choice of pointer type from any tool, as there is only one now.
pub(super) fn remove_pointer_modes(editor: &mut Editor<'_>) {
    let command = editor.command;
    for flag in command.flags() {
        let is_for_plugin = flag.name == "plugin-opt" && flag.value.is_some_and(is_pointer_mode);
        if is_pointer_mode(flag.name) || is_for_plugin {
            editor.remove(flag.index);
            if matches!(&*command.words[flag.index - 1].value, "-Xclang" | "-mllvm" | "--mllvm") {
                editor.remove(flag.index - 1);
            }
        }
    }
}

fn is_pointer_mode(name: &str) -> bool {
    matches!(name, "opaque-pointers" | "no-opaque-pointers" | "lto-opaque-pointers")
}

/// Upgrades the options of one of LLVM's own tools that nothing else has dealt with.
pub(super) fn upgrade(editor: &mut Editor<'_>) {
    let command = editor.command;
    for flag in command.flags() {
        match flag.name {
            _ if editor.is_changed(flag.index) => {}
            "analyze" => {}
            "misched" => upgrade_list(editor, flag, scheduler),
            "mattr" => upgrade_list(editor, flag, ratified_feature),
            "run-pass" | "start-after" | "start-before" | "stop-after" | "stop-before"
            | "print-after" | "print-before"
                if command.program() == "llc" =>
            {
                upgrade_list(editor, flag, machine_pass);
            }
            _ => upgrade_name(editor, flag),
        }
    }
}

fn upgrade_name(editor: &mut Editor<'_>, flag: Flag<'_>) {
    let (tool, target) = (editor.command.program(), editor.settings.target);
    let of_opt = opt_names::look_up(flag.name, target);
    let is_gone = match tool {
        "opt" => of_opt.map(|known| known.flag.is_none() && !known.was_pass),
        _ if is_lost(List::Options(tool), flag.name, target) => Some(true),
        // The tools that generate code have the options of `llc`. Others may have their own of the same name.
        "lli" | "llvm-lto" | "llvm-lto2" if is_lost(List::Options("llc"), flag.name, target) => {
            Some(true)
        }
        _ => of_opt.and_then(|known| known.flag).map(|_| false),
    };
    let is_in_later_release = is_lost(List::Options(tool), flag.name, Release::LATEST);
    if is_gone.map_or(is_in_later_release, |is_gone| !is_gone) {
        return;
    }
    if let Some((on, off)) = fates::of_switch(flag.name) {
        return editor.replace(flag.index, format!("-{}", if flag.is_off() { off } else { on }));
    }
    match fates::of_option(flag.name).or(is_gone.map(|_| Fate::Removed)) {
        Some(Fate::Renamed(new)) => {
            editor.replace(flag.index, editor.spelling(flag.index).replacen(flag.name, new, 1));
        }
        Some(Fate::Needless) if !asks_for_old_output(flag) => editor.remove(flag.index),
        Some(_) if is_gone.is_some() || tool == "opt" => {
            let message = format!("LLVM {target} has no option `-{}`", flag.name);
            editor.report(&REMOVED_OPTION, flag.index, message);
        }
        _ => {}
    }
}

/// The output of `-write-experimental-debuginfo=false` cannot be had any more.
fn asks_for_old_output(flag: Flag<'_>) -> bool {
    flag.name == "write-experimental-debuginfo" && flag.is_off()
}

/// Upgrades each element of a value such as `a,b`. `element` is given the place of the word.
fn upgrade_list(
    editor: &mut Editor<'_>,
    flag: Flag<'_>,
    element: fn(&mut Editor<'_>, usize, &str) -> String,
) {
    let command = editor.command;
    let Some((index, old)) = command.value_of(flag) else { return };
    let new = old.split(',').map(|it| element(editor, index, it)).collect::<Vec<_>>().join(",");
    if new != old {
        editor.replace_value(index, old, &new);
    }
}

/// `llc` ignores a feature that it does not know, with no more than a warning.
fn ratified_feature(editor: &mut Editor<'_>, _: usize, feature: &str) -> String {
    let name = feature.trim_start_matches(['+', '-']);
    match is_lost(List::Features, name, editor.settings.target) {
        true => feature.replacen("experimental-", "", 1),
        false => feature.to_owned(),
    }
}

/// LLVM 16 gave AMDGPU's iterative schedulers that word.
fn scheduler(editor: &mut Editor<'_>, _: usize, name: &str) -> String {
    let is_iterative = matches!(name, "gcn-ilp" | "gcn-minreg" | "gcn-max-occupancy-experimental");
    match is_iterative && editor.settings.target >= Release::major(16) {
        true => name.replacen("gcn-", "gcn-iterative-", 1),
        false => name.to_owned(),
    }
}

fn machine_pass(editor: &mut Editor<'_>, index: usize, name: &str) -> String {
    let target = editor.settings.target;
    let spellings = std::iter::successors(Some(name), |name| fates::of_machine_pass(name));
    let mut spellings = spellings.take(fates::MOST_RENAMINGS);
    let new = spellings.find(|name| !is_lost(List::Passes, name, target));
    if new.is_none() {
        editor.report(&REMOVED_PASS, index, format!("LLVM {target} has no pass `{name}`"));
    }
    new.unwrap_or(name).to_owned()
}
