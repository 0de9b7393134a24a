use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{rule, table};
use crate::prelude::*;

pub(super) static INVALID_CALL: Code = Code {
    name: "invalid-intrinsic-call",
    severity: Severity::Warning,
    explanation: "LLVM checks calls to intrinsics more strictly than it did, and rejects this one. \
        Older releases let it pass, though most could not compile it.",
    remedy: "Change the call by hand, as the message says.",
};

/// The x86 intrinsics that LLVM's parser turns into shuffles, by a last operand that it takes for a literal.
const SHUFFLES: [&str; 12] = [
    "x86.avx.blend",
    "x86.avx.vextractf128",
    "x86.avx.vinsertf128",
    "x86.avx.vperm2f128",
    "x86.avx.vpermil",
    "x86.avx2.pblendd",
    "x86.avx2.pblendw",
    "x86.avx2.vperm2i128",
    "x86.sse2.psll.dq",
    "x86.sse2.psrl.dq",
    "x86.sse41.blendpd",
    "x86.sse41.blendps",
];

documented! {
    /// Warns of calls to intrinsics that LLVM once let pass, and now rejects.
    ///
    /// These are an operand that must be a literal and is not, a `prefetch` operand or a `vector.splice` offset
    /// out of its range, a `va_start` in a function with no `...`, a `ptrmask` whose mask is not as wide as its
    /// pointer, and a `gc.relocate` of a pointer that the function's collector does not manage.
    ///
    /// ```llvm
    /// %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 %flag)
    /// ```
    ID = "invalid-intrinsic-calls"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(15))
        .reports([&INVALID_CALL])
        .on_module(check_calls)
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
    if cx.region() != RegionKind::Module {
        return None;
    }
    let declared: FxHashMap<_, _> = rule::declarations(cx.module())
        .map(|(name, function)| {
            // Where a rule moves the operands, it looks at them itself.
            let indices = if cx.is_claimed(function) { Vec::new() } else { immediates(&name, cx) };
            (name, indices)
        })
        .collect();
    if declared.is_empty() && !may_call_undeclared(cx) {
        return None;
    }
    let bounds_vscale = OnceLock::new();
    cx.on(&[CALL, INVOKE], move |node, cx| {
        let call = ast::Call::cast(node)?;
        let name = rule::intrinsic_name(rule::callee(call)?)?;
        let unprefixed = rule::unprefixed(&name)?;
        if let Some(fault) = fault(unprefixed, call, cx) {
            cx.report(&INVALID_CALL, call.callee()?, fault);
        }
        if let Some(Type::Vector { is_scalable, .. }) = overrun_by_splice(unprefixed, call, cx) {
            // That attribute can promise more lanes.
            let mentions_bound = || search::mentions(cx.module().text(), "vscale_range");
            if !is_scalable || !bounds_vscale.get_or_init(mentions_bound) {
                cx.report(
                    &INVALID_CALL,
                    call.args().nth(2)?,
                    "this offset is beyond the lanes that the vector is sure to have",
                );
            }
        }
        if cx.is_claimed(call) {
            return None;
        }
        let indices = declared.get(&name).cloned().unwrap_or_else(|| immediates(&name, cx));
        let is_shuffle = SHUFFLES.iter().any(|stem| rule::has_stem(unprefixed, stem));
        let last = call.args().next_back().filter(|_| is_shuffle);
        for arg in indices.into_iter().filter_map(|index| call.args().nth(index)).chain(last) {
            require_literal(arg, cx);
        }
        Some(())
    });
    Some(())
}

fn immediates(name: &Name<'_>, cx: &Context<'_>) -> Vec<usize> {
    let known = rule::unprefixed(name).and_then(|name| table::find(name, cx.target()));
    known.iter().flat_map(|known| known.immediates()).collect()
}

/// The type of a `vector.splice` whose signed offset is beyond its least number of lanes.
fn overrun_by_splice(name: &str, call: ast::Call<'_>, cx: &Context<'_>) -> Option<Type> {
    let suffix = name.trim_start_matches("experimental.").strip_prefix("vector.splice.")?;
    let ty = cx.module().operand_type(call.args().next()?)?;
    let Type::Vector { length, .. } = ty else { return None };
    let offsets = -i128::from(length)..length.into();
    let offset = call.args().nth(2)?.as_integer()? as i32;
    (!suffix.contains('.') && !offsets.contains(&offset.into())).then_some(ty)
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
        "experimental"
            if cx.target() >= Release::major(16)
                && rule::has_stem(name, "experimental.gc.relocate") =>
        {
            let collector = cx.enclosing::<ast::Global<'_>>()?.property(GC_KW);
            let name = collector.and_then(|collector| collector.token(STRING)).map(Token::unquoted);
            let is_unmanaged = matches!(name, None | Some("statepoint-example" | "coreclr"))
                && cx.call_signature(call)?.result.address_space()? != 1;
            (is_unmanaged, "this collector manages only pointers in `addrspace(1)`")
        }
        _ => return None,
    };
    is_faulty.then_some(fault)
}
