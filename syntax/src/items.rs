//! Parsing one top-level item at a time, which keeps memory flat and lets threads share a module.

use std::cell::RefCell;

use rowan::{GreenNode, TextRange, TextSize};

use crate::SyntaxKind::{self, *};
use crate::builder::Builder;
use crate::parser::Parser;
use crate::{Dialect, Node, SyntaxError, grammar};

thread_local! {
    /// One to a thread, so that a small file finds the tokens of the last one, and counts are not contended.
    pub(crate) static BUILDER: RefCell<Builder> = RefCell::new(Builder::new());
}

/// Reads the top-level items of a text one after another. Making an item's tree is a step of its own.
///
/// ```
/// use llup_syntax::{Dialect, ItemParser, SyntaxKind};
///
/// let text = "@g = global i8 0\ndeclare void @f()\n";
/// let mut parser = ItemParser::new(text, Dialect::Ir);
/// assert_eq!(parser.next_item().unwrap().kind(), SyntaxKind::GLOBAL_VARIABLE);
/// assert_eq!(parser.next_item().unwrap().tree().root(text).text(), "declare void @f()");
/// assert!(parser.next_item().is_none());
/// ```
pub struct ItemParser<'a> {
    parser: Parser<'a>,
    /// The patterns that are still to be read.
    lines_left: TextRange,
}

/// An item that is parsed but has no tree yet.
pub struct ParsedItem<'p, 'a> {
    parser: &'p Parser<'a>,
}

/// The tree of one item, or of a [part](ParsedItem::parts) of one.
#[derive(Clone, Debug)]
pub struct ItemTree {
    green: GreenNode,
    start: TextSize,
}

/// Where an item lies, and what it defines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutlineItem {
    /// The kind of its node.
    pub kind: SyntaxKind,
    /// From its first token to its last.
    pub range: TextRange,
    /// The token that names it, sigil included. It is empty if there is none.
    pub name: TextRange,
}

/// The items of a text from `start` on, found by the grammar without a look inside their brackets. It is
/// several times faster than parsing, and finds the same items where the text has no syntax error.
pub fn outline(text: &str, start: TextSize, dialect: Dialect) -> impl Iterator<Item = OutlineItem> {
    let mut items = ItemParser::new(text, dialect);
    items.parser.skims = dialect == Dialect::Ir;
    items.seek(TextRange::new(start, TextSize::of(text)));
    std::iter::from_fn(move || items.next_item().map(|item| item.outline()))
}

impl<'a> ItemParser<'a> {
    /// A parser for all of a text, which is shorter than 4 GiB.
    pub fn new(text: &'a str, dialect: Dialect) -> ItemParser<'a> {
        let mut items =
            ItemParser { parser: Parser::new(text, dialect), lines_left: TextRange::default() };
        items.seek(TextRange::up_to(TextSize::of(text)));
        items
    }

    /// Turns to a part of the text, such as the range of an [`OutlineItem`], and reads no further than its end.
    pub fn seek(&mut self, part: TextRange) {
        self.lines_left = part;
        self.parser.seek(if self.parser.dialect == Dialect::Ir {
            part
        } else {
            TextRange::empty(part.start())
        });
    }

    /// Parses the next item.
    pub fn next_item(&mut self) -> Option<ParsedItem<'_, 'a>> {
        while self.parser.at(EOF) {
            let line = self.next_pattern()?;
            self.parser.seek(line);
        }
        self.parser.begin_item();
        match self.parser.dialect {
            Dialect::Ir => grammar::item(&mut self.parser),
            Dialect::Pattern => grammar::pattern(&mut self.parser),
        }
        Some(ParsedItem { parser: &self.parser })
    }

    fn next_pattern(&mut self) -> Option<TextRange> {
        let rest = Some(self.lines_left)
            .filter(|rest| self.parser.dialect == Dialect::Pattern && !rest.is_empty())?;
        let line = self.parser.text[rest].split_inclusive('\n').next()?;
        self.lines_left = TextRange::new(rest.start() + TextSize::of(line), rest.end());
        Some(TextRange::at(rest.start(), TextSize::of(line.trim_end_matches(['\r', '\n']))))
    }
}

impl ParsedItem<'_, '_> {
    /// The kind of the item's node, which is `ERROR` for a line that begins no item.
    pub fn kind(&self) -> SyntaxKind {
        self.kinds().next_back().unwrap_or(ERROR)
    }

    /// From its first token to its last.
    pub fn range(&self) -> TextRange {
        let end_token = self.parser.events.nodes.last().map_or(1, |root| root.end_token as usize);
        self.token_range(0).cover(self.token_range(end_token - 1))
    }

    /// The kinds of all its nodes, which tell whether the tree is worth making.
    pub fn kinds(&self) -> impl DoubleEndedIterator<Item = SyntaxKind> {
        self.parser.events.nodes.iter().map(|node| node.kind)
    }

    /// Its syntax errors.
    pub fn errors(&self) -> &[SyntaxError] {
        &self.parser.events.errors
    }

    /// Makes its tree.
    pub fn tree(&self) -> ItemTree {
        self.tree_of(self.parser.events.nodes.len() - 1)
    }

    /// The trees of only those of its parts whose text passes a test, from the last to the first.
    /// The parts of a function are its statements and the nodes of its header. Any other item is one part.
    pub fn parts(&self, test: impl Fn(&str) -> bool) -> impl Iterator<Item = ItemTree> {
        let nodes = &self.parser.events.nodes;
        let has_parts =
            |index: usize| matches!(nodes[index].kind, FUNCTION | FRAGMENT | BODY | BLOCK);
        // Children come right before their parent.
        let next = move |&index: &usize| {
            if has_parts(index) { index } else { nodes[index].start.node as usize }.checked_sub(1)
        };
        std::iter::successors(nodes.len().checked_sub(1), next)
            .filter(move |&index| {
                !has_parts(index) && test(&self.parser.text[self.range_of(index)])
            })
            .map(|index| self.tree_of(index))
    }

    fn tree_of(&self, index: usize) -> ItemTree {
        let Parser { text, dialect, events, .. } = self.parser;
        let green = BUILDER.with_borrow_mut(|builder| builder.tree(text, *dialect, events, index));
        ItemTree { green, start: self.range_of(index).start() }
    }

    fn range_of(&self, index: usize) -> TextRange {
        let node = self.parser.events.nodes[index];
        self.token_range(node.start.token as usize)
            .cover(self.token_range(node.end_token as usize - 1))
    }

    fn outline(&self) -> OutlineItem {
        let (kind, range, tokens) = (self.kind(), self.range(), &self.parser.events.tokens);
        let name = match kind {
            FUNCTION => tokens.iter().position(|token| token.kind == GLOBAL_NAME),
            ATTRIBUTE_GROUP | TARGET_DEF => Some(1),
            FRAGMENT | PATTERN | ERROR | DEPLIBS | SOURCE_FILENAME => None,
            _ => tokens.get(1).filter(|token| token.kind == EQUALS).map(|_| 0),
        };
        let name =
            name.map(|index| self.token_range(index)).filter(|name| range.contains_range(*name));
        OutlineItem { kind, range, name: name.unwrap_or(TextRange::empty(range.start())) }
    }

    fn token_range(&self, index: usize) -> TextRange {
        let token = self.parser.events.tokens[index];
        TextRange::new(TextSize::new(token.start), TextSize::new(token.end))
    }
}

impl ItemTree {
    /// The item's node, given the text that it was parsed from.
    pub fn root<'a>(&'a self, text: &'a str) -> Node<'a> {
        Node::new(&self.green, self.start, text)
    }

    pub(crate) fn into_green(self) -> GreenNode {
        self.green
    }
}
