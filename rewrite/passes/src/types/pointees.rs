//! What the passes share that need the type behind a pointer.

use crate::prelude::*;

/// Gives up on an old form whose pointer does not say what it points to. A pattern may only be cut
/// off there, and a module that is invalid on purpose may test that very error.
pub(crate) fn give_up_on_pointee(
    code: &'static Code,
    pointer: impl Ranged,
    message: impl Into<String>,
    cx: &mut Context<'_>,
) {
    if cx.is_in(Regions::ONCE_VALID) {
        _ = cx.fix(pointer.range(), |cx| {
            cx.report(code, pointer, message);
            None
        });
    }
}

/// Whether a type is a function, or holds a struct that has no body or holds itself.
pub(crate) fn is_unsized(module: &Module<'_>, ty: &Type) -> bool {
    let mut is_unsized = matches!(ty, Type::Function(_));
    // Around a fragment, the bodies are only out of sight.
    let has_all_bodies = !module.has_fragment();
    ty.held_structs(&mut |name| {
        is_unsized |= match module.type_def(&name) {
            None => false,
            Some(_) if has_all_bodies => {
                let ty = Type::Named(name);
                // A struct that is too large to count has no size here either.
                module.layout().size(&ty).is_none() && never_ends(module, ty)
            }
            Some(definition) => definition.node().child(OPAQUE_TYPE).is_some(),
        };
    });
    is_unsized
}

/// Whether a named struct holds one that has no body, or that holds itself.
fn never_ends(module: &Module<'_>, ty: Type) -> bool {
    enum Step {
        Enter(Type),
        Leave(Type),
    }
    let (mut steps, mut is_left) = (vec![Step::Enter(ty)], rustc_hash::FxHashMap::default());
    while let Some(step) = steps.pop() {
        match step {
            Step::Leave(ty) => _ = is_left.insert(ty, true),
            Step::Enter(ty) => match (is_left.get(&ty), module.body(&ty)) {
                (Some(true), _) => {}
                (Some(false), _) | (None, None) => return true,
                (None, Some(body)) => {
                    is_left.insert(ty.clone(), false);
                    steps.push(Step::Leave(ty));
                    body.held_structs(&mut |name| steps.push(Step::Enter(Type::Named(name))));
                }
            },
        }
    }
    false
}
