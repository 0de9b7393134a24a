use std::borrow::Cow;

use super::branch_protection;
use super::lists::{self, AttributeName::Key};
use crate::age::is_taken_for_before;
use crate::prelude::*;

static PRESPLIT_COROUTINE: Code = Code {
    name: "presplit-coroutine",
    severity: Severity::Note,
    explanation: "LLVM 15 replaced `\"coroutine.presplit\"` with `presplitcoroutine`, and does not upgrade it even in \
        bitcode, so it would never split this coroutine. The new attribute has no value to say how far lowering has come.",
    remedy: "Nothing, in the default pipelines. In one of your own, run `coro-early` before `coro-split`.",
};

const ALL_FRAMES: &str = "no-frame-pointer-elim";
const NON_LEAF_FRAMES: &str = "no-frame-pointer-elim-non-leaf";
const PRESPLIT: &str = "coroutine.presplit";
const SHARES_ZA: &str = "aarch64_pstate_za_shared";
const PRESERVES_ZA: &str = "aarch64_pstate_za_preserved";
const MAKES_ZA: &str = "aarch64_pstate_za_new";
/// The first release that ignores those three.
const WITHOUT_PSTATE_ZA: Release = Release::major(19);
const FLUSHES_TO_ZERO: &str = "nvptx-f32ftz";
const SECTION_NAME: &str = "implicit-section-name";
/// The first release whose code generator ignores [`SECTION_NAME`].
const WITHOUT_SECTION_NAME: Release = Release::major(19);

documented! {
    /// Gives function attributes their current names.
    ///
    /// LLVM accepts any string as an attribute, so in text the old ones lose their effect without a word.
    ///
    /// | Old | New |
    /// |---|---|
    /// | `"no-frame-pointer-elim"`, `"no-frame-pointer-elim-non-leaf"` | `"frame-pointer"` |
    /// | `"null-pointer-is-valid"` | `null_pointer_is_valid` |
    /// | `"coroutine.presplit"` | `presplitcoroutine` |
    /// | `"implicit-section-name"` | `section` on the function |
    /// | `"aarch64_pstate_za_shared"`, with `"aarch64_pstate_za_preserved"` or not | `"aarch64_preserves_za"`, `"aarch64_inout_za"` |
    /// | `"aarch64_pstate_za_new"` | `"aarch64_new_za"` |
    /// | `"branch-target-enforcement"` and its kin, with `="true"` or not | as the target has them: with no value from 19 |
    /// | `"nvptx-f32ftz"="true"` | `"denormal-fp-math-f32"="preserve-sign,preserve-sign"` |
    /// | `address_safety` | `sanitize_address` |
    /// | `hotpatch` | nothing |
    ///
    /// ```llvm
    /// attributes #0 = { address_safety "no-frame-pointer-elim"="true" "no-frame-pointer-elim-non-leaf" }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// attributes #0 = { sanitize_address "frame-pointer"="all" }
    /// ```
    ID = "renamed-attributes"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(15))
        .reports([&PRESPLIT_COROUTINE])
        .on(lists::HOLDERS, rename)
        .on_module(|cx| {
            (cx.target() >= WITHOUT_SECTION_NAME)
                .then(|| lists::on_functions_with(Key(SECTION_NAME), cx, add_section))
        })
}

fn rename<'a>(holder: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    for attribute in lists::written(holder) {
        let Some(new) = respell(attribute, lists::written(holder), cx) else { continue };
        lists::replace_or_erase(attribute, &new, cx);
        if Key(PRESPLIT).is_of(attribute) {
            cx.report(&PRESPLIT_COROUTINE, attribute, "this is `presplitcoroutine` now");
        }
    }
    Some(())
}

/// The new text of an attribute in a list, if it changes. It is empty for one that goes.
pub(super) fn respell<'a>(
    attribute: ast::Attribute<'a>,
    list: impl Iterator<Item = ast::Attribute<'a>> + Clone,
    cx: &Context<'_>,
) -> Option<Cow<'static, str>> {
    let protection = || {
        let value = lists::value(attribute);
        // In a pattern the value may be cut off.
        let key =
            lists::key(attribute).filter(|_| value.is_some() || !cx.is_in(Regions::PATTERN))?;
        branch_protection::respell(&key, value.as_deref(), cx.target())
    };
    new_name(attribute, list, cx).map(Cow::from).or_else(|| protection().map(Cow::from))
}

fn new_name<'a>(
    attribute: ast::Attribute<'a>,
    list: impl Iterator<Item = ast::Attribute<'a>> + Clone,
    cx: &Context<'_>,
) -> Option<&'static str> {
    let has = |key| list.clone().any(|other| Key(key).is_of(other));
    let is_true = || lists::value(attribute).is_some_and(|value| value == "true");
    let is_open = || {
        cx.is_in(Regions::PATTERN) && !matches!(attribute.string_value(), Some("true" | "false"))
    };
    let key = match attribute.keyword() {
        ADDRESS_SAFETY_KW => return Some("sanitize_address"),
        HOTPATCH_KW => return Some(""),
        STRING => lists::key(attribute)?,
        _ => return None,
    };
    Some(match &*key {
        // Every release that knew both let the new one win.
        ALL_FRAMES | NON_LEAF_FRAMES if has("frame-pointer") => "",
        // A pattern may leave the value open.
        ALL_FRAMES if is_open() => match attribute.string_value() {
            None => r#""frame-pointer""#,
            Some("{{.*}}") => r#""frame-pointer"="{{.*}}""#,
            Some(_) => return None,
        },
        "null-pointer-is-valid" if is_open() => return None,
        ALL_FRAMES if is_true() => r#""frame-pointer"="all""#,
        ALL_FRAMES if !has(NON_LEAF_FRAMES) => r#""frame-pointer"="none""#,
        NON_LEAF_FRAMES if has(ALL_FRAMES) => "",
        ALL_FRAMES | NON_LEAF_FRAMES => r#""frame-pointer"="non-leaf""#,
        "null-pointer-is-valid" if is_true() => "null_pointer_is_valid",
        "null-pointer-is-valid" => "",
        // In a later text it is a string that means nothing already.
        PRESPLIT if is_taken_for_before(cx.module(), Release::major(15)) => "presplitcoroutine",
        SHARES_ZA | PRESERVES_ZA | MAKES_ZA if cx.target() < WITHOUT_PSTATE_ZA => return None,
        SHARES_ZA if has(PRESERVES_ZA) => r#""aarch64_preserves_za""#,
        SHARES_ZA => r#""aarch64_inout_za""#,
        // Alone it only spared the caller a check, and has no new name.
        PRESERVES_ZA => "",
        MAKES_ZA => r#""aarch64_new_za""#,
        FLUSHES_TO_ZERO
            if is_true()
                && !has("denormal-fp-math-f32")
                && is_taken_for_before(cx.module(), Release::major(11)) =>
        {
            r#""denormal-fp-math-f32"="preserve-sign,preserve-sign""#
        }
        SECTION_NAME if cx.target() >= WITHOUT_SECTION_NAME => "",
        _ => return None,
    })
}

fn add_section<'a>(
    function: ast::Function<'a>,
    name: ast::Attribute<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let section = format!("section \"{}\"", name.string_value().unwrap_or_default());
    if let Some(overridden) = function.global().property(SECTION_KW) {
        cx.replace(overridden, section);
        return Some(());
    }
    // An alignment may stand among the attributes, or after a `comdat`, which follows the section.
    let attributes = function.children().skip_while(|child| child.kind() != PARAM_LIST);
    let last = attributes
        .take_while(|child| matches!(child.kind(), PARAM_LIST | ADDRESS_SPACE | ATTRIBUTE))
        .last()?;
    match function.children().find(|child| child.range().start() >= last.range().end()) {
        Some(next) => cx.insert_before(next, format!("{section} ")),
        None => cx.insert_after(function, format!(" {section}")),
    }
    Some(())
}
