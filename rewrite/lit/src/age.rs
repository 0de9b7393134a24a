//! How old a test is. A few patterns and commands mean one thing in an old test and another in a new one.

use std::cell::OnceCell;

use llup_engine::Settings;
use llup_ir::{Module, Release};
use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::ast::{Access, AstNode};
use llup_syntax::{Dialect, Node, TextRange, TextSize, parse_dialect};
use llup_text::{CommentStyle, Comments, line_at, search};

use crate::script::Script;
use crate::tools::opt_names::{self, AsFlag};

/// The last release in which `load` and `getelementptr` had no type of their own.
pub(crate) const LAST_WITHOUT_TYPES: Release = Release::new(3, 6);
/// The last release that printed typed pointers and `readnone` functions, and took any pass as a flag.
const LAST_OLD_STYLE: Release = Release::major(15);
/// The last release that printed calls of `llvm.dbg.*`.
const LAST_WITH_DEBUG_CALLS: Release = Release::major(18);

pub(crate) struct Age<'t> {
    comments: &'t Comments<'t>,
    script: &'t Script<'t>,
    from: Option<Release>,
    latest: OnceCell<Release>,
}

impl<'t> Age<'t> {
    pub(crate) fn new(
        comments: &'t Comments<'t>,
        script: &'t Script<'t>,
        of: &Settings,
    ) -> Age<'t> {
        Age { comments, script, from: of.from, latest: OnceCell::new() }
    }

    /// Whether the test is known to be older than a release. The first call parses all of it.
    pub(crate) fn is_before(&self, release: Release) -> bool {
        self.from.unwrap_or_else(|| *self.latest.get_or_init(|| self.latest())) < release
    }

    fn latest(&self) -> Release {
        let is_legacy_pass = |name| {
            let known = opt_names::look_up(name, Release::LATEST);
            known
                .is_some_and(|it| it.was_pass && matches!(it.flag, None | Some(AsFlag::LegacyPass)))
        };
        let mut commands = self.script.commands.iter().filter(|it| it.program() == "opt");
        let has_old_flags = commands.any(|opt| opt.flags().any(|flag| is_legacy_pass(flag.name)));
        if has_old_flags {
            return LAST_OLD_STYLE;
        }
        let has_ir = matches!(self.comments.style, CommentStyle::Ir | CommentStyle::Mir);
        let module = Module::new(if has_ir { self.comments.text } else { "" });
        if module.items().any(|item| item.node().descendants().any(is_old_style)) {
            return LAST_OLD_STYLE;
        }
        let is_declared = |name: &&str| module.global(&(*name).into()).is_some();
        match ["llvm.dbg.value", "llvm.dbg.declare"].iter().any(is_declared) {
            true => LAST_WITH_DEBUG_CALLS,
            false => Release::LATEST,
        }
    }
}

fn is_old_style(node: Node<'_>) -> bool {
    let is_memory_word = |attribute: Node<'_>| {
        attribute.kind() == ATTRIBUTE && attribute.token_where(is_old_memory_word).is_some()
    };
    match node.kind() {
        POINTER_TYPE => true,
        FUNCTION | ATTRIBUTE_GROUP | CALL => node.children().any(is_memory_word),
        _ => false,
    }
}

/// Whether `memory(…)` has taken the place of this attribute on functions.
pub(crate) fn is_old_memory_word(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        READNONE_KW
            | READONLY_KW
            | WRITEONLY_KW
            | ARGMEMONLY_KW
            | INACCESSIBLEMEMONLY_KW
            | INACCESSIBLEMEM_OR_ARGMEMONLY_KW
    )
}

/// The settings for the patterns of a test, which say so if its first load, or else GEP, has no type of its own.
pub(crate) fn settings_for_patterns(test: &str, settings: &Settings) -> Settings {
    let lines_with = |opcode| {
        let mut last = TextRange::default();
        let offsets = search::offsets(test, opcode).map(|at| TextSize::new(at as u32));
        offsets.filter_map(move |at| {
            (at >= last.end()).then(|| last = line_at(test, at))?;
            Some(&test[last])
        })
    };
    let lacks_type = |line| {
        let parsed = parse_dialect(line, Dialect::Ir);
        let mut accesses = parsed.root().descendants().filter_map(Access::cast);
        let whole = accesses.find(|it| it.address().is_some_and(|it| it.value().is_some()))?;
        Some(whole.explicit_type().is_none() && whole.address()?.ty()?.kind() == POINTER_TYPE)
    };
    let mut lines = ["load", "getelementptr"].into_iter().flat_map(lines_with);
    let from = settings.from.or_else(|| lines.find_map(lacks_type)?.then_some(LAST_WITHOUT_TYPES));
    Settings { from, ..settings.clone() }
}
