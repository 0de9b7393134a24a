//! Listings: lines of IR among other lines, as a search prints them.

use llup_syntax::SyntaxKind::*;
use llup_syntax::{Dialect, SyntaxError, tokenize};

use llup_text::{Region, range_in};

/// The lines that are IR, in one region for each file that the listing names.
pub fn regions(text: &str) -> Vec<Region<'_>> {
    let mut regions: Vec<Region<'_>> = Vec::new();
    let mut last_path = None;
    for line in text.trim_start_matches('\u{feff}').split_inclusive('\n') {
        let Some((path, ir)) = readings(line).find(|(_, ir)| is_ir_line(ir) || continues_ir(ir))
        else {
            continue;
        };
        if last_path.replace(path) != Some(path) {
            regions.push(Region::new(text));
        }
        if let Some(region) = regions.last_mut() {
            region.push(range_in(text, ir));
        }
    }
    regions
}

/// The path and the rest of a line, as it reads with `N `, `N:`, `path:N:` or nothing before it.
fn readings(line: &str) -> impl Iterator<Item = (&str, &str)> {
    fn after_number(text: &str) -> Option<&str> {
        let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
        rest.strip_prefix([' ', '\t', ':', '-']).filter(|_| rest.len() < text.len())
    }
    let with_path = line
        .match_indices(':')
        .find_map(|(colon, _)| Some((&line[..colon], after_number(&line[colon + 1..])?)));
    let bare = after_number(line.trim_start()).unwrap_or(line);
    [Some(("", bare)), with_path].into_iter().flatten()
}

/// Whether a line among lines of other kinds is an instruction or a top-level item, whole or cut off.
pub fn is_ir_line(line: &str) -> bool {
    let tokens: Vec<_> =
        tokenize(line, Dialect::Ir).filter(|(kind, _)| !kind.is_trivia()).collect();
    let [_, _, .., (_, last)] = tokens[..] else { return false };
    let parsed = llup_syntax::parse(line);
    let has_item = parsed.root().children().any(|item| item.kind() != ERROR);
    let is_cut_off = |error: &SyntaxError| error.range == last && tokens.len() > 4;
    has_item && parsed.errors().iter().all(is_cut_off)
}

/// Whether a line is IR only as the rest of an earlier one.
fn continues_ir(line: &str) -> bool {
    let mut kinds =
        tokenize(line, Dialect::Ir).map(|(kind, _)| kind).filter(|kind| !kind.is_trivia());
    match (kinds.next(), kinds.next()) {
        (Some(R_BRACE | R_BRACKET | LABEL | CLEANUP_KW), None) | (Some(TO_KW), Some(LABEL_KW)) => {
            true
        }
        (Some(CATCH_KW | FILTER_KW), _) => is_ir_line(&format!("landingpad i8 {line}")),
        _ => false,
    }
}
