//! The metadata of a module as a graph: typed nodes, and the operands and fields that link them.
//!
//! Debug info has millions of nodes, so the graph is read from tokens and needs no trees.

mod class;
mod read;

use std::fmt;
use std::ops::Range;

use llup_syntax::SyntaxKind::{self, METADATA_NODE, METADATA_TUPLE, NAMED_METADATA};
use llup_syntax::{Name, Node, Ranged, TextRange, TextSize};

pub use self::class::MetadataClass;
use crate::{Item, Module};

/// Scopes that are not valid may form a cycle.
const DEEPEST_SCOPE: usize = 4096;

#[derive(Debug)]
pub(crate) struct Graph {
    parts: Vec<GraphPart>,
    /// For each item of the module, the part and the index of the node that it defines.
    roots: Vec<Option<(u32, u32)>>,
}

/// The nodes in a run of items. A module has several, each of which was read by one thread.
#[derive(Debug, Default)]
struct GraphPart {
    /// By their items, and within an item each after the nodes that it holds.
    nodes: Vec<NodeData>,
    entries: Vec<Entry>,
}

#[derive(Debug)]
struct NodeData {
    item: u32,
    range: TextRange,
    entries: Range<u32>,
    class: MetadataClass,
    is_distinct: bool,
}

/// An operand or a field.
#[derive(Clone, Copy, Debug)]
struct Entry {
    start: TextSize,
    /// The number of a reference, the index of a node, or the length from `start` to the end.
    payload: u32,
    /// An operand has no name.
    name_length: u8,
    kind: EntryKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum EntryKind {
    Null,
    Reference,
    Inline,
    String,
    Tokens,
}

/// A tuple, a list of named metadata, or a node like `!DIFile(…)`, with a number or inside another.
///
/// ```
/// use llup_rewrite::model::{MetadataClass, Module};
///
/// let module = Module::new(r#"
/// !0 = !DILocation(line: 7, scope: !1)
/// !1 = distinct !DILexicalBlock(scope: distinct !DISubprogram(name: "main"))"#);
/// let function = module.metadata_node(0).unwrap().subprogram().unwrap();
/// assert_eq!(function.class(), MetadataClass::DISubprogram);
/// assert_eq!(function.field("name").unwrap().string().unwrap(), "main");
/// ```
#[derive(Clone, Copy)]
pub struct MetadataNode<'a> {
    module: &'a Module<'a>,
    part: &'a GraphPart,
    data: &'a NodeData,
}

/// What an operand of a tuple or a field of a node is.
#[derive(Clone, Copy, Debug)]
pub enum MetadataOperand<'a> {
    /// `null`
    Null,
    /// A node, written in its place or named by its number.
    Node(MetadataNode<'a>),
    /// A number that the text does not define.
    Undefined(u32),
    /// `!"text"`
    String(Tokens<'a>),
    /// Anything else: `i32 4`, `7`, `"name"`, `DIFlagPublic | DIFlagVirtual`.
    Tokens(Tokens<'a>),
}

/// The tokens of a value that is no node.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    module: &'a Module<'a>,
    range: TextRange,
}

impl Module<'_> {
    /// Every node in the definitions of metadata. Those written inside a function or a global are not among them.
    pub fn metadata_nodes(&self) -> impl Iterator<Item = MetadataNode<'_>> + Clone {
        self.graph().parts.iter().flat_map(move |part| {
            part.nodes.iter().map(move |data| MetadataNode { module: self, part, data })
        })
    }

    /// The node `!number`.
    pub fn metadata_node(&self, number: u32) -> Option<MetadataNode<'_>> {
        self.metadata(number)?.metadata_node()
    }

    /// The lists that `!name = !{…}` defines. LLVM joins them if there are several.
    pub fn named_metadata(&self, name: &str) -> impl Iterator<Item = MetadataNode<'_>> {
        let items = self.items_of(NAMED_METADATA);
        items.filter(move |item| item.name() == Some(name.into())).filter_map(Item::metadata_node)
    }

    fn graph(&self) -> &Graph {
        self.metadata_graph.get_or_init(|| read::graph(self))
    }
}

impl<'a> Item<'a> {
    /// The node that it defines, if it is metadata.
    pub fn metadata_node(self) -> Option<MetadataNode<'a>> {
        let graph = self.module.graph();
        let (part, node) = graph.roots[self.index]?;
        let part = &graph.parts[part as usize];
        Some(MetadataNode { module: self.module, part, data: &part.nodes[node as usize] })
    }
}

impl<'a> MetadataNode<'a> {
    /// What kind of node it is.
    pub fn class(self) -> MetadataClass {
        self.data.class
    }

    /// Whether it is marked `distinct`.
    pub fn is_distinct(self) -> bool {
        self.data.is_distinct
    }

    /// The item that defines it, or the node that it is written in.
    pub fn item(self) -> Item<'a> {
        self.module.item(self.data.item as usize)
    }

    /// Its number, unless it is named or written inside another node.
    pub fn number(self) -> Option<u32> {
        self.item().number().filter(|_| self.item().range().end() == self.range().end())
    }

    /// Its tree, for an edit. That parses its item, and keeps the tree.
    pub fn syntax(self) -> Option<Node<'a>> {
        let mut path = self.item().node().path_to(self.range().start());
        path.find(|it| {
            matches!(it.kind(), METADATA_NODE | METADATA_TUPLE)
                && it.range().start() == self.range().start()
        })
    }

    /// Its operands, or the values of its fields.
    pub fn operands(self) -> impl Iterator<Item = MetadataOperand<'a>> + Clone {
        self.entries().iter().map(move |entry| self.value(entry))
    }

    /// Its fields with their names.
    pub fn fields(self) -> impl Iterator<Item = (&'a str, MetadataOperand<'a>)> {
        let named = self.entries().iter().filter(|entry| entry.name_length > 0);
        named.map(move |entry| (self.name_of(entry), self.value(entry)))
    }

    /// The names of its fields, which takes no search for the nodes that they name.
    pub fn field_names(self) -> impl Iterator<Item = &'a str> {
        self.entries().iter().filter(|it| it.name_length > 0).map(move |it| self.name_of(it))
    }

    /// The fields whose values are strings of metadata, as in `scope: !"_ZTS1A"`.
    pub fn string_fields(self) -> impl Iterator<Item = &'a str> {
        let strings = self.entries().iter().filter(|it| it.kind == EntryKind::String);
        strings.filter(|it| it.name_length > 0).map(move |it| self.name_of(it))
    }

    /// The value of the field of this name.
    pub fn field(self, name: &str) -> Option<MetadataOperand<'a>> {
        let is_named =
            |it: &&Entry| usize::from(it.name_length) == name.len() && self.name_of(it) == name;
        self.entries().iter().find(is_named).map(|entry| self.value(entry))
    }

    /// The node that a field names.
    pub fn link(self, name: &str) -> Option<MetadataNode<'a>> {
        self.field(name)?.node()
    }

    /// The nodes among its operands and fields.
    pub fn links(self) -> impl Iterator<Item = MetadataNode<'a>> + Clone {
        self.operands().filter_map(MetadataOperand::node)
    }

    /// Whether one of its operands is `null`.
    pub fn holds_null(self) -> bool {
        self.entries().iter().any(|entry| entry.kind == EntryKind::Null)
    }

    /// The function that it is, or whose body is its `scope:`.
    pub fn subprogram(self) -> Option<MetadataNode<'a>> {
        let outer = |node: &MetadataNode<'a>| {
            node.link("scope").filter(|scope| scope.class().is_local_scope())
        };
        let mut scopes = std::iter::successors(Some(self), outer).take(DEEPEST_SCOPE);
        scopes.find(|scope| scope.class() == MetadataClass::DISubprogram)
    }

    fn entries(self) -> &'a [Entry] {
        &self.part.entries[self.data.entries.start as usize..self.data.entries.end as usize]
    }

    fn name_of(self, entry: &Entry) -> &'a str {
        &self.module.text()[TextRange::at(entry.start, u32::from(entry.name_length).into())]
    }

    fn value(self, entry: &Entry) -> MetadataOperand<'a> {
        let tokens = || {
            let label = u32::from(entry.name_length) + u32::from(entry.name_length > 0);
            let range = TextRange::new(label.into(), entry.payload.into()) + entry.start;
            Tokens { module: self.module, range }
        };
        match entry.kind {
            EntryKind::Null => MetadataOperand::Null,
            EntryKind::Reference => (self.module.metadata_node(entry.payload))
                .map_or(MetadataOperand::Undefined(entry.payload), MetadataOperand::Node),
            EntryKind::Inline => {
                let data = &self.part.nodes[entry.payload as usize];
                MetadataOperand::Node(MetadataNode { data, ..self })
            }
            EntryKind::String => MetadataOperand::String(tokens()),
            EntryKind::Tokens => MetadataOperand::Tokens(tokens()),
        }
    }
}

impl<'a> MetadataOperand<'a> {
    /// The node that it is or names.
    pub fn node(self) -> Option<MetadataNode<'a>> {
        if let MetadataOperand::Node(node) = self { Some(node) } else { None }
    }

    /// The kind and the text of each token of a string or another plain value.
    pub fn tokens(self) -> impl Iterator<Item = (SyntaxKind, &'a str)> {
        let tokens = match self {
            MetadataOperand::String(tokens) | MetadataOperand::Tokens(tokens) => Some(tokens),
            _ => None,
        };
        tokens.into_iter().flat_map(|Tokens { module, range }| {
            module.tokens(range).map(|(kind, range)| (kind, &module.text()[range]))
        })
    }

    /// Whether one of its tokens is this word, such as a flag.
    pub fn has_word(self, word: &str) -> bool {
        self.tokens().any(|(_, token)| token == word)
    }

    /// The decoded text of `!"text"` or `"text"`.
    pub fn string(self) -> Option<std::borrow::Cow<'a, str>> {
        match self.tokens().last().filter(|(kind, _)| *kind == SyntaxKind::STRING) {
            Some((_, token)) if let Name::Text(text) = Name::parse(token) => Some(text),
            _ => None,
        }
    }

    /// 4 of `4` or `i32 4`.
    pub fn integer(self) -> Option<i128> {
        let mut tokens = self.tokens().skip_while(|(kind, _)| *kind == SyntaxKind::INTEGER_TYPE);
        tokens.next()?.1.parse().ok().filter(|_| tokens.next().is_none())
    }
}

impl Ranged for MetadataNode<'_> {
    fn range(&self) -> TextRange {
        self.data.range
    }
}

impl PartialEq for MetadataNode<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.data, other.data)
    }
}

impl Eq for MetadataNode<'_> {}

impl std::hash::Hash for MetadataNode<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.range().hash(state);
    }
}

impl fmt::Debug for MetadataNode<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.module.text()[self.range()])
    }
}

impl fmt::Debug for Tokens<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.module.text()[self.range].trim_start())
    }
}
