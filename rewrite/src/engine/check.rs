//! Parses the new text of the items that an edit may have broken.

use std::ops::Range;

use llup_syntax::{Dialect, ItemParser, KindSet, ParsedItem, Ranged, SyntaxKind, TextRange};

use super::codes;
use crate::{Diagnostic, Edits, Pass};

/// What the passes of a stage have promised.
pub(super) struct OutputCheck {
    /// The kinds of node that must be gone.
    removed: KindSet,
    /// Those of them that a pass may fail to remove.
    doubtful: KindSet,
    /// The passes that [keep the syntax](Pass::keeping_syntax).
    trusted: Vec<&'static str>,
}

/// Runs of items to check, each with the indices of its edits.
#[derive(Default)]
pub(super) struct Doubts(Vec<(TextRange, Range<usize>)>);

impl Doubts {
    pub(super) fn add(&mut self, span: TextRange, edits: Range<usize>) {
        match self.0.last_mut() {
            Some((last, of_last)) if last.end() == span.start() => {
                (*last, of_last.end) = (last.cover(span), edits.end);
            }
            _ => self.0.push((span, edits)),
        }
    }
}

impl OutputCheck {
    pub(super) fn new<'p>(passes: impl Iterator<Item = &'p Pass> + Clone) -> OutputCheck {
        let doubted = passes.clone().filter(|pass| !pass.keeps_syntax);
        OutputCheck {
            removed: passes.clone().flat_map(|pass| pass.removes).copied().collect(),
            doubtful: doubted.flat_map(|pass| pass.removes).copied().collect(),
            trusted: passes.filter(|pass| pass.keeps_syntax).map(Pass::name).collect(),
        }
    }

    pub(super) fn doubts_item(&self, item: &ParsedItem<'_, '_>) -> bool {
        item.kinds().any(|kind| self.doubtful.contains(kind))
    }

    pub(super) fn doubts_pass(&self, name: &str) -> bool {
        !self.trusted.contains(&name)
    }

    pub(super) fn first_fault(
        &self,
        old: &str,
        edits: &Edits,
        doubts: Doubts,
    ) -> Option<Diagnostic> {
        doubts.0.into_iter().find_map(|(span, indices)| {
            // An edit may take the blanks before its item along.
            let span = indices.clone().fold(span, |span, index| span.cover(edits.get(index).range));
            let (range, message) = self.fault_in(&edits.apply_some(indices.clone(), old, span))?;
            let mut own = Edits::default();
            indices.for_each(|index| own.push(edits.get(index)));
            Some(codes::BAD_OUTPUT.at(own.source_map().old_range(range + span.start()), message))
        })
    }

    fn fault_in(&self, new: &str) -> Option<(TextRange, String)> {
        let mut parser = ItemParser::new(new, Dialect::Ir);
        loop {
            let item = parser.next_item()?;
            if let Some(error) = item.errors().first() {
                return Some((error.range, format!("the new text does not parse: {error}")));
            }
            let has = |wanted| item.kinds().any(|kind| kind == wanted);
            if has(SyntaxKind::BODY) && !has(SyntaxKind::BLOCK) {
                return Some((item.range(), "this function has no instruction left".to_owned()));
            }
            if item.kinds().any(|kind| self.removed.contains(kind)) {
                let tree = item.tree();
                let left =
                    tree.root(new).descendants().find(|it| self.removed.contains(it.kind()))?;
                return Some((left.range(), "llup found no modern form for this".to_owned()));
            }
        }
    }
}
