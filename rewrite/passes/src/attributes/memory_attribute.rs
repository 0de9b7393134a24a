use std::borrow::Cow;
use std::fmt;

use super::{lists, renamed_attributes};
use crate::prelude::*;

documented! {
    /// Joins `readonly`, `argmemonly` and their kin on a function or a call into one `memory(…)`.
    ///
    /// Each word narrowed what the others allowed, while one `memory` overrides another. So where the words
    /// are spread over a function and its `#N` groups, the groups are written out there. On a parameter they stay.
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
    ID = "memory-attribute"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::major(16))
        .on(lists::HOLDERS, join_words)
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
