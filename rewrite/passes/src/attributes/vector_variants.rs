use super::lists::{self, AttributeName::Key};
use crate::prelude::*;
use crate::tokens::quoted;

const VARIANTS: &str = "vector-function-abi-variant";
/// The first release that knows RISC-V's letter for a vector of any length.
const RISCV_SCALES: Release = Release::major(20);

documented! {
    /// Drops the entries of `"vector-function-abi-variant"` that name no variant of their function.
    ///
    /// The vectoriser passed over a name that it could not read, and since LLVM 18 the verifier rejects it.
    ///
    /// ```llvm
    /// declare float @root(float) "vector-function-abi-variant"="root4,_ZGVnN4v_root(root4)"
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare float @root(float) "vector-function-abi-variant"="_ZGVnN4v_root(root4)"
    /// ```
    ID = "vector-variants"
}

pub(super) fn pass() -> Pass {
    // It may write out a group, which is upgraded by then.
    Pass::new(ID)
        .documented(PAGE)
        .since(Release::major(18))
        .serves(Regions::MODULE)
        .in_stage(llup_engine::Stage::Refactor)
        .only_if_mentions(&[VARIANTS])
        .on(&[FUNCTION, CALL, INVOKE], drop_invalid)
}

fn drop_invalid<'a>(holder: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let attribute = lists::all(cx.module(), holder).find(|&it| Key(VARIANTS).is_of(it))?;
    let signature = match ast::Call::cast(holder) {
        Some(call) => cx.call_signature(call)?,
        None => cx.module().signature(ast::Function::cast(holder)?)?,
    };
    let old = lists::value(attribute).unwrap_or_default();
    let fits = |name: &&str| parameter_count(name, cx.target()) == Some(signature.params.len());
    let kept: Vec<&str> = old.split(',').filter(fits).collect();
    if kept.is_empty() {
        cx.remove_attributes(holder, &[&quoted(VARIANTS)]);
    } else if kept.len() < old.split(',').count() {
        cx.add_attribute(holder, &format!("{}={}", quoted(VARIANTS), quoted(&kept.join(","))));
    }
    Some(())
}

/// How many parameters a name of the vector function ABI describes, if it is one:
/// `_ZGV`, instruction set, mask, lanes, parameters, `_`, the scalar name, and the vector name in parentheses.
fn parameter_count(name: &str, target: Release) -> Option<usize> {
    let rest = name.strip_prefix("_ZGV")?;
    let (set, rest) =
        rest.split_at_checked(if rest.starts_with("_LLVM_") { "_LLVM_".len() } else { 1 })?;
    let rest = rest.strip_prefix(['M', 'N'])?;
    let may_scale = set == "s" || (set == "r" && target >= RISCV_SCALES);
    let rest = match rest.strip_prefix('x') {
        Some(rest) => may_scale.then_some(rest)?,
        None => number(rest).filter(|&(lanes, _)| lanes > 0)?.1,
    };
    let (mut parameters, names) = rest.split_once('_')?;
    let has_names = match names.split_once('(') {
        Some((scalar, vector)) => !scalar.is_empty() && !vector.strip_suffix(')')?.is_empty(),
        None => !names.is_empty() && set != "_LLVM_",
    };
    let mut count = 0;
    while !parameters.is_empty() {
        parameters = after_parameter(parameters)?;
        count += 1;
    }
    (has_names && count > 0).then_some(count)
}

fn after_parameter(text: &str) -> Option<&str> {
    let rest = match text.strip_prefix(['l', 'R', 'L', 'U']) {
        // A linear parameter has the position of its step, or a step that may be negative.
        Some(step) => match step.strip_prefix('s') {
            Some(position) => number(position)?.1,
            None => step.strip_prefix('n').unwrap_or(step).trim_start_matches(is_digit),
        },
        None => text.strip_prefix(['v', 'u'])?,
    };
    match rest.strip_prefix('a') {
        Some(alignment) => Some(number(alignment).filter(|(it, _)| it.is_power_of_two())?.1),
        None => Some(rest),
    }
}

/// The number that a text begins with, and the rest.
fn number(text: &str) -> Option<(u64, &str)> {
    let rest = text.trim_start_matches(is_digit);
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}
