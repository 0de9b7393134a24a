//! Runs the passes over one piece of IR, a stage at a time.

mod check;
pub(crate) mod codes;
mod context;
mod follow;
mod naming;
mod plan;
mod render;
mod renumber;
mod stage;
mod walk;

use std::borrow::Cow;

use llup_syntax::{Dialect, TextRange};
use rustc_hash::FxHashSet;

pub(crate) use codes::CODES;
pub use context::Context;

use crate::model::{Module, Reading};
use crate::{Diagnostic, Edits, Options, Pass, SourceMap, Stage, threads};

/// What a piece of IR is, which decides how much may be assumed of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegionKind {
    /// A whole module, or instructions with no function around them. A syntax error refuses it.
    Module,
    /// A module that is invalid on purpose. What parses is upgraded, and its errors stay unreported.
    Invalid,
    /// Part of a module, as a document shows it. What parses is upgraded, and uses are out of sight.
    Excerpt,
    /// Lines picked from a module: an excerpt that also keeps its number of lines.
    Listing,
    /// FileCheck patterns, one to a line: a listing with holes, whose lines may be cut off anywhere.
    Pattern,
}

/// What the passes made of a piece of IR. There are no edits when a diagnostic is an error.
#[derive(Debug, Default)]
pub(crate) struct Outcome {
    pub(crate) edits: Edits,
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Whether the text had instructions with no function around them.
    pub(crate) has_fragment: bool,
}

/// What stays the same through one stage.
#[derive(Clone, Copy)]
struct Setting<'a> {
    module: &'a Module<'a>,
    options: &'a Options,
    region: RegionKind,
    is_whole: bool,
    /// What the module hooks have claimed.
    claimed: &'a FxHashSet<TextRange>,
    /// The text before all stages and the way back to it, in the last stage and if the two differ.
    input: Option<(&'a str, &'a SourceMap)>,
}

impl Outcome {
    /// Runs a further step on what this one makes of `text`, and tells both as one step from `text`.
    pub(crate) fn then(self, text: &str, step: impl FnOnce(&str) -> Outcome) -> Outcome {
        let middle = self.result(text);
        self.followed_by(step(&middle), &middle)
    }

    fn result<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if self.edits.is_empty() { Cow::Borrowed(text) } else { Cow::Owned(self.edits.apply(text)) }
    }

    fn followed_by(mut self, later: Outcome, middle: &str) -> Outcome {
        if !later.diagnostics.is_empty() {
            let map = self.edits.source_map();
            let moved =
                |found: Diagnostic| Diagnostic { range: map.old_range(found.range), ..found };
            self.diagnostics.extend(later.diagnostics.into_iter().map(moved));
        }
        Outcome { edits: self.edits.then(later.edits, middle), ..self }
    }
}

impl RegionKind {
    fn keeps_lines(self) -> bool {
        matches!(self, RegionKind::Listing | RegionKind::Pattern)
    }

    fn dialect(self) -> Dialect {
        if self == RegionKind::Pattern { Dialect::Pattern } else { Dialect::Ir }
    }
}

pub(crate) fn run(ir: &str, region: RegionKind, options: &Options) -> Outcome {
    run_with(ir, region, options, None)
}

/// A module hook for [`Stage::Refactor`] that belongs to no pass, and so may borrow from its caller.
pub(crate) type OwnHook<'h> = Box<dyn FnOnce(&mut Context<'_>) + 'h>;

pub(crate) fn run_with(
    ir: &str,
    region: RegionKind,
    options: &Options,
    mut own_hook: Option<OwnHook<'_>>,
) -> Outcome {
    let for_target = options.passes.iter().filter(|pass| pass.first_release() <= options.target);
    let if_active = |pass| Some(pass).filter(|pass: &&Pass| (pass.condition)(ir, options));
    let passes = threads::map(for_target.collect(), ir.len(), if_active);
    let passes: Vec<&Pass> = passes.into_iter().flatten().collect();
    let mmx_is_vector = passes.iter().any(|pass| pass.name() == "mmx-type");
    let reading = Reading { dialect: region.dialect(), mmx_is_vector, written_by: options.from };
    let mut total = Outcome::default();
    let mut requested_repairs = Vec::new();
    let repairs: Vec<Pass> = passes.iter().filter_map(|pass| pass.repair()).collect();
    // Each repair is a step of its own, as one may move what another edits.
    let steps = std::iter::once((Stage::Upgrade, None))
        .chain(repairs.iter().map(|repair| (Stage::Refactor, Some(repair))))
        .chain([(Stage::Refactor, None), (Stage::Annotate, None)]);
    for (stage, repair) in steps {
        let of_stage: Vec<&Pass> = match repair {
            Some(repair) if requested_repairs.contains(&repair.name()) => vec![repair],
            Some(_) => continue,
            None => passes.iter().copied().filter(|pass| pass.stage == stage).collect(),
        };
        let own_hook = own_hook.take_if(|_| stage == Stage::Refactor && repair.is_none());
        // The first stage always runs, as it finds the syntax errors.
        if of_stage.is_empty() && own_hook.is_none() && stage != Stage::Upgrade {
            continue;
        }
        let text = total.result(ir);
        let module = Module::read(&text, reading);
        let way_back =
            (stage == Stage::Annotate && !total.edits.is_empty()).then(|| total.edits.source_map());
        let input = way_back.as_ref().map(|map| (ir, map));
        let (outcome, requested) =
            stage::run(&module, stage, &of_stage, region, options, input, own_hook);
        requested_repairs.extend(requested);
        total.has_fragment |= module.has_fragment();
        total = total.followed_by(outcome, &text);
        if total.diagnostics.iter().any(Diagnostic::is_error) {
            return Outcome { edits: Edits::default(), ..total };
        }
    }
    total
}
