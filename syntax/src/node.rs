//! Borrowed views of a rowan tree. Unlike rowan's own, they are `Copy` and `Send` and allocate nothing,
//! for the price of not knowing their parent.

use std::fmt;

use rowan::{GreenNodeData, NodeOrToken, TextRange, TextSize};

use crate::SyntaxKind;

/// A node of a tree. It never begins or ends with trivia.
///
/// ```
/// use llup_syntax::{SyntaxKind, parse};
///
/// let parsed = parse("store i8 0, i8* %p");
/// let pointer = parsed.root().descendants().find(|node| node.kind() == SyntaxKind::POINTER_TYPE);
/// assert_eq!(pointer.unwrap().text(), "i8*");
/// ```
#[derive(Clone, Copy)]
pub struct Node<'a> {
    green: &'a GreenNodeData,
    source: &'a str,
    start: TextSize,
}

/// A token of a tree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token<'a> {
    text: &'a str,
    start: TextSize,
    kind: SyntaxKind,
}

/// A child of a [`Node`].
pub type Element<'a> = NodeOrToken<Node<'a>, Token<'a>>;

/// Anything that covers a range of the text.
pub trait Ranged {
    /// The bytes that it covers.
    fn range(&self) -> TextRange;
}

/// The children of a node, tokens and trivia included.
#[derive(Clone)]
pub struct Elements<'a> {
    children: rowan::Children<'a>,
    source: &'a str,
    /// Where the children that are left start and end.
    start: TextSize,
    end: TextSize,
}

impl<'a> Node<'a> {
    pub(crate) fn new(green: &'a GreenNodeData, start: TextSize, source: &'a str) -> Node<'a> {
        Node { green, source, start }
    }

    /// What it is.
    #[inline]
    pub fn kind(self) -> SyntaxKind {
        self.green.kind().into()
    }

    /// Its text.
    #[inline]
    pub fn text(self) -> &'a str {
        &self.source[self.range()]
    }

    /// Its children, tokens and trivia included.
    #[inline]
    pub fn elements(self) -> Elements<'a> {
        Elements {
            children: self.green.children(),
            source: self.source,
            start: self.start,
            end: self.start + self.green.text_len(),
        }
    }

    /// The nodes right under it.
    #[inline]
    pub fn children(self) -> impl DoubleEndedIterator<Item = Node<'a>> + Clone {
        self.elements().filter_map(NodeOrToken::into_node)
    }

    /// The tokens right under it, without trivia.
    #[inline]
    pub fn tokens(self) -> impl DoubleEndedIterator<Item = Token<'a>> + Clone {
        self.elements().filter_map(NodeOrToken::into_token).filter(|token| !token.kind.is_trivia())
    }

    /// The first node of this kind right under it.
    #[inline]
    pub fn child(self, kind: SyntaxKind) -> Option<Node<'a>> {
        self.children().find(|child| child.kind() == kind)
    }

    /// The first token of this kind right under it.
    #[inline]
    pub fn token(self, kind: SyntaxKind) -> Option<Token<'a>> {
        self.token_where(|found| found == kind)
    }

    /// The first token right under it whose kind passes a test, such as [`SyntaxKind::is_linkage`].
    #[inline]
    pub fn token_where(self, test: impl Fn(SyntaxKind) -> bool) -> Option<Token<'a>> {
        self.tokens().find(|token| test(token.kind))
    }

    /// Its first token, however deep.
    pub fn first_token(self) -> Option<Token<'a>> {
        match self.elements().next()? {
            NodeOrToken::Node(node) => node.first_token(),
            NodeOrToken::Token(token) => Some(token),
        }
    }

    /// Itself and all nodes under it, parents first.
    pub fn descendants(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::once(self).chain(self.descendant_elements().filter_map(NodeOrToken::into_node))
    }

    /// All nodes and tokens under it, parents first.
    pub fn descendant_elements(self) -> impl Iterator<Item = Element<'a>> {
        let mut open = vec![self.elements()];
        std::iter::from_fn(move || {
            loop {
                let Some(element) = open.last_mut()?.next() else {
                    open.pop();
                    continue;
                };
                open.extend(element.as_node().map(|node| node.elements()));
                return Some(element);
            }
        })
    }

    /// Itself and the nodes under it that hold the byte at `offset`, outermost first.
    pub fn path_to(self, offset: TextSize) -> impl Iterator<Item = Node<'a>> {
        let holds = move |node: &Node<'a>| node.range().contains(offset);
        std::iter::successors(Some(self).filter(holds), move |node| node.children().find(holds))
    }

    /// The innermost node that holds the byte at `offset`.
    pub fn node_at(self, offset: TextSize) -> Option<Node<'a>> {
        self.path_to(offset).last()
    }

    fn dump(self, f: &mut fmt::Formatter<'_>, depth: usize) -> fmt::Result {
        writeln!(f, "{:depth$}{:?}", "", self.kind())?;
        self.elements().try_for_each(|element| match element {
            NodeOrToken::Node(node) => node.dump(f, depth + 2),
            NodeOrToken::Token(token) if token.kind == SyntaxKind::WHITESPACE => Ok(()),
            NodeOrToken::Token(token) => writeln!(f, "{:depth$}  {token:?}", ""),
        })
    }
}

impl<'a> Token<'a> {
    /// What it is.
    #[inline]
    pub fn kind(self) -> SyntaxKind {
        self.kind
    }

    /// Its text.
    #[inline]
    pub fn text(self) -> &'a str {
        self.text
    }

    /// The value of an integer in decimal or as `u0x…` or `s0x…`, if it fits.
    ///
    /// LLVM takes the highest bit that is set in an `s0x` for the sign, so `s0x7F` is -1.
    pub fn integer<T: std::str::FromStr>(self) -> Option<T> {
        if self.kind != SyntaxKind::INTEGER {
            return None;
        }
        let Some((sign, digits)) = self.text.split_once("0x") else {
            return self.text.parse().ok();
        };
        let bits = u128::from_str_radix(digits, 16).ok()?;
        let decimal = match bits.leading_zeros() {
            unused @ ..u128::BITS if sign == "s" => {
                ((bits << unused).cast_signed() >> unused).to_string()
            }
            _ => bits.to_string(),
        };
        decimal.parse().ok()
    }

    /// The text between the quotes of a string, with its escapes as they are.
    pub fn unquoted(self) -> &'a str {
        self.text.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(self.text)
    }
}

impl<'a> Elements<'a> {
    #[inline]
    fn element(
        &self,
        child: <rowan::Children<'a> as Iterator>::Item,
        start: TextSize,
    ) -> Element<'a> {
        match child {
            NodeOrToken::Node(green) => {
                NodeOrToken::Node(Node { green, source: self.source, start })
            }
            NodeOrToken::Token(green) => {
                NodeOrToken::Token(Token { text: green.text(), start, kind: green.kind().into() })
            }
        }
    }
}

impl<'a> Iterator for Elements<'a> {
    type Item = Element<'a>;

    #[inline]
    fn next(&mut self) -> Option<Element<'a>> {
        let (child, start) = (self.children.next()?, self.start);
        self.start += length(child);
        Some(self.element(child, start))
    }
}

impl<'a> DoubleEndedIterator for Elements<'a> {
    #[inline]
    fn next_back(&mut self) -> Option<Element<'a>> {
        let child = self.children.next_back()?;
        self.end -= length(child);
        Some(self.element(child, self.end))
    }
}

#[inline]
fn length(child: <rowan::Children<'_> as Iterator>::Item) -> TextSize {
    match child {
        NodeOrToken::Node(green) => green.text_len(),
        NodeOrToken::Token(green) => green.text_len(),
    }
}

impl Ranged for Node<'_> {
    #[inline]
    fn range(&self) -> TextRange {
        TextRange::at(self.start, self.green.text_len())
    }
}

impl Ranged for Token<'_> {
    #[inline]
    fn range(&self) -> TextRange {
        TextRange::at(self.start, TextSize::of(self.text))
    }
}

impl Ranged for TextRange {
    #[inline]
    fn range(&self) -> TextRange {
        *self
    }
}

/// Two nodes of one text are equal if they are the same node, even in two trees made of that text.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.range() == other.range() && self.kind() == other.kind()
    }
}

impl Eq for Node<'_> {}

/// `{:#?}` prints the whole tree.
impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            self.dump(f, 0)
        } else {
            write!(f, "{:?}@{:?}", self.kind(), self.range())
        }
    }
}

impl fmt::Debug for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {:?}", self.kind, self.text)
    }
}
