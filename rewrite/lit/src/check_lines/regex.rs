//! Regular expressions that match IR, read as patterns whose holes are the parts that vary.

use llup_text::{Changes, Outcome, Region, range_in};

use super::tokens::lines;
use crate::filecheck::{Pattern, PieceKind};

/// The kinds of expression that POSIX has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Syntax {
    Fixed,
    Basic,
    Extended,
}

/// Upgrades a regular expression with a `step` that upgrades patterns.
pub(super) fn upgrade(regex: &str, syntax: Syntax, step: impl FnOnce(&str) -> Outcome) -> Outcome {
    let region = as_patterns(regex, syntax);
    let mut changes = Changes::default();
    // `i32\*|ptr` is meant for both kinds of pointer.
    let alternatives: Vec<_> = lines(region.text()).collect();
    let is_for_both = alternatives.len() > 1
        && alternatives.iter().any(|line| line.kinds.contains(&llup_syntax::SyntaxKind::PTR_KW));
    if !is_for_both {
        region.map_back(step(region.text()), &mut changes);
    }
    changes.finish_first_come()
}

/// Whether an extended expression has a star that stands for itself.
pub(super) fn matches_star(regex: &str) -> bool {
    regex.as_bytes().windows(2).any(|pair| matches!(pair, b"\\*" | b"[*"))
}

/// The one text that an extended expression matches, if it has no choices.
pub(super) fn plain_text(regex: &str) -> Option<String> {
    let region = as_patterns(regex, Syntax::Extended);
    let is_plain = Pattern::new(region.text()).pieces().all(|it| it.kind == PieceKind::Text)
        && region.text().lines().count() == 1
        && !regex.bytes().any(|byte| matches!(byte, b'.' | b'^' | b'$'));
    is_plain.then(|| region.text().to_owned())
}

/// One pattern for each alternative.
fn as_patterns(regex: &str, syntax: Syntax) -> Region<'_> {
    let mut region = Region::new(regex);
    region.escape = match syntax {
        Syntax::Fixed => return Region::verbatim(regex, range_in(regex, regex)),
        Syntax::Basic => |text| in_other_syntax(&escape(text)),
        Syntax::Extended => escape,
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
            None => {
                let extended =
                    if syntax == Syntax::Basic { &in_other_syntax(repeated) } else { repeated };
                // In brackets a last `}` cannot be taken for the end of the hole.
                let (open, close) =
                    if extended.ends_with('}') { ("{{(", ")}}") } else { ("{{", "}}") };
                region.push_as(range, &format!("{open}{extended}{close}"));
            }
        }
        rest = &rest[repeated.len()..];
    }
    region
}

/// A basic expression as an extended one, or the other way round. They differ in which operators take a backslash.
fn in_other_syntax(regex: &str) -> String {
    let (mut other, mut rest) = (String::new(), regex);
    while !rest.is_empty() {
        let (unit, after) = rest.split_at(unit_length(rest));
        match (operator(unit, Syntax::Basic), operator(unit, Syntax::Extended)) {
            (Some(mark), _) => other.push(mark),
            (_, Some(mark)) => other.extend(['\\', mark]),
            _ => other += unit,
        }
        rest = after;
    }
    other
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
        length += unit_length(rest);
    }
    length
}

/// The same without groups.
fn unit_length(text: &str) -> usize {
    match text.starts_with('[') {
        true => bracket_length(text),
        false => {
            text.chars().take(1 + usize::from(text.starts_with('\\'))).map(char::len_utf8).sum()
        }
    }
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

/// A pattern as an extended expression.
fn escape(pattern: &str) -> String {
    let mut regex = String::new();
    for piece in Pattern::new(pattern).pieces() {
        match piece.kind {
            PieceKind::Regex { regex: hole } => regex += hole,
            _ => {
                for next in piece.text.chars() {
                    regex.extend(r"\*[(){}+?|".contains(next).then_some('\\'));
                    regex.push(next);
                }
            }
        }
    }
    regex
}
