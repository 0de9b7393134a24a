//! The new names and numbers of parameters, blocks and results.

use llup_syntax::Name;
use llup_text::{TextRange, TextSize, range_in};
use rustc_hash::FxHashSet;

use super::Subject;
use super::checks::{Check, Checks, Language};
use super::lines::Quoting;
use super::words::{Word, words};
use crate::filecheck::{Kind, PieceKind};

/// Matches a number, a name that llup gives, and what passes make of that.
const ANY_NAME: &str = "[[:alnum:]._]+";

/// The ways in which tests ask for a number.
const ANY_NUMBER: &[&str] = &["[0-9]+", "[0-9]*", "[[:digit:]]+", "[1-9][0-9]*", "[0-9]"];

/// With `follows_lines`, a new label is left to the step that follows whole lines where that can.
pub(super) fn follow(checks: &mut Checks<'_>, quoting: &Quoting, follows_lines: bool) {
    for (owner, section) in checks.sections() {
        let subject = &checks.subjects[owner];
        if subject.locals.is_empty() {
            continue;
        }
        let is_quoting = quoting.has(section[0]);
        let is_numbered = |name: &Name<'_>| name.as_str().is_none();
        let names_numbers =
            subject.locals.iter().any(|(old, new)| is_numbered(old) && !is_numbered(new));
        // Where a pass changes the function, the numbers that it prints are not those of the input.
        let mut captured =
            (!is_quoting && subject.locals.keys().any(is_numbered)).then(FxHashSet::default);
        for &index in &section {
            let check = &mut checks.list[index];
            for word in words(check.pattern()) {
                match check.language {
                    Language::Ir if word.sigil == Some('%') || word.is_label() => {
                        rename(check, word, subject, captured.as_mut())
                    }
                    Language::Assembly => rename_in_comment(check, word, subject),
                    _ => rename_in_machine_code(check, word, subject),
                }
            }
            let unclear = match check.language {
                Language::Ir if names_numbers => widen_numbers(check),
                // The name of a block comes first in the comment on it, and moves the rest to the next line.
                Language::Assembly
                    if names_numbers
                        && check.pattern().text.contains("Loop")
                        && !check.pattern().text.starts_with(['#', '/', ';', '@']) =>
                {
                    Some(check.pattern().range)
                }
                _ => None,
            };
            unclear.into_iter().for_each(|place| {
                checks.warn(place, "this counts on a value or a block that had no name")
            });
        }
        if let Some(label) = subject.entry_label.as_ref().filter(|_| !(follows_lines && is_quoting))
        {
            expect_entry_label(checks, &section, label);
        }
    }
}

fn rename(
    check: &mut Check<'_>,
    word: Word<'_>,
    subject: &Subject,
    captured: Option<&mut FxHashSet<u32>>,
) {
    let new = match (word.name(), captured) {
        (Name::Number(number), Some(captured)) if number >= subject.unnamed_parameters => {
            match check.directive.kind {
                _ if word.is_in_regex => ANY_NAME.to_owned(),
                _ if check.pattern().is_literal => return,
                Kind::Label => format!("{{{{{ANY_NAME}}}}}"),
                _ if captured.contains(&number) => format!("[[VALUE_{number}]]"),
                Kind::Not => format!("{{{{{ANY_NAME}}}}}"),
                _ => {
                    captured.insert(number);
                    format!("[[VALUE_{number}:{ANY_NAME}]]")
                }
            }
        }
        (name, _) => match subject.locals.get(&name) {
            Some(new) => word.spelling(new),
            None => return,
        },
    };
    check.replace(word.range, new);
}

/// `llc` writes the name of a block in a comment, as in `# %bb.1: # %loop`.
fn rename_in_comment(check: &mut Check<'_>, word: Word<'_>, subject: &Subject) {
    let is_in_comment = word.sigil == Some('%')
        && ["# ", "// ", "@ ", "; ", "! "].iter().any(|it| word.before.ends_with(it));
    if let Some(new) = subject.locals.get(&word.text.into()).filter(|_| is_in_comment) {
        check.replace(word.range, word.spelling(new));
    }
}

/// Machine code has `%ir.x`, `%ir-block.x`, `%stack.0.x`, `name: x`, and `bb.1.x` or `bb.1 (%ir-block.2)`.
fn rename_in_machine_code(check: &mut Check<'_>, word: Word<'_>, subject: &Subject) {
    let numbered = |kind| word.text.strip_prefix(kind)?.split_once('.').map(|(_, name)| name);
    let old = match word.sigil {
        Some('%') => word
            .text
            .strip_prefix("ir.")
            .or(word.text.strip_prefix("ir-block."))
            .or(numbered("stack."))
            .or(numbered("bb.")),
        None if word.before.trim_end().ends_with(", name:") => Some(word.text),
        None => numbered("bb."),
        _ => None,
    };
    let Some((old, new)) = old.and_then(|old| Some((old, subject.locals.get(&Name::parse(old))?)))
    else {
        return;
    };
    let heads_block = word.before.trim_start().starts_with("bb.")
        && word.before.ends_with(" (")
        && word.after.starts_with(')');
    if heads_block && new.as_str().is_some() {
        let parentheses = TextRange::new(
            word.range.start() - TextSize::of(" (%"),
            word.range.end() + TextSize::of(')'),
        );
        check.replace(parentheses, format!(".{new}"));
    } else {
        check.replace(range_in(word.text, old) + word.range.start(), word.spelling(new));
    }
}

/// Lets the holes for the number of a local match its name. It returns a hole that cannot.
fn widen_numbers(check: &mut Check<'_>) -> Option<TextRange> {
    let pattern = check.pattern();
    let mut numeric = None;
    for piece in pattern.pieces().filter(|piece| piece.kind != PieceKind::Text) {
        let span = piece.range - pattern.range.start();
        let (before, after) =
            (&pattern.text[..span.start().into()], &pattern.text[span.end().into()..]);
        let is_local = before.ends_with('%') || (before.is_empty() && after.starts_with(':'));
        let Some(regex) = piece.regex() else {
            numeric =
                numeric.or((is_local && piece.text.starts_with("[[#")).then_some(piece.range));
            continue;
        };
        let starts = regex.match_indices('%').map(|(at, _)| at + 1).chain(is_local.then_some(0));
        for digits in starts.filter_map(|at| {
            Some(&regex[at..at + ANY_NUMBER.iter().find(|it| regex[at..].starts_with(*it))?.len()])
        }) {
            check.replace(range_in(pattern.text, digits) + pattern.range.start(), ANY_NAME);
        }
    }
    numeric
}

/// An entry block with a name is printed with its label, which a `-NEXT` after the `define` has to pass.
fn expect_entry_label(checks: &mut Checks<'_>, section: &[usize], label: &Name<'_>) {
    let kind = |index: usize| checks.list[index].directive.kind;
    let names_function = |&index: &usize| {
        let check = &checks.list[index];
        let words = words(check.pattern());
        let is_call = words.iter().any(|it| matches!(it.text, "call" | "invoke"));
        let is_own = |it: &Word<'_>| {
            it.text == "define"
                || check.owner.is_some_and(|owner| checks.subjects[owner].name == it.name())
        };
        check.language == Language::Ir
            && kind(index) != Kind::Not
            && !is_call
            && words.iter().any(is_own)
    };
    let Some(head) = section.iter().position(names_function) else { return };
    let next =
        section[head + 1..].iter().copied().find(|&it| !matches!(kind(it), Kind::Same | Kind::Not));
    match next.filter(|&it| kind(it) == Kind::Next) {
        // A pass gave the block the label of one that it merged into it, and now will not.
        Some(next) if checks.list[next].pattern().text.ends_with(':') => {
            checks.warn(
                checks.list[next].pattern().range,
                format!("the entry block is now `{label}`"),
            );
        }
        Some(next) => checks.insert_before(next, Kind::Next, &format!("{label}:")),
        None => {}
    }
}
