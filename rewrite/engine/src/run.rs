//! Runs the passes over one piece of IR, a stage at a time.

use llup_ir::{Module, Reading};
use llup_text::{Edits, Outcome, Skipped, SourceMap, TextRange, threads};
use rustc_hash::FxHashSet;

use crate::{Context, Pass, RegionKind, Regions, Settings, Stage, stage};

/// What stays the same through one stage.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub(crate) module: &'a Module<'a>,
    pub(crate) settings: &'a Settings,
    pub(crate) kind: RegionKind,
    /// The one kind that the text is.
    pub(crate) region: Regions,
    pub(crate) skipped: &'a Skipped,
    /// What the module hooks have claimed.
    pub(crate) claimed: &'a FxHashSet<TextRange>,
    /// The text before all stages and the way back to it, in a repair or the last stage, if the two differ.
    pub(crate) input: Option<(&'a str, &'a SourceMap)>,
}

/// A module hook for [`Stage::Refactor`] that belongs to no pass, and so may borrow from its caller.
pub type OwnHook<'h> = Box<dyn FnOnce(&mut Context<'_>) + 'h>;

/// What the passes make of a piece of IR. There are no edits when a diagnostic is an error.
pub fn run(ir: &str, kind: RegionKind, settings: &Settings) -> Outcome {
    run_with(ir, kind, settings, &Skipped::default(), None)
}

/// As [`run`], but some lines may not change, and there may be one more hook.
pub fn run_with(
    ir: &str,
    kind: RegionKind,
    settings: &Settings,
    skipped: &Skipped,
    own_hook: Option<OwnHook<'_>>,
) -> Outcome {
    run_on(read(ir, kind, settings), kind, settings, skipped, own_hook)
}

/// The module of a text, as the passes of an upgrade see it.
pub fn read<'a>(ir: &'a str, kind: RegionKind, settings: &Settings) -> Module<'a> {
    let reading = Reading {
        dialect: kind.dialect(),
        mmx_is_vector: settings.for_target().any(|pass| pass.makes_mmx_a_vector),
        written_by: settings.from,
        shortcuts: settings.shortcuts,
    };
    Module::read(ir, reading)
}

/// As [`run_with`], for a text that has been [`read`] already.
pub fn run_on(
    input: Module<'_>,
    kind: RegionKind,
    settings: &Settings,
    skipped: &Skipped,
    mut own_hook: Option<OwnHook<'_>>,
) -> Outcome {
    let ir = input.text();
    let if_active = |pass| Some(pass).filter(|it: &&Pass| it.may_have_work(&input, settings));
    let passes = threads::map(settings.for_target().collect(), ir.len(), if_active);
    let passes: Vec<&Pass> = passes.into_iter().flatten().collect();
    // It serves each stage until one has changed the text.
    let mut unchanged = Some(input);
    let mut total = Outcome::default();
    let mut requested_repairs = Vec::new();
    // Each repair is a step of its own, as one may move what another edits.
    let steps = std::iter::once((Stage::Upgrade, None))
        .chain(passes.iter().map(|&pass| (Stage::Refactor, Some(pass))))
        .chain([(Stage::Refactor, None), (Stage::Annotate, None)]);
    for (stage, repairer) in steps {
        let repair = repairer.filter(|pass| requested_repairs.contains(&pass.id()));
        let repair = repair.and_then(Pass::repair);
        let of_stage: Vec<&Pass> = match repairer {
            Some(_) => repair.iter().collect(),
            None => passes.iter().copied().filter(|pass| pass.stage == stage).collect(),
        };
        let own_hook = own_hook.take_if(|_| stage == Stage::Refactor && repairer.is_none());
        // The first stage always runs, as it finds the syntax errors.
        if of_stage.is_empty() && own_hook.is_none() && stage != Stage::Upgrade {
            continue;
        }
        let text = total.result(ir);
        unchanged.take_if(|_| !total.edits.is_empty());
        let changed = unchanged.is_none().then(|| read(&text, kind, settings));
        let Some(module) = unchanged.as_ref().or(changed.as_ref()) else { continue };
        let looks_back = stage == Stage::Annotate || repair.is_some();
        let way_back = (looks_back && !total.edits.is_empty()).then(|| total.edits.source_map());
        let surroundings = Surroundings {
            module,
            settings,
            kind,
            region: Regions::of(kind, module.has_fragment()),
            skipped: &skipped.after(&total.edits),
            claimed: &FxHashSet::default(),
            input: way_back.as_ref().map(|map| (ir, map)),
        };
        let (outcome, requested) = stage::run(surroundings, stage, &of_stage, own_hook);
        requested_repairs.extend(requested);
        total.is_scrap |= module.has_fragment();
        total = total.followed_by(outcome, &text);
        if total.is_refused() {
            return Outcome { edits: Edits::default(), ..total };
        }
    }
    total
}
