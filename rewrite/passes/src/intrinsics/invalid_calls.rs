use rustc_hash::FxHashMap;

use super::rule::{self, Change, Intrinsic};
use super::table;
use crate::layouts::layout_in_force;
use crate::prelude::*;

pub(super) static INVALID_CALL: Code = Code {
    name: "invalid-intrinsic-call",
    severity: Severity::Error,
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

/// Operands that must be literals now, each with the one that is right whatever its value was.
const SAFE_LITERALS: [(&str, usize, &str); 9] = [
    // The result is never poison.
    ("abs", 1, "false"),
    ("ctlz", 1, "false"),
    ("cttz", 1, "false"),
    // The access is volatile.
    ("memcpy", 3, "true"),
    ("memmove", 3, "true"),
    ("memset", 3, "true"),
    // These are hints: a read of data that is worth keeping.
    ("prefetch", 1, "0"),
    ("prefetch", 2, "3"),
    ("prefetch", 3, "1"),
];

/// The greatest values of the operands after the address.
const PREFETCH_LIMITS: [i128; 3] = [1, 3, 1];

documented! {
    /// Mends or refuses the calls to intrinsics that LLVM once let pass, and now rejects.
    ///
    /// An operand that must be a literal becomes one where some value is always right: for `undef`, for the flags
    /// of `ctlz` and `memcpy`, and for the hints of `prefetch`, which are also brought into their range. The mask of
    /// a `ptrmask` gets the width that the data layout gives its pointer.
    ///
    /// These are errors: any other variable in the place of a literal, a `vector.splice` offset out of its range,
    /// a `va_start` in a function with no `...`, a narrow mask or stack offset with no data layout, and a `gc.relocate` of a
    /// pointer that the function's collector does not manage.
    ///
    /// ```llvm
    /// %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 %flag)
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// %zeros = call i32 @llvm.ctlz.i32(i32 %x, i1 false)
    /// ```
    ID = "invalid-intrinsic-calls"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, fit_mask).since(Release::major(15)).serves(Regions::MODULE).on_module(
        |cx| {
            check_calls(cx);
            rule::apply(fit_mask, cx)
        },
    )
}

/// Mends or refuses the argument at this index of an intrinsic, if it is no literal.
pub(super) fn require_literal(
    name: &str,
    index: usize,
    arg: ast::TypedValue<'_>,
    cx: &mut Context<'_>,
) -> Option<()> {
    let value = arg.value().filter(|_| cx.is_in(Regions::MODULE))?;
    let is_undefined = value.token_where(|kind| matches!(kind, UNDEF_KW | POISON_KW)).is_some();
    (is_undefined || value.kind() == LOCAL_REF).then_some(())?;
    let safe = SAFE_LITERALS.iter().find(|it| it.1 == index && rule::has_stem(name, it.0));
    let literal = match (safe, cx.module().operand_type(arg)?) {
        (Some(&(_, _, literal)), _) => literal,
        (None, Type::Int(1)) if is_undefined => "false",
        (None, Type::Int(_)) if is_undefined => "0",
        _ => {
            cx.report(
                &INVALID_CALL,
                arg,
                format!("LLVM {} takes only a literal here", cx.target()),
            );
            return None;
        }
    };
    replace(value, text!("{}", literal), cx)
}

fn replace(value: Node<'_>, literal: Text, cx: &mut Context<'_>) -> Option<()> {
    let replaced = cx.fix(value, |cx| {
        cx.replace(value, literal);
        Some(())
    });
    replaced.ok()
}

/// Before LLVM 18 the mask was cut or extended with zeros to the width of the pointer.
fn fit_mask(old: &Intrinsic<'_>) -> Option<Change> {
    (old.is("ptrmask") && old.target >= Release::major(18)).then_some(())?;
    let width = known_width(old.result(), old.module)?;
    // Text with opaque pointers may count on an index that is narrower than the pointer.
    let [pointer, Type::Int(mask)] = old.params() else { return None };
    let is_old =
        old.module.pointee(pointer).is_some() || old.module.era().latest < Release::major(18);
    (is_old && *mask != width).then(|| old.adapt().taking(1, Type::Int(width)))?.done()
}

/// The width of a pointer, if the module tells it.
fn known_width<'a>(pointer: &Type, module: &'a Module<'a>) -> Option<u32> {
    module.data_layout().or(module.triple())?;
    Some(layout_in_force(module)?.pointer_bits(pointer.address_space()?))
}

fn check_calls(cx: &mut Context<'_>) {
    let declared: FxHashMap<_, _> = rule::declarations(cx.module())
        .map(|(name, function)| {
            // Where a rule moves the operands, it looks at them itself.
            let indices = if cx.is_claimed(function) { Vec::new() } else { immediates(&name, cx) };
            (name, indices)
        })
        .collect();
    if declared.is_empty() && !may_call_undeclared(cx) {
        return;
    }
    cx.on(&[CALL, INVOKE], move |node, cx| {
        let call = ast::Call::cast(node)?;
        let name = rule::intrinsic_name(rule::callee(call)?)?;
        let unprefixed = rule::unprefixed(&name)?;
        if let Some(fault) = fault(unprefixed, call, cx) {
            cx.report(&INVALID_CALL, call.callee()?, fault);
        }
        if rule::has_stem(unprefixed, "prefetch") {
            for (arg, most) in call.args().skip(1).zip(PREFETCH_LIMITS) {
                if arg.as_integer().is_some_and(|hint| !(0..=most).contains(&hint)) {
                    replace(arg.value()?, text!("{}", most), cx);
                }
            }
        }
        if cx.is_claimed(call) {
            return None;
        }
        let mut indices = declared.get(&name).cloned().unwrap_or_else(|| immediates(&name, cx));
        if SHUFFLES.iter().any(|stem| rule::has_stem(unprefixed, stem)) {
            indices.extend(call.args().count().checked_sub(1));
        }
        for (index, arg) in call.args().enumerate().filter(|(index, _)| indices.contains(index)) {
            require_literal(unprefixed, index, arg, cx);
        }
        Some(())
    });
}

fn immediates(name: &Name<'_>, cx: &Context<'_>) -> Vec<usize> {
    let known = rule::unprefixed(name).and_then(|name| table::find(name, cx.target()));
    known.iter().flat_map(|known| known.immediates()).collect()
}

/// Whether the signed offset of a `vector.splice` is beyond the lanes that its vector is sure to have.
fn overruns(splice: ast::Call<'_>, cx: &Context<'_>) -> Option<bool> {
    let ty = cx.module().operand_type(splice.args().next()?)?;
    let Type::Vector { length, is_scalable, .. } = ty else { return None };
    let scale = least_vscale(cx).filter(|_| is_scalable).unwrap_or(1);
    let lanes = i128::from(length) * i128::from(scale);
    Some(!(-lanes..lanes).contains(&(splice.args().nth(2)?.as_integer()? as i32).into()))
}

/// What the `vscale_range` of the function promises.
fn least_vscale(cx: &Context<'_>) -> Option<u32> {
    let with_members = |attribute: ast::Attribute<'_>| {
        let number = attribute.token(GROUP_ID).map(|id| Name::parse(id.text()));
        let group = match number {
            Some(Name::Number(number)) => cx.module().attribute_group(number).map(|it| it.node()),
            _ => None,
        };
        let mut members = group.into_iter().flat_map(Node::views).chain([attribute]);
        let range = members.find(|it: &ast::Attribute<'_>| it.keyword() == VSCALE_RANGE_KW)?;
        let mut tokens = range.descendant_elements().filter_map(|it| it.into_token());
        tokens.find(|token| token.kind() == INTEGER)?.text().parse().ok()
    };
    cx.enclosing::<ast::Function<'_>>()?.attributes().find_map(with_members).filter(|&it| it > 0)
}

fn fault<'a>(name: &str, call: ast::Call<'a>, cx: &Context<'a>) -> Option<&'static str> {
    let is = |stem| rule::has_stem(name, stem);
    let is_since = |stem, release| is(stem) && cx.target() >= Release::major(release);
    let module = cx.module();
    let (is_faulty, fault) = if is_since("va_start", 19) {
        let params = cx.enclosing::<ast::Function<'_>>()?.param_list()?;
        (!params.is_variadic(), "the function around this has no `...` for it to start on")
    } else if is_since("ptrmask", 18) {
        // Text with opaque pointers may count on a layout that only the command line gives.
        let signature = cx.call_signature(call).filter(|_| module.data_layout().is_none())?;
        module.pointee(&signature.result)?;
        // `llvm-as` does not look at the triple.
        let mask = known_width(&signature.result, module).map(Type::Int);
        let is_other = *mask.as_ref().or(signature.params.get(1))? != Type::Int(64);
        (is_other, "the mask must now be as wide as the pointer: add `target datalayout`")
    } else if is_since("get.dynamic.area.offset", 21) {
        let is_other =
            cx.call_signature(call)?.result != Type::Int(module.layout().pointer_bits(0));
        (is_other, "the result must now be as wide as `target datalayout` makes a pointer")
    } else if is_since("experimental.gc.relocate", 16) {
        let collector = cx.enclosing::<ast::Global<'_>>()?.property(GC_KW);
        let name = collector.and_then(|it| it.token(STRING)).map(|it| Name::parse(it.text()));
        let name = name.as_ref().and_then(Name::as_str);
        let is_unmanaged = matches!(name, None | Some("statepoint-example" | "coreclr"))
            && cx.call_signature(call)?.result.address_space()? != 1;
        (is_unmanaged, "this collector manages only pointers in `addrspace(1)`")
    } else if is("experimental.vector.splice")
        || (is("vector.splice") && !is("vector.splice.left") && !is("vector.splice.right"))
    {
        (overruns(call, cx)?, "its offset is beyond the lanes that the vector is sure to have")
    } else {
        return None;
    };
    is_faulty.then_some(fault)
}
