//! Makes a pass of a [`Rule`], which says from an intrinsic's old name and signature what becomes of it.
//!
//! A rule sees neither declarations nor calls. It is asked once for each declaration, and for each
//! call whose declaration is out of sight. Its [`Change`] either [adapts](Intrinsic::adapt) the name
//! and the signature, or [expands](Change::expand) each call to other instructions.

mod adapt;
mod expansion;
mod mentions;
mod partial;

use llup_engine::codes::INCOMPLETE_EXCERPT;
use llup_ir::Signature;
use rustc_hash::FxHashMap;

use super::table;
use crate::prelude::*;

pub(super) use self::adapt::Adaptation;
pub(super) use self::expansion::{Expansion, Value};
pub(super) use self::mentions::mentions;
pub(super) use self::partial::{ANY_INTEGER, Sample, upgrade_partial_call};

static UNFIT_USE: Code = Code {
    name: "unfit-intrinsic-use",
    severity: Severity::Error,
    explanation: "This intrinsic changed or is gone. llup rewrites its calls, but this use is no call, or \
        its operands are not what the intrinsic took: there are too few, or one that must be a literal is not.",
    remedy: "Rewrite this use by hand.",
};

/// What becomes of an intrinsic, or `None` to leave it to later passes.
pub(super) type Rule = fn(&Intrinsic<'_>) -> Option<Change>;

/// Old stems and their new ones. The first row holds, in either direction, that turns a name which the target
/// lacks into one that it has.
pub(super) type Renames = &'static [(&'static str, &'static str)];

/// An intrinsic as the input has it.
pub(super) struct Intrinsic<'a> {
    /// Its name, without `llvm.`.
    pub(super) name: &'a str,
    pub(super) signature: &'a Signature,
    pub(super) target: Release,
    pub(super) module: &'a Module<'a>,
}

/// What a [`Rule`] makes of an intrinsic.
pub(super) enum Change {
    /// It is still called, by another name or with another signature.
    Adapt(Box<Adaptation>),
    /// Each call becomes other instructions, and the declaration goes.
    Expand(Box<Recipe>),
}

/// Writes instructions for one call, and gives the value of the call. `None` refuses the call.
type Recipe = dyn Fn(&mut Expansion<'_, '_>) -> Option<Value> + Send + Sync;

impl Intrinsic<'_> {
    /// Whether its name is `stem`, with or without suffixes.
    pub(super) fn is(&self, stem: &str) -> bool {
        has_stem(self.name, stem)
    }

    /// Whether the target lacks it.
    pub(super) fn is_missing(&self) -> bool {
        table::find(self.name, self.target).is_none()
    }

    /// The types of its fixed parameters.
    pub(super) fn params(&self) -> &[Type] {
        &self.signature.params
    }

    /// The type of its result.
    pub(super) fn result(&self) -> &Type {
        &self.signature.result
    }

    /// Begins an adaptation that changes nothing yet.
    pub(super) fn adapt(&self) -> Adaptation {
        Adaptation::new(self)
    }

    /// Begins an adaptation to the name that a list of [`Renames`] gives it.
    pub(super) fn renamed_by(&self, renames: Renames) -> Option<Adaptation> {
        Some(self.adapt().named(&new_name(self.name, renames, self.target)?))
    }
}

impl Change {
    /// Puts what `recipe` writes in the place of each call. Its value is cast to the type of the call.
    pub(super) fn expand(
        recipe: impl Fn(&mut Expansion<'_, '_>) -> Option<Value> + Send + Sync + 'static,
    ) -> Option<Change> {
        Some(Change::Expand(Box::new(recipe)))
    }
}

/// The pass that applies a rule to each intrinsic that no earlier pass has claimed.
pub(super) fn pass(id: PassId, page: &'static str, rule: Rule) -> Pass {
    Pass::new(id)
        .documented(page)
        .serves(Regions::ALL)
        .reports([&UNFIT_USE, &super::invalid_calls::INVALID_CALL])
        .on_module(move |cx| apply(rule, cx))
        .on_in(Regions::PATTERN, &[FUNCTION], move |node, cx| change_pattern(rule, node, cx))
}

/// The module hook of [`pass`]. It is `None` if the rule has no work in this module.
pub(super) fn apply(rule: Rule, cx: &mut Context<'_>) -> Option<()> {
    let mut declared = FxHashMap::default();
    let module = cx.module();
    for (item, signature) in module.declared_intrinsics().zip(module.intrinsic_signatures()) {
        let (Some(name), Some(signature)) = (item.name(), signature) else { continue };
        let Some(change) = ask(rule, &name, signature, cx) else { continue };
        if let Some(function) = item.cast().filter(|_| is_complete(item.node()) && cx.claim(item)) {
            let subject = subject(&name, item, cx);
            _ = cx.fix_part(subject, item, |cx| change_declaration(function, &name, &change, cx));
            declared.entry(name.into_owned()).or_insert(change);
        }
    }
    if declared.is_empty() && !may_call_undeclared(cx) {
        return None;
    }
    cx.on(&[CALL, INVOKE, GLOBAL_REF], move |node, cx| {
        let call = ast::Call::cast(node);
        let reference = call.map_or(Some(node), callee)?;
        let name = intrinsic_name(reference)?;
        let undeclared;
        let change = match declared.get(&name) {
            Some(change) => change,
            None if cx.is_in(Regions::WHOLE) && cx.module().global(&name).is_some() => return None,
            None => {
                let signature = cx.call_signature(call.filter(|_| is_complete(node))?)?;
                undeclared = ask(rule, &name, &signature, cx)?;
                &undeclared
            }
        };
        claim_use(reference, call, cx).then_some(())?;
        let changed = cx.fix_part(subject(&name, node, cx), reference, |cx| {
            change_use(reference, call, change, cx).or_else(|| {
                let message = format!("this use of `@{name}` has no modern form");
                refuse(&UNFIT_USE, reference, message, cx);
                None
            })
        });
        changed.ok()
    });
    Some(())
}

/// What the fixes of an intrinsic's uses are parts of: its declaration, or else each is by itself.
pub(super) fn subject(name: &Name<'_>, used: impl Ranged, cx: &Context<'_>) -> TextRange {
    cx.module().global(name).map_or(used.range(), |declaration| declaration.range())
}

/// Takes a reference to an intrinsic, and the call that it is the callee of, from all later passes.
pub(super) fn claim_use(
    reference: Node<'_>,
    call: Option<ast::Call<'_>>,
    cx: &mut Context<'_>,
) -> bool {
    !cx.is_claimed(reference) && call.is_none_or(|call| cx.claim(call)) && cx.claim(reference)
}

/// Reports an error. A text that is no valid module has no result to refuse, and gets a warning.
pub(super) fn refuse(error: &'static Code, at: impl Ranged, message: String, cx: &mut Context<'_>) {
    cx.report(if cx.is_in(Regions::MODULE) { error } else { &INCOMPLETE_EXCERPT }, at, message);
}

/// The name that a list of [`Renames`] gives an intrinsic, with its old suffixes.
pub(super) fn new_name(old: &str, renames: Renames, target: Release) -> Option<String> {
    let rows = renames.iter().flat_map(|&(older, newer)| [(older, newer), (newer, older)]);
    let rows = rows.filter(|(from, _)| has_stem(old, from));
    let mut names = rows.map(|(from, to)| format!("{to}{}", &old[from.len()..]));
    names.find(|new| table::find(new, target).is_some() && table::find(old, target).is_none())
}

/// Makes a `call` of an `invoke`, and keeps its edges.
pub(super) fn call_instead<'a>(invoke: ast::Call<'a>, cx: &mut Context<'a>) -> Option<()> {
    let mut site = Expansion::new(invoke, cx)?;
    let value = site.emit_original(site.result_type().clone())?;
    site.finish(value)
}

/// Declares a function, unless the module has it.
pub(super) fn declare(name: &Name<'_>, signature: &Signature, cx: &mut Context<'_>) {
    let params = signature.params.iter().map(Type::to_string);
    let params: Vec<String> =
        params.chain(signature.is_variadic.then(|| "...".to_owned())).collect();
    cx.declare(
        name.clone(),
        format!("declare {} @{name}({})", signature.result, params.join(", ")),
    );
}

/// The intrinsics that a module declares.
pub(super) fn declarations<'a>(
    module: &'a Module<'a>,
) -> impl Iterator<Item = (Name<'static>, ast::Function<'a>)> {
    module.declared_intrinsics().filter_map(|item| Some((item.name()?.into_owned(), item.cast()?)))
}

/// Whether a module has declared this function before, as LLVM 2 allowed.
fn is_repeat(function: ast::Function<'_>, name: &Name<'_>, cx: &Context<'_>) -> bool {
    cx.is_in(Regions::MODULE) && subject(name, function, cx) != function.range()
}

/// A quick test: it is false only if the module calls no intrinsic of these stems.
pub(super) fn may_call(stems: &[&str], cx: &Context<'_>) -> bool {
    let is_wanted = |name: &str| stems.iter().any(|stem| has_stem(name, stem));
    may_call_undeclared(cx)
        || declarations(cx.module()).any(|(name, _)| unprefixed(&name).is_some_and(is_wanted))
}

/// Whether a call is to an intrinsic of this stem.
pub(super) fn calls(call: ast::Call<'_>, stem: &str) -> bool {
    let name = callee(call).and_then(intrinsic_name);
    name.as_ref().and_then(unprefixed).is_some_and(|name| has_stem(name, stem))
}

/// The global that a call names, also behind constant casts.
pub(super) fn callee(call: ast::Call<'_>) -> Option<Node<'_>> {
    let inner = |cast: &Node<'_>| cast.kind() == CONST_CAST;
    std::iter::successors(call.callee(), |node| {
        ast::Cast::cast(Some(*node).filter(inner)?)?.operand()?.value()
    })
    .find(|node| node.kind() == GLOBAL_REF)
}

/// The name in a reference to a global, if it begins with `llvm.`.
pub(super) fn intrinsic_name(reference: Node<'_>) -> Option<Name<'_>> {
    Some(Name::parse(reference.text())).filter(|name| unprefixed(name).is_some())
}

/// A name without its `llvm.`.
pub(super) fn unprefixed<'n>(name: &'n Name<'_>) -> Option<&'n str> {
    name.as_str()?.strip_prefix("llvm.")
}

/// Whether a name is `stem`, with or without suffixes.
pub(super) fn has_stem(name: &str, stem: &str) -> bool {
    name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// Whether the list of a call or declaration is all there, as it need not be in a pattern.
pub(super) fn is_complete(node: Node<'_>) -> bool {
    let list = node.child(ARG_LIST).or_else(|| node.child(PARAM_LIST));
    list.is_some_and(|list| {
        list.token(R_PAREN).is_some() && list.token(HOLE).is_none() && list.child(ERROR).is_none()
    })
}

/// Whether a name in a pattern has a wildcard or a variable in it, which a new name would lose.
fn has_holes(name: &str) -> bool {
    name.bytes().any(|byte| matches!(byte, b'{' | b'['))
}

fn ask(rule: Rule, name: &Name<'_>, signature: &Signature, cx: &Context<'_>) -> Option<Change> {
    let name = unprefixed(name).filter(|name| !has_holes(name))?;
    let old = Intrinsic { name, signature, target: cx.target(), module: cx.module() };
    match rule(&old)? {
        Change::Adapt(adaptation) => adaptation.settle(&old)?.done(),
        expansion => Some(expansion),
    }
}

fn change_declaration(
    function: ast::Function<'_>,
    name: &Name<'_>,
    change: &Change,
    cx: &mut Context<'_>,
) -> Option<()> {
    match change {
        // This is held back, so it must leave its new name to another declaration.
        _ if cx.is_skipped(function) => cx.erase(function),
        // Outside a whole module, two declarations of one name may be of two modules.
        Change::Adapt(new)
            if !cx.is_in(Regions::WHOLE)
                || (new.name() == name && !is_repeat(function, name, cx))
                || cx.take_global_name(new.name()) =>
        {
            new.change_declaration(function, cx)?;
        }
        _ => cx.erase_item(function),
    }
    Some(())
}

/// Changes a declaration in a pattern. Where it would go, that is reported: no check is ever dropped.
fn change_pattern<'a>(rule: Rule, node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let function = ast::Function::cast(node).filter(|_| is_complete(node))?;
    let name = Name::parse(function.name()?.text());
    unprefixed(&name)?;
    let change = ask(rule, &name, &cx.module().signature(function)?, cx)?;
    cx.claim(function).then_some(())?;
    let changed = cx.fix(function, |cx| match change {
        Change::Adapt(new) => new.change_declaration(function, cx),
        Change::Expand(_) => None,
    });
    changed.ok()
}

fn change_use<'a>(
    reference: Node<'a>,
    call: Option<ast::Call<'a>>,
    change: &Change,
    cx: &mut Context<'a>,
) -> Option<()> {
    match (call, change) {
        (Some(call), Change::Adapt(new)) => new.change_call(reference, Expansion::new(call, cx)?),
        (Some(call), Change::Expand(recipe)) => {
            let mut site = Expansion::new(call, cx)?;
            let value = recipe(&mut site)?;
            site.finish(value)
        }
        (None, Change::Adapt(new)) => {
            new.rename(reference.range(), cx);
            Some(())
        }
        (None, Change::Expand(_)) => None,
    }
}
