//! The holes of FileCheck patterns: `{{regex}}`, `[[NAME:regex]]` and `[[NAME]]`.

use llup_engine::Settings;
use llup_syntax::TextSize;
use llup_text::{Changes, Outcome, Region, range_in};
use rustc_hash::{FxHashMap, FxHashSet};

use super::regex::{Syntax, as_patterns, upgrade_regex};
use super::{Directive, ID};

#[derive(Clone, Copy)]
struct Hole<'p> {
    /// With its brackets.
    text: &'p str,
    variable: Option<&'p str>,
    /// What it matches, unless it only uses a variable.
    regex: Option<&'p str>,
}

fn holes(pattern: &str) -> impl Iterator<Item = Hole<'_>> {
    llup_syntax::holes(pattern).map(|range| {
        let text = &pattern[range];
        let inside = text.get(2..text.len() - 2).unwrap_or_default();
        if text.starts_with('{') {
            return Hole { text, variable: None, regex: Some(inside) };
        }
        let (name, regex) =
            inside.split_once(':').map_or((inside, None), |(name, regex)| (name, Some(regex)));
        // A numeric variable may have a format first, as in `[[#%x,N:]]`.
        let name = name.rsplit(['#', ',']).next().map(str::trim);
        Hole { text, variable: name, regex }
    })
}

/// Upgrades the typed pointers inside regular expressions. One that is plain text becomes part of
/// its pattern instead, where the passes can see what it is the type of.
pub(super) fn upgrade_regexes(patterns: &str, options: &Settings) -> Outcome {
    let mut changes = Changes::default();
    let has_star = |line: &&str| line.contains("\\*") || line.contains("[*]");
    for hole in patterns.lines().filter(has_star).flat_map(holes) {
        let Some(regex) = hole.regex.filter(has_star) else { continue };
        let outcome = upgrade_regex(regex, Syntax::Extended, options);
        let plain = as_patterns(regex, Syntax::Extended);
        let is_plain = !["\n", "{{", "[["].iter().any(|mark| plain.text().contains(mark))
            && !regex.contains(['.', '^', '$']);
        if !outcome.edits.is_empty() && is_plain && hole.variable.is_none() {
            changes.replace(range_in(patterns, hole.text), plain.text(), ID);
        } else {
            Region::verbatim(patterns, range_in(patterns, regex)).map_back(outcome, &mut changes);
        }
    }
    changes.finish()
}

/// A variable whose definition went with the text around it.
struct Lost<'p> {
    definition: &'p str,
    /// The prefixes that have defined it again since.
    defined_by: Vec<&'p str>,
}

/// Defines each variable that `old` defined and `new` does not at its next use.
/// Both have one line for each of the `directives`.
pub(super) fn restore_variables(old: &str, new: &str, directives: &[Directive<'_>]) -> Outcome {
    let mut changes = Changes::default();
    let mut lost: FxHashMap<&str, Lost<'_>> = FxHashMap::default();
    for ((old_line, new_line), directive) in old.lines().zip(new.lines()).zip(directives) {
        if old_line == new_line && lost.is_empty() {
            continue;
        }
        let defines = |hole: &Hole<'_>| hole.regex.is_some();
        let kept: FxHashSet<_> = holes(new_line).filter(defines).map(|hole| hole.text).collect();
        for hole in holes(old_line).filter(|hole| defines(hole) && !kept.contains(&hole.text)) {
            let entry = Lost { definition: hole.text, defined_by: Vec::new() };
            lost.extend(hole.variable.map(|name| (name, entry)));
        }
        // What a directive matches is gone for the next if it is one that must not match.
        let is_lasting = !directive.comment.tag.ends_with("-NOT");
        for hole in holes(new_line) {
            let Some(variable) = hole.variable.and_then(|name| lost.get_mut(name)) else {
                continue;
            };
            if variable.defined_by.contains(&directive.prefix) {
                continue;
            }
            if !defines(&hole) {
                changes.replace(range_in(new, hole.text), variable.definition, ID);
            }
            variable.defined_by.extend(is_lasting.then_some(directive.prefix));
        }
    }
    changes.finish()
}

/// A blank between the halves of each `[[` and `{{` in a pattern that is to be taken literally.
pub(super) fn false_holes(pattern: &str) -> Vec<(TextSize, &'static str)> {
    let pairs = pattern.as_bytes().windows(2).zip(1..);
    pairs
        .filter(|(pair, _)| matches!(*pair, b"[[" | b"{{"))
        .map(|(_, middle)| (TextSize::new(middle), " "))
        .collect()
}
