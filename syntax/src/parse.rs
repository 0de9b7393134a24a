use rowan::{GreenNode, TextSize};

use crate::ast::SourceFile;
use crate::items::BUILDER;
use crate::{Dialect, ItemParser, Node, SyntaxError, SyntaxKind};

/// The tree of a whole text, and the errors in it.
///
/// ```
/// let parsed = llup_syntax::parse("%x = load i32* ; cut off");
/// assert_eq!(parsed.errors()[0].to_string(), "expected a value");
/// assert_eq!(parsed.syntax().to_string(), "%x = load i32* ; cut off");
/// ```
#[derive(Clone, Debug)]
pub struct Parse<'a> {
    text: &'a str,
    green: GreenNode,
    errors: Vec<SyntaxError>,
}

/// The marker that ties rowan's types to [`SyntaxKind`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Ir {}

/// rowan's own view of a node, which knows its parent and siblings.
pub type SyntaxNode = rowan::SyntaxNode<Ir>;

/// Parses a module or a fragment. Any text shorter than 4 GiB gives a tree that prints back as it was.
pub fn parse(text: &str) -> Parse<'_> {
    parse_dialect(text, Dialect::Ir)
}

/// Parses a text of the given dialect.
pub fn parse_dialect(text: &str, dialect: Dialect) -> Parse<'_> {
    let mut parser = ItemParser::new(text, dialect);
    let (mut children, mut errors, mut covered) = (Vec::new(), Vec::new(), 0);
    while let Some(item) = parser.next_item() {
        BUILDER.with_borrow_mut(|builder| {
            children.extend(builder.trivia(text, covered..item.range().start().into()))
        });
        children.push(item.tree().into_green().into());
        errors.extend_from_slice(item.errors());
        covered = item.range().end().into();
    }
    BUILDER.with_borrow_mut(|builder| children.extend(builder.trivia(text, covered..text.len())));
    Parse { text, green: GreenNode::new(SyntaxKind::SOURCE_FILE.into(), children), errors }
}

impl Parse<'_> {
    /// The `SOURCE_FILE` node, whose children are the items.
    pub fn root(&self) -> Node<'_> {
        Node::new(&self.green, TextSize::new(0), self.text)
    }

    /// The typed view of the root, which has the header of the module.
    pub fn source_file(&self) -> SourceFile<'_> {
        SourceFile::of_root(self.root())
    }

    /// The same tree through rowan's own interface.
    pub fn syntax(&self) -> SyntaxNode {
        SyntaxNode::new_root(self.green.clone())
    }

    /// The syntax errors, at most one to a statement.
    pub fn errors(&self) -> &[SyntaxError] {
        &self.errors
    }
}

impl rowan::Language for Ir {
    type Kind = SyntaxKind;

    fn kind_from_raw(raw: rowan::SyntaxKind) -> SyntaxKind {
        raw.into()
    }

    fn kind_to_raw(kind: SyntaxKind) -> rowan::SyntaxKind {
        kind.into()
    }
}
