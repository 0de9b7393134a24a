//! Definitions, uses and the outline.

use llup_ir::{Item, Local, Symbol, Type, Uses};
use llup_syntax::SyntaxKind::*;
use llup_syntax::ast::{self, AstNode};
use llup_syntax::{Name, Ranged};

use super::Buffer;
use crate::{EditError, Edits, TextRange, TextSize, refactor};

/// What a name stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// Where the name is written.
    pub range: TextRange,
    /// The type of a local, the content of a global or the body of a named type, as modern IR has it.
    pub ty: Option<Type>,
    /// The text that defines it, without the body of a function.
    pub definition: TextRange,
    /// How many places name it, besides its definition.
    pub uses: usize,
}

/// An item or a block, as an outline lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    /// With its sigil.
    pub name: String,
    /// What it is.
    pub kind: HeadingKind,
    /// All of it.
    pub range: TextRange,
    /// Its name, or its start if it has none.
    pub name_range: TextRange,
    /// The labelled blocks of a function.
    pub blocks: Vec<Heading>,
}

/// What a [`Heading`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named as in IR")]
pub enum HeadingKind {
    Function,
    Global,
    Type,
    NamedMetadata,
    Block,
}

impl Buffer {
    /// Where the name at an offset is defined.
    pub fn definition(&self, offset: TextSize) -> Option<TextRange> {
        Some(name_of(&self.module().symbol_at(offset)?.1))
    }

    /// Where the name at an offset is used, in the order of the text.
    pub fn references(&self, offset: TextSize) -> Vec<TextRange> {
        self.module().symbol_at(offset).map(|(_, symbol)| self.uses_of(&symbol)).unwrap_or_default()
    }

    /// What the name at an offset stands for.
    pub fn describe(&self, offset: TextSize) -> Option<Description> {
        let module = self.module();
        let (range, symbol) = module.symbol_at(offset)?;
        let (ty, definition) = match &symbol {
            Symbol::Local(item, local) if local.node.kind() == BLOCK => {
                (module.scope(*item).local_type(local), name_of(&symbol))
            }
            Symbol::Local(item, local) => (module.scope(*item).local_type(local), local.range()),
            Symbol::Item(item) => {
                let ty = match item.kind() {
                    TYPE_DEF => item.node().type_child().and_then(|body| module.ty(body)),
                    FUNCTION | GLOBAL_VARIABLE | ALIAS => {
                        module.global_type(*item).and_then(|it| module.pointee(&it))
                    }
                    _ => None,
                };
                let end =
                    item.node().child(BODY).map_or(item.range().end(), |it| it.range().start());
                (ty, TextRange::new(item.range().start(), end))
            }
        };
        Some(Description { range, ty, definition, uses: self.uses_of(&symbol).len() })
    }

    /// The edits that rename what the name at an offset stands for, with its FileCheck directives.
    pub fn rename(&mut self, offset: TextSize, new: &str) -> Result<Edits, EditError> {
        self.check();
        // A use in a broken item could not be found for sure.
        let old =
            self.module().symbol_at(offset).map(|(range, symbol)| (&self.text()[range], symbol));
        let may_use = |item: &TextRange| match &old {
            Some((_, Symbol::Local(function, _))) => function.range() == *item,
            Some((old, Symbol::Item(_))) => {
                let mut tokens = self.module().tokens(*item).map(|(_, token)| &self.text()[token]);
                tokens.any(|it| it.get(..1) == old.get(..1) && Name::parse(it) == Name::parse(old))
            }
            None => false,
        };
        let broken = self.checked.iter().flat_map(|checked| &checked.broken);
        let unrelated: Vec<TextRange> = broken.copied().filter(|item| !may_use(item)).collect();
        Ok(refactor::rename_at(&super::without(self.text(), &unrelated), offset, new)?.edits)
    }

    /// The functions, globals, types and named metadata, in the order of the text.
    pub fn headings(&self) -> Vec<Heading> {
        let (module, mut headings) = (self.module(), Vec::new());
        module.scan(module.items().filter(|item| kind_of(*item).is_some()), |item, node| {
            let blocks = ast::Function::cast(node).into_iter().flat_map(ast::Function::blocks);
            let blocks = blocks.filter_map(|block| {
                let label = block.label()?;
                let name = format!("%{}", Name::parse(label.text()));
                let (range, name_range) = (block.range(), label.range());
                Some(Heading {
                    name,
                    kind: HeadingKind::Block,
                    range,
                    name_range,
                    blocks: Vec::new(),
                })
            });
            let name = item.sigil().zip(item.name()).map(|(sigil, name)| format!("{sigil}{name}"));
            headings.extend(name.zip(kind_of(item)).map(|(name, kind)| {
                let name_range = name_of(&Symbol::Item(item));
                Heading { name, kind, range: item.range(), name_range, blocks: blocks.collect() }
            }));
        });
        headings
    }

    /// What may be folded: each heading, and each run of numbered metadata.
    pub fn folds(&self) -> Vec<TextRange> {
        let headings = self.headings();
        let nested = headings.iter().flat_map(|it| [it].into_iter().chain(&it.blocks));
        let nodes: Vec<Item<'_>> = self.module().items_of(METADATA_DEF).collect();
        let runs = nodes.chunk_by(|one, next| one.index() + 1 == next.index());
        let runs = runs.filter_map(|run| Some(run.first()?.range().cover(run.last()?.range())));
        nested.map(|heading| heading.range).chain(runs).collect()
    }

    fn uses_of(&self, symbol: &Symbol<'_>) -> Vec<TextRange> {
        let module = self.module();
        let all = || -> &Uses { self.uses.get_or_init(|| module.uses()) };
        match symbol {
            Symbol::Item(item) => all().of(*item).collect(),
            Symbol::Local(item, local) => {
                let scope = module.scope(*item);
                let mut uses: Vec<_> = scope.uses(local).iter().map(|used| used.range()).collect();
                if local.node.kind() == BLOCK && module.has_block_addresses() {
                    let names_it = |it: &TextRange| Name::parse(&self.text()[*it]) == local.name;
                    uses.extend(all().of_blocks(*item).filter(names_it));
                    uses.sort_by_key(|used| used.start());
                }
                uses
            }
        }
    }
}

/// The token that defines a symbol, or its start if it has none.
fn name_of(symbol: &Symbol<'_>) -> TextRange {
    match symbol {
        Symbol::Item(item) => item.name_range().unwrap_or(TextRange::empty(item.range().start())),
        Symbol::Local(_, Local { token: Some(token), .. }) => token.range(),
        Symbol::Local(_, local) => TextRange::empty(local.range().start()),
    }
}

fn kind_of(item: Item<'_>) -> Option<HeadingKind> {
    Some(match item.kind() {
        FUNCTION => HeadingKind::Function,
        GLOBAL_VARIABLE | ALIAS => HeadingKind::Global,
        TYPE_DEF => HeadingKind::Type,
        NAMED_METADATA => HeadingKind::NamedMetadata,
        _ => return None,
    })
}
