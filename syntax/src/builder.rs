//! Makes rowan trees from what the parser recorded.
//!
//! It calls `GreenNode::new` itself: `GreenNodeBuilder` hashes every node that it makes, whereas a
//! look-up by text, from the top down, saves making the children of a repeated node at all.

use std::ops::Range;

use rowan::{GreenNode, GreenToken, NodeOrToken};

use crate::Dialect;
use crate::SyntaxKind::{self, *};
use crate::lexer::Lexer;
use crate::parser::Events;
use crate::scan::{WIDTH, Window, mix};

pub(crate) type GreenElement = NodeOrToken<GreenNode, GreenToken>;

pub(crate) struct Builder {
    /// The children of the nodes under construction, each node's from the last to the first.
    children: Vec<GreenElement>,
    blank: GreenToken,
    /// Keywords and punctuation, by their kind.
    fixed_tokens: Vec<Option<GreenToken>>,
    tokens: Recent<GreenToken, 1, 10>,
    short_nodes: Recent<GreenNode, 1, 11>,
    long_nodes: Recent<GreenNode, 5, 10>,
}

/// What was lately made for texts of up to `WINDOWS` windows, each in the one slot that its text hashes to.
struct Recent<T, const WINDOWS: usize, const SLOT_BITS: u32> {
    slots: Vec<Option<(Key<WINDOWS>, T)>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Key<const WINDOWS: usize> {
    text: [u128; WINDOWS],
    length: u8,
    kind: SyntaxKind,
}

/// The item whose tree is being made.
#[derive(Clone, Copy)]
struct Source<'a> {
    text: &'a str,
    events: &'a Events,
    may_share: bool,
}

impl Builder {
    pub(crate) fn new() -> Builder {
        Builder {
            children: Vec::new(),
            blank: GreenToken::new(WHITESPACE.into(), " "),
            fixed_tokens: vec![None; SyntaxKind::ALL.len()],
            tokens: Recent::new(),
            short_nodes: Recent::new(),
            long_nodes: Recent::new(),
        }
    }

    /// The tree of the node at `index`. Trivia goes to the lowest node that has tokens on both sides of it,
    /// so no node begins or ends with any.
    pub(crate) fn tree(
        &mut self,
        text: &str,
        dialect: Dialect,
        events: &Events,
        index: usize,
    ) -> GreenNode {
        // Where the parser had to guess, one text can have two trees.
        let may_share = events.errors.is_empty() && dialect == Dialect::Ir;
        self.new_node(&Source { text, events, may_share }, index)
    }

    /// The tokens of a stretch that holds only trivia.
    pub(crate) fn trivia(
        &mut self,
        text: &str,
        part: Range<usize>,
    ) -> impl Iterator<Item = GreenElement> {
        self.push_trivia(text, part);
        self.children.drain(..)
    }

    #[inline]
    fn node(&mut self, source: &Source<'_>, index: usize) -> GreenNode {
        let (span, tokens) = (source.events.nodes[index], &source.events.tokens);
        let part = tokens[span.start.token as usize].start as usize
            ..tokens[span.end_token as usize - 1].end as usize;
        if !source.may_share || !repeats_often(span.kind) {
            self.new_node(source, index)
        } else if let Some(key) = Key::new(span.kind, source.text, part.clone()) {
            self.short_nodes.get(&key).unwrap_or_else(|| {
                let node = self.new_node(source, index);
                self.short_nodes.put(key, node)
            })
        } else if let Some(key) = Key::new(span.kind, source.text, part) {
            self.long_nodes.get(&key).unwrap_or_else(|| {
                let node = self.new_node(source, index);
                self.long_nodes.put(key, node)
            })
        } else {
            self.new_node(source, index)
        }
    }

    fn new_node(&mut self, source: &Source<'_>, index: usize) -> GreenNode {
        let Events { tokens, nodes, .. } = source.events;
        let span = nodes[index];
        let base = self.children.len();
        let (mut tokens_left, mut nodes_left) = (span.end_token, index);
        loop {
            let child = nodes[span.start.node as usize..nodes_left].last();
            if let Some(child) = child.filter(|child| child.end_token == tokens_left) {
                let green = self.node(source, nodes_left - 1);
                self.children.push(green.into());
                (tokens_left, nodes_left) = (child.start.token, child.start.node as usize);
            } else {
                tokens_left -= 1;
                let token = tokens[tokens_left as usize];
                self.push_token(token.kind, source.text, token.start as usize..token.end as usize);
            }
            if tokens_left == span.start.token {
                return GreenNode::new(span.kind.into(), self.children.drain(base..).rev());
            }
            let next = tokens_left as usize;
            self.push_gap(source.text, tokens[next - 1].end as usize..tokens[next].start as usize);
        }
    }

    #[inline]
    fn push_gap(&mut self, text: &str, gap: Range<usize>) {
        match &text.as_bytes()[gap.clone()] {
            b"" => {}
            b" " => self.children.push(self.blank.clone().into()),
            b"\n  " => self.push_token(WHITESPACE, text, gap),
            _ => {
                let base = self.children.len();
                self.push_trivia(text, gap);
                self.children[base..].reverse();
            }
        }
    }

    fn push_trivia(&mut self, text: &str, part: Range<usize>) {
        let mut lexer = Lexer::new(text, part.clone(), Dialect::Ir);
        while lexer.position < part.end {
            let start = lexer.position;
            let kind = lexer.trivia().unwrap_or_else(|| lexer.token());
            self.push_token(kind, text, start..lexer.position);
        }
    }

    #[inline]
    fn push_token(&mut self, kind: SyntaxKind, text: &str, part: Range<usize>) {
        let new = || GreenToken::new(kind.into(), &text[part.clone()]);
        let token = if kind.has_one_spelling() {
            self.fixed_tokens[kind as usize].get_or_insert_with(new).clone()
        } else if let Some(key) = Key::new(kind, text, part.clone()) {
            self.tokens.get(&key).unwrap_or_else(|| self.tokens.put(key, new()))
        } else {
            new()
        };
        self.children.push(token.into());
    }
}

impl<T: Clone, const WINDOWS: usize, const SLOT_BITS: u32> Recent<T, WINDOWS, SLOT_BITS> {
    fn new() -> Self {
        Recent { slots: vec![None; 1 << SLOT_BITS] }
    }

    #[inline(always)]
    fn get(&self, key: &Key<WINDOWS>) -> Option<T> {
        self.slots[Self::slot(key)]
            .as_ref()
            .filter(|(found, _)| found.is(key))
            .map(|(_, made)| made.clone())
    }

    #[inline(always)]
    fn put(&mut self, key: Key<WINDOWS>, made: T) -> T {
        self.slots[Self::slot(&key)] = Some((key, made.clone()));
        made
    }

    #[inline(always)]
    fn slot(key: &Key<WINDOWS>) -> usize {
        let folded = key
            .text
            .iter()
            .fold(key.kind as u128, |folded, window| folded.rotate_left(11) ^ window);
        (mix(folded) >> (64 - SLOT_BITS)) as usize
    }
}

impl<const WINDOWS: usize> Key<WINDOWS> {
    #[inline(always)]
    fn new(kind: SyntaxKind, text: &str, part: Range<usize>) -> Option<Self> {
        let window = |index: usize| {
            Window::at(text.as_bytes(), part.start + index * WIDTH)
                .key(part.len().saturating_sub(index * WIDTH))
        };
        (part.len() <= WINDOWS * WIDTH).then(|| Key {
            text: std::array::from_fn(window),
            length: part.len() as u8,
            kind,
        })
    }

    /// As `==`, which would call `memcmp`.
    #[inline(always)]
    fn is(&self, other: &Self) -> bool {
        let difference = self
            .text
            .iter()
            .zip(&other.text)
            .fold(0, |difference, (one, other)| difference | (one ^ other));
        difference == 0 && (self.length, self.kind) == (other.length, other.kind)
    }
}

#[inline]
fn repeats_often(kind: SyntaxKind) -> bool {
    kind.is_type()
        || matches!(kind, TYPED_VALUE | LOCAL_REF | GLOBAL_REF | LITERAL | METADATA_REF)
        || matches!(kind, ATTRIBUTE | ALIGN | ATTACHMENT | PARAM | FIELD)
}
