//! The new `landingpad`s, and how their values get to where the exception is used.

use llup_ir::Scope;
use rustc_hash::FxHashMap;

use super::flow::{Flow, FlowBlock, Source};
use super::{NO_MODERN_HANDLING, PAD_TYPE};
use crate::constants::without_no_ops;
use crate::edges::{self, Detour};
use crate::prelude::*;

/// How much deeper than its pad LLVM indents a clause.
const CLAUSE_INDENT: &str = "        ";

pub(super) struct Pads<'a> {
    function: Node<'a>,
    /// The result of the pad in each block that has one.
    values: FxHashMap<usize, Text>,
    /// The `alloca` that every pad stores its result in, if one is needed.
    slot: Option<Name<'static>>,
    has_new: bool,
}

impl<'a> Pads<'a> {
    /// Gives a pad to every block that an `invoke` unwinds to.
    pub(super) fn add(
        flow: &Flow<'_, 'a>,
        needs_slot: bool,
        scope: &Scope<'a>,
        cx: &mut Context<'a>,
    ) -> Option<Pads<'a>> {
        let function = scope.root();
        let slot = needs_slot.then(|| cx.new_local(function, "pad.slot"));
        if let Some(slot) = &slot {
            let first = ast::Function::cast(function)?.instructions().next()?;
            cx.insert_line_first(first, text!("%{} = alloca {}", slot, PAD_TYPE));
        }
        let mut pads = Pads { function, values: FxHashMap::default(), slot, has_new: false };
        for (at, handler) in
            flow.blocks.iter().enumerate().filter(|(_, block)| !block.invokes.is_empty())
        {
            pads.add_to(at, handler, flow, scope, cx)?;
        }
        Some(pads)
    }

    pub(super) fn has_new(&self) -> bool {
        self.has_new
    }

    /// The current exception, as a value that `user` can take.
    pub(super) fn exception(
        &self,
        source: Source,
        user: ast::Instruction<'a>,
        cx: &mut Context<'a>,
    ) -> Text {
        match (source, &self.slot) {
            (Source::Pad(block), _) if self.values.contains_key(&block) => {
                self.values[&block].clone()
            }
            (_, Some(slot)) if source.is_mixed() => {
                let loaded = cx.new_local(user, "pad.value");
                cx.insert_line_before(
                    user,
                    text!("%{} = load {}, ptr %{}", loaded, PAD_TYPE, slot),
                );
                text!("%{}", loaded)
            }
            _ => text!("undef"),
        }
    }

    fn add_to(
        &mut self,
        at: usize,
        handler: &FlowBlock<'_, 'a>,
        flow: &Flow<'_, 'a>,
        scope: &Scope<'a>,
        cx: &mut Context<'a>,
    ) -> Option<()> {
        let mut instructions = ast::Block::cast(handler.local.node)?.instructions();
        let first = instructions.find(|instruction| instruction.kind() != PHI)?;
        if first.kind() == LANDING_PAD {
            let value = text!("{}", scope.defined_by(first.node())?);
            let next = instructions.next()?;
            self.store(&value).into_iter().for_each(|store| cx.insert_line_first(next, store));
            self.values.insert(at, value);
        } else if matches!(first.kind(), CATCH_SWITCH | CLEANUP_PAD) {
            // A funclet has no value that stands for the exception.
        } else if handler.predecessors.is_empty() {
            let (value, lines) = self.new_pad(handler.selector, cx);
            lines.into_iter().for_each(|line| cx.insert_line_first(first, line));
            self.values.insert(at, value);
        } else {
            let detour = |&from: &usize| {
                Some(Detour {
                    from: flow.blocks[from].local.clone(),
                    labels: vec![flow.terminator(from)?.successors().nth(1)?],
                    name: cx.new_local(self.function, "lpad"),
                    lines: self.new_pad(handler.selector, cx).1,
                })
            };
            let detours: Vec<_> = handler.invokes.iter().map(detour).collect::<Option<_>>()?;
            edges::add_detours(handler.local, &detours, scope, cx)?;
        }
        Some(())
    }

    /// The result and the lines of a new pad.
    fn new_pad(
        &mut self,
        selector: Option<ast::Call<'a>>,
        cx: &mut Context<'a>,
    ) -> (Text, Vec<Text>) {
        self.has_new = true;
        let value = text!("%{}", cx.new_local(self.function, "pad"));
        let items: Vec<_> = selector.into_iter().flat_map(|call| call.args().skip(2)).collect();
        let clauses = clauses(&items, cx.module()).unwrap_or_else(|item| {
            cx.report(
                &NO_MODERN_HANDLING,
                item,
                "this is neither a constant type nor the length of a filter",
            );
            Vec::new()
        });
        let mut lines = vec![text!("{} = landingpad {}", value, PAD_TYPE)];
        lines.extend(clauses.iter().map(|clause| text!("{}{}", CLAUSE_INDENT, clause)));
        lines.extend(self.store(&value));
        (value, lines)
    }

    fn store(&self, value: &Text) -> Option<Text> {
        self.slot.as_ref().map(|slot| text!("store {} {}, ptr %{}", PAD_TYPE, value, slot))
    }
}

/// What the items of a selector say: a pointer is a type to catch, 0 is a cleanup, and any other number
/// is the length of a filter, itself included. The error is an item that is none of these.
fn clauses<'a>(
    mut items: &[ast::TypedValue<'a>],
    module: &Module<'_>,
) -> Result<Vec<Text>, ast::TypedValue<'a>> {
    let (mut clauses, mut is_cleanup) = (Vec::new(), items.is_empty());
    let type_info = |&item: &ast::TypedValue<'a>| type_info(item, module).ok_or(item);
    while let Some((item, rest)) = items.split_first() {
        items = rest;
        match item.as_integer() {
            None => clauses.push(text!("catch {}", type_info(item)?)),
            Some(0) => is_cleanup = true,
            Some(1) => clauses.push(text!("filter [0 x ptr] zeroinitializer")),
            Some(length) => {
                let count = usize::try_from(length).map_err(|_| *item)? - 1;
                let (allowed, rest) = items.split_at_checked(count).ok_or(*item)?;
                let allowed = allowed.iter().map(type_info).collect::<Result<Vec<_>, _>>()?;
                clauses.push(text!("filter [{} x ptr] [{}]", count, Text::join(allowed, ", ")));
                items = rest;
            }
        }
    }
    Ok(is_cleanup.then(|| text!("cleanup")).into_iter().chain(clauses).collect())
}

fn type_info(item: ast::TypedValue<'_>, module: &Module<'_>) -> Option<Text> {
    let value =
        Some(without_no_ops(module, item.value()?)).filter(|value| value.kind() != LOCAL_REF)?;
    let name = ast::Reference::cast(value).map(ast::Reference::name);
    let Some(name) = name.filter(|name| {
        matches!(name.as_str(), Some("llvm.eh.catch.all.value" | ".llvm.eh.catch.all.value"))
    }) else {
        return Some(text!("ptr {}", value));
    };
    // This global stands for its content.
    let content = module.global(&name)?.cast::<ast::GlobalVariable<'_>>()?.initializer()?;
    let content = without_no_ops(module, content);
    matches!(content.kind(), GLOBAL_REF | LITERAL).then(|| text!("ptr {}", content.text()))
}
