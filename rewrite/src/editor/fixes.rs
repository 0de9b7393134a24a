//! The changes that an editor may offer.

use llup_engine::codes::SPLIT_FIX;
use llup_text::{Skipped, line_at};

use super::{Buffer, without};
use crate::upgrade::upgrade_part;
use crate::{Edits, Options, TextRange, Upgrade, is_overridable};

/// A rewrite that reaches further than this many steps from a line is left to the upgrade of the file.
const MOST_ROUNDS: usize = 16;

/// Edits that belong together.
#[derive(Clone, Debug)]
pub struct Fix {
    /// What they are for.
    pub kind: FixKind,
    /// Whether they need [`Options::allows_unsafe`].
    pub is_unsafe: bool,
    /// The edits, in the text as it is now.
    pub edits: Edits,
}

/// What a [`Fix`] is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixKind {
    /// The rewrites on some lines, with all that must change along with them.
    Lines,
    /// The whole upgrade.
    File,
}

impl Buffer {
    /// The fix for the lines that a range touches, if they have old forms.
    pub fn fix_lines(&mut self, range: TextRange) -> Option<Fix> {
        self.check();
        let (checked, text) = (self.checked.as_ref()?, self.text());
        let lines_of =
            |range: TextRange| line_at(text, range.start()).cover(line_at(text, range.end()));
        let asked = lines_of(range);
        checked.edits.iter().find(|edit| asked.contains(edit.range.start()))?;
        let readable = without(text, &checked.broken);
        let mut open = vec![asked];
        for _ in 0..MOST_ROUNDS {
            let skipped = Skipped::all_but(text, &open);
            let (upgraded, is_unsafe) =
                self.attempt(|options| upgrade_part(&readable, &skipped, options));
            if !upgraded.is_refused() {
                let is_broken = |range: TextRange| {
                    checked
                        .broken
                        .iter()
                        .any(|item| item.intersect(range).is_some_and(|it| !it.is_empty()))
                };
                let edits = Some(upgraded.edits).filter(|edits| !edits.is_empty())?;
                let is_apart = !edits.iter().any(|edit| is_broken(edit.range));
                return is_apart.then_some(Fix { kind: FixKind::Lines, is_unsafe, edits });
            }
            let split = upgraded.diagnostics.iter().filter(|found| *found.code == SPLIT_FIX);
            let needed: Vec<_> = split.map(|found| lines_of(found.range)).collect();
            needed.first()?;
            open.extend(needed);
        }
        None
    }

    /// The upgrade of the whole text, if that parses and has old forms.
    pub fn fix_file(&mut self) -> Option<Fix> {
        self.check();
        let checked =
            self.checked.as_ref().filter(|it| it.broken.is_empty() && !it.edits.is_empty())?;
        let is_unsafe = self.diagnostics.iter().any(|found| found.is_error());
        Some(Fix { kind: FixKind::File, is_unsafe, edits: checked.edits.clone() })
    }

    /// The result of an upgrade, and whether it was forced.
    fn attempt(&self, upgrade: impl Fn(&Options) -> Upgrade) -> (Upgrade, bool) {
        let safe = upgrade(&self.options);
        match safe.diagnostics.iter().any(|found| is_overridable(found.code)) {
            true => (upgrade(&Options { allows_unsafe: true, ..self.options.clone() }), true),
            false => (safe, false),
        }
    }
}
