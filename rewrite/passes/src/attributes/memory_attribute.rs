use std::borrow::Cow;
use std::fmt;

use super::memory_effects::MemoryEffects;
use super::{lists, renamed_attributes};
use crate::prelude::*;
use crate::releases::{self, HINT_DROPPED};

documented! {
    /// Joins `readonly`, `argmemonly` and their kin on a function or a call into one `memory(…)`.
    ///
    /// Each word narrowed what the others allowed, while one `memory` overrides another. So where the words
    /// are spread over a function and its `#N` groups, the groups are written out there. On a parameter they stay.
    /// For LLVM 15, effects that the words cannot say are widened to the nearest that they can.
    ///
    /// ```llvm
    /// declare i64 @length(ptr readonly) argmemonly nounwind readonly
    /// attributes #0 = { nounwind readnone }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// declare i64 @length(ptr readonly) nounwind memory(argmem: read)
    /// attributes #0 = { nounwind memory(none) }
    /// ```
    ///
    /// and with `--to 15` that becomes
    ///
    /// ```llvm
    /// declare i64 @length(ptr readonly) nounwind argmemonly readonly
    /// attributes #0 = { nounwind readnone }
    /// ```
    ID = "memory-attribute"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(16))
        .on(lists::HOLDERS, join_words)
        .and_back(|back| back.reports([&HINT_DROPPED]).on(&[ATTRIBUTE], split_into_words))
}

/// What a function may do to memory, and to which.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Effects {
    reads: bool,
    writes: bool,
    arguments: bool,
    inaccessible: bool,
    other: bool,
}

impl Effects {
    const ANY: Effects =
        Effects { reads: true, writes: true, arguments: true, inaccessible: true, other: true };

    /// What is left of these effects under an attribute.
    fn narrowed(self, attribute: ast::Attribute<'_>) -> Effects {
        match attribute.keyword() {
            READNONE_KW => Effects { reads: false, writes: false, ..self },
            READONLY_KW => Effects { writes: false, ..self },
            WRITEONLY_KW => Effects { reads: false, ..self },
            ARGMEMONLY_KW => Effects { inaccessible: false, other: false, ..self },
            INACCESSIBLEMEMONLY_KW => Effects { arguments: false, other: false, ..self },
            INACCESSIBLEMEM_OR_ARGMEMONLY_KW => Effects { other: false, ..self },
            _ => self,
        }
    }
}

impl fmt::Display for Effects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let access = match (self.reads, self.writes) {
            (false, false) => return f.write_str("memory(none)"),
            (true, false) => "read",
            (false, true) => "write",
            (true, true) => "readwrite",
        };
        match (self.other, self.arguments, self.inaccessible) {
            (true, ..) => write!(f, "memory({access})"),
            (_, true, true) => write!(f, "memory(argmem: {access}, inaccessiblemem: {access})"),
            (_, true, false) => write!(f, "memory(argmem: {access})"),
            (_, false, true) => write!(f, "memory(inaccessiblemem: {access})"),
            (_, false, false) => f.write_str("memory(none)"),
        }
    }
}

fn is_old_word(attribute: &ast::Attribute<'_>) -> bool {
    Effects::ANY.narrowed(*attribute) != Effects::ANY
}

fn join_words<'a>(holder: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let module = cx.module();
    let (mut has_words, mut group_count) = (false, 0);
    for attribute in lists::written(holder) {
        has_words |= is_old_word(&attribute);
        group_count += usize::from(attribute.keyword() == GROUP_ID);
    }
    // A group that stands alone is upgraded where it is defined.
    if !has_words && group_count < 2 {
        return None;
    }
    let groups: Vec<_> = lists::written(holder)
        .filter(|&group| lists::in_group(module, group).any(|found| is_old_word(&found)))
        .collect();
    if !has_words && groups.len() < 2 {
        return None;
    }
    let effects = lists::all(module, holder).fold(Effects::ANY, Effects::narrowed).to_string();
    let last = lists::written(holder).find(is_old_word);
    let last = last.or_else(|| lists::all(module, holder).find(is_old_word))?;
    // In one list LLVM lets the old words override a `memory`.
    let respell = |word: ast::Attribute<'a>| {
        let goes = is_old_word(&word) || word.keyword() == MEMORY_KW;
        goes.then_some(if word == last { effects.as_str() } else { "" })
    };
    for (word, new) in lists::written(holder).filter_map(|word| Some((word, respell(word)?))) {
        lists::replace_or_erase(word, new, cx);
    }
    for group in groups {
        lists::write_out(group, cx, |attribute, cx| {
            respell(attribute).map(Cow::from).or_else(|| {
                renamed_attributes::respell(attribute, lists::in_group(module, group), cx)
            })
        });
    }
    Some(())
}

fn split_into_words<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let attribute = ast::Attribute::cast(node).filter(|it| it.keyword() == MEMORY_KW)?;
    let rewrite = |cx: &mut Context<'a>| {
        let (words, is_exact) = MemoryEffects::of(attribute)?.as_words();
        lists::replace_or_erase(attribute, &words, cx);
        if !is_exact {
            releases::note_dropped(cx, node, "an access for each kind of memory", 16);
        }
        Some(())
    };
    cx.fix(node, rewrite).ok()
}

/// Whether an attribute goes for the target, and leaves no word behind.
pub(super) fn erases(attribute: ast::Attribute<'_>, cx: &Context<'_>) -> bool {
    attribute.keyword() == MEMORY_KW
        && cx.options().goes_back(ID)
        && MemoryEffects::of(attribute).is_some_and(|effects| effects.as_words().0.is_empty())
}
