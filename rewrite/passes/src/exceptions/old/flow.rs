//! Which exception reaches each block, and which selector speaks for it.

use std::collections::VecDeque;

use llup_ir::{Local, Scope};
use rustc_hash::FxHashMap;

use super::{Intrinsic, OldCall};
use crate::prelude::*;

/// The edges of a function. Blocks go by their positions in it.
pub(super) struct Flow<'s, 'a> {
    pub(super) blocks: Vec<FlowBlock<'s, 'a>>,
}

pub(super) struct FlowBlock<'s, 'a> {
    pub(super) local: &'s Local<'a>,
    /// The blocks that unwind to it.
    pub(super) invokes: Vec<usize>,
    /// The blocks that come to it in any other way.
    pub(super) predecessors: Vec<usize>,
    /// The nearest call to `llvm.eh.selector`, in it or after it.
    pub(super) selector: Option<ast::Call<'a>>,
    successors: Vec<usize>,
    source: Source,
}

/// Where the current exception of a block comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// No path leads to the block.
    Unreachable,
    /// There is none on any path.
    Entry,
    /// On every path, from the pad in this block.
    Pad(usize),
    /// From one of several pads.
    Pads,
    /// From a pad on some paths, and there is none on others.
    PadOrEntry,
}

impl Source {
    /// Whether no single value can stand for the exception.
    pub(super) fn is_mixed(self) -> bool {
        matches!(self, Source::Pads | Source::PadOrEntry)
    }

    fn meet(self, other: Source) -> Source {
        match (self, other) {
            (Source::Unreachable, only) | (only, Source::Unreachable) => only,
            _ if self == other => self,
            (Source::Pad(_) | Source::Pads, Source::Pad(_) | Source::Pads) => Source::Pads,
            _ => Source::PadOrEntry,
        }
    }
}

impl<'s, 'a> Flow<'s, 'a> {
    pub(super) fn new(scope: &'s Scope<'a>, calls: &[OldCall<'a>]) -> Flow<'s, 'a> {
        let blocks = scope.locals().iter().filter(|local| local.node.kind() == BLOCK);
        let block = |local| FlowBlock {
            local,
            invokes: Vec::new(),
            predecessors: Vec::new(),
            selector: None,
            successors: Vec::new(),
            source: Source::Unreachable,
        };
        let mut flow = Flow { blocks: blocks.map(block).collect() };
        flow.add_edges();
        flow.spread_sources();
        flow.spread_selectors(calls);
        flow
    }

    pub(super) fn source(&self, block: usize) -> Source {
        self.blocks[block].source
    }

    pub(super) fn terminator(&self, block: usize) -> Option<ast::Instruction<'a>> {
        ast::Block::cast(self.blocks[block].local.node)?.terminator()
    }

    /// The blocks with a kind of terminator.
    pub(super) fn ending_in(&self, kind: SyntaxKind) -> impl Iterator<Item = usize> {
        (0..self.blocks.len())
            .filter(move |&block| self.terminator(block).is_some_and(|last| last.kind() == kind))
    }

    fn add_edges(&mut self) {
        let names = self.blocks.iter().map(|block| block.local.name.clone());
        let positions: FxHashMap<Name<'a>, usize> = names.zip(0..).collect();
        for from in 0..self.blocks.len() {
            let Some(terminator) = self.terminator(from) else { continue };
            for (index, label) in terminator.successors().enumerate() {
                let Some(&to) = positions.get(&label.name()) else { continue };
                if terminator.kind() == INVOKE && index == 1 {
                    self.blocks[to].invokes.push(from);
                } else {
                    self.blocks[to].predecessors.push(from);
                    self.blocks[from].successors.push(to);
                }
            }
        }
    }

    fn spread_sources(&mut self) {
        let pads = self.blocks.iter().enumerate().filter(|(_, block)| !block.invokes.is_empty());
        // A block that is entered in other ways too has its pads in new blocks before it.
        let mut arrivals: Vec<_> = pads
            .map(|(at, block)| {
                (at, if block.predecessors.is_empty() { Source::Pad(at) } else { Source::Pads })
            })
            .chain(self.blocks.first().map(|_| (0, Source::Entry)))
            .collect();
        while let Some((at, arriving)) = arrivals.pop() {
            let block = &mut self.blocks[at];
            let source = block.source.meet(arriving);
            if std::mem::replace(&mut block.source, source) != source {
                arrivals.extend(block.successors.iter().map(|&next| (next, source)));
            }
        }
    }

    fn spread_selectors(&mut self, calls: &[OldCall<'a>]) {
        let selectors = calls.iter().filter(|old| old.intrinsic == Intrinsic::Selector);
        let mut queue: VecDeque<_> = selectors.map(|old| (old.block, old.call)).collect();
        while let Some((at, selector)) = queue.pop_front() {
            let block = &mut self.blocks[at];
            if block.selector.is_none() {
                block.selector = Some(selector);
                queue.extend(block.predecessors.iter().map(|&previous| (previous, selector)));
            }
        }
    }
}
