//! The modules of a `.ll` file: the sections of `split-file`, or several in a row.

use llup_ir::{Item, Module, comments};
use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::{Dialect, Name, Ranged, tokenize};
use llup_text::{TextRange, TextSize, line_at, range_in};
use rustc_hash::{FxHashMap, FxHashSet};

/// What a module may say only once: a name with its sigil, or a line of the header.
type Key<'a> = (char, Option<Name<'a>>);

/// How sure it is that two parts of a text are not one module.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Clash {
    None,
    /// Both have a header, or declare the same. The oldest releases took that.
    Repetition,
    /// Both define the same name.
    Redefinition,
}

/// What may show that a module begins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Header,
    /// A comment that begins with these words.
    Comment(&'static str),
}

const MARKING_COMMENTS: &[&str] = &["ModuleID", "---", "===", "*** IR Dump"];

/// Each part under a line such as `;--- a.ll` with its name, after the nameless part before the first.
pub fn sections(text: &str) -> Vec<(&str, TextRange)> {
    let mut sections = vec![("", TextRange::default())];
    for line in text.split_inclusive('\n') {
        let range = range_in(text, line);
        let unmarked = line.strip_prefix("//").or_else(|| line.get(1..));
        match (unmarked.and_then(|rest| rest.strip_prefix("--- ")), sections.last_mut()) {
            (None, Some((_, section))) => *section = section.cover(range),
            (name, _) => {
                sections.push((name.unwrap_or_default().trim(), TextRange::empty(range.end())))
            }
        }
    }
    sections
}

/// The modules of a text that has several in a row, and nothing if it is one.
///
/// A module may begin at a header, at `; ModuleID` or at a line of dashes. It does if what follows clashes
/// with what came before. Where some tool reads the text `as_one`, only a redefinition counts.
pub fn several<'a>(module: &'a Module<'a>, as_one: bool) -> Vec<TextRange> {
    if !module.may_have_work(|| may_clash(module)) {
        return Vec::new();
    }
    let items: Vec<Item<'a>> = module.items().collect();
    let text = module.text();
    let by_repetition = Some(split(&items, text, Clash::Repetition))
        .filter(|modules| !as_one && modules.len() > 1 && are_self_contained(module, modules));
    let modules = by_repetition.unwrap_or_else(|| split(&items, text, Clash::Redefinition));
    let between = |pair: &[&[Item<'a>]]| boundary(*pair[0].last()?, pair[1][0], text);
    let Some((_, mark)) = modules.windows(2).find_map(between) else { return Vec::new() };
    // What parts two modules parts all, even those that have nothing in common.
    let is_marked = |last, next| boundary(last, next, text).is_some_and(|(_, it)| it == mark);
    let marked = modules.iter().flat_map(|it| it.chunk_by(|&last, &next| !is_marked(last, next)));
    let marked: Vec<_> = marked.collect();
    let modules = if are_self_contained(module, &marked) { marked } else { modules };
    let starts = modules.windows(2).filter_map(between).map(|(start, _)| start);
    let bounds: Vec<_> =
        [TextSize::new(0)].into_iter().chain(starts).chain([TextSize::of(text)]).collect();
    bounds.windows(2).map(|pair| TextRange::new(pair[0], pair[1])).collect()
}

/// The runs of items between those marked places after which there is at least such a clash.
fn split<'i, 'a>(items: &'i [Item<'a>], text: &str, least: Clash) -> Vec<&'i [Item<'a>]> {
    let (mut modules, mut first) = (Vec::new(), 0);
    let mut said = FxHashMap::default();
    for part in items.chunk_by(|&last, &next| boundary(last, next, text).is_none()) {
        let clash = |&item: &Item<'a>| match key(item).and_then(|key| said.get(&key)) {
            Some(&earlier) if is_definition(earlier) && is_definition(item) => Clash::Redefinition,
            Some(_) => Clash::Repetition,
            None => Clash::None,
        };
        if part.iter().map(clash).max() >= Some(least) {
            modules.push(&items[first..part[0].index()]);
            first = part[0].index();
            said.clear();
        }
        for &item in part {
            let known = key(item).map(|key| said.entry(key).or_insert(item));
            known.into_iter().filter(|_| is_definition(item)).for_each(|known| *known = item);
        }
    }
    modules.push(&items[first..]);
    modules
}

/// A compiler writes each name once, its comdats in one run and its metadata in order.
fn may_clash(module: &Module<'_>) -> bool {
    let is_scattered = |kind| {
        let indices = module.items_of(kind).map(Item::index);
        indices.clone().zip(indices.skip(1)).any(|(one, next)| one + 1 != next)
    };
    let header = [TARGET_DEF, SOURCE_FILENAME].map(|kind| module.items_of(kind).next_back());
    let is_late =
        |last: Item<'_>| module.items().take(last.index()).any(|it| !is_header(it.kind()));
    let numbers = module.items_of(METADATA_DEF).map(Item::number);
    module.repeated_globals().next().is_some()
        || header.into_iter().flatten().any(is_late)
        || module
            .items_of(TYPE_DEF)
            .any(|it| it.name().and_then(|name| module.type_def(&name)) != Some(it))
        || is_scattered(COMDAT_DEF)
        || !numbers.is_sorted_by(|one, next| one < next)
}

fn is_header(kind: SyntaxKind) -> bool {
    matches!(kind, TARGET_DEF | SOURCE_FILENAME)
}

/// Where a module would begin between two items, if anything marks the place.
fn boundary(last: Item<'_>, next: Item<'_>, text: &str) -> Option<(TextSize, Mark)> {
    let gap = TextRange::new(last.range().end(), next.range().start());
    let comments = tokenize(&text[gap], Dialect::Ir).filter(|&(kind, _)| kind == COMMENT);
    let marking = comments.map(|(_, comment)| comment + gap.start()).find_map(|comment| {
        let words = text[comment].trim_start_matches([';', ' ', '\t']);
        let mark = MARKING_COMMENTS.iter().find(|&&mark| words.starts_with(mark))?;
        Some((comment, Mark::Comment(mark)))
    });
    let header = || {
        let top = comments::comments_above(text, next.range().start()).last();
        (top.unwrap_or(next.range()), Mark::Header)
    };
    let begins_header = is_header(next.kind()) && !is_header(last.kind());
    let (first, mark) = marking.or_else(|| begins_header.then(header))?;
    Some((line_at(text, first.start()).start().max(gap.start()), mark))
}

fn key(item: Item<'_>) -> Option<Key<'_>> {
    match item.kind() {
        TARGET_DEF | SOURCE_FILENAME => Some((' ', item.name())),
        // LLVM joins these.
        NAMED_METADATA | ATTRIBUTE_GROUP => None,
        _ => Some((item.sigil()?, Some(item.name()?))),
    }
}

/// LLVM 2 let a type be defined again.
fn is_definition(item: Item<'_>) -> bool {
    let has = |wanted: &[SyntaxKind]| item.tokens().take(3).any(|(kind, _)| wanted.contains(&kind));
    matches!(item.kind(), FUNCTION | GLOBAL_VARIABLE | ALIAS | METADATA_DEF | COMDAT_DEF)
        && !has(&[DECLARE_KW, EXTERNAL_KW, EXTERN_WEAK_KW])
}

/// Whether no part needs a name that only another part has.
fn are_self_contained<'a>(module: &'a Module<'a>, parts: &[&[Item<'a>]]) -> bool {
    let named = |item: &Item<'a>| item.sigil().zip(item.name());
    let all: FxHashSet<_> = module.items().filter_map(|item| named(&item)).collect();
    parts.iter().all(|part| {
        let own: FxHashSet<_> = part.iter().filter_map(named).collect();
        let is_foreign = |(kind, range): (SyntaxKind, TextRange)| {
            let (token, name) = (&module.text()[range], Name::parse(&module.text()[range]));
            let is_name = matches!(kind, GLOBAL_NAME | METADATA_ID | GROUP_ID)
                || (kind == LOCAL_NAME && name.as_str().is_some());
            let used = token.chars().next().filter(|_| is_name).map(|sigil| (sigil, name));
            used.is_some_and(|used| all.contains(&used) && !own.contains(&used))
        };
        !part.iter().flat_map(|item| item.tokens()).any(is_foreign)
    })
}
