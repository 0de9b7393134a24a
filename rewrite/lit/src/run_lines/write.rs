//! Writes the changes of all commands into the script, which keeps its layout.
//!
//! A command changes wholly or not at all. Through `DEFINE` and `%if` several may have the same word.

use llup_text::{Changes, Skipped};
use rustc_hash::FxHashSet;

use super::editor::{Change, CommandChanges};
use super::page::{ID, SUBSTITUTED_COMMAND};
use crate::script::Script;
use crate::script::shell::TokenKind;

/// `wanted` has an entry for each command of the script.
pub(super) fn write(
    script: &Script<'_>,
    wanted: Vec<CommandChanges>,
    skipped: &Skipped,
    changes: &mut Changes,
) {
    let tokens_of = |index: usize| {
        let command = &script.commands[index];
        command.words.iter().map(|word| word.token).chain(command.pipe)
    };
    let mut users = vec![Vec::new(); script.tokens.len()];
    (0..wanted.len()).for_each(|index| tokens_of(index).for_each(|it| users[it].push(index)));
    let is_skipped: Vec<bool> = (0..wanted.len())
        .map(|index| tokens_of(index).any(|token| skipped.covers(script.place(token))))
        .collect();
    let mut agreed: Vec<Option<&Change>> = vec![None; users.len()];
    let mut held: Vec<usize> = (0..wanted.len())
        .filter(|&index| is_skipped[index] || wanted[index].is_unwritable)
        .collect();
    for (token, users) in users.iter().enumerate() {
        match agreement(users.iter().map(|&user| wanted[user].changes.get(&token))) {
            Ok(change) => agreed[token] = change,
            Err(Disagreement) => {
                held.extend(users.iter().filter(|&&it| wanted[it].changes.contains_key(&token)))
            }
        }
    }
    // What a command that is held back would have changed stays, and holds back the others that change it.
    let mut is_held = vec![false; wanted.len()];
    while let Some(index) = held.pop() {
        if !std::mem::replace(&mut is_held[index], true) {
            for &token in wanted[index].changes.keys() {
                held.extend(agreed[token].take().map_or(&[][..], |_| &users[token]));
            }
        }
    }
    let mut said = FxHashSet::default();
    for (index, command) in wanted.iter().enumerate().filter(|&(index, _)| !is_skipped[index]) {
        let first = command.changes.keys().next().filter(|_| is_held[index]);
        let message =
            "this word comes from a substitution, and no one text serves every command with it";
        let unwritten = first.map(|&token| SUBSTITUTED_COMMAND.at(script.place(token), message));
        let all = command.diagnostics.iter().cloned().chain(unwritten);
        changes.diagnostics.extend(all.filter(|it| said.insert((it.range, it.message.clone()))));
    }
    lay_out(script, &agreed, changes);
}

struct Disagreement;

/// The one change that suits all the commands with a token.
fn agreement<'c>(
    mut wishes: impl Iterator<Item = Option<&'c Change>>,
) -> Result<Option<&'c Change>, Disagreement> {
    let first = wishes.next().flatten();
    wishes.try_fold(first, |so_far, next| match (so_far, next) {
        _ if so_far == next => Ok(next),
        (Some(Change::RemoveOrOverride), other @ Some(Change::Remove | Change::Pipeline(_)))
        | (other @ Some(Change::Remove | Change::Pipeline(_)), Some(Change::RemoveOrOverride)) => {
            Ok(other)
        }
        _ => Err(Disagreement),
    })
}

fn lay_out(script: &Script<'_>, agreed: &[Option<&Change>], changes: &mut Changes) {
    let (tokens, host) = (&script.tokens, script.region.host());
    let place = |token: usize| script.place(token);
    let gap_before =
        |token: usize| place(token - 1).end()..place(token).start().max(place(token - 1).end());
    let gap_text =
        |token: usize| &host[gap_before(token).start.into()..gap_before(token).end.into()];
    // Comments and directives may stand between the lines of a command, and must stay.
    let is_joined = |token: usize| {
        let mut words = gap_text(token).split(|it: char| !it.is_alphanumeric());
        tokens[token - 1].kind != TokenKind::End
            && words.all(|it| matches!(it, "" | "RUN" | "DEFINE" | "REDEFINE"))
    };
    let is_removed =
        |&token: &usize| matches!(agreed[token], Some(Change::Remove | Change::RemoveOrOverride));
    let indices: Vec<usize> = (0..tokens.len()).collect();
    for run in
        indices.chunk_by(|first, next| is_removed(first) && is_removed(next) && is_joined(*next))
    {
        let (first, last) = (run[0], run[run.len() - 1]);
        let range = place(first).cover(place(last));
        match agreed[first] {
            None => {}
            Some(Change::Pipeline(text) | Change::Replace(text)) => {
                changes.replace(range, text, ID)
            }
            Some(_) => {
                // The blanks go too: those before on the same line, or else those that lead to the next word.
                let is_last = tokens[last + 1].kind == TokenKind::End;
                let takes_gap_before =
                    first > 0 && is_joined(first) && (is_last || !gap_text(first).contains('\n'));
                let range = match takes_gap_before {
                    true => range.cover_offset(gap_before(first).start),
                    false if !is_last && is_joined(last + 1) => {
                        range.cover_offset(gap_before(last + 1).end)
                    }
                    false => range,
                };
                changes.replace(range, "", ID);
            }
        }
    }
}
