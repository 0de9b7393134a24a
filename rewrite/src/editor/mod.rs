//! What an editor asks of a file that is being typed in: diagnostics, fixes and the way around it.
//!
//! ```
//! use llup_rewrite::editor::Buffer;
//! use llup_rewrite::{Options, TextRange};
//!
//! let mut buffer = Buffer::new("@a = global i8 0\n@p = global ptr @a\n".into(), Options::default());
//! buffer.replace(TextRange::new(15.into(), 16.into()), "(");
//! assert_eq!(buffer.diagnostics()[0].code.name, "syntax-error");
//! assert_eq!(buffer.definition(34.into()), Some(TextRange::up_to(2.into())));
//! ```

mod fixes;
mod items;
mod navigation;

use std::borrow::Cow;
use std::cell::OnceCell;

use llup_engine::codes::{LIMIT, SYNTAX_ERROR};
use llup_ir::{Document, Module, Uses};

pub use self::fixes::{Fix, FixKind};
pub use self::navigation::{Description, Heading, HeadingKind};
use crate::{Diagnostic, Edits, Format, Options, TextRange, TextSize, upgrade};

/// The text of an open file. An item with a syntax error hides nothing of the others.
#[derive(Debug)]
pub struct Buffer {
    document: Document,
    options: Options,
    diagnostics: Vec<Diagnostic>,
    /// What the last [`check`](Buffer::check) found, unless the text has changed since.
    checked: Option<Checked>,
    uses: OnceCell<Uses>,
}

#[derive(Debug)]
struct Checked {
    /// The items that do not parse.
    broken: Vec<TextRange>,
    /// What an upgrade does to the others, even if it needs [`Options::allows_unsafe`].
    edits: Edits,
}

impl Buffer {
    /// Opens and [checks](Buffer::check) a text.
    pub fn new(text: String, options: Options) -> Buffer {
        let document = match options.format {
            Format::Ir => Document::new(text),
            _ => Document::with_outline(text, Vec::new()),
        };
        let (diagnostics, checked, uses) = Default::default();
        let mut buffer = Buffer { document, options, diagnostics, checked, uses };
        buffer.check();
        buffer
    }

    /// The text as it is now.
    pub fn text(&self) -> &str {
        self.document.text()
    }

    /// The options that it is checked with.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// What there is to say of the text, in its order. After an edit only the syntax errors are new; the
    /// others wait for the next [`check`](Buffer::check).
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Whether it has had no edit since its last [`check`](Buffer::check).
    pub fn is_checked(&self) -> bool {
        self.checked.is_some()
    }

    /// The first place that an upgrade would change, as of the last [`check`](Buffer::check).
    pub fn first_old_form(&self) -> Option<TextRange> {
        self.checked.as_ref()?.edits.iter().next().map(|edit| edit.range)
    }

    /// Makes an edit, and parses only the items that it touches.
    ///
    /// # Panics
    ///
    /// If the range is not in the text, or cuts a character.
    pub fn replace(&mut self, range: TextRange, new: &str) {
        let (mut text, mut outline) = self.take_document().into_parts();
        text.replace_range(std::ops::Range::<usize>::from(range), new);
        let moved = |after: TextRange| after - range.len() + TextSize::of(new);
        self.diagnostics.retain_mut(|found| {
            let (is_before, is_after) =
                (found.range.end() < range.start(), found.range.start() > range.end());
            found.range = if is_after { moved(found.range) } else { found.range };
            is_before || is_after
        });
        if self.options.format == Format::Ir {
            let read = items::read_again(&text, &mut outline, range, TextSize::of(new));
            self.diagnostics
                .retain(|it| !is_syntax_error(it) || !read.span.contains(it.range.start()));
            self.diagnostics.extend(read.errors);
            self.diagnostics.sort_by_key(|found| found.range.start());
        }
        self.document = Document::with_outline(text, outline);
        self.checked = None;
    }

    /// Runs the passes over the whole text, unless they have seen it as it is.
    pub fn check(&mut self) {
        if self.is_checked() {
            return;
        }
        let mut upgraded = upgrade(self.text(), &self.options);
        let (mut broken, mut errors) = (Vec::new(), Vec::new());
        if self.options.format == Format::Ir && upgraded.diagnostics.iter().any(is_syntax_error) {
            // An open bracket hides the items after it from the outline, but not from the parser.
            let text = self.take_document().into_text();
            let read = items::read(&text, TextSize::new(0), |_| false);
            (self.document, broken) = (Document::with_outline(text, read.items), read.broken);
            errors = read.errors;
            upgraded = upgrade(&without(self.text(), &broken), &self.options);
            upgraded.diagnostics.retain(|found| !is_syntax_error(found));
        }
        if upgraded.is_refused() {
            let forced = Options { allows_unsafe: true, ..self.options.clone() };
            upgraded.edits = upgrade(&without(self.text(), &broken), &forced).edits;
        }
        self.diagnostics = [errors, upgraded.diagnostics].concat();
        self.diagnostics.sort_by_key(|found| found.range.start());
        self.checked = Some(Checked { broken, edits: upgraded.edits });
    }

    fn module(&self) -> &Module<'_> {
        self.document.module()
    }

    fn take_document(&mut self) -> Document {
        self.uses.take();
        std::mem::replace(&mut self.document, Document::new(String::new()))
    }
}

fn is_syntax_error(found: &Diagnostic) -> bool {
    [&SYNTAX_ERROR, &LIMIT].contains(&found.code)
}

/// A text with blanks in the place of some parts, so that all offsets and lines stay.
fn without<'t>(text: &'t str, parts: &[TextRange]) -> Cow<'t, str> {
    if parts.is_empty() {
        return text.into();
    }
    let mut bytes = text.as_bytes().to_vec();
    for &part in parts {
        let part = &mut bytes[std::ops::Range::<usize>::from(part)];
        part.iter_mut().filter(|byte| !byte.is_ascii_whitespace()).for_each(|byte| *byte = b' ');
    }
    String::from_utf8(bytes).expect("whole characters became blanks").into()
}
