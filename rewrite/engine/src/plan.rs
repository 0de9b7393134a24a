//! What passes have asked for, before it is put in order.

use std::ops::Range;

use llup_syntax::{Name, TextRange, TextSize};
use llup_text::{Diagnostic, lines};
use rustc_hash::FxHashMap;
use rustc_hash::FxHashSet;

use crate::PassId;
use crate::fix::SharedFixes;
use crate::text::Piece;
use crate::{Spell, Text};

#[derive(Debug, Default)]
pub(crate) struct Plan {
    pub(super) requests: Vec<Request>,
    /// The texts of all requests, one after another.
    pub(super) texts: Text,
    pub(super) diagnostics: Vec<Diagnostic>,
    /// New top-level items, each with the name of the global that it declares.
    pub(super) declarations: Vec<Declaration>,
    /// The passes that want their repair round.
    pub(super) repairs: Vec<PassId>,
    /// The new names of renamed globals.
    pub(super) taken_globals: FxHashSet<Name<'static>>,
    /// The unnamed locals that give up their numbers.
    pub(super) unnumbered: Vec<TextRange>,
    /// The new locals, each with a range in its function.
    pub(super) new_locals: Vec<(TextRange, Name<'static>)>,
    pub(super) renamed_locals: Vec<Renaming>,
    /// The blocks whose name or number changed, in a module that takes the address of some block.
    pub(super) moved_blocks: Vec<MovedBlock>,
    /// The indices of the unnamed globals and types that give up their numbers.
    pub(super) unnumbered_items: Vec<usize>,
    /// The new spelling of each global that has one, by the old.
    pub(super) respelled_globals: FxHashMap<String, String>,
    pub(super) shared_fixes: SharedFixes,
}

#[derive(Clone, Debug)]
pub(super) struct Renaming {
    pub(super) definition: TextRange,
    pub(super) name: Name<'static>,
    pub(super) pass: PassId,
}

#[derive(Debug)]
pub(super) struct MovedBlock {
    /// Where its function starts.
    pub(super) function: TextSize,
    pub(super) old: Name<'static>,
    pub(super) new: Name<'static>,
    pub(super) pass: PassId,
}

#[derive(Clone, Debug)]
pub(super) struct Request {
    pub(super) range: TextRange,
    pub(super) action: Action,
    pub(super) pieces: Range<u32>,
    /// Whether its fix may still be taken back.
    pub(super) is_open: bool,
    pub(super) pass: PassId,
}

/// Requests on one range take effect in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Action {
    Prelude,
    Before,
    Erase,
    Replace,
    After,
}

#[derive(Clone, Debug)]
pub(super) struct Declaration {
    pub(super) name: Option<Name<'static>>,
    pub(super) text: String,
    pub(super) pass: PassId,
}

/// How much a [`Plan`] held at some time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Checkpoint {
    pub(super) requests: usize,
    pieces: usize,
    declarations: usize,
    unnumbered: usize,
    renamed_locals: usize,
    unnumbered_items: usize,
    pub(super) diagnostics: usize,
}

impl Plan {
    pub(super) fn push(
        &mut self,
        range: TextRange,
        action: Action,
        text: impl Spell,
        pass: PassId,
    ) {
        let start = self.texts.pieces.len() as u32;
        self.texts.push(text);
        self.requests.push(Request {
            range,
            action,
            pieces: start..self.texts.pieces.len() as u32,
            is_open: true,
            pass,
        });
    }

    pub(super) fn pieces(&self, request: &Request) -> &[Piece] {
        &self.texts.pieces[request.pieces.start as usize..request.pieces.end as usize]
    }

    /// Orders requests by where they start, outer ones first. Those on one range keep their order.
    pub(super) fn sort(&mut self) {
        self.requests.sort_by_key(|request| {
            (request.range.start(), std::cmp::Reverse(request.range.end()), request.action)
        });
        self.unnumbered.sort_by_key(|range| range.start());
        self.renamed_locals.sort_by_key(|renaming| renaming.definition.start());
        self.new_locals.sort_by_key(|(range, _)| range.start());
    }

    /// Begins an item with what the module hooks, in their sorted plan, asked for within `span`.
    pub(super) fn restart(&mut self, hooks: &Plan, span: Range<u32>) {
        self.requests.clear();
        self.texts.words.clear();
        self.texts.pieces.clear();
        for request in starting_in(&hooks.requests, &span, |request| request.range) {
            let start = self.texts.pieces.len() as u32;
            hooks
                .pieces(request)
                .iter()
                .for_each(|&piece| self.texts.push_piece(piece, &hooks.texts));
            self.requests
                .push(Request { pieces: start..self.texts.pieces.len() as u32, ..request.clone() });
        }
        starting_in(&hooks.unnumbered, &span, |range| *range).clone_into(&mut self.unnumbered);
        starting_in(&hooks.renamed_locals, &span, |renaming| renaming.definition)
            .clone_into(&mut self.renamed_locals);
        starting_in(&hooks.new_locals, &span, |(range, _)| *range).clone_into(&mut self.new_locals);
    }

    /// Whether some local gets a name, or gives up its number.
    pub(super) fn moves_locals(&self) -> bool {
        !self.unnumbered.is_empty() || !self.renamed_locals.is_empty()
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        let (requests, pieces) = (self.requests.len(), self.texts.pieces.len());
        Checkpoint {
            requests,
            pieces,
            declarations: self.declarations.len(),
            unnumbered: self.unnumbered.len(),
            renamed_locals: self.renamed_locals.len(),
            unnumbered_items: self.unnumbered_items.len(),
            diagnostics: self.diagnostics.len(),
        }
    }

    /// The ranges of the requests that belong to no finished fix.
    pub(super) fn open_since(&self, checkpoint: Checkpoint) -> impl Iterator<Item = TextRange> {
        self.requests[checkpoint.requests..].iter().filter(|it| it.is_open).map(|it| it.range)
    }

    pub(super) fn adds_lines_since(&self, checkpoint: Checkpoint) -> bool {
        self.texts.pieces[checkpoint.pieces..]
            .iter()
            .any(|piece| matches!(piece, Piece::IndentedLine | Piece::UnindentedLine))
    }

    /// The first request that reaches over a line end of `text`, or leaves nothing of its line.
    pub(super) fn lost_line_since(&self, checkpoint: Checkpoint, text: &str) -> Option<TextRange> {
        let fills_line = |range: TextRange| {
            lines::is_line_start(text, lines::blanks_before(text, range.start()).start())
                && lines::line_end_at(text, lines::blanks_after(text, range.end()).end()).is_some()
        };
        let loses_line = |request: &&Request| {
            let is_removal = request.action == Action::Erase
                || (request.action == Action::Replace && request.pieces.is_empty());
            text[request.range].contains('\n') || (is_removal && fills_line(request.range))
        };
        self.requests[checkpoint.requests..].iter().find(loses_line).map(|request| request.range)
    }

    pub(super) fn sources_since(&self, checkpoint: Checkpoint) -> impl Iterator<Item = TextRange> {
        self.texts.pieces[checkpoint.pieces..].iter().filter_map(|piece| match piece {
            Piece::Source(range) => Some(*range),
            _ => None,
        })
    }

    /// Takes back all that was asked for since. The diagnostics stay.
    pub(super) fn roll_back(&mut self, checkpoint: Checkpoint) {
        self.requests.truncate(checkpoint.requests);
        self.texts.pieces.truncate(checkpoint.pieces);
        self.declarations.truncate(checkpoint.declarations);
        self.unnumbered.truncate(checkpoint.unnumbered);
        self.renamed_locals.truncate(checkpoint.renamed_locals);
        self.unnumbered_items.truncate(checkpoint.unnumbered_items);
    }
}

fn starting_in<'s, T>(
    sorted: &'s [T],
    span: &Range<u32>,
    range: impl Fn(&T) -> TextRange,
) -> &'s [T] {
    let before =
        |offset: u32| sorted.partition_point(|entry| u32::from(range(entry).start()) < offset);
    &sorted[before(span.start)..before(span.end)]
}
