//! Bytes to tokens.

use memchr::{memchr2, memmem};
use rowan::{TextRange, TextSize};

use crate::Dialect;
use crate::SyntaxKind::{self, *};
use crate::keywords::keyword;
use crate::scan::{self, Class, Window};

/// The tokens of a text, trivia included, with their ranges. They cover every byte.
///
/// ```
/// use llup_syntax::{Dialect, SyntaxKind::*, tokenize};
///
/// let kinds: Vec<_> = tokenize("i8* %p", Dialect::Ir).map(|(kind, _)| kind).collect();
/// assert_eq!(kinds, [INTEGER_TYPE, STAR, WHITESPACE, LOCAL_NAME]);
/// ```
pub fn tokenize(text: &str, dialect: Dialect) -> impl Iterator<Item = (SyntaxKind, TextRange)> {
    let mut lexer = Lexer::new(text, 0..text.len(), dialect);
    std::iter::from_fn(move || {
        let start = lexer.position;
        let kind = lexer.trivia().unwrap_or_else(|| lexer.token());
        let range =
            TextRange::new(TextSize::new(start as u32), TextSize::new(lexer.position as u32));
        (kind != EOF).then_some((kind, range))
    })
}

/// The `{{…}}` and `[[…]]` of one FileCheck pattern, those in names and strings too.
///
/// ```
/// let pattern = "%[[V:[a-z]+]] = load i{{32|64}}";
/// let holes: Vec<_> = llup_syntax::holes(pattern).map(|range| &pattern[range]).collect();
/// assert_eq!(holes, ["[[V:[a-z]+]]", "{{32|64}}"]);
/// ```
pub fn holes(pattern: &str) -> impl Iterator<Item = TextRange> {
    let mut lexer = Lexer::new(pattern, 0..pattern.len(), Dialect::Pattern);
    std::iter::from_fn(move || {
        loop {
            let start = lexer.position + memchr2(b'{', b'[', &lexer.bytes[lexer.position..])?;
            lexer.position = start;
            if lexer.hole() {
                let range = TextRange::new(
                    TextSize::new(start as u32),
                    TextSize::new(lexer.position as u32),
                );
                return (pattern[range].ends_with("}}") || pattern[range].ends_with("]]"))
                    .then_some(range);
            }
            lexer.position += 1;
        }
    })
}

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    /// The text up to the end of the part that is read, so that positions count from its start.
    bytes: &'a [u8],
    pub(crate) position: usize,
    has_holes: bool,
}

/// Whether a name may have this byte without quotes.
pub(crate) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'$' | b'.')
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str, part: std::ops::Range<usize>, dialect: Dialect) -> Lexer<'a> {
        Lexer {
            bytes: &text.as_bytes()[..part.end],
            position: part.start,
            has_holes: dialect == Dialect::Pattern,
        }
    }

    pub(crate) fn end(&self) -> usize {
        self.bytes.len()
    }

    /// Steps over all trivia, and says whether a line ended in it.
    #[inline]
    pub(crate) fn skip_trivia(&mut self) -> bool {
        // Most tokens have one blank or none before them, and this takes either without a branch.
        self.position += usize::from(self.bytes.get(self.position) == Some(&b' '));
        let mut line_ended = false;
        loop {
            match self.bytes.get(self.position) {
                Some(b' ' | b'\t' | 0) => self.position += 1,
                Some(b'\n' | b'\r') => {
                    line_ended = true;
                    self.position += 1;
                }
                Some(b';' | b'/' | 0xEF) if self.trivia().is_some() => {}
                _ => return line_ended,
            }
        }
    }

    /// Reads one token of trivia, if one is next.
    #[inline(never)]
    pub(crate) fn trivia(&mut self) -> Option<SyntaxKind> {
        let rest = &self.bytes[self.position..];
        let (kind, length) = match rest {
            // A pattern may match a comment that quotes IR.
            [b';', ..] if self.has_holes => return None,
            [b';', ..] => (COMMENT, memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())),
            [b'/', b'*', inside @ ..] => (COMMENT, memmem::find(inside, b"*/")? + 4),
            [0xEF, 0xBB, 0xBF, ..] if self.position == 0 => (BYTE_ORDER_MARK, 3),
            _ => (WHITESPACE, rest.iter().take_while(|byte| b" \t\n\r\0".contains(byte)).count()),
        };
        self.position += length;
        (length > 0).then_some(kind)
    }

    /// Reads the token that is next, which is no trivia.
    #[inline(always)]
    pub(crate) fn token(&mut self) -> SyntaxKind {
        let Some(&byte) = self.bytes.get(self.position) else { return EOF };
        let mark = match byte {
            b'%' => return self.name(LOCAL_NAME),
            b'@' => return self.name(GLOBAL_NAME),
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => return self.word(),
            b'0'..=b'9' | b'-' | b'+' | b'.' => return self.number(),
            b'!' => return self.metadata(),
            b'{' | b'[' if self.has_holes && self.hole() => return HOLE,
            b',' => COMMA,
            b'=' => EQUALS,
            b'*' if self.has_holes && !self.at_printed_star() => UNKNOWN,
            b'*' => STAR,
            b'(' => L_PAREN,
            b')' => R_PAREN,
            b'[' => L_BRACKET,
            b']' => R_BRACKET,
            b'{' => L_BRACE,
            b'}' => R_BRACE,
            b'<' => L_ANGLE,
            b'>' => R_ANGLE,
            b'|' => PIPE,
            b':' => COLON,
            b'\\' => BACKSLASH,
            _ => return self.rare_token(byte),
        };
        self.position += 1;
        mark
    }

    /// Moves from just inside a bracket to the one that closes it, without making tokens. In a group
    /// of braces only braces count. Returns false, and stays, if the bracket is never closed.
    pub(crate) fn skip_group(&mut self, opener: SyntaxKind) -> bool {
        let (mut scan, mut depth) = (self.clone(), 0usize);
        loop {
            let next = match opener {
                L_BRACE => scan::find(scan.bytes, scan.position, |bytes| bytes.any_of(b"{}\";/")),
                _ => scan::find(scan.bytes, scan.position, |bytes| bytes.any_of(b"{}\";/()[]")),
            };
            scan.position = next.unwrap_or(scan.end());
            match scan.bytes.get(scan.position) {
                None => return false,
                Some(b'"') if scan.quoted() => continue,
                Some(b';' | b'/') if scan.trivia().is_some() => continue,
                Some(b'"') => return false,
                Some(b'/') if scan.peek(1) == b'*' => return false,
                Some(b'(' | b'[' | b'{') => depth += 1,
                Some(b')' | b']' | b'}') if depth == 0 => break,
                Some(b')' | b']' | b'}') => depth -= 1,
                Some(_) => {}
            }
            scan.position += 1;
        }
        *self = scan;
        true
    }

    #[cold]
    fn rare_token(&mut self, byte: u8) -> SyntaxKind {
        match byte {
            b'"' if self.quoted() => return if self.eat(b':') { LABEL } else { STRING },
            b'$' if self.label() => return LABEL,
            b'$' => return self.name(COMDAT_NAME),
            b'^' => return self.name(SUMMARY_ID),
            b'#' if self.peek(1).is_ascii_alphabetic() => return self.name(RECORD_NAME),
            b'#' => return self.name(GROUP_ID),
            // A string or comment that is never closed takes the rest, so that its end is sought only once.
            b'"' => self.position = self.bytes.len(),
            b'/' if self.peek(1) == b'*' => self.position = self.bytes.len(),
            _ => {
                let is_continuation = |byte: &&u8| **byte & 0xC0 == 0x80;
                self.position +=
                    1 + self.bytes[self.position + 1..].iter().take_while(is_continuation).count();
            }
        }
        UNKNOWN
    }

    /// A sigil, then a number, a name or a string.
    #[inline(always)]
    fn name(&mut self, kind: SyntaxKind) -> SyntaxKind {
        self.position += 1;
        let start = self.position;
        match self.peek(0) {
            b'"' => _ = self.quoted(),
            b'0'..=b'9' if !self.has_holes => self.skip_digits(),
            _ => self.name_with_holes(),
        }
        if self.position > start { kind } else { UNKNOWN }
    }

    #[inline(always)]
    fn name_with_holes(&mut self) {
        self.position = self.run_end(self.position, Window::name_bytes);
        if self.has_holes {
            self.rest_of_name();
        }
    }

    #[cold]
    fn rest_of_name(&mut self) {
        while self.hole() {
            let end = self.run_end(self.position, Window::name_bytes);
            // In `%x{{.*}}i32*` the hole stands for all that lies between the name and a type.
            let word = &self.bytes[self.position..end];
            if matches!(word, [b'i', b'0'..=b'9', ..])
                || keyword(word, Window::padded(word)).is_some_and(SyntaxKind::is_float_type)
            {
                return;
            }
            self.position = end;
        }
    }

    /// Whether the next `*` is placed as LLVM prints a pointer's, and not as in `jmp *%rax`, `x*4` or C.
    #[cold]
    fn at_printed_star(&self) -> bool {
        let (before, rest) = self.bytes.split_at(self.position);
        let is_star = |byte: &&u8| **byte == b'*';
        // No type has more stars, and looking further would take quadratic time on a row of them.
        let most = crate::MAX_DEPTH as usize;
        let before =
            &before[..before.len() - before.iter().rev().take(most).take_while(is_star).count()];
        let after = &rest[rest.iter().take(most).take_while(is_star).count()..];
        let is_attached = before.last().is_some_and(|byte| !byte.is_ascii_whitespace());
        let ends_type = match after {
            [] | [b'{', b'{', ..] => true,
            [b'[', b'[', ..] => !before.ends_with(b"]]"),
            [next, ..] => next.is_ascii_whitespace() || b",)]>}'`".contains(next),
        };
        is_attached && ends_type && !before.ends_with(b"void")
    }

    #[inline(always)]
    fn word(&mut self) -> SyntaxKind {
        let start = self.position;
        let end = self.run_end(start, Window::keyword_bytes);
        if matches!(self.bytes.get(end), Some(b':' | b'-' | b'$' | b'.')) && self.label() {
            return LABEL;
        }
        let word = &self.bytes[start..end];
        if let [b'i', b'0'..=b'9', ..] = word {
            self.position += 1;
            self.skip_digits();
            return INTEGER_TYPE;
        }
        self.position = end;
        keyword(word, Window::at(self.bytes, start)).unwrap_or_else(|| self.other_word(word))
    }

    #[inline(never)]
    fn other_word(&mut self, word: &[u8]) -> SyntaxKind {
        const CONVENTION_FAMILIES: [&[u8]; 4] = [b"amdgpu_", b"spir_", b"ptx_", b"aarch64_"];
        match word {
            b"i" if self.has_holes && self.hole() => INTEGER_TYPE,
            [b'u' | b's', b'0', b'x', ..] => INTEGER,
            [.., b'c', b'c'] | [b'c', b'c', b'0'..=b'9', ..] => CONVENTION_NAME,
            // LLVM 2.5 split `callvoid` in two.
            b"callvoid" => {
                self.position -= "void".len();
                CALL_KW
            }
            [b'a'..=b'z', ..]
                if CONVENTION_FAMILIES.iter().any(|family| word.starts_with(family)) =>
            {
                CONVENTION_NAME
            }
            _ => WORD,
        }
    }

    #[inline(never)]
    fn number(&mut self) -> SyntaxKind {
        if self.label() {
            return LABEL;
        }
        match self.bytes[self.position..] {
            [b'.', b'.', b'.', ..] => {
                self.position += 3;
                return ELLIPSIS;
            }
            [b'0', b'x', b'0'..=b'9' | b'a'..=b'f' | b'A'..=b'Z', ..] => {
                self.position += 3;
                self.skip_while(|byte| byte.is_ascii_hexdigit());
                return FLOAT;
            }
            [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..] => self.position += 1,
            _ => {
                // The whole run, so that it is searched for a label's colon only once.
                self.position = self.run_end(self.position + 1, Window::name_bytes);
                return UNKNOWN;
            }
        }
        self.skip_digits();
        if !self.eat(b'.') {
            return INTEGER;
        }
        self.skip_digits();
        if let [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'-' | b'+', b'0'..=b'9', ..] =
            self.bytes[self.position..]
        {
            self.position += 2;
            self.skip_digits();
        }
        FLOAT
    }

    #[inline(never)]
    fn metadata(&mut self) -> SyntaxKind {
        self.position += 1;
        let start = self.position;
        if self.peek(0).is_ascii_digit() {
            self.skip_digits();
            return METADATA_ID;
        }
        if self.has_holes && self.hole() {
            return METADATA_ID;
        }
        self.skip_while(|byte| is_name_byte(byte) || byte == b'\\');
        if self.position > start { METADATA_NAME } else { BANG }
    }

    /// Reads `name:`, if that is next.
    #[inline]
    fn label(&mut self) -> bool {
        // A run such as `1-1-1-…` is many tokens, each of which would search all of it for the colon.
        const LONGEST_LABEL: usize = 4096;
        let near = &self.bytes[..self.end().min(self.position + LONGEST_LABEL)];
        let end = scan::run_end(near, self.position, Window::name_bytes);
        let is_label = self.bytes.get(end) == Some(&b':');
        if is_label {
            self.position = end + 1;
        }
        is_label
    }

    /// Reads a string from its opening quote, if it is closed.
    #[inline]
    fn quoted(&mut self) -> bool {
        let close = scan::find(self.bytes, self.position + 1, |bytes| bytes.any_of(b"\""));
        self.position = close.map_or(self.position, |close| close + 1);
        close.is_some()
    }

    /// Reads `{{…}}` or `[[…]]`, if one is next. One that is never closed takes the rest.
    #[cold]
    fn hole(&mut self) -> bool {
        let rest = &self.bytes[self.position..];
        let length = match rest {
            [b'{', b'{', inside @ ..] => memmem::find(inside, b"}}"),
            [b'[', b'[', b'[', ..] => return false,
            [b'[', b'[', inside @ ..] => variable_length(inside),
            _ => return false,
        };
        self.position += length.map_or(rest.len(), |length| length + 4);
        true
    }

    #[inline(always)]
    fn run_end(&self, position: usize, class: Class) -> usize {
        scan::run_end(self.bytes, position, class)
    }

    #[inline(always)]
    fn skip_digits(&mut self) {
        self.position = self.run_end(self.position, Window::digits);
    }

    #[inline]
    fn skip_while(&mut self, matches: impl Fn(u8) -> bool) {
        while self.bytes.get(self.position).is_some_and(|byte| matches(*byte)) {
            self.position += 1;
        }
    }

    #[inline]
    fn peek(&self, ahead: usize) -> u8 {
        self.bytes.get(self.position + ahead).copied().unwrap_or(0)
    }

    fn eat(&mut self, byte: u8) -> bool {
        let is_next = self.peek(0) == byte;
        self.position += usize::from(is_next);
        is_next
    }
}

/// The distance to the `]]` that ends a FileCheck variable, whose regex may have brackets and escapes.
fn variable_length(inside: &[u8]) -> Option<usize> {
    let (mut index, mut depth) = (0, 0usize);
    loop {
        match inside.get(index..)? {
            [] => return None,
            [b']', b']', ..] if depth == 0 => return Some(index),
            [b'\\', ..] => index += 1,
            [b'[', ..] => depth += 1,
            [b']', ..] => depth = depth.saturating_sub(1),
            _ => {}
        }
        index += 1;
    }
}
