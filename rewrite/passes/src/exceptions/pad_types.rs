use crate::globals::STRICTER_RULE;
use crate::prelude::*;

documented! {
    /// Gives all the landing pads of a function one type.
    ///
    /// LLVM 3.8 made that a rule. A pad whose result is not used takes the type of the others. Two types of
    /// other shapes that are both in use are an error.
    ///
    /// ```llvm
    /// define void @run() personality ptr @handler {
    ///   invoke void @work() to label %again unwind label %first
    /// again:
    ///   invoke void @work() to label %again unwind label %second
    /// first:
    ///   %ignored = landingpad i32 cleanup
    ///   ret void
    /// second:
    ///   %e = landingpad { ptr, i32 } cleanup
    ///   resume { ptr, i32 } %e
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define void @run() personality ptr @handler {
    ///   invoke void @work() to label %again unwind label %first
    /// again:
    ///   invoke void @work() to label %again unwind label %second
    /// first:
    ///   %ignored = landingpad { ptr, i32 } cleanup
    ///   ret void
    /// second:
    ///   %e = landingpad { ptr, i32 } cleanup
    ///   resume { ptr, i32 } %e
    /// }
    /// ```
    ID = "landing-pad-types"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::WHOLE_MODULE)
        .reports([&STRICTER_RULE])
        .only_if_mentions(&["landingpad", "resume"])
        // It waits for the new pads of `landing-pads`.
        .on(&[BODY], |body, cx| has_several_types(body, cx.module()).then(|| cx.request_repair()))
        .repairs_with(|cx| {
            cx.on(&[BODY], unify);
            Some(())
        })
}

/// The pads and the `resume`s of a body, which must agree on a type.
pub(crate) fn exception_holders(body: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    body.children().flat_map(|block| {
        let pad =
            block.children().find(|it| it.kind() != PHI).filter(|it| it.kind() == LANDING_PAD);
        pad.into_iter().chain(block.children().next_back().filter(|it| it.kind() == RESUME))
    })
}

/// Structs of one shape are left to `struct-identity`.
fn shape(holder: Node<'_>, module: &Module<'_>) -> Option<Type> {
    module.body(&module.ty(leading_type(holder)?)?)
}

fn has_several_types(body: Node<'_>, module: &Module<'_>) -> bool {
    let mut shapes = exception_holders(body).map(|holder| shape(holder, module));
    shapes.next().is_some_and(|first| shapes.any(|other| other != first))
}

fn unify<'a>(body: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let module = Some(cx.module()).filter(|module| has_several_types(body, module))?;
    let scope = cx.scope(body);
    let is_used = |&holder: &Node<'a>| {
        holder.kind() == RESUME
            || scope.defined_by(holder).is_some_and(|it| !scope.uses(it).is_empty())
    };
    let model = exception_holders(body).find(is_used).or_else(|| exception_holders(body).next())?;
    for other in exception_holders(body).filter(|&it| shape(it, module) != shape(model, module)) {
        _ = cx.fix(other, |cx| {
            if is_used(&other) {
                let message = "all landing pads and `resume`s of a function must have one type";
                cx.report(&STRICTER_RULE, leading_type(other)?, message);
            } else {
                cx.replace(leading_type(other)?, module.ty(leading_type(model)?)?);
            }
            Some(())
        });
    }
    Some(())
}
