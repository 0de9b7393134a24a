//! The pattern for a new line, with what can be kept of the pattern for an old one.

use std::fmt::Write;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::filecheck::{Hole, Pattern, Piece, Search, Variables};
use crate::origin::Fit;
use crate::output::{Language, Line, Output, is_number, is_numbered, stem, words};
use crate::scope::Scope;
use crate::style::{Script, Style};

/// The words of longer lines are paired from both ends only.
const MAX_WORD_PAIRS: usize = 1 << 16;

/// How much of a line a pattern takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// What became of the part that the old pattern matched.
    AsBefore,
    WholeLine,
}

pub(crate) struct Speller<'a> {
    pub(crate) output: &'a Output<'a>,
    pub(crate) line: &'a Line<'a>,
    pub(crate) style: &'a Style,
    pub(crate) scope: &'a mut Scope,
    /// With the variables as they are before this line.
    pub(crate) search: Search<'a>,
}

impl Speller<'_> {
    /// There is none if nothing is left of what the old pattern matched.
    pub(crate) fn spell(
        &mut self,
        old: Option<&Fit>,
        extent: Extent,
        is_literal: bool,
    ) -> Option<String> {
        if let Some(scrubbed) =
            self.style.scrubbed(self.line).filter(|_| extent == Extent::WholeLine && !is_literal)
        {
            return Some(scrubbed);
        }
        self.scope.start_line();
        let text = self.line.text;
        let map = old.map(|old| WordMap::new(old.text, text));
        let whole = self.whole_line();
        let span = match old.zip(map.as_ref()) {
            Some((old, map)) if extent == Extent::AsBefore => span(old, map)?,
            _ => whole,
        };
        if is_literal {
            return Some(text[span].to_owned());
        }
        let mut pattern = Writer { text: String::new(), defined: FxHashMap::default() };
        let mut at = span.start;
        for (old, map) in old.iter().zip(&map) {
            for (piece, was) in old.pattern.pieces.iter().zip(&old.found.pieces) {
                let Piece::Hole(_, hole) = piece else { continue };
                let is = match hole {
                    Hole::Regex(regex) if was.is_empty() && regex.ends_with('$') => {
                        Some(text.len()..text.len())
                    }
                    _ => map.range(was.clone()),
                };
                let Some(is) = is.filter(|is| is.start >= at) else { continue };
                let inherited = piece
                    .uses()
                    .and_then(|it| self.scope.inherited(it, &text[is.clone()]))
                    .cloned();
                let piece = inherited.as_ref().unwrap_or(piece);
                if let Piece::Hole(written, _) = piece
                    && self.holds(piece, &old.text[was.clone()], is.clone(), &pattern)
                {
                    self.write_text(at..is.start, &mut pattern);
                    pattern.hole(written);
                    if let Some(variable) = piece.defines() {
                        self.scope.claim(variable);
                        pattern.defined.insert(text[is.clone()].to_owned(), variable.to_owned());
                    }
                    at = is.end;
                }
            }
        }
        self.write_text(at..span.end.max(at), &mut pattern);
        Some(pattern.text.trim().to_owned()).filter(|pattern| !pattern.is_empty())
    }

    /// The line without its indentation, and without the predecessors after a label.
    fn whole_line(&self) -> Range<usize> {
        let text = self.line.text;
        let comment = text.find(" ; preds = ").or_else(|| text.find(" ; No predecessors!"));
        let end = text[..comment.unwrap_or(text.len())].trim_end().len();
        (text.len() - text.trim_start().len()).min(end)..end
    }

    /// Whether it would lose or blur something to capture this part of the line in a variable that held `was`.
    pub(crate) fn is_misleading(&self, variable: &str, was: &str, range: Range<usize>) -> bool {
        let (text, is) = (self.line.text, &self.line.text[range.clone()]);
        let name =
            &text[text[..range.start].strip_suffix('%').map_or(range.start, str::len)..range.end];
        // `%.*` also swallows operands that are new, and then the uses of its variable fail.
        if words(is).len() > 1 && words(was).len() <= 1 {
            return true;
        }
        if !name.starts_with('%') || self.line.language == Language::Other {
            return false;
        }
        let is_elsewhere = stem(was) != stem(is)
            && !is_number(was.trim_start_matches('%'))
            && self.output.defines(was, self.line);
        let hides_other = self.style.script.is_some()
            && self.scope.value(variable).is_some_and(|held| held != name);
        let is_known = self
            .scope
            .holder(name)
            .is_some_and(|holder| self.style.script.is_some() || holder.0 != variable && was != is);
        is_known || is_elsewhere || hides_other
    }

    /// Whether a hole that matched `was` is right for this part of the new line.
    fn holds(&self, piece: &Piece, was: &str, range: Range<usize>, pattern: &Writer) -> bool {
        let (text, is) = (self.line.text, &self.line.text[range.clone()]);
        if let Some(variable) = piece.uses()
            && pattern.defined.values().any(|it| it == variable)
        {
            return pattern.defined.get(is).is_some_and(|it| it == variable);
        }
        if let Piece::Hole(_, Hole::Definition(variable, _)) = piece
            && (pattern.defined.contains_key(is) && self.line.language != Language::Other
                || self.is_misleading(variable, was, range.clone()))
        {
            return false;
        }
        // The anchors make the hole take all of its part, and `$` means the end of the line alone.
        let alone = Pattern { pieces: vec![piece.clone()] };
        let is_at_end = range.end == text.len();
        let needs_end = matches!(piece, Piece::Hole(_, Hole::Regex(regex)) if regex.ends_with('$') && !regex.contains('|'));
        (is_at_end || !needs_end)
            && self
                .search
                .find(&alone, text, range.clone())
                .is_some_and(|found| found.range == range)
    }

    /// Writes a part of the line, with variables for its names where the test has or would have them.
    fn write_text(&mut self, part: Range<usize>, pattern: &mut Writer) {
        let text = self.line.text;
        let mut at = part.start;
        for word in
            words(text).into_iter().filter(|it| part.start <= it.start && it.end <= part.end)
        {
            if let Some((sigil, hole)) = self.hole_for(word.clone(), pattern) {
                pattern.literal(&text[at..word.start + sigil]);
                pattern.hole(&hole);
                at = word.end;
            }
        }
        pattern.literal(&text[at..part.end]);
    }

    /// What stands for a word, after how much of it.
    fn hole_for(&mut self, word: Range<usize>, pattern: &mut Writer) -> Option<(usize, String)> {
        let (line, name) = (self.line, &self.line.text[word.clone()]);
        if name
            .strip_prefix("0x")
            .is_some_and(|digits| digits.len() == 12 && digits.starts_with(['5', '6', '7']))
        {
            // An address on the heap or the stack differs from run to run.
            return Some((2, "{{[0-9a-f]+}}".to_owned()));
        }
        if !line.spelling.names.contains(&name) && !line.spelling.groups.contains(&name) {
            return None;
        }
        let used = |variable: &str| format!("[[{variable}]]");
        if line.language == Language::Ir && !name.starts_with(['%', '!', '#']) {
            let label = format!("%{name}");
            return match self.scope.holder(&label) {
                Some((variable, has_sigil)) => (!has_sigil).then(|| (0, used(variable))),
                None if self.style.names_labels => {
                    let (wanted, _) = self.style.variable(&label, line)?;
                    Some((0, format!("[[{}:.*]]", self.scope.fresh(&wanted, &label))))
                }
                None => None,
            };
        }
        for sigil in [0, 1] {
            if let Some(variable) =
                pattern.defined.get(&name[sigil..]).filter(|_| sigil == 0 || name.starts_with('%'))
            {
                return Some((sigil, used(variable)));
            }
        }
        if let Some((variable, has_sigil)) = self.scope.holder(name) {
            return Some((usize::from(!has_sigil), used(variable)));
        }
        if self.style.script == Some(Script::Ir)
            && (is_numbered(name, '!') || is_numbered(name, '#'))
        {
            return Some(self.numbered(name, self.search.variables));
        }
        let (wanted, regex) = self.style.variable(name, line)?;
        let sigil = usize::from(self.style.names_labels && is_block(line.text, word));
        let variable = self.scope.fresh(&wanted, name);
        pattern.defined.insert(name[sigil..].to_owned(), variable.clone());
        Some((sigil, format!("[[{variable}:{}]]", &regex[sigil..])))
    }

    /// Metadata and attribute groups belong to the module, so an earlier function may have a variable for one.
    fn numbered(&self, name: &str, variables: &Variables) -> (usize, String) {
        let sigil = usize::from(name.starts_with('#'));
        let is_fit = |variable: &str| sigil == 0 || variable.starts_with("ATTR");
        match variables.holder(&name[sigil..], is_fit) {
            Some(variable) => (sigil, format!("[[{variable}]]")),
            None => (1, "{{[0-9]+}}".to_owned()),
        }
    }
}

fn is_block(line: &str, word: Range<usize>) -> bool {
    line[..word.start].ends_with("label ")
        || line[word.end..].starts_with(" ]") && line.contains(" = phi ")
}

/// The part of the new line that stands for what `old` matched.
fn span(old: &Fit, map: &WordMap) -> Option<Range<usize>> {
    let was = &old.found.range;
    let widened = || {
        let start = map.old.iter().find(|word| word.end > was.start)?.start;
        map.range(start..map.old.iter().rfind(|word| word.start < was.end)?.end)
    };
    map.range(was.clone())
        .or_else(widened)
        .filter(|span| !map.new_text[span.clone()].trim().is_empty())
}

struct Writer {
    text: String,
    /// The variable for each text that the pattern captures so far.
    defined: FxHashMap<String, String>,
}

impl Writer {
    fn literal(&mut self, text: &str) {
        let mut rest = text;
        while let Some(at) = [rest.find("[["), rest.find("{{")].into_iter().flatten().min() {
            let bracket = &rest[at..=at];
            let count = rest[at..].len() - rest[at..].trim_start_matches(bracket).len();
            self.text.push_str(&rest[..at]);
            self.hole(&format!("{{{{{}}}}}", format!("\\{bracket}").repeat(count)));
            rest = &rest[at + count..];
        }
        self.text.push_str(rest);
    }

    fn hole(&mut self, hole: &str) {
        // A bracket right before a hole would be read as its start.
        if let Some(bracket) =
            self.text.chars().next_back().filter(|&c| matches!(c, '[' | '{') && hole.starts_with(c))
        {
            self.text.pop();
            write!(self.text, "{{{{\\{bracket}}}}}").expect("a string takes any text");
        }
        self.text.push_str(hole);
    }
}

/// Which word of a new line stands for which word of an old one.
struct WordMap<'a> {
    old_text: &'a str,
    new_text: &'a str,
    old: Vec<Range<usize>>,
    new: Vec<Range<usize>>,
    /// For each old word.
    partners: Vec<Option<usize>>,
}

impl<'a> WordMap<'a> {
    fn new(old_text: &'a str, new_text: &'a str) -> WordMap<'a> {
        let (old, new) = (words(old_text), words(new_text));
        let texts = |text: &'a str, words: &[Range<usize>]| {
            words.iter().map(|it| &text[it.clone()]).collect::<Vec<_>>()
        };
        let partners = pair_words(&texts(old_text, &old), &texts(new_text, &new));
        WordMap { old_text, new_text, old, new, partners }
    }

    fn range(&self, old: Range<usize>) -> Option<Range<usize>> {
        let start = self.start(old.start)?;
        let end = if old.is_empty() { start } else { self.end(old.end)? };
        (start <= end).then_some(start..end)
    }

    fn start(&self, offset: usize) -> Option<usize> {
        let index = self.old.partition_point(|word| word.end <= offset);
        let before = self.partners[..index].iter().rev().flatten().next();
        match self.old.get(index).filter(|word| word.start <= offset) {
            None => Some(before.map_or(0, |&word| self.new[word].end)),
            Some(_) if let Some(partner) = self.partners[index] => {
                self.within(index, partner, offset)
            }
            Some(_) => self.new.get(before.map_or(0, |word| word + 1)).map(|word| word.start),
        }
    }

    fn end(&self, offset: usize) -> Option<usize> {
        let next = self.old.partition_point(|word| word.start < offset);
        let after = self.partners[next..].iter().flatten().next().copied();
        match next.checked_sub(1).filter(|&index| offset <= self.old[index].end) {
            None => Some(after.map_or(self.new_text.len(), |word| self.new[word].start)),
            Some(index) if let Some(partner) = self.partners[index] => {
                self.within(index, partner, offset)
            }
            Some(_) => Some(self.new[after.unwrap_or(self.new.len()).checked_sub(1)?].end),
        }
    }

    /// The same place in a word's partner, if the two agree up to it or from it on.
    fn within(&self, index: usize, partner: usize, offset: usize) -> Option<usize> {
        let (old, new) = (&self.old[index], &self.new[partner]);
        let (front, back) = (&self.old_text[old.start..offset], &self.old_text[offset..old.end]);
        let word = &self.new_text[new.clone()];
        let from_front =
            (word.starts_with(front) && !back.is_empty()).then(|| new.start + front.len());
        from_front.or_else(|| word.ends_with(back).then(|| new.end - back.len()))
    }
}

/// Pairs equal words, and then words of one kind, in order and as many as can be.
fn pair_words(old: &[&str], new: &[&str]) -> Vec<Option<usize>> {
    let mut partners = vec![None; old.len()];
    if old.len() * new.len() > MAX_WORD_PAIRS {
        for (a, b) in crate::output::common(old, new) {
            partners[a] = Some(b);
        }
        return partners;
    }
    let worth = |a: usize, b: usize| match (old[a], new[b]) {
        (a, b) if a == b && kind(a).is_none() => 3,
        (a, b) if a == b => 6,
        (a, b) if kind(a).is_none() || kind(a) != kind(b) => 0,
        (a, b) if stem(a) == stem(b) => 5,
        (a, b) if a.bytes().next() == b.bytes().next() => 4,
        _ => 2,
    };
    let width = new.len() + 1;
    let mut best = vec![0u32; (old.len() + 1) * width];
    for a in (0..old.len()).rev() {
        for b in (0..new.len()).rev() {
            let paired = best[(a + 1) * width + b + 1] + worth(a, b);
            best[a * width + b] =
                paired.max(best[(a + 1) * width + b]).max(best[a * width + b + 1]);
        }
    }
    let (mut a, mut b) = (0, 0);
    while a < old.len() && b < new.len() {
        if worth(a, b) > 0 && best[a * width + b] == best[(a + 1) * width + b + 1] + worth(a, b) {
            partners[a] = Some(b);
            (a, b) = (a + 1, b + 1);
        } else if best[a * width + b] == best[a * width + b + 1] {
            b += 1;
        } else {
            a += 1;
        }
    }
    partners
}

#[derive(PartialEq, Eq)]
enum WordKind {
    /// With this sigil.
    Name(char),
    Number,
    Word,
}

/// Punctuation has none.
fn kind(word: &str) -> Option<WordKind> {
    match word.chars().next()? {
        sigil @ ('%' | '@' | '!' | '#' | '$' | '"') if word.len() > 1 => {
            Some(WordKind::Name(sigil))
        }
        _ if is_number(word.trim_start_matches('-')) || word.starts_with("0x") => {
            Some(WordKind::Number)
        }
        first => (first.is_alphanumeric() || word.len() > 1).then_some(WordKind::Word),
    }
}

/// `new`, with the blanks that `old` has where the two start and end alike.
pub(crate) fn with_blanks_of(old: &str, new: &str) -> String {
    fn parts(text: &str) -> Vec<&str> {
        let is_blank = |byte: u8| matches!(byte, b' ' | b'\t');
        let runs = text.as_bytes().chunk_by(|&a, &b| is_blank(a) == is_blank(b));
        runs.map(|run| str::from_utf8(run).expect("it is cut at blanks")).collect()
    }
    let (old, mut new) = (parts(old), parts(new));
    // The blanks after an opcode often align its operands, whatever they are.
    let front = old.iter().zip(&new).skip(1).take_while(|(a, b)| a.trim() == b.trim()).count() + 1;
    for (part, was) in new.iter_mut().zip(&old).take(front).skip(1) {
        *part = was;
    }
    for (part, was) in
        new.iter_mut().rev().zip(old.iter().rev()).take_while(|(a, b)| a.trim() == b.trim())
    {
        *part = was;
    }
    new.concat()
}
