//! Which item each directive is about. Tests put directives in a function, above it or below it.

use llup_syntax::Name;
use llup_text::{TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Subject;
use super::checks::{Check, Language};
use super::words::{Word, defined, words};
use crate::filecheck::Kind;

/// What a directive between items says of itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Heading {
    /// It and those after it are about this subject.
    Section(usize),
    /// It alone is about this subject or, with `None`, about the module.
    Line(Option<usize>),
}

type ByName<'s> = FxHashMap<(char, &'s Name<'s>), usize>;

/// `machine_functions` are further places that belong to subjects.
pub(super) fn assign(
    text: &str,
    subjects: &[Subject],
    machine_functions: &[(TextRange, Option<usize>)],
    checks: &mut [Check<'_>],
) {
    let by_name: ByName<'_> =
        subjects.iter().enumerate().rev().map(|(at, it)| ((it.sigil, &it.name), at)).collect();
    let places = subjects.iter().enumerate().map(|(at, it)| (it.range, Some(at)));
    let places: Vec<_> = places.chain(machine_functions.iter().copied()).collect();
    let next_place =
        |check: &Check<'_>| places.partition_point(|it| it.0.end() <= check.directive.tag.start());
    let has_body = |owner: &usize| subjects[*owner].has_body;
    let mut seen = FxHashSet::default();

    for run in checks.chunk_by_mut(|one, other| next_place(one) == next_place(other)) {
        let next = next_place(&run[0]);
        let (before, after) = (next.checked_sub(1).map(|it| places[it]), places.get(next).copied());
        let is_outside = |it: &&Check<'_>| {
            after.is_none_or(|(range, _)| it.directive.tag.start() < range.start())
        };
        let headings: Vec<_> =
            run.iter().take_while(is_outside).map(|it| heading(it, subjects, &by_name)).collect();
        let gap = TextRange::new(
            before.map_or(0.into(), |it| it.0.end()),
            after.map_or(TextSize::of(text), |it| it.0.start()),
        );
        let blank_lines = if headings.is_empty() { Vec::new() } else { blank_lines(text, gap) };
        let paragraph =
            |check: &Check<'_>| blank_lines.partition_point(|&at| at < check.directive.tag.start());
        let mut first_sections = FxHashMap::default();
        for (check, heading) in run.iter().zip(&headings) {
            if let Some(Heading::Section(owner)) = heading {
                first_sections.entry((check.directive.prefix, paragraph(check))).or_insert(*owner);
            }
        }
        let earlier = std::cell::LazyCell::new(|| {
            places[..next].iter().rev().filter_map(|it| it.1).find(has_body)
        });
        let later =
            std::cell::LazyCell::new(|| places[next..].iter().filter_map(|it| it.1).find(has_body));

        let mut open = FxHashMap::default();
        for (index, check) in run.iter_mut().enumerate() {
            let (prefix, paragraph) = (check.directive.prefix, paragraph(check));
            check.owner = match headings.get(index) {
                None => after.and_then(|it| it.1),
                Some(Some(Heading::Line(owner))) => *owner,
                Some(&Some(Heading::Section(owner))) => {
                    Some(*open.entry(prefix).insert_entry(owner).get())
                }
                _ if open.contains_key(prefix) => open.get(prefix).copied(),
                _ if paragraph == 0 && !blank_lines.is_empty() && before.is_some() => {
                    before.and_then(|it| it.1)
                }
                _ if first_sections.contains_key(&(prefix, paragraph)) => {
                    first_sections.get(&(prefix, paragraph)).copied()
                }
                _ if check.directive.kind == Kind::Not && earlier.is_none() => None,
                _ if paragraph == blank_lines.len() && after.is_some() => after.and_then(|it| it.1),
                // A function that has directives by now is done with, if another follows.
                _ if earlier.is_none_or(|it| seen.contains(&(it, prefix))) => later.or(*earlier),
                _ => *earlier,
            };
            check.is_first = check.owner.is_some_and(|owner| seen.insert((owner, prefix)));
        }
    }
}

/// Whether a directive is about the attribute groups or the metadata at the end of a module.
pub(super) fn is_about_trailer(check: &Check<'_>) -> bool {
    let text = check.pattern().text;
    let value = text.split_once("= ").map_or("", |(_, value)| value.trim_start());
    check.language == Language::Ir
        && (text.starts_with("attributes ")
            || text.starts_with('!')
            || value.starts_with('!')
            || value.starts_with("distinct "))
}

fn heading(check: &Check<'_>, subjects: &[Subject], by_name: &ByName<'_>) -> Option<Heading> {
    if is_about_trailer(check) {
        return Some(Heading::Line(None));
    }
    let words = words(check.pattern());
    let find = |sigil, name: &Name<'_>| by_name.get(&(sigil, name)).copied();
    let named = |word: &Word<'_>| find(word.sigil?, &word.name());
    let symbol = |word: &Word<'_>| {
        let is_bare = word.sigil.is_none();
        find('@', &word.name())
            .or_else(|| find('@', &word.text.strip_prefix('_')?.into()))
            .filter(|_| is_bare)
    };
    let global = words.iter().find(|it| it.sigil == Some('@'));
    let first = *words.first()?;
    if first.text == "declare" {
        return Some(Heading::Line(global.and_then(named)));
    }
    let is_definition = first.before.is_empty() && first.after.trim_start().starts_with('=');
    if is_definition
        && (matches!(first.sigil, Some('@' | '$'))
            || words.get(1).is_some_and(|it| it.text == "type"))
    {
        return Some(Heading::Line(named(&first)));
    }
    if first.sigil == Some('@') && first.text.is_empty() && first.after.contains("]] =") {
        // The scripts that write checks name the variable for a global after it, in capitals.
        let variable = defined(check.pattern()).next()?;
        let is_named = |it: &Subject| {
            it.name
                .as_str()
                .is_some_and(|it| it.replace(['.', '-'], "_").eq_ignore_ascii_case(variable))
        };
        return Some(Heading::Line(subjects.iter().position(|it| it.sigil == '@' && is_named(it))));
    }
    let is_instruction = check.pattern().text.contains('=')
        || words.iter().any(|it| matches!(it.text, "call" | "invoke" | "store" | "ret"));
    let function = |owner: &usize| subjects[*owner].has_body;
    let owner = match check.directive.kind {
        Kind::Label => global.and_then(named).or_else(|| words.iter().rev().find_map(symbol)),
        Kind::Plain | Kind::Dag if first.is_label() && check.language != Language::Ir => {
            symbol(&first)
        }
        Kind::Plain if words.len() == 1 && first.sigil.is_none() => symbol(&first).filter(function),
        Kind::Plain if first.text == "define" || !is_instruction => {
            let quoted = || words.iter().filter(|it| it.before.ends_with('\'')).find_map(symbol);
            global.and_then(named).or_else(quoted).filter(function)
        }
        Kind::Not if first.text == "define" => return Some(Heading::Line(global.and_then(named))),
        _ => None,
    };
    owner.map(Heading::Section)
}

/// Where the empty lines of a gap begin.
fn blank_lines(text: &str, gap: TextRange) -> Vec<TextSize> {
    let whole_lines = text[gap].split_inclusive('\n').skip(1).filter(|line| line.ends_with('\n'));
    whole_lines
        .filter(|line| line.trim().is_empty())
        .map(|line| llup_text::range_in(text, line).start())
        .collect()
}
