//! Reads the graph from the tokens of the items that define metadata. Brackets and commas tell its shape.

use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::{Name, Ranged, TextRange, TextSize};
use llup_text::threads;

use super::{Entry, EntryKind, Graph, GraphPart, MetadataClass, NodeData};
use crate::{Item, Module};

const ITEMS_TO_A_PART: usize = 2048;

pub(super) fn graph(module: &Module<'_>) -> Graph {
    let is_metadata = |item: &Item<'_>| matches!(item.kind(), METADATA_DEF | NAMED_METADATA);
    let items: Vec<Item<'_>> = module.items().filter(is_metadata).collect();
    let bytes = items.iter().map(|item| item.text().len()).sum();
    let parts = threads::map(items.chunks(ITEMS_TO_A_PART).collect(), bytes, |items| {
        let mut reader = Reader::default();
        items.iter().for_each(|&item| reader.read(item));
        reader.part.entries.shrink_to_fit();
        reader.part
    });
    let mut roots = vec![None; module.items().len()];
    for (part_index, part) in (0..).zip(&parts) {
        // The last node of an item holds its others.
        for (index, node) in (0..).zip(&part.nodes) {
            roots[node.item as usize] = Some((part_index, index));
        }
    }
    Graph { parts, roots }
}

#[derive(Default)]
struct Reader {
    part: GraphPart,
    /// The nodes whose brackets are open, outermost first.
    open: Vec<OpenNode>,
    /// The finished entries of the open nodes.
    entries: Vec<Entry>,
}

struct OpenNode {
    start: TextSize,
    class: MetadataClass,
    is_distinct: bool,
    first_entry: usize,
    /// The entry that is being read.
    entry: Option<Entry>,
    /// The open brackets of a type or a constant in that entry.
    depth: u32,
}

impl Reader {
    fn read(&mut self, item: Item<'_>) {
        let (text, mut distinct) = (item.module.text(), None);
        let tokens = item.module.tokens(item.range()).skip_while(|&(kind, _)| kind != EQUALS);
        let mut tokens = tokens.peekable();
        while let Some((kind, range)) = tokens.next() {
            let opener = match kind {
                BANG => tokens.next_if(|&(next, _)| next == L_BRACE),
                METADATA_NAME => tokens.next_if(|&(next, _)| next == L_PAREN),
                _ => None,
            };
            match kind {
                DISTINCT_KW => distinct = Some(range.start()),
                _ if opener.is_some() => self.open.push(OpenNode {
                    is_distinct: distinct.is_some(),
                    start: distinct.take().unwrap_or(range.start()),
                    class: match kind {
                        BANG => MetadataClass::Tuple,
                        _ => MetadataClass::named(&text[range]),
                    },
                    first_entry: self.entries.len(),
                    entry: None,
                    depth: 0,
                }),
                _ => self.token(kind, range, item),
            }
        }
        // A pattern may be cut off.
        while !self.open.is_empty() {
            self.close(item.range().end(), item);
        }
    }

    fn token(&mut self, kind: SyntaxKind, range: TextRange, item: Item<'_>) {
        let Some(node) = self.open.last_mut() else { return };
        match (kind, node.depth) {
            (R_BRACE | R_PAREN, 0) => return self.close(range.end(), item),
            (COMMA, 0) => return self.entries.extend(node.entry.take()),
            // Before 3.6, metadata had this type.
            (METADATA_KW, 0) => return,
            (L_BRACE | L_PAREN | L_BRACKET | L_ANGLE, _) => node.depth += 1,
            (R_BRACE | R_PAREN | R_BRACKET | R_ANGLE, 1..) => node.depth -= 1,
            _ => {}
        }
        let is_new = node.entry.is_none();
        let entry = node.entry.get_or_insert(Entry::at(range.start()));
        let label_length = u32::from(entry.name_length) + u32::from(entry.name_length > 0);
        let is_first = entry.kind == EntryKind::Tokens && entry.payload == label_length;
        let length = u32::from(range.end() - entry.start);
        let number = || match Name::parse(&item.module.text()[range]) {
            Name::Number(number) => Some(number),
            Name::Text(_) => None,
        };
        (entry.kind, entry.payload) = match (kind, entry.kind) {
            (LABEL, _) if is_new => {
                entry.name_length = u8::try_from(length - 1).unwrap_or_default();
                (EntryKind::Tokens, length)
            }
            (NULL_KW, _) if is_first => (EntryKind::Null, length),
            (BANG, _) if is_first => (EntryKind::String, length),
            (METADATA_ID, _) | (INTEGER, EntryKind::String)
                if (is_first || kind == INTEGER)
                    && let Some(number) = number() =>
            {
                (EntryKind::Reference, number)
            }
            (STRING, EntryKind::String) => (EntryKind::String, length),
            _ => (EntryKind::Tokens, length),
        };
    }

    fn close(&mut self, end: TextSize, item: Item<'_>) {
        let Some(node) = self.open.pop() else { return };
        let first = self.part.entries.len() as u32;
        self.part.entries.extend(self.entries.drain(node.first_entry..).chain(node.entry));
        if let Some(outer) = self.open.last_mut() {
            let entry = outer.entry.get_or_insert(Entry::at(node.start));
            (entry.kind, entry.payload) = (EntryKind::Inline, self.part.nodes.len() as u32);
        }
        self.part.nodes.push(NodeData {
            item: item.index as u32,
            range: TextRange::new(node.start, end),
            entries: first..self.part.entries.len() as u32,
            class: node.class,
            is_distinct: node.is_distinct,
        });
    }
}

impl Entry {
    fn at(start: TextSize) -> Entry {
        Entry { start, payload: 0, name_length: 0, kind: EntryKind::Tokens }
    }
}
