use llup_ir::Item;
use rustc_hash::FxHashSet;

use crate::prelude::*;

/// The first release whose parser takes no value of a struct that has no body yet.
const VALUES_NEED_BODIES: Release = Release::major(21);

documented! {
    /// Moves a struct's definition above the first item that needs its body.
    ///
    /// LLVM now works out sizes and alignments as it parses, and since 21 takes no value of a struct with no body.
    ///
    /// ```llvm
    /// define void @f() {
    ///   %slot = alloca %late
    ///   ret void
    /// }
    /// %late = type { i32 }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %late = type { i32 }
    /// define void @f() {
    ///   %slot = alloca %late
    ///   ret void
    /// }
    /// ```
    ID = "type-order"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE)
        .on_module(watch_for_late_structs)
        .repairs_with(move_late_structs)
}

fn watch_for_late_structs(cx: &mut Context<'_>) -> Option<()> {
    let last_type = cx.module().items_of(TYPE_DEF).next_back()?;
    let first_user = cx
        .module()
        .items()
        .find(|item| matches!(item.kind(), FUNCTION | GLOBAL_VARIABLE | ALIAS | METADATA_DEF))?;
    if first_user.index() < last_type.index() {
        cx.request_repair();
    }
    Some(())
}

fn move_late_structs(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let last_type = module.items_of(TYPE_DEF).next_back()?;
    let users = module.items().take(last_type.index()).filter(|item| item.kind() != TYPE_DEF);
    let is_strict = cx.target() >= VALUES_NEED_BODIES;
    let mut needed = FxHashSet::default();
    module.scan(users, |user, tree| {
        let mut unseen: Vec<Item<'_>> = tree
            .descendants()
            .filter_map(|node| sized_type(node).or_else(|| value_type(node).filter(|_| is_strict)))
            .flat_map(|ty| definitions(module, ty))
            .collect();
        let mut late = Vec::new();
        while let Some(definition) = unseen.pop() {
            if needed.insert(definition.index()) {
                unseen.extend(definitions(module, definition.node()));
                late.extend(
                    Some(definition).filter(|definition| definition.index() > user.index()),
                );
            }
        }
        late.sort_by_key(|definition| definition.index());
        for definition in late {
            _ = cx.fix(definition, |cx| {
                cx.insert_line_before(user, definition.range());
                cx.erase(definition);
                Some(())
            });
        }
    });
    Some(())
}

/// The type whose size or fields LLVM's parser asks for here.
fn sized_type(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        ALLOCA | GEP | CONST_GEP | PARAM => node.type_child(),
        LOAD | STORE if node.child(ALIGN).is_none() => leading_type(node),
        EXTRACT_VALUE | INSERT_VALUE => leading_type(node),
        TYPED_VALUE | GLOBAL_VARIABLE if node.child(AGGREGATE).is_some() => node.type_child(),
        PHI if node.descendants().any(|part| part.kind() == AGGREGATE) => node.type_child(),
        _ => None,
    }
}

/// The named type of a value that is made or used here.
fn value_type(node: Node<'_>) -> Option<Node<'_>> {
    let has_value = match node.kind() {
        TYPED_VALUE | PHI | LOAD | VA_ARG => true,
        GLOBAL_VARIABLE => node.value_child().is_some(),
        _ => false,
    };
    node.type_child().filter(|ty| has_value && ty.kind() == NAMED_TYPE)
}

/// The definitions that give the names in a type their bodies.
fn definitions<'m>(module: &'m Module<'m>, ty: Node<'_>) -> impl Iterator<Item = Item<'m>> {
    ty.descendants()
        .filter(|node| node.kind() == NAMED_TYPE)
        .filter_map(|name| module.type_def(&Name::parse(name.text())))
        .filter(|definition| definition.node().child(OPAQUE_TYPE).is_none())
}
