//! Makes a pass of a [`Rule`], which says from an intrinsic's old name and signature what becomes of it.
//!
//! A rule sees neither declarations nor calls. It is asked once for each declaration, and for each
//! call whose declaration is out of sight. Its [`Change`] either [adapts](Intrinsic::adapt) the name
//! and the signature, or [expands](Change::expand) each call to other instructions.

mod adapt;
mod expansion;

use llup_ir::Signature;
use rustc_hash::FxHashMap;

use super::table;
use crate::prelude::*;

pub(super) use self::adapt::Adaptation;
pub(super) use self::expansion::{Expansion, Value};

static UNFIT_USE: Code = Code {
    name: "unfit-intrinsic-use",
    severity: Severity::Error,
    explanation: "This intrinsic changed or is gone. llup rewrites its calls, but this use is no call, or \
        its operands are not what the intrinsic took: there are too few, or one that must be a literal is not.",
    remedy: "Rewrite this use by hand.",
};

/// What becomes of an intrinsic, or `None` to leave it to later passes.
pub(super) type Rule = fn(&Intrinsic<'_>) -> Option<Change>;

/// Old stems and their new ones. The first row holds whose new name the target has, unless it has the old one.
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
        .reports([&UNFIT_USE, &super::invalid_calls::INVALID_CALL])
        .on_module(move |cx| apply(rule, cx))
}

/// The module hook of [`pass`]. It is `None` if the rule has no work in this module.
pub(super) fn apply(rule: Rule, cx: &mut Context<'_>) -> Option<()> {
    let mut declared = FxHashMap::default();
    let module = cx.module();
    for (item, signature) in module.declared_intrinsics().zip(module.intrinsic_signatures()) {
        let (Some(name), Some(signature)) = (item.name(), signature) else { continue };
        let Some(change) = ask(rule, &name, signature, cx) else { continue };
        if is_complete(item.node()) && cx.claim(item) {
            change_declaration(item.cast()?, &name, &change, cx);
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
            None if cx.is_whole() && cx.module().global(&name).is_some() => return None,
            None => {
                let signature = cx.call_signature(call.filter(|_| is_complete(node))?)?;
                undeclared = ask(rule, &name, &signature, cx)?;
                &undeclared
            }
        };
        match call {
            Some(call) if cx.claim(reference) && cx.claim(call) => {
                change_call(call, reference, change, cx)
            }
            None if cx.claim(reference) => change_reference(reference, change, cx),
            _ => {}
        }
        Some(())
    });
    Some(())
}

/// The name that a list of [`Renames`] gives an intrinsic, with its old suffixes.
pub(super) fn new_name(old: &str, renames: Renames, target: Release) -> Option<String> {
    let rows = renames.iter().filter(|(from, _)| has_stem(old, from));
    let mut names = rows.map(|(from, to)| format!("{to}{}", &old[from.len()..]));
    names.find(|new| table::find(new, target).is_some() && table::find(old, target).is_none())
}

/// Makes a `call` of an `invoke`, and keeps its edges.
pub(super) fn call_instead<'a>(invoke: ast::Call<'a>, cx: &mut Context<'a>) -> Option<()> {
    let mut site = Expansion::new(invoke, cx)?;
    let value = site.emit_original(site.result_type().clone())?;
    site.finish(value)
}

/// The intrinsics that a module declares.
pub(super) fn declarations<'a>(
    module: &'a Module<'a>,
) -> impl Iterator<Item = (Name<'static>, ast::Function<'a>)> {
    module.declared_intrinsics().filter_map(|item| Some((item.name()?.into_owned(), item.cast()?)))
}

/// Whether a module has declared this function before, as LLVM 2 allowed.
fn is_repeat(function: ast::Function<'_>, cx: &Context<'_>) -> bool {
    let first = function.name().and_then(|name| cx.module().global(&Name::parse(name.text())));
    cx.region() == RegionKind::Module
        && first.is_some_and(|first| first.range() != function.range())
}

/// Whether the module may have a call to an intrinsic of one of these stems.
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
    let text = reference.text();
    (text.starts_with("@llvm.") || text.starts_with("@\"llvm.")).then(|| Name::parse(text))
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

fn ask(rule: Rule, name: &Name<'_>, signature: &Signature, cx: &Context<'_>) -> Option<Change> {
    // A new name would lose the holes that a pattern has in the old one.
    let name = unprefixed(name).filter(|name| !name.bytes().any(|it| matches!(it, b'{' | b'[')))?;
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
) {
    match change {
        // Outside a whole module, two declarations of one name may be two modules or two checks.
        Change::Adapt(new)
            if !cx.is_whole()
                || (new.name() == name && !is_repeat(function, cx))
                || cx.take_global_name(new.name()) =>
        {
            new.change_declaration(function, cx);
        }
        // A check is never dropped.
        _ if cx.region() == RegionKind::Pattern => {}
        _ => cx.erase_item(function),
    }
}

fn change_call<'a>(call: ast::Call<'a>, callee: Node<'a>, change: &Change, cx: &mut Context<'a>) {
    let changed = Expansion::new(call, cx).and_then(|mut expansion| match change {
        Change::Adapt(new) => new.change_call(callee, expansion),
        Change::Expand(recipe) => {
            let value = recipe(&mut expansion)?;
            expansion.finish(value)
        }
    });
    if changed.is_none() {
        refuse(callee, cx);
    }
}

fn change_reference(reference: Node<'_>, change: &Change, cx: &mut Context<'_>) {
    match change {
        Change::Adapt(new) => cx.replace(reference, text!("@{}", new.name())),
        Change::Expand(_) => refuse(reference, cx),
    }
}

fn refuse(reference: Node<'_>, cx: &mut Context<'_>) {
    if cx.region() == RegionKind::Module {
        let message = format!("this use of `{}` has no modern form", reference.text());
        cx.report(&UNFIT_USE, reference, message);
    }
}
