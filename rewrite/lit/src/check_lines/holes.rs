//! The holes of FileCheck patterns: `{{regex}}`, `[[NAME:regex]]` and `[[NAME]]`.

use llup_engine::Settings;
use llup_text::{Changes, Outcome, Region, TextSize, range_in};
use rustc_hash::{FxHashMap, FxHashSet};

use super::page::ID;
use super::regex::{self, Syntax};
use super::{attributes, patterns};
use crate::age::Age;
use crate::filecheck::{Directive, Kind, Pattern, Piece, PieceKind};

fn holes(pattern: &str) -> impl Iterator<Item = Piece<'_>> {
    Pattern::new(pattern).pieces().filter(|piece| piece.kind != PieceKind::Text)
}

/// Upgrades the typed pointers inside regular expressions. One that is plain text becomes part of
/// its pattern instead, where the passes can see what it is the type of.
pub(super) fn upgrade_regexes(patterns: &str, settings: &Settings) -> Outcome {
    let mut changes = Changes::default();
    for hole in patterns.lines().flat_map(holes) {
        let Some(text) = hole.regex().filter(|text| regex::matches_star(text)) else { continue };
        let outcome = regex::upgrade(text, Syntax::Extended, |it| patterns::upgrade(it, settings));
        match regex::plain_text(text).filter(|_| hole.defined().is_none()) {
            Some(plain) if !outcome.edits.is_empty() => {
                changes.replace(range_in(patterns, hole.text), plain, ID);
            }
            _ => {
                Region::verbatim(patterns, range_in(patterns, text)).map_back(outcome, &mut changes)
            }
        }
    }
    changes.finish_first_come()
}

/// Upgrades the attributes that a regular expression has as alternatives, as in `{{readnone|readonly}}`.
pub(super) fn upgrade_attributes(patterns: &str, settings: &Settings, age: &Age<'_>) -> Outcome {
    let mut changes = Changes::default();
    let is_list_of_words =
        |regex: &&str| regex.bytes().all(|it| it.is_ascii_lowercase() || b"_|".contains(&it));
    for text in patterns.lines().flat_map(holes).filter_map(Piece::regex).filter(is_list_of_words) {
        let outcome = regex::upgrade(text, Syntax::Extended, |it| {
            attributes::upgrade_lone(it, settings, age)
        });
        Region::verbatim(patterns, range_in(patterns, text)).map_back(outcome, &mut changes);
    }
    changes.finish_first_come()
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
        let defines = |hole: &Piece<'_>| hole.defined().is_some();
        let kept: FxHashSet<_> = holes(new_line).filter(defines).map(|hole| hole.text).collect();
        for hole in holes(old_line).filter(|hole| defines(hole) && !kept.contains(&hole.text)) {
            let entry = Lost { definition: hole.text, defined_by: Vec::new() };
            lost.extend(hole.defined().map(|name| (name, entry)));
        }
        // What a directive matches is gone for the next if it is one that must not match.
        let is_lasting = directive.kind != Kind::Not;
        for hole in holes(new_line) {
            let name = match hole.kind {
                PieceKind::StringUse { name } | PieceKind::NumericUse { expression: name, .. } => {
                    Some(name)
                }
                _ => hole.defined(),
            };
            let Some(variable) = name.and_then(|name| lost.get_mut(name)) else {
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
    changes.finish_first_come()
}

/// A blank between the halves of each `[[` and `{{` in a pattern that is to be taken literally.
pub(super) fn false_holes(pattern: &str) -> Vec<(TextSize, &'static str)> {
    let pairs = pattern.as_bytes().windows(2).zip(1..);
    pairs
        .filter(|(pair, _)| matches!(*pair, b"[[" | b"{{"))
        .map(|(_, middle)| (TextSize::new(middle), " "))
        .collect()
}
