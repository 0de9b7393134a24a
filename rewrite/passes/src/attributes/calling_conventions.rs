use super::conventions::Convention;
use crate::age::is_taken_for_before;
use crate::prelude::*;

static REMOVED_CONVENTION: Code = Code {
    name: "removed-convention",
    severity: Severity::Error,
    explanation: "The target no longer has this calling convention. It still reads its number, which `--unsafe` writes, \
        but no code generator passes the arguments where it did.",
    remedy: "Pick another convention for the function and all calls to it, or an older target with `--to`.",
};

static VARIADIC_CONVENTION: Code = Code {
    name: "variadic-convention",
    severity: Severity::Error,
    explanation: "LLVM rejects a variadic function with this calling convention, and another one would change how it is called.",
    remedy: "Drop the convention from the function and all calls to it, or drop the `...`.",
};

documented! {
    /// Gives calling conventions their current names.
    ///
    /// `webkit_jscc`, which LLVM 18 removed, is an error. So are `hhvmcc` and `hhvm_ccc`, which went with 17.
    ///
    /// ```llvm
    /// declare x86_64_win64cc void @callback()
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare win64cc void @callback()
    /// ```
    ID = "calling-conventions"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .reports_only_in(Regions::ONCE_VALID)
        .since(Release::major(5))
        .reports([&REMOVED_CONVENTION, &VARIADIC_CONVENTION])
        .on(&[CONVENTION], rename)
        .on_in(Regions::MODULE, &[CONVENTION], check_variadic)
}

fn rename<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let word = node.first_token()?;
    if word.text() == "x86_64_win64cc" {
        cx.replace(word, "win64cc");
        return Some(());
    }
    let convention = Convention::of(node)?;
    let release = match convention {
        Convention::WebKit => 18,
        Convention::Hhvm | Convention::HhvmC => 17,
        _ => return None,
    };
    if cx.target() < Release::major(release) {
        return None;
    }
    let is_unreadable = word.text() == Convention::WebKit.name();
    if is_unreadable {
        cx.replace(word, "cc12");
    }
    // In a later text the other spellings mean nothing already.
    if is_unreadable || is_taken_for_before(cx.module(), Release::major(release)) {
        let message = format!("LLVM {release} removed `{}`", convention.name());
        cx.report(&REMOVED_CONVENTION, node, message);
    }
    Some(())
}

fn check_variadic<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let ellipsis = ast::Function::cast(cx.parent()?)?.param_list()?.token(ELLIPSIS)?;
    let name = Convention::of(node).filter(|it| it.rejects_variadic())?.name();
    cx.report(&VARIADIC_CONVENTION, ellipsis, format!("a `{name}` function cannot be variadic"));
    Some(())
}
