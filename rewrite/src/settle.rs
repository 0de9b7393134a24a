//! A scrap of IR may parse in another way once a part of it is rewritten. What a second run would
//! make of that, the first one does.

use llup_engine::Settings;
use llup_text::{Edits, Outcome};

use crate::formats::Input;

const MOST_ROUNDS: usize = 8;

/// Repeats the `step` that made `first` of the input, until nothing is left to do. The diagnostics are
/// those of the first round.
pub(crate) fn settle(
    first: Outcome,
    input: Input<'_>,
    settings: &Settings,
    step: impl Fn(Input<'_>, &Settings) -> Outcome,
) -> Outcome {
    if !changes_syntax(&first.edits, settings) {
        return first;
    }
    // Other passes have not promised that a second run changes nothing.
    let settings = Settings { passes: settings.passes.built_in(), ..settings.clone() };
    let (mut total, mut is_settled) = (first, false);
    for _ in 1..MOST_ROUNDS {
        total = input.after(total, |input| {
            let edits = step(input, &settings).edits;
            is_settled = edits.is_empty();
            Outcome { edits, ..Outcome::default() }
        });
        if is_settled {
            break;
        }
    }
    total
}

fn changes_syntax(edits: &Edits, settings: &Settings) -> bool {
    let mut passes = edits.counts_by_pass().into_iter().map(|(name, _)| settings.passes.get(name));
    let is_shortcut_off = settings.shortcuts == llup_ir::Shortcuts::Off;
    passes.any(|pass| is_shortcut_off || pass.is_none_or(|pass| !pass.keeps_syntax()))
}
