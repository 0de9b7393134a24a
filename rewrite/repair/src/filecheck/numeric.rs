//! Numeric substitutions: `[[#%x,NAME:expression]]`, with each part optional.

use super::Variables;

const MAX_DEPTH: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Numeric {
    format: Option<Format>,
    pub(crate) defines: Option<String>,
    expression: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Format {
    radix: Radix,
    digits: usize,
    has_0x: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Radix {
    #[default]
    Unsigned,
    Signed,
    LowerHex,
    UpperHex,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Number {
    value: i128,
    format: Option<Format>,
}

/// What a numeric substitution stands for in one search.
pub(crate) enum Expected {
    Exactly(Number),
    Any(Format),
}

impl Numeric {
    pub(crate) fn new(format: &str, defines: Option<&str>, expression: &str) -> Option<Numeric> {
        let format =
            format.strip_prefix('%').map(Format::parse).map_or(Some(None), |it| it.map(Some))?;
        let expression = expression.trim_start_matches("==").replace([' ', '\t'], "");
        Some(Numeric { format, defines: defines.map(str::to_owned), expression })
    }

    /// There is nothing to expect when the expression has no value.
    pub(crate) fn expected(&self, variables: &Variables, line: usize) -> Option<Expected> {
        if self.expression.is_empty() {
            return Some(self.any());
        }
        let mut reader = Reader { rest: &self.expression, variables, line };
        let number = reader.sum(0).filter(|_| reader.rest.is_empty())?;
        Some(Expected::Exactly(Number { format: self.format.or(number.format), ..number }))
    }

    pub(crate) fn any(&self) -> Expected {
        Expected::Any(self.format.unwrap_or_default())
    }
}

impl Format {
    fn parse(text: &str) -> Option<Format> {
        let plain = text.trim_start_matches('#');
        let (digits, letter) = plain.split_at_checked(plain.len().checked_sub(1)?)?;
        let radix = match letter {
            "u" => Radix::Unsigned,
            "d" => Radix::Signed,
            "x" => Radix::LowerHex,
            "X" => Radix::UpperHex,
            _ => return None,
        };
        let digits: u8 = digits.strip_prefix('.').map_or(Some(0), |it| it.parse().ok())?;
        Some(Format { radix, digits: digits.into(), has_0x: plain.len() < text.len() })
    }

    pub(crate) fn regex(self) -> String {
        let (sign, digit) = match self.radix {
            Radix::Unsigned => ("", "[0-9]"),
            Radix::Signed => ("-?", "[0-9]"),
            Radix::LowerHex => ("", "[0-9a-f]"),
            Radix::UpperHex => ("", "[0-9A-F]"),
        };
        format!("{sign}{}{digit}{{{},}}", self.prefix(), self.digits.max(1))
    }

    pub(crate) fn read(self, text: &str) -> Option<Number> {
        let radix = if matches!(self.radix, Radix::Unsigned | Radix::Signed) { 10 } else { 16 };
        let value = i128::from_str_radix(text.strip_prefix(self.prefix())?, radix).ok()?;
        Some(Number { value, format: Some(self) })
    }

    fn prefix(self) -> &'static str {
        if self.has_0x { "0x" } else { "" }
    }
}

impl Number {
    pub(crate) fn text(self) -> String {
        let format = self.format.unwrap_or_default();
        let (size, width, prefix) = (self.value.unsigned_abs(), format.digits, format.prefix());
        let sign = if self.value < 0 { "-" } else { "" };
        match format.radix {
            Radix::Unsigned | Radix::Signed => format!("{sign}{size:0width$}"),
            Radix::LowerHex => format!("{sign}{prefix}{size:0width$x}"),
            Radix::UpperHex => format!("{sign}{prefix}{size:0width$X}"),
        }
    }
}

struct Reader<'a> {
    rest: &'a str,
    variables: &'a Variables,
    line: usize,
}

impl Reader<'_> {
    fn eat(&mut self, c: char) -> Option<()> {
        self.rest.strip_prefix(c).map(|rest| self.rest = rest)
    }

    fn sum(&mut self, depth: usize) -> Option<Number> {
        let mut left = self.operand(depth)?;
        loop {
            let function = match self.rest.chars().next() {
                Some('+') => "add",
                Some('-') => "sub",
                _ => return Some(left),
            };
            self.rest = &self.rest[1..];
            left = apply(function, left, self.operand(depth)?)?;
        }
    }

    fn operand(&mut self, depth: usize) -> Option<Number> {
        if depth > MAX_DEPTH {
            return None;
        }
        if self.eat('(').is_some() {
            return self.sum(depth + 1).filter(|_| self.eat(')').is_some());
        }
        let sign = self.eat('-').map_or(1, |()| -1);
        let end = self.rest.find(['+', '-', '(', ')', ',']).unwrap_or(self.rest.len());
        let word;
        (word, self.rest) = self.rest.split_at(end);
        if self.eat('(').is_some() {
            let left = self.sum(depth + 1)?;
            self.eat(',')?;
            let right = self.sum(depth + 1)?;
            self.eat(')')?;
            return apply(word, left, right);
        }
        let value = match word.strip_prefix("0x") {
            _ if word == "@LINE" => self.line as i128,
            Some(digits) => i128::from_str_radix(digits, 16).ok()?,
            None if word.starts_with(|c: char| c.is_ascii_digit()) => word.parse().ok()?,
            None => return self.variables.number(word),
        };
        Some(Number { value: sign * value, format: None })
    }
}

fn apply(function: &str, left: Number, right: Number) -> Option<Number> {
    let value = match function {
        "add" => left.value.checked_add(right.value)?,
        "sub" => left.value.checked_sub(right.value)?,
        "mul" => left.value.checked_mul(right.value)?,
        "div" => left.value.checked_div(right.value)?,
        "min" => left.value.min(right.value),
        "max" => left.value.max(right.value),
        _ => return None,
    };
    Some(Number { value, format: left.format.or(right.format) })
}
