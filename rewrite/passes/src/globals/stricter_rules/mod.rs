mod attributes;
mod symbols;
mod types;

use crate::prelude::*;

pub(crate) static STRICTER_RULE: Code = Code {
    name: "stricter-rule",
    severity: Severity::Error,
    explanation: "Older releases of LLVM let this pass, and the target rejects it. There is more than one way to \
        mend it, and they differ in meaning.",
    remedy: "Change it by hand, as the message says, or pick an older target with `--to`.",
};

documented! {
    /// Refuses what LLVM once let pass, now rejects, and has no one modern form for.
    ///
    /// - Types: an integer of more than 2²³ bits, an address space past 2²⁴, a struct that holds itself, a value or an
    ///   initializer of a type with no body, a `label` as an argument, and an array after `catch`.
    /// - Functions: a call to a kernel or a shader, a `byval` parameter of one, an interrupt handler with no frame, and an
    ///   argument of 4 GiB in memory.
    /// - Attributes: an unknown denormal mode, frame pointer or kind of signing, a count that is no number, and a target
    ///   feature with no sign.
    /// - Globals: a NUL in a name, an `ifunc` whose resolver is not defined or returns no pointer, and a use of `llvm.used`
    ///   or of a list of constructors.
    ///
    /// ```llvm
    /// call spir_kernel void @blur()
    /// ```
    ID = "stricter-rules"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::MODULE)
        .reports([&STRICTER_RULE])
        .on(&[CONVENTION], check(attributes::of_convention))
        .on(&[ATTRIBUTE], check(attributes::of_attribute))
        .on(&[GLOBAL_VARIABLE, ALIAS, FUNCTION], check(symbols::of_name))
        .on(&[ALIAS], check(symbols::of_ifunc))
        .on(&[PRIMITIVE_TYPE], check(types::of_primitive))
        .on(&[ADDRESS_SPACE], check(types::of_address_space))
        .on(&[CLAUSE], check(types::of_clause))
        .on_module(check_module)
}

/// What is wrong, and the first release that says so.
struct Fault {
    since: u8,
    message: &'static str,
}

impl Fault {
    fn when(is_fault: bool, since: u8, message: &'static str) -> Option<Fault> {
        is_fault.then_some(Fault { since, message })
    }

    fn report(self, at: impl Ranged, cx: &mut Context<'_>) {
        if cx.target() >= Release::major(self.since) {
            cx.report(&STRICTER_RULE, at, self.message);
        }
    }
}

/// The visitor that reports what a rule finds.
fn check(
    rule: impl Fn(Node<'_>, &Context<'_>) -> Option<Fault> + Send + Sync + 'static,
) -> impl for<'a> Fn(Node<'a>, &mut Context<'a>) -> Option<()> + Send + Sync + 'static {
    move |node, cx| {
        let fault = rule(node, cx)?;
        fault.report(node.token(GLOBAL_NAME).map_or(node.range(), |name| name.range()), cx);
        Some(())
    }
}

/// Also adds the rules that few modules can break.
fn check_module(cx: &mut Context<'_>) -> Option<()> {
    const NO_STRUCT_CYCLES: u8 = 20;
    let module = cx.module();
    if symbols::has_reserved_list(module) {
        cx.on(&[GLOBAL_REF], check(symbols::of_use));
    }
    if cx.target() < Release::major(NO_STRUCT_CYCLES) {
        return Some(());
    }
    if let Some(definition) = types::struct_in_cycle(module) {
        let message = "a struct cannot hold itself, other than through a pointer";
        Fault { since: NO_STRUCT_CYCLES, message }.report(definition, cx);
    }
    // LLVM 2 let a later definition give the body, and the model knows only the first.
    let is_first =
        |it: llup_ir::Item<'_>| it.name().and_then(|name| module.type_def(&name)) == Some(it);
    let mut definitions = module.items_of(TYPE_DEF);
    if definitions.clone().any(|it| it.node().child(OPAQUE_TYPE).is_some())
        && definitions.all(is_first)
    {
        cx.on(&[NAMED_TYPE], check(types::of_named));
        cx.on(&[GLOBAL_VARIABLE], check(types::of_initializer));
    }
    Some(())
}
