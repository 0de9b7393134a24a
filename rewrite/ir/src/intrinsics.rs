//! Which `llvm.*` functions a module declares and mentions.

use llup_syntax::{Dialect, Name, Ranged, SyntaxKind, tokenize};
use llup_text::search;
use rustc_hash::FxHashMap;

use super::{Item, Module, Signature};
use crate::comments;

const PREFIX: &str = "llvm.";

impl Module<'_> {
    /// The declarations of functions whose names begin with `llvm.`.
    pub fn declared_intrinsics(&self) -> impl Iterator<Item = Item<'_>> {
        self.intrinsics.iter().map(|&index| self.item(index))
    }

    /// The signature of each of the [`declared_intrinsics`](Module::declared_intrinsics), which many passes ask for.
    pub fn intrinsic_signatures(&self) -> &[Option<Signature>] {
        let signature = |item: Item<'_>| self.signature(item.cast()?);
        self.intrinsic_signatures
            .get_or_init(|| self.declared_intrinsics().map(signature).collect())
    }

    /// A quick test: it is false only if each intrinsic that the text names is declared.
    pub fn has_undeclared_intrinsics(&self) -> bool {
        let is_undeclared = |name: &&str| self.global(&(*name).into()).is_none();
        *self.has_undeclared_intrinsics.get_or_init(|| {
            let find = |_, lines| Vec::from_iter(mentions(lines).find(is_undeclared));
            !self.words.is_searchable() || search::by_lines(self.text(), find).next().is_some()
        })
    }

    /// A quick test: it is false only if the text names no intrinsic.
    pub fn mentions_intrinsics(&self) -> bool {
        *self.mentions_intrinsics.get_or_init(|| self.may_mention(PREFIX))
    }

    /// Hides from the passes the unused declarations that LLVM 22 has printed as unknown: what it prints is modern.
    pub(super) fn forget_printed_leftovers(&mut self) {
        let text = self.text();
        let is_printed = |item: Item<'_>| {
            let above = comments::comments_above(text, item.range().start()).next();
            above.is_some_and(|above| text[above].starts_with(comments::UNKNOWN_INTRINSIC))
        };
        if !self.declared_intrinsics().any(is_printed) {
            return;
        }
        let mut counts = FxHashMap::<Name<'_>, usize>::default();
        let globals = tokenize(text, Dialect::Ir).filter(|it| it.0 == SyntaxKind::GLOBAL_NAME);
        globals.for_each(|(_, name)| *counts.entry(Name::parse(&text[name])).or_default() += 1);
        let is_unused =
            |item: Item<'_>| item.name().is_some_and(|name| counts.get(&name) == Some(&1));
        let kept =
            self.declared_intrinsics().filter(|&item| !(is_printed(item) && is_unused(item)));
        self.intrinsics = kept.map(Item::index).collect();
    }
}

/// The name after each `@` that begins with `llvm.`, be it in a comment or a string.
fn mentions(text: &str) -> impl Iterator<Item = &str> {
    search::offsets(text, PREFIX).filter_map(|start| {
        let (before, rest) = text.split_at(start);
        let is_in_name = |next: char| next.is_ascii_alphanumeric() || "-$._".contains(next);
        match before.as_bytes() {
            [.., b'@'] => rest.split(|next| !is_in_name(next)).next(),
            [.., b'@', b'"'] => rest.split('"').next(),
            _ => None,
        }
    })
}
