use llup_engine::Stage;
use llup_ir::Item;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::prelude::*;

documented! {
    /// Removes the type definitions that the upgrade leaves unused.
    ///
    /// A struct that only pointers led to has no use once they are opaque. A definition that the input
    /// did not use either stays. `--simplify` runs this pass too.
    ///
    /// ```llvm
    /// %file = type opaque
    /// declare void @close(%file*)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare void @close(ptr)
    /// ```
    ID = "unused-types"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .opt_in()
        // Only the final text shows the uses that `simplify` has taken away too.
        .in_stage(Stage::Annotate)
        .serves(Regions::WHOLE_MODULE)
        .on_module(remove_unused)
}

fn remove_unused(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let (input, _) = cx.in_input(module.items_of(TYPE_DEF).next()?.range().start())?;
    let once_used: FxHashSet<_> =
        named_types(&Module::new(input)).into_values().flatten().collect();
    let may_go = |item: Item<'_>| {
        item.kind() == TYPE_DEF
            && item.name().is_some_and(|it| once_used.contains(&it.into_owned()))
    };

    let mut names = named_types(module);
    let mut reached: Vec<_> = module.items().filter(|&item| !may_go(item)).collect();
    let mut used = FxHashSet::default();
    while let Some(user) = reached.pop() {
        let definitions = names.remove(&user.index()).into_iter().flatten();
        let definitions = definitions.filter_map(|name| module.type_def(&name));
        reached.extend(definitions.filter(|definition| used.insert(definition.index())));
    }
    for item in module.items().filter(|&item| may_go(item) && !used.contains(&item.index())) {
        _ = cx.fix(item, |cx| {
            // LLVM takes gaps in the numbers of types, so the others keep theirs.
            if item.number().is_some() {
                cx.erase(item)
            } else {
                cx.erase_item(item)
            }
            Some(())
        });
    }
    Some(())
}

/// The types other than itself that each item names, by its index.
fn named_types<'a>(module: &'a Module<'a>) -> FxHashMap<usize, FxHashSet<Name<'static>>> {
    let mut names: FxHashMap<_, FxHashSet<_>> = FxHashMap::default();
    module.scan(module.items(), |item, tree| {
        let own = item.name().filter(|_| item.kind() == TYPE_DEF);
        let types = tree.descendants().filter(|node| node.kind() == NAMED_TYPE);
        let types = types.map(|ty| Name::parse(ty.text())).filter(|it| Some(it) != own.as_ref());
        names.entry(item.index()).or_default().extend(types.map(Name::into_owned));
    });
    names
}
