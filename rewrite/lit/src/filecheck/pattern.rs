//! The pieces of a pattern.

use llup_text::{TextRange, TextSize};

/// What a directive or `--implicit-check-not` looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern<'t> {
    pub text: &'t str,
    /// Where it lies in its check file. The ranges of its pieces count from the same start.
    pub range: TextRange,
    /// Whether the directive has `{LITERAL}`, so that brackets mean themselves.
    pub is_literal: bool,
}

/// A stretch of a pattern. One after another, they make up the whole of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece<'t> {
    /// As it is written, with its brackets.
    pub text: &'t str,
    pub range: TextRange,
    pub kind: PieceKind<'t>,
}

/// What a piece matches. Each string is a slice of the pattern, and a global's name has its `$`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind<'t> {
    /// Itself, though a run of blanks matches any other.
    Text,
    /// `{{regex}}`, in POSIX's extended syntax.
    Regex { regex: &'t str },
    /// `[[NAME:regex]]`
    StringDefinition { name: &'t str, regex: &'t str },
    /// `[[NAME]]`
    StringUse { name: &'t str },
    /// `[[#%x,NAME:expression]]`. The format and the expression may be empty.
    NumericDefinition { format: &'t str, name: &'t str, expression: &'t str },
    /// `[[#%x,expression]]` or `[[@LINE+1]]`. With an empty expression it is any number.
    NumericUse { format: &'t str, expression: &'t str },
    /// Brackets that are not closed, with the rest of the pattern. FileCheck rejects the file.
    Unclosed,
}

impl<'t> Pattern<'t> {
    /// A pattern that stands by itself.
    pub fn new(text: &'t str) -> Pattern<'t> {
        Pattern { text, range: TextRange::up_to(TextSize::of(text)), is_literal: false }
    }

    pub fn pieces(self) -> impl Iterator<Item = Piece<'t>> + Clone {
        let mut rest = self.text;
        std::iter::from_fn(move || {
            let (length, kind) = match rest {
                "" => return None,
                _ if self.is_literal => (rest.len(), PieceKind::Text),
                _ => first_piece(rest).unwrap_or((rest.len(), PieceKind::Unclosed)),
            };
            let (text, start) = (&rest[..length], self.range.end() - TextSize::of(rest));
            rest = &rest[length..];
            Some(Piece { text, range: TextRange::at(start, TextSize::of(text)), kind })
        })
    }
}

impl<'t> Piece<'t> {
    /// The variable that it defines.
    pub fn defined(self) -> Option<&'t str> {
        match self.kind {
            PieceKind::StringDefinition { name, .. }
            | PieceKind::NumericDefinition { name, .. } => Some(name),
            _ => None,
        }
    }

    /// The variables that it uses, `@LINE` among them.
    pub fn used(self) -> impl Iterator<Item = &'t str> {
        let expression = match self.kind {
            PieceKind::StringUse { name } => name,
            PieceKind::NumericDefinition { expression, .. }
            | PieceKind::NumericUse { expression, .. } => expression,
            _ => "",
        };
        let is_inside = |next: char| next.is_ascii_alphanumeric() || "_$@".contains(next);
        let is_call = |part: &&str| part.ends_with('(');
        (expression.split_inclusive(move |next| !is_inside(next)).filter(move |it| !is_call(it)))
            .map(move |part| part.trim_end_matches(|next| !is_inside(next)))
            .filter(|word| word.starts_with(|first: char| !first.is_ascii_digit()))
    }

    /// The regular expression that it is written with.
    pub fn regex(self) -> Option<&'t str> {
        match self.kind {
            PieceKind::Regex { regex } | PieceKind::StringDefinition { regex, .. } => Some(regex),
            _ => None,
        }
    }
}

/// The length and the kind of the piece that `text` begins with, unless it is not closed.
fn first_piece(text: &str) -> Option<(usize, PieceKind<'_>)> {
    if let Some(open) = text.strip_prefix("{{") {
        let (regex, _) = open.split_once("}}")?;
        return Some((regex.len() + 4, PieceKind::Regex { regex }));
    }
    if !opens_hole(text.as_bytes()) {
        let end = (1..text.len()).find(|&at| opens_hole(&text.as_bytes()[at..]));
        return Some((end.unwrap_or(text.len()), PieceKind::Text));
    }
    let inside = substitution(&text[2..])?;
    let kind = match (inside.strip_prefix('#'), inside.split_once(':')) {
        (Some(block), _) => numeric(block.trim_ascii()),
        _ if inside.starts_with('@') => PieceKind::NumericUse { format: "", expression: inside },
        (_, Some((name, regex))) => PieceKind::StringDefinition { name, regex },
        (_, None) => PieceKind::StringUse { name: inside },
    };
    Some((inside.len() + 4, kind))
}

/// Of three square brackets, the first is text.
fn opens_hole(bytes: &[u8]) -> bool {
    bytes.starts_with(b"{{") || (bytes.starts_with(b"[[") && !bytes.starts_with(b"[[["))
}

/// What stands before the `]]` that is outside all bracket expressions.
fn substitution(text: &str) -> Option<&str> {
    let (mut at, mut depth) = (0, 0_usize);
    loop {
        match text.as_bytes().get(at..)? {
            [b']', b']', ..] if depth == 0 => return Some(&text[..at]),
            [b'\\', ..] => at += 1,
            [b'[', ..] => depth += 1,
            [b']', ..] => depth = depth.checked_sub(1)?,
            _ => {}
        }
        at += 1;
    }
}

fn numeric(block: &str) -> PieceKind<'_> {
    let formatted = block.split_once(',').filter(|_| block.starts_with('%'));
    let (format, rest) = formatted.unwrap_or((&block[..0], block));
    let format = format.trim_ascii();
    match rest.split_once(':') {
        Some((name, expression)) => PieceKind::NumericDefinition {
            format,
            name: name.trim_ascii(),
            expression: expression.trim_ascii(),
        },
        None => PieceKind::NumericUse { format, expression: rest.trim_ascii() },
    }
}

#[cfg(test)]
mod tests {
    use super::PieceKind::*;
    use super::*;

    fn kinds(text: &str) -> Vec<PieceKind<'_>> {
        let pieces = Pattern::new(text).pieces();
        assert_eq!(pieces.clone().map(|it| &text[it.range]).collect::<String>(), text);
        pieces.map(|piece| piece.kind).collect()
    }

    #[test]
    fn strings_and_regexes() {
        assert_eq!(
            kinds(r"é [[[N]] x i{{8|16}}] [[$V:%[[:alpha:]\]]+]]"),
            [
                Text,
                StringUse { name: "N" },
                Text,
                Regex { regex: "8|16" },
                Text,
                StringDefinition { name: "$V", regex: r"%[[:alpha:]\]]+" }
            ]
        );
        assert_eq!(kinds("a {{b"), [Text, Unclosed]);
        assert_eq!(kinds(r"[[a:\"), [Unclosed]);
    }

    #[test]
    fn numbers() {
        assert_eq!(
            kinds("[[#%.8X, A:]][[#]][[@LINE-1]]"),
            [
                NumericDefinition { format: "%.8X", name: "A", expression: "" },
                NumericUse { format: "", expression: "" },
                NumericUse { format: "", expression: "@LINE-1" }
            ]
        );
        let piece = Pattern::new("[[#B: max(A, 0x10) + $C]]").pieces().next().unwrap();
        assert_eq!((piece.defined(), piece.used().collect()), (Some("B"), vec!["A", "$C"]));
    }

    #[test]
    fn a_literal_pattern_is_one_text() {
        let pattern = Pattern { is_literal: true, ..Pattern::new("[[1, 2]]") };
        assert_eq!(pattern.pieces().map(|it| it.kind).collect::<Vec<_>>(), [Text]);
    }
}
