use llup_ir::{DataLayout, Local, Scope};
use rustc_hash::{FxHashMap, FxHashSet};

use super::mangle;
use super::rule::{self, Change, Expansion, Intrinsic, Sample};
use crate::prelude::*;

static LIFETIME_WIDENED: Code = Code {
    name: "lifetime-widened",
    severity: Severity::Note,
    explanation: "A lifetime marker covered only part of this `alloca`, or reached it through a `phi` or a `select`. \
        LLVM 22 has no such marker, so llup removed all of its markers. The program means the same, but the `alloca` no \
        longer shares its stack slot, and sanitizers no longer see a use after its scope.",
    remedy: "None is needed. To have the slot shared again, mark the whole `alloca` by hand, or split it.",
};

const STEMS: [&str; 2] = ["lifetime.start", "lifetime.end"];

documented! {
    /// Drops the size from lifetime markers, and points them at the `alloca` itself.
    ///
    /// Since LLVM 22 a marker is for a whole `alloca`, and nothing else. Markers on other memory go.
    /// Where one was for only part of an `alloca`, it would now end the life of the rest as well, so all
    /// markers of that `alloca` go. That only keeps it alive for longer.
    ///
    /// ```llvm
    /// define void @f() {
    ///   %x = alloca i32
    ///   %bytes = bitcast i32* %x to i8*
    ///   call void @llvm.lifetime.start.p0i8(i64 4, i8* %bytes)
    ///   ret void
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define void @f() {
    ///   %x = alloca i32
    ///   %bytes = bitcast ptr %x to ptr
    ///   call void @llvm.lifetime.start.p0(ptr %x)
    ///   ret void
    /// }
    /// ```
    ///
    /// Going back, a marker gets the size of its `alloca`, or -1 for "all of it" where the text does not tell.
    /// With `--to 21` that becomes
    ///
    /// ```llvm
    /// define void @f() {
    ///   %x = alloca i32
    ///   %bytes = bitcast ptr %x to ptr
    ///   call void @llvm.lifetime.start.p0(i64 4, ptr %x)
    ///   ret void
    /// }
    /// ```
    ID = "lifetime-markers"
}

pub(super) fn pass() -> Pass {
    rule::pass(ID, PAGE, drop_size)
        .since(Release::major(22))
        .reports([&LIFETIME_WIDENED])
        .on_module(|cx| {
            rule::apply(drop_size, cx)?;
            cx.on(&[FUNCTION], settle_markers);
            Some(())
        })
        .on_in(Regions::PATTERN, &[PATTERN], |pattern, cx| {
            rule::upgrade_partial_call(drop_size, samples, pattern, cx)
        })
        .and_back(|_| {
            let samples = || STEMS.map(|stem| (stem, vec![Type::PTR])).into();
            let hook = |cx: &mut Context<'_>| {
                erase_leftovers(cx);
                rule::apply(add_size, cx)
            };
            rule::pass(ID, PAGE, add_size).on_module(hook).on_in(
                Regions::PATTERN,
                &[PATTERN],
                move |pattern, cx| rule::upgrade_partial_call(add_size, samples, pattern, cx),
            )
        })
}

fn samples() -> Vec<Sample> {
    STEMS.map(|stem| (stem, vec![Type::Int(64), Type::PTR])).into()
}

/// A call to a marker that still has its size.
struct Marker<'a> {
    call: ast::Call<'a>,
    /// What its fix is a part of.
    subject: TextRange,
    stem: &'static str,
    size: ast::TypedValue<'a>,
    pointer: ast::TypedValue<'a>,
}

fn drop_size(old: &Intrinsic<'_>) -> Option<Change> {
    let is_marker = STEMS.iter().any(|stem| old.is(stem));
    (is_marker && matches!(old.params(), [Type::Int(_), _])).then(|| old.adapt().without(0))?.done()
}

fn add_size(old: &Intrinsic<'_>) -> Option<Change> {
    let is_marker = STEMS.iter().any(|stem| old.is(stem));
    let size = |site: &mut Expansion<'_, '_>| match site.cx.is_in(Regions::PATTERN) {
        true => Some(text!("{}", rule::ANY_INTEGER)),
        false => Some(text!("{}", marked_size(site).unwrap_or(-1))),
    };
    (is_marker && matches!(old.params(), [Type::Pointer(..)]))
        .then(|| old.adapt().inserting_by(0, Type::Int(64), size))?
        .done()
}

/// LLVM 22 leaves a declaration that takes only a size where it has upgraded markers, and older releases crash on it.
fn erase_leftovers(cx: &mut Context<'_>) {
    let module = cx.module();
    for stem in STEMS {
        let name = format!("llvm.{stem}.i64");
        let leftover = module.global(&name.as_str().into()).filter(|_| cx.is_whole());
        let is_unused = |&item: &_| module.uses_of_globals(|_| true).count(item) == 0;
        if let Some(item) = leftover.filter(is_unused).filter(|&item| cx.claim(item)) {
            _ = cx.fix(item, |cx| {
                cx.erase_item(item);
                Some(())
            });
        }
    }
}

fn marked_size(site: &Expansion<'_, '_>) -> Option<i128> {
    let (call, module) = (site.original(), site.cx.module());
    let scope = site.cx.scope(call);
    let alloca = scope.definition(call.args().next()?.value()?)?.node;
    let ty = module.ty(alloca.type_child().filter(|_| alloca.kind() == ALLOCA)?)?;
    let count = alloca.view().map_or(Some(1), ast::TypedValue::as_integer)?;
    let bytes = module.layout().size(&ty)?;
    let is_certain = module.data_layout().is_some()
        || module.layout().with_pointer_bits(32).size(&ty) == Some(bytes);
    count.checked_mul(bytes.into()).filter(|&size| is_certain && i64::try_from(size).is_ok())
}

fn settle_markers<'a>(function: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    cx.module().item_at(function.range().start()).filter(|it| it.may_mention("llvm.lifetime."))?;
    let instructions = ast::Function::cast(function)?.instructions();
    let markers: Vec<Marker<'a>> = instructions.filter_map(|it| Marker::of(it, cx)).collect();
    markers.first()?;
    let scope = cx.scope(function);
    let mut origins = Origins { scope: &scope, known: Default::default() };
    let objects: Vec<_> = markers.iter().map(|marker| origins.of(marker.pointer)).collect();
    let is_whole = |marker: &Marker<'a>, object: Option<&Local<'a>>| {
        object.is_some_and(|it| it.node.kind() == ALLOCA && marker.covers(it.node, cx.module()))
    };
    let partial =
        markers.iter().zip(&objects).filter(|&(marker, &object)| !is_whole(marker, object));
    let unmarked =
        sources(&scope, partial.filter_map(|(marker, _)| marker.pointer.value()).collect());
    let marked = objects.iter().flatten().filter(|object| object.node.kind() == ALLOCA);
    let mut reported = FxHashSet::default();
    for alloca in marked.filter(|it| unmarked.contains(&it.name) && reported.insert(&it.name)) {
        cx.report(&LIFETIME_WIDENED, alloca.node, "this now lives as long as its function");
    }
    for (marker, object) in markers.iter().zip(objects) {
        _ = cx.fix_part(marker.subject, marker.call, |cx| {
            match object.filter(|object| !unmarked.contains(&object.name)) {
                Some(alloca) => marker.point_at(alloca, cx)?,
                // An excerpt may leave the definition out.
                None if object.is_none() && !cx.is_in(Regions::WHOLE) => {}
                None if marker.claim(cx) => cx.erase(marker.call),
                None => {}
            }
            Some(())
        });
    }
    Some(())
}

impl<'a> Marker<'a> {
    fn of(instruction: ast::Instruction<'a>, cx: &Context<'_>) -> Option<Marker<'a>> {
        let call = ast::Call::cast(instruction.node()).filter(|call| call.kind() == CALL)?;
        let stem = STEMS.into_iter().find(|stem| rule::calls(call, stem))?;
        let subject = rule::subject(&rule::intrinsic_name(rule::callee(call)?)?, call, cx);
        let mut args = call.args();
        Some(Marker { call, subject, stem, size: args.next()?, pointer: args.next()? })
    }

    /// Whether its size is not known to fall short of an `alloca`. The size -1 stood for all of it.
    fn covers(&self, alloca: Node<'_>, module: &Module<'_>) -> bool {
        let Some(size) = self.size.as_integer().filter(|&size| size >= 0) else { return true };
        let Some(ty) = alloca.type_child().and_then(|ty| module.ty(ty)) else { return true };
        let count = alloca.view().map_or(Some(1), ast::TypedValue::as_integer);
        let fits = |layout: DataLayout<'_>| {
            let bytes = ty.bits().map(|bits| bits.div_ceil(8)).or_else(|| layout.size(&ty));
            bytes.is_none_or(|bytes| {
                count.is_some_and(|count| size >= count.saturating_mul(bytes.into()))
            })
        };
        // With no layout in the text, the target may well have narrow pointers.
        fits(module.layout())
            || (module.data_layout().is_none() && fits(module.layout().with_pointer_bits(32)))
    }

    fn point_at(&self, alloca: &Local<'a>, cx: &mut Context<'a>) -> Option<()> {
        let (module, written) = (cx.module(), self.pointer.value()?);
        let ty = Type::pointer(module.address_space(alloca.node)?, None);
        if module.operand_type(self.pointer)? != ty {
            let name = Name::from(format!("llvm.{}", mangle::overloaded(self.stem, [&ty])?));
            let range = self.call.callee()?.range().cover(self.call.arg_list()?.range());
            self.claim(cx).then(|| cx.replace(range, text!("@{}({} {})", name, ty, alloca)));
            cx.declare(name.clone(), format!("declare void @{name}({ty})"));
        } else if Name::parse(written.text()) != alloca.name {
            cx.replace(written, alloca);
        }
        Some(())
    }

    /// Keeps the rule from this call.
    fn claim(&self, cx: &mut Context<'a>) -> bool {
        rule::callee(self.call).is_some_and(|callee| rule::claim_use(callee, Some(self.call), cx))
    }
}

/// Finds what pointers are, behind casts and GEPs that do not move them.
struct Origins<'s, 'a> {
    scope: &'s Scope<'a>,
    /// So that each cast is followed once, however many markers lie behind it.
    known: FxHashMap<&'s Name<'a>, Option<&'s Local<'a>>>,
}

impl<'s, 'a> Origins<'s, 'a> {
    fn of(&mut self, pointer: ast::TypedValue<'a>) -> Option<&'s Local<'a>> {
        let mut passed = Vec::new();
        let mut origin = self.scope.definition(pointer.value()?);
        while let Some((local, operand)) = origin.and_then(|it| Some((it, same_address(it.node)?)))
        {
            if let Some(&known) = self.known.get(&local.name) {
                origin = known;
                break;
            }
            // Unreachable code may have a cycle, which ends here.
            self.known.insert(&local.name, None);
            passed.push(&local.name);
            origin = self.scope.definition(operand);
        }
        self.known.extend(passed.into_iter().map(|name| (name, origin)));
        origin
    }
}

/// The operand of an instruction that only gives an address another type.
fn same_address(instruction: Node<'_>) -> Option<Node<'_>> {
    let is_same = match instruction.kind() {
        CAST => {
            instruction.token_where(|kind| matches!(kind, BITCAST_KW | ADDRSPACECAST_KW)).is_some()
        }
        GEP => ast::Access::cast(instruction)?.indices().all(|index| index.as_integer() == Some(0)),
        _ => false,
    };
    instruction.view::<ast::TypedValue<'_>>().filter(|_| is_same)?.value()
}

/// All locals that these pointers may be derived from, themselves included.
fn sources<'s, 'a>(scope: &'s Scope<'a>, mut pointers: Vec<Node<'a>>) -> FxHashSet<&'s Name<'a>> {
    let mut seen = FxHashSet::default();
    while let Some(pointer) = pointers.pop() {
        if let Some(local) = scope.definition(pointer)
            && seen.insert(&local.name)
            && matches!(local.node.kind(), CAST | GEP | PHI | SELECT)
        {
            pointers.extend(local.node.descendants().filter(|node| node.kind() == LOCAL_REF));
        }
    }
    seen
}
