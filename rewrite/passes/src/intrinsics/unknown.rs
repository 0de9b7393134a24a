use llup_ir::Signature;
use rustc_hash::FxHashMap;

use super::{rule, table};
use crate::globals::TOO_NEW;
use crate::prelude::*;

static UNKNOWN_INTRINSIC: Code = Code {
    name: "unknown-intrinsic",
    severity: Severity::Warning,
    explanation: "The target has no intrinsic of this name, and neither it nor llup knows a replacement. \
        LLVM takes it for an ordinary function, so the module assembles and then fails to compile or link.",
    remedy: "Replace the call by hand, or pick a target that has the intrinsic, with `--to`.",
};

static CHANGED_INTRINSIC: Code = Code {
    name: "changed-intrinsic",
    severity: Severity::Error,
    explanation: "The target has an intrinsic of this name, but with other operands or another result, and \
        llup knows no way from the one to the other. LLVM rejects the call.",
    remedy: "Look the intrinsic up in the target's documentation, and change its declaration and calls by hand.",
};

documented! {
    /// Warns of each call to an intrinsic that the target does not have, and that no pass replaces.
    ///
    /// llup has a table of the intrinsics of each target release, with their signatures. Those that the
    /// target's own parser upgrades keep their form, and draw no warning. A call with another signature than
    /// the target has for that name is an error.
    ///
    /// ```llvm
    /// call void @llvm.eh.sjlj.dispatch.setup(i32 0)
    /// ```
    ID = "unknown-intrinsics"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(15))
        // A pattern may be cut off in a name, or say what must not appear.
        .serves(Regions::ALL.except(Regions::PATTERN))
        .reports([&UNKNOWN_INTRINSIC, &CHANGED_INTRINSIC, &TOO_NEW])
        .on_module(find_faults)
}

fn find_faults(cx: &mut Context<'_>) -> Option<()> {
    let module = cx.module();
    let unclaimed = rule::declarations(module).filter(|&(_, function)| !cx.is_claimed(function));
    let declared: FxHashMap<Name<'_>, &Code> = unclaimed
        .filter_map(|(name, function)| {
            let code = fault(&name, module.signature(function), cx)?;
            Some((name, code))
        })
        .collect();
    if declared.is_empty() && !may_call_undeclared(cx) {
        return None;
    }
    cx.on(&[CALL, INVOKE], move |node, cx| {
        let call = ast::Call::cast(node)?;
        let callee = rule::callee(call)?;
        let name = rule::intrinsic_name(callee).filter(|_| !cx.is_claimed(call))?;
        let code = match cx.module().global(&name) {
            Some(_) => *declared.get(&name)?,
            None => fault(&name, cx.call_signature(call).filter(|_| rule::is_complete(node)), cx)?,
        };
        let target = cx.target();
        if *code == CHANGED_INTRINSIC {
            // It may be the very error that a module which is invalid on purpose is for.
            let message = format!("`@{name}` has another signature in LLVM {target}");
            cx.is_in(Regions::ONCE_VALID).then(|| rule::refuse(code, callee, message, cx))?;
        } else if let Some(release) = later_release(&name, cx) {
            cx.report(&TOO_NEW, callee, format!("`@{name}` needs LLVM {release}"));
        } else {
            cx.report(code, callee, format!("LLVM {target} has no intrinsic `@{name}`"));
        }
        Some(())
    });
    Some(())
}

/// The first release after the target that has an intrinsic, if that can have written the module.
fn later_release(name: &Name<'_>, cx: &Context<'_>) -> Option<Release> {
    let name = rule::unprefixed(name).filter(|_| cx.is_in(Regions::MODULE))?;
    let mut later = table::later(cx.target());
    let first = later.find(|&release| table::find(name, release).is_some())?;
    (cx.module().era().latest >= first).then_some(first)
}

fn fault(name: &Name<'_>, signature: Option<Signature>, cx: &Context<'_>) -> Option<&'static Code> {
    // The passes for debug info have their own reports.
    let name = rule::unprefixed(name).filter(|name| !rule::has_stem(name, "dbg"))?;
    let name = table::without_later_suffixes(name, cx.target()).unwrap_or(name);
    let Some(known) = table::find(name, cx.target()) else {
        return (!table::is_upgraded(name, cx.target())).then_some(&UNKNOWN_INTRINSIC);
    };
    let mut signature = signature?;
    signature.result = known.literal_result(cx.module(), signature.result);
    let fits = |signature: &Signature| known.overloads(signature).is_some();
    let will_fit = || crate::dialects::with_new_spaces(&signature, cx).is_some_and(|it| fits(&it));
    (!fits(&signature) && !will_fit()).then_some(&CHANGED_INTRINSIC)
}
