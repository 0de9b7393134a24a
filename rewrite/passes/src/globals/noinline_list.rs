use crate::attributes::lists;
use crate::prelude::*;

static NOINLINE_LIST: Code = Code {
    name: "noinline-list",
    severity: Severity::Note,
    explanation: "The inliner of LLVM 2 left alone the functions in `llvm.noinline`. LLVM now ignores the list and does \
        not upgrade it, even in bitcode, so llup marks them `noinline`. The list stays, and keeps them alive as it did.",
    remedy: "Nothing. The list may go, unless the functions must be kept.",
};

const LIST: &str = "llvm.noinline";

documented! {
    /// Marks the functions in `llvm.noinline` as `noinline`.
    ///
    /// Only the inliner of LLVM 2 read that list.
    ///
    /// ```llvm
    /// @llvm.noinline = appending global [1 x i8*] [i8* bitcast (void ()* @slow to i8*)]
    /// define void @slow() {
    ///   ret void
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// @llvm.noinline = appending global [1 x ptr] [ptr @slow]
    /// define void @slow() noinline {
    ///   ret void
    /// }
    /// ```
    ID = "noinline-list"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .reports([&NOINLINE_LIST])
        .on_module(watch_for_list)
        .repairs_with(mark_functions)
}

/// The marks wait for the other passes, which may put words of their own after the parameters.
fn watch_for_list(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    module.global(&LIST.into())?;
    (module.era().is_before(Release::new(3, 1)) != Some(false)).then(|| cx.request_repair())
}

fn mark_functions(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let list = module.global(&LIST.into())?;
    let mut functions: Vec<ast::Function<'_>> = (list.node().descendants())
        .filter_map(|node| module.definition(ast::Reference::cast(node)?)?.cast())
        .collect();
    functions.sort_by_key(|function| function.range().start());
    functions.dedup();
    let says_how = |attribute: ast::Attribute<'_>| {
        matches!(attribute.keyword(), NOINLINE_KW | ALWAYSINLINE_KW)
    };
    functions.retain(|function| !function.attributes().any(says_how));
    functions.iter().for_each(|&function| lists::add(function, "noinline", cx));
    let name = list.node().first_token().filter(|_| !functions.is_empty())?;
    cx.report(&NOINLINE_LIST, name, "the functions in this list are marked `noinline` now");
    Some(())
}
