//! The directives of items that go, and of functions that are cloned.

use llup_engine::operations::ItemRenaming;
use llup_syntax::Name;
use llup_text::lines::line_end_near;
use llup_text::{Changes, CommentStyle, Outcome, TextRange, line_at};
use rustc_hash::{FxHashMap, FxHashSet};

use super::checks::{Check, Checks, Language};
use super::owners::is_about_trailer;
use super::words::{Word, words};
use super::{PASS, Subject, names};
use crate::filecheck::{Kind, Piece};

/// Removes the directives of some subjects, and mends the others. It also gives the lines that hold a
/// directive, in order.
pub fn without_items(
    text: &str,
    subjects: &[Subject],
    is_gone: impl Fn(usize) -> bool,
) -> (Outcome, Vec<TextRange>) {
    let mut checks = Checks::read(text, CommentStyle::Ir, subjects);
    checks.list.retain(Check::is_directive);
    checks.list.iter_mut().for_each(|check| check.is_dropped = check.owner.is_some_and(&is_gone));
    if checks.list.iter().any(|check| check.is_dropped) {
        keep_variables_defined(&mut checks);
        keep_sequences(&mut checks);
    }
    warn_of_leftovers(&mut checks, is_gone);
    let lines =
        checks.list.iter().map(|check| line_at(text, check.directive.tag.start())).collect();
    (checks.finish(), lines)
}

/// Gives a clone the directives of its original, in a text where it has just been made.
pub fn follow_clone(
    text: &str,
    subjects: &[Subject],
    original: &Name<'static>,
    clone: &Name<'static>,
) -> Outcome {
    let find = |name: &Name<'_>| subjects.iter().position(|it| it.sigil == '@' && it.name == *name);
    let Some((from, to)) = find(original).zip(find(clone)) else { return Outcome::default() };
    let mut checks = Checks::read(text, CommentStyle::Ir, subjects);
    // Calls in the clone are still of the original.
    let calls = |word: &Word<'_>| {
        word.sigil.is_none()
            && !word.is_label()
            && matches!(word.text, "call" | "calll" | "callq" | "invoke" | "bl")
    };
    let is_call = |check: &Check<'_>| words(check.pattern()).iter().any(calls);
    let is_copied = |check: &Check<'_>| {
        check.owner == Some(from) && !subjects[from].range.contains(check.directive.tag.start())
    };
    checks.list.retain(|check| {
        is_copied(check) || subjects[to].range.contains(check.directive.tag.start())
    });
    let calls: Vec<_> = checks.list.extract_if(.., |check| is_call(check)).collect();
    checks.list.iter_mut().for_each(|check| check.owner = Some(from));
    names::follow(
        &mut checks,
        &[ItemRenaming { sigil: '@', old: original.clone(), new: clone.clone() }],
    );
    checks.list.extend(calls);
    checks.list.sort_by_key(|check| check.directive.tag.start());

    let outside: Vec<_> = checks
        .list
        .extract_if(.., |check| !subjects[to].range.contains(check.directive.tag.start()))
        .collect();
    let line_end = line_end_near(text, subjects[to].range.start());
    let mut copies = Changes::default();
    for check in &outside {
        let line = check.edited(text, checks.extent(check));
        let line = line.trim_end();
        match check.directive.tag.start() < subjects[from].range.start() {
            true => copies.replace(
                TextRange::empty(subjects[to].range.start()),
                format!("{line}{line_end}"),
                PASS,
            ),
            false => copies.replace(
                TextRange::empty(subjects[to].range.end()),
                format!("{line_end}{line}"),
                PASS,
            ),
        }
    }
    let inside = checks.finish();
    inside.edits.iter().for_each(|edit| copies.replace(edit.range, edit.text, PASS));
    copies.finish()
}

/// A variable that a dropped directive defined is defined where it is first used. What the end of the
/// module was to show of it goes, if nothing else uses it.
fn keep_variables_defined(checks: &mut Checks<'_>) {
    let mut lost: FxHashMap<(&str, &str), Piece<'_>> = FxHashMap::default();
    let mut undefined = Vec::new();
    for check in &mut checks.list {
        let (prefix, pattern) = (check.directive.prefix, check.pattern());
        let subject =
            pattern.pieces().flat_map(Piece::used).next().filter(|_| is_about_trailer(check));
        let is_before_value = |name: &str| pattern.text.find(name) < pattern.text.find("= ");
        check.is_dropped |=
            subject.is_some_and(|name| is_before_value(name) && lost.contains_key(&(prefix, name)));
        for piece in pattern.pieces() {
            match piece.defined() {
                Some(name) if check.is_dropped => _ = lost.insert((prefix, name), piece),
                Some(name) => _ = lost.remove(&(prefix, name)),
                None if check.is_dropped => {}
                None => {
                    match piece.used().find_map(|name| Some((name, *lost.get(&(prefix, name))?))) {
                        Some((_, definition))
                            if let Some(regex) = definition
                                .regex()
                                .filter(|_| check.directive.kind == Kind::Not) =>
                        {
                            check.replace(piece.range, format!("{{{{{regex}}}}}"));
                        }
                        Some((name, definition))
                            if piece.text.trim_matches(['[', ']', '#']) == name =>
                        {
                            check.replace(piece.range, definition.text);
                            lost.remove(&(prefix, name));
                        }
                        Some(_) => undefined.push(piece.range),
                        None => {}
                    }
                }
            }
        }
    }
    undefined
        .into_iter()
        .for_each(|place| checks.warn(place, "what defined this variable is gone"));
}

/// Warns of the first directive that stays and may need what is gone: it names that, it is about no
/// item in particular, or it has a number that LLVM gives by counting through the module.
fn warn_of_leftovers(checks: &mut Checks<'_>, is_gone: impl Fn(usize) -> bool) {
    let gone =
        checks.subjects.iter().enumerate().filter(|(at, it)| it.sigil == '@' && is_gone(*at));
    let gone: Vec<&Subject> = gone.map(|(_, subject)| subject).collect();
    let names: FxHashSet<_> = gone.iter().map(|it| &it.name).collect();
    let loses_code = gone.iter().any(|it| it.has_body);
    let is_doubtful = |check: &&Check<'_>| {
        let words = words(check.pattern());
        let is_counted = |it: &Word<'_>| {
            let has_mark = it.sigil == Some('!') || it.before.ends_with(" #");
            check.language == Language::Ir && has_mark && it.name().as_str().is_none()
        };
        let is_loose =
            check.owner.is_none() && check.pattern().pieces().all(|it| it.used().next().is_none());
        words.iter().any(|it| it.sigil == Some('@') && names.contains(&it.name()))
            || (loses_code && (is_loose || words.iter().any(is_counted)))
    };
    let mut kept = checks.list.iter().filter(|it| !it.is_dropped && it.directive.kind != Kind::Not);
    if let Some(place) = kept.find(is_doubtful).map(|check| check.pattern().range) {
        checks.warn(place, "this may count on what is gone");
    }
}

/// A directive can no longer be right after one that is gone, and FileCheck wants one for each prefix.
fn keep_sequences(checks: &mut Checks<'_>) {
    let (mut after_gap, mut kept) = (FxHashSet::default(), FxHashSet::default());
    for check in &mut checks.list {
        let prefix = check.directive.prefix;
        if !check.is_dropped
            && after_gap.remove(prefix)
            && matches!(check.directive.kind, Kind::Next | Kind::Same | Kind::Empty)
        {
            check.make_plain();
        }
        if check.is_dropped {
            after_gap.insert(prefix)
        } else {
            kept.insert(prefix)
        };
    }
    let emptied =
        checks.list.iter().map(|check| check.directive).filter(|it| kept.insert(it.prefix));
    for directive in emptied.collect::<Vec<_>>() {
        checks.warn(
            directive.tag,
            format!(
                "no directive with the prefix `{}` is left, which FileCheck takes for an error",
                directive.prefix
            ),
        );
    }
}
