//! Who calls a function, and which items an item cannot do without.

use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Node, Ranged};
use rustc_hash::FxHashSet;

use crate::{Item, Module, Uses};

/// A call, with the function that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CallSite<'a> {
    /// The function, or the fragment, that holds the call.
    pub caller: Item<'a>,
    /// The `call`, `invoke` or `callbr`.
    pub call: ast::Call<'a>,
}

/// Which items each item names.
///
/// ```
/// use llup_rewrite::model::Module;
///
/// let module = Module::new("%T = type { i8 }\n@g = external global %T\n@p = global ptr @g\n@q = global i8 0");
/// let needed = module.dependencies().needed_by([module.global(&"p".into()).unwrap()]);
/// let needed: Vec<_> = needed.iter().map(|item| item.text()).collect();
/// assert_eq!(needed, ["%T = type { i8 }", "@g = external global %T", "@p = global ptr @g"]);
/// ```
#[derive(Clone, Debug)]
pub struct Dependencies<'a> {
    module: &'a Module<'a>,
    /// The index of a user and that of what it names, in order.
    edges: Vec<(u32, u32)>,
}

impl Module<'_> {
    /// The calls of a function, in the order of the text. Those through a cast of it are among them.
    /// To ask about many functions, find the [`uses`](Module::uses) once and ask [`Uses::callers`].
    pub fn callers<'n>(&'n self, function: Item<'n>) -> Vec<CallSite<'n>> {
        self.uses_of_globals(|_| true).callers(function)
    }

    /// Finds which items each item names. This reads the whole text.
    pub fn dependencies(&self) -> Dependencies<'_> {
        let uses = self.uses();
        let mut edges = Vec::new();
        for used in self.items() {
            let users = uses.of(used).filter_map(|range| self.item_at(range.start()));
            edges.extend(users.map(|user| (user.index() as u32, used.index() as u32)));
        }
        edges.sort_unstable();
        edges.dedup();
        Dependencies { module: self, edges }
    }
}

impl Uses {
    /// As [`Module::callers`].
    pub fn callers<'a>(&self, function: Item<'a>) -> Vec<CallSite<'a>> {
        let module = function.module;
        let mut users: Vec<_> =
            self.of(function).filter_map(|it| module.item_at(it.start())).collect();
        users.dedup();
        let is_function = |callee: Node<'a>| {
            let callee = ast::Reference::cast(without_casts(callee));
            callee.and_then(|it| module.definition(it)) == Some(function)
        };
        let calls_in = |caller: Item<'a>| {
            let calls = caller.node().descendants().filter_map(ast::Call::cast);
            let calls = calls.filter(|call| call.callee().is_some_and(is_function));
            calls.map(move |call| CallSite { caller, call })
        };
        users
            .into_iter()
            .filter(|it| matches!(it.kind(), FUNCTION | FRAGMENT))
            .flat_map(calls_in)
            .collect()
    }
}

impl<'a> Dependencies<'a> {
    /// The globals, types, comdats, attribute groups and metadata that an item names itself.
    pub fn named_by(&self, item: Item<'_>) -> impl Iterator<Item = Item<'a>> + use<'a, '_> {
        let before = |index| self.edges.partition_point(|&(user, _)| (user as usize) < index);
        let edges = &self.edges[before(item.index())..before(item.index() + 1)];
        edges.iter().map(|&(_, used)| self.module.item(used as usize))
    }

    /// Some items, what they name, what that names and so on, in the order of the text.
    pub fn needed_by(&self, items: impl IntoIterator<Item = Item<'a>>) -> Vec<Item<'a>> {
        self.reached_from(items, |_, _| true)
    }

    /// As [`needed_by`](Dependencies::needed_by), but from a user to what it names only where a test allows.
    pub fn reached_from(
        &self,
        items: impl IntoIterator<Item = Item<'a>>,
        mut follows: impl FnMut(Item<'a>, Item<'a>) -> bool,
    ) -> Vec<Item<'a>> {
        let mut seen = FxHashSet::default();
        let mut reached: Vec<_> = items.into_iter().filter(|it| seen.insert(it.index())).collect();
        let mut done = 0;
        while let Some(&user) = reached.get(done) {
            let named = self.named_by(user).filter(|&used| follows(user, used));
            reached.extend(named.filter(|used| seen.insert(used.index())));
            done += 1;
        }
        reached.sort_unstable_by_key(|item| item.index());
        reached
    }

    /// The same graph with each edge turned round, so that it leads from an item to its users.
    pub fn reversed(&self) -> Dependencies<'a> {
        let mut edges: Vec<_> = self.edges.iter().map(|&(user, used)| (used, user)).collect();
        edges.sort_unstable();
        Dependencies { module: self.module, edges }
    }
}

impl Ranged for CallSite<'_> {
    fn range(&self) -> llup_syntax::TextRange {
        self.call.range()
    }
}

fn without_casts(value: Node<'_>) -> Node<'_> {
    let cast = ast::Cast::cast(value).filter(|_| value.kind() == CONST_CAST);
    cast.and_then(|cast| cast.operand()?.value()).map_or(value, without_casts)
}
