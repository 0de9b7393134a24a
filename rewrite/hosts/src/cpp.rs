//! String literals that hold IR, in C and C++.

use llup_syntax::{Dialect, TextRange, tokenize};

use llup_text::{Region, indentation, line_at, range_in};

/// Each raw literal, and each row of adjacent ordinary ones, that has a line of IR.
pub fn regions(text: &str) -> Vec<Region<'_>> {
    let mut regions = Vec::new();
    let mut rest = skip_trivia(text);
    while let Some(first) = rest.chars().next() {
        let word = &rest[..rest.len() - rest.trim_start_matches(is_word_character).len()];
        let after_word = &rest[word.len()..];
        let mut literal = None;
        rest = match first {
            '"' => adjacent_literals(text, rest, literal.insert(Region::new(text))),
            '\'' => split_quoted(&rest[1..], '\'').1,
            '0'..='9' => rest.trim_start_matches(|next| is_word_character(next) || next == '\''),
            _ if matches!(word, "R" | "u8R" | "LR" | "uR" | "UR")
                && after_word.starts_with('"') =>
            {
                let (inside, after) = split_raw(&after_word[1..]);
                literal = Some(Region::verbatim(text, range_in(text, inside)));
                after
            }
            _ if !word.is_empty() => after_word,
            _ => &rest[first.len_utf8()..],
        };
        regions.extend(literal.filter(|it| holds_ir(it.text()) && !is_format(it.text())));
        rest = skip_trivia(rest);
    }
    regions
}

/// In `printf("%s* %s")` an edit would put the arguments out of step.
fn is_format(text: &str) -> bool {
    let tokens: Vec<_> = tokenize(text, Dialect::Ir).map(|(_, range)| &text[range]).collect();
    tokens.contains(&"%") || tokens.windows(2).any(|pair| pair == ["%s", "*"])
}

fn holds_ir(text: &str) -> bool {
    text.lines().any(super::listing::is_ir_line)
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn skip_trivia(mut rest: &str) -> &str {
    loop {
        rest = rest.trim_start();
        let end = match rest.as_bytes() {
            [b'/', b'/', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            // A macro's body goes on over the line end.
            [b'\\', b'\r' | b'\n', ..] => "\n",
            _ => return rest,
        };
        let inside = &rest[if end == "\n" { 1 } else { 2 }..];
        rest = inside.split_once(end).map_or(&rest[rest.len()..], |(_, after)| after);
    }
}

/// The inside of a literal whose opening quote is gone, and what follows it.
fn split_quoted(text: &str, quote: char) -> (&str, &str) {
    let mut is_escaped = false;
    let end = text.find(|character| {
        let is_end = !is_escaped && (character == quote || character == '\n');
        is_escaped = if is_escaped { character == '\r' } else { character == '\\' };
        is_end
    });
    end.map_or(text.split_at(text.len()), |end| (&text[..end], &text[end + 1..]))
}

/// The inside of `delimiter(inside)delimiter"`, and what follows it.
fn split_raw(text: &str) -> (&str, &str) {
    let parts = text.split_once('(');
    let parts = parts.and_then(|(delimiter, rest)| rest.split_once(&format!("){delimiter}\"")));
    parts.unwrap_or((&text[..0], &text[text.len()..]))
}

/// Reads the literals that `rest` begins with into `region`, and returns what follows them.
fn adjacent_literals<'h>(text: &'h str, mut rest: &'h str, region: &mut Region<'h>) -> &'h str {
    region.escape = escape;
    loop {
        let (inside, after) = split_quoted(&rest[1..], '"');
        unescape(text, inside, region);
        rest = skip_trivia(after);
        if !rest.starts_with('"') {
            return after;
        }
        let opening = range_in(text, &rest[..1]);
        let gap = TextRange::new(range_in(text, inside).end(), opening.end());
        if text[gap].contains('/') {
            region.keep(gap);
        } else if text[gap].contains('\n') {
            region.line_prefix = text[gap].to_owned();
        }
        if region.line_prefix.is_empty() && text[gap].contains('\n') {
            let line_end = if text[gap].contains('\r') { "\r\n" } else { "\n" };
            let blanks = indentation(&text[line_at(text, opening.start())]);
            region.line_prefix = format!("\"{line_end}{blanks}\"");
        }
    }
}

fn unescape<'h>(text: &'h str, mut inside: &'h str, region: &mut Region<'h>) {
    while let Some((plain, escaped)) = inside.split_once('\\') {
        if !plain.is_empty() {
            region.push(range_in(text, plain));
        }
        let run = |most, is_digit: fn(&u8) -> bool| {
            escaped.bytes().take(most).take_while(is_digit).count()
        };
        let (length, meaning) = match escaped.as_bytes() {
            [b'n', ..] => (1, "\n"),
            [b't', ..] => (1, "\t"),
            [b'r', ..] => (1, "\r"),
            [b'\n', ..] => (1, ""),
            [b'\r', b'\n', ..] => (2, ""),
            [b'"' | b'\\' | b'\'' | b'?', ..] => (1, &escaped[..1]),
            // Any other byte can only lie in a string or a comment of the IR, where it stays as it is.
            [b'0'..=b'7', ..] => (run(3, u8::is_ascii_digit), "?"),
            _ => (escaped.chars().next().map_or(0, char::len_utf8), "?"),
        };
        if !meaning.is_empty() {
            region.push_as(range_in(text, &inside[plain.len()..][..1 + length]), meaning);
        }
        inside = &escaped[length..];
    }
    if !inside.is_empty() {
        region.push(range_in(text, inside));
    }
}

fn escape(text: &str) -> String {
    let escapes = [('\\', "\\\\"), ('"', "\\\""), ('\n', "\\n"), ('\r', "\\r"), ('\t', "\\t")];
    escapes.iter().fold(text.to_owned(), |text, (plain, escaped)| text.replace(*plain, escaped))
}
