//! The passes that one `opt` command names.

use llup_ir::Release;

use super::editor::Editor;
use super::page::{PLUGIN_PASSES, REMOVED_OPTION, REMOVED_PASS, SUCCEEDED_PASS};
use super::pipeline::{self, Element, Order, Step};
use crate::script::{Command, Flag, shell};
use crate::tools::fates::{self, Fate};
use crate::tools::opt_names::{self, AsFlag, Level, PassKind};

/// From here on `opt` has no `-enable-new-pm`.
const NO_CHOICE_OF_MANAGER: Release = Release::major(17);

pub(super) fn upgrade(editor: &mut Editor<'_>) {
    let (command, target) = (editor.command, editor.settings.target);
    let passes: Vec<_> = command.flags().filter(|&flag| names_pass(flag, target)).collect();
    let pipelines = command.flags().filter(|flag| matches!(flag.name, "passes" | "p"));
    let pipeline = pipelines.last().and_then(|flag| command.value_of(flag));
    let wants_legacy = command.flag("enable-new-pm").is_some_and(Flag::is_off);
    let is_analyzing = command.flag("analyze").is_some();

    if let (Some(first), true, None) = (passes.first(), loads_plugin(editor.command), pipeline) {
        let message = "these passes stay flags, as some of the others may be a plugin's";
        return editor.report(&PLUGIN_PASSES, first.index, message);
    }
    let keeps_legacy = wants_legacy && target < NO_CHOICE_OF_MANAGER;
    let has_parameters = command.flags().any(|flag| parameter_for(flag, target).is_some());
    let needs_pipeline = pipeline.is_some() || is_analyzing || has_parameters;
    let stays_legacy = !needs_pipeline && stay_flags(editor, &passes, keeps_legacy);
    if !(stays_legacy && keeps_legacy) {
        let choices = command.flags().filter(|flag| flag.name == "enable-new-pm");
        choices.for_each(|flag| editor.remove(flag.index));
    }
    if let Some((index, text)) = pipeline {
        update_pipeline(editor, index, text);
        print_to_standard_output(editor);
        // Beside a pipeline, passes that were flags never ran.
        passes
            .iter()
            .filter(|flag| !is_level(flag.name))
            .for_each(|flag| editor.remove(flag.index));
    } else if !stays_legacy {
        let is_old = editor.settings.from.is_some_and(|from| from < Release::major(13));
        let order = if wants_legacy || is_old { Order::Interleaved } else { Order::OneByOne };
        make_pipeline(editor, &passes, order);
    }
}

fn names_pass(flag: Flag<'_>, target: Release) -> bool {
    let known = opt_names::look_up(flag.name, target);
    flag.value.is_none()
        && match known {
            Some(known) => known.was_pass && known.flag != Some(AsFlag::Option),
            None => is_level(flag.name) || fates::of_pass(flag.name).is_some(),
        }
}

fn is_level(flag: &str) -> bool {
    matches!(flag, "O0" | "O1" | "O2" | "O3" | "Os" | "Oz")
}

fn loads_plugin(command: &Command) -> bool {
    command.arguments().any(|(_, word)| is_loading_substitution(word))
        || command
            .flags()
            .any(|flag| matches!(flag.name.split('-').next(), Some("polly")) || flag.name == "load")
}

/// Suites hide `-load` behind substitutions such as `%loadPolly` and `%newLoadEnzyme`. Those that begin with
/// one of lit's own, such as `%t`, are paths.
fn is_loading_substitution(word: &str) -> bool {
    let name = word.strip_prefix('%').unwrap_or_default().trim_matches(['{', '}']).as_bytes();
    !matches!(name, [b's' | b'S' | b't' | b'T' | b'p', ..])
        && name.iter().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte))
        && name.windows(4).any(|letters| letters.eq_ignore_ascii_case(b"load"))
}

/// Leaves the passes as flags, under today's names, if the target still runs them that way.
fn stay_flags(editor: &mut Editor<'_>, passes: &[Flag<'_>], keeps_legacy: bool) -> bool {
    let target = editor.settings.target;
    let as_flag = |name| {
        let renamed = |&name: &&str| match fates::of_pass(name) {
            Some(Fate::Renamed(new)) => Some(new),
            _ => None,
        };
        let mut spellings = std::iter::successors(Some(name), renamed).take(fates::MOST_RENAMINGS);
        spellings.find_map(|name| Some((name, opt_names::look_up(name, target)?.flag?)))
    };
    if let [only] = passes
        && is_level(only.name)
    {
        return true;
    }
    let flags: Option<Vec<_>> = passes.iter().map(|flag| as_flag(flag.name)).collect();
    let is_pinned = |flags: &Vec<_>| flags.iter().any(|&(_, flag)| flag == AsFlag::PinnedPass);
    let Some(flags) = flags.filter(|flags| keeps_legacy || is_pinned(flags)) else { return false };
    for (old, (name, _)) in passes.iter().zip(flags) {
        if old.name != name {
            editor.replace(old.index, format!("-{name}"));
        }
    }
    true
}

/// What the flags of a command come to.
#[derive(Default)]
struct Plan<'c> {
    steps: Vec<Step>,
    /// The flags that the steps come from.
    places: Vec<usize>,
    alias_analyses: Vec<&'c str>,
    first_alias_analysis: Option<usize>,
}

fn make_pipeline(editor: &mut Editor<'_>, passes: &[Flag<'_>], order: Order) {
    let Some(mut plan) = plan(editor, passes) else { return };
    let place = editor.least_shared(plan.places.iter().copied());
    for flag in passes {
        editor.remove(flag.index);
        if place.is_some_and(|place| flag.index < place) {
            editor.override_later(flag.index);
        }
    }
    let parameters = Parameters::of(editor);
    for step in &mut plan.steps {
        step.text = parameters.add_to(std::mem::take(&mut step.text), editor);
    }
    let alias_analyses =
        alias_pipeline(editor, &plan, passes).map(|names| format!("-aa-pipeline={names}"));
    let pipeline = format!("-passes={}", shell::quote(&pipeline::render(&plan.steps, order)));
    if let Some(place) = place {
        editor.replace_with_pipeline(place, pipeline);
    }
    if let Some((names, index)) = alias_analyses.zip(plan.first_alias_analysis.or(place)) {
        editor.prepend(index, &names);
    }
    print_to_standard_output(editor);
    if let Some(debug) = editor.command.flag("debug-pass").filter(|_| !passes.is_empty()) {
        let message = "`-debug-pass` belongs to the legacy pass manager; `-debug-pass-manager` is the nearest";
        editor.report(&REMOVED_OPTION, debug.index, message);
    }
}

/// Translates each flag, or reports those that cannot be.
fn plan<'c>(editor: &mut Editor<'_>, passes: &[Flag<'c>]) -> Option<Plan<'c>> {
    let (target, is_analyzing) = (editor.settings.target, editor.command.flag("analyze").is_some());
    let (mut plan, mut is_complete) = (Plan::default(), true);
    for flag in passes {
        let level = is_level(flag.name).then(|| format!("default<{}>", flag.name));
        let level = level.map(|text| Step { text, level: Level::Module });
        let printer = is_analyzing.then(|| printer(flag.name, target)).flatten();
        let mut steps = Vec::from_iter(level.or(printer));
        if steps.is_empty() {
            let Some(successor) = pipeline::successor(flag.name, target) else {
                report_removed(editor, flag.index, flag.name);
                is_complete = false;
                continue;
            };
            if successor.differs {
                let names: Vec<_> = successor.passes.iter().map(|&(name, _)| name).collect();
                let message =
                    format!("`{}` is gone; `{}` took over its work", flag.name, names.join(","));
                editor.report(&SUCCEEDED_PASS, flag.index, message);
            }
            for (name, kind) in successor.passes {
                if matches!(kind, PassKind::AliasAnalysis(_)) {
                    plan.first_alias_analysis.get_or_insert(flag.index);
                    plan.alias_analyses.push(name);
                }
                // Function passes see an analysis of the module only if it has been run.
                if kind != PassKind::AliasAnalysis(Level::Function) {
                    steps.push(Step::new(name, kind));
                }
            }
        }
        for step in steps {
            plan.places.push(flag.index);
            plan.push(step);
        }
    }
    is_complete.then_some(plan)
}

impl Plan<'_> {
    fn push(&mut self, mut step: Step) {
        let last = self.steps.last();
        match step.name() {
            // These were two passes each, for the module and its functions.
            "asan" | "asan-module" if last == Some(&step) => return,
            "verify"
                if step.text == "verify"
                    && last.is_some_and(|last| last.level >= Level::Function) =>
            {
                step.level = Level::Function;
            }
            "codegenprepare" | "select-optimize" | "chr" => {
                self.steps.push(Step::new("profile-summary", PassKind::Analysis(Level::Module)));
            }
            _ => {}
        }
        self.steps.push(step);
    }
}

/// The pass that prints an analysis, as `-analyze` did.
fn printer(flag: &str, target: Release) -> Option<Step> {
    let renamed =
        pipeline::successor(flag, target).and_then(|successor| successor.passes.first().copied());
    [flag].into_iter().chain(renamed.map(|(name, _)| name)).find_map(|analysis| {
        let name =
            fates::printer(analysis).map_or_else(|| format!("print<{analysis}>"), str::to_owned);
        let &(name, kind) = pipeline::successor(&name, target)?.passes.first()?;
        Some(Step::new(name, kind))
    })
}

/// Flags meant basic alias analysis and whichever others they named. A pipeline has more by default.
fn alias_pipeline(editor: &mut Editor<'_>, plan: &Plan<'_>, passes: &[Flag<'_>]) -> Option<String> {
    let command = editor.command;
    if command.flag("aa-pipeline").is_some() || passes.iter().any(|flag| is_level(flag.name)) {
        return None;
    }
    let disabled = command
        .flags()
        .find(|flag| matches!(flag.name, "disable-basic-aa" | "disable-basicaa" | "no-aa"));
    if let Some(flag) = disabled.filter(|_| !plan.steps.is_empty()) {
        editor.remove(flag.index);
    }
    let mut names = Vec::from_iter(disabled.is_none().then_some("basic-aa"));
    for name in &plan.alias_analyses {
        names.extend((!names.contains(name)).then_some(*name));
    }
    let matters =
        !plan.alias_analyses.is_empty() || disabled.is_some() || editor.has_alias_metadata();
    matters.then(|| names.join(","))
}

/// `-analyze` wrote no module and printed to standard output, where printing passes use standard error.
fn print_to_standard_output(editor: &mut Editor<'_>) {
    let mut flags = editor.command.flags().filter(|flag| flag.name == "analyze");
    let Some(analyze) = flags.next() else { return };
    flags.for_each(|repeated| editor.remove(repeated.index));
    match editor.command.flag("disable-output") {
        Some(_) => editor.remove(analyze.index),
        None => editor.replace(analyze.index, "-disable-output"),
    }
    editor.merge_standard_error();
}

fn update_pipeline(editor: &mut Editor<'_>, index: usize, text: &str) {
    let target = editor.settings.target;
    let Some(elements) = Element::parse(text) else { return };
    let old = Element::print(&elements);
    let is_excused = editor.command.must_fail || loads_plugin(editor.command);
    let parameters = Parameters::of(editor);
    let elements = Element::update(elements, &mut |element| {
        let name = pipeline::required(&element).unwrap_or(&element);
        // Parameters carry over to the new name.
        let bare = name.split('<').next().filter(|&bare| fates::of_pass(bare).is_some());
        let name = bare.unwrap_or(name);
        let Some(successor) = pipeline::successor(name, target) else {
            let is_lost = bare.is_some()
                || opt_names::look_up(name, target).is_some_and(|known| known.was_pass);
            if is_lost && !is_excused {
                report_removed(editor, index, name);
            }
            return vec![element];
        };
        let respell = |&(new, _): &(&str, PassKind)| {
            parameters.add_to(element.replacen(name, new, 1), editor)
        };
        successor.passes.iter().map(respell).collect()
    });
    let new = match Element::misnested(&elements, target) {
        Some(steps) => pipeline::render(&steps, Order::OneByOne),
        None => Element::print(&elements),
    };
    // A test that must fail may be about the very fault in its pipeline.
    if new != old && !editor.command.must_fail {
        editor.replace_value(index, text, &new);
    }
}

/// The options of a command that have become parameters of a pass, each with that pass and parameter.
struct Parameters<'c>(Vec<(Flag<'c>, &'static str, &'static str)>);

impl<'c> Parameters<'c> {
    /// Of an option that is repeated, only the last is kept.
    fn of(editor: &mut Editor<'c>) -> Parameters<'c> {
        let mut list: Vec<(Flag<'c>, &str, &str)> = Vec::new();
        for flag in editor.command.flags() {
            let Some((pass, parameter)) = parameter_for(flag, editor.settings.target) else {
                continue;
            };
            if let Some(at) = list.iter().position(|(earlier, ..)| earlier.name == flag.name) {
                take_out(list.remove(at).0, parameter, editor);
            }
            list.push((flag, pass, parameter));
        }
        Parameters(list)
    }

    /// Moves those of a pass into its text.
    fn add_to(&self, mut pass: String, editor: &mut Editor<'c>) -> String {
        let name = pass.split('<').next().unwrap_or_default().to_owned();
        for &(flag, _, parameter) in self.0.iter().filter(|(_, owner, _)| *owner == name) {
            if let Some(value) = take_out(flag, parameter, editor) {
                pass = pipeline::with_parameter(&pass, &format!("{parameter}{value}"));
            } else if parameter.starts_with("print<") {
                let is_added = !flag.is_off() && !pass.ends_with(parameter);
                pass.extend(is_added.then(|| format!(",{parameter}")));
            } else if !flag.is_off() {
                pass = pipeline::with_parameter(&pass, parameter);
            } else if parameter == "variable-insert-extract" {
                // The only one that is on by default.
                pass = pipeline::with_parameter(&pass, &format!("no-{parameter}"));
            }
        }
        pass
    }
}

/// Removes an option, and gives its value if the parameter takes one.
fn take_out<'c>(flag: Flag<'c>, parameter: &str, editor: &mut Editor<'c>) -> Option<&'c str> {
    editor.remove(flag.index);
    let (index, value) = editor.command.value_of(flag).filter(|_| parameter.ends_with('='))?;
    editor.remove(index);
    Some(value)
}

/// The pass and parameter that the target has in place of an option.
fn parameter_for(flag: Flag<'_>, target: Release) -> Option<(&'static str, &'static str)> {
    let (pass, parameter) = fates::parameter_for(flag.name)?;
    let is_option = opt_names::look_up(flag.name, target).is_some_and(|known| known.flag.is_some());
    // The options of this one are still accepted, but only code generation heeds them.
    let is_unheeded = pass == "hardware-loops" && pipeline::kind(pass, target).is_some();
    (!is_option || is_unheeded).then_some((pass, parameter))
}

fn report_removed(editor: &mut Editor<'_>, index: usize, name: &str) {
    let target = editor.settings.target;
    let message = match opt_names::look_up(name, target).and_then(|known| known.flag) {
        Some(_) => format!(
            "LLVM {target} runs `{name}` only as a flag, and other passes here only from `-passes=`"
        ),
        None => format!("LLVM {target} has no pass `{name}`"),
    };
    editor.report(&REMOVED_PASS, index, message);
}
