//! Parses the new text of every changed item, so that none is written that does not parse.

use std::ops::Range;

use llup_syntax::{Dialect, ItemParser, KindSet, ParsedItem, Ranged, SyntaxKind, TextRange};
use llup_text::{Code, Diagnostic, Edits};

use crate::{Pass, RegionKind, Surroundings, codes};

/// What the passes of a stage have promised.
pub(crate) struct OutputCheck {
    /// The kinds of node that must be gone.
    removed: KindSet,
}

/// Runs of items to check, each with the indices of its edits. All of them parsed before.
#[derive(Default)]
pub(crate) struct Unchecked(Vec<(TextRange, Range<usize>)>);

impl Unchecked {
    pub(crate) fn add(&mut self, span: TextRange, edits: Range<usize>) {
        match self.0.last_mut() {
            Some((last, of_last)) if last.end() == span.start() => {
                (*last, of_last.end) = (last.cover(span), edits.end);
            }
            _ => self.0.push((span, edits)),
        }
    }
}

impl OutputCheck {
    /// Only a module must lose the kinds that its passes remove. Other text may show too little for that.
    pub(crate) fn new<'p>(passes: impl Iterator<Item = &'p Pass>, kind: RegionKind) -> OutputCheck {
        let passes = passes.filter(|_| kind == RegionKind::Module);
        OutputCheck { removed: passes.flat_map(|pass| pass.removes).copied().collect() }
    }

    pub(crate) fn has_removed_kind(&self, item: &ParsedItem<'_, '_>) -> bool {
        item.kinds().any(|kind| self.removed.contains(kind))
    }

    /// What is wrong with the result, with ranges in the old text.
    pub(crate) fn faults(
        &self,
        at: Surroundings<'_>,
        edits: &Edits,
        unchecked: Unchecked,
    ) -> Vec<Diagnostic> {
        // A pattern may be cut off anywhere, so there is nothing to hold it to.
        let runs = unchecked.0.into_iter().filter(|_| at.kind != RegionKind::Pattern);
        let mut faults = Vec::new();
        for (span, indices) in runs {
            // An edit may take the blanks before its item along.
            let span = indices.clone().fold(span, |span, index| span.cover(edits.get(index).range));
            let new = edits.apply_some(indices.clone(), at.module.text(), span);
            let found = self.faults_in(&new, at.kind);
            if !found.is_empty() {
                let mut own = Edits::default();
                indices.for_each(|index| own.push(edits.get(index)));
                let map = own.source_map();
                faults.extend(found.into_iter().map(|(code, range, message)| {
                    at.settings.graded(code).at(map.old_range(range + span.start()), message)
                }));
            }
        }
        faults
    }

    fn faults_in(&self, new: &str, kind: RegionKind) -> Vec<(&'static Code, TextRange, String)> {
        let (mut parser, mut faults) = (ItemParser::new(new, Dialect::Ir), Vec::new());
        while let Some(item) = parser.next_item() {
            let has = |wanted| item.kinds().any(|kind| kind == wanted);
            if let Some(error) = item.errors().first() {
                let message = format!("the new text does not parse: {error}");
                faults.push((&codes::BAD_OUTPUT, error.range, message));
                break;
            } else if kind == RegionKind::Module && has(SyntaxKind::BODY) && !has(SyntaxKind::BLOCK)
            {
                let message = "this function has no instruction left".to_owned();
                faults.push((&codes::BAD_OUTPUT, item.range(), message));
            } else if self.has_removed_kind(&item) {
                let tree = item.tree();
                let left =
                    tree.root(new).descendants().filter(|it| self.removed.contains(it.kind()));
                let message = || NO_MODERN_FORM.to_owned();
                faults.extend(left.map(|left| (&codes::GAVE_UP, left.range(), message())));
            }
        }
        faults
    }
}

/// What is said of a node that a pass promised to remove.
pub(crate) const NO_MODERN_FORM: &str = "llup found no modern form for this";
