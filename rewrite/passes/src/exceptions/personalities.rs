use crate::constants::without_no_ops;
use crate::prelude::*;

static MIXED_PERSONALITIES: Code = Code {
    name: "mixed-personalities",
    severity: Severity::Error,
    explanation: "Old IR named a personality at each handler. A function now has one for all of its handlers.",
    remedy: "Move the code that needs the other personality to a function of its own.",
};

static PERSONALITY_WITHOUT_FUNCTION: Code = Code {
    name: "personality-without-function",
    severity: Severity::Warning,
    explanation: "The personality of a `landingpad` now stands on its function, and the `define` line is not in this text.",
    remedy: "Add the personality to the function that holds these lines.",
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
        .since(Release::new(3, 7))
        .reports([&MIXED_PERSONALITIES, &PERSONALITY_WITHOUT_FUNCTION])
        .on(&[LANDING_PAD], move_to_function)
}

/// What a pass claims to be the one that gives a function its personality.
pub(super) fn claim_of(function: ast::Function<'_>) -> TextRange {
    TextRange::empty(function.range().end())
}

/// The personalities that the pads of a function name.
pub(super) fn on_pads(function: ast::Function<'_>) -> impl Iterator<Item = ast::TypedValue<'_>> {
    let pads = function.instructions().filter(|instruction| instruction.kind() == LANDING_PAD);
    pads.filter_map(|pad| pad.view::<ast::Property<'_>>()?.value())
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
        personality.value().map(|value| Name::parse(without_no_ops(module, value).text()))
    };
    if let Some(other) = all.find(|&other| name(other) != name(first)) {
        cx.report(&MIXED_PERSONALITIES, other, "this function has another personality already");
    }
    if written.is_none() {
        write_personality(function, text!("{} {}", first.ty()?, first.value()?), cx);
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

fn move_to_function<'a>(pad: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let personality = pad.view::<ast::Property<'a>>()?;
    cx.erase(personality);
    match cx.enclosing::<ast::Function<'a>>() {
        // The first pad speaks for all.
        Some(function) if cx.claim(claim_of(function)) => {
            set_personality(function, on_pads(function), cx);
        }
        None if cx.region() != RegionKind::Pattern => {
            let message = format!("`{}` belongs on the function", personality.text());
            cx.report(&PERSONALITY_WITHOUT_FUNCTION, personality, message);
        }
        _ => {}
    }
    Some(())
}
