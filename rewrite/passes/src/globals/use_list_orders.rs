use std::sync::OnceLock;

use llup_engine::Stage;
use rustc_hash::FxHashMap;

use crate::prelude::*;

/// The first release that keeps no list of a literal's uses, and ignores a directive for one.
const LITERALS_UNORDERED: Release = Release::major(21);

/// The first release that rejects `uselistorder_bb`.
const WITHOUT_BLOCK_ORDERS: Release = Release::major(23);

documented! {
    /// Removes the `uselistorder` directives whose value has gained or lost uses in the upgrade.
    ///
    /// A directive only fixes the order in which LLVM visits the uses, and must list every one of them.
    /// Those for constants go too if anything changes, as nearly any rewrite changes their uses.
    /// For LLVM 23 every `uselistorder_bb` goes.
    ///
    /// ```llvm
    /// @g = global i32 0
    /// @a = global i8* bitcast (i32* @g to i8*)
    /// @b = global i8* bitcast (i32* @g to i8*)
    /// @c = global i32* @g
    /// uselistorder i32* @g, { 1, 0 }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// @g = global i32 0
    /// @a = global ptr @g
    /// @b = global ptr @g
    /// @c = global ptr @g
    /// ```
    ID = "use-list-orders"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE_MODULE)
        .in_stage(Stage::Annotate)
        .only_if_mentions(&["uselistorder"])
        .on_module(add_visitors)
}

fn add_visitors(cx: &mut Context<'_>) -> Option<()> {
    let uses = OnceLock::new();
    cx.on(&[USE_LIST_ORDER], move |directive, cx| {
        if directive.token(USELISTORDER_BB_KW).is_some() {
            return (cx.target() >= WITHOUT_BLOCK_ORDERS).then(|| remove(directive, cx));
        }
        let (module, value) = (cx.module(), ordered_value(directive)?);
        let count = match value.kind() {
            GLOBAL_REF => {
                let global = module.definition(ast::Reference::cast(value)?)?;
                Some(uses.get_or_init(|| module.uses_of_globals(|_| true)).count(global))
            }
            LOCAL_REF => return None,
            LITERAL if cx.target() >= LITERALS_UNORDERED => return None,
            _ if cx.in_input(directive.range().start()).is_none() => return None,
            // Any rewrite may add or fold a use of a constant.
            _ => None,
        };
        (count != Some(listed_count(directive))).then(|| remove(directive, cx))
    });
    let takes_addresses = cx.module().has_block_addresses();
    cx.on(&[BODY], move |body, cx| check_locals(body, takes_addresses, cx));
    Some(())
}

fn check_locals<'a>(body: Node<'a>, takes_addresses: bool, cx: &mut Context<'a>) -> Option<()> {
    body.children().next_back().filter(|last| last.kind() == USE_LIST_ORDER)?;
    let scope = cx.scope(body);
    let counts: FxHashMap<_, _> =
        scope.locals().iter().map(|local| &local.name).zip(scope.use_counts()).collect();
    for directive in body.children().filter(|child| child.kind() == USE_LIST_ORDER) {
        let Some(local) = ordered_value(directive).and_then(|value| scope.definition(value)) else {
            continue;
        };
        let listed = listed_count(directive);
        let is_right = match local.node.kind() {
            // Its address may be taken elsewhere, which is one use more.
            BLOCK if listed == scope.predecessors(local).count() + 1 => takes_addresses,
            BLOCK => listed == scope.predecessors(local).count(),
            _ => counts.get(&local.name).is_some_and(|&count| count as usize == listed),
        };
        if !is_right {
            remove(directive, cx);
        }
    }
    Some(())
}

fn remove(directive: Node<'_>, cx: &mut Context<'_>) {
    _ = cx.fix(directive, |cx| {
        cx.erase(directive);
        Some(())
    });
}

fn ordered_value(directive: Node<'_>) -> Option<Node<'_>> {
    directive.view::<ast::TypedValue<'_>>()?.value()
}

fn listed_count(directive: Node<'_>) -> usize {
    directive.tokens().filter(|token| token.kind() == INTEGER).count()
}
