//! Patterns that show too little of a call to an intrinsic for the passes to read it as one.

use llup_engine::PassId;
use llup_engine::{self as engine, RegionKind, Settings};
use llup_ir::Release;
use llup_passes::ids;
use llup_syntax::SyntaxKind::*;
use llup_syntax::{TextRange, TextSize};
use llup_text::{Changes, Outcome, Region, range_in};
use rustc_hash::FxHashSet;

use super::ID;
use super::directives::Directive;
use super::patterns::{STALE_CHECK, tokens};

const BLOCK_OPERATIONS: [&str; 3] = ["memcpy.", "memmove.", "memset."];
const DEBUG_INTRINSICS: [&str; 4] = ["dbg.value", "dbg.declare", "dbg.assign", "dbg.label"];

/// Intrinsics that have lost an operand.
struct Family {
    stems: &'static [&'static str],
    /// How many operands they had.
    operands: usize,
    find_lost: fn(&[&str]) -> Option<usize>,
    /// The pass that drops it from whole calls, and the first target for which it does.
    pass: PassId,
    since: Release,
}

static FAMILIES: [Family; 3] = [
    Family {
        stems: &["lifetime.start", "lifetime.end"],
        operands: 2,
        find_lost: |all| (all.len() == 2 || has_type(all[0], "i64")).then_some(0),
        pass: ids::LIFETIME_MARKERS,
        since: Release::major(22),
    },
    Family {
        stems: &BLOCK_OPERATIONS,
        operands: 5,
        find_lost: |all| {
            let is_length = |operand| has_type(operand, "i32") || has_type(operand, "i64");
            (1..all.len()).find(|&index| is_length(all[index - 1]) && has_type(all[index], "i32"))
        },
        pass: ids::MEMORY_INTRINSICS,
        since: Release::major(7),
    },
    Family {
        stems: &["masked.load", "masked.store", "masked.gather", "masked.scatter"],
        operands: 4,
        find_lost: |all| (1..all.len()).find(|&index| has_type(all[index], "i32")),
        pass: ids::MEMORY_INTRINSICS,
        since: Release::major(22),
    },
];

/// The prefixes whose last line began a call of `llvm.dbg.*`, which `-SAME` may go on with.
#[derive(Default)]
pub(super) struct DebugCalls<'h>(FxHashSet<&'h str>);

impl<'h> DebugCalls<'h> {
    /// What is understood before the next directive, if it has more operands of such a call.
    pub(super) fn continued_by(&mut self, next: &Directive<'h>) -> Option<&'static str> {
        let pattern = next.comment.body;
        let names_call = DEBUG_INTRINSICS.iter().any(|name| pattern.contains(name));
        if next.comment.tag.ends_with("-SAME") && !names_call {
            // One last bracket alone may be that of the expression.
            let is_old =
                pattern.contains("metadata") || pattern.contains("!dbg") || pattern.ends_with("))");
            return (is_old && self.0.contains(next.prefix)).then_some("@llvm.dbg.value(");
        }
        match names_call && !pattern.contains("!dbg") {
            true => self.0.insert(next.prefix),
            false => self.0.remove(next.prefix),
        };
        None
    }
}

/// The text that makes the passes read a pattern as it is meant.
pub(super) fn understood(line: &str) -> Option<(TextSize, &'static str)> {
    if DEBUG_INTRINSICS.iter().any(|name| line.starts_with(name)) {
        return Some((TextSize::new(0), "@llvm."));
    }
    // With one operand under a wildcard, the others would be taken for the new signature. A stray
    // token keeps the list from looking whole.
    let call =
        OldCall::read(line).filter(|call| call.operands.len() + 1 == call.family.operands)?;
    Some((range_in(line, call.operands.last()?).end(), " ="))
}

/// Shows the passes each name that may be renamed or still have a pointee in it, as an operand by itself.
pub(super) fn upgrade_names(patterns: &str, options: &Settings) -> Outcome {
    let mut names = Region::new(patterns);
    let lines = patterns.lines().filter(|line| line.contains('.'));
    let is_outside = |next: char| !next.is_ascii_alphanumeric() && !"._".contains(next);
    for name in lines.flat_map(|line| line.split(is_outside)) {
        let lead = match name {
            _ if name.starts_with("llvm.") => "ptr @",
            _ if BLOCK_OPERATIONS.iter().any(|start| name.starts_with(start)) => "ptr @llvm.",
            _ => continue,
        };
        if name.split('.').any(|part| part == "experimental" || may_have_pointee(part)) {
            let range = range_in(patterns, name);
            names.push_understood(range.start(), lead);
            names.push(range);
            names.push_understood(range.end(), "\n");
        }
    }
    let mut changes = Changes::default();
    if !names.text().is_empty() {
        let edits = engine::run(names.text(), RegionKind::Pattern, options).edits;
        names.map_back(Outcome { edits, ..Outcome::default() }, &mut changes);
    }
    changes.finish()
}

/// Whether there is more after the address space, as in `p0i8` or `v2p0i8`.
fn may_have_pointee(suffix: &str) -> bool {
    suffix.split_once('p').is_some_and(|(_, rest)| {
        rest.starts_with(|next: char| next.is_ascii_digit()) && rest.parse::<u32>().is_err()
    })
}

/// Drops the size of a lifetime marker. An alignment moves to a pointer that may be out of sight, so
/// it is only dropped from a declaration, and reported in a call.
pub(super) fn upgrade_operands(
    patterns: &str,
    line: &str,
    options: &Settings,
    changes: &mut Changes,
) -> Option<()> {
    let OldCall { family, operands, lost } = OldCall::read(line)?;
    if options.target < family.since || !options.runs(family.pass) {
        return None;
    }
    let place = |operand| range_in(patterns, operand);
    let dropped = match (lost, &operands[lost..]) {
        (0, &[size, pointer]) => TextRange::new(place(size).start(), place(pointer).start()),
        // A wildcard may cover the pointer too.
        (0, &[size]) => place(size.split("{{.").next()?),
        (1.., &[ty @ ("i32" | "i32 immarg"), ..]) => {
            TextRange::new(place(operands[lost - 1]).end(), place(ty).end())
        }
        (_, rest) => {
            let message = "this alignment is now an `align` attribute of the pointer";
            changes.diagnostics.push(STALE_CHECK.at(place(rest.first()?), message));
            return None;
        }
    };
    changes.replace(dropped, "", ID);
    Some(())
}

/// A call or declaration that still has the operand that its family lost.
struct OldCall<'l> {
    family: &'static Family,
    operands: Vec<&'l str>,
    lost: usize,
}

impl OldCall<'_> {
    fn read(line: &str) -> Option<OldCall<'_>> {
        line.find('(')?;
        FAMILIES.iter().find_map(|family| {
            let operands = operands(line, family.stems)?;
            Some(OldCall { family, lost: (family.find_lost)(&operands)?, operands })
        })
    }
}

fn has_type(operand: &str, ty: &str) -> bool {
    operand.strip_prefix(ty).is_some_and(|rest| rest.is_empty() || rest.starts_with([' ', '{']))
}

/// As much as there is of the operands after a name with one of these stems. The last may be empty.
fn operands<'l>(line: &'l str, stems: &[&str]) -> Option<Vec<&'l str>> {
    let stem = stems.iter().find(|stem| line.contains(**stem))?;
    let (before, after) = line.split_once(stem)?;
    let (suffixes, list) = after.split_once('(')?;
    // The element-wise atomic ones still end in an `i32`.
    let is_other = suffixes.contains([' ', ',']) || suffixes.contains("element");
    let is_name = before.is_empty() || before.ends_with("llvm.") || before.ends_with("}}");
    if is_other || !is_name {
        return None;
    }
    let (mut operands, mut depth, mut start) = (Vec::new(), 0, 0);
    let mut end = list.len();
    for (kind, range) in tokens(list) {
        match kind {
            L_PAREN | L_ANGLE | L_BRACKET | L_BRACE => depth += 1,
            R_PAREN | R_ANGLE | R_BRACKET | R_BRACE if depth > 0 => depth -= 1,
            R_PAREN => {
                end = range.start().into();
                break;
            }
            COMMA if depth == 0 => {
                operands.push(list[start..range.start().into()].trim_ascii());
                start = range.end().into();
            }
            _ => {}
        }
    }
    operands.push(list[start..end].trim_ascii());
    // An attachment shows that a wildcard has covered the end of the list.
    operands.retain(|operand| !operand.starts_with('!'));
    Some(operands).filter(|operands| !operands.is_empty())
}
