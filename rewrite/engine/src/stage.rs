//! One stage: the module hooks on one thread, then the walk over batches of items on many.

use std::ops::Range;

use llup_ir::{MAX_TYPE_PARTS, Module, comments};
use llup_syntax::{Ranged, TextRange, TextSize};
use llup_text::{Diagnostic, Edit, Edits, Outcome, PassId, line_at, lines, threads};
use rustc_hash::FxHashSet;

use crate::fix::{self, Author, Purpose};
use crate::output_check::{NO_MODERN_FORM, OutputCheck};
use crate::plan::{Declaration, Plan};
use crate::walk::{Batch, Schedule};
use crate::{Context, OwnHook, Pass, Regions, Stage, Surroundings, codes, follow};

/// The bytes of text to a batch: few enough to stay in a core's cache while its result is checked,
/// and to share a module of a megabyte out evenly.
const BATCH_BYTES: u32 = 96 * 1024;

/// Also gives the passes that requested their repair.
pub(super) fn run(
    surroundings: Surroundings<'_>,
    stage: Stage,
    passes: &[&Pass],
    own_hook: Option<OwnHook<'_>>,
) -> (Outcome, Vec<PassId>) {
    let Surroundings { module, settings, region, .. } = surroundings;
    if let Some(range) = module.boundless_type() {
        let message = format!(
            "this type holds itself, nests too deeply or has more than {MAX_TYPE_PARTS} parts"
        );
        return (Outcome::reporting(codes::LIMIT.at(range, message)), Vec::new());
    }
    let missed = settings.passes.missed().filter(|pass| pass.stage == stage);
    let own = Pass::new("edit");
    let with_author = |pass, purpose| (pass, Author::of_hook(pass, purpose, surroundings));
    let mut passes: Vec<(&Pass, Author)> =
        (passes.iter().map(|&it| with_author(it, Purpose::Rewrite)))
            .chain(missed.map(|pass| with_author(pass, Purpose::Probe)))
            .filter(|(pass, _)| pass.regions.contains(region))
            .collect();

    let mut hooks = Plan::default();
    let mut cx = Context::new(surroundings, &mut hooks, None);
    let mut added = Vec::new();
    for (pass, author) in &passes {
        if let Some(hook) = pass.module_hook.as_ref().filter(|_| pass.hook_regions.contains(region))
        {
            cx.step(author, hook);
        }
        added.push(std::mem::take(&mut cx.added_visitors));
    }
    if let Some(hook) = own_hook {
        passes.push(with_author(&own, Purpose::Rewrite));
        cx.step(&passes[added.len()].1, |cx| {
            hook(cx);
            Some(())
        });
        added.push(std::mem::take(&mut cx.added_visitors));
    }
    let claimed = cx.into_claims();
    hooks.sort();

    let selected = passes.iter().filter(|(_, author)| author.purpose == Purpose::Rewrite);
    let check = OutputCheck::new(selected.map(|&(pass, _)| pass), surroundings.kind);
    let schedule = Schedule::new(passes.iter().zip(&added).flat_map(|(&(pass, author), added)| {
        let own = pass.visitors.iter().filter(move |visitor| visitor.regions.contains(region));
        own.map(move |it| (author.alone(), it)).chain(added.iter().map(move |it| (author, it)))
    }));
    let surroundings = Surroundings { claimed: &claimed, ..surroundings };
    let walk_all = |hooks: &Plan| -> Vec<(Edits, Plan)> {
        let walk = |(items, span): (Range<usize>, TextRange)| {
            Batch { surroundings, schedule: &schedule, hooks, check: &check, items, span }.walk()
        };
        threads::map(batches(module), module.text().len(), walk)
    };
    let mut walked = walk_all(&hooks);
    if follow::follow(module, &mut hooks, &walked.iter().map(|(_, plan)| plan).collect::<Vec<_>>())
    {
        hooks.sort();
        walked = walk_all(&hooks);
    }
    gather(surroundings, hooks, walked)
}

/// Runs of items, with spans that begin at line starts and together cover the text.
fn batches(module: &Module<'_>) -> Vec<(Range<usize>, TextRange)> {
    let text = module.text();
    let (mut batches, mut first, mut start) = (Vec::new(), 0, TextSize::new(0));
    for item in module.items() {
        if u32::from(item.range().start() - start) >= BATCH_BYTES {
            // The comments that head an item stay with it.
            let above = comments::comments_above(text, item.range().start());
            let previous = item.index().checked_sub(1).map(|it| module.item(it).range().end());
            let top = above.take_while(|comment| Some(comment.start()) >= previous).last();
            let margin = lines::blanks_before(text, top.unwrap_or(item.range()).start()).start();
            if item.index() > first && lines::is_line_start(text, margin) {
                batches.push((first..item.index(), TextRange::new(start, margin)));
                (first, start) = (item.index(), margin);
            }
        }
    }
    batches.push((first..module.items().len(), TextRange::new(start, TextSize::of(text))));
    batches
}

fn gather(
    surroundings: Surroundings<'_>,
    hooks: Plan,
    walked: Vec<(Edits, Plan)>,
) -> (Outcome, Vec<PassId>) {
    let (batches, plans): (Vec<Edits>, Vec<Plan>) = walked.into_iter().unzip();
    let split_fixes = fix::split_fixes(plans.iter().chain([&hooks]));
    let Plan { mut diagnostics, mut declarations, mut repairs, taken_globals, .. } = hooks;
    let mut edits = Edits::concat(batches);
    for mut plan in plans {
        diagnostics.append(&mut plan.diagnostics);
        declarations.append(&mut plan.declarations);
        repairs.append(&mut plan.repairs);
    }
    diagnostics.extend(split_fixes);
    heed_skipped_lines(surroundings, &edits, &mut diagnostics);
    keep_first_causes(&mut diagnostics);
    if Regions::WHOLE.contains(surroundings.region) {
        declarations.retain(|new| new.name.as_ref().is_none_or(|it| !taken_globals.contains(it)));
        append_items(surroundings.module.text(), declarations, &mut edits);
    }
    (Outcome { edits, diagnostics, ..Outcome::default() }, repairs)
}

/// Nothing is said of a skipped line, but that it cannot stay as it is.
fn heed_skipped_lines(at: Surroundings<'_>, edits: &Edits, diagnostics: &mut Vec<Diagnostic>) {
    if at.skipped.is_empty() {
        return;
    }
    diagnostics
        .retain(|found| !at.skipped.covers(found.range) || !codes::is_overridable(found.code));
    // Renumbering follows from the fixes of other lines, so it cannot be held back.
    let on_skipped = edits.iter().filter(|edit| at.skipped.covers(edit.range));
    let mut split: Vec<_> =
        on_skipped.map(|edit| codes::split_fix(edit.range, edit.pass_id())).collect();
    split.dedup_by_key(|found| line_at(at.module.text(), found.range.start()));
    diagnostics.append(&mut split);
}

/// What passes make of a text with syntax errors, or of one that they refuse, is not worth reading.
fn keep_first_causes(diagnostics: &mut Vec<Diagnostic>) {
    let is_syntax =
        |found: &Diagnostic| [&codes::SYNTAX_ERROR, &codes::LIMIT].contains(&found.code);
    let is_of_output =
        |found: &Diagnostic| *found.code == codes::BAD_OUTPUT || found.message == NO_MODERN_FORM;
    if diagnostics.iter().any(is_syntax) {
        diagnostics.retain(is_syntax);
    } else if diagnostics.iter().any(|found| found.is_error() && !is_of_output(found)) {
        diagnostics.retain(|found| !is_of_output(found));
    }
}

fn append_items(text: &str, mut declarations: Vec<Declaration>, edits: &mut Edits) {
    let end = TextSize::of(text);
    let line_end = lines::line_end_near(text, end);
    let mut declared = FxHashSet::default();
    declarations.retain(|new| declared.insert(new.name.clone().ok_or_else(|| new.text.clone())));
    for Declaration { text: item, pass, .. } in declarations {
        let item = item.replace('\n', line_end);
        let lines =
            if text.ends_with('\n') { item + line_end } else { format!("{line_end}{item}") };
        edits.push(Edit { range: TextRange::empty(end), text: &lines, pass: pass.name() });
    }
}
