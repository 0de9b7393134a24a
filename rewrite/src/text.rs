//! New text made of words and of parts of the old text.

use std::fmt::{Display, Write};

use llup_syntax::{Name, Node, Ranged, TextRange, Token, ast};

use crate::model::{Local, Signature, Type};

/// What an edit puts in place: new words, and parts of the source.
///
/// A part of the source is written with all the edits inside it, whichever pass made them. That is how
/// nested rewrites compose, so put in a node rather than its `text()`. The part must lie in the same
/// top-level item as the edit. A `\n` becomes the line end and the indentation of the edited line.
/// [`text!`](crate::text) makes one.
#[derive(Clone, Debug, Default)]
pub struct Text {
    pub(crate) words: String,
    pub(crate) pieces: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piece {
    /// A span of [`Text::words`].
    Words(u32, u32),
    Source(TextRange),
    /// The unnamed local of this number, which follows when its function is renumbered.
    Number(u32),
    IndentedLine,
    UnindentedLine,
}

/// Anything that can be part of a [`Text`].
pub trait Spell {
    /// Appends it.
    fn spell(&self, text: &mut Text);
}

/// A line end with no indentation after it, as before a label.
#[derive(Clone, Copy, Debug)]
pub struct Margin;

/// Makes a [`Text`](struct@Text) from a template in which each `{}` takes the next argument, which is anything that can [`Spell`].
///
/// ```
/// use llup_rewrite::syntax::{SyntaxKind, ast};
/// use llup_rewrite::{Options, Pass, text, upgrade};
///
/// let mut options = Options::default();
/// options.passes.add(Pass::new("swap").on(&[SyntaxKind::SELECT], |select, cx| {
///     let arms: Vec<ast::TypedValue> = select.views().skip(1).collect();
///     cx.replace(arms[0], text!("{}", arms[1]));
///     cx.replace(arms[1], "ptr null");
///     Some(())
/// }));
/// let upgraded = upgrade("select i1 %c, i8* %a, i8* %b", &options);
/// assert_eq!(upgraded.text, "select i1 %c, ptr null, ptr null");
/// ```
#[macro_export]
macro_rules! text {
    ($template:expr $(, $part:expr)* $(,)?) => {
        $crate::Text::format($template, &[$(&$part as &dyn $crate::Spell),*])
    };
}

impl Text {
    /// The work of [`text!`](crate::text).
    pub fn format(template: &str, parts: &[&dyn Spell]) -> Text {
        debug_assert_eq!(template.matches("{}").count(), parts.len(), "{template}");
        let (mut text, mut parts) = (Text::default(), parts.iter());
        for words in template.split("{}") {
            text.push(words);
            parts.next().into_iter().for_each(|part| part.spell(&mut text));
        }
        text
    }

    /// The parts with a separator between them.
    pub fn join(parts: impl IntoIterator<Item = impl Spell>, separator: &str) -> Text {
        let mut text = Text::default();
        for (index, part) in parts.into_iter().enumerate() {
            text.push(if index == 0 { "" } else { separator });
            text.push(part);
        }
        text
    }

    /// Appends a part.
    pub fn push(&mut self, part: impl Spell) {
        part.spell(self);
    }

    /// Whether it has no part.
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub(crate) fn words_of(&self, start: u32, end: u32) -> &str {
        &self.words[start as usize..end as usize]
    }

    pub(crate) fn push_piece(&mut self, piece: Piece, from: &Text) {
        match piece {
            Piece::Words(start, end) => self.push_words(from.words_of(start, end)),
            _ => self.pieces.push(piece),
        }
    }

    fn push_words(&mut self, words: &str) {
        if !words.is_empty() {
            let start = self.words.len() as u32;
            self.words.push_str(words);
            self.pieces.push(Piece::Words(start, self.words.len() as u32));
        }
    }

    fn push_display(&mut self, part: impl Display) {
        let start = self.words.len() as u32;
        write!(self.words, "{part}").expect("a string takes any text");
        self.pieces.push(Piece::Words(start, self.words.len() as u32));
    }
}

impl Spell for str {
    fn spell(&self, text: &mut Text) {
        let mut rest = self;
        while let Some(end) = rest.bytes().position(|byte| byte == b'\n') {
            text.push_words(&rest[..end]);
            text.pieces.push(Piece::IndentedLine);
            rest = &rest[end + 1..];
        }
        text.push_words(rest);
    }
}

impl Spell for String {
    fn spell(&self, text: &mut Text) {
        self.as_str().spell(text);
    }
}

impl Spell for Text {
    fn spell(&self, text: &mut Text) {
        self.pieces.iter().for_each(|&piece| text.push_piece(piece, self));
    }
}

impl Spell for Margin {
    fn spell(&self, text: &mut Text) {
        text.pieces.push(Piece::UnindentedLine);
    }
}

/// `%x` or `%3`.
impl Spell for Local<'_> {
    fn spell(&self, text: &mut Text) {
        match &self.name {
            Name::Number(number) => text.pieces.push(Piece::Number(*number)),
            name => text.push_display(format_args!("%{name}")),
        }
    }
}

impl<T: Spell + ?Sized> Spell for &T {
    fn spell(&self, text: &mut Text) {
        (**self).spell(text);
    }
}

/// Nothing for `None`.
impl<T: Spell> Spell for Option<T> {
    fn spell(&self, text: &mut Text) {
        self.iter().for_each(|part| part.spell(text));
    }
}

macro_rules! spell_as_source {
    ($($ranged:ty),*) => {$(
        impl Spell for $ranged {
            fn spell(&self, text: &mut Text) {
                text.pieces.push(Piece::Source(self.range()));
            }
        }
    )*};
}

macro_rules! spell_as_displayed {
    ($($displayed:ty),*) => {$(
        impl Spell for $displayed {
            fn spell(&self, text: &mut Text) {
                text.push_display(self);
            }
        }
    )*};
}

spell_as_source!(
    TextRange,
    Node<'_>,
    Token<'_>,
    ast::TypedValue<'_>,
    ast::Attribute<'_>,
    ast::Attachment<'_>,
    ast::Reference<'_>,
    ast::Property<'_>
);
spell_as_displayed!(Type, Signature, Name<'_>, i32, u32, i64, u64, i128, u128, usize, bool);
