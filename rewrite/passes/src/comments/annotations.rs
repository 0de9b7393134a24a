use std::fmt::Write;

use llup_engine::{Annotations, Margin, Settings, Stage};
use llup_ir::comments::{self, Annotation, COLUMN, USES, within};
use llup_ir::{Item, Uses, Words};
use llup_syntax::TextSize;
use llup_text::lines;
use memchr::memchr;

use super::alignment;
use crate::prelude::*;

/// A word that every annotation has.
const USES_WORD: &str = "#uses";

documented! {
    /// Gives each `[#uses=N]` comment its true type and count.
    ///
    /// Old releases wrote the type and the number of uses after every value, and an upgrade changes
    /// both. Each comment keeps its style and its column. Uses are counted as
    /// `llvm-dis --show-annotations` counts them. In a fragment, an excerpt or a listing other uses are
    /// out of sight, so only the type is refreshed. `--annotations` can also add, strip or keep them.
    ///
    /// ```llvm
    /// define i8* @first(i8** %list) {
    ///   %head = load i8** %list                         ; <i8*> [#uses=2]
    ///   ret i8* %head
    /// }
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// define ptr @first(ptr %list) {
    ///   %head = load ptr, ptr %list                     ; <ptr> [#uses=1]
    ///   ret ptr %head
    /// }
    /// ```
    ID = "annotations"
}

pub(super) fn pass() -> Pass {
    let pass = Pass::new(ID).documented(PAGE).in_stage(Stage::Annotate).keeping_syntax();
    pass.serves(Regions::ALL.except(Regions::PATTERN)).only_if(has_work).on_module(annotate)
}

fn has_work(text: &str, options: &Settings) -> bool {
    match options.annotations {
        Annotations::Keep => false,
        Annotations::Add => true,
        Annotations::Refresh | Annotations::Strip => {
            Words::new(text, options.shortcuts).may_mention(USES_WORD)
        }
    }
}

/// What is true of a value, as far as it is in sight.
struct Facts<'f> {
    /// Empty if it is not known.
    ty: &'f str,
    /// `None` for a value that is out of sight.
    name: Option<&'f Name<'f>>,
    count: Option<usize>,
}

#[derive(Clone, Copy)]
struct Annotator {
    mode: Annotations,
    is_padded: bool,
}

fn annotate(cx: &mut Context<'_>) -> Option<()> {
    let (module, text) = (cx.module(), cx.module().text());
    let mode = match cx.options().annotations {
        Annotations::Add if !cx.is_in(Regions::WHOLE) => Annotations::Refresh,
        mode => mode,
    };
    let is_padded = cx.in_input(TextSize::new(0)).is_some_and(|(it, _)| alignment::is_padded(it));
    let annotator = Annotator { mode, is_padded };

    let is_annotated = |item: Item<'_>| match item.kind() {
        FUNCTION => annotation_above(text, item).is_some(),
        GLOBAL_VARIABLE | ALIAS => annotation_after(text, item.range().end()).is_some(),
        _ => false,
    };
    let needs_counts = match mode {
        Annotations::Refresh => cx.is_in(Regions::WHOLE) && module.items().any(is_annotated),
        _ => mode == Annotations::Add,
    };
    let uses = needs_counts
        .then(|| module.uses_of_globals(|text| memchr(b'@', text.as_bytes()).is_some()));
    for function in module.items_of(FUNCTION) {
        alone(function, cx, |cx| annotator.above(function, uses.as_ref(), cx));
    }
    cx.on(&[GLOBAL_VARIABLE, ALIAS], move |global, cx| {
        alone(global, cx, |cx| annotator.global(global, uses.as_ref(), cx))
    });
    cx.on(&[FUNCTION, FRAGMENT], move |root, cx| annotator.instructions(root, cx));
    Some(())
}

/// Makes a fix of one annotation. `annotate` is `None` where it has no more to do, which is no failure.
fn alone<'a>(
    value: impl Ranged,
    cx: &mut Context<'a>,
    annotate: impl FnOnce(&mut Context<'a>) -> Option<()>,
) -> Option<()> {
    cx.fix(value, |cx| annotate(cx).or(Some(()))).ok()
}

impl Annotator {
    fn above(self, function: Item<'_>, uses: Option<&Uses>, cx: &mut Context<'_>) -> Option<()> {
        let text = cx.module().text();
        let count = uses.map(|uses| uses.count(function));
        match (annotation_above(text, function), self.mode) {
            (Some((comment, found)), Annotations::Strip) => strip(comment, &found, cx),
            (Some((comment, found)), _) => {
                refresh(comment, &found, &Facts { ty: "", name: None, count }, cx);
            }
            (None, Annotations::Add) => {
                let own = comments::comments_above(text, function.range().start())
                    .take_while(|&comment| text[comment].starts_with(comments::FUNCTION_ATTRS));
                let first = own.last().unwrap_or(function.range());
                let margin = lines::blanks_before(text, first.start()).start();
                if lines::is_line_start(text, margin) {
                    let line = text!("; [#uses={}]{}", count?, Margin);
                    cx.insert_before(TextRange::empty(margin), line);
                }
            }
            (None, _) => {}
        }
        Some(())
    }

    fn global(self, global: Node<'_>, uses: Option<&Uses>, cx: &mut Context<'_>) -> Option<()> {
        let (module, end) = (cx.module(), global.range().end());
        let found = annotation_after(module.text(), end);
        if found.is_none() && self.mode != Annotations::Add {
            return None;
        }
        let item = module.item_at(global.range().start())?;
        let ty = module.type_of_global(global).map(|ty| ty.to_string()).unwrap_or_default();
        let name = item.name().filter(|_| cx.is_in(Regions::WHOLE));
        let facts = Facts { ty: &ty, name: name.as_ref(), count: uses.map(|it| it.count(item)) };
        self.after(end, found, &facts, cx)
    }

    fn instructions<'a>(self, root: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
        let text = cx.module().text();
        let is_annotated = self.mode == Annotations::Add
            || cx.module().item_at(root.range().start())?.may_mention(USES_WORD)
            || annotation_after(text, root.range().end()).is_some();
        if !is_annotated {
            return None;
        }
        let scope = cx.scope(root);
        let counts = cx.is_in(Regions::WHOLE).then(|| scope.use_counts());
        let mut locals = (scope.locals().iter().enumerate())
            .filter(|(_, local)| local.node.kind().is_instruction())
            .peekable();
        let mut ty = String::new();
        let blocks = root.child(BODY).unwrap_or(root).views();
        for instruction in blocks.flat_map(ast::Block::instructions) {
            let local = locals.next_if(|(_, local)| local.node == instruction.node());
            let end = instruction.range().end();
            let found = annotation_after(text, end);
            if found.is_none() && (self.mode != Annotations::Add || local.is_none()) {
                continue;
            }
            ty.clear();
            if let Some(result) = scope.result_type(instruction) {
                write!(ty, "{result}").ok()?;
            }
            let local = local.filter(|_| counts.is_some());
            let count = local.zip(counts.as_ref()).map(|((index, _), all)| all[index] as usize);
            let facts = Facts { ty: &ty, name: local.map(|(_, local)| &local.name), count };
            alone(instruction, cx, |cx| self.after(end, found, &facts, cx));
        }
        Some(())
    }

    /// Deals with the annotation of the value that ends at `end`.
    fn after(
        self,
        end: TextSize,
        found: Option<(TextRange, Annotation)>,
        facts: &Facts<'_>,
        cx: &mut Context<'_>,
    ) -> Option<()> {
        let Some((comment, found)) = found else { return add(end, facts, cx) };
        if self.mode == Annotations::Strip || facts.ty == "void" {
            strip(comment, &found, cx);
            return Some(());
        }
        refresh(comment, &found, facts, cx);
        alignment::realign(comment.start(), self.is_padded, cx)
    }
}

fn refresh(comment: TextRange, found: &Annotation, facts: &Facts<'_>, cx: &mut Context<'_>) {
    let old = &cx.module().text()[comment];
    if let Some(ty) = found
        .ty
        .clone()
        .filter(|ty| !facts.ty.is_empty() && is_stale(&old[ty.clone()], facts.ty, cx))
    {
        cx.replace(within(comment, ty), facts.ty);
    }
    if let Some(count) = facts.count.filter(|&count| old[found.count.clone()].parse() != Ok(count))
    {
        cx.replace(within(comment, found.count.clone()), count);
    }
    match (found.number.clone(), facts.name) {
        (Some(digits), Some(&Name::Number(number))) => cx.replace(within(comment, digits), number),
        (Some(digits), Some(_)) => cx.replace(within(comment, digits.start - 1..digits.end), ""),
        _ => {}
    }
}

fn is_stale(written: &str, ty: &str, cx: &Context<'_>) -> bool {
    if written == ty {
        return false;
    }
    // The model spells every pointer as `ptr`, which is not yet true where they keep their types.
    if written.contains('*') {
        return cx.options().runs(ids::OPAQUE_POINTERS);
    }
    // `llvm-dis` writes a struct with its body, and an unnamed one by its address in memory.
    let is_verbose = written.contains("%\"type 0x")
        || written.strip_prefix(ty).is_some_and(|rest| rest.starts_with(" = type "));
    !is_verbose || written.contains("x86_mmx")
}

/// What a person wrote after the annotation stays.
fn strip(comment: TextRange, found: &Annotation, cx: &mut Context<'_>) {
    let old = &cx.module().text()[comment];
    let rest = old[found.end..].trim_start();
    match rest.chars().next() {
        None => cx.erase(comment),
        Some(';') => cx.replace(within(comment, 1..old.len() - rest.len() + 1), ""),
        Some(_) => cx.replace(within(comment, 1..found.end), ""),
    }
}

/// Writes what `llvm-dis` does, before any comment that is there.
fn add(end: TextSize, facts: &Facts<'_>, cx: &mut Context<'_>) -> Option<()> {
    let text = cx.module().text();
    let blanks = lines::blanks_after(text, end);
    let has_comment = lines::comment_after(text, end).is_some();
    if !has_comment {
        // A comment would swallow whatever else follows on the line.
        lines::line_end_at(text, blanks.end())?;
    }
    let width = COLUMN.saturating_sub(comments::column(text, end).unwrap_or(COLUMN)).max(1);
    let (padding, count) = (comments::padding(width), facts.count?);
    let label = if facts.ty.is_empty() { "" } else { " type=" };
    let gap = if has_comment { " " } else { "" };
    cx.replace(blanks, format!("{padding}; {USES}{count}{label}{}]{gap}", facts.ty));
    Some(())
}

fn annotation_after(text: &str, end: TextSize) -> Option<(TextRange, Annotation)> {
    let comment = lines::comment_after(text, end)?;
    Some((comment, Annotation::parse(&text[comment])?))
}

fn annotation_above(text: &str, function: Item<'_>) -> Option<(TextRange, Annotation)> {
    comments::comments_above(text, function.range().start()).find_map(|comment| {
        Some((comment, Annotation::parse(&text[comment]).filter(|found| found.ty.is_none())?))
    })
}
