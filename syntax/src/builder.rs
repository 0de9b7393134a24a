//! Makes rowan trees from what the parser recorded.
//!
//! It calls `GreenNode::new` itself: `GreenNodeBuilder` hashes every node that it makes, whereas a
//! look-up by text, from the top down, saves making the children of a repeated node at all.

use std::hash::BuildHasher;

use rowan::{GreenNode, GreenToken, NodeOrToken};
use rustc_hash::FxBuildHasher;

use crate::Dialect;
use crate::SyntaxKind::{self, *};
use crate::lexer::Lexer;
use crate::parser::Events;

pub(crate) type GreenElement = NodeOrToken<GreenNode, GreenToken>;

/// The longest text by which a node is looked up. It makes an entry one cache line.
const LONGEST_KEY: usize = 53;
const NODE_SLOTS: usize = 4096;
const TOKEN_SLOTS: usize = 1024;

pub(crate) struct Builder {
    /// The children of the nodes under construction, each node's from the last to the first.
    children: Vec<GreenElement>,
    blank: GreenToken,
    fixed_tokens: Vec<Option<GreenToken>>,
    /// Recent tokens and small nodes, each in the one slot that its text hashes to.
    tokens: Vec<Option<GreenToken>>,
    nodes: Vec<Option<SharedNode>>,
}

#[derive(Clone)]
struct SharedNode {
    green: GreenNode,
    length: u8,
    text: [u8; LONGEST_KEY],
}

impl Builder {
    pub(crate) fn new() -> Builder {
        Builder {
            children: Vec::new(),
            blank: GreenToken::new(WHITESPACE.into(), " "),
            fixed_tokens: vec![None; SyntaxKind::ALL.len()],
            tokens: vec![None; TOKEN_SLOTS],
            nodes: vec![None; NODE_SLOTS],
        }
    }

    /// The tree of the node at `index`. Trivia goes to the lowest node that has tokens on both sides
    /// of it, so no node begins or ends with any.
    pub(crate) fn node(
        &mut self,
        text: &str,
        dialect: Dialect,
        events: &Events,
        index: usize,
    ) -> GreenNode {
        let span = events.nodes[index];
        let (start, end) = (
            events.tokens[span.start.token as usize].start,
            events.tokens[span.end_token as usize - 1].end,
        );
        let key = &text.as_bytes()[start as usize..end as usize];
        // Where the parser had to guess, one text can have two trees.
        let is_shared = key.len() <= LONGEST_KEY
            && repeats_often(span.kind)
            && events.errors.is_empty()
            && dialect == Dialect::Ir;
        if !is_shared {
            return self.new_node(text, dialect, events, index);
        }
        let slot = FxBuildHasher.hash_one((span.kind, key)) as usize % NODE_SLOTS;
        if let Some(shared) = &self.nodes[slot]
            && shared.text[..usize::from(shared.length)] == *key
            && shared.green.kind() == span.kind.into()
        {
            return shared.green.clone();
        }
        let green = self.new_node(text, dialect, events, index);
        let mut shared =
            SharedNode { green: green.clone(), length: key.len() as u8, text: [0; LONGEST_KEY] };
        shared.text[..key.len()].copy_from_slice(key);
        self.nodes[slot] = Some(shared);
        green
    }

    /// Appends the tokens of a stretch that holds only trivia.
    pub(crate) fn trivia(
        &mut self,
        text: &str,
        part: std::ops::Range<usize>,
        out: &mut Vec<GreenElement>,
    ) {
        let mut lexer = Lexer::new(text, part.clone(), Dialect::Ir);
        while lexer.position < part.end {
            let start = lexer.position;
            let kind = lexer.trivia().unwrap_or_else(|| lexer.token());
            out.push(self.token(kind, &text[start..lexer.position]).into());
        }
    }

    fn new_node(
        &mut self,
        text: &str,
        dialect: Dialect,
        events: &Events,
        index: usize,
    ) -> GreenNode {
        let span = events.nodes[index];
        let base = self.children.len();
        let (mut tokens_left, mut nodes_left) = (span.end_token, index);
        loop {
            let child = events.nodes[span.start.node as usize..nodes_left].last();
            if let Some(child) = child.filter(|child| child.end_token == tokens_left) {
                let green = self.node(text, dialect, events, nodes_left - 1);
                self.children.push(green.into());
                (tokens_left, nodes_left) = (child.start.token, child.start.node as usize);
            } else {
                tokens_left -= 1;
                let token = events.tokens[tokens_left as usize];
                let green = self.token(token.kind, &text[token.start as usize..token.end as usize]);
                self.children.push(green.into());
            }
            if tokens_left == span.start.token {
                return GreenNode::new(span.kind.into(), self.children.drain(base..).rev());
            }
            let next = tokens_left as usize;
            self.gap(
                text,
                events.tokens[next - 1].end as usize..events.tokens[next].start as usize,
            );
        }
    }

    #[inline]
    fn gap(&mut self, text: &str, gap: std::ops::Range<usize>) {
        match &text.as_bytes()[gap.clone()] {
            b"" => {}
            b" " => self.children.push(self.blank.clone().into()),
            _ => {
                let mut children = std::mem::take(&mut self.children);
                let base = children.len();
                self.trivia(text, gap, &mut children);
                children[base..].reverse();
                self.children = children;
            }
        }
    }

    #[inline]
    fn token(&mut self, kind: SyntaxKind, text: &str) -> GreenToken {
        let slot = match kind.text() {
            Some(_) => &mut self.fixed_tokens[kind as usize],
            None if text.len() > LONGEST_KEY => return GreenToken::new(kind.into(), text),
            None => {
                let slot = &mut self.tokens
                    [FxBuildHasher.hash_one(text.as_bytes()) as usize % TOKEN_SLOTS];
                slot.take_if(|token| token.kind() != kind.into() || token.text() != text);
                slot
            }
        };
        slot.get_or_insert_with(|| GreenToken::new(kind.into(), text)).clone()
    }
}

#[inline]
fn repeats_often(kind: SyntaxKind) -> bool {
    kind.is_type()
        || matches!(
            kind,
            TYPED_VALUE
                | LOCAL_REF
                | GLOBAL_REF
                | LITERAL
                | ATTRIBUTE
                | ALIGN
                | ATTACHMENT
                | PARAM
                | FIELD
                | METADATA_REF
        )
}
