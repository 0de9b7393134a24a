//! m4 macros that expand to IR. The file, each argument of a call and each quotation is a template
//! of its own, in which the calls and quotations are holes.
//!
//! Macros may come from any included file, so every word that IR does not know counts as one.

use llup_syntax::SyntaxKind::*;
use llup_text::search::is_name_byte;
use llup_text::{Region, TextRange, TextSize, range_in};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::holes::identifier;
use crate::host::Reader;
use crate::recognize::{kinds, tokens};
use crate::template::{Binding, Mark, Marks, Template};
use crate::{Content, Embedded};

pub(crate) static M4: Reader = Reader {
    name: "m4",
    summary: "The IR in and between macros",
    extensions: &["m4"],
    comment_style: None,
    embedded,
};

/// Each level keeps a copy of its holes, so this bounds time and memory. What lies deeper is only reported.
const MOST_LEVELS: usize = 32;

/// Whether a text that is no IR has a line that only m4 would read, such as ``include(`util.m4')``.
pub fn is_m4(text: &str) -> bool {
    text.lines().any(|line| {
        let tokens = tokens(line);
        tokens.windows(3).any(|call| {
            let [(name, _), (bracket, _), (_, next)] = *call else { return false };
            bracket == L_PAREN && (name == DEFINE_KW || (name == WORD && &line[next] == "`"))
        })
    })
}

struct Macros<'h> {
    text: &'h str,
    quotes: [u8; 2],
    /// Where each quotation and each parenthesis ends, by where it begins.
    ends: FxHashMap<usize, usize>,
}

/// A stretch of the file that is expanded as one.
#[derive(Clone, Copy, Default)]
struct Part<'h> {
    text: &'h str,
    level: usize,
    /// Whether it is an argument with no quotes, which a comma would split.
    is_bare: bool,
    /// The macro whose argument it is, and which of them, from 1.
    callee: &'h str,
    position: usize,
    /// The macro in whose definition it lies.
    owner: &'h str,
}

fn embedded<'h>(text: &'h str) -> Vec<Embedded<'h>> {
    let macros = Macros::new(text);
    let mut parts = vec![Part { text, ..Part::default() }];
    let (mut read, mut forwarded) = (Vec::new(), FxHashSet::default());
    while let Some(part) = parts.pop() {
        let range = range_in(text, part.text);
        if part.level == MOST_LEVELS {
            read.push((Embedded::prose(text, range), part));
            continue;
        }
        let marks = macros.holes(part, &mut parts);
        let number = |hole: TextRange| part.text[hole].strip_prefix('$')?.parse::<usize>().ok();
        let bare_parameters = marks.iter().filter(|_| part.is_bare).filter_map(|it| number(it.0));
        forwarded.extend(bare_parameters.map(|position| (part.owner, position)));
        let mut template = Template::new(Region::verbatim(text, range));
        template.mark(marks);
        read.push((Embedded::of_macro(template), part));
    }
    // Quotes do not protect an argument that its macro passes on without any.
    let guarded = |(embedded, part): (Embedded<'h>, Part<'h>)| {
        let is_split = part.is_bare || forwarded.contains(&(part.callee, part.position));
        if is_split { embedded.unable_to_spell(",") } else { embedded }
    };
    let found: Vec<_> = read.into_iter().map(guarded).collect();
    // Scraps such as `$1, $1*` are IR only among IR.
    if !found.iter().any(|it| it.content() == Content::Template) {
        return vec![Embedded::prose(text, range_in(text, text))];
    }
    found
}

impl<'h> Macros<'h> {
    fn new(text: &'h str) -> Macros<'h> {
        let quotes = changed_quotes(text).unwrap_or(*b"`'");
        let (mut ends, mut open, mut depth) = (FxHashMap::default(), Vec::<(u8, usize)>::new(), 0);
        let mut is_in_comment = false;
        for (index, byte) in text.bytes().enumerate() {
            match byte {
                _ if is_in_comment => is_in_comment = byte != b'\n',
                b'#' if depth == 0 && !text[..index].ends_with('$') => is_in_comment = true,
                _ if byte == quotes[1] && depth > 0 => {
                    let start = std::iter::from_fn(|| open.pop()).find(|&(it, _)| it != b'(');
                    ends.extend(start.map(|(_, start)| (start, index + 1)));
                    depth -= 1;
                }
                _ if byte == quotes[0] || byte == b'(' => {
                    depth += usize::from(byte != b'(');
                    open.push((byte, index));
                }
                b')' => ends.extend(open.pop_if(|it| it.0 == b'(').map(|it| (it.1, index + 1))),
                _ => {}
            }
        }
        Macros { text, quotes, ends }
    }

    /// The quotation or parenthesis that `text` begins with.
    fn group(&self, text: &'h str) -> Option<&'h str> {
        let start = usize::from(range_in(self.text, text).start());
        text.get(..self.ends.get(&start)? - start)
    }

    /// The holes of a part. What lies in them is added to `inner`.
    fn holes(&self, part: Part<'h>, inner: &mut Vec<Part<'h>>) -> Marks {
        let (mut marks, mut rest) = (Marks::new(), part.text);
        let (level, mut is_in_name) = (part.level + 1, false);
        while let Some(&first) = rest.as_bytes().first() {
            let start = part.text.len() - rest.len();
            let word = identifier(rest);
            let after = &rest[word.len()..];
            let is_unknown = || kinds(word).eq([WORD]);
            let (length, is_hole) = match (first, after.as_bytes()) {
                (b'$', [_, b'#' | b'*' | b'@', ..]) => (2, true),
                (b'$', [_, b'0'..=b'9', ..]) => {
                    (1 + rest[1..].bytes().take_while(u8::is_ascii_digit).count(), true)
                }
                _ if first == self.quotes[0]
                    && let Some(quoted) = self.group(rest) =>
                {
                    inner.push(Part {
                        text: &quoted[1..quoted.len() - 1],
                        level,
                        is_bare: false,
                        ..part
                    });
                    (quoted.len(), true)
                }
                _ if word.is_empty() => (rest.ceil_char_boundary(1), false),
                _ if is_in_name && word != "eval" => (word.len(), false),
                _ if word == "dnl" => (rest.find(['\r', '\n']).unwrap_or(rest.len()), true),
                (_, [b'(', ..])
                    if (word == "define" || is_unknown())
                        && let Some(list) = self.group(after) =>
                {
                    let list_part = Part {
                        text: &list[1..list.len() - 1],
                        level,
                        is_bare: true,
                        callee: word,
                        ..part
                    };
                    self.arguments(list_part, inner);
                    (word.len() + list.len(), true)
                }
                (_, [b':', ..]) => (word.len(), false),
                _ => (word.len(), is_unknown()),
            };
            let range = TextRange::at(TextSize::new(start as u32), TextSize::new(length as u32));
            // A call may define something or hold IR, so it is neither dropped nor repeated.
            let holds_text = length > word.len() + 2 && first != b'$' && word != "eval";
            let binding = if holds_text { Binding::Positional } else { Binding::Named };
            marks.extend(is_hole.then_some((range, Mark::Hole(binding))));
            is_in_name = b"%@!#".contains(&first) || (is_in_name && is_name_byte(first));
            rest = &rest[length..];
        }
        marks
    }

    fn arguments(&self, all: Part<'h>, inner: &mut Vec<Part<'h>>) {
        let list = all.text;
        let (mut start, mut index, mut arguments) = (0, 0, Vec::new());
        while let Some(&byte) = list.as_bytes().get(index) {
            if byte == b',' {
                arguments.push(&list[start..index]);
                start = index + 1;
            }
            let is_opener = byte == b'(' || byte == self.quotes[0];
            index += is_opener.then(|| self.group(&list[index..])).flatten().map_or(1, str::len);
        }
        arguments.push(&list[start..]);
        // The others are sums, names and regular expressions.
        let with_text = match all.callee {
            "eval" | "include" | "sinclude" | "changequote" => 0,
            "patsubst" | "regexp" | "translit" => 1,
            _ => usize::MAX,
        };
        let name =
            identifier(arguments[0].trim_start().trim_start_matches(char::from(self.quotes[0])));
        let owner = if matches!(all.callee, "define" | "pushdef") { name } else { all.owner };
        let part = |(text, position)| Part { text, position, owner, ..all };
        inner.extend(arguments.into_iter().take(with_text).zip(1..).map(part));
    }
}

/// The quotes that the first `changequote` sets, if each is one character.
fn changed_quotes(text: &str) -> Option<[u8; 2]> {
    let call = text.lines().find_map(|line| line.strip_prefix("changequote("))?;
    let (open, close) = call.split_once(')')?.0.split_once(',')?;
    let unquoted = |quote: &str| match quote.trim().as_bytes() {
        &[byte] | &[b'`', byte, b'\''] => Some(byte),
        _ => None,
    };
    Some([unquoted(open)?, unquoted(close)?])
}
