//! What a step makes of a text, and how steps add up.

use std::borrow::Cow;

use crate::{Diagnostic, Edit, Edits, PassId, TextRange};

/// The edits and diagnostics of one step, with ranges in the text that it read.
#[derive(Debug, Default)]
pub struct Outcome {
    pub edits: Edits,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether the text is a scrap, which may parse in another way once a part of it is rewritten.
    pub is_scrap: bool,
}

/// Edits and diagnostics for one text, gathered in any order.
#[derive(Default)]
pub struct Changes {
    edits: Vec<(TextRange, String, PassId)>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Outcome {
    /// An outcome that leaves the text as it is.
    pub fn reporting(diagnostic: Diagnostic) -> Outcome {
        Outcome { diagnostics: vec![diagnostic], ..Outcome::default() }
    }

    /// Whether an error keeps the edits from being made.
    pub fn is_refused(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    /// Runs a further step on what this one makes of `text`, and tells both as one step from `text`.
    pub fn then(self, text: &str, step: impl FnOnce(&str) -> Outcome) -> Outcome {
        let middle = self.result(text);
        self.followed_by(step(&middle), &middle)
    }

    /// What the edits make of `text`.
    pub fn result<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if self.edits.is_empty() { Cow::Borrowed(text) } else { Cow::Owned(self.edits.apply(text)) }
    }

    /// This and a `later` step as one. `middle` is the text between the two.
    pub fn followed_by(mut self, later: Outcome, middle: &str) -> Outcome {
        if !later.diagnostics.is_empty() {
            let map = self.edits.source_map();
            let moved =
                |found: Diagnostic| Diagnostic { range: map.old_range(found.range), ..found };
            self.diagnostics.extend(later.diagnostics.into_iter().map(moved));
        }
        let is_scrap = self.is_scrap || later.is_scrap;
        Outcome { edits: self.edits.then(later.edits, middle), is_scrap, ..self }
    }
}

impl Changes {
    pub fn replace(&mut self, range: TextRange, text: impl Into<String>, pass: PassId) {
        self.edits.push((range, text.into(), pass));
    }

    /// As [`finish`](Changes::finish), for rules that may meet in a text that is no IR. Of edits that overlap,
    /// the first is made, and a further round may make the others.
    pub fn finish_first_come(mut self) -> Outcome {
        self.edits.sort_by_key(|(range, ..)| (range.start(), range.end()));
        self.edits.dedup_by(|(next, ..), (kept, ..)| next.start() < kept.end());
        self.finish()
    }

    pub fn finish(mut self) -> Outcome {
        self.edits.sort_by_key(|(range, ..)| (range.start(), range.end()));
        let mut edits = Edits::default();
        for (range, text, pass) in &self.edits {
            edits.push(Edit { range: *range, text, pass: pass.name() });
        }
        Outcome { edits, diagnostics: self.diagnostics, ..Outcome::default() }
    }
}
