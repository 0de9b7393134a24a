//! What a tool printed, as lines within functions.

mod addresses;
mod alignment;
mod equivalence;
mod given;
mod printing;
mod spelling;
mod words;

use std::ops::Range;

use rustc_hash::FxHashMap;

pub(crate) use self::alignment::{Alignment, common};
pub(crate) use self::equivalence::Equivalence;
pub(crate) use self::given::Given;
pub(crate) use self::spelling::{Spelling, is_numbered};
use self::spelling::{bare, is_local_label};
use self::words::word_texts;
pub(crate) use self::words::{is_number, stem, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Ir,
    /// The body of a machine function.
    Mir,
    /// The rest of a MIR document.
    Yaml,
    /// Assembly, an analysis, or anything else.
    Other,
}

pub(crate) struct Output<'t> {
    /// As FileCheck sees it.
    pub(crate) text: &'t str,
    pub(crate) lines: Vec<Line<'t>>,
    pub(crate) functions: Vec<Function<'t>>,
    /// The line that defines each name, within its function if it is local to one.
    definitions: FxHashMap<(Option<usize>, &'t str), usize>,
}

pub(crate) struct Line<'t> {
    pub(crate) text: &'t str,
    pub(crate) start: usize,
    /// As it was printed, with its blanks.
    pub(crate) printed: &'t str,
    pub(crate) language: Language,
    pub(crate) function: Option<usize>,
    pub(crate) spelling: Spelling<'t>,
    /// Whether a compiler that prints this line does the same as one that does not.
    pub(crate) is_noise: bool,
    /// The value that this line only gives another name, now that pointers are opaque.
    pub(crate) cast_operand: Option<&'t str>,
}

pub(crate) struct Function<'t> {
    pub(crate) name: &'t str,
    /// The first of them names it.
    pub(crate) lines: Range<usize>,
}

impl<'t> Output<'t> {
    /// `canonical` is `printed` as FileCheck sees it.
    pub(crate) fn new(printed: &'t str, canonical: &'t str) -> Output<'t> {
        let (lines, functions, definitions) = Default::default();
        let mut output = Output { text: canonical, lines, functions, definitions };
        let mut reader = Reader { language: Language::Other, is_in_function: false };
        let addresses = addresses::addresses(canonical);
        let mut addresses = &addresses[..];
        let mut start = 0;
        for (index, (text, printed)) in canonical.split('\n').zip(printed.split('\n')).enumerate() {
            let words = word_texts(text);
            let (language, name, is_in_function) = reader.read(text, &words);
            output.functions.extend(name.map(|name| Function { name, lines: index..index }));
            let function = output.functions.len().checked_sub(1).filter(|_| is_in_function);
            if let Some(function) = function {
                output.functions[function].lines.end = index + 1;
            }
            let own;
            (own, addresses) =
                addresses.split_at(addresses.partition_point(|it| it.start < start + text.len()));
            let spelling = match own {
                [] => Spelling::of(&words, &[], language),
                _ => Spelling::of(&words_besides(text, start, own), own, language),
            };
            let cast_operand = cast_operand(&words).filter(|_| language == Language::Ir);
            let is_noise = words.is_empty() || is_aside(&words) || cast_operand.is_some();
            let line =
                Line { text, start, printed, language, function, spelling, is_noise, cast_operand };
            for name in line.defined_names(&words) {
                output.definitions.entry(line.scoped(name)).or_insert(index);
            }
            output.lines.push(line);
            start += text.len() + 1;
        }
        output
    }

    pub(crate) fn line_at(&self, offset: usize) -> usize {
        self.lines.partition_point(|line| line.start <= offset) - 1
    }

    /// The function that starts on this line.
    pub(crate) fn header(&self, line: usize) -> Option<&Function<'t>> {
        self.function(line).filter(|function| function.lines.start == line)
    }

    pub(crate) fn function(&self, line: usize) -> Option<&Function<'t>> {
        Some(&self.functions[self.lines[line].function?])
    }

    /// Whether the function of `line` has a value or block with this name.
    pub(crate) fn defines(&self, name: &str, line: &Line) -> bool {
        self.definitions.contains_key(&(line.function, bare(name)))
    }

    fn definition(&self, name: &'t str, user: usize) -> Option<usize> {
        self.definitions.get(&self.lines[user].scoped(name)).copied()
    }
}

impl<'t> Line<'t> {
    pub(crate) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.text.trim_ascii().is_empty()
    }

    fn defined_names(&self, words: &[&'t str]) -> Vec<&'t str> {
        let names = &self.spelling.names[..self.spelling.code.1];
        let before =
            |end: usize| words[..end].iter().copied().filter(|it| names.contains(it)).collect();
        match words {
            ["define", ..] => names.iter().copied().filter(|name| name.starts_with('%')).collect(),
            ["attributes", group, ..] => vec![group],
            [_, "=", "type", ..] => Vec::new(),
            _ if self.language == Language::Other => {
                before(words.iter().take(4).position(|word| *word == ":").unwrap_or(0))
            }
            [label, ..] if label.starts_with("bb.") => vec![label],
            [_, ":"] | [_, ":", ";", ..] => before(1),
            _ => before(words.iter().position(|word| *word == "=").unwrap_or(0)),
        }
    }

    fn scoped(&self, name: &'t str) -> (Option<usize>, &'t str) {
        let is_global = name.starts_with(['!', '#'])
            || self.language == Language::Other && is_local_label(name);
        (self.function.filter(|_| !is_global), bare(name))
    }
}

/// Follows the language and the functions of an output from line to line.
struct Reader {
    language: Language,
    is_in_function: bool,
}

impl Reader {
    /// The language of a line, the function that it starts, and whether it is in one.
    fn read<'t>(&mut self, text: &'t str, words: &[&'t str]) -> (Language, Option<&'t str>, bool) {
        use Language::{Ir, Mir, Other, Yaml};

        let is_indented = text.starts_with([' ', '\t']);
        let (language, name) = match (self.language, words) {
            (_, ["define", .., "{"]) => (Ir, words.iter().find_map(|it| it.strip_prefix('@'))),
            (_, ["#", "Machine", "code", "for", "function", name, ..]) => (Mir, Some(*name)),
            (Ir, ["}"]) | (Mir | Yaml, ["..."] | ["#", "End", "machine", ..]) => {
                let language = std::mem::replace(&mut self.language, Other);
                return (language, None, std::mem::take(&mut self.is_in_function));
            }
            (Other, ["-", "-", "-"]) => {
                self.is_in_function = false;
                (Yaml, None)
            }
            (Yaml, ["name", ":", name]) if !is_indented => (Yaml, Some(*name)),
            (Yaml, ["body", ":", "|"]) => {
                self.language = Mir;
                return (Yaml, None, self.is_in_function);
            }
            (Other, _) if is_outside_functions_in_ir(words) => return (Ir, None, false),
            (Other, [label, ":"] | [label, ":", "#" | "##" | "/" | ";" | "@" | "!", ..])
                if !is_indented
                    && !is_local_label(label)
                    && !label.starts_with("L..")
                    && !label.contains("$local") =>
            {
                (Other, Some(*label))
            }
            (Other, ["Function", ":", name, ..] | [.., "function", ":", name]) => {
                (Other, Some(*name))
            }
            (Other, _) => {
                let quoted = words.windows(3).find(|it| it[..2] == ["function", "'"]);
                (Other, quoted.map(|it| it[2]))
            }
            (language, _) => (language, None),
        };
        self.language = language;
        self.is_in_function |= name.is_some();
        (language, name, self.is_in_function)
    }
}

fn is_outside_functions_in_ir(words: &[&str]) -> bool {
    match words {
        ["declare", ..] | ["attributes", _, "=", ..] | [";", "Function", "Attrs", ..] => true,
        [name, "=", next, ..] => {
            name.starts_with(['@', '!']) || name.starts_with('%') && *next == "type"
        }
        _ => false,
    }
}

/// The words of the line at `start`, but for the types and indices of its addresses.
fn words_besides<'t>(
    text: &'t str,
    start: usize,
    addresses: &[addresses::Address],
) -> Vec<&'t str> {
    let mut parts: Vec<_> = addresses.iter().flat_map(|address| &address.parts).collect();
    parts.sort_by_key(|part| part.start);
    let is_left_out = |at: usize| {
        parts[..parts.partition_point(|it| it.start <= at)].last().is_some_and(|it| at < it.end)
    };
    words(text)
        .into_iter()
        .filter(|word| !is_left_out(start + word.start))
        .map(|word| &text[word])
        .collect()
}

/// Whether a line of assembly is a comment that only restates what the code shows.
fn is_aside(words: &[&str]) -> bool {
    let marks =
        words.iter().take_while(|word| matches!(**word, "#" | "##" | "/" | ";" | "@")).count();
    marks > 0 && matches!(words[marks..], ["kill" | "implicit-def" | "predecessors", ":", ..])
}

fn cast_operand<'t>(words: &[&'t str]) -> Option<&'t str> {
    let end = words.windows(2).position(|it| it[0] == "," && it[1].starts_with('!'));
    let (opcode, operands) = words[..end.unwrap_or(words.len())].get(2..)?.split_first()?;
    match *opcode {
        "bitcast" => {
            let (from, to) = operands.split_at(operands.iter().rposition(|it| *it == "to")?);
            let (value, from) = from.split_last()?;
            // Constant hoisting hides a number behind such a cast on purpose.
            (from == &to[1..] && value.starts_with(['%', '@'])).then_some(*value)
        }
        "getelementptr" => {
            let mut rest = operands;
            while let [front @ .., ",", _, "0"] = rest {
                rest = front;
            }
            let is_pointer =
                matches!(rest, [.., "ptr" | ")", value] if value.starts_with(['%', '@']));
            rest.last().copied().filter(|_| is_pointer)
        }
        _ => None,
    }
}
