//! The holes of format strings and templates, which a program fills when it runs.
//!
//! Nothing marks a literal as a format, and `%s`, `{}` and `$x` are IR too. So a text is read with
//! holes only if it does not parse without, and either way an edit must keep what may be an argument.

use llup_syntax::SyntaxKind::*;
use llup_syntax::{Dialect, tokenize};
use llup_text::{TextRange, range_in};

use crate::recognize::{is_type_word, kinds};
use crate::template::{Binding, Mark, Marks};

/// How far the end of a hole is sought, which keeps a text of unclosed ones linear.
const LONGEST_HOLE: usize = 200;

/// A way to write the holes of a format string or a template.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Holes {
    /// `%s`, `%2$d`, `%(name)s` and `%%`, as in `printf`.
    Percent,
    /// The same with Go's verbs, such as `%v` and `%[1]T`.
    Verbs,
    /// `{}`, `{0}`, `{name}` and `{{`, as in Python.
    Braces,
    /// The same where each argument must be used, as in Rust and in `llvm::formatv`.
    CheckedBraces,
    /// `$name`, `${name}`, `$(call)` and `$0`.
    Dollar,
    /// `@NAME@`, `{{ name }}`, `{% tag %}`, and what documents write: `<name>`, `{name}`, `…`.
    Placeholders,
}

impl Holes {
    /// The holes and doubled characters of a text, or none if it is no such template.
    pub(crate) fn marks(self, text: &str) -> Marks {
        match self {
            Holes::Percent => conversions(text, "sdu"),
            Holes::Verbs => conversions(text, "sdvq"),
            Holes::Braces => fields(text, Binding::Named).unwrap_or_default(),
            Holes::CheckedBraces => fields(text, Binding::Checked).unwrap_or_default(),
            Holes::Dollar if kinds(text).any(|kind| kind == COMDAT_KW) => Marks::new(),
            Holes::Dollar => scan(text, &['$'], variable),
            Holes::Placeholders => scan(text, &['@', '{', '<', '…', ';'], placeholder),
        }
    }

    /// Whether `new` takes the same arguments as `old`, in case that is such a template.
    pub(crate) fn keeps_arguments(self, old: &str, new: &str) -> bool {
        let taken = |text| {
            let marks = self.marks(text);
            let spelled = |binding| -> Vec<&str> {
                let holes = marks.iter().filter(|&&(_, mark)| mark == Mark::Hole(binding));
                holes.map(|&(range, _)| &text[range]).collect()
            };
            let mut checked = spelled(Binding::Checked);
            checked.sort_unstable();
            checked.dedup();
            (spelled(Binding::Positional), checked)
        };
        let old = taken(old);
        old == (vec![], vec![]) || old == taken(new)
    }
}

/// How many bytes a reader takes, and what they are.
type Step = Option<(usize, Option<Mark>)>;

/// Tries `read` at each of these characters.
fn scan(text: &str, starts: &[char], mut read: impl FnMut(&str) -> Step) -> Marks {
    let (mut marks, mut rest) = (Marks::new(), text);
    while let Some(start) = rest.find(starts) {
        rest = &rest[start..];
        let (length, mark) = read(rest).unwrap_or((rest.ceil_char_boundary(1), None));
        marks.extend(mark.map(|mark| (range_in(text, &rest[..length]), mark)));
        rest = &rest[length..];
    }
    marks
}

/// What lies between `open`, which `text` begins with, and the next `close` on that line.
fn enclosed<'t>(text: &'t str, open: &str, close: &str) -> Option<&'t str> {
    let near = text[..text.floor_char_boundary(LONGEST_HOLE)].strip_prefix(open)?;
    Some(near.split_once(close)?.0).filter(|inside| !inside.contains('\n'))
}

pub(crate) fn identifier(text: &str) -> &str {
    &text[..text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count()]
}

/// `%p` and `%x` are more often values of the IR, and `%struct` is a name. So a format needs a `%%`, or
/// a conversion that stands alone and has one of the `telling` letters.
fn conversions(text: &str, telling: &str) -> Marks {
    let (has_doubled, mut has_names) = (text.contains("%%"), false);
    let mut marks = scan(text, &['%'], |rest| {
        if rest.starts_with("%%") {
            return Some((2, Some(Mark::Doubled('%'))));
        }
        let is_word =
            |length: usize| rest[length..].starts_with(char::is_lowercase) && !has_doubled;
        let found = conversion(rest).filter(|&(length, _)| !is_word(length));
        has_names |= found.is_none();
        found.map(|(length, binding)| (length, Some(Mark::Hole(binding))))
    });
    let is_telling = |&(range, _): &(TextRange, Mark)| {
        text[range].ends_with(|last| telling.contains(last))
            && !text[range.end().into()..].starts_with(char::is_alphanumeric)
    };
    if !has_doubled && (has_names || !marks.iter().any(is_telling)) {
        marks.retain(is_telling);
    }
    marks
}

fn conversion(text: &str) -> Option<(usize, Binding)> {
    let (mut rest, mut binding) = (&text[1..], Binding::Positional);
    let after_digits = rest.trim_start_matches(|next: char| next.is_ascii_digit());
    if let Some(name) = enclosed(rest, "(", ")") {
        (rest, binding) = (&rest[name.len() + 2..], Binding::Named);
    } else if let Some(index) = enclosed(rest, "[", "]") {
        rest = &rest[index.len() + 2..];
    } else if let Some(after) = after_digits.strip_prefix('$') {
        (rest, binding) = (after, Binding::Checked);
    }
    let rest =
        rest.trim_start_matches(|next: char| next.is_ascii_digit() || "-+#.*".contains(next));
    let is_letter = |next: char| "sdiuxXopcfFeEgGaAvqrtTbS@".contains(next);
    let after_size = rest.trim_start_matches(['h', 'l', 'L', 'z', 'j']);
    Some((text.len() - after_size.strip_prefix(is_letter)?.len(), binding))
}

/// `None` if a brace is neither doubled nor a field's, as that of `{ i8, i8 }` or of a function's body.
fn fields(text: &str, by_name: Binding) -> Option<Marks> {
    let mut is_format = true;
    let marks = scan(text, &['{', '}'], |rest| {
        if let [brace, next, ..] = *rest.as_bytes()
            && brace == next
        {
            return Some((2, Some(Mark::Doubled(char::from(brace)))));
        }
        let field = enclosed(rest, "{", "}").filter(|inside| {
            let after = &inside[identifier(inside).len()..];
            after.is_empty() || after.starts_with([':', '!', '.', '['])
        });
        is_format &= field.is_some();
        let binding = if identifier(field?).is_empty() { Binding::Positional } else { by_name };
        Some((field?.len() + 2, Some(Mark::Hole(binding))))
    });
    is_format.then_some(marks)
}

fn variable(text: &str) -> Step {
    let bracketed = enclosed(text, "${", "}").or_else(|| enclosed(text, "$(", ")"));
    let (length, binding) = match text.as_bytes() {
        [_, b'$', ..] => return Some((2, Some(Mark::Doubled('$')))),
        // `absl::Substitute` wants each argument used.
        [_, b'0'..=b'9', ..] => (2, Binding::Checked),
        _ => {
            (bracketed.map_or(identifier(&text[1..]).len(), |it| it.len() + 2) + 1, Binding::Named)
        }
    };
    (length > 1).then_some((length, Some(Mark::Hole(binding))))
}

fn placeholder(text: &str) -> Step {
    if text.starts_with(';') {
        return Some((text.find('\n').unwrap_or(text.len()), None));
    }
    let is_name = |inside: &str| !inside.is_empty() && identifier(inside) == inside;
    let is_word = |inside: &str| tokenize(inside.trim(), Dialect::Ir).map(|it| it.0).eq([WORD]);
    let is_no_struct = |inside: &str| {
        let begins_type =
            |kind| is_type_word(kind) || [LOCAL_NAME, L_BRACKET, L_ANGLE].contains(&kind);
        !inside.contains(['{', '}']) && kinds(inside).next().is_some_and(|it| !begins_type(it))
    };
    let between = |open: &str, close: &str, fits: &dyn Fn(&str) -> bool| {
        let inside = enclosed(text, open, close).filter(|inside| fits(inside))?;
        Some(open.len() + inside.len() + close.len())
    };
    let (length, binding) = (between("@", "@", &is_name))
        .or_else(|| between("{{", "}}", &is_no_struct))
        .or_else(|| between("{", "}", &is_word))
        .or_else(|| between("<", ">", &is_word))
        .or_else(|| between("…", "", &|_| true))
        .map(|length| (length, Binding::Named))
        // A tag opens or closes a block, so it cannot go or be repeated.
        .or_else(|| Some((between("{%", "%}", &|_| true)?, Binding::Positional)))?;
    Some((length, Some(Mark::Hole(binding))))
}
