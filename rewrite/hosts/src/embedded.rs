//! A part of a host, with what it turns out to be.

use llup_syntax::Name;
use llup_syntax::SyntaxKind::*;
use llup_text::{Edits, Region, TextRange, range_in};

use crate::recognize::{
    Extent, continues_ir, count_errors, extent, is_ir_line, kinds, may_be_ir, tokens,
};
use crate::template::{Mark, Template, is_hole};
use crate::{Format, Holes, OldPointer, old_pointers, recovery};

/// A part of a host that is IR, or may be.
pub struct Embedded<'h> {
    template: Template<'h>,
    content: Content,
    extent: Extent,
    /// The kinds of hole that it may have although it was read without.
    possible_holes: Vec<Holes>,
    /// What new text cannot have, as the host has no way to spell it.
    unspellable: Vec<String>,
    old_pointers: Vec<OldPointer>,
}

/// What a part of a host is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// A module that defines all that it uses.
    Module,
    /// Part of a module.
    Excerpt,
    /// Lines picked from a module, whose number must stay.
    Listing,
    /// IR whose holes may stand for any lines or calls, and which may be expanded many times.
    Template,
    /// A text of another format, as the cell of a notebook is.
    Document(Format),
    /// Not surely IR, and so never changed.
    Other,
}

/// Why edits cannot be written into a host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// They would drop, repeat or reorder a hole that takes an argument.
    Arguments,
    /// They have a character that this kind of literal cannot hold.
    Spelling,
}

/// What makes a statement or an item of a scrap: `bitcast (…)`, `void @f(i8*)`, or a macro's `i8, i8*`.
const COMPLETIONS: [(&str, &str); 3] = [("ret i8 ", ""), ("declare ", ""), ("%v = load ", " %p")];

impl<'h> Embedded<'h> {
    /// A part whose content is known.
    pub fn new(region: Region<'h>, content: Content) -> Embedded<'h> {
        let mut embedded = Embedded::of(Template::new(region), content);
        if content == Content::Listing {
            embedded.template.mark(recovery::unclosed_parts(embedded.template.text()));
        }
        embedded
    }

    /// A part that the host says is IR, such as a code block marked `llvm`.
    pub fn marked(region: Region<'h>, holes: &[Holes]) -> Embedded<'h> {
        Embedded::read(Template::new(region), holes, |_| true, false).never_expanded()
    }

    /// A part that counts as IR if one of its lines is, such as a string literal.
    pub fn unmarked(region: Region<'h>, holes: &[Holes]) -> Embedded<'h> {
        Embedded::of_literal(Template::new(region), holes)
    }

    /// Text that is never changed, and only searched for old IR to report.
    pub fn prose(host: &'h str, range: TextRange) -> Embedded<'h> {
        let moved = |found: OldPointer| OldPointer { star: found.star + range.start(), ..found };
        Embedded::reporting(host, old_pointers::in_any_text(&host[range]).map(moved).collect())
    }

    pub(crate) fn reporting(host: &'h str, old_pointers: Vec<OldPointer>) -> Embedded<'h> {
        Embedded { old_pointers, ..Embedded::new(Region::new(host), Content::Other) }
    }

    /// Says that the host has no way to spell this in new text.
    pub fn unable_to_spell(mut self, text: &str) -> Embedded<'h> {
        self.unspellable.push(text.to_owned());
        self
    }

    /// The text as the grammar reads it, and the way back to the host.
    pub fn region(&self) -> &Region<'h> {
        &self.template.region
    }

    pub fn content(&self) -> Content {
        if self.template.is_unreadable { Content::Other } else { self.content }
    }

    /// Its typed pointers, with ranges in the host.
    pub fn old_pointers(&self) -> &[OldPointer] {
        &self.old_pointers
    }

    /// Whether a range of its region has a hole.
    pub fn has_hole(&self, range: TextRange) -> bool {
        self.template.text()[range].contains(is_hole)
    }

    /// A message that quotes its region, with each hole as the host spells it.
    pub fn with_holes_spelled(&self, message: &str) -> String {
        let spelled = |character| match self.region().spellings.get(&character) {
            Some(spelling) if is_hole(character) => spelling.clone(),
            _ => character.to_string(),
        };
        message.chars().map(spelled).collect()
    }

    /// What keeps these edits of its region from being written.
    pub fn obstacle(&self, edits: &Edits) -> Option<Obstacle> {
        let old = self.template.text();
        let new = &(!edits.is_empty()).then(|| edits.apply(old))?;
        let adds = |text: &String| new.matches(text).count() > old.matches(text).count();
        if !self.template.keeps_arguments(new)
            || !self.possible_holes.iter().all(|holes| holes.keeps_arguments(old, new))
        {
            return Some(Obstacle::Arguments);
        }
        // Hidden text only reads as a comment, so it cannot be moved as one.
        let moves_hidden =
            edits.iter().any(|edit| edit.text.split(';').skip(1).any(|it| it.starts_with(is_hole)));
        (moves_hidden || self.unspellable.iter().any(adds)).then_some(Obstacle::Spelling)
    }

    /// A code block that counts as IR if most of its lines are.
    pub(crate) fn of_block(region: Region<'h>) -> Embedded<'h> {
        let is_mostly_ir = |text: &str| {
            let lines = || text.lines().filter(|line| kinds(line).nth(1).is_some());
            let ir_lines = lines().filter(|line| is_ir_line(line) || continues_ir(line)).count();
            has_ir_line(text) && (2 * ir_lines >= lines().count() || count_errors(text) == 0)
        };
        Embedded::read(Template::new(region), &[Holes::Placeholders], is_mostly_ir, true)
            .never_expanded()
    }

    pub(crate) fn of_literal(template: Template<'h>, holes: &[Holes]) -> Embedded<'h> {
        let embedded = Embedded::read(template, holes, has_ir_line, true);
        embedded.or_completed(&COMPLETIONS[..2])
    }

    /// The body or an argument of a macro.
    pub(crate) fn of_macro(template: Template<'h>) -> Embedded<'h> {
        let mut embedded = Embedded::read(template, &[], has_ir_line, true);
        if embedded.content != Content::Other {
            embedded.content = Content::Template;
        }
        embedded.or_completed(&COMPLETIONS)
    }

    /// The holes of a document are there for its reader.
    fn never_expanded(mut self) -> Embedded<'h> {
        if self.content == Content::Template {
            self.content = Content::Excerpt;
        }
        self
    }

    fn names_intrinsic(&self) -> bool {
        let text = self.template.text();
        let is_intrinsic =
            |name| Name::parse(name).as_str().is_some_and(|it| it.starts_with("llvm."));
        has_intrinsic_with_hole(&self.template)
            || tokens(text)
                .into_iter()
                .any(|(kind, name)| kind == GLOBAL_NAME && is_intrinsic(&text[name]))
    }

    /// Takes declarations alone for a whole module too, as nothing is added to a file's.
    pub(crate) fn standing_alone(mut self) -> Embedded<'h> {
        if self.extent == Extent::Declarations {
            self.content = Content::Module;
        }
        self
    }

    fn of(template: Template<'h>, content: Content) -> Embedded<'h> {
        let text = if matches!(content, Content::Document(_)) { "" } else { template.text() };
        let in_host =
            |it: OldPointer| OldPointer { star: template.region.host_range(it.star), ..it };
        let old_pointers = old_pointers::in_ir(text).map(in_host).collect();
        let (possible_holes, unspellable) = (Vec::new(), Vec::new());
        Embedded {
            template,
            content,
            extent: Extent::Part,
            possible_holes,
            unspellable,
            old_pointers,
        }
    }

    fn read(
        mut template: Template<'h>,
        holes: &[Holes],
        is_ir: impl Fn(&str) -> bool,
        may_be_mixed: bool,
    ) -> Embedded<'h> {
        template.join_names();
        if may_be_mixed && !template.text().lines().any(may_be_ir) {
            return Embedded::of(template, Content::Other);
        }
        let mut errors = count_errors(template.text());
        let mut possible_holes = Vec::new();
        for &kind in holes {
            match with_holes(&template, kind, errors) {
                Some(better) => (template, errors) = better,
                None => possible_holes.push(kind),
            }
        }
        let mut embedded = Embedded { possible_holes, ..Embedded::of(template, Content::Other) };
        let template = &mut embedded.template;
        if !is_ir(template.text()) {
            return embedded;
        }
        let lines_of_holes = recovery::lines_of_holes(template.text());
        let is_open = !lines_of_holes.is_empty() || has_intrinsic_with_hole(template);
        template.mark(lines_of_holes);
        if errors > 0 && count_errors(template.text()) > 0 {
            if may_be_mixed {
                template.mark(recovery::foreign_lines(template.text()));
            }
            template.mark(recovery::unclosed_parts(template.text()));
        }
        if errors == 0 && !is_open && template.holes().next().is_none() {
            embedded.extent = extent(template.text());
        }
        embedded.content = match embedded.extent {
            _ if is_open => Content::Template,
            Extent::Module => Content::Module,
            Extent::Part | Extent::Declarations => Content::Excerpt,
        };
        if embedded.content == Content::Module {
            // Each name is defined, so `%s` and `%d` are names.
            embedded.possible_holes.retain(|it| !matches!(it, Holes::Percent | Holes::Verbs));
        }
        embedded
    }

    /// Reads a scrap with a typed pointer as a part of a line, if one of these makes IR of it.
    fn or_completed(mut self, completions: &[(&'static str, &'static str)]) -> Embedded<'h> {
        let text = self.template.text();
        let scrap = text.trim();
        if self.content != Content::Other
            || scrap.contains('\n')
            || !kinds(scrap).any(|it| it == STAR)
        {
            return self;
        }
        let has = |wanted| kinds(scrap).any(|kind| kind == wanted);
        let is_telling = |after: &str| match after {
            "" => has(L_PAREN) && (has(INTEGER_TYPE) || has(LOCAL_NAME) && has(GLOBAL_NAME)),
            _ => has(COMMA),
        };
        let fits = |(before, after): &&(&str, &str)| {
            is_telling(after) && count_errors(&format!("{before}{scrap}{after}")) == 0
        };
        if let Some(&(before, after)) = completions.iter().find(fits) {
            let range = range_in(text, scrap);
            let [start, end] = [range.start(), range.end()].map(TextRange::empty);
            self.template
                .mark(vec![(start, Mark::Understood(before)), (end, Mark::Understood(after))]);
            self.content = Content::Listing;
        }
        self
    }
}

/// The excerpts of a program may end up in one module. If a template keeps an intrinsic's declaration
/// or a call as it is, they must keep theirs too.
pub(crate) fn keep_in_step(parts: &mut [Embedded<'_>]) {
    if parts.iter().any(|part| part.content == Content::Template && part.names_intrinsic()) {
        let excerpts =
            parts.iter_mut().filter(|it| it.content == Content::Excerpt && it.names_intrinsic());
        excerpts.for_each(|excerpt| excerpt.content = Content::Template);
    }
}

fn has_intrinsic_with_hole(template: &Template<'_>) -> bool {
    template.holes().any(|name| name.starts_with("@llvm."))
}

fn has_ir_line(text: &str) -> bool {
    let is_wrapped = || count_errors(text) == 0 && is_ir_line(text);
    text.lines().any(is_ir_line) || is_wrapped()
}

/// The template read with holes of one more kind, and its errors, unless that serves nothing.
fn with_holes<'h>(
    plain: &Template<'h>,
    kind: Holes,
    errors: usize,
) -> Option<(Template<'h>, usize)> {
    let marks = (errors > 0).then(|| kind.marks(plain.text())).filter(|it| !it.is_empty())?;
    let mut template = plain.clone();
    template.mark(marks);
    if matches!(kind, Holes::Braces | Holes::CheckedBraces) {
        ['{', '}'].into_iter().for_each(|brace| template.double(brace));
    } else if matches!(kind, Holes::Percent | Holes::Verbs) && !template.text().contains('%') {
        template.double('%');
    }
    template.join_names();
    let fewer = count_errors(template.text());
    // `%s` parses as a name, so reading it as a hole must mend something to be right.
    let is_name_too = matches!(kind, Holes::Percent | Holes::Verbs);
    let has_line_of_holes = !is_name_too && !recovery::lines_of_holes(template.text()).is_empty();
    (fewer < errors || (!is_name_too && fewer == errors) || has_line_of_holes)
        .then_some((template, fewer))
}

/// The blocks of a document, and the prose between them.
pub(crate) fn with_prose<'h>(text: &'h str, mut blocks: Vec<Embedded<'h>>) -> Vec<Embedded<'h>> {
    let place = |block: &Embedded<'_>| {
        let region = block.region();
        region.host_range(range_in(region.text(), region.text()))
    };
    blocks.sort_by_key(|block| place(block).start());
    let all = range_in(text, text);
    let (mut parts, mut start) = (Vec::new(), all.start());
    for block in blocks {
        let range = place(&block);
        parts.push(Embedded::prose(text, TextRange::new(start, range.start().max(start))));
        start = range.end().max(start);
        parts.push(block);
    }
    parts.push(Embedded::prose(text, TextRange::new(start, all.end())));
    parts
}
