//! The lines of a test that lit makes its script of.

use llup_text::{Comments, Region, TextRange, TextSize, range_in, until_comment_ends};
use memchr::memchr2;

/// A RUN line or a definition, with the lines that continue it. Its ranges are in the script's text.
pub(super) struct Line {
    /// The `%{name}` to which a `DEFINE` or `REDEFINE` gives the rest of the line as its value.
    pub(super) defines: Option<TextRange>,
    pub(super) range: TextRange,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keyword {
    Run,
    Define,
    End,
    /// One that holds no command, but takes its line all the same.
    Condition,
}

const KEYWORDS: [(&str, Keyword); 8] = [
    ("RUN:", Keyword::Run),
    ("DEFINE:", Keyword::Define),
    ("REDEFINE:", Keyword::Define),
    ("END.", Keyword::End),
    ("XFAIL:", Keyword::Condition),
    ("REQUIRES:", Keyword::Condition),
    ("UNSUPPORTED:", Keyword::Condition),
    ("ALLOW_RETRIES:", Keyword::Condition),
];

/// The script's text, in which each continued line is joined to the next, and its lines.
pub(super) fn read<'h>(comments: &Comments<'h>) -> (Region<'h>, Vec<Line>) {
    let host = comments.text;
    let (mut region, mut lines) = (Region::new(host), Vec::new());
    let mut found = keyword_lines(comments).peekable();
    while let Some((keyword, mut rest)) = found.next() {
        let start = TextSize::of(region.text());
        loop {
            let body = rest.trim_ascii();
            let (line, backslash) = body.split_at(body.strip_suffix('\\').unwrap_or(body).len());
            region.push(range_in(host, line));
            let next = found.next_if(|&(next, _)| next == keyword && !backslash.is_empty());
            let joint = match next {
                Some((_, next)) if keyword == Keyword::Run && !next.starts_with([' ', '\t']) => "",
                Some(_) => " ",
                None => "\n",
            };
            region.push_as(range_in(host, backslash), joint);
            let Some((_, next)) = next else { break };
            rest = next;
        }
        let script = region.text();
        let line = &script[start.into()..script.len() - 1];
        lines.extend(match keyword {
            Keyword::Run => Some(Line { defines: None, range: range_in(script, line) }),
            _ => line.split_once('=').map(|(name, value)| Line {
                defines: Some(range_in(script, name.trim_ascii())),
                range: range_in(script, value.trim_ascii()),
            }),
        });
    }
    (region, lines)
}

/// What follows each `RUN:` and `DEFINE:`. lit takes the first keyword on a line, wherever it stands.
fn keyword_lines<'h>(comments: &Comments<'h>) -> impl Iterator<Item = (Keyword, &'h str)> {
    let text = if comments.has_run_lines { comments.text } else { "" };
    let with_keyword = |line: &'h str| {
        memchr2(b':', b'.', line.as_bytes())?;
        let capitals = line.bytes().enumerate().filter(|(_, byte)| byte.is_ascii_uppercase());
        let (start, word, keyword) = capitals.into_iter().find_map(|(start, _)| {
            let found = KEYWORDS.iter().find(|(word, _)| line[start..].starts_with(word))?;
            Some((start, found.0, found.1))
        })?;
        Some((keyword, until_comment_ends(&line[..start], &line[start + word.len()..])?))
    };
    (text.lines().filter_map(with_keyword))
        .take_while(|(keyword, rest)| *keyword != Keyword::End || !rest.trim_ascii().is_empty())
        .filter(|(keyword, _)| matches!(keyword, Keyword::Run | Keyword::Define))
}
