//! Extracting items with what they need.

use llup_ir::{Dependencies, Item, Module};
use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Node, NodeOrToken, Ranged, TextRange};
use llup_text::{Changes, Outcome, PassId, lines};
use rustc_hash::FxHashSet;

use super::erase::{self, LooseComments};
use crate::edit::directives::joined;
use crate::{EditError, Edited};

const PASS: PassId = PassId::new("extract");

/// The globals that say something of others, which those do not name.
const SPECIAL_LISTS: &[&str] =
    &["llvm.used", "llvm.compiler.used", "llvm.global_ctors", "llvm.global_dtors"];

/// How much of the other functions [`extract`] takes along.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    /// Those that are needed keep their bodies, so the result does what it did, and tests what it tested.
    #[default]
    Definitions,
    /// They become declarations, as with `llvm-extract`, unless an alias or a `blockaddress` needs the body.
    Declarations,
}

/// What becomes of each item, by its index.
struct Selection {
    is_gone: Vec<bool>,
    loses_body: Vec<bool>,
}

/// A module with only these items, each spelled like `@f`, and all that they need. They keep their
/// comments and directives, and the module its header, its flags and its RUN lines.
///
/// ```
/// use llup_rewrite::refactor::{Extent, extract};
///
/// let old = "; RUN: opt -S %s\n\n@a = global i8 0\n@b = global i8 1\n\n; Reads b.\ndefine ptr @f() {\n  ret ptr @b\n}\n";
/// let new = "; RUN: opt -S %s\n\n@b = global i8 1\n\n; Reads b.\ndefine ptr @f() {\n  ret ptr @b\n}\n";
/// assert_eq!(extract(old, &["@f"], Extent::Definitions)?.text, new);
/// # Ok::<(), llup_rewrite::EditError>(())
/// ```
pub fn extract(text: &str, items: &[impl AsRef<str>], extent: Extent) -> Result<Edited, EditError> {
    let module = erase::read(text)?;
    let selection = Selection::of(&module, &erase::find(&module, items)?, extent);
    let outcome =
        erase::with_numbers_closed(&module, &selection.is_gone, |module| selection.apply(module))?;
    erase::refresh_annotations(text, outcome)
}

impl Selection {
    fn of<'a>(module: &'a Module<'a>, roots: &[Item<'a>], extent: Extent) -> Selection {
        let dependencies = module.dependencies();
        let count = module.items().len();
        let mut loses_body = vec![false; count];
        if extent == Extent::Declarations {
            let has_body =
                |it: &Item<'a>| it.tokens().next().is_some_and(|(kind, _)| kind == DEFINE_KW);
            module
                .items_of(FUNCTION)
                .filter(has_body)
                .for_each(|it| loses_body[it.index()] = !roots.contains(&it));
        }
        let is_header = |it: &Item<'a>| {
            matches!(it.kind(), TARGET_DEF | SOURCE_FILENAME | MODULE_ASM | DEPLIBS)
        };
        let mut wanted: Vec<_> =
            roots.iter().copied().chain(module.items().filter(is_header)).collect();
        let mut needed = loop {
            let needed = needed_by(module, &dependencies, &wanted, &loses_body);
            let users = needed.iter().filter(|it| !loses_body[it.index()]);
            let bodies: Vec<_> = users
                .flat_map(|&it| bodies_needed_by(module, it))
                .filter(|it| loses_body[it.index()])
                .collect();
            if bodies.is_empty() {
                break needed;
            }
            bodies.iter().for_each(|it| loses_body[it.index()] = false);
        };

        let mut is_gone = vec![true; count];
        needed.iter().for_each(|it| is_gone[it.index()] = false);
        let has_entries =
            |&list: &Item<'a>| entries(module, list, &is_gone, &loses_body).any(|(_, stays)| stays);
        let special: Vec<_> =
            SPECIAL_LISTS.iter().filter_map(|it| module.spelled(it)).filter(has_entries).collect();
        wanted.extend(
            special
                .iter()
                .flat_map(|&it| dependencies.named_by(it))
                .filter(|it| it.sigil() != Some('@')),
        );
        // Named metadata keeps the operands that are about what stays, or about nothing in particular.
        let lost_globals =
            module.items().filter(|it| it.sigil() == Some('@') && is_gone[it.index()]);
        let about_lost = dependencies
            .reversed()
            .reached_from(lost_globals, |_, user| user.kind() == METADATA_DEF);
        let about_lost: FxHashSet<usize> = about_lost.into_iter().map(Item::index).collect();
        for list in module.items_of(NAMED_METADATA) {
            let lists_units = list.name() == Some("llvm.dbg.cu".into());
            let stays = |it: &Item<'a>| {
                !is_gone[it.index()] || (!lists_units && !about_lost.contains(&it.index()))
            };
            wanted.extend(dependencies.named_by(list).filter(stays));
        }
        needed = needed_by(module, &dependencies, &wanted, &loses_body);
        needed.iter().chain(&special).for_each(|it| is_gone[it.index()] = false);
        for list in module.items_of(NAMED_METADATA) {
            let is_emptied = dependencies.named_by(list).map(|it| is_gone[it.index()]).min();
            is_gone[list.index()] = is_emptied.unwrap_or(false);
        }
        // LLVM joins the definitions of one attribute group.
        for group in module.items_of(ATTRIBUTE_GROUP) {
            let first = group.number().and_then(|number| module.attribute_group(number));
            is_gone[group.index()] = first.is_none_or(|first| is_gone[first.index()]);
        }
        loses_body.iter_mut().zip(&is_gone).for_each(|(loses, is_gone)| *loses &= !is_gone);
        Selection { is_gone, loses_body }
    }

    fn apply(&self, module: &Module<'_>) -> Outcome {
        let mut changes = Changes::default();
        for item in module.items().filter(|item| !self.is_gone[item.index()]) {
            match item.kind() {
                FUNCTION if self.loses_body[item.index()] => {
                    declare(module.text(), item.node(), &mut changes)
                }
                FUNCTION if item.may_mention("uselistorder") => {
                    drop_use_list_orders(module.text(), item.node(), &mut changes)
                }
                NAMED_METADATA => self.trim_list(module, item, &mut changes),
                GLOBAL_VARIABLE => _ = self.trim_special_list(module, item, &mut changes),
                _ => {}
            }
        }
        let is_unchecked: Vec<_> =
            self.is_gone.iter().zip(&self.loses_body).map(|(one, other)| one | other).collect();
        joined(
            changes.finish(),
            erase::without(module, &self.is_gone, &is_unchecked, LooseComments::GoWithNextItem),
        )
    }

    fn trim_special_list<'a>(
        &self,
        module: &'a Module<'a>,
        list: Item<'a>,
        changes: &mut Changes,
    ) -> Option<()> {
        let name = list.name()?;
        SPECIAL_LISTS.contains(&name.as_str()?).then_some(())?;
        let entries: Vec<_> = entries(module, list, &self.is_gone, &self.loses_body).collect();
        let kept: Vec<_> =
            entries.iter().filter(|(_, stays)| *stays).map(|(it, _)| it.text()).collect();
        let all = entries
            .iter()
            .map(|(it, _)| it.range())
            .reduce(TextRange::cover)
            .filter(|_| kept.len() < entries.len())?;
        changes.replace(
            list.node().type_child()?.token(INTEGER)?.range(),
            kept.len().to_string(),
            PASS,
        );
        changes.replace(all, kept.join(", "), PASS);
        Some(())
    }

    fn trim_list(&self, module: &Module<'_>, list: Item<'_>, changes: &mut Changes) {
        let tuple = list.cast().and_then(ast::MetadataDef::tuple);
        let operands: Vec<_> = tuple.into_iter().flat_map(ast::MetadataTuple::operands).collect();
        let stays = |it: &&Node<'_>| {
            ast::Reference::cast(**it)
                .and_then(|it| module.definition(it))
                .is_none_or(|it| !self.is_gone[it.index()])
        };
        let kept: Vec<_> = operands.iter().filter(stays).map(|it| it.text()).collect();
        if let Some(all) = operands
            .iter()
            .map(Ranged::range)
            .reduce(TextRange::cover)
            .filter(|_| kept.len() < operands.len())
        {
            changes.replace(all, kept.join(", "), PASS);
        }
    }
}

/// The entries of a special list, each with whether all that it names stays whole.
fn entries<'a>(
    module: &'a Module<'a>,
    list: Item<'a>,
    is_gone: &[bool],
    loses_body: &[bool],
) -> impl Iterator<Item = (ast::TypedValue<'a>, bool)> {
    let stays = move |entry: ast::TypedValue<'a>| {
        let globals = entry.descendants().filter(|it| it.kind() == GLOBAL_REF);
        globals
            .filter_map(|it| module.spelled(it.text()))
            .all(|it| !is_gone[it.index()] && !loses_body[it.index()])
    };
    list.node()
        .child(AGGREGATE)
        .into_iter()
        .flat_map(Node::views)
        .map(move |entry| (entry, stays(entry)))
}

/// A declaration needs only what its head names.
fn needed_by<'a>(
    module: &'a Module<'a>,
    dependencies: &Dependencies<'a>,
    wanted: &[Item<'a>],
    loses_body: &[bool],
) -> Vec<Item<'a>> {
    let mut head = (None, FxHashSet::default());
    dependencies.reached_from(wanted.iter().copied(), |user, used| {
        if loses_body[user.index()] && head.0.replace(user) != Some(user) {
            let parts = user.node().children().filter(|&part| !is_of_definition(part));
            let names = parts
                .flat_map(Node::descendants)
                .filter(|it| it.kind() == NAMED_TYPE || it.token(GROUP_ID).is_some());
            head.1 = names.filter_map(|it| module.spelled(it.text())).map(Item::index).collect();
        }
        !loses_body[user.index()] || head.1.contains(&used.index())
    })
}

/// The functions that have to be defined for an item to be valid.
fn bodies_needed_by<'a>(module: &'a Module<'a>, item: Item<'a>) -> Vec<Item<'a>> {
    if item.kind() != ALIAS
        && !["blockaddress", "llvm.localrecover"].iter().any(|it| item.may_mention(it))
    {
        return Vec::new();
    }
    let recovers = |node: Node<'a>| {
        ast::Call::cast(node)
            .and_then(ast::Call::callee)
            .is_some_and(|it| it.text() == "@llvm.localrecover")
    };
    let holders = item
        .node()
        .descendants()
        .filter(|&it| matches!(it.kind(), ALIAS | BLOCK_ADDRESS) || recovers(it));
    let globals = holders.flat_map(Node::descendants).filter(|it| it.kind() == GLOBAL_REF);
    globals.filter_map(|it| module.definition(ast::Reference::cast(it)?)).collect()
}

/// Whether a declaration cannot have this part of a function.
fn is_of_definition(part: Node<'_>) -> bool {
    let keyword = ast::Property::cast(part).map(ast::Property::keyword);
    matches!(part.kind(), BODY | ATTACHMENT)
        || matches!(keyword, Some(COMDAT_KW | PERSONALITY_KW | PREFIX_KW | PROLOGUE_KW))
}

fn declare(text: &str, function: Node<'_>, changes: &mut Changes) {
    let mut end = function.range().start();
    for element in function.elements() {
        let (range, goes) = match element {
            NodeOrToken::Token(token) if token.kind().is_trivia() => continue,
            NodeOrToken::Token(token) => {
                (token.range(), token.kind().is_linkage() || token.kind() == DLLEXPORT_KW)
            }
            NodeOrToken::Node(node) => (node.range(), is_of_definition(node)),
        };
        if range.start() == function.range().start() {
            changes.replace(range, "declare", PASS);
        } else if goes {
            let parts = erase::around_file_comments(text, range.cover_offset(end));
            // A RUN line in the body keeps a line of its own.
            let line_end = if parts.len() > 1 { lines::line_end_near(text, end) } else { "" };
            parts.into_iter().enumerate().for_each(|(at, part)| {
                changes.replace(part, if at == 0 { line_end } else { "" }, PASS)
            });
        }
        end = range.end();
    }
}

/// The order of the uses of a global or a constant counts those that go.
fn drop_use_list_orders(text: &str, function: Node<'_>, changes: &mut Changes) {
    let orders = function.descendants().filter_map(ast::UseListOrder::cast);
    for order in orders.filter(|it| {
        it.value().and_then(ast::TypedValue::value).is_some_and(|it| it.kind() != LOCAL_REF)
    }) {
        changes.replace(erase::with_its_lines(text, order.range()), "", PASS);
    }
}
