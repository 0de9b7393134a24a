//! Patterns that are cut off in a type, and what the IR of their test says they mean.

use llup_engine::Settings;
use llup_ir::Release;
use llup_syntax::SyntaxKind::{HOLE_VALUE, POINTER_TYPE};
use llup_syntax::ast::{Access, AstNode};
use llup_syntax::{Dialect, Ranged, TextRange, TextSize, parse_dialect};
use llup_text::{line_at, search};
use rustc_hash::FxHashMap;

/// The last release in which `load` and `getelementptr` had no type of their own.
const LAST_WITHOUT_TYPES: Release = Release::new(3, 6);

/// The options for the comments of a test, if its first load, or else GEP, shows that it is that old.
pub(crate) fn options_if_old(test: &str, options: &Settings) -> Option<Settings> {
    if options.from.is_some() {
        return None;
    }
    let lines_with = |opcode| {
        let mut last = TextRange::default();
        let offsets = search::offsets(test, opcode).map(|at| TextSize::new(at as u32));
        offsets.filter_map(move |at| {
            (at >= last.end()).then(|| last = line_at(test, at))?;
            Some(&test[last])
        })
    };
    let lines = lines_with("load ").chain(lines_with("getelementptr "));
    let mut lines = lines.filter(|line| !line.trim_start().starts_with(';'));
    let is_old = lines.find_map(|line| {
        let parsed = parse_dialect(line, Dialect::Pattern);
        let mut accesses = parsed.root().descendants().filter_map(Access::cast);
        let whole = accesses.find(|&access| is_cut_off(line, access) == Some(false))?;
        Some(whole.explicit_type().is_none())
    });
    is_old?.then(|| Settings { from: Some(LAST_WITHOUT_TYPES), ..options.clone() })
}

/// The commas that are understood: since 3.7, `load i8*` begins `load i8*, i8** %p`.
pub(super) fn missing_commas(pattern: &str, options: &Settings) -> Vec<(TextSize, &'static str)> {
    let may_be_cut_off =
        has_access(pattern) && (pattern.trim_end().ends_with('*') || pattern.contains("*{{"));
    if !may_be_cut_off || options.from.is_some_and(|from| from <= LAST_WITHOUT_TYPES) {
        return Vec::new();
    }
    let parsed = parse_dialect(pattern, Dialect::Pattern);
    let accesses = parsed.root().descendants().filter_map(Access::cast);
    let cut_off = accesses.filter(|&access| {
        access.explicit_type().is_none() && is_cut_off(pattern, access) == Some(true)
    });
    // A hole may hide the explicit type, as in `load {{.*}}*`.
    let types = cut_off
        .filter_map(|access| access.address()?.ty())
        .filter(|ty| !ty.text().starts_with("{{"));
    types.map(|ty| (ty.range().end(), ",")).collect()
}

/// Finds the patterns that stop just short of a star, as `store i8` does of `store i8* %p, …`.
pub(super) struct MissingStars<'t> {
    test: &'t str,
    answers: FxHashMap<&'t str, bool>,
}

impl<'t> MissingStars<'t> {
    pub(super) fn new(test: &'t str) -> MissingStars<'t> {
        MissingStars { test, answers: FxHashMap::default() }
    }

    /// Whether a pattern ends in an opcode and a type that the test's IR has only with a star after them.
    pub(super) fn lacks_star(&mut self, pattern: &'t str) -> bool {
        // Each answer takes a search of the whole test.
        const MOST_SEARCHES: usize = 256;
        let mut words = pattern.rsplit(' ');
        let (Some(ty), Some(opcode @ ("store" | "bitcast" | "phi" | "ret" | "alloca"))) =
            (words.next(), words.next())
        else {
            return false;
        };
        let ending = &pattern[pattern.len() - opcode.len() - 1 - ty.len()..];
        let is_word = |next: char| next.is_ascii_alphanumeric() || "%._".contains(next);
        if !ty.chars().all(is_word) || self.answers.len() >= MOST_SEARCHES {
            return false;
        }
        *self.answers.entry(ending).or_insert_with(|| {
            let code = self.test.lines().filter_map(|line| line.split(';').next());
            let rests = code.filter_map(|line| Some(line.split_once(ending)?.1));
            let mut rests = rests.filter(|rest| !rest.starts_with(is_word)).peekable();
            rests.peek().is_some() && rests.all(|rest| rest.starts_with('*'))
        })
    }
}

fn has_access(line: &str) -> bool {
    line.contains("load ") || line.contains("getelementptr ")
}

/// Whether nothing follows the type of the address, or a hole at once. `None` if it is no typed pointer.
fn is_cut_off(line: &str, access: Access<'_>) -> Option<bool> {
    let address = access.address()?;
    let ty = address.ty().filter(|ty| ty.kind() == POINTER_TYPE)?;
    let is_attached = !line[ty.range().end().into()..].starts_with([' ', '\t']);
    Some(address.value().is_none_or(|value| value.kind() == HOLE_VALUE && is_attached))
}
