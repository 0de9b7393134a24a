//! The options of a command that were renamed, or have gone.

use super::fates::{self, Fate};
use super::names::{self};
use super::shell::Flag;
use super::{Editor, REMOVED_OPTION};

/// Removes the choice of pointer type from any tool, as there is only one now.
pub(super) fn remove_pointer_modes(editor: &mut Editor<'_>) {
    let command = editor.command;
    for flag in command.flags() {
        let is_for_plugin = flag.name == "plugin-opt" && flag.value.is_some_and(is_pointer_mode);
        if is_pointer_mode(flag.name) || is_for_plugin {
            editor.remove(flag.index);
            let passes_it_on = |other: &Flag<'_>| {
                other.index + 1 == flag.index && matches!(other.name, "Xclang" | "mllvm")
            };
            if let Some(other) = command.flags().find(passes_it_on) {
                editor.remove(other.index);
            }
        }
    }
}

fn is_pointer_mode(name: &str) -> bool {
    matches!(name, "opaque-pointers" | "no-opaque-pointers" | "lto-opaque-pointers")
}

/// Upgrades the options of one of LLVM's own tools that nothing else has dealt with.
pub(super) fn upgrade(editor: &mut Editor<'_>) {
    let (command, target) = (editor.command, editor.options.target);
    for flag in command.flags() {
        let known = names::look_up(flag.name, target);
        let is_lost = known.map(|known| known.flag.is_none() && !known.was_pass);
        if editor.is_changed(flag.index) || is_lost == Some(false) || flag.name == "analyze" {
            continue;
        }
        if let Some((on, off)) = fates::of_switch(flag.name) {
            editor.replace(flag.index, format!("-{}", if flag.is_off() { off } else { on }));
            continue;
        }
        match fates::of_option(flag.name).or(is_lost.map(|_| Fate::Removed)) {
            Some(Fate::Renamed(new)) => {
                editor.replace(flag.index, editor.spelling(flag.index).replacen(flag.name, new, 1));
            }
            Some(Fate::Needless) if !asks_for_old_output(flag) => editor.remove(flag.index),
            // Other tools have options of their own, which may have the same name.
            Some(_) if command.program() == "opt" => {
                let message = format!("LLVM {target} has no option `-{}`", flag.name);
                editor.report(&REMOVED_OPTION, flag.index, message);
            }
            _ => {}
        }
    }
}

/// The output of `-write-experimental-debuginfo=false` cannot be had any more.
fn asks_for_old_output(flag: Flag<'_>) -> bool {
    flag.name == "write-experimental-debuginfo" && flag.is_off()
}
