//! The text of `-passes=`: from old names to steps, and from steps to nested text.

use llup_ir::Release;

use crate::tools::fates::{self, Fate};
use crate::tools::opt_names::{self, Level, PassKind};

/// One pass of a pipeline, as the target spells it.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Step {
    pub(super) text: String,
    pub(super) level: Level,
}

/// How the passes of a row took turns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    /// Each one went over the whole module, as flags do from LLVM 13 on.
    OneByOne,
    /// Neighbours shared a walk over loops or the call graph, as under the legacy pass manager.
    Interleaved,
}

/// What the target has for a pass.
pub(super) struct Successor<'n> {
    /// The names of the passes, with their kinds. There are none if no pass is needed.
    pub(super) passes: Vec<(&'n str, PassKind)>,
    /// Whether they are other passes, which only do much the same.
    pub(super) differs: bool,
}

const DEFAULT_PIPELINES: &[&str] =
    &["default", "lto", "lto-pre-link", "thinlto", "thinlto-pre-link"];
/// The passes whose place in a pipeline is not what it once was.
const MOVED: &[&str] =
    &["asan", "coro-cleanup", "coro-early", "irce", "msan", "print<access-info>"];

/// Follows a name through its renamings to one that a pipeline of the target takes.
pub(super) fn successor(mut name: &str, target: Release) -> Option<Successor<'_>> {
    let mut differs = false;
    for _ in 0..fates::MOST_RENAMINGS {
        let passes: Option<_> =
            name.split(',').map(|name| Some((name, kind(name, target)?))).collect();
        name = match (passes, fates::of_pass(name)) {
            (Some(passes), _) => return Some(Successor { passes, differs }),
            (None, Some(Fate::Needless)) => return Some(Successor { passes: Vec::new(), differs }),
            (None, Some(Fate::Renamed(new))) => new,
            (None, Some(Fate::Succeeded(new))) => {
                differs = true;
                new
            }
            (None, _) => break,
        };
    }
    None
}

/// What the target makes of one element of a pipeline, parameters and all.
pub(super) fn kind(element: &str, target: Release) -> Option<PassKind> {
    let bare = element.split('<').next()?;
    match element.split_once('(') {
        Some(("function", _)) => Some(PassKind::Pass(Level::Module)),
        Some(_) => Some(PassKind::Pass(Level::Function)),
        None if DEFAULT_PIPELINES.contains(&bare) => Some(PassKind::Pass(Level::Module)),
        // Here what is in the brackets belongs to the name.
        None if matches!(bare, "print" | "verify" | "invalidate") => {
            opt_names::look_up(element.split_inclusive('>').next()?, target)?.kind
        }
        None => opt_names::look_up(bare, target)?.kind,
    }
}

impl Step {
    pub(super) fn new(name: &str, kind: PassKind) -> Step {
        match kind {
            PassKind::Pass(level) => Step { text: name.to_owned(), level },
            PassKind::Analysis(level) | PassKind::AliasAnalysis(level) => {
                Step { text: format!("require<{name}>"), level }
            }
        }
    }

    /// The name without parameters.
    pub(super) fn name(&self) -> &str {
        self.text.split('<').next().unwrap_or_default()
    }

    fn needs_memory_ssa(&self) -> bool {
        matches!(self.name(), "licm" | "lnicm")
    }
}

/// Adds a parameter to the text of a pass.
pub(super) fn with_parameter(pass: &str, parameter: &str) -> String {
    match pass.strip_suffix('>') {
        Some(open) => format!("{open};{parameter}>"),
        None => format!("{pass}<{parameter}>"),
    }
}

/// The shortest text that runs the steps in this order. `opt` nests all of it as it does the first pass.
pub(super) fn render(steps: &[Step], order: Order) -> String {
    let levels = || steps.iter().map(|step| step.level);
    match steps {
        [only] => only.text.clone(),
        _ if levels().all(|level| level >= Level::Function) => within_function(steps, order),
        _ => {
            let shares_walk = |first: Level, next: Level| match order {
                Order::OneByOne => first.min(next) >= Level::Function,
                Order::Interleaved => first.min(next) >= Level::CallGraph,
            };
            let walks = steps.chunk_by(|first, next| shares_walk(first.level, next.level));
            joined(walks.map(|walk| within_module(walk, order)))
        }
    }
}

fn within_module(walk: &[Step], order: Order) -> String {
    let call_graph = walk.iter().position(|step| step.level == Level::CallGraph);
    match call_graph {
        _ if walk[0].level == Level::Module => walk[0].text.clone(),
        None => format!("function({})", within_function(walk, order)),
        Some(0) => {
            let runs = walk.chunk_by(|first, next| first.level.min(next.level) >= Level::Function);
            let text = |run: &[Step]| match run[0].level {
                Level::CallGraph => run[0].text.clone(),
                _ => within_module(run, order),
            };
            format!("cgscc({})", joined(runs.map(text)))
        }
        Some(first) => joined(
            [&walk[..first], &walk[first..]].into_iter().map(|part| within_module(part, order)),
        ),
    }
}

fn within_function(steps: &[Step], order: Order) -> String {
    let shares_walk = |first: &Step, next: &Step| {
        order == Order::Interleaved && first.level.min(next.level) == Level::Loop
    };
    joined(steps.chunk_by(shares_walk).map(|run| {
        let passes = joined(run.iter().map(|step| step.text.clone()));
        match run[0].level {
            Level::Loop if run.iter().any(Step::needs_memory_ssa) => format!("loop-mssa({passes})"),
            Level::Loop => format!("loop({passes})"),
            _ => passes,
        }
    }))
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(",")
}

/// A pipeline that is already written as text.
pub(super) enum Element {
    Pass(String),
    Group(String, Vec<Element>),
}

impl Element {
    /// Reads a pipeline, unless its brackets are out of balance or nested absurdly.
    pub(super) fn parse(text: &str) -> Option<Vec<Element>> {
        const DEEPEST: usize = 32;
        let mut open = vec![(String::new(), Vec::new())];
        for part in text.split_inclusive([',', '(', ')']) {
            let name = part.trim_end_matches([',', '(', ')']);
            if part.ends_with('(') {
                open.push((name.to_owned(), Vec::new()));
            } else if !name.is_empty() {
                open.last_mut()?.1.push(Element::Pass(name.to_owned()));
            }
            if part.ends_with(')') {
                let (adaptor, inside) = open.pop()?;
                open.last_mut()?.1.push(Element::Group(adaptor, inside));
            }
            if open.len() > DEEPEST {
                return None;
            }
        }
        open.pop().filter(|_| open.is_empty()).map(|(_, elements)| elements)
    }

    pub(super) fn print(elements: &[Element]) -> String {
        joined(elements.iter().map(|element| match element {
            Element::Pass(text) => text.clone(),
            Element::Group(adaptor, inside) => format!("{adaptor}({})", Element::print(inside)),
        }))
    }

    /// Replaces each pass by what `update` gives for it. A group that this empties goes too.
    pub(super) fn update(
        elements: Vec<Element>,
        update: &mut impl FnMut(String) -> Vec<String>,
    ) -> Vec<Element> {
        let mut updated = Vec::new();
        for element in elements {
            match element {
                Element::Pass(text) => updated.extend(update(text).into_iter().map(Element::Pass)),
                Element::Group(adaptor, inside) if inside.is_empty() => {
                    updated.push(Element::Group(adaptor, inside))
                }
                Element::Group(adaptor, inside) => {
                    let mut inside = Element::update(inside, update);
                    if adaptor == "loop"
                        && inside
                            .iter()
                            .any(|pass| matches!(pass, Element::Pass(text) if text == "licm"))
                    {
                        updated.push(Element::Group(
                            "loop-mssa".to_owned(),
                            std::mem::take(&mut inside),
                        ));
                    }
                    updated.extend((!inside.is_empty()).then_some(Element::Group(adaptor, inside)));
                }
            }
        }
        updated
    }

    /// The steps of a pipeline in which a pass lies deeper than the target lets it.
    pub(super) fn misnested(elements: &[Element], target: Release) -> Option<Vec<Step>> {
        let mut steps = Vec::new();
        let top = match elements.first()? {
            Element::Pass(text) => level_of(text, target)?,
            Element::Group(..) => Level::Module,
        };
        flatten(elements, top, target, &mut steps)?.then_some(steps)
    }
}

/// Lists the steps, and says whether one is misplaced. Gives up on a pass or adaptor that it cannot place.
fn flatten(
    elements: &[Element],
    around: Level,
    target: Release,
    steps: &mut Vec<Step>,
) -> Option<bool> {
    let mut is_misnested = false;
    for element in elements {
        is_misnested |= match element {
            Element::Pass(text) => {
                let step = Step { text: text.clone(), level: level_of(text, target)? };
                let has_moved = MOVED.contains(&step.name()) || MOVED.contains(&&**text);
                let level = if has_moved { step.level } else { step.level.max(around) };
                steps.push(Step { level, ..step });
                level < around
            }
            Element::Group(adaptor, inside) => {
                let level = match &**adaptor {
                    "module" => Level::Module,
                    "cgscc" => Level::CallGraph,
                    "function" => Level::Function,
                    "loop" | "loop-mssa" => Level::Loop,
                    _ => return None,
                };
                flatten(inside, level, target, steps)?
            }
        };
    }
    Some(is_misnested)
}

fn level_of(element: &str, target: Release) -> Option<Level> {
    let name = required(element).unwrap_or(element);
    kind(name, target).map(|kind| Step::new(name, kind).level)
}

/// The analysis in `require<analysis>`.
pub(super) fn required(element: &str) -> Option<&str> {
    element.strip_prefix("require<")?.strip_suffix('>')
}
