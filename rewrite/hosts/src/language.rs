//! A programming language as data: its comments, its string literals and their holes.

use llup_text::CommentStyle;

use crate::{Embedded, Holes, Host, literals};

/// A host whose IR lies in string literals, and whose comments may hold RUN lines and directives.
///
/// Start from [`Language::NEW`], and name the `static` in a `Format::Host`.
#[derive(Clone, Copy)]
pub struct Language {
    /// The name by which users pick it.
    pub name: &'static str,
    /// How the names of its files end, without the dot.
    pub extensions: &'static [&'static str],
    /// What begins a comment that goes to the end of the line.
    pub line_comments: &'static [&'static str],
    /// What begins and ends any other comment.
    pub block_comments: &'static [(&'static str, &'static str)],
    /// Whether such a comment may hold another.
    pub nests_comments: bool,
    /// Whether `/…/` may be a regular expression.
    pub has_regexes: bool,
    /// Its kinds of string literal. The first that fits counts, so `"""` comes before `"`.
    pub quotes: &'static [Quote],
    /// The operators that join two strings. An empty one joins literals that are adjacent.
    pub joiners: &'static [&'static str],
    /// The holes that its libraries fill in a string.
    pub holes: &'static [Holes],
}

/// A kind of string literal.
#[derive(Clone, Copy)]
pub struct Quote {
    /// The words that may stand right before it. An empty one lets it stand alone.
    pub prefixes: &'static [&'static str],
    /// What begins and ends it.
    pub delimiters: Delimiters,
    /// What a backslash does in it.
    pub escapes: Escapes,
    /// Whether it may hold a line end as it is.
    pub spans_lines: bool,
    /// How it holds expressions of the language.
    pub interpolation: Interpolation,
}

/// What begins and ends a string literal.
#[derive(Clone, Copy)]
pub enum Delimiters {
    /// This text, at both ends.
    Same(&'static str),
    /// Whatever a function finds at the start of a text: the length of the opening, and the closing.
    Found(fn(&str) -> Option<(usize, String)>),
}

/// What a backslash does in a string literal.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Escapes {
    /// Nothing.
    None,
    /// It stays, but a quote after it does not end the literal, as in Python's `r"…"`.
    Kept,
    /// It begins an escape, as in C.
    C,
    /// The same, and two of them with blanks between stand for nothing, as in Haskell.
    WithGaps,
}

/// How a string literal holds expressions.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interpolation {
    /// It has none.
    None,
    /// `{expression}`, with `{{` and `}}` for the braces themselves.
    Braces,
    /// An expression in brackets after this text, which ends in the opening one: `${`, `\(`.
    Bracketed(&'static str),
    /// The same, or `$name`.
    BracketedOrName(&'static str),
}

impl Language {
    /// A language with no name, comments or strings yet.
    pub const NEW: Language = Language {
        name: "",
        extensions: &[],
        line_comments: &[],
        block_comments: &[],
        nests_comments: false,
        has_regexes: false,
        quotes: &[],
        joiners: &[],
        holes: &[],
    };
}

impl Quote {
    /// A literal of one line with C's escapes, between two of this text.
    pub const fn new(delimiter: &'static str) -> Quote {
        Quote {
            prefixes: &[""],
            delimiters: Delimiters::Same(delimiter),
            escapes: Escapes::C,
            spans_lines: false,
            interpolation: Interpolation::None,
        }
    }

    /// The same literal, which may hold line ends.
    pub const fn long(self) -> Quote {
        Quote { spans_lines: true, ..self }
    }

    /// The same literal after one of these words.
    pub const fn after(self, prefixes: &'static [&'static str]) -> Quote {
        Quote { prefixes, ..self }
    }

    /// The same literal with other escapes.
    pub const fn escaping(self, escapes: Escapes) -> Quote {
        Quote { escapes, ..self }
    }

    /// The same literal with expressions in it.
    pub const fn interpolating(self, interpolation: Interpolation) -> Quote {
        Quote { interpolation, ..self }
    }
}

impl Host for Language {
    fn name(&self) -> &'static str {
        self.name
    }

    fn summary(&self) -> &'static str {
        match self.quotes {
            [] => "RUN lines and directives",
            _ => "String literals, RUN lines and directives",
        }
    }

    fn extensions(&self) -> &'static [&'static str] {
        self.extensions
    }

    fn comment_style(&self) -> Option<CommentStyle> {
        Some(if self.line_comments.contains(&"//") { CommentStyle::C } else { CommentStyle::Any })
    }

    fn embedded<'h>(&self, text: &'h str) -> Vec<Embedded<'h>> {
        literals::embedded(self, text)
    }
}
