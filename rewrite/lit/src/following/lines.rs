//! New, erased and changed instructions.
//!
//! Directives that match a function as it is written show that the test's pass leaves it alone. They
//! are then made to match the function as it is written now.

use llup_syntax::{Dialect, SyntaxKind, tokenize};
use llup_text::{Edits, TextRange, TextSize, range_in};
use rustc_hash::{FxHashMap, FxHashSet};

use super::checks::{Checks, Language};
use super::words::defined;
use crate::filecheck::{Kind, Pattern, PieceKind};

/// The directives that match their function as it is written, in the functions that change.
pub(super) struct Quoting {
    /// The line that each matches, by the index of the directive. One that matches no single line has none.
    lines: FxHashMap<usize, Option<TextRange>>,
}

impl Quoting {
    pub(super) fn of(checks: &Checks<'_>, edits: Option<&Edits>) -> Quoting {
        let edited: Vec<_> =
            edits.into_iter().flat_map(Edits::iter).map(|edit| edit.range.start()).collect();
        let mut lines = FxHashMap::default();
        for (owner, section) in checks.sections() {
            let subject = &checks.subjects[owner];
            let next_edit = edited.get(edited.partition_point(|&at| at < subject.range.start()));
            let changes = !subject.locals.is_empty()
                || next_edit.is_some_and(|&at| subject.range.contains(at));
            if changes && subject.has_body && checks.list[section[0]].language == Language::Ir {
                lines.extend(
                    align(checks, &section, &code_lines(checks.text, subject.range))
                        .into_iter()
                        .flatten(),
                );
            }
        }
        Quoting { lines }
    }

    pub(super) fn has(&self, check: usize) -> bool {
        self.lines.contains_key(&check)
    }
}

pub(super) fn follow(checks: &mut Checks<'_>, quoting: &Quoting, edits: &Edits, new: &str) {
    let map = edits.source_map();
    for (owner, section) in checks.sections() {
        let subject = &checks.subjects[owner];
        if !quoting.has(section[0]) {
            if subject.is_reshaped && checks.list[section[0]].is_directive() {
                let place = checks.list[section[0]].pattern().range;
                checks.warn(
                    place,
                    format!(
                        "the blocks of `@{}` have changed, and these directives may show that",
                        subject.name
                    ),
                );
            }
            continue;
        }
        // A line is known by its first byte that no edit touches.
        let kept = |line: TextRange| {
            let bytes = (u32::from(line.start())..line.end().into())
                .map(|at| TextRange::at(at.into(), 1.into()));
            let is_untouched = |old: &TextRange| {
                map.old_range(map.new_range(*old)) == *old
                    && new.get(std::ops::Range::<usize>::from(map.new_range(*old)))
                        == checks.text.get(std::ops::Range::<usize>::from(*old))
            };
            bytes
                .filter(|it| !checks.text.as_bytes()[usize::from(it.start())].is_ascii_whitespace())
                .find(is_untouched)
                .map(|old| map.new_range(old).start())
        };
        let old_lines = code_lines(checks.text, subject.range);
        let Some((first, last)) = old_lines
            .first()
            .and_then(|&it| kept(it))
            .zip(old_lines.last().and_then(|&it| kept(it)))
        else {
            continue;
        };
        let new_lines =
            code_lines(new, llup_text::line_at(new, first).cover(llup_text::line_at(new, last)));
        let position =
            |line| kept(line).map(|at: TextSize| new_lines.partition_point(|it| it.end() <= at));
        let positions: FxHashMap<TextRange, usize> =
            old_lines.iter().filter_map(|&line| Some((line, position(line)?))).collect();
        let lines =
            NewLines { text: new, old: positions.values().copied().collect(), all: new_lines };
        let mut cursor = None;
        for index in section {
            let Some(&Some(old)) = quoting.lines.get(&index) else { continue };
            match positions.get(&old) {
                Some(&position) => {
                    follow_kept(checks, index, cursor, position, &lines);
                    cursor = Some(position);
                }
                None => follow_gone(checks, index, edits, old),
            }
        }
    }
}

/// The lines of a function after the edits.
struct NewLines<'n> {
    text: &'n str,
    all: Vec<TextRange>,
    /// The positions of those that were there before.
    old: FxHashSet<usize>,
}

/// Makes a directive reach its line from that of the one before, and match it.
fn follow_kept(
    checks: &mut Checks<'_>,
    index: usize,
    cursor: Option<usize>,
    position: usize,
    lines: &NewLines<'_>,
) {
    let check = &checks.list[index];
    let (pattern, kind) = (check.pattern(), check.directive.kind);
    let Some(line) = lines.all.get(position).map(|&it| &lines.text[it]) else { return };
    let edited = check.edited(checks.text, pattern.range);
    let has_holes = pattern.pieces().any(|piece| piece.kind != PieceKind::Text);
    let is_reshaped = check.owner.is_some_and(|it| checks.subjects[it].is_reshaped);
    let may_name_old_block = is_reshaped
        && pattern.text.contains("phi ")
        && pattern.pieces().any(|it| it.used().next().is_some());
    if !matches(Pattern { is_literal: pattern.is_literal, ..Pattern::new(&edited) }, line)
        || may_name_old_block
    {
        match has_holes || kind == Kind::Same {
            true => checks.warn(pattern.range, format!("the line for this is now `{line}`")),
            false => checks.list[index].replace(pattern.range, without_attachments(line)),
        }
    }
    let skipped = cursor.filter(|_| kind == Kind::Next).map_or(0..0, |cursor| cursor + 1..position);
    if skipped.clone().any(|it| lines.old.contains(&it)) {
        return checks.list[index].make_plain();
    }
    for new in skipped {
        let line = without_attachments(&lines.text[lines.all[new]]);
        // LLVM prints an empty line before each label but the first.
        let is_after_gap = line.ends_with(':') && !lines.text[lines.all[new - 1]].ends_with('{');
        checks.insert_before(index, if is_after_gap { Kind::Plain } else { Kind::Next }, line);
    }
}

/// Drops a directive whose line was erased. One whose line was replaced needs a person.
fn follow_gone(checks: &mut Checks<'_>, index: usize, edits: &Edits, line: TextRange) {
    let pattern = checks.list[index].pattern();
    let mut around = edits
        .iter()
        .skip_while(|edit| edit.range.end() <= line.start())
        .take_while(|edit| edit.range.start() < line.end());
    if around.all(|edit| edit.text.trim().is_empty()) && defined(pattern).next().is_none() {
        checks.list[index].is_dropped = true;
    } else {
        checks.warn(pattern.range, "the line that this matched is gone");
    }
}

/// The line that each directive of a section matches, if they all do in their order.
fn align(
    checks: &Checks<'_>,
    section: &[usize],
    lines: &[TextRange],
) -> Option<Vec<(usize, Option<TextRange>)>> {
    let mut cursor: Option<usize> = None;
    let place = |&index: &usize| {
        let directive = checks.list[index].directive;
        let next = cursor.map_or(0, |cursor| cursor + 1);
        let mut candidates = match directive.kind {
            Kind::Not | Kind::Empty => return Some((index, None)),
            _ if directive.pattern.text.contains("Function Attrs") => return Some((index, None)),
            Kind::Same => cursor?..next,
            Kind::Next => next..lines.len().min(next + 1),
            _ => next..lines.len(),
        };
        let found = candidates.find(|&at| matches(directive.pattern, &checks.text[lines[at]]))?;
        cursor = if directive.kind == Kind::Dag { cursor } else { Some(found) };
        Some((index, (directive.kind != Kind::Dag).then_some(lines[found])))
    };
    section.iter().map(place).collect()
}

/// Whether a line has the words of a pattern in their order, whatever its holes match.
fn matches(pattern: Pattern<'_>, line: &str) -> bool {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let line = squeezed(line);
    let mut texts = pattern
        .pieces()
        .filter(|piece| piece.kind == PieceKind::Text)
        .map(|piece| squeezed(piece.text));
    texts.try_fold(&line[..], |rest, text| Some(rest.split_once(&text)?.1)).is_some()
}

/// The lines in a part of the text that have IR, each from its first token to its last.
fn code_lines(text: &str, part: TextRange) -> Vec<TextRange> {
    let code = |line: &str| {
        let tokens = tokenize(line, Dialect::Ir).filter(|(kind, _)| !kind.is_trivia());
        Some(
            tokens.map(|(_, range)| range).reduce(TextRange::cover)? + range_in(text, line).start(),
        )
    };
    text[part].lines().filter_map(code).collect()
}

/// LLVM prints metadata and attribute groups with numbers of its own.
fn without_attachments(line: &str) -> &str {
    let first = tokenize(line, Dialect::Ir).find(|(kind, _)| {
        matches!(kind, SyntaxKind::METADATA_NAME | SyntaxKind::METADATA_ID | SyntaxKind::GROUP_ID)
    });
    first.map_or(line, |(_, range)| line[..range.start().into()].trim_end_matches([' ', ',']))
}
