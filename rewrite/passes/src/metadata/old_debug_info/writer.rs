//! Puts today's nodes in the place of the descriptors, and adds those that had no counterpart.

use std::collections::hash_map::Entry;

use llup_ir::{Item, MetadataNode, MetadataOperand};
use llup_text::lines;
use rustc_hash::{FxHashMap, FxHashSet};

use super::super::{module_flags, nodes};
use super::descriptors::Old;
use super::dwarf::Kind;
use super::fields::Fields;
use super::layouts::Slot;
use super::links::{Links, named_lists};
use super::{Fault, UNITS, translation};
use crate::prelude::*;

pub(super) struct Writer<'w, 'c, 'a> {
    pub(super) cx: &'w mut Context<'c>,
    pub(super) links: &'w Links<'a>,
    /// What is left out. It is reported only if the translation is written.
    pub(super) notes: Vec<(TextRange, String)>,
    /// The descriptors of the globals that have their `!dbg`. Several units may list one.
    pub(super) attached: FxHashSet<Old<'a>>,
    /// The numbers of the descriptors that were written inside other nodes.
    new_numbers: FxHashMap<Old<'a>, u32>,
    /// The new nodes and the files, by their text.
    shared: FxHashMap<String, String>,
    /// What each list now holds. One tuple may have served as several.
    lists: FxHashMap<u32, Vec<String>>,
}

impl<'w, 'c, 'a> Writer<'w, 'c, 'a> {
    pub(super) fn new(cx: &'w mut Context<'c>, links: &'w Links<'a>) -> Writer<'w, 'c, 'a> {
        let (notes, attached, new_numbers, shared, lists) = Default::default();
        Writer { cx, links, notes, attached, new_numbers, shared, lists }
    }

    pub(super) fn write_descriptors(&mut self) -> Result<(), Fault> {
        let among = self.links.among;
        for file in among.of_kind(Kind::File) {
            let reference = self.reference(file);
            self.shared.entry(translation::file(file)).or_insert(reference);
        }
        let linked: FxHashSet<Old<'a>> = among.iter().flat_map(Old::targets).collect();
        let is_debug_info = |old: &Old<'a>| !old.may_be_other_metadata() || linked.contains(old);
        for old in among.iter().filter(is_debug_info) {
            if !self.links.is_valid(old) {
                // Any tuple of the right shape is taken for a location, or for an unknown descriptor.
                if !matches!(old.kind, Kind::Location | Kind::Unknown) && !old.is_made_up {
                    self.note(
                        old.node,
                        "this node lacks its function or its entity, so it stays unused",
                    );
                }
                continue;
            }
            if let Some(slot) = old.broken_links().next() {
                self.note( old.node, &format!("the part `{slot:?}` links to the wrong kind of node, so that link is left out"),
                );
            }
            if let Some(node) = self.translate(old)? {
                self.define(old, node);
            }
        }
        Ok(())
    }

    /// Lists the units, and says that the debug info is of today's version.
    pub(super) fn write_roots(&mut self) -> Result<(), Fault> {
        const WARN_IF_DIFFERENT: i128 = 2;
        const VERSION: &str = "Debug Info Version";
        let module = self.links.among.module;
        let known: FxHashSet<usize> = named_lists(module).map(|(item, _)| item.index()).collect();
        let is_unknown = |item: &Item<'_>| {
            let is_debug = |name: &str| name.starts_with("llvm.dbg.") && name != UNITS;
            item.name().is_some_and(|it| it.as_str().is_some_and(is_debug))
                && !known.contains(&item.index())
        };
        if let Some(list) = module.items_of(NAMED_METADATA).find(is_unknown) {
            return Err(Fault::at(list, "no release had this list"));
        }
        let units: Vec<String> =
            self.links.among.of_kind(Kind::Unit).map(|unit| self.reference(unit)).collect();
        let mut lists = module.named_metadata(UNITS);
        let mut old_lists = named_lists(module).map(|(item, _)| item);
        let definition = format!("!{UNITS} = {}", tuple(&units));
        match lists.next() {
            Some(list) if holds(list, &units) => {}
            Some(list) => self.cx.replace(list, tuple(&units)),
            None => match old_lists.next() {
                Some(first) => self.cx.replace(first, definition),
                None => self.cx.append_item(definition),
            },
        }
        old_lists.chain(lists.map(MetadataNode::item)).for_each(|item| self.cx.erase(item));
        match module_flags::flag(module, VERSION) {
            Some(version) if nodes::integer(version) == Some(3) => {}
            Some(version) => self.cx.replace(version, "i32 3"),
            None => module_flags::add_flag(WARN_IF_DIFFERENT, VERSION, "i32 3", self.cx),
        }
        Ok(())
    }

    pub(super) fn note(&mut self, at: impl Ranged, message: &str) {
        self.notes.push((at.range(), message.to_owned()));
    }

    /// `!4`
    pub(super) fn reference(&mut self, old: Old<'a>) -> String {
        let new_number = || *self.new_numbers.entry(old).or_insert_with(|| self.cx.new_metadata());
        format!("!{}", old.own_number().unwrap_or_else(new_number))
    }

    pub(super) fn link(&mut self, old: Old<'a>, slot: Slot) -> Option<String> {
        old.link(slot).map(|target| self.reference(target))
    }

    /// A reference to a node that no descriptor stood for.
    pub(super) fn new_node(&mut self, node: String) -> String {
        let entry = self.shared.entry(node).or_insert_with_key(|node| {
            let reference = format!("!{}", self.cx.new_metadata());
            self.cx.append_item(format!("{reference} = {node}"));
            reference
        });
        entry.clone()
    }

    /// A list of these elements, unless it is empty. The tuple in a part of a descriptor is used if it can be.
    pub(super) fn list(
        &mut self,
        old: Old<'a>,
        slot: Slot,
        elements: Vec<String>,
    ) -> Option<String> {
        let written = old.operand(slot).and_then(MetadataOperand::node);
        let Some((list, number)) = written.and_then(|list| Some((list, list.number()?))) else {
            return (!elements.is_empty()).then(|| tuple(&elements));
        };
        let is_right = holds(list, &elements);
        // A tuple of no descriptors, such as `!{i32 0}`, may also be a value or a hint.
        let is_own = || {
            let among = self.links.among;
            among.elements(list).into_iter().any(|element| among.get(element).is_some())
        };
        match self.lists.entry(number) {
            Entry::Occupied(entry) if *entry.get() == elements => {}
            Entry::Vacant(entry) if is_right => _ = entry.insert(elements),
            _ if elements.is_empty() => return None,
            Entry::Vacant(entry) if is_own() => {
                self.cx.replace(list, tuple(entry.insert(elements)))
            }
            _ => return Some(tuple(&elements)),
        }
        Some(format!("!{number}"))
    }

    pub(super) fn location(
        &mut self,
        (line, column): (i128, i128),
        scope: Option<Old<'a>>,
        inlined_at: Option<String>,
    ) -> String {
        Fields::of("!DILocation")
            .always("line", line as u32)
            .number("column", translation::column(column))
            .or_null("scope", scope.map(|scope| self.reference(scope)))
            .optional("inlinedAt", inlined_at)
            .finish()
    }

    fn define(&mut self, old: Old<'a>, node: String) {
        if old.own_number().is_none() {
            let reference = self.reference(old);
            return self.cx.append_item(format!("{reference} = {node}"));
        }
        self.cx.replace(old.node, node);
        let (text, end) = (self.links.among.module.text(), old.node.range().end());
        if let Some(comment) =
            lines::comment_after(text, end).filter(|&it| is_printed_tag(&text[it]))
        {
            self.cx.replace(comment.cover_offset(end), "");
        }
    }
}

pub(super) fn tuple(elements: &[String]) -> String {
    format!("!{{{}}}", elements.join(", "))
}

/// Whether a tuple has just these references and `null`s.
fn holds(list: MetadataNode<'_>, elements: &[String]) -> bool {
    let written = list.operands().map(|operand| match operand {
        MetadataOperand::Null => Some("null".to_owned()),
        _ => Some(format!("!{}", operand.node()?.number()?)),
    });
    written.eq(elements.iter().cloned().map(Some))
}

/// Whether a comment is only what LLVM printed to make a descriptor legible: `; [ DW_TAG_member ] [x] [line 2]`.
fn is_printed_tag(comment: &str) -> bool {
    comment.strip_prefix("; [ DW_TAG_").is_some_and(|rest| rest.trim_end().ends_with(']'))
}
