//! One stage: the module hooks on one thread, then the walk over batches of items on many.

use std::ops::Range;

use llup_syntax::{Ranged, TextRange, TextSize};
use rustc_hash::FxHashSet;

use super::check::OutputCheck;
use super::plan::{Declaration, Plan};
use super::walk::{Batch, Role, Schedule, guarded};
use super::{Context, Outcome, OwnHook, RegionKind, Setting, codes, follow};
use crate::model::{MAX_TYPE_PARTS, Module};
use crate::{Diagnostic, Edit, Edits, Options, Pass, SourceMap, Stage, comments, lines, threads};

/// The bytes of text to a batch: few enough to stay in a core's cache while its result is checked,
/// and to share a module of a megabyte out evenly.
const BATCH_BYTES: u32 = 96 * 1024;

/// Also gives the names of the passes that requested their repair.
pub(super) fn run(
    module: &Module<'_>,
    stage: Stage,
    passes: &[&Pass],
    region: RegionKind,
    options: &Options,
    input: Option<(&str, &SourceMap)>,
    own_hook: Option<OwnHook<'_>>,
) -> (Outcome, Vec<&'static str>) {
    if let Some(range) = module.boundless_type() {
        let message = format!(
            "this type holds itself, nests too deeply or has more than {MAX_TYPE_PARTS} parts"
        );
        let diagnostics = vec![codes::LIMIT.at(range, message)];
        return (Outcome { diagnostics, ..Outcome::default() }, Vec::new());
    }
    let is_whole =
        matches!(region, RegionKind::Module | RegionKind::Invalid) && !module.has_fragment();
    let setting =
        Setting { module, options, region, is_whole, input, claimed: &FxHashSet::default() };
    let missed =
        options.passes.missed().filter(|pass| pass.stage == stage).map(|pass| (pass, Role::Missed));
    let own = Pass::new("edit");
    let mut passes: Vec<(&Pass, Role)> =
        passes.iter().map(|&pass| (pass, Role::Selected)).chain(missed).collect();

    let mut hooks = Plan::default();
    let mut cx = Context::new(setting, &mut hooks, None);
    let mut added = Vec::new();
    for &(pass, role) in &passes {
        if let Some(hook) = &pass.module_hook {
            guarded(&mut cx, pass.name(), role, hook);
        }
        added.push(std::mem::take(&mut cx.added_visitors));
    }
    if let Some(hook) = own_hook {
        cx.pass = own.name();
        hook(&mut cx);
        passes.push((&own, Role::Selected));
        added.push(std::mem::take(&mut cx.added_visitors));
    }
    let claimed = cx.into_claims();
    hooks.sort();

    let selected = passes.iter().filter(|(_, role)| *role == Role::Selected);
    let check = OutputCheck::new(selected.map(|&(pass, _)| pass));
    let schedule = Schedule::new(passes.iter().zip(&added).flat_map(|(&(pass, role), added)| {
        pass.visitors.iter().chain(added).map(move |visitor| (pass, role, visitor))
    }));
    let setting = Setting { claimed: &claimed, ..setting };
    let walk_all = |hooks: &Plan| -> Vec<(Edits, Plan)> {
        let walk = |(items, span): (Range<usize>, TextRange)| {
            Batch { setting, schedule: &schedule, hooks, check: &check, items, span }.walk()
        };
        threads::map(batches(module), module.text().len(), walk)
    };
    let mut walked = walk_all(&hooks);
    if follow::follow(module, &mut hooks, &walked.iter().map(|(_, plan)| plan).collect::<Vec<_>>())
    {
        hooks.sort();
        walked = walk_all(&hooks);
    }
    gather(setting, hooks, walked)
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
    setting: Setting<'_>,
    hooks: Plan,
    walked: Vec<(Edits, Plan)>,
) -> (Outcome, Vec<&'static str>) {
    let Plan { mut diagnostics, mut declarations, mut repairs, taken_globals, .. } = hooks;
    let (batches, plans): (Vec<Edits>, Vec<Plan>) = walked.into_iter().unzip();
    let mut edits = Edits::concat(batches);
    for mut plan in plans {
        diagnostics.append(&mut plan.diagnostics);
        declarations.append(&mut plan.declarations);
        repairs.append(&mut plan.repairs);
    }
    // What passes make of a text with syntax errors, or of one that they refuse, is not worth reading.
    let is_syntax =
        |found: &Diagnostic| *found.code == codes::SYNTAX_ERROR || *found.code == codes::LIMIT;
    if diagnostics.iter().any(is_syntax) {
        diagnostics.retain(is_syntax);
    } else if diagnostics.iter().any(|found| found.is_error() && *found.code != codes::BAD_OUTPUT) {
        diagnostics.retain(|found| *found.code != codes::BAD_OUTPUT);
    }
    if setting.is_whole {
        declarations.retain(|new| new.name.as_ref().is_none_or(|it| !taken_globals.contains(it)));
        append_items(setting.module.text(), declarations, &mut edits);
    }
    (Outcome { edits, diagnostics, ..Outcome::default() }, repairs)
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
        edits.push(Edit { range: TextRange::empty(end), text: &lines, pass });
    }
}
