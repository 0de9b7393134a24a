//! Calls of `llvm.dbg.*` that go on over several directives, or whose operands are captured with their keywords.

use llup_engine::Settings;
use llup_ir::Release;
use llup_passes::ids;
use llup_syntax::SyntaxKind::*;
use llup_text::{Changes, Outcome, TextRange, TextSize, range_in};
use rustc_hash::{FxHashMap, FxHashSet};

use super::page::ID;
use super::tokens::{Line, lines};
use crate::age::Age;
use crate::filecheck::{Directive, Kind, Pattern, Piece, PieceKind};

/// From here on LLVM prints records in place of the calls.
const RECORDS: Release = Release::major(19);
/// What a call has before an operand, and a record has not.
const KEYWORDS: [&str; 2] = ["metadata ", "!dbg "];

fn names_intrinsic(line: &Line<'_>) -> bool {
    (0..line.kinds.len()).any(|index| is_intrinsic(line, index))
}

/// Whether the name of a debug intrinsic, or the end of one, begins at a token.
pub(super) fn is_intrinsic(line: &Line<'_>, first: usize) -> bool {
    intrinsic_in(line.text_of(first, line.name_end(first))).is_some()
}

/// `value` of `@llvm.dbg.value`, where wildcards may stand before `dbg` and after the name.
fn intrinsic_in(name: &str) -> Option<&str> {
    let mut parts = name.split(['.', '}', '@', '{']).filter(|part| !part.is_empty());
    let before = parts.by_ref().take_while(|&part| part != "dbg").last();
    let is_of_llvm = before.is_none_or(|it| it == "llvm" || !it.starts_with(char::is_alphabetic));
    parts
        .next()
        .filter(|&kind| is_of_llvm && matches!(kind, "value" | "declare" | "assign" | "label"))
}

/// The prefixes whose last line began a call, which `-SAME` may go on with.
#[derive(Default)]
pub(super) struct OpenCalls<'h>(FxHashSet<&'h str>);

impl<'h> OpenCalls<'h> {
    /// What is understood before the next directive, if it has more operands of such a call.
    pub(super) fn continued_by(&mut self, next: &Directive<'h>) -> Option<&'static str> {
        let line = Line::new(next.pattern.text, next.pattern.text);
        let names_call = names_intrinsic(&line);
        let has_location = line.tokens().any(|token| token == "!dbg");
        if next.kind == Kind::Same && !names_call {
            let is_old = has_location
                || line.kinds.contains(&METADATA_KW)
                || next.pattern.pieces().any(|piece| keyword(piece).is_some())
                // One last bracket alone may be that of the expression.
                || line.kinds.ends_with(&[R_PAREN, R_PAREN]);
            return (is_old && self.0.contains(next.prefix)).then_some("@llvm.dbg.value(");
        }
        match names_call && !has_location {
            true => self.0.insert(next.prefix),
            false => self.0.remove(next.prefix),
        };
        None
    }
}

/// Makes `metadata [[V:!.*]]` of `[[V:metadata !.*]]`, and the same of each use, so that the passes see the keyword.
pub(super) fn uncover_keywords(patterns: &str, settings: &Settings) -> Outcome {
    let mut changes = Changes::default();
    if !has_records(settings) {
        return changes.finish();
    }
    let pieces = |text| Pattern { range: range_in(patterns, text), ..Pattern::new(text) }.pieces();
    let calls = lines(patterns).filter(names_intrinsic);
    let of_calls: Vec<Piece<'_>> = calls.flat_map(|line| pieces(line.text)).collect();
    let names: FxHashSet<_> =
        of_calls.iter().flat_map(|it| it.used().chain(it.defined())).collect();
    let starts: FxHashSet<_> = of_calls.iter().map(|piece| piece.range.start()).collect();
    let mut uncovered = FxHashMap::default();
    for piece in patterns.lines().filter(|_| !starts.is_empty()).flat_map(pieces) {
        let start = piece.range.start();
        let keyword = match piece.kind {
            PieceKind::Regex { .. } if starts.contains(&start) => keyword(piece),
            PieceKind::StringDefinition { name, .. } if names.contains(name) => {
                uncovered.insert(name, keyword(piece));
                keyword(piece)
            }
            PieceKind::StringUse { name } => uncovered.get(name).copied().flatten(),
            _ => None,
        };
        let Some(keyword) = keyword else { continue };
        let inside = piece.regex().map_or(start, |regex| range_in(patterns, regex).start());
        let opening = &patterns[TextRange::new(start, inside)];
        let covered = piece.regex().map_or(TextSize::new(0), |_| TextSize::of(keyword));
        changes.replace(TextRange::new(start, inside + covered), format!("{keyword}{opening}"), ID);
    }
    changes.finish()
}

/// Upgrades the calls whose name has a wildcard in it, so that the passes do not know it, and drops the
/// keywords that they have missed behind one.
pub(super) fn finish_records(patterns: &str, settings: &Settings) -> Outcome {
    let mut changes = Changes::default();
    for line in lines(patterns).filter(|_| has_records(settings)) {
        let kinds = &line.kinds;
        let name =
            kinds.iter().take_while(|it| matches!(it, TAIL_KW | CALL_KW | VOID_KW | HOLE)).count();
        let old = (kinds.get(name) == Some(&GLOBAL_NAME))
            .then(|| intrinsic_in(line.token(name)))
            .flatten();
        if let Some(kind) = old {
            let head = TextRange::new(line.ranges[0].start(), range_in(patterns, kind).start());
            changes.replace(head, "#dbg_", ID);
            if kinds.ends_with(&[R_PAREN, R_PAREN]) {
                changes.replace(line.ranges[kinds.len() - 1], ",", ID);
            }
        }
        let first = old.map(|_| name).or_else(|| kinds.iter().position(|&it| it == RECORD_NAME));
        for index in first.map_or(0..0, |first| first + 1..kinds.len() - 1) {
            match line.token(index) {
                "!dbg" if kinds[..index].ends_with(&[R_PAREN, COMMA]) && old.is_some() => {
                    changes.replace(line.span_before(index - 2, index + 1), ", ", ID);
                }
                "metadata" | "!dbg" => changes.replace(line.span_before(index, index + 1), "", ID),
                _ => {}
            }
        }
    }
    changes.finish_first_come()
}

/// Upgrades `@llvm.dbg.` and `llvm.dbg`, which stand for any of the intrinsics.
pub(super) fn upgrade_family(patterns: &str, settings: &Settings, age: &Age<'_>) -> Outcome {
    let mut changes = Changes::default();
    if !has_records(settings) {
        return changes.finish();
    }
    for line in patterns.lines() {
        let texts = Pattern::new(line).pieces().filter(|it| it.kind == PieceKind::Text);
        let Some(text) = texts.last().map(|piece| piece.text.trim_ascii()) else { continue };
        let mut words =
            text.split_ascii_whitespace().skip_while(|it| matches!(*it, "tail" | "call" | "void"));
        let new = match (words.next(), words.next()) {
            (Some("@llvm.dbg" | "@llvm.dbg."), None) => "#dbg_",
            // These also match `!llvm.dbg.cu`, which is all that a new test can mean.
            (Some("llvm.dbg" | "llvm.dbg."), None) if age.is_before(RECORDS) => {
                r"{{(llvm\.dbg|#dbg_)}}"
            }
            _ => continue,
        };
        // A record is no call, so what a pattern has of one before a wildcard goes too.
        let lead = Line::new(
            patterns,
            &patterns[TextRange::new(
                range_in(patterns, line).start(),
                range_in(patterns, text).start(),
            )],
        );
        let is_call = lead.kinds.iter().all(|it| matches!(it, TAIL_KW | CALL_KW | VOID_KW | HOLE));
        let start =
            lead.ranges.first().filter(|_| is_call && lead.kinds.contains(&CALL_KW)).copied();
        changes.replace(
            start.map_or(range_in(patterns, text), |it| it.cover(range_in(patterns, text))),
            new,
            ID,
        );
    }
    changes.finish_first_come()
}

fn has_records(settings: &Settings) -> bool {
    settings.target >= RECORDS && settings.runs(ids::DEBUG_INTRINSICS)
}

/// The keyword that all text begins with which a piece matches.
fn keyword(piece: Piece<'_>) -> Option<&'static str> {
    let regex = piece.regex().filter(|regex| !regex.bytes().any(|byte| byte == b'|'))?;
    let leads = |keyword: &&str| {
        let rest = regex.strip_prefix(keyword);
        rest.is_some_and(|rest| rest.starts_with(|first| !matches!(first, '*' | '+' | '?' | '{')))
    };
    KEYWORDS.into_iter().find(leads)
}
