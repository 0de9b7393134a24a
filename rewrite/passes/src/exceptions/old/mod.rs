mod flow;
mod intrinsics;
mod pads;

use flow::{Flow, Source};
use intrinsics::{Intrinsic, OldCall};
use pads::Pads;

use super::personalities::{self, set_personality, write_personality};
use crate::prelude::*;

/// The type of every new `landingpad`: the exception and its selector.
const PAD_TYPE: &str = "{ ptr, i32 }";
/// The personality of C. It runs cleanups, and is in the runtime library of every compiler.
const DEFAULT_PERSONALITY: &str = "__gcc_personality_v0";

static NO_MODERN_HANDLING: Code = Code {
    name: "old-exception-handling",
    severity: Severity::Error,
    explanation: "Modern IR can pass on an exception that a `landingpad` has received, but has no instruction that raises \
        one, as `unwind` did. Nor can it say what an `llvm.eh.*` intrinsic did other than in a plain call.",
    remedy: "Raise the exception with a call to the language's runtime, such as `__cxa_throw`, followed by `unreachable`.",
};

static UNWIND_WITHOUT_EXCEPTION: Code = Code {
    name: "unwind-without-exception",
    severity: Severity::Error,
    explanation: "An `unwind` becomes a `resume` of the exception that the function last received. Some path leads to this one \
        on which it has received none, and there `resume` is undefined.",
    remedy: "Raise an exception on that path with a call to the language's runtime, or use `--unsafe` if it is never taken.",
};

static PERSONALITY_SUPPLIED: Code = Code {
    name: "personality-supplied",
    severity: Severity::Note,
    explanation: "A function with an `invoke` or a `resume` now needs a personality, and this one names none, so llup chose it. Its \
        handlers became cleanups, which the unwinder enters only if some caller catches the exception.",
    remedy: "Name your language's personality, and write `catch ptr null` for `cleanup` where a handler must catch everything.",
};

documented! {
    /// Turns the exception handling from before LLVM 3.0 into `landingpad` and `resume`.
    ///
    /// The block that an `invoke` unwinds to gets a pad, whose clauses come from the nearest call to
    /// `llvm.eh.selector`. If other edges lead there too, the pad gets a block of its own. Where several pads
    /// lead to one use of the exception, they pass it in an `alloca`. An `unwind` that can be reached with no pad on the way is an error.
    ///
    /// ```llvm
    /// define void @run() {
    ///   invoke void @work() to label %done unwind label %failed
    /// failed:
    ///   %e = call ptr @llvm.eh.exception()
    ///   %id = call i32 (ptr, ptr, ...) @llvm.eh.selector(ptr %e, ptr @handler, ptr @error_type)
    ///   unwind
    /// done:
    ///   ret void
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define void @run() personality ptr @handler {
    ///   invoke void @work() to label %done unwind label %failed
    /// failed:
    ///   %pad = landingpad { ptr, i32 }
    ///           catch ptr @error_type
    ///   %e = extractvalue { ptr, i32 } %pad, 0
    ///   %id = extractvalue { ptr, i32 } %pad, 1
    ///   resume { ptr, i32 } %pad
    /// done:
    ///   ret void
    /// }
    /// ```
    ID = "landing-pads"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::new(3, 0))
        .reports([&NO_MODERN_HANDLING, &UNWIND_WITHOUT_EXCEPTION, &PERSONALITY_SUPPLIED])
        .removes(&[UNWIND])
        .on_module(prepare)
}

fn prepare(cx: &mut Context<'_>) -> Option<()> {
    let declaration = intrinsics::change_declarations(cx);
    let may_call = declaration.is_some() || may_call_undeclared(cx);
    let personality = std::sync::OnceLock::new();
    cx.on(&[BODY], move |body, cx| {
        let function = ast::Function::cast(cx.parent()?)?;
        let calls = if may_call { intrinsics::calls(function, cx) } else { Vec::new() };
        // Where a text is cut short or is invalid on purpose, a missing pad is no sign of age.
        let lacks_personality =
            cx.is_in(Regions::MODULE) && function.global().property(PERSONALITY_KW).is_none();
        let is_old = |last: Node<'_>| match last.kind() {
            INVOKE | RESUME => lacks_personality,
            kind => kind == UNWIND,
        };
        let mut terminators = body.children().filter_map(|block| block.children().next_back());
        if calls.is_empty() && !terminators.any(is_old) {
            return None;
        }
        let module = cx.module();
        let usual = || personality.get_or_init(|| usual_personality(module)).clone();
        // Calls stand or fall with the declarations.
        let subject = declaration.filter(|_| !calls.is_empty()).unwrap_or(body.range());
        cx.fix_part(subject, function.name()?, |cx| upgrade(function, &calls, usual, cx)).ok()
    });
    Some(())
}

fn upgrade<'a>(
    function: ast::Function<'a>,
    calls: &[OldCall<'a>],
    usual_personality: impl FnOnce() -> Name<'static>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let scope = cx.scope(function);
    let flow = Flow::new(&scope, calls);
    let readers = calls
        .iter()
        .filter(|old| matches!(old.intrinsic, Intrinsic::Exception | Intrinsic::Selector));
    let mut sources =
        readers.map(|old| old.block).chain(flow.ending_in(UNWIND)).map(|block| flow.source(block));
    let pads = Pads::add(&flow, sources.any(Source::is_mixed), &scope, cx)?;
    calls.iter().try_for_each(|old| old.rewrite(&flow, &pads, cx))?;
    flow.ending_in(UNWIND).try_for_each(|block| resume(block, &flow, &pads, cx))?;

    let selectors = calls.iter().filter(|old| old.intrinsic == Intrinsic::Selector);
    let mut named: Vec<_> = selectors.filter_map(|old| old.call.args().nth(1)).collect();
    named.extend(personalities::on_pads(function));
    let resumes = calls.iter().any(|old| old.intrinsic == Intrinsic::Resume)
        || flow.ending_in(UNWIND).any(|block| flow.source(block) == Source::Entry)
        || (named.is_empty() && flow.ending_in(RESUME).next().is_some());
    if !(pads.has_new() || resumes) || !cx.claim(function.body()?) {
        return Some(());
    }
    if !named.is_empty() || function.global().property(PERSONALITY_KW).is_some() {
        return set_personality(function, named.into_iter(), cx);
    }
    let name = usual_personality();
    cx.report(
        &PERSONALITY_SUPPLIED,
        function.name()?,
        format!("this gets the personality `@{name}`"),
    );
    cx.declare(name.clone(), format!("declare i32 @{name}(...)"));
    write_personality(function, text!("ptr @{}", name), cx)
}

/// Replaces the `unwind` that ends a block.
fn resume<'a>(
    block: usize,
    flow: &Flow<'_, 'a>,
    pads: &Pads<'a>,
    cx: &mut Context<'a>,
) -> Option<()> {
    let (unwind, source) = (flow.terminator(block)?, flow.source(block));
    match source {
        Source::Unreachable => {
            cx.replace(unwind.operation(), "unreachable");
            return Some(());
        }
        Source::Entry => cx.report(
            &NO_MODERN_HANDLING,
            unwind,
            "no handler leads here, so there is no exception to resume",
        ),
        Source::PadOrEntry => cx.report(
            &UNWIND_WITHOUT_EXCEPTION,
            unwind,
            "this can be reached with no exception to resume",
        ),
        Source::Pad(_) | Source::Pads => {}
    }
    let exception = pads.exception(source, unwind, cx);
    cx.replace(unwind.operation(), text!("resume {} {}", PAD_TYPE, exception));
    Some(())
}

/// The personality that the rest of a module uses, going by its name, or else the default.
fn usual_personality(module: &Module<'_>) -> Name<'static> {
    let mut names = module.items_of(FUNCTION).filter_map(|function| function.name());
    let found = names.find(|name| {
        name.as_str().is_some_and(|name| name.starts_with("__") && name.contains("_personality"))
    });
    found.map_or(DEFAULT_PERSONALITY.into(), Name::into_owned)
}
