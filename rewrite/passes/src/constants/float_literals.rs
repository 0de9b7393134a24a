use llup_engine::Stage;
use llup_ir::FloatKind;

use super::fold::floats;
use crate::prelude::*;
use crate::releases::written_type;

documented! {
    /// Writes floating-point literals as the target reads them.
    ///
    /// LLVM 23 has `f0x` and the bits of the type itself, `+inf`, `+qnan`, `+nan(0x1)` and C's `0x1.8p+3`, and deprecates
    /// the old hexadecimal forms. It also rounds a decimal to its type, where older releases reject one that is not exact.
    ///
    /// ```llvm
    /// @limits = global { float, double, half } { float 0x3FB99999A0000000, double 0x7FF0000000000000, half 0xH3C00 }
    /// ```
    ///
    /// becomes, with `--to 23`,
    ///
    /// ```llvm
    /// @limits = global { float, double, half } { float 1.000000e-01, double +inf, half 1.000000e+00 }
    /// ```
    ///
    /// and for older targets that becomes
    ///
    /// ```llvm
    /// @limits = global { float, double, half } { float 0x3FB99999A0000000, double 0x7FF0000000000000, half 1.000000e+00 }
    /// ```
    ID = "float-literals"
}

pub(super) fn pass() -> Pass {
    // The way up comes after the passes that write literals.
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(23))
        .in_stage(Stage::Refactor)
        .on(&[LITERAL], modernize)
        .and_back(|back| {
            back.on_in(Regions::PATTERN, &[LITERAL], go_back).on_module_in(
                Regions::ALL.except(Regions::PATTERN),
                |cx| {
                    let may_have_floats = FLOAT_TYPES.iter().any(|ty| cx.module().may_mention(ty));
                    may_have_floats.then(|| cx.on(&[LITERAL], go_back))
                },
            )
        })
}

/// A part of the name of each floating-point type.
const FLOAT_TYPES: &[&str] = &["double", "float", "half", "fp128", "x86_fp80"];

fn modernize<'a>(literal: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let token = literal.token(FLOAT).filter(|token| token.text().starts_with("0x"))?;
    let Some(kind) = kind_of(token, cx) else { return cx.fix(literal, |_| None).ok() };
    let bits = floats::parse(kind, token.text())?;
    // What LLVM would not print so is short of digits, or invalid for its type.
    let is_double = token.text().as_bytes().get(2).is_some_and(u8::is_ascii_hexdigit);
    let is_whole = match is_double {
        true => floats::is_exact(kind, token.text()),
        false => floats::print(kind, bits).eq_ignore_ascii_case(token.text()),
    };
    is_whole.then(|| cx.replace(token, floats::print_modern(kind, bits)))
}

fn go_back<'a>(literal: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let token = literal.first_token().filter(|token| token.kind().is_float_literal())?;
    if token.kind() == FLOAT {
        let kind = Some(token).filter(|it| !it.text().starts_with("0x")).and(kind_of(token, cx))?;
        let is_read_alike = match kind {
            FloatKind::Double => true,
            FloatKind::Float => floats::is_exact(kind, token.text()),
            // A pattern must have what the target prints.
            FloatKind::Half | FloatKind::BFloat => {
                floats::is_exact(kind, token.text()) && !cx.is_in(Regions::PATTERN)
            }
            _ => false,
        };
        // No release reads a decimal that is out of range.
        floats::parse_modern(kind, token).filter(|_| !is_read_alike)?;
    }
    let rewrite = |cx: &mut Context<'a>| {
        let kind = kind_of(token, cx)?;
        cx.replace(token, floats::print(kind, floats::parse_modern(kind, token)?));
        Some(())
    };
    cx.fix(literal, rewrite).ok()
}

/// The type of the visited literal. A pattern may leave it out, and then only some literals show it.
fn kind_of(literal: Token<'_>, cx: &Context<'_>) -> Option<FloatKind> {
    if let Some(Type::Float(kind)) = written_type(cx.ancestors()).and_then(|it| cx.module().ty(it))
    {
        return Some(kind);
    }
    Some(match (literal.text().get(..3)?, literal.text().len() - 3) {
        ("0xH", _) => FloatKind::Half,
        ("0xR", _) => FloatKind::BFloat,
        ("f0x", 8) => FloatKind::Float,
        ("f0x", 16) => FloatKind::Double,
        ("0xK", _) | ("f0x", 20) => FloatKind::X86Fp80,
        ("0xL", _) => FloatKind::Fp128,
        ("0xM", _) => FloatKind::PpcFp128,
        _ => return None,
    })
}
