//! Negative patterns, which pass whatever happens once they are stale.

use llup_engine::Settings;
use llup_ir::Release;
use llup_syntax::SyntaxKind::*;
use llup_text::{Changes, Outcome, range_in};

use super::attributes::{NONE, READS, WRITES};
use super::page::{ID, STALE_CHECK};
use super::tokens::{FARTHEST, Line};

/// Words that LLVM no longer prints from some release on, and that the passes only know in their place.
const VANISHED: &[(&str, u8)] = &[
    ("linker_private", 4),
    ("linker_private_weak", 4),
    ("no-frame-pointer-elim", 10),
    ("no-frame-pointer-elim-non-leaf", 10),
    ("null-pointer-is-valid", 11),
    ("x86_mmx", 20),
];

/// Reports each negative pattern that still has such a word, or a part of an intrinsic's old name.
pub(super) fn report_vanished(
    patterns: &str,
    settings: &Settings,
    is_negative: impl Fn(usize) -> bool,
) -> Outcome {
    let has_opaque_pointers = settings.runs(llup_passes::ids::OPAQUE_POINTERS);
    let is_outside = |next: char| !next.is_ascii_alphanumeric() && !"_-.%@".contains(next);
    let has_vanished = |name: &&str| {
        let is_listed =
            |&(word, since): &(&str, u8)| word == *name && Release::major(since) <= settings.target;
        let parts: Vec<&str> = name.split('.').collect();
        let is_of_intrinsic = !name.starts_with(['%', '@']) || parts[0] == "@llvm";
        VANISHED.iter().any(is_listed)
            || is_of_intrinsic
                && parts.windows(3).any(|it| it == ["experimental", "vector", "reduce"])
            || is_of_intrinsic
                && has_opaque_pointers
                && parts.iter().copied().any(is_mangled_typed_pointer)
    };
    let mut changes = Changes::default();
    for (_, line) in patterns.lines().enumerate().filter(|&(at, _)| is_negative(at)) {
        if let Some(name) = line.split(is_outside).find(has_vanished) {
            let message = format!(
                "LLVM {} never prints `{name}`, so this check cannot fail",
                settings.target
            );
            changes.diagnostics.push(STALE_CHECK.at(range_in(patterns, name), message));
        }
    }
    changes.finish()
}

/// Whether a part of a name is like `p0i8` or `p1f32`.
fn is_mangled_typed_pointer(part: &str) -> bool {
    let numbers = part.strip_prefix('p').and_then(|rest| rest.split_once(['i', 'f']));
    numbers
        .is_some_and(|(space, width)| space.parse::<u32>().is_ok() && width.parse::<u32>().is_ok())
}

/// `captures(…)` and `memory(…)` are printed after attributes that used to follow them, and one `memory(…)`
/// says what several words did. So a negative pattern is widened to all that it used to forbid.
pub(super) fn widen(old: &str, new: &str, is_negative: impl Fn(usize) -> bool) -> Outcome {
    let mut changes = Changes::default();
    let pairs = old.lines().zip(new.lines()).enumerate();
    for (_, (old_line, line)) in pairs.filter(|&(at, _)| is_negative(at)) {
        let (old_line, line) = (Line::new(old, old_line), Line::new(new, line));
        let kinds = &line.kinds;
        for first in (0..kinds.len())
            .filter(|&it| matches!(kinds[it..], [MEMORY_KW | CAPTURES_KW, L_PAREN, ..]))
        {
            let Some(last) = line.closer(first + 1) else { continue };
            if is_out_of_order(&line, last) {
                let message = "LLVM prints this attribute once, after the others";
                changes.diagnostics.push(STALE_CHECK.at(line.span(first, last), message));
            }
            if old_line.kinds.iter().take(FARTHEST).any(|&kind| kind == kinds[first]) {
                continue;
            }
            let is_open = first == 0 || line.has_wildcard(first - 1);
            let gap = match kinds[first] {
                _ if is_open => "",
                MEMORY_KW => "{{(.* )?}}",
                _ => "{{([^,]* )?}}",
            };
            let effects = match line.text_of(first, last) {
                "memory(read)" => format!("{{{{{READS}}}}}"),
                "memory(write)" => format!("{{{{{WRITES}}}}}"),
                written => written.replace("readwrite", "{{[a-z]+}}"),
            };
            changes.replace(line.span(first, last), format!("{gap}{effects}"), ID);
            // A wildcard between two blanks must match an attribute, and there may be none left to follow.
            if line.is_wildcard(last + 1)
                && last + 2 < kinds.len()
                && line.span_after(last, last + 1) != line.ranges[last + 1]
            {
                changes.replace(line.span_after(last, last + 1), line.token(last + 1), ID);
            }
        }
    }
    changes.finish_first_come()
}

/// Whether an attribute that LLVM prints earlier follows a token, with at most a wildcard between.
/// A second `memory(…)` is one too.
fn is_out_of_order(line: &Line<'_>, index: usize) -> bool {
    let next = index + 1 + usize::from(line.is_wildcard(index + 1));
    let is_widened = |regex: &&str| {
        line.token(next).trim_end_matches([')', '}']).ends_with(regex.trim_end_matches(')'))
    };
    match line.kinds[next..] {
        [HOLE, ..] => [NONE, READS, WRITES].iter().any(is_widened),
        [MEMORY_KW, ..] => true,
        [_, L_PAREN, ..] | [ALIGN_KW | UWTABLE_KW, ..] | [] => false,
        [kind, ..] => kind.is_attribute(),
    }
}
