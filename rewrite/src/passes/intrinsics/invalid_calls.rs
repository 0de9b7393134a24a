use rustc_hash::FxHashMap;

use super::{rule, table};
use crate::RegionKind;
use crate::passes::prelude::*;

pub(super) static INVALID_CALL: Code = Code {
    name: "invalid-intrinsic-call",
    severity: Severity::Warning,
    explanation: "LLVM checks calls to intrinsics more strictly than it did, and rejects this one. \
        Older releases let it pass, though most could not compile it.",
    remedy: "Change the call by hand, as the message says.",
};

documented! {
    /// Warns of calls to intrinsics that LLVM once let pass, and now rejects.
    ///
    /// These are an operand that must be a literal and is not, a `prefetch` operand out of its range, a
    /// `va_start` in a function with no `...`, and a `ptrmask` whose mask is not as wide as its pointer.
    ///
    /// ```llvm
    /// %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 %flag)
    /// ```
    pub(super) fn pass() -> Pass {
        Pass::new("invalid-intrinsic-calls").since(Release::major(15)).reports([&INVALID_CALL]).on_module(check_calls)
    }
}

/// Warns if an argument that must be a literal is none.
pub(super) fn require_literal(arg: ast::TypedValue<'_>, cx: &mut Context<'_>) {
    let is_variable =
        arg.value().is_some_and(|value| value.kind() == LOCAL_REF || value.text() == "undef");
    if is_variable && cx.region() == RegionKind::Module {
        cx.report(&INVALID_CALL, arg, format!("LLVM {} takes only a literal here", cx.target()));
    }
}

fn check_calls(cx: &mut Context<'_>) -> Option<()> {
    let immediates = |name: &Name<'_>, cx: &Context<'_>| -> Option<Vec<usize>> {
        Some(table::find(rule::unprefixed(name)?, cx.target())?.immediates().collect())
    };
    // Where a rule moves the operands, it looks at them itself.
    let unclaimed =
        rule::declarations(cx.module()).filter(|&(_, function)| !cx.is_claimed(function));
    let declared: FxHashMap<_, _> =
        unclaimed.filter_map(|(name, _)| Some((name.clone(), immediates(&name, cx)?))).collect();
    if cx.region() != RegionKind::Module || (declared.is_empty() && !rule::has_undeclared(cx)) {
        return None;
    }
    cx.on(&[CALL], move |node, cx| {
        let call = ast::Call::cast(node)?;
        let name = rule::intrinsic_name(rule::callee(call)?).filter(|_| !cx.is_claimed(call))?;
        let undeclared =
            cx.module().global(&name).is_none().then(|| immediates(&name, cx)).flatten();
        for &index in declared.get(&name).or(undeclared.as_ref())? {
            require_literal(call.args().nth(index)?, cx);
        }
        let fault = fault(rule::unprefixed(&name)?, call, cx)?;
        cx.report(&INVALID_CALL, call.callee()?, fault);
        Some(())
    });
    Some(())
}

fn fault<'a>(name: &str, call: ast::Call<'a>, cx: &Context<'a>) -> Option<&'static str> {
    let (is_faulty, fault) = match name.split('.').next()? {
        "prefetch" => {
            let mut limited = call.args().skip(1).zip([1, 3, 1]);
            let is_beyond = limited.any(|(arg, most)| arg.as_integer().is_some_and(|it| it > most));
            (is_beyond, "the last three operands of a prefetch go up to 1, 3 and 1")
        }
        "va_start" if cx.target() >= Release::major(19) => {
            let params = cx.enclosing::<ast::Function<'_>>()?.param_list()?;
            (!params.is_variadic(), "the function around this has no `...` for it to start on")
        }
        // Text with opaque pointers may count on a layout that only the command line gives.
        "ptrmask"
            if cx.target() >= Release::major(18)
                && call.args().next()?.ty()?.kind() == POINTER_TYPE =>
        {
            let signature = cx.call_signature(call)?;
            let width = cx.module().layout().pointer_bits(signature.result.address_space()?);
            let is_other = *signature.params.get(1)? != Type::Int(width);
            (is_other, "the mask must now be as wide as the data layout makes the pointer")
        }
        _ => return None,
    };
    is_faulty.then_some(fault)
}
