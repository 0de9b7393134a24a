//! The new parameters of a function, in its head and in its calls.

use llup_engine::operations::{NewSignature, Slot};
use llup_text::{TextRange, TextSize};

use super::checks::{Check, Checks, Language};
use super::words::{defined, words};
use crate::filecheck::{Kind, Pattern, PieceKind};

/// Which spelling of a new parameter a list takes.
#[derive(Clone, Copy)]
enum List {
    Types,
    Parameters,
    Arguments,
}

pub(super) fn follow(checks: &mut Checks<'_>, signature: &NewSignature) {
    let name = &signature.function;
    let mut is_in_assembly = false;
    for index in 0..checks.list.len() {
        let check = &checks.list[index];
        let words = words(check.pattern());
        if check.language < Language::Ir {
            let is_about_it = check.owner.is_some_and(|it| checks.subjects[it].name == *name);
            if is_about_it && !std::mem::replace(&mut is_in_assembly, true) {
                checks.warn(
                    check.pattern().range,
                    format!("the code for `@{name}` and its calls may change"),
                );
            }
            continue;
        }
        let Some(word) = words
            .iter()
            .find(|it| it.sigil == Some('@') && it.name() == *name && check.is_directive())
        else {
            continue;
        };
        let list = match words
            .iter()
            .find(|it| matches!(it.text, "call" | "invoke" | "callbr" | "declare" | "define"))
            .map(|it| it.text)
        {
            Some("declare") => List::Types,
            Some("call" | "invoke" | "callbr") => List::Arguments,
            _ if check.owner.is_some_and(|it| checks.subjects[it].name == *name) => {
                List::Parameters
            }
            _ => List::Arguments,
        };
        let continuation = checks.list[index + 1..]
            .iter()
            .position(|it| it.directive.prefix == check.directive.prefix);
        let continuation = continuation
            .map(|at| index + 1 + at)
            .filter(|&at| checks.list[at].directive.kind == Kind::Same);
        let place = match (word.after.trim_end(), continuation) {
            ("" | "(", Some(next)) => {
                let pattern = checks.list[next].pattern();
                let opens = word.after.is_empty() && pattern.text.starts_with('(');
                (opens || !word.after.is_empty())
                    .then(|| (next, pattern.range.start() + TextSize::new(opens.into())))
            }
            ("(", None) => None,
            (after, _) => {
                after.starts_with('(').then(|| (index, word.range.end() + TextSize::of('(')))
            }
        };
        let types = word.before.trim_end().strip_suffix("...)").and_then(|it| it.rfind('('));
        let types = types
            .map(|open| (index, check.pattern().range.start() + TextSize::new(open as u32 + 1)));
        for ((index, start), list) in
            types.map(|it| (it, List::Types)).into_iter().chain(place.map(|it| (it, list)))
        {
            let text = checks.text;
            if rewrite(text, &mut checks.list[index], start, signature, list).is_none() {
                let place = checks.list[index].pattern().range;
                checks.warn(place, format!("this may still have the old parameters of `@{name}`"));
            }
        }
    }
}

/// Rewrites the list whose first element begins at `start`, if all of it is there.
fn rewrite(
    text: &str,
    check: &mut Check<'_>,
    start: TextSize,
    signature: &NewSignature,
    list: List,
) -> Option<()> {
    let (whole, old) = elements(text, check.pattern(), start)?;
    // One hole for all of them matches whatever they are.
    if old.len() == 1 && ["{{.*}}", "{{.+}}"].contains(&&text[whole]) {
        return Some(());
    }
    let is_removed =
        |at: usize| !signature.slots.iter().any(|it| matches!(it, Slot::Old(kept) if *kept == at));
    let old = (old.len() >= signature.old_count).then_some(old)?;
    let loses_variable = |at: usize| {
        is_removed(at)
            && defined(Pattern::new(&text[old[at]]))
                .any(|name| text.contains(&format!("[[{name}]]")))
    };
    if matches!(list, List::Arguments) && (0..signature.old_count).any(loses_variable) {
        return None;
    }
    let tail = (signature.old_count..old.len()).map(Slot::Old);
    let spell = |slot| match (slot, list) {
        (Slot::Old(at), _) => check.edited(text, old[at]),
        (Slot::New { ty, .. }, List::Types) => ty,
        (Slot::New { parameter, .. }, List::Parameters) => parameter,
        (Slot::New { argument, .. }, List::Arguments) => argument,
    };
    let new: Vec<String> = signature.slots.iter().cloned().chain(tail).map(spell).collect();
    check.replace(whole, new.join(", "));
    Some(())
}

/// All from `start` to the closing parenthesis, and its parts between commas.
fn elements(
    text: &str,
    pattern: Pattern<'_>,
    start: TextSize,
) -> Option<(TextRange, Vec<TextRange>)> {
    let pieces = pattern.pieces().filter(|piece| piece.kind == PieceKind::Text);
    let marks = pieces.flat_map(|piece| {
        piece
            .text
            .char_indices()
            .map(move |(at, mark)| (piece.range.start() + TextSize::new(at as u32), mark))
    });
    let (mut elements, mut depth, mut from) = (Vec::new(), 0_usize, start);
    for (at, mark) in marks.filter(|&(at, _)| at >= start) {
        match (mark, depth) {
            (',' | ')', 0) => {
                let element = text[TextRange::new(from, at)].trim();
                elements.extend((!element.is_empty()).then(|| llup_text::range_in(text, element)));
                if mark == ')' {
                    return Some((TextRange::new(start, at), elements));
                }
                from = at + TextSize::of(',');
            }
            ('(' | '[' | '{' | '<', _) => depth += 1,
            (')' | ']' | '}' | '>', _) => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}
