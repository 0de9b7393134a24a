//! New text made of words and of parts of the old text.

use std::fmt::{Display, Write};

use llup_ir::{Item, Local, Signature, Type};
use llup_syntax::{Name, Node, Ranged, TextRange, Token, ast};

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
    /// A span of [`Text::words`] that names a local or a global, and follows when that changes its name.
    Name(u32, u32),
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
/// use llup_rewrite::syntax::SyntaxKind::{BINARY, MUL_KW};
/// use llup_rewrite::syntax::ast::{self, AstNode};
/// use llup_rewrite::{Options, Pass, text, upgrade};
///
/// let shifts = Pass::new("shifts").on(&[BINARY], |node, cx| {
///     let product = ast::Binary::cast(node).filter(|it| it.token(MUL_KW).is_some())?;
///     let factor = product.right()?.integer::<u64>().filter(|it| it.is_power_of_two())?;
///     let operation = ast::Instruction::cast(node)?.operation();
///     cx.replace(operation, text!("shl {}, {}", product.left()?, factor.ilog2()));
///     Some(())
/// });
/// let mut options = Options::default();
/// options.passes.add(shifts);
///
/// // The operand went in as a node, so the upgrade of its pointer type shows too.
/// let upgraded = upgrade("%n = mul i64 ptrtoint (i8* @g to i64), 8", &options);
/// assert_eq!(upgraded.text, "%n = shl i64 ptrtoint (ptr @g to i64), 3");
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

    /// The first of its new words, such as the opcode of an instruction.
    pub fn first_word(&self) -> &str {
        self.words.split(' ').next().unwrap_or_default()
    }

    pub(crate) fn words_of(&self, start: u32, end: u32) -> &str {
        &self.words[start as usize..end as usize]
    }

    pub(crate) fn push_piece(&mut self, piece: Piece, from: &Text) {
        match piece {
            Piece::Words(start, end) => self.push_words(from.words_of(start, end)),
            Piece::Name(start, end) => self.push_name(from.words_of(start, end)),
            _ => self.pieces.push(piece),
        }
    }

    /// Changes each name, sigil included, for which there is a new spelling.
    pub(crate) fn respell_names(&mut self, respell: impl Fn(&str) -> Option<String>) {
        for piece in &mut self.pieces {
            if let Piece::Name(start, end) = *piece
                && let Some(new) = respell(&self.words[start as usize..end as usize])
            {
                let start = self.words.len() as u32;
                self.words.push_str(&new);
                *piece = Piece::Name(start, self.words.len() as u32);
            }
        }
    }

    fn push_name(&mut self, name: impl Display) {
        let (start, end) = self.write(name);
        self.pieces.push(Piece::Name(start, end));
    }

    fn push_words(&mut self, words: &str) {
        if !words.is_empty() {
            let start = self.words.len() as u32;
            self.words.push_str(words);
            self.pieces.push(Piece::Words(start, self.words.len() as u32));
        }
    }

    fn push_display(&mut self, part: impl Display) {
        let (start, end) = self.write(part);
        self.pieces.push(Piece::Words(start, end));
    }

    fn write(&mut self, part: impl Display) -> (u32, u32) {
        let start = self.words.len() as u32;
        write!(self.words, "{part}").expect("a string takes any text");
        (start, self.words.len() as u32)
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
        text.push_name(format_args!("%{}", self.name));
    }
}

/// A reference to the item, such as `@g`, `%T` or `!0`.
impl Spell for Item<'_> {
    fn spell(&self, text: &mut Text) {
        match (self.sigil(), self.name()) {
            (Some('@'), Some(name)) => text.push_name(format_args!("@{name}")),
            (Some(sigil), Some(name)) => text.push_display(format_args!("{sigil}{name}")),
            _ => {}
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
    ast::Instruction<'_>,
    ast::TypedValue<'_>,
    ast::Attribute<'_>,
    ast::Attachment<'_>,
    ast::Reference<'_>,
    ast::Property<'_>
);
spell_as_displayed!(Type, Signature, Name<'_>, i32, u32, i64, u64, i128, u128, usize, bool);
