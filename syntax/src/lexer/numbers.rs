//! Numbers, and the other tokens that begin with a digit, a sign or a dot.

use super::Lexer;
use crate::SyntaxKind::{self, *};
use crate::scan::Window;

impl Lexer<'_> {
    // test floats 22
    //   @g = global [4 x double] [double +1., double -2.5E-1, double 0x0, double 1.e3]
    //   @h = global { half, x86_fp80 } { half 0xH3C00, x86_fp80 0xK3FFF8000000000000000 }
    // test floats_of_23 23
    //   @g = global [3 x float] [float f0x3F800000, float 0x1.8p+3, float -0xA.P1]
    //   @h = global [4 x half] [half +inf, half -qnan, half +nan(0x1), half -snan(0x2A)]
    #[inline(never)]
    pub(super) fn number(&mut self) -> SyntaxKind {
        if self.label() {
            return LABEL;
        }
        let has_sign = matches!(self.peek(0), b'-' | b'+');
        let unsigned = self.position + usize::from(has_sign);
        match self.bytes[unsigned..] {
            [b'0', b'x', ..] if self.hex_float(unsigned) => HEX_FLOAT,
            // A letter may name the type, as in `0xK`.
            [b'0', b'x', b'0'..=b'9' | b'a'..=b'f' | b'A'..=b'Z', ..] if !has_sign => {
                self.position = self.hex_digits_end(unsigned + 3);
                FLOAT
            }
            // Any other `0x` is no token, though in a pattern a hole may have the digits.
            [b'0', b'x', ..] if !self.has_holes => self.unknown_run(),
            [b'0'..=b'9', ..] => self.decimal(unsigned),
            [b'.', b'.', b'.', ..] if !has_sign => {
                self.position += 3;
                ELLIPSIS
            }
            _ if has_sign && self.special_float(unsigned) => SPECIAL_FLOAT,
            _ => self.unknown_run(),
        }
    }

    #[cold]
    fn unknown_run(&mut self) -> SyntaxKind {
        self.position = self.run_end(self.position + 1, Window::name_bytes);
        UNKNOWN
    }

    /// `digit+ ('.' digit* ('e' sign? digit+)?)?`
    #[inline(always)]
    fn decimal(&mut self, unsigned: usize) -> SyntaxKind {
        self.position = self.run_end(unsigned, Window::digits);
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

    /// Reads `'0x' hex+ '.' hex* 'p' sign? digit+`, if that is next.
    #[cold]
    fn hex_float(&mut self, unsigned: usize) -> bool {
        let point = self.hex_digits_end(unsigned + 2);
        if point == unsigned + 2 || self.bytes.get(point) != Some(&b'.') {
            return false;
        }
        let exponent = self.hex_digits_end(point + 1);
        let has_exponent = matches!(
            self.bytes[exponent..],
            [b'p' | b'P', b'0'..=b'9', ..] | [b'p' | b'P', b'-' | b'+', b'0'..=b'9', ..]
        );
        if has_exponent {
            self.position = self.run_end(exponent + 2, Window::digits);
        }
        has_exponent
    }

    /// Reads `sign ('inf' | 'qnan' | ('nan' | 'snan') '(0x' hex+ ')')`, if that is next.
    #[cold]
    fn special_float(&mut self, unsigned: usize) -> bool {
        let word_end = self.run_end(unsigned, Window::name_bytes);
        self.position = match (&self.bytes[unsigned..word_end], &self.bytes[word_end..]) {
            (b"inf" | b"qnan", _) => word_end,
            (b"nan" | b"snan", [b'(', b'0', b'x', digit, ..]) if digit.is_ascii_hexdigit() => {
                let close = self.hex_digits_end(word_end + 3);
                if self.bytes.get(close) != Some(&b')') {
                    return false;
                }
                close + 1
            }
            _ => return false,
        };
        true
    }

    fn hex_digits_end(&self, start: usize) -> usize {
        start + self.bytes[start..].iter().take_while(|byte| byte.is_ascii_hexdigit()).count()
    }
}
