use super::lists;
use crate::age::is_taken_for_before;
use crate::prelude::*;

/// The names that LLVM knew, and the one that glibc has for `sigsetjmp`.
const NAMES: [&str; 9] = [
    "setjmp",
    "_setjmp",
    "sigsetjmp",
    "__sigsetjmp",
    "setjmp_syscall",
    "qsetjmp",
    "savectx",
    "vfork",
    "getcontext",
];

/// These become calls to the first of those.
const INTRINSICS: [&str; 2] = ["llvm.setjmp", "llvm.sigsetjmp"];

documented! {
    /// Marks `setjmp`, `vfork` and their kin `returns_twice`.
    ///
    /// Up to 3.0 LLVM knew them by name, and does not add the attribute even to old bitcode. Without it the
    /// code generator reuses stack slots that the second return still needs. A file that is plainly newer stays as it is.
    ///
    /// ```llvm
    /// declare i32 @_setjmp(i8*) nounwind
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare i32 @_setjmp(ptr) returns_twice nounwind
    /// ```
    ID = "returns-twice"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::new(3, 0))
        .serves(Regions::MODULE)
        .on_module(watch_for_names)
        .repairs_with(mark)
}

/// The marks wait for the other passes, which may declare such a function or rewrite its attributes.
fn watch_for_names(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let has_intrinsic = INTRINSICS.iter().any(|&name| module.global(&name.into()).is_some());
    let has_work = has_intrinsic || unmarked(module).next().is_some();
    (has_work && is_taken_for_before(module, Release::new(3, 1))).then(|| cx.request_repair())
}

fn unmarked<'a>(module: &'a Module<'a>) -> impl Iterator<Item = ast::Function<'a>> {
    let functions = NAMES.iter().filter_map(|&name| module.global(&name.into())?.cast());
    functions.filter(|it: &ast::Function<'a>| !lists::has(module, it.node(), RETURNS_TWICE_KW))
}

fn mark(cx: &mut Context<'_>) -> Option<()> {
    unmarked(cx.module()).for_each(|function| lists::add(function, "returns_twice", cx));
    Some(())
}
