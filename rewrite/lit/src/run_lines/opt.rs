//! The passes that one `opt` command names.

use llup_ir::Release;

use super::fates::{self, Fate};
use super::names::{self, AsFlag, Level, Role};
use super::pipeline::{self, Element, Order, Step};
use super::shell::{self, Flag};
use super::{Editor, PLUGIN_PASSES, REMOVED_OPTION, REMOVED_PASS, SUCCEEDED_PASS};

/// From here on `opt` has no `-enable-new-pm`.
const NO_CHOICE_OF_MANAGER: Release = Release::major(17);

pub(super) fn upgrade(editor: &mut Editor<'_>) {
    let (command, target) = (editor.command, editor.options.target);
    let passes: Vec<_> = command.flags().filter(|&flag| names_pass(flag, target)).collect();
    let pipeline = command.flags().find(|flag| matches!(flag.name, "passes" | "p"));
    let pipeline = pipeline.and_then(|flag| command.value_of(flag));
    let manager = command.flag("enable-new-pm");
    let wants_legacy = manager.is_some_and(Flag::is_off);
    let is_analyzing = command.flag("analyze").is_some();

    if let (Some(first), true, None) = (passes.first(), loads_plugin(editor), pipeline) {
        let message = "these passes stay flags, as some of the others may be a plugin's";
        return editor.report(&PLUGIN_PASSES, first.index, message);
    }
    let keeps_legacy = wants_legacy && target < NO_CHOICE_OF_MANAGER;
    let has_parameters = command.flags().any(|flag| parameter_for(flag, target).is_some());
    let needs_pipeline = pipeline.is_some() || is_analyzing || has_parameters;
    let stays_legacy = !needs_pipeline && stay_flags(editor, &passes, keeps_legacy);
    if let Some(manager) = manager.filter(|_| !(stays_legacy && keeps_legacy)) {
        editor.remove(manager.index);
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
        let is_old = editor.options.from.is_some_and(|from| from < Release::major(13));
        let order = if wants_legacy || is_old { Order::Interleaved } else { Order::OneByOne };
        make_pipeline(editor, &passes, order);
    }
}

fn names_pass(flag: Flag<'_>, target: Release) -> bool {
    let known = names::look_up(flag.name, target);
    flag.value.is_none()
        && match known {
            Some(known) => known.was_pass && known.flag != Some(AsFlag::Option),
            None => is_level(flag.name) || fates::of_pass(flag.name).is_some(),
        }
}

fn is_level(flag: &str) -> bool {
    matches!(flag, "O0" | "O1" | "O2" | "O3" | "Os" | "Oz")
}

/// Suites hide `-load` behind substitutions such as `%loadPolly`.
fn loads_plugin(editor: &Editor<'_>) -> bool {
    let is_loader = |word: &shell::Word| {
        word.value.starts_with('%') && word.value.to_lowercase().contains("load")
    };
    editor.command.words.iter().any(is_loader)
        || editor.command.flags().any(|flag| flag.name == "load" || flag.name.starts_with("polly-"))
}

/// Leaves the passes as flags, under today's names, if the target still runs them that way.
fn stay_flags(editor: &mut Editor<'_>, passes: &[Flag<'_>], keeps_legacy: bool) -> bool {
    let target = editor.options.target;
    let as_flag = |name| {
        let renamed = |&name: &&str| match fates::of_pass(name) {
            Some(Fate::Renamed(new)) => Some(new),
            _ => None,
        };
        let mut spellings = std::iter::successors(Some(name), renamed).take(fates::MOST_RENAMINGS);
        spellings.find_map(|name| Some((name, names::look_up(name, target)?.flag?)))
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
    first_step: Option<usize>,
    alias_analyses: Vec<&'c str>,
    first_alias_analysis: Option<usize>,
}

fn make_pipeline(editor: &mut Editor<'_>, passes: &[Flag<'_>], order: Order) {
    let Some(mut plan) = plan(editor, passes) else { return };
    passes.iter().for_each(|flag| editor.remove(flag.index));
    for step in &mut plan.steps {
        step.text = with_parameters(editor, std::mem::take(&mut step.text));
    }
    let alias_analyses =
        alias_pipeline(editor, &plan, passes).map(|names| format!("-aa-pipeline={names}"));
    let pipeline = format!("-passes={}", shell::quote(&pipeline::render(&plan.steps, order)));
    let places = [plan.first_alias_analysis.or(plan.first_step), plan.first_step];
    match (alias_analyses, places) {
        (Some(names), [first, Some(index)]) if first == Some(index) => {
            editor.replace(index, format!("{names} {pipeline}"))
        }
        (names, [first, index]) => {
            for (text, index) in [names.zip(first), Some(pipeline).zip(index)].into_iter().flatten()
            {
                editor.replace(index, text);
            }
        }
    }
    print_to_standard_output(editor);
    if let Some(debug) = editor.command.flag("debug-pass").filter(|_| !passes.is_empty()) {
        let message = "`-debug-pass` belongs to the legacy pass manager; `-debug-pass-manager` is the nearest";
        editor.report(&REMOVED_OPTION, debug.index, message);
    }
}

/// Translates each flag, or reports those that cannot be.
fn plan<'c>(editor: &mut Editor<'_>, passes: &[Flag<'c>]) -> Option<Plan<'c>> {
    let (target, is_analyzing) = (editor.options.target, editor.command.flag("analyze").is_some());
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
            for (name, role) in successor.passes {
                if matches!(role, Role::AliasAnalysis(_)) {
                    plan.first_alias_analysis.get_or_insert(flag.index);
                    plan.alias_analyses.push(name);
                }
                // Function passes see an analysis of the module only if it has been run.
                if role != Role::AliasAnalysis(Level::Function) {
                    steps.push(Step::new(name, role));
                }
            }
        }
        for step in steps {
            plan.first_step.get_or_insert(flag.index);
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
                self.steps.push(Step::new("profile-summary", Role::Analysis(Level::Module)));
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
        let &(name, role) = pipeline::successor(&name, target)?.passes.first()?;
        Some(Step::new(name, role))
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
        !plan.alias_analyses.is_empty() || disabled.is_some() || editor.has_alias_metadata;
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
    let target = editor.options.target;
    let Some(elements) = Element::parse(text) else { return };
    let old = Element::print(&elements);
    let elements = Element::update(elements, &mut |element| {
        let name = pipeline::required(&element).unwrap_or(&element);
        // Parameters carry over to the new name.
        let bare = name.split('<').next().filter(|&bare| fates::of_pass(bare).is_some());
        let name = bare.unwrap_or(name);
        let Some(successor) = pipeline::successor(name, target) else {
            let is_lost =
                bare.is_some() || names::look_up(name, target).is_some_and(|known| known.was_pass);
            if is_lost && !editor.command.must_fail() && !loads_plugin(editor) {
                report_removed(editor, index, name);
            }
            return vec![element];
        };
        let respell =
            |&(new, _): &(&str, Role)| with_parameters(editor, element.replacen(name, new, 1));
        successor.passes.iter().map(respell).collect()
    });
    let new = match Element::misnested(&elements, target) {
        Some(steps) => pipeline::render(&steps, Order::OneByOne),
        None => Element::print(&elements),
    };
    // A test that must fail may be about the very fault in its pipeline.
    if new != old && !editor.command.must_fail() {
        let word = &editor.command.words[index].value;
        let quoted = shell::quote_like(&new, editor.spelling(index));
        editor.replace(index, format!("{}{quoted}", &word[..word.len() - text.len()]));
    }
}

/// Moves the options that have become parameters of this pass into its text.
fn with_parameters(editor: &mut Editor<'_>, mut pass: String) -> String {
    let (command, target) = (editor.command, editor.options.target);
    let name = pass.split('<').next().unwrap_or_default().to_owned();
    for flag in command.flags() {
        let is_owner = |&(owner, _): &(&str, &str)| owner == name;
        let Some((_, parameter)) = parameter_for(flag, target).filter(is_owner) else { continue };
        editor.remove(flag.index);
        if let Some((index, value)) = command.value_of(flag).filter(|_| parameter.ends_with('=')) {
            editor.remove(index);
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

/// The pass and parameter that the target has in place of an option.
fn parameter_for(flag: Flag<'_>, target: Release) -> Option<(&'static str, &'static str)> {
    let (pass, parameter) = fates::parameter_for(flag.name)?;
    let is_option = names::look_up(flag.name, target).is_some_and(|known| known.flag.is_some());
    // The options of this one are still accepted, but only code generation heeds them.
    let is_unheeded = pass == "hardware-loops" && pipeline::role(pass, target).is_some();
    (!is_option || is_unheeded).then_some((pass, parameter))
}

fn report_removed(editor: &mut Editor<'_>, index: usize, name: &str) {
    let target = editor.options.target;
    let message = match names::look_up(name, target).and_then(|known| known.flag) {
        Some(_) => format!(
            "LLVM {target} runs `{name}` only as a flag, and other passes here only from `-passes=`"
        ),
        None => format!("LLVM {target} has no pass `{name}`"),
    };
    editor.report(&REMOVED_PASS, index, message);
}
