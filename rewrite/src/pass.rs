//! What a pass is.

use std::fmt;

use llup_syntax::{Node, SyntaxKind};

use crate::{Code, Context, Options, Release};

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
    name: &'static str,
    doc: &'static str,
    since: Release,
    codes: Vec<&'static Code>,
    pub(crate) stage: Stage,
    pub(crate) is_opt_in: bool,
    pub(crate) reads_pointees: bool,
    pub(crate) keeps_syntax: bool,
    pub(crate) removes: &'static [SyntaxKind],
    pub(crate) condition: fn(&str, &Options) -> bool,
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
    pub(crate) visit: Box<Visit>,
}

pub(crate) type Visit = dyn for<'a> Fn(Node<'a>, &mut Context<'a>) -> Option<()> + Send + Sync;
type ModuleHook = dyn Fn(&mut Context<'_>) -> Option<()> + Send + Sync;

impl Pass {
    /// A pass that does nothing yet, with a stable kebab-case name.
    pub fn new(name: &'static str) -> Pass {
        Pass {
            name,
            doc: "",
            since: Release::OLDEST,
            codes: Vec::new(),
            stage: Stage::default(),
            is_opt_in: false,
            reads_pointees: false,
            keeps_syntax: false,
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
        mut self,
        kinds: &'static [SyntaxKind],
        visit: impl for<'a> Fn(Node<'a>, &mut Context<'a>) -> Option<()> + Send + Sync + 'static,
    ) -> Pass {
        self.visitors.push(Visitor { kinds, visit: Box::new(visit) });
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

    /// Sets the [`documentation`](Pass::documentation).
    pub fn documented(self, doc: &'static str) -> Pass {
        Pass { doc, ..self }
    }

    /// Sets the [`first_release`](Pass::first_release).
    pub fn since(self, since: Release) -> Pass {
        Pass { since, ..self }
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
        Some(Pass::new(self.name).on_module(self.repair?))
    }

    /// Leaves it out of the default passes.
    pub(crate) fn opt_in(self) -> Pass {
        Pass { is_opt_in: true, ..self }
    }

    /// Says that it needs what `opaque-pointers` erases. Where it is skipped but has work, that is an error.
    pub(crate) fn reads_pointees(self) -> Pass {
        Pass { reads_pointees: true, ..self }
    }

    /// Promises that it only puts a type for a type, a constant for a constant or a comment for a comment,
    /// and leaves none of what it [`removes`](Pass::removes). An item that no other pass changes is not parsed again.
    pub(crate) fn keeping_syntax(self) -> Pass {
        Pass { keeps_syntax: true, ..self }
    }

    /// Promises that no node of these kinds is left. One that is refuses the file, rather than pass unseen.
    pub fn removes(self, removes: &'static [SyntaxKind]) -> Pass {
        Pass { removes, ..self }
    }

    /// Runs it only if the input passes a quick test. A stage with no pass to run costs nothing.
    pub fn only_if(self, condition: fn(&str, &Options) -> bool) -> Pass {
        Pass { condition, ..self }
    }

    /// The stable kebab-case name.
    pub fn name(&self) -> &'static str {
        self.name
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

    /// The first release that takes the result. For an older target the pass does not run.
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
        f.write_str(self.name)
    }
}

/// Gives a built-in pass its function's doc comment as its page.
macro_rules! documented {
    ($(#[doc = $line:literal])+ $visibility:vis fn $name:ident() -> Pass $body:block) => {
        $(#[doc = $line])+
        $visibility fn $name() -> $crate::Pass {
            $crate::Pass::documented($body, concat!($($line, "\n"),+))
        }
    };
}

pub(crate) use documented;
