//! The parts of a pattern that are IR, where others only look like it.

use llup_syntax::SyntaxKind::*;
use llup_text::{TextRange, backquoted, range_in};

use super::tokens::Line;

const ALIAS_ANSWERS: [&str; 5] = ["NoAlias", "MayAlias", "MustAlias", "PartialAlias", "Ptr"];

/// Leaves out what `aa-eval` and machine code print in a way of their own. `pattern` is a slice of `text`.
pub(super) fn ir_parts(text: &str, pattern: &str) -> Vec<TextRange> {
    let (line, whole) = (Line::new(text, pattern), range_in(text, pattern));
    // `aa-eval` still writes the type of an access with a star, as in `NoAlias: i32* %a, i8* %b` and
    // `Just Ref: Ptr: i8* %a <-> call …`.
    if line.tokens().any(|word| ALIAS_ANSWERS.contains(&word.trim_end_matches(':'))) {
        return Vec::from_iter(pattern.split_once("<->").map(|(_, call)| range_in(text, call)));
    }
    // In `:: (volatile load (s8) from …)` only what is between backquotes is IR.
    let operands = line.kinds.windows(3).position(|kinds| kinds == [COLON, COLON, L_PAREN]);
    let Some(start) = operands.map(|index| line.ranges[index].start()) else { return vec![whole] };
    let quotations = backquoted(&text[TextRange::new(start, whole.end())]);
    [TextRange::new(whole.start(), start)]
        .into_iter()
        .chain(quotations.map(|quotation| range_in(text, quotation)))
        .collect()
}

/// Leaves out the parameter lists that a demangler wrote, as in `@f(float*, int)(float* %p, i32 %n)`.
pub(super) fn outside_demangled_names(text: &str, part: TextRange) -> Vec<TextRange> {
    let line = Line::new(text, &text[part]);
    let (mut parts, mut start) = (Vec::new(), part.start());
    for open in (0..line.kinds.len()).filter(|&index| line.kinds[index] == L_PAREN) {
        let close = line.closer(open).unwrap_or(line.kinds.len() - 1);
        let is_ir =
            |kind: &_| matches!(kind, LOCAL_NAME | GLOBAL_NAME | HOLE | INTEGER_TYPE | INTEGER);
        if line.ranges[open].start() >= start && !line.kinds[open..=close].iter().any(is_ir) {
            parts.push(TextRange::new(start, line.ranges[open].start()));
            start = line.ranges[close].end();
        }
    }
    parts.push(TextRange::new(start, part.end()));
    parts
}
