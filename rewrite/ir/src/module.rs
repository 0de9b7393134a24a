use std::ops::Range;
use std::sync::{Arc, OnceLock};

use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{
    Dialect, ItemParser, ItemTree, Name, Node, OutlineItem, Ranged, TextRange, TextSize, Token,
};
use rustc_hash::FxHashMap;

use super::layout::SharedLayout;
use super::lower::Aliases;
use super::metadata::Graph;
use super::shortcuts::Words;
use super::{Era, Item, Scope, Shortcuts, Signature};
use crate::Release;

/// The top-level items of a text, and the names that they define.
///
/// Making one only skims the text. An item is parsed when its [`node`](Item::node) is first asked for.
///
/// ```
/// use llup_rewrite::model::Module;
///
/// let module = Module::new("%pair = type { i8, i8* }\n@g = external global %pair");
/// let g = module.global(&"g".into()).unwrap();
/// let content = module.pointee(&module.global_type(g).unwrap()).unwrap();
/// assert_eq!(module.body(&content).unwrap().to_string(), "{ i8, ptr }");
/// ```
#[derive(Debug)]
pub struct Module<'a> {
    text: &'a str,
    dialect: Dialect,
    pub(super) words: Words<'a>,
    pub(super) outline: Vec<OutlineItem>,
    pub(super) trees: Vec<OnceLock<Option<ItemTree>>>,
    /// The runs of items of one kind, of which most modules have a handful.
    runs: Vec<(SyntaxKind, Range<usize>)>,
    /// The declarations of `llvm.*` functions.
    pub(super) intrinsics: Vec<usize>,
    pub(super) intrinsic_signatures: OnceLock<Vec<Option<Signature>>>,
    /// The globals that share their name with the one that [`Module::global`] gives.
    repeats: Vec<usize>,
    globals: FxHashMap<Name<'a>, usize>,
    types: FxHashMap<Name<'a>, usize>,
    /// The items that have no name written, and the numbers that they take.
    pub(super) implicit_numbers: FxHashMap<usize, u32>,
    /// Metadata and attribute groups by number. Most upgrades never ask.
    numbered: OnceLock<FxHashMap<(SyntaxKind, u32), usize>>,
    pub(super) has_undeclared_intrinsics: OnceLock<bool>,
    pub(super) mentions_intrinsics: OnceLock<bool>,
    may_have_debug_info: OnceLock<bool>,
    /// Comdats and named metadata by their sigil and name.
    rarely_named: OnceLock<FxHashMap<(char, Name<'static>), usize>>,
    pub(super) has_block_addresses: OnceLock<bool>,
    data_layout: Option<usize>,
    triple: Option<usize>,
    pub(super) aliases: Aliases,
    pub(super) metadata_graph: OnceLock<Graph>,
    pub(super) era: OnceLock<Era>,
    pub(super) layout: OnceLock<Arc<SharedLayout>>,
    pub(super) mmx_is_vector: bool,
    pub(super) written_by: Option<Release>,
}

/// How an upgrade wants its text read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub dialect: Dialect,
    pub mmx_is_vector: bool,
    pub written_by: Option<Release>,
    pub shortcuts: Shortcuts,
}

impl<'a> Module<'a> {
    /// The module in a text shorter than 4 GiB.
    pub fn new(text: &'a str) -> Module<'a> {
        Module::read(text, Reading::default())
    }

    /// The module in a text, as an upgrade wants it read.
    #[doc(hidden)]
    pub fn read(text: &'a str, reading: Reading) -> Module<'a> {
        Module::with_outline(text, super::outline::outline(text, reading.dialect), reading)
    }

    pub(crate) fn with_outline(
        text: &'a str,
        outline: Vec<OutlineItem>,
        Reading { dialect, mmx_is_vector, written_by, shortcuts }: Reading,
    ) -> Module<'a> {
        let mut module = Module {
            text,
            dialect,
            words: Words::new(text, shortcuts),
            trees: outline.iter().map(|_| OnceLock::new()).collect(),
            outline,
            runs: Vec::new(),
            intrinsics: Vec::new(),
            intrinsic_signatures: OnceLock::new(),
            repeats: Vec::new(),
            globals: FxHashMap::default(),
            types: FxHashMap::default(),
            implicit_numbers: FxHashMap::default(),
            numbered: OnceLock::new(),
            has_undeclared_intrinsics: OnceLock::new(),
            mentions_intrinsics: OnceLock::new(),
            may_have_debug_info: OnceLock::new(),
            rarely_named: OnceLock::new(),
            has_block_addresses: OnceLock::new(),
            data_layout: None,
            triple: None,
            aliases: Aliases::default(),
            metadata_graph: OnceLock::new(),
            era: OnceLock::new(),
            layout: OnceLock::new(),
            mmx_is_vector,
            written_by,
        };
        module.index_names();
        module.forget_printed_leftovers();
        module.aliases = Aliases::find(&module);
        module.aliases = Aliases::of(&module);
        module
    }

    /// The whole text.
    pub fn text(&self) -> &'a str {
        self.text
    }

    /// All items, in the order of the text.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = Item<'_>> + ExactSizeIterator + Clone {
        (0..self.outline.len()).map(|index| self.item(index))
    }

    /// The items of one kind, such as `FUNCTION`.
    pub fn items_of(&self, kind: SyntaxKind) -> impl DoubleEndedIterator<Item = Item<'_>> + Clone {
        let runs = self.runs.iter().filter(move |(of_run, _)| *of_run == kind);
        runs.flat_map(|(_, run)| run.clone()).map(|index| self.item(index))
    }

    /// The item that holds the byte at `offset`.
    pub fn item_at(&self, offset: TextSize) -> Option<Item<'_>> {
        let index = self.outline.partition_point(|item| item.range.end() <= offset);
        self.outline.get(index).filter(|item| item.range.contains(offset)).map(|_| self.item(index))
    }

    /// The innermost node that holds the byte at `offset`. [`Node::path_to`] gives those around it too.
    pub fn node_at(&self, offset: TextSize) -> Option<Node<'_>> {
        self.item_at(offset)?.node().node_at(offset)
    }

    /// The variable, alias or function of this name. Of several, it is the definition or else the first.
    pub fn global(&self, name: &Name<'_>) -> Option<Item<'_>> {
        let globals: &FxHashMap<Name<'_>, usize> = &self.globals;
        globals.get(name).map(|&index| self.item(index))
    }

    /// The first definition of the type of this name.
    pub fn type_def(&self, name: &Name<'_>) -> Option<Item<'_>> {
        let types: &FxHashMap<Name<'_>, usize> = &self.types;
        types.get(name).map(|&index| self.item(index))
    }

    /// The comdat of this name.
    pub fn comdat(&self, name: &Name<'_>) -> Option<Item<'_>> {
        self.named('$', name)
    }

    /// The global, type, comdat or named metadata that has this sigil and name.
    pub fn named(&self, sigil: char, name: &Name<'_>) -> Option<Item<'_>> {
        let index = || {
            let items =
                self.items().filter(|item| matches!(item.kind(), COMDAT_DEF | NAMED_METADATA));
            items
                .filter_map(|it| Some(((it.sigil()?, it.name()?.into_owned()), it.index)))
                .collect()
        };
        match sigil {
            '@' => self.global(name),
            '%' => self.type_def(name),
            _ => {
                let key = (sigil, name.clone().into_owned());
                self.rarely_named.get_or_init(index).get(&key).map(|&index| self.item(index))
            }
        }
    }

    /// The definition of `!number`.
    pub fn metadata(&self, number: u32) -> Option<Item<'_>> {
        self.numbered(METADATA_DEF, number)
    }

    /// The definition of `#number`.
    pub fn attribute_group(&self, number: u32) -> Option<Item<'_>> {
        self.numbered(ATTRIBUTE_GROUP, number)
    }

    /// The item that defines what a global, type or metadata reference names.
    pub fn definition(&self, reference: ast::Reference<'_>) -> Option<Item<'_>> {
        match (reference.kind(), reference.name()) {
            (GLOBAL_REF, name) => self.global(&name),
            (NAMED_TYPE, name) => self.type_def(&name),
            (METADATA_REF, Name::Number(number)) => self.metadata(number),
            _ => None,
        }
    }

    /// The metadata that a node is or, if it is a reference, names.
    pub fn resolve_metadata<'n>(&'n self, node: Node<'n>) -> Option<Node<'n>> {
        let node = ast::without_metadata_type(node);
        match node.kind() {
            METADATA_REF => self
                .definition(ast::Reference::cast(node)?)?
                .cast::<ast::MetadataDef<'_>>()?
                .value(),
            _ => Some(node),
        }
    }

    /// The string of the last `target datalayout`.
    pub fn data_layout(&self) -> Option<Token<'_>> {
        self.item(self.data_layout?).node().token(STRING)
    }

    /// The string of the last `target triple`.
    pub fn triple(&self) -> Option<Token<'_>> {
        self.item(self.triple?).node().token(STRING)
    }

    /// The locals of a function or a fragment.
    pub fn scope<'n>(&'n self, item: Item<'n>) -> Scope<'n> {
        Scope::new(self, item.node())
    }

    /// The globals for whose name [`global`](Module::global) gives another item.
    pub fn repeated_globals(&self) -> impl Iterator<Item = Item<'_>> {
        self.repeats.iter().map(|&index| self.item(index))
    }

    /// Whether it has instructions with no function around them.
    pub fn has_fragment(&self) -> bool {
        self.items_of(FRAGMENT).next().is_some()
    }

    /// Whether any type other than a struct has a name.
    pub fn has_type_aliases(&self) -> bool {
        !self.aliases.is_empty()
    }

    /// Whether the text, comments included, has a word that debug info of some release begins with.
    pub fn may_have_debug_info(&self) -> bool {
        let signs = ["dbg", "!DI", "!MDLocation", "!GenericDINode"];
        *self.may_have_debug_info.get_or_init(|| signs.iter().any(|it| self.may_mention(it)))
    }

    /// The first type name that stands for itself or for too much.
    pub fn boundless_type(&self) -> Option<TextRange> {
        self.aliases.boundless
    }

    /// The item with this [`index`](Item::index).
    pub fn item(&self, index: usize) -> Item<'_> {
        Item { module: self, index }
    }

    /// The tokens in a part of the text that begins with one, without blanks and comments. It takes no tree.
    pub fn tokens(
        &self,
        part: TextRange,
    ) -> impl Iterator<Item = (SyntaxKind, TextRange)> + use<'a> {
        let tokens = llup_syntax::tokenize(&self.text[part], self.dialect);
        tokens
            .filter(|(kind, _)| !kind.is_trivia())
            .map(move |(kind, it)| (kind, it + part.start()))
    }

    /// A parser for its items.
    pub fn parser(&self) -> ItemParser<'a> {
        ItemParser::new(self.text, self.dialect)
    }

    /// Shows the tree of each item in turn, without keeping it as [`Item::node`] would.
    pub fn scan<'n>(
        &'n self,
        items: impl IntoIterator<Item = Item<'n>>,
        mut look: impl FnMut(Item<'n>, Node<'_>),
    ) {
        let mut parser = self.parser();
        for item in items {
            parser.seek(item.range());
            if let Some(parsed) = parser.next_item() {
                look(item, parsed.tree().root(self.text));
            }
        }
    }

    fn numbered(&self, kind: SyntaxKind, number: u32) -> Option<Item<'_>> {
        let numbered = self.numbered.get_or_init(|| {
            let items = self.items_of(METADATA_DEF).chain(self.items_of(ATTRIBUTE_GROUP)).rev();
            let mut numbered = FxHashMap::default();
            numbered.reserve(items.clone().count());
            numbered.extend(items.filter_map(|it| Some(((it.kind(), it.number()?), it.index))));
            numbered
        });
        numbered.get(&(kind, number)).map(|&index| self.item(index))
    }

    fn index_names(&mut self) {
        for run in self.outline.chunk_by(|one, next| one.kind == next.kind) {
            let start = self.runs.last().map_or(0, |(_, last)| last.end);
            self.runs.push((run[0].kind, start..start + run.len()));
        }
        self.globals.reserve(self.items_of(FUNCTION).chain(self.items_of(GLOBAL_VARIABLE)).count());
        let (mut next_global, mut next_type) = (0u32, 0u32);
        for (index, item) in self.outline.iter().enumerate() {
            let written = &self.text[item.name];
            let (table, next_number) = match item.kind {
                GLOBAL_VARIABLE | ALIAS | FUNCTION => (&mut self.globals, &mut next_global),
                TYPE_DEF => (&mut self.types, &mut next_type),
                TARGET_DEF => {
                    *(if written == "triple" { &mut self.triple } else { &mut self.data_layout }) =
                        Some(index);
                    continue;
                }
                _ => continue,
            };
            let name = if written.is_empty() || written == "@\"\"" {
                self.implicit_numbers.insert(index, *next_number);
                Name::Number(*next_number)
            } else {
                Name::parse(written)
            };
            if let Name::Number(number) = name {
                *next_number = number.saturating_add(1);
            }
            let begins = |index: usize, keyword| {
                let mut tokens =
                    llup_syntax::tokenize(&self.text[self.outline[index].range], self.dialect);
                tokens.next().is_some_and(|(kind, _)| kind == keyword)
            };
            if name.as_str().is_some_and(|it| it.starts_with("llvm.")) && begins(index, DECLARE_KW)
            {
                self.intrinsics.push(index);
            }
            let kept = table.entry(name).or_insert(index);
            if *kept != index && item.kind != TYPE_DEF {
                let defines = begins(index, DEFINE_KW) && begins(*kept, DECLARE_KW);
                self.repeats.push(if defines { std::mem::replace(kept, index) } else { index });
            }
        }
    }
}
