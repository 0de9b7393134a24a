//! Which variable stands for which name, in the directives of a function so far.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::filecheck::{Check, Match, Piece};
use crate::output::{Line, is_number, stem, words};

#[derive(Default)]
pub(crate) struct Scope {
    /// For each name, the variable that holds it, and whether with its sigil.
    holders: FxHashMap<String, (String, bool)>,
    /// What each variable holds.
    values: FxHashMap<String, String>,
    /// The variables that directives which stay will define or use, with their old values.
    reserved: FxHashMap<String, String>,
    /// How the directives of casts that are gone defined their variables, with no word of the operand.
    orphans: FxHashMap<String, Piece>,
    /// For each stem of a variable, the last number that made it unique.
    numbers: FxHashMap<String, usize>,
    /// The variables that the line in hand defines.
    claimed: FxHashSet<String>,
}

impl Scope {
    pub(crate) fn reserve(&mut self, variable: &str, old_value: &str) {
        self.reserved.insert(variable.to_owned(), old_value.to_owned());
    }

    /// Lets the first use of each variable that a directive defined take over the definition.
    pub(crate) fn bequeath(&mut self, check: &Check) {
        let definitions = check
            .pattern
            .pieces
            .iter()
            .filter_map(|it| Some((it.defines()?.to_owned(), it.clone())));
        self.orphans.extend(definitions);
    }

    /// The definition that a use takes over, where the test would otherwise come to rely on the number of a value.
    pub(crate) fn inherited(&self, variable: &str, value: &str) -> Option<&Piece> {
        let is_unbound = !self.values.contains_key(variable);
        self.orphans
            .get(variable)
            .filter(|_| is_unbound && is_number(value.trim_start_matches('%')))
    }

    /// Values and blocks are local to their function.
    pub(crate) fn leave_function(&mut self) {
        self.holders.retain(|name, _| !name.starts_with('%'));
        self.values.retain(|_, name| !name.starts_with('%'));
        self.numbers.clear();
    }

    /// Takes note of the names that a directive captured on `line`.
    pub(crate) fn record(&mut self, check: &Check, found: &Match, line: &Line) {
        let words = words(line.text);
        for (piece, range) in check.pattern.pieces.iter().zip(&found.pieces) {
            let Some(variable) = piece.defines() else { continue };
            if let Some(name) = self.values.remove(variable)
                && self.holders.get(&name).is_some_and(|holder| holder.0 == variable)
            {
                self.holders.remove(&name);
            }
            let Some(word) = words.iter().find(|word| line.start + word.end == range.end) else {
                continue;
            };
            let (text, start) = (&line.text[word.clone()], line.start + word.start);
            let is_label =
                line.spelling.names.first() == Some(&text) && !text.starts_with(['%', '!']);
            let name = if is_label { format!("%{text}") } else { text.to_owned() };
            let has_sigil = range.start == start && !is_label;
            let is_whole = range.start == start || range.start == start + 1 && !is_label;
            if is_whole && name.starts_with(['%', '!', '#']) && piece.is_textual() {
                self.values.insert(variable.to_owned(), name.clone());
                self.holders.insert(name, (variable.to_owned(), has_sigil));
            }
        }
    }

    /// The variable that holds a name, and whether with its sigil.
    pub(crate) fn holder(&self, name: &str) -> Option<(&str, bool)> {
        self.holders.get(name).map(|(variable, has_sigil)| (variable.as_str(), *has_sigil))
    }

    pub(crate) fn value(&self, variable: &str) -> Option<&str> {
        self.values.get(variable).map(String::as_str)
    }

    pub(crate) fn start_line(&mut self) {
        self.claimed.clear();
    }

    pub(crate) fn claim(&mut self, variable: &str) {
        self.claimed.insert(variable.to_owned());
    }

    /// A variable for `name` that is `wanted`, or like it if that stands for something else.
    pub(crate) fn fresh(&mut self, wanted: &str, name: &str) -> String {
        let is_free = |scope: &Scope, variable: &str| {
            let is_own =
                |old: &String| !is_number(&name[1..]) && old.trim_start_matches('%') == &name[1..];
            !scope.values.contains_key(variable)
                && !scope.claimed.contains(variable)
                && scope.reserved.get(variable).is_none_or(is_own)
        };
        let mut variable = wanted.to_owned();
        while !is_free(self, &variable) {
            let number = self.numbers.entry(stem(wanted).to_owned()).or_default();
            *number += 1;
            variable = format!("{}{number}", stem(wanted));
        }
        self.claim(&variable);
        variable
    }
}
