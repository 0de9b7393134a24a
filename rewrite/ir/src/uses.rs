//! Uses that cross items, and how LLVM counts uses.

use std::hash::{DefaultHasher, Hash, Hasher};

use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Node, Ranged, TextRange};
use llup_text::threads;
use rustc_hash::FxHashSet;

use super::{Item, Module, Scope};

/// The bytes of text to one share of the work.
const SHARE_BYTES: u32 = 128 * 1024;

/// The keywords after which a block is named from outside its function.
const BLOCK_NAMERS: &[&str] = &["blockaddress", "uselistorder_bb"];

/// Where each global, type, metadata node, comdat and attribute group of a module is used.
///
/// ```
/// use llup_rewrite::model::Module;
///
/// let text = "@n = global i32 0\n@p = global ptr @n\n!0 = !{ptr @n}";
/// let module = Module::new(text);
/// let (uses, n) = (module.uses(), module.global(&"n".into()).unwrap());
/// let users: Vec<_> = uses.of(n).map(|used| module.item_at(used.start()).unwrap().text()).collect();
/// assert_eq!(users, ["@p = global ptr @n", "!0 = !{ptr @n}"]);
/// assert_eq!(uses.count(n), 1);
/// ```
#[derive(Clone, Debug)]
pub struct Uses {
    /// Ordered by what is used, and then as in the text.
    uses: Vec<Use>,
}

#[derive(Clone, Copy, Debug)]
struct Use {
    item: u32,
    range: TextRange,
    kind_of_use: UseKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum UseKind {
    /// An operand of an instruction or of a global.
    Operand,
    /// An operand of a constant. LLVM holds equal constants once, and those have the same hash.
    InConstant(u64),
    /// What LLVM does not count.
    Mention,
    /// The name of a block of the function, in a `blockaddress` or a `uselistorder_bb`.
    Block,
}

impl Module<'_> {
    /// Finds the uses of all items. This reads the whole text, on rayon's threads if it is large.
    pub fn uses(&self) -> Uses {
        Uses::find(self, Sought::All, |_| true)
    }

    /// The uses of globals alone, in the items and statements whose text passes a test.
    pub fn uses_of_globals(&self, is_read: impl Fn(&str) -> bool + Sync) -> Uses {
        Uses::find(self, Sought::Globals, is_read)
    }

    /// Whether one item may name a block of another.
    pub fn has_block_addresses(&self) -> bool {
        *self.has_block_addresses.get_or_init(|| BLOCK_NAMERS.iter().any(|it| self.may_mention(it)))
    }

    /// The uses of globals in the statements that may name a block from outside its function.
    pub fn uses_of_blocks(&self) -> Uses {
        self.uses_of_globals(|part| {
            BLOCK_NAMERS.iter().any(|it| self.words.part_may_mention(part, it))
        })
    }
}

impl Uses {
    /// Every reference to an item, in the order of the text. A `comdat` with no name is one, and so
    /// is the name in a repeated declaration.
    pub fn of(&self, item: Item<'_>) -> impl Iterator<Item = TextRange> {
        self.run(item)
            .iter()
            .filter(|used| used.kind_of_use != UseKind::Block)
            .map(|used| used.range)
    }

    /// The uses of a global as LLVM counts them. Equal constants are one user however often they
    /// are written, and metadata is none.
    pub fn count(&self, global: Item<'_>) -> usize {
        let mut constants = FxHashSet::default();
        let counts = |used: &&Use| match used.kind_of_use {
            UseKind::Operand => true,
            UseKind::InConstant(hash) => constants.insert(hash),
            UseKind::Mention | UseKind::Block => false,
        };
        self.run(global).iter().filter(counts).count()
    }

    /// Every name of one of a function's blocks in a `blockaddress` or a `uselistorder_bb`.
    pub fn of_blocks(&self, function: Item<'_>) -> impl Iterator<Item = TextRange> {
        self.run(function)
            .iter()
            .filter(|used| used.kind_of_use == UseKind::Block)
            .map(|used| used.range)
    }

    fn run(&self, item: Item<'_>) -> &[Use] {
        let before = |index: usize| self.uses.partition_point(|used| (used.item as usize) < index);
        &self.uses[before(item.index())..before(item.index() + 1)]
    }

    fn find<'a>(
        module: &'a Module<'a>,
        sought: Sought,
        is_read: impl Fn(&str) -> bool + Sync,
    ) -> Uses {
        let items: Vec<Item<'a>> = module.items().collect();
        let share = |item: &Item<'_>| u32::from(item.range().start()) / SHARE_BYTES;
        let shares: Vec<_> = items.chunk_by(|one, next| share(one) == share(next)).collect();
        let search = |items: &[Item<'a>]| {
            let mut finder = Finder { module, sought, found: Vec::new() };
            let mut parser = module.parser();
            for &item in items.iter().filter(|item| is_read(item.text())) {
                finder.record_repeat(item);
                parser.seek(item.range());
                for part in parser.next_item().iter().flat_map(|parsed| parsed.parts(&is_read)) {
                    let part = part.root(module.text());
                    finder.search(item, part, part, UseKind::Operand);
                }
            }
            finder.found
        };
        let mut uses = threads::map(shares, module.text().len(), search).concat();
        uses.sort_unstable_by_key(|used| (used.item, used.range.start()));
        Uses { uses }
    }
}

#[derive(Clone, Copy)]
enum Sought {
    Globals,
    All,
}

struct Finder<'a> {
    module: &'a Module<'a>,
    sought: Sought,
    found: Vec<Use>,
}

impl Finder<'_> {
    /// Records the references in a node, where a global has this kind_of_use.
    fn search(&mut self, user: Item<'_>, node: Node<'_>, parent: Node<'_>, kind_of_use: UseKind) {
        let module = self.module;
        match (node.kind(), self.sought) {
            (LOCAL_REF | LITERAL | PRIMITIVE_TYPE | OPAQUE_POINTER_TYPE, _) => {}
            (GLOBAL_REF, _) => {
                self.record(module.global(&Name::parse(node.text())), node, kind_of_use)
            }
            (AGGREGATE | SPLAT | CONST_CAST | CONST_GEP | CONST_EXPR, _)
            | (SYMBOL_WRAPPER | SIGNED_POINTER, _) => self.search_constant(user, node, parent),
            (NAMED_TYPE | METADATA_REF, Sought::All) => {
                let used = ast::Reference::cast(node).and_then(|it| module.definition(it));
                self.record(used, node, UseKind::Mention);
            }
            (ATTRIBUTE, Sought::All) if node.token(GROUP_ID).is_some() => {
                let number = node.text()[1..].parse().ok();
                self.record(
                    number.and_then(|it| module.attribute_group(it)),
                    node,
                    UseKind::Mention,
                );
            }
            (PROPERTY, Sought::All) if node.token(COMDAT_KW).is_some() => {
                let written = node.token(COMDAT_NAME);
                let name = written.map(|name| Name::parse(name.text())).or_else(|| user.name());
                let range = written.or(node.token(COMDAT_KW)).map_or(node.range(), |it| it.range());
                self.record(name.and_then(|name| module.comdat(&name)), range, UseKind::Mention);
            }
            (kind, Sought::Globals) if kind.is_type() => {}
            _ => self.search_children(user, node, kind_of_use),
        }
    }

    fn search_children(&mut self, user: Item<'_>, holder: Node<'_>, kind_of_use: UseKind) {
        if matches!(holder.kind(), BLOCK_ADDRESS | USE_LIST_ORDER)
            && let (Some(function), Some(block)) = (holder.view(), holder.token(LOCAL_NAME))
        {
            self.record(self.module.definition(function), block, UseKind::Block);
        }
        let kind_of_use = if holds_no_operands(holder) { UseKind::Mention } else { kind_of_use };
        holder.children().for_each(|child| self.search(user, child, holder, kind_of_use));
    }

    fn search_constant(&mut self, user: Item<'_>, constant: Node<'_>, holder: Node<'_>) {
        let first = self.found.len();
        self.search_children(user, constant, UseKind::Operand);
        // Inner constants have taken their own operands already.
        let mut operands = self.found[first..]
            .iter_mut()
            .filter(|used| used.kind_of_use == UseKind::Operand)
            .peekable();
        if operands.peek().is_none() {
            return;
        }
        let mut hasher = DefaultHasher::new();
        let ty = holder.type_child().filter(|_| matches!(constant.kind(), AGGREGATE | SPLAT));
        for part in ty.into_iter().chain([constant]) {
            let tokens = self.module.tokens(part.range());
            tokens.for_each(|(_, range)| self.module.text()[range].hash(&mut hasher));
        }
        for used in operands {
            // Each operand of one constant gets a hash of its own.
            0u8.hash(&mut hasher);
            used.kind_of_use = UseKind::InConstant(hasher.finish());
        }
    }

    /// Old releases took a global that is declared twice for one.
    fn record_repeat(&mut self, item: Item<'_>) {
        if let (Some('@'), Some(name), Some(range)) = (item.sigil(), item.name(), item.name_range())
        {
            self.record(
                self.module.global(&name).filter(|&first| first != item),
                range,
                UseKind::Mention,
            );
        }
    }

    fn record(&mut self, used: Option<Item<'_>>, at: impl Ranged, kind_of_use: UseKind) {
        self.found.extend(used.map(|item| Use {
            item: item.index() as u32,
            range: at.range(),
            kind_of_use,
        }));
    }
}

impl Scope<'_> {
    /// How often each of the [`locals`](Scope::locals) is an operand. Metadata has no operands.
    pub fn use_counts(&self) -> Vec<u32> {
        fn count(scope: &Scope<'_>, holder: Node<'_>, counts: &mut [u32]) {
            for node in holder.children() {
                if let Some(local) = scope.definition(node) {
                    counts[local.index] += 1;
                } else if !node.kind().is_type() && !holds_no_operands(node) {
                    count(scope, node, counts);
                }
            }
        }
        let mut counts = vec![0; self.locals().len()];
        count(self, self.root(), &mut counts);
        counts
    }
}

/// Whether LLVM sees no use in a value that stands right in this node.
#[inline]
fn holds_no_operands(node: Node<'_>) -> bool {
    match node.kind() {
        TYPED_VALUE => node.first_token().is_some_and(|first| first.kind() == METADATA_KW),
        DEBUG_RECORD | USE_LIST_ORDER | BLOCK_ADDRESS | METADATA_DEF => true,
        kind => kind.is_metadata(),
    }
}
