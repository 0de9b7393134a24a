//! Where a pattern first matches.
//!
//! A pattern is a row of fixed texts and small expressions, so it is matched piece by piece. That
//! gives POSIX's leftmost longest match, allows uses of what the same line defines, and spares
//! compiling an expression for each directive.

use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

use memchr::memmem;
use rustc_hash::FxHashMap;

use super::numeric::{Expected, Format};
use super::regex::Regex;
use super::variables::{Value, Variables};
use super::{Hole, Pattern, Piece};

/// How many pieces one search may try for each byte that it passes, and on top of those.
const STEPS_PER_BYTE: usize = 64;
const SPARE_STEPS: usize = 1 << 20;
/// Pieces are matched by recursion.
const MAX_PIECES: usize = 2048;

#[derive(Clone, Debug)]
pub(crate) struct Match {
    pub(crate) range: Range<usize>,
    /// What each piece of the pattern matched.
    pub(crate) pieces: Vec<Range<usize>>,
    pub(crate) captures: Vec<(String, Value)>,
}

#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub(crate) variables: &'a Variables,
    /// The value of `@LINE`.
    pub(crate) line: usize,
    pub(crate) ignores_case: bool,
    pub(crate) takes_full_lines: bool,
    /// Whether a variable with no value matches anything, where FileCheck would fail.
    pub(crate) is_lenient: bool,
}

enum Atom<'a> {
    Text(Cow<'a, str>),
    Regex(Rc<Regex>),
    Number(Rc<Regex>, Format),
    /// The same text as an earlier atom.
    Again(usize),
}

impl<'a> Search<'a> {
    pub(crate) fn lenient(variables: &'a Variables) -> Search<'a> {
        let (ignores_case, takes_full_lines) = (false, false);
        Search { variables, line: 0, ignores_case, takes_full_lines, is_lenient: true }
    }

    /// As for FileCheck, `^` and `$` also match at the ends of `within`.
    pub(crate) fn find(
        &self,
        pattern: &Pattern,
        text: &str,
        within: Range<usize>,
    ) -> Option<Match> {
        let mut atoms = self.atoms(pattern)?;
        let own = atoms.len();
        if self.takes_full_lines {
            atoms.push(self.regex(" *$")?);
        }
        let region = text.get(within.clone())?;
        let mut matcher = Matcher {
            atoms: &atoms,
            text: region,
            ignores_case: self.ignores_case,
            bounds: vec![0; atoms.len() + 1],
            best: None,
            tried: FxHashMap::default(),
            steps: SPARE_STEPS + STEPS_PER_BYTE * region.len(),
        };
        let bounds = matcher.leftmost(self.takes_full_lines)?;
        let at = |index: usize| within.start + bounds[index];
        let pieces: Vec<_> = (0..own).map(|index| at(index)..at(index + 1)).collect();
        let mut captures = Vec::new();
        for ((piece, atom), range) in pattern.pieces.iter().zip(&atoms).zip(&pieces) {
            let found = &text[range.clone()];
            let Some(name) = piece.defines() else { continue };
            let value = match (piece, atom) {
                (_, Atom::Number(_, format)) => Value::Number(format.read(found)?),
                (Piece::Hole(_, Hole::Number(numeric)), _) => {
                    match numeric.expected(self.variables, self.line)? {
                        Expected::Exactly(number) => Value::Number(number),
                        Expected::Any(_) => continue,
                    }
                }
                _ => Value::Text(found.to_owned()),
            };
            captures.push((name.to_owned(), value));
        }
        Some(Match { range: at(0)..at(atoms.len()), pieces, captures })
    }

    /// Whether all that the pattern uses has a value.
    pub(crate) fn can_match(&self, pattern: &Pattern) -> bool {
        self.atoms(pattern).is_some()
    }

    fn atoms<'p>(&self, pattern: &'p Pattern) -> Option<Vec<Atom<'p>>>
    where
        'a: 'p,
    {
        let pieces = &pattern.pieces;
        let atom = |(index, piece): (usize, &'p Piece)| match piece {
            Piece::Text(text) => Some(Atom::Text(text.into())),
            Piece::Hole(_, Hole::Regex(regex) | Hole::Definition(_, regex)) => self.regex(regex),
            Piece::Hole(_, Hole::Use(name)) => {
                let earlier = pieces[..index].iter().rposition(|it| it.defines() == Some(name));
                let value = || self.variables.text(name).map(|text| Atom::Text(text.into()));
                let anything = || self.regex(".+").filter(|_| self.is_lenient);
                earlier.map(Atom::Again).or_else(value).or_else(anything)
            }
            Piece::Hole(_, Hole::Number(numeric)) => {
                let expected = numeric.expected(self.variables, self.line);
                match if self.is_lenient { numeric.any() } else { expected? } {
                    Expected::Exactly(number) => Some(Atom::Text(number.text().into())),
                    Expected::Any(format) => {
                        Some(Atom::Number(Regex::new(&format.regex(), self.ignores_case)?, format))
                    }
                }
            }
        };
        (pieces.len() <= MAX_PIECES).then(|| pieces.iter().enumerate().map(atom).collect())?
    }

    fn regex(&self, posix: &str) -> Option<Atom<'static>> {
        Regex::new(posix, self.ignores_case).map(Atom::Regex)
    }
}

struct Matcher<'a> {
    atoms: &'a [Atom<'a>],
    text: &'a str,
    ignores_case: bool,
    /// Where each atom starts in the attempt at hand, and where the last one ends.
    bounds: Vec<usize>,
    best: Option<Vec<usize>>,
    /// The atoms and places that were tried, each with the text that later atoms refer back to.
    tried: FxHashMap<(usize, usize), Vec<Range<usize>>>,
    steps: usize,
}

impl Matcher<'_> {
    fn leftmost(&mut self, starts_line: bool) -> Option<Vec<usize>> {
        let text = self.text;
        let crosses_lines = self.atoms.iter().any(|atom| match atom {
            Atom::Text(text) => text.contains('\n'),
            Atom::Regex(regex) => regex.crosses_lines,
            Atom::Number(..) | Atom::Again(_) => false,
        });
        let fixed = self.atoms.iter().filter_map(|atom| match atom {
            Atom::Text(text) if !crosses_lines && !self.ignores_case => Some(&**text),
            _ => None,
        });
        let needle = fixed.max_by_key(|text| text.len()).unwrap_or("");
        let mut from = 0;
        while from <= text.len() {
            let hit = from + memmem::find(&text.as_bytes()[from..], needle.as_bytes())?;
            let start = text[from..hit].rfind('\n').map_or(from, |at| from + at + 1);
            let end = text[hit..].find('\n').map_or(text.len(), |at| hit + at);
            let indent = text[start..end].bytes().take_while(|&byte| byte == b' ').count();
            self.tried.clear();
            for at in start..=if starts_line { start + indent } else { end } {
                if text.is_char_boundary(at) {
                    self.extend(0, at);
                }
                if self.best.is_some() || self.steps == 0 {
                    return self.best.take();
                }
            }
            from = end + 1;
        }
        None
    }

    /// Tries the longer choices first, so the first of the longest matches is POSIX's.
    fn extend(&mut self, index: usize, at: usize) {
        self.bounds[index] = at;
        let Some(atom) = self.atoms.get(index) else {
            if self.best.as_ref().is_none_or(|best| best[index] < at) {
                self.best = Some(self.bounds.clone());
            }
            return;
        };
        let Some(steps) = self.steps.checked_sub(1) else { return };
        self.steps = steps;
        let wanted = match atom {
            Atom::Text(text) => text,
            Atom::Again(earlier) => &self.text[self.bounds[*earlier]..self.bounds[earlier + 1]],
            Atom::Regex(regex) | Atom::Number(regex, _) => {
                if index == 0 || self.is_new_attempt(index, at) {
                    for end in regex.ends(self.text, at).into_iter().rev() {
                        self.extend(index + 1, end);
                    }
                }
                return;
            }
        };
        let is_wanted = |found: &str| {
            found == wanted || (self.ignores_case && found.eq_ignore_ascii_case(wanted))
        };
        if self.text.get(at..at + wanted.len()).is_some_and(is_wanted) {
            self.extend(index + 1, at + wanted.len());
        }
    }

    fn is_new_attempt(&mut self, index: usize, at: usize) -> bool {
        let referred = self.atoms[index..].iter().filter_map(|atom| match *atom {
            Atom::Again(earlier) if earlier < index => {
                Some(self.bounds[earlier]..self.bounds[earlier + 1])
            }
            _ => None,
        });
        let referred: Vec<_> = referred.collect();
        self.tried.insert((index, at), referred.clone()) != Some(referred)
    }
}
