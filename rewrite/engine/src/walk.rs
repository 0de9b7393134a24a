//! The one walk that all passes share, over a batch of items. An item's tree lives only that long.

use std::ops::Range;

use llup_syntax::SyntaxKind::*;
use llup_syntax::{Node, ParsedItem, Problem, Ranged, SyntaxKind, TextRange, TextSize};
use llup_text::{Diagnostic, Edits};

use crate::fix::Author;
use crate::output_check::{OutputCheck, Unchecked};
use crate::pass::{Visit, Visitor};
use crate::plan::Plan;
use crate::render::Renderer;
use crate::{Context, RegionKind, Surroundings, codes, renumber};

/// More than the built-in passes have for most modules.
const USUAL_VISITS: usize = 128;

/// The visitors of a stage, by the kind of node.
pub(super) struct Schedule<'a> {
    /// Sorted by kind, and within a kind in the order of the passes.
    visits: Vec<Step<'a>>,
    /// Where the visits of each kind end.
    ends: [u16; SyntaxKind::ALL.len()],
}

/// One visitor for one kind of node.
#[derive(Clone, Copy)]
struct Step<'a> {
    kind: SyntaxKind,
    author: Author,
    visit: &'a Visit,
}

pub(super) struct Batch<'a> {
    pub(super) surroundings: Surroundings<'a>,
    pub(super) schedule: &'a Schedule<'a>,
    pub(super) hooks: &'a Plan,
    pub(super) check: &'a OutputCheck,
    pub(super) items: Range<usize>,
    pub(super) span: TextRange,
}

impl<'a> Schedule<'a> {
    pub(super) fn new(visitors: impl Iterator<Item = (Author, &'a Visitor)>) -> Schedule<'a> {
        let of_kinds = |(author, visitor): (Author, &'a Visitor)| {
            visitor.kinds.iter().map(move |&kind| Step { kind, author, visit: &*visitor.visit })
        };
        let mut visits = Vec::with_capacity(USUAL_VISITS);
        visits.extend(visitors.flat_map(of_kinds));
        visits.sort_by_key(|step: &Step<'_>| step.kind);
        let mut end = 0;
        let ends = std::array::from_fn(|kind| {
            end += visits[end..].iter().take_while(|step| step.kind as usize == kind).count();
            end as u16
        });
        Schedule { visits, ends }
    }

    #[inline]
    fn of(&self, kind: SyntaxKind) -> &[Step<'a>] {
        let start = (kind as usize).checked_sub(1).map_or(0, |previous| self.ends[previous]);
        &self.visits[usize::from(start)..usize::from(self.ends[kind as usize])]
    }

    #[inline(always)]
    fn visit<'n>(&self, node: Node<'n>, cx: &mut Context<'n>) {
        for Step { author, visit, .. } in self.of(node.kind()) {
            cx.step(author, |cx| visit(node, cx));
        }
        // Most nodes are these, which hold only tokens.
        if matches!(
            node.kind(),
            LOCAL_REF | GLOBAL_REF | METADATA_REF | LITERAL | PRIMITIVE_TYPE | NAMED_TYPE | ALIGN
        ) {
            return;
        }
        self.visit_children(node, cx);
    }

    fn visit_children<'n>(&self, node: Node<'n>, cx: &mut Context<'n>) {
        cx.ancestors.push(node);
        node.children().for_each(|child| self.visit(child, cx));
        cx.ancestors.pop();
    }
}

impl Batch<'_> {
    /// The batch's edits, and a plan with its diagnostics and declarations.
    pub(super) fn walk(self) -> (Edits, Plan) {
        let module = self.surroundings.module;
        let mut renderer = Renderer::new(module.text(), self.span.start(), self.surroundings.kind);
        let (mut parser, mut plan, mut unchecked) =
            (module.parser(), Plan::default(), Unchecked::default());
        let mut start = u32::from(self.span.start());
        // A text with no item may still have edits, from module hooks.
        for index in self.items.start..self.items.end.max(1) {
            let is_last = index + 1 >= self.items.end;
            let end =
                if is_last { self.span.end() } else { module.item(index + 1).range().start() };
            let (span, first_edit) = (TextRange::new(start.into(), end), renderer.edits.len());
            let (mut has_removed_kind, mut parses) = (false, true);
            let end = u32::from(end) + u32::from(is_last && end == TextSize::of(module.text()));
            plan.restart(self.hooks, std::mem::replace(&mut start, end)..end);
            if index < self.items.end {
                parser.seek(module.item(index).range());
                // More than one only after a syntax error.
                while let Some(item) = parser.next_item() {
                    has_removed_kind |= self.check.has_removed_kind(&item);
                    parses &= item.errors().is_empty();
                    self.visit_item(&item, &mut plan);
                }
            }
            if !self.hooks.respelled_globals.is_empty() {
                plan.texts.respell_names(|old| self.hooks.respelled_globals.get(old).cloned());
            }
            plan.sort();
            if let Some(stray) = self.stray_edit(&plan, index, end) {
                plan.diagnostics.push(stray);
                break;
            }
            if let Err(conflict) = renderer.render(&plan) {
                let [one, other] = conflict.passes;
                plan.diagnostics.push(
                    codes::CONFLICT
                        .at(conflict.range, format!("`{one}` and `{other}` both change this")),
                );
                break;
            }
            if parses && (has_removed_kind || renderer.edits.len() > first_edit) {
                unchecked.add(span, first_edit..renderer.edits.len());
            }
        }
        if !plan.diagnostics.iter().any(Diagnostic::is_error) {
            let faults = self.check.faults(self.surroundings, &renderer.edits, unchecked);
            plan.diagnostics.extend(faults);
        }
        (renderer.edits, plan)
    }

    /// The error for a visitor's edit in an item other than the one at `index`, whose span has this end.
    fn stray_edit(&self, plan: &Plan, index: usize, end: u32) -> Option<Diagnostic> {
        let outermost = [plan.requests.first()?, plan.requests.last()?];
        let previous =
            index.checked_sub(1).map(|index| self.surroundings.module.item(index).range());
        let span = previous.map_or(0, |previous| previous.end().into())..end;
        let stray = outermost.into_iter().find(|it| !span.contains(&it.range.start().into()))?;
        let message = format!("a visitor of `{}` changes this from another item", stray.pass);
        Some(codes::INVALID_EDIT.at(stray.range, message))
    }

    fn visit_item(&self, item: &ParsedItem<'_, '_>, plan: &mut Plan) {
        for error in item.errors() {
            match error.problem {
                Problem::TooDeep => {
                    plan.diagnostics.push(codes::LIMIT.at(error.range, error.to_string()))
                }
                _ if self.surroundings.kind != RegionKind::Module => {}
                _ => plan.diagnostics.push(codes::SYNTAX_ERROR.at(error.range, error.to_string())),
            }
        }
        let is_refused = self.surroundings.kind == RegionKind::Module && !item.errors().is_empty();
        if is_refused
            || (!plan.moves_locals() && item.kinds().all(|kind| self.schedule.of(kind).is_empty()))
        {
            return;
        }
        let tree = item.tree();
        let root = tree.root(self.surroundings.module.text());
        let mut cx = Context::new(self.surroundings, plan, Some(root));
        self.schedule.visit(root, &mut cx);
        if cx.plan.moves_locals() {
            renumber::renumber(root, &mut cx);
        }
    }
}
