//! Patterns that begin or end in the middle of a construct, and the text that is understood around them.

use llup_engine::Settings;
use llup_syntax::SyntaxKind::{self, *};
use llup_syntax::ast::{Access, AstNode};
use llup_syntax::{Dialect, Ranged, TextSize, parse_dialect, tokenize};
use rustc_hash::FxHashMap;

use super::debug_calls;
use super::tokens::{Line, is_scalar_type};
use crate::age::{LAST_WITHOUT_TYPES, is_old_memory_word};
use crate::filecheck::{Pattern, PieceKind};

/// The text that makes the passes read a pattern as it is meant, with its places in order.
pub(super) fn understood(pattern: &str, settings: &Settings) -> Vec<(TextSize, &'static str)> {
    let line = Line::new(pattern, pattern);
    let mut understood = missing_commas(&line, settings);
    let of_node = match line.kinds[..] {
        [HOLE, EQUALS, METADATA_KW, ..] => Some("!"),
        [EQUALS, METADATA_KW, ..] => Some("!0 "),
        [BANG, L_BRACE, ..] => Some("!0 = "),
        _ => None,
    };
    understood.extend(of_node.map(|lead| (line.ranges[0].start(), lead)));
    for piece in Pattern::new(pattern).pieces().filter(|piece| piece.kind == PieceKind::Text) {
        let text = Line::new(pattern, piece.text);
        let is_first = piece.range.start() == TextSize::new(0);
        understood.extend(lead(&text, is_first).map(|lead| (text.ranges[0].start(), lead)));
    }
    understood.sort_unstable();
    understood
}

/// What must stand before some text, which begins its pattern or follows a hole.
fn lead(text: &Line<'_>, is_first: bool) -> Option<&'static str> {
    let attributes = text.kinds.iter().take_while(|kind| kind.is_attribute()).count();
    let (list, rest) = text.kinds.split_at(attributes);
    match text.kinds[..] {
        [WORD, ..] if text.token(0) == "dbg" && debug_calls::is_intrinsic(text, 0) => {
            Some(if is_first { "@llvm." } else { "llvm." })
        }
        // A lone attribute may be in any list.
        [] | [_] => None,
        _ if attributes > 1 && list.ends_with(&[MEMORY_KW]) => Some(") "),
        _ if attributes > 1 && list.ends_with(&[CAPTURES_KW]) => is_first.then_some("ptr "),
        _ if list.contains(&NOCAPTURE_KW) => is_first.then_some("ptr "),
        _ if !list.iter().any(|&kind| is_old_memory_word(kind)) => None,
        _ if rest.first() == Some(&R_BRACE) => Some(") "),
        _ => {
            (attributes > 1 && list.iter().any(|&kind| is_only_for_functions(kind))).then_some(") ")
        }
    }
}

/// Of the attributes that are often printed beside `readnone` and its kin, those that no parameter has.
fn is_only_for_functions(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        ALWAYSINLINE_KW
            | ARGMEMONLY_KW
            | CONVERGENT_KW
            | INACCESSIBLEMEMONLY_KW
            | INACCESSIBLEMEM_OR_ARGMEMONLY_KW
            | MUSTPROGRESS_KW
            | NOINLINE_KW
            | NORECURSE_KW
            | NORETURN_KW
            | NOSYNC_KW
            | NOUNWIND_KW
            | SPECULATABLE_KW
            | SSP_KW
            | UWTABLE_KW
            | WILLRETURN_KW
    )
}

/// Since 3.7, `load i8*` begins `load i8*, i8** %p`.
fn missing_commas(line: &Line<'_>, settings: &Settings) -> Vec<(TextSize, &'static str)> {
    let has_access = line.kinds.iter().any(|kind| matches!(kind, LOAD_KW | GETELEMENTPTR_KW));
    let may_be_cut_off =
        line.kinds.ends_with(&[STAR]) || line.kinds.windows(2).any(|it| it == [STAR, HOLE]);
    if !has_access || !may_be_cut_off || settings.from.is_some_and(|it| it <= LAST_WITHOUT_TYPES) {
        return Vec::new();
    }
    let parsed = parse_dialect(line.text, Dialect::Pattern);
    let accesses = parsed.root().descendants().filter_map(Access::cast);
    let cut_off_type = |access: Access<'_>| {
        let address = access.address().filter(|_| access.explicit_type().is_none())?;
        // A hole may hide the explicit type, as in `load {{.*}}*`.
        let is_plain =
            |ty: &llup_syntax::Node<'_>| ty.first_token().is_none_or(|it| it.kind() != HOLE);
        let ty = address.ty().filter(|ty| ty.kind() == POINTER_TYPE && is_plain(ty))?;
        let is_attached_wildcard = |value: llup_syntax::Node<'_>| {
            value.range().start() == ty.range().end() && value.text().starts_with("{{")
        };
        address.value().is_none_or(is_attached_wildcard).then_some((ty.range().end(), ","))
    };
    accesses.filter_map(cut_off_type).collect()
}

/// Finds the patterns that stop just short of a star, as `store i8` does of `store i8* %p, …`.
pub(super) struct MissingStars<'t> {
    test: &'t str,
    /// For each opcode and type in the test's IR, whether a star always follows.
    is_always_pointee: Option<FxHashMap<(SyntaxKind, &'t str), bool>>,
}

impl<'t> MissingStars<'t> {
    pub(super) fn new(test: &'t str) -> MissingStars<'t> {
        MissingStars { test, is_always_pointee: None }
    }

    /// Whether a pattern ends in an opcode and a type that the test's IR has only with a star after them.
    pub(super) fn lacks_star(&mut self, pattern: &'t str) -> bool {
        let line = Line::new(pattern, pattern);
        let [.., opcode, ty] = line.kinds[..] else { return false };
        is_typed(opcode, ty) && {
            let known = self.is_always_pointee.get_or_insert_with(|| pointees(self.test));
            known.get(&(opcode, line.token(line.kinds.len() - 1))) == Some(&true)
        }
    }
}

fn is_typed(opcode: SyntaxKind, ty: SyntaxKind) -> bool {
    matches!(opcode, STORE_KW | BITCAST_KW | PHI_KW | RET_KW | ALLOCA_KW)
        && (is_scalar_type(ty) || ty == LOCAL_NAME)
}

fn pointees(test: &str) -> FxHashMap<(SyntaxKind, &str), bool> {
    let mut found = FxHashMap::default();
    let (mut opcode, mut ty) = (EOF, (EOF, ""));
    for (kind, range) in tokenize(test, Dialect::Ir).filter(|(kind, _)| !kind.is_trivia()) {
        if is_typed(opcode, ty.0) {
            *found.entry((opcode, ty.1)).or_insert(true) &= kind == STAR;
        }
        (opcode, ty) = (ty.0, (kind, &test[range]));
    }
    found
}
