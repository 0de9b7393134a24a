//! A scrap of IR may parse in another way once a part of it is rewritten. What a second run would
//! make of that, the first one does.

use super::run_lines;
use crate::engine::Outcome;
use crate::{Edits, Options};

const MOST_ROUNDS: usize = 8;

/// The commonest passes, which leave the rest of a line as it parsed.
const HARMLESS: [&str; 4] = [run_lines::NAME, "explicit-types", "call-types", "mmx-type"];

/// Repeats the `step` that made `first` of `text`, until nothing is left to do. The diagnostics are
/// those of the first round.
pub(super) fn settle(
    first: Outcome,
    text: &str,
    options: &Options,
    step: impl Fn(&str, &Options) -> Outcome,
) -> Outcome {
    if !changes_syntax(&first.edits, options) {
        return first;
    }
    // Other passes have not promised that a second run changes nothing.
    let options = Options { passes: options.passes.built_in(), ..options.clone() };
    let (mut total, mut is_settled) = (first, false);
    for _ in 1..MOST_ROUNDS {
        total = total.then(text, |text| {
            let edits = step(text, &options).edits;
            is_settled = edits.is_empty();
            Outcome { edits, ..Outcome::default() }
        });
        if is_settled {
            break;
        }
    }
    total
}

fn changes_syntax(edits: &Edits, options: &Options) -> bool {
    let names = edits.counts_by_pass().into_iter().map(|(name, _)| name);
    let mut passes = names.filter(|name| !HARMLESS.contains(name)).map(|it| options.passes.get(it));
    passes.any(|pass| pass.is_none_or(|pass| !pass.keeps_syntax))
}
