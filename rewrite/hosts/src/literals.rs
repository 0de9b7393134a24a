//! Reads the string literals of a [`Language`], and joins those that its code joins.

use llup_text::{Region, TextRange, TextSize, indentation, lines, range_in};

use crate::embedded::keep_in_step;
use crate::holes::identifier;
use crate::template::{Binding, Mark, Marks, Template};
use crate::{
    Certainty, Delimiters, Embedded, Escapes, Holes, Interpolation, Language, OldPointer, Quote,
    old_pointers,
};

/// How far the end of an expression or a regular expression is sought, which keeps a text of unclosed ones linear.
const LONGEST_EXPRESSION: usize = 1024;

/// One literal. All its texts are slices of the host.
struct Literal<'h> {
    /// Which of the language's quotes it has.
    kind: usize,
    opening: &'h str,
    closing: String,
    inside: &'h str,
    /// What is not plain text in it.
    specials: Vec<(&'h str, Special<'h>)>,
    after: &'h str,
}

enum Special<'h> {
    Means(&'h str),
    Marked(Mark),
}

/// What lies between two literals that are joined.
enum Joint {
    Plain,
    Commented,
    /// `" + name + "`
    Expression,
}

pub(crate) fn embedded<'h>(language: &Language, text: &'h str) -> Vec<Embedded<'h>> {
    let (mut found, mut outside) = (Vec::new(), Vec::new());
    // Old IR may also lie where no literal is known, as in a here-document.
    let mut pointers = old_pointers::outside_directives(text).peekable();
    let mut note_up_to = |rest: &str, certainty: Option<Certainty>| {
        let end = TextSize::of(text) - TextSize::of(rest);
        while let Some(pointer) = pointers.next_if(|it| it.star.start() < end) {
            outside.extend(certainty.map(|certainty| OldPointer { certainty, ..pointer }));
        }
    };
    let (mut rest, mut last) = (text, '(');
    loop {
        note_up_to(rest, Some(Certainty::Sure));
        rest = skip_trivia(language, rest);
        note_up_to(rest, Some(Certainty::AmongIr));
        let Some(first) = rest.chars().next() else { break };
        rest = if let Some(literal) = literal(language, rest) {
            let (row, after) = row(language, text, literal);
            note_up_to(after, row.is_none().then_some(Certainty::Sure));
            found.extend(row);
            after
        } else if first == '\'' {
            after_character(rest)
        } else if first == '/' && language.has_regexes && "(,=:[!&|?{;".contains(last) {
            after_regex(rest)
        } else {
            &rest[identifier(rest).len().max(first.len_utf8())..]
        };
        last = first;
    }
    keep_in_step(&mut found);
    found.push(Embedded::reporting(text, outside));
    found
}

/// The strings that `text` begins with and the language joins, as a region of the `host`.
pub(crate) fn joined<'h>(language: &Language, host: &'h str, text: &'h str) -> Option<Region<'h>> {
    let (literals, joints) = with_followers(language, literal(language, text)?);
    Some(template(language, host, &literals, &joints).region)
}

fn row<'h>(
    language: &Language,
    text: &'h str,
    first: Literal<'h>,
) -> (Option<Embedded<'h>>, &'h str) {
    let (literals, joints) = with_followers(language, first);
    let (first, after) = (&literals[0], literals[literals.len() - 1].after);
    // No IR is shorter than `i8*`, and none lacks both a star and a blank.
    if literals.len() == 1 && !first.inside.contains([' ', '\t', '*', '\\']) {
        return (None, after);
    }
    let quote = &language.quotes[first.kind];
    let has_arguments = skip_trivia(language, after)
        .strip_prefix(',')
        .is_some_and(|rest| !skip_trivia(language, rest).starts_with(')'));
    let in_effect = |&holes: &Holes| match holes {
        Holes::Braces | Holes::CheckedBraces if quote.interpolation == Interpolation::Braces => {
            None
        }
        Holes::CheckedBraces if !has_arguments => Some(Holes::Braces),
        _ => Some(holes),
    };
    let holes: Vec<_> = language.holes.iter().filter_map(in_effect).collect();
    let mut embedded = Embedded::of_literal(template(language, text, &literals, &joints), &holes);
    if matches!(quote.escapes, Escapes::None | Escapes::Kept) {
        embedded = embedded.unable_to_spell(&first.closing);
        if !quote.spans_lines {
            embedded = embedded.unable_to_spell("\n");
        }
    }
    (Some(embedded), after)
}

fn with_followers<'h>(language: &Language, first: Literal<'h>) -> (Vec<Literal<'h>>, Vec<Joint>) {
    let (mut literals, mut joints) = (vec![first], Vec::new());
    while let Some((joint, next)) = follower(language, &literals[literals.len() - 1]) {
        joints.push(joint);
        literals.push(next);
    }
    (literals, joints)
}

/// The next literal, if it is joined to this one and spelled in the same way.
fn follower<'h>(language: &Language, last: &Literal<'h>) -> Option<(Joint, Literal<'h>)> {
    let alike = |rest| {
        literal(language, rest)
            .filter(|next| (next.kind, &next.closing) == (last.kind, &last.closing))
    };
    language.joiners.iter().find_map(|&joiner| {
        let after_joiner =
            |rest| Some(skip_trivia(language, skip_trivia(language, rest).strip_prefix(joiner)?));
        let rest = after_joiner(last.after)?;
        if let Some(next) = alike(rest) {
            let between = &last.after[..last.after.len() - rest.len()];
            let is_blank = |next: char| next.is_whitespace() || next == '\\';
            let is_plain = between.trim_matches(is_blank) == joiner;
            return Some((if is_plain { Joint::Plain } else { Joint::Commented }, next));
        }
        let after = if joiner.is_empty() { after_macro(rest) } else { after_operand(rest) }?;
        Some((Joint::Expression, alike(after_joiner(after)?)?))
    })
}

/// What follows a macro of C that stands for a literal, such as `PRId64` or `#TYPE`.
fn after_macro(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('#').unwrap_or(text);
    let name = identifier(rest);
    let is_macro = rest.len() < text.len() || name.starts_with(char::is_uppercase);
    let after = &rest[name.len()..];
    // The `L` of `L"…"` is none.
    (is_macro && after.starts_with([' ', '\t', '\r', '\n'])).then_some(after)
}

/// What follows a name with its fields, calls and indices.
fn after_operand(text: &str) -> Option<&str> {
    let mut rest = text;
    loop {
        rest = match rest.as_bytes() {
            [b'(' | b'[', ..] => &rest[bracketed_length(rest)?..],
            [b'.', ..] => &rest[1..],
            [b'-', b'>', ..] | [b':', b':', ..] => &rest[2..],
            _ if identifier(rest).is_empty() => return (rest.len() < text.len()).then_some(rest),
            _ => &rest[identifier(rest).len()..],
        };
    }
}

fn template<'h>(
    language: &Language,
    host: &'h str,
    literals: &[Literal<'h>],
    joints: &[Joint],
) -> Template<'h> {
    let (mut region, mut marks) = (Region::new(host), Marks::new());
    let mut push_marked = |region: &mut Region<'h>, range: TextRange, mark| {
        marks.push((TextRange::at(TextSize::of(region.text()), range.len()), mark));
        region.push(range);
    };
    let quote = &language.quotes[literals[0].kind];
    let has_line_ends = quote.spans_lines && literals.iter().any(has_line_end);
    for (index, literal) in literals.iter().enumerate() {
        let inside = range_in(host, literal.inside);
        if let Some(previous) = index.checked_sub(1) {
            let gap =
                TextRange::new(range_in(host, literals[previous].inside).end(), inside.start());
            match joints[previous] {
                Joint::Expression => push_marked(&mut region, gap, Mark::Hole(Binding::Positional)),
                Joint::Commented => region.keep(gap),
                Joint::Plain => {}
            }
            if !has_line_ends && host[gap].contains('\n') {
                note_line_prefix(language, &mut region, gap, &joints[previous], literal);
            }
        }
        let mut start = inside.start();
        for (special, meaning) in &literal.specials {
            let range = range_in(host, special);
            push_plain(&mut region, TextRange::new(start, range.start()));
            match *meaning {
                Special::Means("") => {}
                Special::Means(text) => region.push_as(range, text),
                Special::Marked(mark) => push_marked(&mut region, range, mark),
            }
            start = range.end();
        }
        push_plain(&mut region, TextRange::new(start, inside.end()));
    }
    region.spellings.extend(spellings(quote, &literals[0].closing, has_line_ends));
    let mut template = Template::new(region);
    template.mark(marks);
    if has_line_ends {
        template.region = dedented(&template.region);
    }
    template
}

/// Takes off the indentation that the lines after the first have in common, and that of the closing
/// quote. New lines then get it, as Swift demands and other languages' users expect.
fn dedented<'h>(region: &Region<'h>) -> Region<'h> {
    let text = region.text();
    let later = || text.split_inclusive('\n').skip(1);
    let filled = later().filter(|line| !line.trim().is_empty()).map(indentation);
    let common = filled.min_by_key(|blanks| blanks.len()).unwrap_or_default();
    let margin = |line| match indentation(line) {
        blanks if blanks == line => blanks,
        blanks => &blanks[..blanks.len().min(common.len())],
    };
    let margins = later().map(margin).filter(|blanks| !blanks.is_empty());
    let parts: Vec<_> = margins.map(|blanks| (range_in(text, blanks), String::new())).collect();
    let mut dedented = region.with_parts_read_as(&parts);
    dedented.line_prefix = common.to_owned();
    dedented
}

fn push_plain(region: &mut Region<'_>, range: TextRange) {
    if !range.is_empty() {
        region.push(range);
    }
}

/// Whether it has a line end that no backslash takes away.
fn has_line_end(literal: &Literal<'_>) -> bool {
    let escaped = literal.specials.iter().map(|(special, _)| special.matches('\n').count());
    literal.inside.matches('\n').count() > escaped.sum()
}

/// A new line gets a literal of its own, as its neighbours have.
fn note_line_prefix(
    language: &Language,
    region: &mut Region<'_>,
    gap: TextRange,
    joint: &Joint,
    next: &Literal<'_>,
) {
    let host = region.host();
    match joint {
        Joint::Plain => region.line_prefix = host[gap].to_owned(),
        Joint::Commented if region.line_prefix.is_empty() => {
            let line_end = lines::line_end_near(host, gap.start());
            let blanks = indentation(host[gap].rsplit('\n').next().unwrap_or_default());
            let joiner = format!(" {}", language.joiners[0]);
            region.line_prefix =
                format!("{}{}{line_end}{blanks}{}", next.closing, joiner.trim_end(), next.opening);
        }
        _ => {}
    }
}

/// How such a literal spells the characters that it cannot hold as they are.
fn spellings(quote: &Quote, closing: &str, has_line_ends: bool) -> Vec<(char, String)> {
    let mut spellings = Vec::new();
    if matches!(quote.escapes, Escapes::C | Escapes::WithGaps) {
        let closer = closing.chars().next().filter(|_| closing.len() == 1);
        let sigil = match quote.interpolation {
            Interpolation::Bracketed(open) | Interpolation::BracketedOrName(open) => {
                open.chars().next()
            }
            Interpolation::None | Interpolation::Braces => None,
        };
        let escaped = ['\\'].into_iter().chain(closer).chain(sigil);
        spellings.extend(escaped.map(|character| (character, format!("\\{character}"))));
        let controls = ['\n', '\r', '\t'].into_iter().filter(|_| !has_line_ends);
        spellings.extend(controls.map(|control| (control, control.escape_default().to_string())));
    }
    if quote.interpolation == Interpolation::Braces {
        spellings.extend([('{', "{{".to_owned()), ('}', "}}".to_owned())]);
    }
    spellings
}

/// The literal that `text` begins with. One that is never closed has no inside, and takes what was searched.
fn literal<'h>(language: &Language, text: &'h str) -> Option<Literal<'h>> {
    let prefix = identifier(text);
    let rest = &text[prefix.len()..];
    if rest.starts_with([' ', '(', ')', ',', ';', '.']) {
        return None;
    }
    let (kind, (length, closing)) =
        language.quotes.iter().enumerate().find_map(|(kind, quote)| {
            let delimiters = match quote.delimiters {
                _ if !quote.prefixes.contains(&prefix) => None,
                Delimiters::Same(both) => {
                    rest.starts_with(both).then(|| (both.len(), both.to_owned()))
                }
                Delimiters::Found(find) => find(rest),
            };
            Some((kind, delimiters?))
        })?;
    let quote = &language.quotes[kind];
    let (opening, body) = text.split_at(prefix.len() + length);
    let (mut rest, mut specials) = (body, Vec::new());
    let first_of_closing = closing.as_bytes()[0];
    loop {
        let may_matter = |byte: u8| byte == first_of_closing || b"\\\n{}$".contains(&byte);
        rest = &rest[rest.bytes().position(may_matter).unwrap_or(rest.len())..];
        if let Some(after) = rest.strip_prefix(&closing) {
            let inside = &body[..body.len() - rest.len()];
            return Some(Literal { kind, opening, closing, inside, specials, after });
        } else if rest.is_empty() || (rest.starts_with('\n') && !quote.spans_lines) {
            let (inside, specials) = (&body[..0], Vec::new());
            return Some(Literal { kind, opening, closing, inside, specials, after: rest });
        }
        let (length, special) = special(quote, rest);
        specials.extend(special.map(|special| (&rest[..length], special)));
        rest = &rest[length..];
    }
}

/// How much of a literal to take in one step, and what it is if no plain text.
fn special<'h>(quote: &Quote, text: &'h str) -> (usize, Option<Special<'h>>) {
    let hole = |length| (length, Some(Special::Marked(Mark::Hole(Binding::Named))));
    let plain = (text.ceil_char_boundary(1), None);
    match (quote.interpolation, text.as_bytes()) {
        (Interpolation::Braces, [b'{', b'{', ..] | [b'}', b'}', ..]) => {
            return (2, Some(Special::Means(&text[..1])));
        }
        (Interpolation::Braces, [b'{', ..]) => return bracketed_length(text).map_or(plain, hole),
        (Interpolation::Bracketed(open) | Interpolation::BracketedOrName(open), _)
            if text.starts_with(open) =>
        {
            let sigil = open.len() - 1;
            return bracketed_length(&text[sigil..]).map_or(plain, |length| hole(sigil + length));
        }
        (Interpolation::BracketedOrName(_), [b'$', ..]) => {
            let is_part = |next: char| next.is_alphanumeric() || next == '_';
            let length = text.len() - text[1..].trim_start_matches(is_part).len();
            return if length > 1 { hole(length) } else { plain };
        }
        _ => {}
    }
    let Some(escaped) = text.strip_prefix('\\') else { return plain };
    let means = |length: usize, meaning| (length + 1, Some(Special::Means(meaning)));
    let after_gap = escaped.trim_start();
    match (quote.escapes, escaped.as_bytes()) {
        (Escapes::Kept, [b'"' | b'\'' | b'`' | b'\\', ..]) => (2, None),
        (Escapes::None | Escapes::Kept, _) | (_, []) => plain,
        (Escapes::WithGaps, [b' ' | b'\t' | b'\r' | b'\n', ..]) if after_gap.starts_with('\\') => {
            means(escaped.len() - after_gap.len() + 1, "")
        }
        (_, [b'n', ..]) => means(1, "\n"),
        (_, [b't', ..]) => means(1, "\t"),
        (_, [b'r', ..]) => means(1, "\r"),
        (_, [b'\n', ..]) => means(1, ""),
        (_, [b'\r', b'\n', ..]) => means(2, ""),
        (_, [b'"' | b'\\' | b'\'' | b'?' | b'`' | b'$' | b'/' | b' ', ..]) => {
            means(1, &escaped[..1])
        }
        // Any other byte can only lie in a string or a comment of the IR, where it stays as it is.
        _ => hole(1 + escaped.ceil_char_boundary(1)),
    }
}

/// The length of the code from the bracket that `text` begins with to the one that closes it.
fn bracketed_length(text: &str) -> Option<usize> {
    let (mut depth, mut quote, mut is_escaped) = (0usize, None, false);
    for (index, byte) in text.bytes().take(LONGEST_EXPRESSION).enumerate() {
        match (quote, byte) {
            _ if std::mem::take(&mut is_escaped) => {}
            (_, b'\\') => is_escaped = true,
            (Some(open), _) => quote = (byte != open && byte != b'\n').then_some(open),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'(' | b'[' | b'{') => depth += 1,
            (None, b')' | b']' | b'}') if depth == 1 => return Some(index + 1),
            (None, b')' | b']' | b'}') => depth -= 1,
            (None, _) => {}
        }
    }
    None
}

fn skip_trivia<'h>(language: &Language, mut rest: &'h str) -> &'h str {
    loop {
        rest = rest.trim_start();
        let block = language.block_comments.iter().find(|(open, _)| rest.starts_with(open));
        rest = if let Some(&(open, close)) = block {
            after_comment(&rest[open.len()..], language.nests_comments.then_some(open), close)
        } else if language.line_comments.iter().any(|marker| rest.starts_with(marker)) {
            &rest[rest.find('\n').unwrap_or(rest.len())..]
        } else if rest.starts_with("\\\n") || rest.starts_with("\\\r") {
            &rest[1..]
        } else {
            return rest;
        };
    }
}

fn after_comment<'h>(mut rest: &'h str, nested: Option<&str>, close: &str) -> &'h str {
    let mut depth = 1;
    while depth > 0 {
        let Some((inside, after)) = rest.split_once(close) else { return &rest[rest.len()..] };
        depth = depth + nested.map_or(0, |open| inside.matches(open).count()) - 1;
        rest = after;
    }
    rest
}

/// An apostrophe may also begin a lifetime, end a name or part digits.
fn after_character(text: &str) -> &str {
    let inside = text[1..].strip_prefix('\\').unwrap_or(&text[1..]);
    inside[inside.ceil_char_boundary(1)..].strip_prefix('\'').unwrap_or(&text[1..])
}

fn after_regex(text: &str) -> &str {
    let (mut is_escaped, mut is_in_class) = (false, false);
    let line = text.bytes().take(LONGEST_EXPRESSION).take_while(|&byte| byte != b'\n');
    let end = line.skip(1).position(|byte| {
        let is_plain = !std::mem::take(&mut is_escaped);
        is_escaped = is_plain && byte == b'\\';
        is_in_class = if is_plain && b"[]".contains(&byte) { byte == b'[' } else { is_in_class };
        is_plain && !is_in_class && byte == b'/'
    });
    &text[end.map_or(1, |end| end + 2)..]
}
