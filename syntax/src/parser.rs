//! The state that the grammar works on: tokens in, a flat list of nodes out. It knows nothing of rowan.

use rowan::{TextRange, TextSize};

use crate::SyntaxKind::{self, *};
use crate::lexer::Lexer;
use crate::{Dialect, MAX_DEPTH, Problem, SyntaxError};

/// A token that is no trivia.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme {
    pub(crate) kind: SyntaxKind,
    pub(crate) starts_line: bool,
    pub(crate) start: u32,
    pub(crate) end: u32,
}

/// A finished node. Nodes are listed children first, so wrapping one afterwards costs nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub(crate) kind: SyntaxKind,
    pub(crate) start: Marker,
    pub(crate) end_token: u32,
}

/// Where a node began: how many tokens had been taken, and how many nodes finished.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Marker {
    pub(crate) token: u32,
    pub(crate) node: u32,
}

/// What the parser has recorded of the item at hand.
#[derive(Debug, Default)]
pub(crate) struct Events {
    /// The tokens taken, and then those looked ahead at.
    pub(crate) tokens: Vec<Lexeme>,
    pub(crate) nodes: Vec<Span>,
    pub(crate) errors: Vec<SyntaxError>,
}

pub(crate) struct Parser<'a> {
    pub(crate) text: &'a str,
    pub(crate) dialect: Dialect,
    pub(crate) events: Events,
    /// Whether to jump over the inside of brackets, as an outline does.
    pub(crate) skims: bool,
    lexer: Lexer<'a>,
    taken: usize,
    current: SyntaxKind,
    /// Whether the statement at hand has had an error. Further ones would only follow from it.
    muted: bool,
    depth: u32,
    /// The greatest depth under the type being parsed, which each `*` after it adds to.
    deepest: u32,
}

impl<'a> Parser<'a> {
    pub(crate) fn new(text: &'a str, dialect: Dialect) -> Parser<'a> {
        let lexer = Lexer::new(text, 0..0, dialect);
        let events = Events::default();
        Parser {
            text,
            dialect,
            events,
            skims: false,
            lexer,
            taken: 0,
            current: EOF,
            muted: false,
            depth: 0,
            deepest: 0,
        }
    }

    /// Turns to another part of the text.
    pub(crate) fn seek(&mut self, part: TextRange) {
        self.lexer = Lexer::new(self.text, part.into(), self.dialect);
        self.events.tokens.clear();
        self.taken = 0;
        self.current = self.lex();
        self.events.tokens[0].starts_line = true;
    }

    /// Forgets the last item.
    pub(crate) fn begin_item(&mut self) {
        self.events.tokens.drain(..self.taken);
        self.events.nodes.clear();
        self.events.errors.clear();
        self.taken = 0;
        self.begin_statement();
    }

    pub(crate) fn begin_statement(&mut self) {
        self.muted = false;
    }

    pub(crate) fn statement_failed(&self) -> bool {
        self.muted
    }

    #[inline]
    pub(crate) fn current(&self) -> SyntaxKind {
        self.current
    }

    #[inline]
    pub(crate) fn at(&self, kind: SyntaxKind) -> bool {
        self.current == kind
    }

    /// Whether the next token is spelled so, for the words that no kind tells apart.
    pub(crate) fn at_text(&self, text: &str) -> bool {
        let token = self.events.tokens[self.taken];
        &self.text[token.start as usize..token.end as usize] == text
    }

    #[inline]
    pub(crate) fn at_line_start(&self) -> bool {
        self.events.tokens[self.taken].starts_line
    }

    /// Whether the next token is the `x` of an `x =` that begins a line. An unfinished statement
    /// must not take it for an operand.
    #[inline]
    pub(crate) fn at_next_definition(&mut self) -> bool {
        self.at_line_start() && self.taken > 0 && self.nth(1) == EQUALS
    }

    #[inline]
    pub(crate) fn nth(&mut self, ahead: usize) -> SyntaxKind {
        while self.events.tokens.len() <= self.taken + ahead {
            self.lex();
        }
        self.events.tokens[self.taken + ahead].kind
    }

    #[inline]
    pub(crate) fn bump(&mut self) {
        if self.current != EOF {
            self.taken += 1;
            self.current = match self.events.tokens.get(self.taken) {
                Some(token) => token.kind,
                None => self.lex(),
            };
        }
    }

    #[inline]
    pub(crate) fn eat(&mut self, kind: SyntaxKind) -> bool {
        self.eat_if(|current| current == kind)
    }

    #[inline]
    pub(crate) fn eat_if(&mut self, matches: impl Fn(SyntaxKind) -> bool) -> bool {
        let is_next = matches(self.current);
        if is_next {
            self.bump();
        }
        is_next
    }

    #[inline]
    pub(crate) fn expect(&mut self, kind: SyntaxKind) -> bool {
        self.eat(kind) || self.missing(kind)
    }

    /// Takes an opening bracket. When skimming, the closing one comes next, and this returns false
    /// as it does for a missing bracket: the caller has no inside to parse.
    #[inline]
    pub(crate) fn open(&mut self, bracket: SyntaxKind) -> bool {
        if !(self.skims && self.at(bracket)) {
            return self.expect(bracket);
        }
        self.events.tokens.truncate(self.taken + 1);
        self.lexer.position = self.events.tokens[self.taken].end as usize;
        // After one search to the end of the text, more of them would take quadratic time.
        self.skims = self.lexer.skip_group(bracket);
        self.bump();
        !self.skims
    }

    #[inline]
    pub(crate) fn start(&self) -> Marker {
        Marker { token: self.taken as u32, node: self.events.nodes.len() as u32 }
    }

    /// Makes a node of all that was taken since `start`, if anything was.
    #[inline]
    pub(crate) fn finish(&mut self, start: Marker, kind: SyntaxKind) {
        if self.has_advanced(start) {
            self.events.nodes.push(Span { kind, start, end_token: self.taken as u32 });
        }
    }

    #[inline]
    pub(crate) fn has_advanced(&self, start: Marker) -> bool {
        self.taken as u32 > start.token
    }

    /// Makes a node of the next token.
    #[inline]
    pub(crate) fn leaf(&mut self, kind: SyntaxKind) {
        let start = self.start();
        self.bump();
        self.finish(start, kind);
    }

    /// Runs a production that may hold itself, unless that would nest too deeply.
    #[inline]
    pub(crate) fn nested(&mut self, production: impl FnOnce(&mut Self)) {
        self.depth += 1;
        let outer_deepest = std::mem::replace(&mut self.deepest, self.depth - 1);
        if self.deepen() {
            production(self);
        }
        self.deepest = self.deepest.max(outer_deepest);
        self.depth -= 1;
    }

    /// Accounts for one more level around what the innermost [`nested`](Self::nested) has parsed.
    #[inline]
    pub(crate) fn deepen(&mut self) -> bool {
        self.deepest += 1;
        if self.deepest > MAX_DEPTH {
            self.give_up();
        }
        self.deepest <= MAX_DEPTH
    }

    /// Reports that the next token is not what the grammar wants.
    #[cold]
    pub(crate) fn error(&mut self, wanted: &'static str) {
        self.report(Problem::Expected(wanted));
    }

    /// Puts the rest of the line into an error node.
    pub(crate) fn skip_line(&mut self) {
        let start = self.start();
        self.bump();
        while !self.at(EOF) && !self.at_line_start() {
            self.bump();
        }
        self.finish(start, ERROR);
    }

    #[cold]
    fn missing(&mut self, kind: SyntaxKind) -> bool {
        // A hole may match any token.
        if self.at(HOLE) && kind.text().is_none() {
            self.bump();
            return true;
        }
        self.report(Problem::ExpectedToken(kind));
        false
    }

    /// Makes one token of all the rest, as nothing can be said of text that is nested too deeply.
    #[cold]
    fn give_up(&mut self) {
        self.muted =
            self.events.errors.last().is_some_and(|error| error.problem == Problem::TooDeep);
        self.report(Problem::TooDeep);
        if !self.at(EOF) {
            self.events.tokens.truncate(self.taken + 1);
            self.lexer.position = self.lexer.end();
            let rest = &mut self.events.tokens[self.taken];
            (rest.kind, rest.end) = (UNKNOWN, self.lexer.position as u32);
            self.current = UNKNOWN;
            self.leaf(ERROR);
        }
    }

    fn report(&mut self, problem: Problem) {
        if std::mem::replace(&mut self.muted, true) {
            return;
        }
        let next = self.events.tokens[self.taken];
        let previous = self.events.tokens[..self.taken].last();
        // What is missing at the end of a line is shown there, not at the start of the next.
        let (start, end) = match (previous, problem) {
            (Some(previous), Problem::ExpectedToken(_)) if next.starts_line => {
                (previous.start, previous.end)
            }
            (Some(previous), _) if next.kind == EOF => (previous.start, previous.end),
            _ => (next.start, next.end),
        };
        let rest = &self.text[next.start as usize..];
        let problem = match next.kind {
            UNKNOWN if rest.starts_with('"') => Problem::UnclosedString,
            UNKNOWN if rest.starts_with("/*") => Problem::UnclosedComment,
            _ => problem,
        };
        let range = TextRange::new(TextSize::new(start), TextSize::new(end));
        self.events.errors.push(SyntaxError { range, problem });
    }

    #[inline(never)]
    fn lex(&mut self) -> SyntaxKind {
        let starts_line = self.lexer.skip_trivia();
        let start = self.lexer.position as u32;
        let kind = self.lexer.token();
        self.events.tokens.push(Lexeme {
            kind,
            starts_line,
            start,
            end: self.lexer.position as u32,
        });
        kind
    }
}
