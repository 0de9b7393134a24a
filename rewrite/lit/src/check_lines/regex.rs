//! Regular expressions that match IR, read as patterns whose holes are the parts that vary.

use llup_engine::Settings;
use llup_text::{Changes, Outcome, Region, range_in};

use super::patterns;

/// The kinds of expression that POSIX has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Syntax {
    Fixed,
    Basic,
    Extended,
}

pub(crate) fn upgrade_regex(regex: &str, syntax: Syntax, options: &Settings) -> Outcome {
    let region = as_patterns(regex, syntax);
    let mut changes = Changes::default();
    // `i32\*|ptr` is meant for both kinds of pointer.
    if !(region.text().contains('\n') && region.text().contains("ptr")) {
        region.map_back(patterns::upgrade(region.text(), options), &mut changes);
    }
    changes.finish()
}

/// One pattern for each alternative.
pub(super) fn as_patterns(regex: &str, syntax: Syntax) -> Region<'_> {
    let mut region = Region::new(regex);
    region.escape = match syntax {
        Syntax::Fixed => return Region::verbatim(regex, range_in(regex, regex)),
        Syntax::Basic => |text| escape(text, r"\*["),
        Syntax::Extended => |text| escape(text, r"\*[(){}+?|"),
    };
    let mut rest = regex;
    while !rest.is_empty() {
        let atom = &rest[..atom_length(rest, syntax)];
        let repeated = &rest[..atom.len() + repetition_length(&rest[atom.len()..], syntax)];
        let range = range_in(regex, repeated);
        match literal(atom, syntax).filter(|_| repeated == atom) {
            _ if matches!(atom, "^" | "$") => {}
            _ if operator(atom, syntax) == Some('|') => region.push_as(range, "\n"),
            Some(text) => region.push_as(range, text),
            None => region.push_as(range, &format!("{{{{{repeated}}}}}")),
        }
        rest = &rest[repeated.len()..];
    }
    region
}

/// The operator that `text` begins with. The basic syntax wants a backslash before each.
fn operator(text: &str, syntax: Syntax) -> Option<char> {
    let text = if syntax == Syntax::Basic { text.strip_prefix('\\')? } else { text };
    text.chars().next().filter(|&first| "(){}+?|".contains(first))
}

/// The length of the character, escape, bracket expression or group that `text` begins with.
fn atom_length(text: &str, syntax: Syntax) -> usize {
    let (mut length, mut depth) = (0, 0);
    while length < text.len() && (length == 0 || depth > 0) {
        let rest = &text[length..];
        depth += operator(rest, syntax)
            .map_or(0, |mark| i32::from(mark == '(') - i32::from(mark == ')'));
        length += match rest.as_bytes() {
            [b'[', ..] => bracket_length(rest),
            [first, ..] => {
                rest.chars().take(1 + usize::from(*first == b'\\')).map(char::len_utf8).sum()
            }
            [] => 0,
        };
    }
    length
}

/// A `]` is a member if it comes first, or closes a class such as `[:space:]`.
fn bracket_length(text: &str) -> usize {
    let first = if text.starts_with("[^") { 2 } else { 1 };
    let is_end = |&(index, _): &(usize, &str)| {
        index > first && (index == first + 1 || !text[..index].ends_with(':'))
    };
    text.match_indices(']').find(is_end).map_or(text.len(), |(index, _)| index + 1)
}

fn repetition_length(text: &str, syntax: Syntax) -> usize {
    match operator(text, syntax) {
        Some(mark @ ('+' | '?')) => text.find(mark).map_or(0, |index| index + 1),
        Some('{') => text.find('}').map_or(0, |index| index + 1),
        _ => usize::from(text.starts_with('*')),
    }
}

/// The one text that an atom matches. A bare `.` is nearly always meant as itself, as in `llvm.memcpy`.
fn literal(atom: &str, syntax: Syntax) -> Option<&str> {
    match atom.as_bytes() {
        _ if operator(atom, syntax).is_some() => None,
        [b'\\', escaped] => escaped.is_ascii_punctuation().then(|| &atom[1..]),
        [b'[', _, b']'] => Some(&atom[1..2]),
        [b'[' | b'\\', ..] => None,
        _ => Some(atom),
    }
}

fn escape(mut pattern: &str, special: &str) -> String {
    let mut regex = String::new();
    while let Some(next) = pattern.chars().next() {
        if let Some((hole, rest)) =
            pattern.strip_prefix("{{").and_then(|rest| rest.split_once("}}"))
        {
            regex.push_str(hole);
            pattern = rest;
        } else {
            regex.extend(special.contains(next).then_some('\\'));
            regex.push(next);
            pattern = &pattern[next.len_utf8()..];
        }
    }
    regex
}
