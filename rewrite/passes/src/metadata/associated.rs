use super::nodes;
use crate::prelude::*;

static INVALID_ASSOCIATION: Code = Code {
    name: "invalid-association",
    severity: Severity::Error,
    explanation: "Since LLVM 17, `!associated` must name one pointer, and a global may not be associated with itself. \
        It decides what the linker may discard, so llup does not drop it.",
    remedy: "Name the global that keeps this one alive, or delete the attachment.",
};

documented! {
    /// Mends an `!associated` that names nothing, and refuses one that LLVM rejects for another reason.
    ///
    /// When the optimiser deleted the other global, it left a `null`. That now has to be a null pointer.
    ///
    /// ```llvm
    /// @counter = global i32 0, section "counters", !associated !0
    /// !0 = !{null}
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// @counter = global i32 0, section "counters", !associated !{ptr null}
    /// !0 = !{null}
    /// ```
    ID = "associated-globals"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(17))
        .serves(Regions::ONCE_VALID)
        .only_if_mentions(&["associated"])
        .reports([&INVALID_ASSOCIATION])
        .on(&[GLOBAL_VARIABLE, FUNCTION], mend)
}

fn mend<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let global = ast::Global::cast(node)?;
    let attached = global.attachments().find(|it| it.name() == "associated")?.value()?;
    let is_itself = |name| global.name().is_some_and(|own| Name::parse(own.text()) == name);
    let fault = match nodes::operands(cx.module(), attached)?[..] {
        // The node stays, as other users may share it.
        [other] if nodes::is_null(other) => {
            cx.replace(attached, "!{ptr null}");
            return Some(());
        }
        [other] if nodes::named_global(other).is_some_and(is_itself) => {
            "this global is associated with itself"
        }
        [other]
            if matches!(
                other.type_child().and_then(|ty| cx.module().ty(ty)),
                Some(Type::Pointer(..))
            ) =>
        {
            return None;
        }
        _ => "this is not one pointer",
    };
    cx.report(&INVALID_ASSOCIATION, attached, fault);
    Some(())
}
