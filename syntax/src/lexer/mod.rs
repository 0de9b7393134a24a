//! Bytes to tokens.

mod holes;
mod numbers;

use std::ops::Range;

use memchr::{memchr, memchr2};
use rowan::{TextRange, TextSize};

use crate::Dialect;
use crate::SyntaxKind::{self, *};
use crate::keywords::keyword;
use crate::scan::{self, Class, Window};

pub use holes::holes;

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

#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    /// The text up to the end of the part that is read, so that positions count from its start.
    bytes: &'a [u8],
    pub(crate) position: usize,
    has_holes: bool,
    /// The last run of name bytes that was found to end in no colon.
    unlabelled: Range<usize>,
}

/// Whether a name may have this byte without quotes.
pub(crate) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'$' | b'.')
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str, part: Range<usize>, dialect: Dialect) -> Lexer<'a> {
        Lexer {
            bytes: &text.as_bytes()[..part.end],
            position: part.start,
            has_holes: dialect == Dialect::Pattern,
            unlabelled: 0..0,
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

    // test trivia 22
    //   ; to the line end
    //   /* to here */ declare /* a **/ star hides the slash */ void @f()
    /// Reads one token of trivia, if one is next.
    #[inline(never)]
    pub(crate) fn trivia(&mut self) -> Option<SyntaxKind> {
        let rest = &self.bytes[self.position..];
        let (kind, length) = match rest {
            // A pattern may match a comment that quotes IR.
            [b';', ..] if self.has_holes => return None,
            [b';', ..] => (COMMENT, memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())),
            [b'/', b'*', inside @ ..] => (COMMENT, comment_length(inside)? + 4),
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
            b'#' if self.spaced_from_sigil(|rest| rest.starts_with(b"dbg_")) => {
                self.position = self.run_end(self.position, Window::keyword_bytes);
                return RECORD_NAME;
            }
            b'#' => return self.name(GROUP_ID),
            // The first byte of every one of the `HOST_HOLES`, and of no other character.
            0xF4 => {
                self.position += 4;
                return HOLE;
            }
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

    // test names 22
    //   @"a b" = global i8 0
    //   @-$._ = global i8 0
    //   @0 = global i8 0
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

    // test glued_words 14
    //   %T = type{}
    //   @a=global i8-1@b=global i1true
    //   define%T*@f(%T*%p){ret%T*%p}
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

    // test hex_integers 22
    //   @g = global [u0x1 x i8] [i8 s0xFF]
    // test glued_call 2.9
    //   callvoid @f()
    //   calli32 @g()
    //   callfastcc void @h()
    #[inline(never)]
    fn other_word(&mut self, word: &[u8]) -> SyntaxKind {
        match word {
            b"i" if self.has_holes && self.hole() => INTEGER_TYPE,
            // In a pattern, `b8ff` is a number of some disassembly.
            [b'b', width @ ..]
                if width.first().is_some_and(u8::is_ascii_digit)
                    && (!self.has_holes || width.iter().all(u8::is_ascii_digit)) =>
            {
                self.position = self.run_end(self.position - width.len(), Window::digits);
                BYTE_TYPE
            }
            [b'u' | b's', b'0', b'x', digits @ ..] if is_hex(digits) => INTEGER,
            [b'f', b'0', b'x', digits @ ..] if is_hex(digits) => FLOAT_BITS,
            // Up to 2.9, `call` needed no blank after it.
            [b'c', b'a', b'l', b'l', rest @ ..] if may_follow_call(rest) => {
                self.position -= rest.len();
                CALL_KW
            }
            _ if is_convention(word) => CONVENTION_NAME,
            _ => WORD,
        }
    }

    #[inline(never)]
    fn metadata(&mut self) -> SyntaxKind {
        let is_number = |rest: &[u8]| rest.first().is_some_and(u8::is_ascii_digit);
        if self.peek(1).is_ascii_digit() || self.spaced_from_sigil(is_number) {
            self.position += 1;
            self.skip_digits();
            return METADATA_ID;
        }
        self.position += 1;
        let start = self.position;
        if self.has_holes && self.hole() {
            return METADATA_ID;
        }
        self.skip_while(|byte| is_name_byte(byte) || byte == b'\\');
        if self.position > start { METADATA_NAME } else { BANG }
    }

    // test spaced_sigils 22
    //   ! 0 = ! {! 0, ! "text"}
    //   define void @f() { # dbg_label(! 0, ! 0) ret void }
    /// Steps over a sigil and the trivia after it, if what then follows passes a test.
    ///
    /// To LLVM `!0` and `#dbg_value` are two tokens each. Here `! 0` is one too, so that both give the same tree.
    #[inline]
    fn spaced_from_sigil(&mut self, follows: impl Fn(&[u8]) -> bool) -> bool {
        if self.has_holes || !matches!(self.peek(1), 0..=b' ' | b';' | b'/') {
            return false;
        }
        let mut ahead = self.clone();
        ahead.position += 1;
        ahead.skip_trivia();
        let is_next = follows(&ahead.bytes[ahead.position..]);
        if is_next {
            self.position = ahead.position;
        }
        is_next
    }

    // test labels 22
    //   -1: unreachable
    //   1.x$: unreachable
    //   $: unreachable
    //   ...: unreachable
    //   i32: unreachable
    //   "a b": unreachable
    /// Reads `name:`, if that is next.
    #[inline]
    fn label(&mut self) -> bool {
        // A run such as `1-1-1-…` is many tokens, each of which would search all of it for the colon.
        if self.unlabelled.contains(&self.position) {
            return false;
        }
        let end = self.run_end(self.position, Window::name_bytes);
        let is_label = self.bytes.get(end) == Some(&b':');
        if is_label {
            self.position = end + 1;
        } else {
            self.unlabelled = self.position..end;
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

/// The text from its first token on.
pub(crate) fn without_leading_trivia(text: &str) -> &str {
    let mut lexer = Lexer::new(text, 0..text.len(), Dialect::Ir);
    lexer.skip_trivia();
    &text[lexer.position..]
}

/// The distance to the `*/` that ends a comment. LLVM looks at the byte after a star only once, so `**/` ends none.
fn comment_length(inside: &[u8]) -> Option<usize> {
    let mut index = 0;
    loop {
        index += memchr(b'*', inside.get(index..)?)?;
        if inside.get(index + 1) == Some(&b'/') {
            return Some(index);
        }
        index += 2;
    }
}

fn is_hex(digits: &[u8]) -> bool {
    !digits.is_empty() && digits.iter().all(u8::is_ascii_hexdigit)
}

fn is_convention(word: &[u8]) -> bool {
    const FAMILIES: [&[u8]; 4] = [b"amdgpu_", b"spir_", b"ptx_", b"aarch64_"];
    match word {
        [.., b'c', b'c'] | [b'c', b'c', b'0'..=b'9', ..] => true,
        [b'a'..=b'z', ..] => FAMILIES.iter().any(|family| word.starts_with(family)),
        _ => false,
    }
}

/// Whether a word is a convention, an attribute or a type.
fn may_follow_call(word: &[u8]) -> bool {
    match keyword(word, Window::padded(word)) {
        Some(kind) => {
            kind.is_float_type()
                || kind.is_attribute()
                || matches!(kind, VOID_KW | X86_MMX_KW | OPAQUE_KW | CC_KW)
        }
        None => matches!(word, [b'i', b'0'..=b'9', ..]) || is_convention(word),
    }
}
