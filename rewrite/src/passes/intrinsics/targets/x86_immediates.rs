use super::prelude::*;

static VARIABLE_IMMEDIATE: Code = Code {
    name: "variable-immediate",
    severity: Severity::Warning,
    explanation: "This operand is a part of the machine instruction, so it must be a literal. Before LLVM 9 only \
        the code generator insisted, and the optimiser might make it one first. Now the verifier rejects the module.",
    remedy: "Pass a literal, with a `switch` over its values if it really varies.",
};

/// Those whose last operand is an immediate.
const STEMS: [&str; 19] = [
    "aesni.aeskeygenassist",
    "avx.cmp",
    "avx.dp",
    "avx.round",
    "avx2.mpsadbw",
    "mmx.palignr",
    "mmx.pextr",
    "mmx.pinsr",
    "pclmulqdq",
    "sse.cmp",
    "sse.pshuf",
    "sse2.cmp",
    "sse41.dppd",
    "sse41.dpps",
    "sse41.insertps",
    "sse41.mpsadbw",
    "sse41.round",
    "ssse3.pshuf.w",
    "vcvtps2ph",
];

documented! {
    /// Warns of an x86 intrinsic whose immediate operand is a variable.
    ///
    /// Old releases let this pass until code generation. No modern call has that meaning.
    ///
    /// ```llvm
    /// %r = call <4 x float> @llvm.x86.sse41.round.ps(<4 x float> %v, i32 %mode)
    /// ```
    pub(super) fn pass() -> Pass {
        Pass::new("x86-immediates").reports([&VARIABLE_IMMEDIATE]).on_module(|cx| {
            let is_declared = rule::declarations(cx.module()).any(|(name, _)| takes_immediate(&name));
            if is_declared || rule::has_undeclared(cx) {
                cx.on(&[CALL], check);
            }
            Some(())
        })
    }
}

fn takes_immediate(name: &Name<'_>) -> bool {
    let name = rule::unprefixed(name).and_then(|name| name.strip_prefix("x86."));
    name.is_some_and(|name| STEMS.iter().any(|stem| rule::has_stem(name, stem)))
}

fn check<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let call = ast::Call::cast(node)?;
    let name = rule::intrinsic_name(rule::callee(call)?).filter(takes_immediate)?;
    let last = call.args().next_back()?.value().filter(|value| value.kind() == LOCAL_REF)?;
    if cx.region() == crate::RegionKind::Module {
        cx.report(&VARIABLE_IMMEDIATE, last, format!("`@{name}` needs a literal here"));
    }
    Some(())
}
