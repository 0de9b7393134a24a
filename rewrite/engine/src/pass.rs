//! What a pass is.

use std::fmt;

use llup_ir::{Module, Release};
use llup_syntax::{Node, SyntaxKind};
use llup_text::{Changes, Code, Comments, PassId};

use crate::{Context, Regions, Settings};

/// One named rewrite: what it looks at, and what it does there.
///
/// Passes read the unchanged tree and ask the [`Context`] for edits. All of one [`Stage`] share one
/// walk, and items are walked in parallel.
///
/// ```
/// use llup_rewrite::syntax::SyntaxKind;
/// use llup_rewrite::{Options, Pass, upgrade};
///
/// let no_tail_calls = Pass::new("no-tail-calls").on(&[SyntaxKind::CALL], |call, cx| {
///     cx.erase(call.token(SyntaxKind::TAIL_KW)?);
///     Some(())
/// });
/// let mut options = Options::default();
/// options.passes.add(no_tail_calls);
/// assert_eq!(upgrade("tail call void @f(i8* %p)", &options).text, "call void @f(ptr %p)");
/// ```
pub struct Pass {
    id: PassId,
    doc: &'static str,
    since: Release,
    before: Option<Release>,
    way_back: Option<Box<Pass>>,
    codes: Vec<&'static Code>,
    pub(crate) stage: Stage,
    pub(crate) is_opt_in: bool,
    pub(crate) reads_pointees: bool,
    pub(crate) erases_pointees: bool,
    pub(crate) makes_mmx_a_vector: bool,
    keeps_syntax: bool,
    pub(crate) is_strict: bool,
    pub(crate) regions: Regions,
    pub(crate) hook_regions: Regions,
    pub(crate) reporting_regions: Regions,
    needed_words: &'static [&'static str],
    comment_hook: Option<CommentHook>,
    pub(crate) removes: &'static [SyntaxKind],
    condition: fn(&str, &Settings) -> bool,
    pub(crate) visitors: Vec<Visitor>,
    pub(crate) module_hook: Option<Box<ModuleHook>>,
    repair: Option<fn(&mut Context<'_>) -> Option<()>>,
}

/// When a pass runs. Each stage reads the text that the one before it wrote.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// On the input, where pointers still have their types.
    #[default]
    Upgrade,
    /// On the upgraded text, after any [repairs](Pass::repairs_with).
    Refactor,
    /// On the final text, for comments that describe it.
    Annotate,
}

pub(crate) struct Visitor {
    pub(crate) kinds: &'static [SyntaxKind],
    pub(crate) regions: Regions,
    pub(crate) visit: Box<Visit>,
}

pub(crate) type Visit = dyn for<'a> Fn(Node<'a>, &mut Context<'a>) -> Option<()> + Send + Sync;
type CommentHook = fn(&Comments<'_>, &Settings, &mut Changes);
type ModuleHook = dyn Fn(&mut Context<'_>) -> Option<()> + Send + Sync;

impl Pass {
    /// A pass that does nothing yet, with a stable kebab-case name.
    pub fn new(name: impl Into<PassId>) -> Pass {
        Pass {
            id: name.into(),
            doc: "",
            since: Release::OLDEST,
            before: None,
            way_back: None,
            codes: Vec::new(),
            stage: Stage::default(),
            is_opt_in: false,
            reads_pointees: false,
            erases_pointees: false,
            makes_mmx_a_vector: false,
            keeps_syntax: false,
            is_strict: false,
            regions: Regions::ALL,
            hook_regions: Regions::ALL,
            reporting_regions: Regions::ALL,
            needed_words: &[],
            comment_hook: None,
            removes: &[],
            condition: |_, _| true,
            visitors: Vec::new(),
            module_hook: None,
            repair: None,
        }
    }

    /// Calls `visit` for each node of these kinds, parents first. Its result only lets it use `?`.
    /// It may see a node twice, when a block whose address is taken or an unnamed global changes its name.
    pub fn on(
        self,
        kinds: &'static [SyntaxKind],
        visit: impl for<'a> Fn(Node<'a>, &mut Context<'a>) -> Option<()> + Send + Sync + 'static,
    ) -> Pass {
        self.on_in(Regions::ALL, kinds, visit)
    }

    /// As [`on`](Pass::on), in only some of the regions that the pass serves.
    pub fn on_in(
        mut self,
        regions: Regions,
        kinds: &'static [SyntaxKind],
        visit: impl for<'a> Fn(Node<'a>, &mut Context<'a>) -> Option<()> + Send + Sync + 'static,
    ) -> Pass {
        self.visitors.push(Visitor { kinds, regions, visit: Box::new(visit) });
        self
    }

    /// Calls `hook` once before the walk. It may edit any item, and add visitors with [`Context::on`].
    /// It runs on one thread and each tree that it asks for is kept, so it should look at few.
    pub fn on_module(
        mut self,
        hook: impl Fn(&mut Context<'_>) -> Option<()> + Send + Sync + 'static,
    ) -> Pass {
        self.module_hook = Some(Box::new(hook));
        self
    }

    /// As [`on_module`](Pass::on_module), in only some of the regions that the pass serves.
    pub fn on_module_in(
        self,
        hook_regions: Regions,
        hook: impl Fn(&mut Context<'_>) -> Option<()> + Send + Sync + 'static,
    ) -> Pass {
        Pass { hook_regions, ..self.on_module(hook) }
    }

    /// Calls `hook` with the comments in which lit and FileCheck take their orders, before any IR changes.
    #[doc(hidden)]
    pub fn on_comments(self, hook: CommentHook) -> Pass {
        Pass { comment_hook: Some(hook), ..self }
    }

    /// Calls its [comment hook](Pass::on_comments), if it has one.
    #[doc(hidden)]
    pub fn upgrade_comments(
        &self,
        comments: &Comments<'_>,
        with: &Settings,
        changes: &mut Changes,
    ) {
        self.comment_hook.iter().for_each(|hook| hook(comments, with, changes));
    }

    /// Runs it only in these regions. It is then also held to finish what it begins: a hook or a visitor
    /// that returns `None` after asking for an edit [has given up](Context::fix).
    pub fn serves(self, regions: Regions) -> Pass {
        Pass { regions, is_strict: true, ..self }
    }

    /// Drops its diagnostics in all other regions, where what they say may not hold.
    pub fn reports_only_in(self, reporting_regions: Regions) -> Pass {
        Pass { reporting_regions, ..self }
    }

    /// Sets the [`documentation`](Pass::documentation).
    pub fn documented(self, doc: &'static str) -> Pass {
        Pass { doc, ..self }
    }

    /// Sets the [`first_release`](Pass::first_release).
    pub fn since(self, since: Release) -> Pass {
        Pass { since, ..self }
    }

    /// Runs it only for targets older than a release, which suits the removal of what that one brought.
    pub fn before(self, release: Release) -> Pass {
        Pass { before: Some(release), ..self }
    }

    /// Gives it a second direction, for the targets that are older than its [first release](Pass::since).
    /// `build` gets a pass of the same name that serves the same regions, and does nothing yet.
    pub fn and_back(self, build: impl FnOnce(Pass) -> Pass) -> Pass {
        let Pass { regions, is_strict, .. } = self;
        let way_back = build(Pass { regions, is_strict, ..Pass::new(self.id) });
        let pass = self.reports(way_back.codes.iter().copied());
        Pass { way_back: Some(Box::new(way_back)), ..pass }
    }

    /// Whether it runs for a target, other than by its [way back](Pass::and_back).
    pub(crate) fn suits(&self, target: Release) -> bool {
        self.since <= target && self.before.is_none_or(|release| target < release)
    }

    /// The direction of it that runs for a target.
    pub(crate) fn toward(&self, target: Release) -> Option<&Pass> {
        if self.suits(target) { Some(self) } else { self.way_back.as_ref()?.toward(target) }
    }

    /// A sentence on the targets for which it runs, and in which direction, unless all are alike.
    pub fn target_summary(&self) -> Option<String> {
        let later = format!("It runs for `--to {}` and later", self.since);
        match (self.before, &self.way_back) {
            (Some(release), _) => Some(format!("It runs for targets before {release}.")),
            (None, Some(_)) => Some(format!("{later}, and the other way for older targets.")),
            (None, None) => (self.since > *Release::TARGETS.start()).then(|| format!("{later}.")),
        }
    }

    /// Adds to the [`codes`](Pass::codes).
    pub fn reports(mut self, codes: impl IntoIterator<Item = &'static Code>) -> Pass {
        self.codes.extend(codes);
        self
    }

    /// Sets the stage.
    pub fn in_stage(self, stage: Stage) -> Pass {
        Pass { stage, ..self }
    }

    /// Gives it a module hook that runs by itself on the upgraded text, if the pass has called
    /// [`Context::request_repair`]. That suits a rare fault that shows in one item and is mended in others.
    pub fn repairs_with(self, hook: fn(&mut Context<'_>) -> Option<()>) -> Pass {
        Pass { repair: Some(hook), ..self }
    }

    /// Its repair hook as a pass.
    pub(crate) fn repair(&self) -> Option<Pass> {
        let Pass { regions, reporting_regions, is_strict, .. } = *self;
        let repair = Pass::new(self.id).on_module(self.repair?);
        Some(Pass { regions, reporting_regions, is_strict, ..repair })
    }

    /// Leaves it out of the default passes.
    pub fn opt_in(self) -> Pass {
        Pass { is_opt_in: true, ..self }
    }

    /// Says that it needs the types that pointers point to. Where it is left out but has work, and another
    /// pass [erases them](Pass::erases_pointees), that is an error.
    pub fn reads_pointees(self) -> Pass {
        Pass { reads_pointees: true, ..self }
    }

    /// Says that it erases the types that pointers point to.
    pub fn erases_pointees(self) -> Pass {
        Pass { erases_pointees: true, ..self }
    }

    /// Says that it writes `x86_mmx` as `<1 x i64>`, so that the model gives all passes that type.
    pub fn makes_mmx_a_vector(self) -> Pass {
        Pass { makes_mmx_a_vector: true, ..self }
    }

    /// Whether it is [`keeping_syntax`](Pass::keeping_syntax).
    pub fn keeps_syntax(&self) -> bool {
        self.keeps_syntax
    }

    /// Promises that the rest of a line parses as it did after its edits, so that they give no pass new work.
    pub fn keeping_syntax(self) -> Pass {
        Pass { keeps_syntax: true, ..self }
    }

    /// Promises that no node of these kinds is left. One that is refuses the file, rather than pass unseen.
    pub fn removes(self, removes: &'static [SyntaxKind]) -> Pass {
        Pass { removes, ..self }
    }

    /// Runs it only if the input passes a quick test. A stage with no pass to run costs nothing.
    pub fn only_if(self, condition: fn(&str, &Settings) -> bool) -> Pass {
        Pass { condition, ..self }
    }

    /// Spares it an input in which no token has any of these words in it. It must have no work there.
    pub fn only_if_mentions(self, needed_words: &'static [&'static str]) -> Pass {
        Pass { needed_words, ..self }
    }

    pub(crate) fn may_have_work(&self, input: &Module<'_>, with: &Settings) -> bool {
        let needed = self.needed_words;
        (self.condition)(input.text(), with)
            && (needed.is_empty() || needed.iter().any(|word| input.may_mention(word)))
    }

    /// What stands for it in code.
    pub fn id(&self) -> PassId {
        self.id
    }

    /// The stable kebab-case name.
    pub fn name(&self) -> &'static str {
        self.id.name()
    }

    /// The first paragraph of the [`documentation`](Pass::documentation), on one line.
    pub fn summary(&self) -> String {
        self.doc
            .lines()
            .map(str::trim)
            .take_while(|line| !line.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The pass's page in Markdown: why, before and after.
    pub fn documentation(&self) -> String {
        // A doc comment has a blank after each `///`.
        self.doc.lines().flat_map(|line| [line.strip_prefix(' ').unwrap_or(line), "\n"]).collect()
    }

    /// The first release that takes the result. For an older target the pass does not run, or [goes back](Pass::and_back).
    pub fn first_release(&self) -> Release {
        self.since
    }

    /// The diagnostics that the pass may report.
    pub fn codes(&self) -> &[&'static Code] {
        &self.codes
    }

    /// Whether it runs only when asked for.
    pub fn is_opt_in(&self) -> bool {
        self.is_opt_in
    }
}

impl fmt::Debug for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Declares the id of a built-in pass, and makes the doc comment above it the `PAGE` of that pass.
#[macro_export]
macro_rules! documented {
    ($(#[doc = $line:literal])+ $id:ident = $name:literal) => {
        #[doc = concat!("The pass `", $name, "`.")]
        pub const $id: $crate::PassId = $crate::PassId::new($name);

        const PAGE: &str = concat!($($line, "\n"),+);
    };
}
