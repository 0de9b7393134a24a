//! Tells IR from other text, by its tokens and by whether it parses.

use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::{Dialect, ItemParser, Name, Ranged, SyntaxError, TextRange, tokenize};
use rustc_hash::FxHashSet;

pub(crate) fn tokens(text: &str) -> Vec<(SyntaxKind, TextRange)> {
    tokenize(text, Dialect::Ir).filter(|(kind, _)| !kind.is_trivia()).collect()
}

pub(crate) fn kinds(text: &str) -> impl Iterator<Item = SyntaxKind> {
    tokenize(text, Dialect::Ir).map(|(kind, _)| kind).filter(|kind| !kind.is_trivia())
}

pub(crate) fn is_type_word(kind: SyntaxKind) -> bool {
    matches!(kind, INTEGER_TYPE | PTR_KW | X86_MMX_KW)
        || kind.is_float_type()
        || kind.is_plain_type()
}

pub(crate) fn is_name(kind: SyntaxKind) -> bool {
    matches!(kind, LOCAL_NAME | GLOBAL_NAME)
}

pub(crate) fn begins_statement(kind: SyntaxKind) -> bool {
    kind.is_opcode() || matches!(kind, DEFINE_KW | DECLARE_KW)
}

pub(crate) fn count_errors(text: &str) -> usize {
    let mut parser = ItemParser::new(text, Dialect::Ir);
    std::iter::from_fn(|| Some(parser.next_item()?.errors().len())).sum()
}

/// Whether a line has the words of IR. Most strings of a program do not, and are never parsed.
pub(crate) fn may_be_ir(line: &str) -> bool {
    let (mut has_head, mut has_operand) = (false, false);
    for kind in kinds(line) {
        has_head |= begins_statement(kind) || matches!(kind, EQUALS | GLOBAL_NAME | RECORD_NAME);
        has_operand |= is_type_word(kind)
            || (has_head && matches!(kind, STAR | TYPE_KW | BANG | LOCAL_NAME | GLOBAL_KW))
            || matches!(kind, GROUP_ID | DATALAYOUT_KW | TRIPLE_KW | METADATA_ID);
    }
    has_head && has_operand
}

/// Whether a line among lines of other kinds is an instruction or a top-level item, whole or cut off.
pub(crate) fn is_ir_line(line: &str) -> bool {
    let tokens = tokens(line);
    let [_, _, .., (_, last)] = tokens[..] else { return false };
    let is_cut_off = |error: &SyntaxError| error.range == last && tokens.len() > 4;
    let mut parser = ItemParser::new(line, Dialect::Ir);
    let mut fits = std::iter::from_fn(|| {
        let item = parser.next_item()?;
        Some(item.kind() != ERROR && item.errors().iter().all(is_cut_off))
    });
    is_telling(&tokens.iter().map(|&(kind, _)| kind).collect::<Vec<_>>()) && fits.all(|it| it)
}

/// `free %d %s` and `constant float 1.0` parse too, but other text says that by chance.
fn is_telling(kinds: &[SyntaxKind]) -> bool {
    let has = |wanted| kinds.contains(&wanted);
    let has_type = kinds.iter().copied().any(is_type_word);
    let has_name = kinds.iter().copied().any(is_name);
    match kinds {
        _ if has(MALLOC_KW) => has(INTEGER_TYPE) || (has_type && has_name),
        [FREE_KW, ..] => has(STAR) && has_name,
        [_, EQUALS, ..] | [RET_KW, _, STAR, _] => true,
        [DEFINE_KW | DECLARE_KW | ATTRIBUTES_KW | TARGET_KW | MODULE_KW | RECORD_NAME, ..] => true,
        [LABEL, rest @ ..] if rest.first() != Some(&LABEL) => is_telling(rest),
        [first, ..] if first.is_opcode() || first.is_tail_marker() || *first == VOLATILE_KW => {
            has(INTEGER_TYPE)
                || has(GLOBAL_NAME)
                || (has(STAR) && (has_name || has(COMMA)))
                || (has_type && (has_name || has(COMMA)))
        }
        _ => false,
    }
}

/// Whether a line is IR only as the rest of an earlier one.
pub(crate) fn continues_ir(line: &str) -> bool {
    let mut kinds = kinds(line);
    match (kinds.next(), kinds.next()) {
        (Some(R_BRACE | R_BRACKET | LABEL | CLEANUP_KW), None) | (Some(TO_KW), Some(LABEL_KW)) => {
            true
        }
        (Some(CATCH_KW | FILTER_KW), _) => is_ir_line(&format!("landingpad i8 {line}")),
        _ => false,
    }
}

/// What a text that parses is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// It has loose instructions, or uses something that it does not define.
    Part,
    /// It needs nothing else, but defines no function.
    Declarations,
    Module,
}

pub(crate) fn extent(text: &str) -> Extent {
    let parsed = llup_syntax::parse(text);
    let mut defined = FxHashSet::default();
    let mut used = Vec::new();
    let key = |range: TextRange| (&text[range][..1], Name::parse(&text[range]));
    let mut extent = Extent::Declarations;
    for item in llup_syntax::outline(text, 0.into(), Dialect::Ir) {
        if item.kind == FRAGMENT {
            return Extent::Part;
        }
        defined.extend((!item.name.is_empty()).then(|| key(item.name)));
    }
    for node in parsed.root().descendants() {
        match node.kind() {
            // A document leaves a body out, where LLVM 2 meant a declaration.
            BODY if node.child(BLOCK).is_none() => return Extent::Part,
            BLOCK => extent = Extent::Module,
            NAMED_TYPE => used.push(node.range()),
            _ => {}
        }
    }
    let is_global = |kind| matches!(kind, GLOBAL_NAME | METADATA_ID | GROUP_ID);
    used.extend(tokens(text).into_iter().filter(|&(kind, _)| is_global(kind)).map(|it| it.1));
    if used.into_iter().all(|name| defined.contains(&key(name))) { extent } else { Extent::Part }
}
