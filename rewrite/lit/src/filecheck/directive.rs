//! Finds the directives of a check file.

use llup_text::{TextRange, range_in};
use memchr::{memchr, memchr2};
use rustc_hash::FxHashSet;

use super::options::Options;
use super::pattern::Pattern;

/// What follows the prefix of a directive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// `CHECK:`
    Plain,
    /// `CHECK-NEXT:`
    Next,
    /// `CHECK-SAME:`
    Same,
    /// `CHECK-NOT:`
    Not,
    /// `CHECK-DAG:`
    Dag,
    /// `CHECK-LABEL:`
    Label,
    /// `CHECK-EMPTY:`
    Empty,
    /// `CHECK-COUNT-3:`
    Count(u32),
}

/// One `PREFIX-KIND{LITERAL}: pattern`. Its ranges are in the check file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Directive<'t> {
    pub prefix: &'t str,
    pub kind: Kind,
    /// From the prefix to the colon, with both.
    pub tag: TextRange,
    pub pattern: Pattern<'t>,
}

const SUFFIXES: [(&str, Kind); 6] = [
    ("-NEXT", Kind::Next),
    ("-SAME", Kind::Same),
    ("-NOT", Kind::Not),
    ("-DAG", Kind::Dag),
    ("-LABEL", Kind::Label),
    ("-EMPTY", Kind::Empty),
];

/// The directives that a FileCheck with these options reads in a check file, in order.
///
/// A directive may stand anywhere on a line, and takes the rest of it. So does a comment prefix,
/// which hides the directives after it.
pub fn directives<'t>(text: &'t str, options: &Options) -> Vec<Directive<'t>> {
    let prefixes: FxHashSet<&str> = options.prefixes().collect();
    let comment_prefixes: FxHashSet<&str> = options.comment_prefixes().collect();
    let keeps_blanks = options.strict_whitespace && options.match_full_lines;
    let mut found = Vec::new();
    Tag::scan(text, |tag| {
        if tag.is_literal || !comment_prefixes.contains(tag.word) {
            let Some(directive) = tag.directive(|prefix| prefixes.contains(prefix)) else {
                return false;
            };
            let pattern = if keeps_blanks { tag.pattern(tag.rest) } else { directive.pattern };
            found.push(Directive { pattern, ..directive });
        }
        true
    });
    found
}

impl Kind {
    /// The prefix and the kind that a word such as `CHECK-NEXT` has, if its suffix is one.
    pub fn split(word: &str) -> (&str, Kind) {
        let counted = || {
            let (prefix, count) = word.rsplit_once("-COUNT-")?;
            Some((prefix, Kind::Count(count.parse().ok().filter(|&count| count > 0)?)))
        };
        (SUFFIXES.iter().find_map(|&(suffix, kind)| Some((word.strip_suffix(suffix)?, kind))))
            .or_else(counted)
            .unwrap_or((word, Kind::Plain))
    }
}

/// Writes the suffix, such as `-NEXT`.
impl std::fmt::Display for Kind {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Kind::Count(count) => write!(out, "-COUNT-{count}"),
            _ => out.write_str(SUFFIXES.iter().find(|it| it.1 == *self).map_or("", |it| it.0)),
        }
    }
}

/// A whole word before a colon, which is a directive if some FileCheck is given its prefix.
#[derive(Clone, Copy)]
pub(crate) struct Tag<'t> {
    text: &'t str,
    pub(crate) word: &'t str,
    is_literal: bool,
    /// What follows the colon on its line.
    pub(crate) rest: &'t str,
}

impl<'t> Tag<'t> {
    /// Offers each tag to `take`, which says whether the rest of the line belongs to it.
    pub(crate) fn scan(text: &'t str, mut take: impl FnMut(Tag<'t>) -> bool) {
        let (mut start, mut line_end) = (0, 0);
        while let Some(colon) = memchr(b':', &text.as_bytes()[start..]).map(|at| start + at) {
            if line_end <= colon {
                let length = memchr2(b'\n', b'\r', &text.as_bytes()[colon..]);
                line_end = length.map_or(text.len(), |length| colon + length);
            }
            let (before, is_literal) = without_modifiers(&text[start..colon]);
            let word = &before[before.trim_end_matches(is_word_character).len()..];
            let tag = Tag { text, word, is_literal, rest: &text[colon + 1..line_end] };
            start = if !word.is_empty() && take(tag) { line_end } else { colon + 1 };
        }
    }

    /// The directive that this is, given which words are prefixes. The longest prefix wins.
    pub(crate) fn directive(self, is_prefix: impl Fn(&str) -> bool) -> Option<Directive<'t>> {
        let readings = [(self.word, Kind::Plain), Kind::split(self.word)];
        let (prefix, kind) = readings.into_iter().find(|(prefix, _)| is_prefix(prefix))?;
        let start = range_in(self.text, self.word).start();
        let tag = TextRange::new(start, range_in(self.text, self.rest).start());
        Some(Directive { prefix, kind, tag, pattern: self.pattern(self.rest.trim_ascii()) })
    }

    fn pattern(self, text: &'t str) -> Pattern<'t> {
        Pattern { text, range: range_in(self.text, text), is_literal: self.is_literal }
    }
}

fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

/// Takes `{LITERAL}` off the end, and says whether it was there.
fn without_modifiers(text: &str) -> (&str, bool) {
    match text.strip_suffix('}').and_then(|open| open.rsplit_once('{')) {
        Some((before, list)) if list.split(',').all(|it| it.trim() == "LITERAL") => (before, true),
        _ => (text, false),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, arguments: &[&str]) -> Vec<String> {
        let show = |it: &Directive<'_>| {
            assert_eq!(&text[it.pattern.range], it.pattern.text);
            assert!(text[it.tag].starts_with(&format!("{}{}", it.prefix, it.kind)));
            format!("{} {:?} [{}]", it.prefix, it.kind, it.pattern.text)
        };
        directives(text, &Options::parse(arguments)).iter().map(show).collect()
    }

    #[test]
    fn a_directive_stands_anywhere_and_takes_its_line() {
        let text = "x ; so. CHECK: a CHECK: b \r\nCHECK-NOT:c\nMY-CHECK: d\nCHECK-COUNT-12: e";
        assert_eq!(
            read(text, &[]),
            ["CHECK Plain [a CHECK: b]", "CHECK Not [c]", "CHECK Count(12) [e]"]
        );
    }

    #[test]
    fn comment_prefixes_hide_directives() {
        let text = "COM: A: a\nRUN: echo A: b\nNOTE: A: c\n";
        assert_eq!(read(text, &["-check-prefix", "A"]), ["A Plain [c]"]);
        let own = ["--check-prefix=A", "--comment-prefixes=NOTE,RUN"];
        assert_eq!(read(text, &own), ["A Plain [a]"]);
    }

    #[test]
    fn the_longest_prefix_wins() {
        let found = read("A-NOT: a\nA-DAG{LITERAL}: [[b]]\n", &["--check-prefixes=A,A-NOT"]);
        assert_eq!(found, ["A-NOT Plain [a]", "A Dag [[[b]]]"]);
    }

    #[test]
    fn blanks_count_only_with_both_options() {
        assert_eq!(read("CHECK: a ", &["--strict-whitespace"]), ["CHECK Plain [a]"]);
        let both = ["--strict-whitespace", "--match-full-lines"];
        assert_eq!(read("CHECK: a ", &both), ["CHECK Plain [ a ]"]);
    }
}
