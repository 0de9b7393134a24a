use crate::constants::without_no_ops;
use crate::prelude::*;
use crate::tokens;

static MIXED_PERSONALITIES: Code = Code {
    name: "mixed-personalities",
    severity: Severity::Error,
    explanation: "Old IR named a personality at each handler. A function now has one for all of its handlers.",
    remedy: "Move the code that needs the other personality to a function of its own.",
};

static PERSONALITY_WITHOUT_FUNCTION: Code = Code {
    name: "personality-without-function",
    severity: Severity::Warning,
    explanation: "The personality of a `landingpad` now stands on its function, and the `define` line is not in this text. \
        It stays on the pad, so that it is not lost.",
    remedy: "Move the personality to the function that holds these lines.",
};

documented! {
    /// Moves the personality from each `landingpad` to its function.
    ///
    /// Since LLVM 3.7 a function names its personality once.
    ///
    /// ```llvm
    /// define void @run() {
    ///   invoke void @work() to label %done unwind label %pad
    /// pad:
    ///   %e = landingpad { ptr, i32 } personality ptr @handler cleanup
    ///   resume { ptr, i32 } %e
    /// done:
    ///   ret void
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define void @run() personality ptr @handler {
    ///   invoke void @work() to label %done unwind label %pad
    /// pad:
    ///   %e = landingpad { ptr, i32 } cleanup
    ///   resume { ptr, i32 } %e
    /// done:
    ///   ret void
    /// }
    /// ```
    ID = "personalities"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::new(3, 7))
        .reports([&MIXED_PERSONALITIES, &PERSONALITY_WITHOUT_FUNCTION])
        .only_if_mentions(&["landingpad"])
        .on(&[BODY], move_to_function)
        .on_in(Regions::PATTERN, &[LANDING_PAD], drop_from_pattern)
        .on_in(Regions::ALL.except(Regions::PATTERN), &[LANDING_PAD], report_if_homeless)
}

/// The `personality` of each pad of a function that has one.
fn properties(function: ast::Function<'_>) -> impl Iterator<Item = ast::Property<'_>> {
    let holders = function.body().into_iter().flat_map(super::exception_holders);
    holders.filter_map(Node::view)
}

/// The personalities that the pads of a function name.
pub(super) fn on_pads(function: ast::Function<'_>) -> impl Iterator<Item = ast::TypedValue<'_>> {
    properties(function).filter_map(ast::Property::value)
}

/// Gives a function the first of these personalities, unless it has one. All must be the same.
pub(super) fn set_personality<'a>(
    function: ast::Function<'a>,
    named: impl Iterator<Item = ast::TypedValue<'a>>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let written = function.global().property(PERSONALITY_KW).and_then(ast::Property::value);
    let mut all = written.into_iter().chain(named);
    let first = all.next()?;
    let module = cx.module();
    let name = |personality: ast::TypedValue<'a>| {
        let tokens = personality.value().map(|value| tokens::within(without_no_ops(module, value)));
        tokens.into_iter().flatten().map(|token| Name::parse(token.text())).collect::<Vec<_>>()
    };
    if let Some(other) = all.find(|&other| name(other) != name(first)) {
        cx.report(&MIXED_PERSONALITIES, other, "this function has another personality already");
    }
    if written.is_none() {
        write_personality(function, text!("{} {}", first.ty()?, first.value()?), cx)?;
    }
    Some(())
}

/// Ends a function's header with a personality. Only metadata may follow that.
pub(super) fn write_personality(
    function: ast::Function<'_>,
    value: Text,
    cx: &mut Context<'_>,
) -> Option<()> {
    let next = function.children().find(|child| matches!(child.kind(), ATTACHMENT | BODY))?;
    let start = next.range().start();
    let gap = llup_text::lines::blanks_before(cx.module().text(), start);
    if gap.is_empty() || llup_text::lines::is_line_start(cx.module().text(), gap.start()) {
        cx.insert_before(
            next,
            text!("{}personality {} ", if gap.is_empty() { " " } else { "" }, value),
        );
    } else {
        // On a range of its own, it comes after all that other passes add to the last attribute.
        cx.insert_after(TextRange::empty(gap.start()), text!(" personality {}", value));
    }
    Some(())
}

fn move_to_function<'a>(body: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let function = ast::Function::cast(cx.parent()?)?;
    properties(function).next()?;
    properties(function).for_each(|personality| cx.erase(personality));
    // `landing-pads` gives the personality to a body that has new pads too.
    if cx.claim(body) { set_personality(function, on_pads(function), cx) } else { Some(()) }
}

fn drop_from_pattern<'a>(pad: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let personality = personality_outside_function(pad, cx)?;
    cx.erase(personality);
    Some(())
}

fn report_if_homeless<'a>(pad: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let personality = personality_outside_function(pad, cx)?;
    cx.report(&PERSONALITY_WITHOUT_FUNCTION, personality, "this belongs on the function");
    Some(())
}

fn personality_outside_function<'a>(pad: Node<'a>, cx: &Context<'a>) -> Option<ast::Property<'a>> {
    pad.view().filter(|_| cx.enclosing::<ast::Function<'a>>().is_none())
}
