//! Tells the layer that knows FileCheck what an edit has done, and joins its edits to those of the IR.

use llup_engine::operations::Consequences;
use llup_ir::{Item, Module};
use llup_lit::following::{self, Refactoring, Subject};
use llup_syntax::SyntaxKind::*;
use llup_syntax::{Ranged, ast};
use llup_text::{Changes, CommentStyle, Outcome};

use crate::{Context, Edited};

/// What a module hook has asked for, as far as directives care.
#[derive(Default)]
pub(crate) struct Asked {
    pub(crate) subjects: Vec<Subject>,
    pub(crate) consequences: Consequences,
}

impl Asked {
    pub(crate) fn of(cx: &Context<'_>) -> Asked {
        let mut consequences = cx.consequences();
        let mut subjects = Vec::new();
        for (item, mut subject) in self::subjects(cx.module()) {
            subject.is_reshaped = consequences.reshaped.contains(&item.range().start());
            if let Some(locals) = consequences.locals.remove(&item.range().start()) {
                let scope = cx.scope(item);
                let unnamed = scope.locals().iter().filter(|it| it.name.as_str().is_none());
                subject.unnamed_parameters =
                    unnamed.take_while(|it| it.node.kind() == PARAM).count() as u32;
                let entry = item
                    .cast::<ast::Function<'_>>()
                    .and_then(|it| scope.defined_by(it.blocks().next()?.into()));
                let label = entry
                    .filter(|it| it.name.as_str().is_none())
                    .and_then(|it| locals.get(&it.name));
                subject.entry_label = label.filter(|name| name.as_str().is_some()).cloned();
                subject.locals = locals;
            }
            subjects.push(subject);
        }
        Asked { subjects, consequences }
    }

    /// The edits of a module, with those by which its directives follow.
    pub(super) fn follow(self, text: &str, of_ir: Outcome) -> Edited {
        let Consequences { items, signatures, clones, .. } = &self.consequences;
        let new = of_ir.result(text);
        let result = Some((&of_ir.edits, &*new));
        let refactoring =
            Refactoring { subjects: &self.subjects, renamings: items, signatures, result };
        let of_directives = following::follow(text, CommentStyle::Ir, refactoring);
        let mut outcome = joined(of_ir, of_directives);
        let has_work = !clones.is_empty() && following::has_directives(text);
        for (original, clone) in clones.iter().filter(|_| has_work) {
            outcome = outcome.then(text, |new| {
                let subjects: Vec<_> =
                    subjects(&Module::new(new)).map(|(_, subject)| subject).collect();
                following::follow_clone(new, &subjects, original, clone)
            });
        }
        Edited::of(text, outcome)
    }
}

/// The items that directives can name, with nothing done to them.
pub(crate) fn subjects<'a>(module: &'a Module<'a>) -> impl Iterator<Item = (Item<'a>, Subject)> {
    module.items().filter_map(|item| {
        let subject = Subject {
            range: item.range(),
            sigil: item.sigil().filter(|sigil| "@%$".contains(*sigil))?,
            name: item.name()?.into_owned(),
            has_body: item.tokens().next()?.0 == DEFINE_KW,
            locals: Default::default(),
            unnamed_parameters: 0,
            entry_label: None,
            is_reshaped: false,
        };
        Some((item, subject))
    })
}

/// Two outcomes for one text as one. Where their edits overlap, those of the first hold.
pub(crate) fn joined(mut first: Outcome, mut second: Outcome) -> Outcome {
    first.diagnostics.append(&mut second.diagnostics);
    if second.edits.is_empty() {
        return first;
    }
    let mut changes = Changes::default();
    let ranges: Vec<_> = first.edits.iter().map(|edit| edit.range).collect();
    let is_free = |edit: &crate::Edit<'_>| {
        let next = ranges.get(ranges.partition_point(|range| range.end() <= edit.range.start()));
        next.is_none_or(|range| edit.range.end() <= range.start())
    };
    for edit in first.edits.iter().chain(second.edits.iter().filter(is_free)) {
        changes.replace(edit.range, edit.text, edit.pass_id());
    }
    Outcome { diagnostics: first.diagnostics, ..changes.finish() }
}
