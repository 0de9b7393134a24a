//! The comments that LLVM itself writes: use annotations and block headers.

use std::borrow::Cow;
use std::ops::Range;

use llup_syntax::{Dialect, Name, Ranged, SyntaxKind, TextRange, TextSize, ast, tokenize};
use llup_text::lines;

/// What every annotation holds.
pub const USES: &str = "[#uses=";

/// What begins the comment in which LLVM lists the attributes of a function.
pub const FUNCTION_ATTRS: &str = "; Function Attrs:";

/// What LLVM 22 prints above the declaration of an intrinsic that it does not have.
pub const UNKNOWN_INTRINSIC: &str = "; Unknown intrinsic";

/// The column to which LLVM pads a line before its comment.
pub const COLUMN: usize = 50;

/// The parts of `; <T>:N [#uses=N]` or `; [#uses=N type=T]`, as spans of the comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    pub ty: Option<Range<usize>>,
    /// The number of an unnamed value.
    pub number: Option<Range<usize>>,
    pub count: Range<usize>,
    pub end: usize,
}

impl Annotation {
    /// The annotation that a comment begins with.
    pub fn parse(comment: &str) -> Option<Annotation> {
        let bracket = comment
            .match_indices('[')
            .map(|(at, _)| at)
            .find(|&at| comment[at..].starts_with(USES))?;
        let head = comment[..bracket].trim_end();
        let count = digits_at(comment, bracket + USES.len())?;
        let (mut ty, mut number, mut end) = (None, None, count.end + 1);
        if head != ";" {
            let open = head.find('<').filter(|&open| head[..open].trim_end() == ";")?;
            let close = head.rfind('>').filter(|&close| close > open)?;
            ty = Some(open + 1..close);
            if close + 1 < head.len() {
                number =
                    Some(digits_at(head, close + 2).filter(|_| head[close..].starts_with(">:"))?);
            }
        }
        if let Some(rest) = comment[count.end..].strip_prefix(" type=") {
            let start = comment.len() - rest.len();
            let close = start + closing_bracket(rest)?;
            (ty, end) = (Some(start..close), close + 1);
        } else if !comment[count.end..].starts_with(']') {
            return None;
        }
        Some(Annotation { ty, number, count, end })
    }

    /// Whether the comment has nothing after it that a person wrote.
    pub fn is_whole(&self, comment: &str) -> bool {
        let rest = comment[self.end..].trim();
        rest.is_empty() || (rest.starts_with("[debug ") && rest.ends_with(']'))
    }
}

/// Whether a comment is all LLVM's own, and says nothing once what it describes is gone.
pub fn is_generated(comment: &str) -> bool {
    let heads =
        [FUNCTION_ATTRS, UNKNOWN_INTRINSIC, "; preds = %", "; No predecessors!", "; <label>:"];
    heads.iter().any(|head| comment.starts_with(head))
        || Annotation::parse(comment).is_some_and(|annotation| annotation.is_whole(comment))
}

/// The comment that heads a block: after its label, or `; <label>:N` on a line before it.
pub fn block_header(text: &str, block: ast::Block<'_>) -> Option<TextRange> {
    if let Some(label) = block.label() {
        return lines::comment_after(text, label.range().end());
    }
    let mut before = text[..block.range().start().into()].trim_end();
    loop {
        let start = lines::line_start(text, TextSize::of(before))?;
        let comment = lines::comment_after(text, start)?;
        if text[comment].contains("<label>") {
            return Some(comment);
        }
        before = Some(text[..start.into()].trim_end()).filter(|before| !before.is_empty())?;
    }
}

/// The digits of `<label>:N` in a block's header.
pub fn label_number(text: &str, header: TextRange) -> Option<TextRange> {
    const LABEL: &str = "<label>:";
    digits_at(&text[header], text[header].find(LABEL)? + LABEL.len())
        .map(|digits| within(header, digits))
}

/// The `; <label>:N` of a header, if a real label can take its place.
pub fn label_comment(text: &str, header: TextRange) -> Option<TextRange> {
    let digits = label_number(text, header)?;
    let rest = &text[TextRange::new(digits.end(), header.end())];
    let rest = rest.strip_prefix(':').unwrap_or(rest);
    let is_alone = text[TextRange::new(header.start(), digits.start())] == *"; <label>:"
        && matches!(rest.trim_start().chars().next(), None | Some(';'));
    is_alone.then(|| TextRange::new(header.start(), header.end() - TextSize::of(rest)))
}

/// The blocks that a header lists after `preds =`.
pub fn listed_predecessors(
    text: &str,
    header: TextRange,
) -> impl Iterator<Item = (TextRange, Name<'_>)> {
    let list = text[header].split_once("preds =").map_or("", |(_, list)| list);
    let start = header.end() - TextSize::of(list);
    let names = tokenize(list, Dialect::Ir).filter(|&(kind, _)| kind == SyntaxKind::LOCAL_NAME);
    names.map(move |(_, range)| (range + start, Name::parse(&list[range])))
}

/// The comments on the lines right above the one that begins with `offset`, from the nearest up.
pub fn comments_above(text: &str, offset: TextSize) -> impl Iterator<Item = TextRange> {
    let above = |below: &TextRange| {
        let margin = lines::blanks_before(text, below.start()).start();
        let line_end = TextSize::of(text[..margin.into()].strip_suffix('\n')?);
        lines::comment_after(text, lines::line_start(text, line_end)?)
    };
    std::iter::successors(Some(TextRange::empty(offset)), above).skip(1)
}

/// The column of `offset`, with a tab stop at every eighth as LLVM has it.
pub fn column(text: &str, offset: TextSize) -> Option<usize> {
    let line = &text[TextRange::new(lines::line_start(text, offset)?, offset)];
    let advance = |column: usize, next| if next == '\t' { column / 8 * 8 + 8 } else { column + 1 };
    let is_plain = line.is_ascii() && !line.contains('\t');
    Some(if is_plain {
        line.len()
    } else {
        line.trim_start_matches('\u{FEFF}').chars().fold(0, advance)
    })
}

/// So many blanks.
pub fn padding(width: usize) -> Cow<'static, str> {
    const BLANKS: &str = "                                                  ";
    BLANKS.get(..width).map_or_else(|| " ".repeat(width).into(), Cow::Borrowed)
}

/// A span of a comment as a range of the text.
pub fn within(comment: TextRange, span: Range<usize>) -> TextRange {
    TextRange::new(TextSize::new(span.start as u32), TextSize::new(span.end as u32))
        + comment.start()
}

fn digits_at(text: &str, start: usize) -> Option<Range<usize>> {
    let length =
        text.as_bytes().get(start..)?.iter().take_while(|byte| byte.is_ascii_digit()).count();
    (length > 0).then_some(start..start + length)
}

/// The `]` that ends a type, which may have brackets and quoted names of its own.
fn closing_bracket(text: &str) -> Option<usize> {
    let mut depth = 0usize;
    let closes = |&(kind, _): &(SyntaxKind, TextRange)| {
        depth += usize::from(kind == SyntaxKind::L_BRACKET);
        kind == SyntaxKind::R_BRACKET && depth.checked_sub(1).map(|outer| depth = outer).is_none()
    };
    tokenize(text, Dialect::Ir).find(closes).map(|(_, range)| range.start().into())
}
